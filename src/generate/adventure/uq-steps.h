#pragma once

#include "generate/adventure/uq-stocker.h"
#include "model/figures/uq-doorway.h"

/* The steps of stocking, in the order in which they run. */

/* uq-step-plot.c: the title, the hook, the history and the setting. With @has_rooms unset, only the
 * first two. */
void uq_step_plan (UqStocker *stocker, gboolean has_rooms);

/* uq-step-factions.c: who lives here, and in which rooms. @is_recast says that the party or the
 * theme is new, so a faction may become other creatures. */
void uq_step_found_factions (UqStocker *stocker, gboolean is_recast);

/* uq-step-fights.c: the villain and the other creatures. */
void uq_step_seat_leaders (UqStocker *stocker, gboolean is_recast);
void uq_step_add_fights (UqStocker *stocker);
void uq_step_add_wanderers (UqStocker *stocker);

/* uq-step-plot.c: the goal, the relic, and what shows the history. */
void uq_step_place_plot (UqStocker *stocker);

/* uq-step-dressing.c: features, traps and treasure. */
void uq_step_dress_rooms (UqStocker *stocker);

/* uq-step-doors.c: difficulties, traps, and how secret doors open. */
void uq_step_note_doors (UqStocker *stocker);

/* uq-step-clues.c: people, clues and rumours, which point at all the rest. Without a plot, it only
 * mends those that have lost their target. */
void uq_step_add_clues (UqStocker *stocker, gboolean has_plot);

/* uq-step-dressing.c: what is read aloud, and one feature for each room that is only sketched. */
void uq_step_describe_rooms (UqStocker *stocker);
void uq_step_sketch_rooms (UqStocker *stocker);

/* Parts of those steps, for one thing at a time. Each content keeps its id, and the room must have
 * been entered. */

/* Returns the room where the villain is, or should go; or NULL. */
UqStockedRoom *uq_stocker_find_lair (const UqStocker *stocker);

/* Returns the kin that holds @room, or that of the gang if @room is NULL; or NULL. */
const UqKin *uq_stocker_find_kin (const UqStocker *stocker, const UqStockedRoom *room);

/* Returns a kin of the current theme that can give the party a fight, other than @except. */
const UqKin *uq_stocker_choose_kin (UqStocker *stocker, const UqKin *except, gboolean needs_boss);

/* These set the members of @content that the rules decide, and return its new text. */
char *uq_stocker_roll_creature (UqStocker *stocker, UqStockedRoom *room, UqContent *content);
char *uq_stocker_roll_pointer (UqStocker *stocker, const UqStockedRoom *room, UqContent *content);
char *uq_stocker_roll_faction (UqStocker *stocker, const UqContent *faction);

/* Returns a new line about the room as what it is called, or else about anything in it. */
char *uq_stocker_roll_feature (UqStocker *stocker, const UqStockedRoom *room);

/* Whether @door bars the way or is trapped. */
gboolean uq_door_needs_note (UqEdge door);

/* Gives the door's note, which is @found or else NULL, what it lacks. */
void uq_stocker_note_door (UqStocker *stocker, UqLevel *level, const UqLevel *flat,
                           const UqDoorway *doorway, const UqDoorNote *found);
