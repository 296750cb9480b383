#pragma once

#include "base/uq-output.h"
#include "model/views/uq-view.h"
#include "render/print/uq-pages.h"
#include "render/print/uq-paper.h"

/* The description of an export, and the helpers that the formats' writers share. A writer is given
 * the map as its audience may see it. */

/* What to export, and how. It owns none of its members, and every pointer but the map may be NULL.
 */
typedef struct
{
  const UqMap *map;
  guint level;
  const UqValues *options;  /* values for uq_export_options; NULL for the defaults */
  const GArray *rooms;      /* of UqId: limits the export to these areas */
  UqRect region;            /* unless empty, limits the export to these cells */
  const UqHandout *handout; /* one of the map's; see uq_export_choose_handout() */
  GCancellable *cancellable;
  int *progress;              /* set atomically, in thousandths */
  GPtrArray *notices;         /* collects what the user should know about the result */
  const UqKnownLevels *known; /* the map's known levels, to save finding them again */
  UqPaper paper;              /* unless all zero, overrides the paper in the options */
  const char *file_name;      /* the map's own file, for naming the exports of an untitled map */
} UqExport;

/* The map that a writer writes: a copy with only what the audience of the view may see. */
typedef struct
{
  UqMap *map;
  guint level;
  UqView view;
  UqRect region; /* the export's region, in this map's coordinates */
} UqExportSource;

typedef enum
{
  UQ_LAYOUT_SHEET,
  UQ_LAYOUT_BATTLE,
  UQ_LAYOUT_PACK
} UqLayout;

/* The values of uq_option_battle_rooms. Any text but the ids of the first three is a list. */
typedef enum
{
  UQ_BATTLE_ROOMS_FIGHTS,
  UQ_BATTLE_ROOMS_ALL,
  UQ_BATTLE_ROOMS_NONE,
  UQ_BATTLE_ROOMS_LISTED
} UqBattleRooms;

extern const char *const uq_battle_rooms_ids[UQ_BATTLE_ROOMS_LISTED + 1];

extern const UqOption uq_option_view, uq_option_all_levels, uq_option_explored, uq_option_margin,
    uq_option_split, uq_option_transparent, uq_option_layout, uq_option_pieces,
    uq_option_secret_doors, uq_option_miniatures, uq_option_battle_rooms, uq_option_with_adventure,
    uq_option_with_handouts, uq_option_with_tokens, uq_option_handout;
/* The options of all the formats together. */
extern const UqOption *const uq_export_options[];

/* Returns the export's options, or the defaults if it has none. Never returns NULL. */
const UqValues *uq_export_values (const UqExport *export);
/* Adds @notice to the export's notices, unless it is NULL or an equal one is there already. Always
 * takes ownership of it. */
void uq_export_notify (const UqExport *export, char *notice);

/* Makes @export one of @handout, which belongs to @map. That is the export's own copy of the map,
 * and gets the handout's style and caption. Fails if the handout's level has been deleted. */
gboolean uq_export_choose_handout (UqExport *export, UqMap *map, const UqHandout *handout,
                                   GError **error);

/* Returns the export's level, or its part of that, as @view shows it. */
UqViewResult uq_export_make_view (const UqExport *export, UqView view);

/* How a battle map is printed, by the options and the map's scale. */
typedef struct
{
  gboolean splits; /* each square becomes four */
  double square;   /* the printed side of one of those, in points */
} UqPrintScale;

UqPrintScale uq_export_print_scale (const UqValues *values, const UqMap *map);

/* Fills @source with the export's level as @view shows it. With @splits, each square becomes four.
 * Clear @source afterwards, even on failure. */
gboolean uq_export_build_source (const UqExport *export, UqView view, gboolean splits,
                                 UqExportSource *source, GError **error);
void uq_export_source_clear (UqExportSource *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqExportSource, uq_export_source_clear)

/* Returns a new reference to what players know of the levels of the export's map. */
UqKnownLevels *uq_export_find_known (const UqExport *export);
/* Returns a flag for each level, which says whether an export of all levels in @view includes it.
 * Each level that is left out gets a notice. Free the array with g_free(). */
gboolean *uq_export_choose_levels (const UqExport *export, UqView view);
/* Returns the level's name, or NULL if the audience of @view knows of no other level. */
const char *uq_export_level_name (const UqExport *export, UqView view);
/* Returns a new string with the map's title, followed by uq_export_level_name() if there is one. */
char *uq_export_caption (const UqExport *export, UqView view);
/* Adds a notice if the frame cuts off a label or symbol, unless the user asked for a region. */
void uq_export_check_frame (const UqExport *export, const UqRenderContext *context);

/* Returns a new render context for a picture of @self, or fails if that would be too large. */
UqRenderContext *uq_export_source_make_context (const UqExportSource *self, const UqExport *export,
                                                GError **error);
