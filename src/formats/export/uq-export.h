#pragma once

#include "base/uq-output.h"
#include "model/views/uq-view.h"
#include "render/print/uq-pages.h"
#include "render/print/uq-paper.h"

/* Writing a map in a format. A writer gets the map as its audience may see it. */

typedef struct
{
  const UqMap *map;
  guint level;
  const UqValues *options; /* of uq_export_options; NULL for the defaults */
  const GArray *rooms;     /* of UqId: just these areas; may be NULL */
  UqRect region;           /* or just these cells */
  GCancellable *cancellable;
  int *progress;              /* set atomically to thousandths; may be NULL */
  GPtrArray *notices;         /* gets what the user should know about the result; may be NULL */
  const UqKnownLevels *known; /* the map's, to save finding them again; may be NULL */
  UqPaper paper;              /* unless all zero, in place of the options' paper */
  const char
      *file_name; /* of the map, which names the exports of one without a title; may be NULL */
} UqExport;

/* What a writer writes. */
typedef struct
{
  UqMap *map;
  guint level;
  UqView view;
  UqRect region; /* the export's, in this map's coordinates */
} UqExportSource;

typedef enum
{
  UQ_LAYOUT_SHEET,
  UQ_LAYOUT_BATTLE,
  UQ_LAYOUT_PACK
} UqLayout;

extern const UqOption uq_option_view, uq_option_all_levels, uq_option_explored, uq_option_margin,
    uq_option_split, uq_option_transparent, uq_option_layout, uq_option_pieces,
    uq_option_secret_doors;
/* Every format's. */
extern const UqOption *const uq_export_options[];

/* Never NULL. */
const UqValues *uq_export_values (const UqExport *export);
/* Takes over @notice, which may be NULL, unless it has been given already. */
void uq_export_notify (const UqExport *export, char *notice);

/* One level in one view; with @splits, in squares of half the size. */
gboolean uq_export_view (const UqExport *export, UqView view, gboolean splits,
                         UqExportSource *source, GError **error);
void uq_export_source_clear (UqExportSource *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqExportSource, uq_export_source_clear)
/* A reference to what players know of the export's map. */
UqKnownLevels *uq_export_find_known (const UqExport *export);
/* A flag for each level: whether an export of all of them has it, in @view. The others are named in
 * a notice. Free it with g_free(). */
gboolean *uq_export_choose_levels (const UqExport *export, UqView view);
/* The level's name, or NULL when the readers of @view know of no other level to tell it from. */
const char *uq_export_level_name (const UqExport *export, UqView view);
/* The map's title, and that name. */
char *uq_export_caption (const UqExport *export, UqView view);
/* Says so if the render context leaves out a label or symbol that its view shows. */
void uq_export_check_frame (const UqExport *export, const UqRenderContext *context);

/* The render context for a picture, unless it would be past the limit. */
UqRenderContext *uq_export_source_frame (const UqExportSource *self, const UqExport *export,
                                         GError **error);
