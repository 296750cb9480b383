#include "generate/uq-random.h"

#include <string.h>

static guint64
hash_text (guint64 hash, const char *text)
{
  do
    hash = (hash ^ (guchar) *text) * 0x100000001b3U;
  while (*text++ != '\0');
  return hash;
}

UqRandom
uq_random_new (const char *seed, const char *stream)
{
  return (UqRandom){ .state = hash_text (hash_text (0xcbf29ce484222325U, seed), stream) };
}

/* SplitMix64. */
guint32
uq_random_bits (UqRandom *self)
{
  guint64 bits = self->state += 0x9e3779b97f4a7c15U;

  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
  return (guint32) ((bits ^ bits >> 31) >> 32);
}

static int
remember (UqRandom *self, int value, int min, int max)
{
  self->last_rise = value - min;
  self->last_span = max - min;
  return value;
}

int
uq_random_int (UqRandom *self, int min, int max)
{
  return remember (self,
                   min + (int) ((guint64) uq_random_bits (self) * (guint64) (max - min + 1) >> 32),
                   min, max);
}

double
uq_random_real (UqRandom *self, double min, double max)
{
  self->last_rise = uq_random_bits (self);
  self->last_span = G_MAXUINT32;
  return min + (max - min) * (self->last_rise / 4294967296.0);
}

int
uq_random_roll (UqRandom *self, UqDice dice)
{
  int sum = dice.bonus;

  for (int i = 0; i < dice.count; i++)
    sum += uq_random_int (self, 1, dice.sides);
  return remember (self, sum, uq_dice_min (dice), uq_dice_max (dice));
}

int
uq_random_roll_related (UqRandom *self, UqDice dice, UqCorrelation correlation)
{
  int span = uq_dice_max (dice) - uq_dice_min (dice);
  int rise = (int) (uq_random_last_share (self) * span + 0.5);

  if (correlation == UQ_INDEPENDENT)
    return uq_random_roll (self, dice);
  return remember (self, uq_dice_min (dice) + (correlation == UQ_CORRELATED ? rise : span - rise),
                   uq_dice_min (dice), uq_dice_max (dice));
}

gboolean
uq_random_chance (UqRandom *self, int percent)
{
  return uq_random_int (self, 0, 99) < percent;
}

UqDirection
uq_random_direction (UqRandom *self)
{
  return (UqDirection) uq_random_int (self, UQ_NORTH, UQ_WEST);
}

UqPoint
uq_random_cell (UqRandom *self, UqRect rect)
{
  return uq_rect_cell (rect, uq_random_choice (self, uq_rect_area (rect)));
}

int
uq_random_choice (UqRandom *self, guint count)
{
  return uq_random_int (self, 0, (int) count - 1);
}

int
uq_random_weighted (UqRandom *self, const int *weights, guint count)
{
  gint64 total = 0;
  gint64 rest;

  for (guint i = 0; i < count; i++)
    total += weights[i];
  rest = (gint64) uq_random_real (self, 0, (double) total);
  for (guint i = 0; i < count; i++)
    {
      rest -= weights[i];
      if (rest < 0)
        return (int) i;
    }
  return -1;
}

void
uq_random_shuffle (UqRandom *self, GArray *array)
{
  gsize size = g_array_get_element_size (array);
  g_autofree char *held = g_malloc (size);

  for (guint count = array->len; count > 1; count--)
    {
      char *last = array->data + (count - 1) * size;
      char *other = array->data + uq_random_choice (self, count) * size;

      memcpy (held, last, size);
      memmove (last, other, size);
      memcpy (other, held, size);
    }
}

char *
uq_random_invent_seed (void)
{
  /* Not translated: a seed must give the same map in every language. */
  static const char *const words[] = { "amber",   "ash",    "basalt", "bone",  "briar",  "cinder",
                                       "copper",  "crow",   "dusk",   "ember", "fern",   "flint",
                                       "frost",   "gloom",  "hollow", "iron",  "ivy",    "jade",
                                       "lantern", "marrow", "moss",   "onyx",  "quill",  "raven",
                                       "rune",    "rust",   "salt",   "slate", "tallow", "thorn",
                                       "wick",    "yew" };

  return g_strdup_printf ("%s-%d", words[g_random_int_range (0, G_N_ELEMENTS (words))],
                          g_random_int_range (1, 10000));
}
