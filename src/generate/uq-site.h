#pragma once

#include "base/geometry/uq-router.h"
#include "base/uq-error.h"
#include "generate/stock/uq-theme.h"
#include "generate/uq-options.h"
#include "generate/uq-random.h"
#include "model/analysis/uq-graph.h"
#include "model/uq-map.h"

#include <gio/gio.h>

/* The building site that a generator's passes work on: a level, and a mask of where they may. */

typedef enum
{
  UQ_GROUND_FREE,
  UQ_GROUND_MARGIN, /* beside something kept: for connecting corridors only */
  UQ_GROUND_KEPT,
} UqGround;

typedef struct
{
  const char *seed;
  const char *map_seed; /* the same on every level and in every reroll */
  UqValues *values;     /* with the generator's defaults filled in */
  GCancellable *cancellable;
  UqThemeId theme;

  UqMap *map;
  UqLevel *level;
  guint8 *ground;  /* a UqGround for each cell of the level */
  UqRect extent;   /* round the free ground */
  GArray *anchors; /* of UqSide: ways out of kept cells, which must lead on again */
  UqId last_kept_area;
  int regions_allowed;
  gboolean is_reroll;

  int rooms; /* how many to build; -1 to fill the ground */
  UqCorrelation proportions;
  UqId entrance; /* the layout's own choices, or 0 */
  UqId boss;
  UqId stair_niche;
  UqLevel *above;     /* in a stack, the level that was built before this one */
  UqId landing;       /* the stairs from there */
  gboolean is_joined; /* the layout is in one piece by its nature, so nobody need look */

  UqGraph *graph;
  UqRouter *router;
} UqSite;

/* One step of a generator. Its name picks its random stream. */
typedef struct
{
  const char *name;
  gboolean (*run) (UqSite *site, UqRandom *random, GError **error);
  gboolean is_late; /* in a stack, it waits until all levels are laid out and linked */
} UqPass;

/* Starts work on @level, all of it free. */
void uq_site_open (UqSite *self, UqLevel *level);
void uq_site_clear (UqSite *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqSite, uq_site_clear)

static inline UqGround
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

/* Made when first asked for, and again after uq_site_changed(). */
const UqGraph *uq_site_graph (UqSite *self);
void uq_site_changed (UqSite *self);

/* Floors the cells of @frame that @outline covers. */
UqId uq_site_add_area (UqSite *self, UqAreaKind kind, UqRect frame, UqOutline outline);

/* An option's dice, rolled. */
int uq_site_roll (const UqSite *self, UqRandom *random, const UqOption *option);

/* A room's width and height, by the size and proportions options. */
UqRect uq_site_roll_room (const UqSite *self, UqRandom *random, UqDice size);

/* Checks that the layout built the rooms asked for; when filling or rerolling, at least @least. */
gboolean uq_site_check_rooms (const UqSite *self, int built, int least, GError **error);

/* Sets the error for a reroll that has too little ground, which can change neither the map's size
 * nor its number of rooms. Returns FALSE. */
gboolean uq_site_fail_reroll (GError **error);
/* Checks that the level is in no more parts than it may be. */
gboolean uq_site_check_joined (UqSite *self, GError **error);

/* A landscape rectangle of about @cells cells, with both sides at least @least. */
UqRect uq_bounds_for_cells (gint64 cells, int least);
