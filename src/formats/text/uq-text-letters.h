#pragma once

#include "model/uq-level.h"

/* What the characters of text maps stand for. */

/* UQ_N_TERRAINS for a letter that stands for nothing in a square. */
UqTerrain uq_text_terrain (char letter);
/* Puts the symbol that @letter stands for, if any, into @cell. */
void uq_text_put_symbol (UqLevel *level, UqPoint cell, char letter);
UqDoorKind uq_text_door_kind (char letter);
UqDoorFlags uq_text_door_flags (char letter);
/* What a letter was read as, translated; NULL for one that stands for nothing. */
const char *uq_text_meaning (char letter);
