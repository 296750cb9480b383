#pragma once

#include "base/geometry/uq-router.h"
#include "base/uq-error.h"
#include "generate/stock/uq-theme.h"
#include "generate/uq-options.h"
#include "generate/uq-random.h"
#include "model/analysis/uq-graph.h"
#include "model/uq-map.h"

#include <gio/gio.h>

/* A site is the state that a generator's passes share while they build one level: the level, the
 * options, and a mask of the cells that they may change. On a new level every cell is free. In a
 * reroll, some are kept. */

typedef enum
{
  UQ_GROUND_FREE,
  UQ_GROUND_MARGIN, /* beside something kept: for connecting corridors only */
  UQ_GROUND_KEPT,
  UQ_GROUND_FIGURE, /* at or beside a new figure, which a dug corridor must not cut into */
} UqSiteGround;

typedef struct
{
  const char *seed;

  UqValues *values; /* with the generator's defaults filled in */
  GCancellable *cancellable;
  UqThemeId theme;
  const char
      *variety;     /* such as "inn": it picks the tables of the title and the hook; may be NULL */
  gboolean is_fine; /* the squares of a new map stand for 5 ft, and not for 10 */
  double feet_per_cell;

  const UqMap *continued; /* see UqGenerateRequest */
  UqMap *map;
  UqLevel *level;
  guint8 *ground;      /* a UqSiteGround for each cell of the level */
  UqRect extent;       /* the bounding box of the free ground */
  GArray *anchors;     /* of UqSide: the exits of kept cells, which need new corridors */
  UqId last_kept_area; /* areas with a higher id are new */
  int regions_allowed; /* how many unconnected parts the finished level may have */
  gboolean is_reroll;

  int rooms; /* how many to build; -1 to fill the ground */
  UqCorrelation proportions;
  UqId entrance;    /* the room that the layout proposes as the entrance, or 0 */
  UqId boss;        /* the room that it proposes for the boss, or 0 */
  UqId stair_niche; /* the one-cell corridor that holds the entrance stairs, or 0 */
  UqLevel *above;   /* the level above this one, or NULL */
  UqPoint arrival;  /* where the stairs from there must arrive, for a layout that starts at them */
  GHashTable *purposes; /* shared by the sites of all levels; see uq-purposes.h */
  UqId landing;         /* the stairs symbol that leads up to that level, or 0 */
  gboolean is_joined;   /* the layout is known to be connected, so that need not be checked */

  UqGraph *graph;   /* a cache: use uq_site_graph() */
  UqRouter *router; /* made by the first uq_dig() */
} UqSite;

/* One step of a generator. Its name picks its random stream. */
typedef struct
{
  const char *name;
  gboolean (*run) (UqSite *site, UqRandom *random, GError **error);
  gboolean is_late; /* it runs only after all levels are laid out and linked */
} UqPass;

/* Starts work on @level, which belongs to the site's map. All of its ground starts out free. */
void uq_site_open (UqSite *self, UqLevel *level);

/* Frees what the site owns, including its reference to the map. */
void uq_site_clear (UqSite *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqSite, uq_site_clear)

/* Cells outside the level count as kept. */
static inline UqSiteGround
uq_site_ground (const UqSite *self, UqPoint cell)
{
  return uq_rect_contains (self->level->bounds, cell)
             ? self->ground[uq_rect_index (self->level->bounds, cell)]
             : UQ_GROUND_KEPT;
}

static inline gboolean
uq_site_is_free (const UqSite *self, UqPoint cell)
{
  return uq_site_ground (self, cell) == UQ_GROUND_FREE;
}

gboolean uq_site_rect_is_free (const UqSite *self, UqRect rect);

/* Keeps later passes from digging @cell and the rock round it. */
void uq_site_keep_rock_round (UqSite *self, UqPoint cell);

static inline gboolean
uq_site_is_new (const UqSite *self, UqId area)
{
  return area > self->last_kept_area;
}

static inline gboolean
uq_site_is_cancelled (const UqSite *self)
{
  return g_cancellable_is_cancelled (self->cancellable);
}

/* Returns the level's graph, which the site owns and caches. A pass that changes the floor after
 * the graph was made must call uq_site_changed(), which frees it. */
const UqGraph *uq_site_graph (UqSite *self);
void uq_site_changed (UqSite *self);

/* Adds an area, turns the cells of @frame that @outline covers into its floor, and returns its id.
 * @frame may be empty. */
UqId uq_site_add_area (UqSite *self, UqAreaKind kind, UqRect frame, UqOutline outline);

/* Rolls the dice that @option is set to. */
int uq_site_roll (const UqSite *self, UqRandom *random, const UqOption *option);

/* Rolls a room's width and height from @size, following the site's proportions. */
UqRect uq_site_roll_room (const UqSite *self, UqRandom *random, UqDice size);

/* How many loops a plan of @rooms rooms should have, by the site's options. */
int uq_site_count_wanted_loops (const UqSite *self, int rooms);

/* Checks that the layout built as many rooms as were asked for, and at least @least. In a reroll,
 * one room is enough. */
gboolean uq_site_check_rooms (const UqSite *self, int built, int least, GError **error);

/* Sets the error for a reroll that has too little ground, and returns FALSE. The usual advice, to
 * change the map's size or its number of rooms, does not apply to a reroll. */
gboolean uq_site_fail_reroll (GError **error);

/* Checks that the level has no more unconnected parts than regions_allowed. */
gboolean uq_site_check_joined (UqSite *self, GError **error);

/* Returns a 4:3 rectangle of about @cells cells, with both sides at least @least. */
UqRect uq_bounds_for_cells (gint64 cells, int least);

/* Adds a figure, which may run off the level without making that grow. */
UqId uq_site_put_figure (const UqSite *self, UqFigure figure, const GArray *vertices);
