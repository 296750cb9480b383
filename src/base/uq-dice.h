#pragma once

#include <glib.h>

/* A size or count left to chance: @count dice of @sides, plus @bonus. A plain number has no dice,
 * and the range 3-6 is 1d4+2. */
typedef struct
{
  int count;
  int sides;
  int bonus;
} UqDice;

/* Reads "4", "3-6", "3 to 6", "1d8", "2D6 + 1" or "d4-1". */
gboolean uq_dice_parse (const char *text, UqDice *dice, GError **error);

static inline int
uq_dice_min (UqDice dice)
{
  return dice.count + dice.bonus;
}

static inline int
uq_dice_max (UqDice dice)
{
  return dice.count * dice.sides + dice.bonus;
}

/* Returns the average roll, rounded up. */
static inline int
uq_dice_mean (UqDice dice)
{
  return (uq_dice_min (dice) + uq_dice_max (dice) + 1) / 2;
}
