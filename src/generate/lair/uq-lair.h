#pragma once

#include "generate/lair/uq-lair-plan.h"

/* The steps of the lair generator, in the order in which they run. */

typedef struct
{
  UqLairPlan *plan;
  UqRandom *random;
  const GPtrArray *designs; /* the UqRoomDesigns of the preset */
  gboolean is_cramped;      /* all is made as small as it may be, since it did not fit otherwise */
} UqPlanner;

extern const UqOption uq_option_corridor_width;

/* Rolls the width of a passage, and then its course out of @start. */
int uq_planner_roll_width (const UqPlanner *self, gboolean is_on_axis);
UqPassage uq_planner_roll_passage (const UqPlanner *self, UqPort start, gboolean is_on_axis);

/* Looks for an opening at a random place on one side of @space. It may be narrower than @width. */
gboolean uq_planner_pick_port (const UqPlanner *self, int space, UqDirection direction, int width,
                               UqPort *port);

/* The twin of @passage, on the other side of the axis of the space that it starts from. */
UqPassage uq_planner_mirror (const UqPlanner *self, UqPassage passage);

/* Lays out the main way from the entrance to the sanctum, and then the rooms off it. */
void uq_lair_grow (const UqPlanner *planner);

/* Whether the sanctum is among the deepest rooms. */
gboolean uq_lair_is_sanctum_deep (const UqLairPlan *plan);

/* These add further ways to a plan that has grown. */
void uq_lair_add_loops (const UqPlanner *planner);
void uq_lair_add_overlook (const UqPlanner *planner);
void uq_lair_add_back_way (const UqPlanner *planner);

/* These turn the chosen plan into the site's level. */
void uq_lair_build (UqSite *site, UqLairPlan *plan, UqRandom *random);
void uq_lair_add_centerpieces (UqSite *site, UqLairPlan *plan, UqRandom *random);
void uq_lair_let_time_pass (UqSite *site, UqLairPlan *plan, UqRandom *random);
void uq_lair_add_rails (UqSite *site, const UqLairPlan *plan);
void uq_lair_add_doors (UqSite *site, UqLairPlan *plan, UqRandom *random);

/* Marks @cells of a room as taken, if its doorways stay joined without them. The cells in @spared
 * stay open. Both are in the room's own coordinates. */
gboolean uq_lair_take_cells (UqLairPlan *plan, int room, UqRect cells, UqRect spared);

/* Puts a symbol of @size cells whose top points along @heading. */
UqId uq_lair_put_symbol (UqLevel *level, const char *name, UqVector middle, UqVector size,
                         UqDirection heading);
