#pragma once

#include "model/adventure/uq-room-floor.h"

/* Keeps contents and their symbols one thing. A creature or a person has a token for each of its
 * count. A trap or a treasure may have one mark. */

/* Adds the content's tokens, or its mark if its kind has one, on @floor near @near. */
void uq_tokens_add (UqLevel *level, const UqContent *content, UqRoomFloor *floor, UqPoint near,
                    double feet_per_cell);

/* Stores @content, which may be new, and makes its symbols follow its count, size and room. Returns
 * its id. */
UqId uq_tokens_put_content (UqLevel *level, const UqContent *content, double feet_per_cell);

/* Removes the tokens and marks whose contents are gone. Furniture, such as a chest, stays. */
void uq_tokens_remove_orphans (UqLevel *level);

/* Makes the contents follow what an edit did to their symbols and rooms. */
void uq_tokens_follow_edit (UqLevel *level, const UqLevel *before);

/* The same for a change that only took symbols and rooms away. Tokens that it added stay loose. */
void uq_tokens_drop_lost (UqLevel *level, const UqLevel *before);
