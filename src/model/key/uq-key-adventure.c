/* The sections that open and close the key. */

#include "model/key/uq-key.h"

#include "model/key/uq-key-items.h"

#include <glib/gi18n.h>

enum
{
  LONGEST_TERRITORY = 12 /* rooms that are listed by number */
};

/* Returns the blocks of a new section. */
static GArray *
add_section (GArray *sections, const char *heading, const char *remark)
{
  UqKeyEntry section = { .heading = g_strdup (heading),
                         .size = g_strdup (remark),
                         .blocks = uq_blocks_new (),
                         .exits = g_new0 (char *, 1) };

  g_array_append_val (sections, section);
  return section.blocks;
}

static GPtrArray *
list_lines (const UqMap *map, UqContentKind kind)
{
  GPtrArray *lines = g_ptr_array_new ();

  UQ_FOR_EACH_CONTENT (line, &map->adventure.lines)
    if (line->kind == kind)
      g_ptr_array_add (lines, (gpointer) line);
  return lines;
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static void
append_rooms_held (GString *text, const UqLevel *level, UqId faction, gboolean names_level)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GString) list = g_string_new (NULL);

  UQ_FOR_EACH_AREA (area, level)
    if (area->faction == faction && area->number != 0)
      g_array_append_vals (numbers, &area->number, 1);
  if (numbers->len == 0)
    return;
  g_array_sort (numbers, compare_numbers);
  for (guint i = 0; i < MIN (numbers->len, LONGEST_TERRITORY); i++)
    g_string_append_printf (list, "%s%d", i > 0 ? ", " : "", g_array_index (numbers, int, i));
  if (numbers->len > LONGEST_TERRITORY)
    g_string_append (list, "…");
  if (text->len > 0)
    g_string_append (text, "; ");
  if (names_level)
    g_string_append_printf (text, "%s: ", level->name);
  g_string_append (text, list->str);
}

/* Returns a new string such as "territory 4, 6, 7", or NULL if the faction holds no room. */
static char *
describe_territory (const UqMap *map, UqId faction)
{
  g_autoptr (GString) rooms = g_string_new (NULL);

  for (guint i = 0; i < map->levels->len; i++)
    append_rooms_held (rooms, uq_map_level (map, i), faction, map->levels->len > 1);
  /* Translators: the rooms of a faction, such as "territory 4, 6, 7". */
  return rooms->len > 0 ? g_strdup_printf (_ ("territory %s"), rooms->str) : NULL;
}

static char *
remark_on_line (const UqMap *map, const UqContent *line)
{
  if (line->kind == UQ_CONTENT_FACTION)
    return describe_territory (map, line->id);
  if (line->kind == UQ_CONTENT_WANDERING)
    return uq_key_describe_danger (&map->adventure, (gint64) line->threat * line->count);
  return NULL;
}

static void
add_lines (GArray *sections, const UqMap *map, UqContentKind kind, const char *heading)
{
  g_autoptr (GPtrArray) lines = list_lines (map, kind);
  gboolean is_rolled = kind == UQ_CONTENT_RUMOR || kind == UQ_CONTENT_WANDERING;
  /* Translators: a die, such as "d6". */
  g_autofree char *die = is_rolled ? g_strdup_printf (_ ("d%u"), lines->len) : g_strdup ("");
  GArray *blocks;

  if (lines->len == 0)
    return;
  blocks = add_section (sections, heading, die);
  for (guint i = 0; i < lines->len; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u.", i + 1);
      g_autofree char *remark = remark_on_line (map, lines->pdata[i]);

      uq_key_add_content (blocks, is_rolled ? number : UQ_BULLET, lines->pdata[i], map, NULL,
                          remark);
    }
}

GArray *
uq_key_list_opening (const UqMap *map)
{
  GArray *sections = uq_key_entries_new ();

  add_lines (sections, map, UQ_CONTENT_PLOT, _ ("The Adventure"));
  add_lines (sections, map, UQ_CONTENT_FACTION, _ ("Factions"));
  add_lines (sections, map, UQ_CONTENT_RUMOR, _ ("Rumours"));
  add_lines (sections, map, UQ_CONTENT_WANDERING, _ ("Wandering Groups"));
  return sections;
}

static void
collect_stats (GHashTable *used, const UqStore *contents)
{
  UQ_FOR_EACH_CONTENT (content, contents)
    if (content->stats != NULL && content->kind != UQ_CONTENT_FACTION)
      g_hash_table_add (used, (gpointer) content->stats);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 ((*(const UqContent *const *) a)->name, (*(const UqContent *const *) b)->name);
}

static char *
describe_party (const UqAdventure *adventure)
{
  return g_strdup_printf (
      ngettext ("%d character of level %d", "%d characters of level %d", adventure->party),
      adventure->party, adventure->party_level);
}

GArray *
uq_key_list_closing (const UqMap *map)
{
  const UqAdventure *adventure = &map->adventure;
  g_autoptr (GPtrArray) lines = list_lines (map, UQ_CONTENT_STATISTICS);
  g_autoptr (GHashTable) used = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *party = describe_party (adventure);
  GArray *sections = uq_key_entries_new ();
  GArray *blocks;

  if (lines->len == 0 && adventure->notice == NULL)
    return sections;
  collect_stats (used, &adventure->lines);
  for (guint i = 0; i < map->levels->len; i++)
    collect_stats (used, &uq_map_level (map, i)->contents);
  g_ptr_array_sort (lines, compare_names);
  blocks = add_section (sections, _ ("Statistics"), party);
  UQ_FOR_EACH_FOUND (UqContent, line, lines)
    if (line->name != NULL && g_hash_table_contains (used, line->name))
      uq_blocks_add_item (blocks, NULL, line->name, NULL, line->text);
  uq_blocks_add_lines (blocks, UQ_BLOCK_SMALL_PRINT, adventure->notice);
  return sections;
}
