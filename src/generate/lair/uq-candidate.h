#pragma once

#include "generate/lair/uq-lair.h"

/* Rolls one room of a lair, and tries places for it. Nothing here adds to the plan. */

/* A room that is looking for its place. */
typedef struct
{
  const UqRoomDesign *design;
  UqRoomForm form;
  guint8 *parts; /* a UqPart for each cell of the form */
  gboolean is_on_axis;
  int stretch; /* cells that are added to its passage */
} UqCandidate;

/* Where a room would lie, and the passage that would lead to it. */
typedef struct
{
  UqPassage passage;
  int lane; /* the room's column at which its door starts */
  gboolean is_flipped;
  UqPlacedForm room;
} UqCandidatePlace;

/* Rolls a form and a size that @design allows. */
UqCandidate uq_candidate_roll (const UqPlanner *planner, const UqRoomDesign *design,
                               int door_width);
void uq_candidate_clear (UqCandidate *candidate);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqCandidate, uq_candidate_clear)

/* @own is in the room's coordinates, and may lie outside it. */
UqPart uq_candidate_part_at (const UqCandidate *candidate, UqPoint own);

/* Sets the room of @place at the end of its passage, and returns whether both fit the plan. */
gboolean uq_candidate_fits (const UqPlanner *planner, const UqCandidate *candidate,
                            UqCandidatePlace *place);

/* Rolls a @place off one side of the space @parent, and returns whether it fits. */
gboolean uq_candidate_try_place (const UqPlanner *planner, const UqCandidate *candidate, int parent,
                                 UqDirection direction, int width, UqCandidatePlace *place);
