#pragma once

#include "model/uq-level.h"

/* Looks up the terrain, symbol or door that a character of a text map stands for. */

/* Returns the terrain of a square with @letter in it, which is floor for a symbol's mark. Returns
 * UQ_N_TERRAINS if the letter is neither a terrain nor a symbol. */
UqTerrain uq_text_terrain (char letter);
/* Puts the symbol that @letter stands for, if any, into @cell. */
void uq_text_put_symbol (UqLevel *level, UqPoint cell, char letter);
UqDoorKind uq_text_door_kind (char letter);
UqDoorFlags uq_text_door_flags (char letter);
/* Returns the translated name of the symbol or terrain that @letter stands for, or NULL. */
const char *uq_text_meaning (char letter);
