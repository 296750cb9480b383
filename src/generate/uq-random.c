#include "generate/uq-random.h"

#include <string.h>

/* The constants of the 64-bit FNV-1a hash. */
#define FNV_OFFSET_BASIS 0xcbf29ce484222325U
#define FNV_PRIME 0x100000001b3U

/* The constants of the SplitMix64 generator. */
#define SPLITMIX_INCREMENT 0x9e3779b97f4a7c15U
#define SPLITMIX_FIRST_MULTIPLIER 0xbf58476d1ce4e5b9U
#define SPLITMIX_SECOND_MULTIPLIER 0x94d049bb133111ebU

#define TWO_TO_THE_32 4294967296.0

/* The closing NUL is hashed too, so that "ab" and "c" differ from "a" and "bc". */
static guint64
hash_text (guint64 hash, const char *text)
{
  gsize size = strlen (text) + 1;

  for (gsize i = 0; i < size; i++)
    hash = (hash ^ (guchar) text[i]) * FNV_PRIME;
  return hash;
}

UqRandom
uq_random_new (const char *seed, const char *stream)
{
  guint64 seed_hash = hash_text (FNV_OFFSET_BASIS, seed);

  return (UqRandom){ .state = hash_text (seed_hash, stream) };
}

/* Returns the upper half of the next SplitMix64 number. */
guint32
uq_random_bits (UqRandom *self)
{
  guint64 bits;

  self->state += SPLITMIX_INCREMENT;
  bits = self->state;
  bits = (bits ^ (bits >> 30)) * SPLITMIX_FIRST_MULTIPLIER;
  bits = (bits ^ (bits >> 27)) * SPLITMIX_SECOND_MULTIPLIER;
  bits = bits ^ (bits >> 31);
  return (guint32) (bits >> 32);
}

/* Records where @value lies in its range, for uq_random_last_share(), and returns it. */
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
  guint64 n_values = (gint64) max - min + 1;
  /* The bits are read as a fraction of 2^32, which is scaled to the range. */
  guint64 fraction = uq_random_bits (self);
  int offset = (int) ((fraction * n_values) >> 32);

  return remember (self, min + offset, min, max);
}

double
uq_random_real (UqRandom *self, double min, double max)
{
  self->last_rise = uq_random_bits (self);
  self->last_span = G_MAXUINT32;
  return min + (max - min) * (self->last_rise / TWO_TO_THE_32);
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
  int min = uq_dice_min (dice);
  int max = uq_dice_max (dice);
  int offset = (int) (uq_random_last_share (self) * (max - min) + 0.5);

  if (correlation == UQ_INDEPENDENT)
    return uq_random_roll (self, dice);
  if (correlation == UQ_CORRELATED)
    return remember (self, min + offset, min, max);
  return remember (self, max - offset, min, max);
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

  const int highest_number = 9999;
  const char *word = words[g_random_int_range (0, G_N_ELEMENTS (words))];
  int number = g_random_int_range (1, highest_number + 1);

  return g_strdup_printf ("%s-%d", word, number);
}
