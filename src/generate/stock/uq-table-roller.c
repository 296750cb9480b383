#include "generate/stock/uq-table-roller.h"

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
  DRAWS_PER_ROOM = 6,          /* in search of a kind that has not been used */
  DRAWS_PER_LINE = 12,         /* in search of new sentences */
  MAX_UNIQUE_ROOMS = 40,       /* after this many kinds, repeats are accepted at once */
  MAX_UNIQUE_SENTENCES = 4000, /* and likewise after this many sentences */
  DRAWN_THING_FACTOR = 5, /* how much likelier a line is that speaks of something in the room */
  N_ROLES = UQ_ROLE_BOSS + 1,
  N_FITS = UQ_FITS_LARGE + 1
};

/* The entries of a table that suit the theme. Like a card, an entry that is drawn is out until all
 * that could be drawn in its place have been. */
typedef struct
{
  GPtrArray *entries;
  gboolean *is_out;
  int *weights; /* in the current draw */
} Deck;

struct UqTableRoller
{
  const UqTables *tables;
  UqThemeId theme;
  int party_level;
  UqNeeds met;
  UqNeeds mentioned;
  UqRandom random;
  GHashTable *decks; /* by the GArray of entries */
  Deck *room_decks[N_ROLES][N_FITS];
  UqValues *cast;
  UqValues *own_cast;
  UqValues *bindings;
  GHashTable *used_rooms;
  GHashTable *sentences; /* that the map has, and the names of its rooms */
  GString *text_on_map;
  int references_left;
};

static void
deck_free (gpointer data)
{
  Deck *deck = data;

  g_ptr_array_unref (deck->entries);
  g_free (deck->is_out);
  g_free (deck->weights);
  g_free (deck);
}

/* Returns what follows the "**Name.**" that @line may start with. */
static const char *
skip_name (const char *line)
{
  const char *name_end = g_str_has_prefix (line, "**") ? strstr (line, "** ") : NULL;

  return name_end != NULL ? name_end + strlen ("** ") : line;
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

  const char *rest = skip_name (line);
  const char *longest = line;
  gsize longest_length = 0;
  g_autofree char *stretch = NULL;

  if (g_hash_table_contains (self->sentences, line))
    return TRUE;
  if (self->text_on_map->len == 0)
    return FALSE;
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
  if (longest_length < MIN_DISTINCTIVE_BYTES)
    return FALSE;
  /* The first letter may have become a capital. */
  stretch = g_strndup (longest + 1, longest_length - 1);
  return strstr (self->text_on_map->str, stretch) != NULL;
}

static gboolean
entry_suits (const UqTableRoller *self, const UqEntry *entry, UqRole role, UqFit fit)
{
  if (!uq_themes_have (entry->themes, self->theme) || entry->weight <= 0 || entry->role != role)
    return FALSE;
  if (self->party_level < entry->first_level || self->party_level > entry->last_level)
    return FALSE;
  return entry->fit == UQ_FITS_ANY || fit == UQ_FITS_ANY || entry->fit == fit;
}

static Deck *
deck_new (const UqTableRoller *self, const GArray *entries, UqRole role, UqFit fit)
{
  Deck *deck = g_new (Deck, 1);

  deck->entries = g_ptr_array_new ();
  deck->is_out = g_new0 (gboolean, entries->len + 1);
  deck->weights = g_new0 (int, entries->len + 1);
  UQ_FOR_EACH_IN (UqEntry, entry, entries)
    if (entry_suits (self, entry, role, fit))
      {
        deck->is_out[deck->entries->len] = is_on_map (self, entry->text);
        g_ptr_array_add (deck->entries, entry);
      }
  return deck;
}

static int
weigh (const UqTableRoller *self, const UqEntry *entry)
{
  if ((entry->needs & ~self->met) != 0 || (entry->excluded & self->met) != 0)
    return 0;
  return uq_needs_keep_things (entry->needs) != 0 ? DRAWN_THING_FACTOR * entry->weight
                                                  : entry->weight;
}

static const UqEntry *
deck_draw (UqTableRoller *self, Deck *deck, gboolean may_repeat)
{
  guint count = deck->entries->len;
  int index;

  for (guint i = 0; i < count; i++)
    deck->weights[i] = deck->is_out[i] ? 0 : weigh (self, deck->entries->pdata[i]);
  index = uq_random_weighted (&self->random, deck->weights, count);
  if (index < 0 && may_repeat)
    {
      /* All that suit the room have been drawn, so they go back in. */
      for (guint i = 0; i < count; i++)
        {
          deck->weights[i] = weigh (self, deck->entries->pdata[i]);
          deck->is_out[i] = deck->is_out[i] && deck->weights[i] == 0;
        }
      index = uq_random_weighted (&self->random, deck->weights, count);
    }
  if (index < 0)
    return NULL;
  deck->is_out[index] = TRUE;
  self->mentioned |= uq_needs_keep_things (((const UqEntry *) deck->entries->pdata[index])->needs);
  return deck->entries->pdata[index];
}

UqTableRoller *
uq_table_roller_new (const UqTables *tables, UqThemeId theme, const char *seed)
{
  UqTableRoller *self = g_new0 (UqTableRoller, 1);

  self->tables = tables;
  self->theme = theme;
  self->party_level = UQ_USUAL_PARTY_LEVEL;
  self->random = uq_random_new (seed, "words");
  self->decks = g_hash_table_new_full (NULL, NULL, NULL, deck_free);
  self->own_cast = uq_values_new ();
  self->cast = self->own_cast;
  self->bindings = uq_values_new ();
  self->used_rooms = g_hash_table_new (NULL, NULL);
  self->sentences = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->text_on_map = g_string_new (NULL);
  return self;
}

void
uq_table_roller_free (UqTableRoller *self)
{
  for (int role = 0; role < N_ROLES; role++)
    for (int fit = 0; fit < N_FITS; fit++)
      g_clear_pointer (&self->room_decks[role][fit], deck_free);
  g_hash_table_unref (self->decks);
  uq_values_free (self->own_cast);
  uq_values_free (self->bindings);
  g_hash_table_unref (self->used_rooms);
  g_hash_table_unref (self->sentences);
  g_string_free (self->text_on_map, TRUE);
  g_free (self);
}

GStrv
uq_sentences_split (const char *text)
{
  g_autoptr (GStrvBuilder) sentences = g_strv_builder_new ();
  const char *start = text;
  const char *end = text;

  while (*end != '\0')
    {
      end += strcspn (end, ".!?");
      end += strspn (end, ".!?\"");
      if (*end == ' ' || *end == '\0')
        {
          g_autofree char *sentence = g_strndup (start, end - start);

          g_strv_builder_add (sentences, sentence);
          end += strspn (end, " ");
          start = end;
        }
    }
  return g_strv_builder_end (sentences);
}

gboolean
uq_table_roller_claim (UqTableRoller *self, const char *text)
{
  g_auto (GStrv) sentences = NULL;

  if (g_hash_table_size (self->sentences) > MAX_UNIQUE_SENTENCES)
    return TRUE;
  sentences = uq_sentences_split (skip_name (text));
  for (char **sentence = sentences; *sentence != NULL; sentence++)
    if (g_hash_table_contains (self->sentences, *sentence))
      return FALSE;
  for (char **sentence = sentences; *sentence != NULL; sentence++)
    g_hash_table_add (self->sentences, g_strdup (*sentence));
  return TRUE;
}

static void
avoid_text (UqTableRoller *self, const char *text)
{
  /* A map with more words than this has used up the tables anyway. */
  enum
  {
    MOST_BYTES = 48 * 1024
  };

  if (text == NULL || self->text_on_map->len > MOST_BYTES)
    return;
  uq_table_roller_claim (self, text);
  g_string_append_printf (self->text_on_map, "%s\n", text);
}

void
uq_table_roller_avoid (UqTableRoller *self, const UqMap *map)
{
  UQ_FOR_EACH_CONTENT (line, &map->adventure.lines)
    if (line->kind != UQ_CONTENT_STATISTICS)
      avoid_text (self, line->text);
  for (guint i = 0; i < map->levels->len; i++)
    {
      const UqLevel *level = uq_map_level (map, i);

      UQ_FOR_EACH_AREA (area, level)
        {
          if (area->name != NULL)
            g_hash_table_add (self->sentences, g_strdup (area->name));
          avoid_text (self, area->read_aloud);
          avoid_text (self, area->notes);
        }
      UQ_FOR_EACH_CONTENT (content, &level->contents)
        avoid_text (self, content->text);
      UQ_FOR_EACH_DOOR_NOTE (note, level)
        {
          avoid_text (self, note->note);
          avoid_text (self, note->trap);
        }
    }
}

void
uq_table_roller_use_cast (UqTableRoller *self, UqValues *cast)
{
  self->cast = cast;
}

void
uq_table_roller_set_party_level (UqTableRoller *self, int level)
{
  self->party_level = level;
}

void
uq_table_roller_set_theme (UqTableRoller *self, UqThemeId theme)
{
  if (theme != self->theme)
    g_hash_table_remove_all (self->decks);
  self->theme = theme;
}

void
uq_table_roller_set_needs (UqTableRoller *self, UqNeeds met)
{
  self->met = met;
}

void
uq_table_roller_bind (UqTableRoller *self, const char *name, const char *text)
{
  uq_values_set (self->bindings, name, text);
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

      kind = deck_draw (self, *deck, TRUE);
      is_unused = g_hash_table_add (self->used_rooms, (gpointer) kind);
      if (is_unused || g_hash_table_size (self->used_rooms) > MAX_UNIQUE_ROOMS)
        break;
    }
  return kind;
}

const GArray *
uq_table_roller_find (const UqTableRoller *self, const char *table)
{
  g_autofree char *own_name = g_strconcat (uq_theme_ids[self->theme], "-", table, NULL);
  const GArray *own = uq_tables_find (self->tables, own_name);

  return own != NULL ? own : uq_tables_find (self->tables, table);
}

static const UqEntry *
choose (UqTableRoller *self, const GArray *entries, gboolean may_repeat)
{
  Deck *deck = g_hash_table_lookup (self->decks, entries);

  if (entries == NULL)
    return NULL;
  if (deck == NULL)
    {
      deck = deck_new (self, entries, UQ_ROLE_ROOM, UQ_FITS_ANY);
      g_hash_table_insert (self->decks, (gpointer) entries, deck);
    }
  return deck_draw (self, deck, may_repeat);
}

const UqEntry *
uq_table_roller_choose (UqTableRoller *self, const GArray *entries)
{
  return choose (self, entries, TRUE);
}

const UqEntry *
uq_table_roller_choose_new (UqTableRoller *self, const GArray *entries)
{
  return choose (self, entries, FALSE);
}

void
uq_capitalize (GString *text, gsize position)
{
  gunichar first = g_utf8_get_char (text->str + position);

  if (first == 0)
    return;
  g_string_erase (text, (gssize) position, g_unichar_to_utf8 (first, NULL));
  g_string_insert_unichar (text, (gssize) position, g_unichar_totitle (first));
}

static void append_template (UqTableRoller *self, GString *text, const char *template, int depth);

static void
append_line (UqTableRoller *self, GString *text, const GArray *entries, int depth)
{
  const UqEntry *entry;

  if (depth > DEEPEST_REFERENCE || self->references_left <= 0)
    return;
  self->references_left--;
  entry = uq_table_roller_choose (self, entries);
  if (entry != NULL)
    append_template (self, text, entry->text, depth);
}

static void
append_alternative (UqTableRoller *self, GString *text, const char *braces, gsize length)
{
  g_autofree char *inside = g_strndup (braces + 1, length - 2);
  g_auto (GStrv) alternatives = g_strsplit (inside, "|", -1);

  g_string_append (text,
                   alternatives[uq_random_choice (&self->random, g_strv_length (alternatives))]);
}

static void
append_reference (UqTableRoller *self, GString *text, const UqReference *reference, int depth)
{
  const char *known =
      uq_values_get (reference->is_fixed ? self->cast : self->bindings, reference->name);
  const GArray *entries = uq_table_roller_find (self, reference->name);
  gsize start = text->len;
  UqDice dice;

  if (reference->argument != NULL)
    uq_table_roller_bind (self, "it", reference->argument);
  if (known != NULL)
    g_string_append (text, known);
  else if (entries == NULL && uq_dice_parse (reference->name, &dice, NULL))
    g_string_append_printf (text, "%d", uq_random_roll (&self->random, dice));
  else
    append_line (self, text, entries, depth);
  if (reference->is_fixed && known == NULL)
    uq_values_set (self->cast, reference->name, text->str + start);
  if (reference->has_capital)
    uq_capitalize (text, start);
}

static void
append_template (UqTableRoller *self, GString *text, const char *template, int depth)
{
  const char *rest = template;
  const char *braces;
  gsize length;

  while ((braces = uq_template_next (rest, &length)) != NULL)
    {
      g_auto (UqReference) reference = uq_reference_parse (braces, length);

      g_string_append_len (text, rest, braces - rest);
      if (reference.name == NULL)
        append_alternative (self, text, braces, length);
      else
        append_reference (self, text, &reference, depth + 1);
      rest = braces + length;
    }
  g_string_append (text, rest);
}

char *
uq_table_roller_fill (UqTableRoller *self, const char *text)
{
  GString *filled = g_string_new (NULL);

  self->references_left = MOST_REFERENCES;
  append_template (self, filled, text, 0);
  return g_string_free (filled, FALSE);
}

char *
uq_table_roller_draw_from (UqTableRoller *self, const GArray *entries)
{
  char *line = NULL;

  for (int i = 0; i < DRAWS_PER_LINE; i++)
    {
      const UqEntry *entry;

      self->mentioned = 0;
      entry = uq_table_roller_choose (self, entries);
      g_free (line);
      line = uq_table_roller_fill (self, entry != NULL ? entry->text : "");
      if (uq_table_roller_claim (self, line))
        break;
    }
  return line;
}

char *
uq_table_roller_draw (UqTableRoller *self, const char *table)
{
  return uq_table_roller_draw_from (self, uq_table_roller_find (self, table));
}

UqNeeds
uq_table_roller_get_mentioned (const UqTableRoller *self)
{
  return self->mentioned;
}
