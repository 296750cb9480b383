#pragma once

#include "base/uq-json.h"
#include "model/uq-level.h"

/* Turns the monsters, traps and treasure of a donjon room into contents. */

/* @detail is the room's member of that name. The monsters have no tokens yet. */
void uq_donjon_read_contents (UqLevel *level, UqId room, const UqJson *detail);

/* Gives every monster its tokens, once the level's walls and doors stand. */
void uq_donjon_place_tokens (UqLevel *level, double feet_per_cell);

/* Returns a new string with the member @key, which is a string or a list of them, on one line. */
char *uq_donjon_join_texts (const UqJson *parent, const char *key);
