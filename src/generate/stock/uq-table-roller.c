#include "generate/stock/uq-table-roller.h"

#include "base/uq-option.h"

#include <string.h>

/* These two stop a user's table that refers to itself. */
enum
{
  DEEPEST_REFERENCE = 8,
  MOST_REFERENCES = 200
};

enum
{
  SMALL_ROOM_CELLS = 16,
  LARGE_ROOM_CELLS = 25,
  DRAWS_PER_ROOM = 6,    /* in search of a kind that has not been used */
  MAX_UNIQUE_ROOMS = 40, /* after this many kinds, repeats are accepted at once */
  N_ROLES = UQ_ROLE_BOSS + 1,
  N_FITS = UQ_FITS_LARGE + 1
};

/* The entries of a table that suit the theme. Like a card, an entry that is drawn is out, with a
 * weight of 0, until all have been drawn. */
typedef struct
{
  GPtrArray *entries;
  GArray *weights;
} Deck;

struct UqTableRoller
{
  const UqTables *tables;
  const char *map_seed;
  const char *theme_id;
  guint theme_bit;
  UqRandom random;
  GHashTable *decks; /* by the GArray of entries */
  Deck *room_decks[N_ROLES][N_FITS];
  GHashTable *fixed_lines; /* a table's name to the line that {=name} gives on this map */
  GHashTable *used_rooms;
  GHashTable *names_on_map;
  GString *notes_on_map;
  gboolean is_drawing_fixed; /* a fixed line is being drawn */
  int references_left;
};

static void
deck_free (gpointer data)
{
  Deck *deck = data;

  g_ptr_array_unref (deck->entries);
  g_array_unref (deck->weights);
  g_free (deck);
}

/* Whether the map has @line already. Its references are filled in differently each time, so it is
 * recognised by the longest stretch of plain text between them. */
static gboolean
is_on_map (const UqTableRoller *self, const char *line)
{
  enum
  {
    MIN_DISTINCTIVE_BYTES = 12
  };

  const char *rest = line;
  const char *longest = line;
  gsize longest_length = 0;
  g_autofree char *stretch = NULL;

  if (g_hash_table_contains (self->names_on_map, line))
    return TRUE;
  while (*rest != '\0')
    {
      gsize reference_length = 0;
      const char *reference = uq_template_next (rest, &reference_length);
      gsize length = reference != NULL ? (gsize) (reference - rest) : strlen (rest);

      if (length > longest_length)
        {
          longest = rest;
          longest_length = length;
        }
      rest += length + reference_length;
    }
  stretch = g_strndup (longest, longest_length);
  return longest_length >= MIN_DISTINCTIVE_BYTES
         && strstr (self->notes_on_map->str, stretch) != NULL;
}

static gboolean
entry_suits (const UqTableRoller *self, const UqEntry *entry, UqRole role, UqFit fit)
{
  if ((entry->themes & self->theme_bit) == 0 || entry->weight <= 0 || entry->role != role)
    return FALSE;
  return entry->fit == UQ_FITS_ANY || fit == UQ_FITS_ANY || entry->fit == fit;
}

static Deck *
deck_new (const UqTableRoller *self, const GArray *entries, UqRole role, UqFit fit)
{
  Deck *deck = g_new (Deck, 1);

  deck->entries = g_ptr_array_new ();
  deck->weights = g_array_new (FALSE, FALSE, sizeof (int));
  UQ_FOR_EACH_IN (UqEntry, entry, entries)
    {
      int weight = entry->weight;

      if (!entry_suits (self, entry, role, fit))
        continue;
      /* A fixed line must not depend on what the map has already. */
      if (!self->is_drawing_fixed && is_on_map (self, entry->text))
        weight = 0;
      g_ptr_array_add (deck->entries, entry);
      g_array_append_val (deck->weights, weight);
    }
  return deck;
}

static const UqEntry *
deck_draw (Deck *deck, UqRandom *random)
{
  int *weights = (int *) (gpointer) deck->weights->data;
  int index = uq_random_weighted (random, weights, deck->weights->len);

  if (deck->entries->len == 0)
    return NULL;
  if (index < 0)
    {
      /* All entries have been drawn, so they all go back in. */
      for (guint i = 0; i < deck->entries->len; i++)
        weights[i] = ((const UqEntry *) deck->entries->pdata[i])->weight;
      index = uq_random_weighted (random, weights, deck->weights->len);
    }
  weights[index] = 0;
  return deck->entries->pdata[index];
}

UqTableRoller *
uq_table_roller_new (const UqTables *tables, UqThemeId theme, const char *seed,
                     const char *map_seed)
{
  UqTableRoller *self = g_new0 (UqTableRoller, 1);

  self->tables = tables;
  self->map_seed = map_seed;
  self->theme_id = uq_theme_ids[theme];
  self->theme_bit = 1U << theme;
  self->random = uq_random_new (seed, "words");
  self->decks = g_hash_table_new_full (NULL, NULL, NULL, deck_free);
  self->fixed_lines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->used_rooms = g_hash_table_new (NULL, NULL);
  self->names_on_map = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->notes_on_map = g_string_new (NULL);
  return self;
}

void
uq_table_roller_avoid (UqTableRoller *self, const UqMap *map)
{
  /* A map with more words than this has used up the tables anyway. */
  enum
  {
    MOST_BYTES = 64 * 1024
  };

  for (guint i = 0; i < map->levels->len; i++)
    UQ_FOR_EACH_AREA (area, uq_map_level (map, i))
      {
        if (self->notes_on_map->len > MOST_BYTES)
          return;
        if (area->name != NULL)
          g_hash_table_add (self->names_on_map, g_strdup (area->name));
        if (area->notes != NULL)
          g_string_append_printf (self->notes_on_map, "%s\n", area->notes);
      }
}

void
uq_table_roller_free (UqTableRoller *self)
{
  for (int role = 0; role < N_ROLES; role++)
    for (int fit = 0; fit < N_FITS; fit++)
      g_clear_pointer (&self->room_decks[role][fit], deck_free);
  g_hash_table_unref (self->decks);
  g_hash_table_unref (self->fixed_lines);
  g_hash_table_unref (self->used_rooms);
  g_hash_table_unref (self->names_on_map);
  g_string_free (self->notes_on_map, TRUE);
  g_free (self);
}

static UqFit
fit_for_cells (int cells)
{
  if (cells <= SMALL_ROOM_CELLS)
    return UQ_FITS_SMALL;
  if (cells >= LARGE_ROOM_CELLS)
    return UQ_FITS_LARGE;
  return UQ_FITS_ANY;
}

const UqEntry *
uq_table_roller_choose_room (UqTableRoller *self, UqRole role, int cells)
{
  UqFit fit = fit_for_cells (cells);
  Deck **deck = &self->room_decks[role][fit];
  const UqEntry *kind = NULL;

  if (*deck == NULL)
    *deck = deck_new (self, self->tables->rooms, role, fit);
  /* One kind can be in several decks, so a deck alone does not prevent repeats. */
  for (int i = 0; i < DRAWS_PER_ROOM; i++)
    {
      gboolean is_unused;

      kind = deck_draw (*deck, &self->random);
      is_unused = g_hash_table_add (self->used_rooms, (gpointer) kind);
      if (is_unused || g_hash_table_size (self->used_rooms) > MAX_UNIQUE_ROOMS)
        break;
    }
  return kind;
}

static void append_line (UqTableRoller *self, GString *text, const GArray *entries, int depth);

/* Returns the line that {=table} stands for. It is drawn once, from a random stream of its own, so
 * that it does not depend on the draws before it. */
static const char *
get_fixed_line (UqTableRoller *self, const char *table, int depth)
{
  char *line = g_hash_table_lookup (self->fixed_lines, table);

  if (line == NULL)
    {
      UqRandom saved_random = self->random;
      gboolean was_drawing_fixed = self->is_drawing_fixed;
      GString *text = g_string_new (NULL);

      self->random = uq_random_new (self->map_seed, table);
      self->is_drawing_fixed = TRUE;
      append_line (self, text, g_hash_table_lookup (self->tables->tables, table), depth);
      self->is_drawing_fixed = was_drawing_fixed;
      self->random = saved_random;
      line = g_string_free (text, FALSE);
      g_hash_table_insert (self->fixed_lines, g_strdup (table), line);
    }
  return line;
}

static void
capitalize (GString *text, gsize position)
{
  gunichar first = g_utf8_get_char (text->str + position);

  if (first == 0)
    return;
  g_string_erase (text, (gssize) position, g_unichar_to_utf8 (first, NULL));
  g_string_insert_unichar (text, (gssize) position, g_unichar_totitle (first));
}

/* @reference is the text between the braces: dice, a table's name, or "=" and a table's name. If
 * the name starts with a capital, so does the result. */
static void
append_reference (UqTableRoller *self, GString *text, const char *reference, gsize length,
                  int depth)
{
  gboolean is_fixed = *reference == '=';
  gsize name_start = is_fixed ? 1 : 0;
  g_autofree char *name = g_ascii_strdown (reference + name_start, (gssize) (length - name_start));
  const GArray *entries = g_hash_table_lookup (self->tables->tables, name);
  gsize start = text->len;
  UqDice dice;

  if (entries == NULL && uq_dice_parse (name, &dice, NULL))
    g_string_append_printf (text, "%d", uq_random_roll (&self->random, dice));
  else if (is_fixed)
    g_string_append (text, get_fixed_line (self, name, depth));
  else
    append_line (self, text, entries, depth);
  if (g_ascii_isupper (reference[name_start]))
    capitalize (text, start);
}

static void
append_line (UqTableRoller *self, GString *text, const GArray *entries, int depth)
{
  Deck *deck = g_hash_table_lookup (self->decks, entries);
  const UqEntry *entry;
  const char *rest, *reference;
  gsize length;

  if (entries == NULL || depth > DEEPEST_REFERENCE || self->references_left <= 0)
    return;
  self->references_left--;

  if (deck == NULL)
    {
      deck = deck_new (self, entries, UQ_ROLE_ROOM, UQ_FITS_ANY);
      g_hash_table_insert (self->decks, (gpointer) entries, deck);
    }
  entry = deck_draw (deck, &self->random);
  if (entry == NULL)
    return;

  rest = entry->text;
  while ((reference = uq_template_next (rest, &length)) != NULL)
    {
      g_string_append_len (text, rest, reference - rest);
      append_reference (self, text, reference + 1, length - 2, depth + 1);
      rest = reference + length;
    }
  g_string_append (text, rest);
}

void
uq_table_roller_append_from (UqTableRoller *self, GString *text, const GArray *entries)
{
  gsize start = text->len;

  self->references_left = MOST_REFERENCES;
  append_line (self, text, entries, 0);
  if (start > 0 && text->len > start)
    g_string_insert_c (text, (gssize) start, ' ');
}

void
uq_table_roller_append (UqTableRoller *self, GString *text, const char *table)
{
  g_autofree char *own_name = g_strconcat (self->theme_id, "-", table, NULL);
  const GArray *own = g_hash_table_lookup (self->tables->tables, own_name);

  uq_table_roller_append_from (
      self, text, own != NULL ? own : g_hash_table_lookup (self->tables->tables, table));
}

gboolean
uq_table_roller_has_table (const UqTableRoller *self, const char *table)
{
  return g_hash_table_contains (self->tables->tables, table);
}
