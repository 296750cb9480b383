/* The names of exported files. */

#include "formats/export/uq-exporter.h"

#include <glib/gi18n.h>

enum
{
  /* These limit the parts of a suggested name: the title, and each part after it. */
  LONGEST_FIRST_PART_BYTES = 120,
  LONGEST_LATER_PART_BYTES = 40,

  TYPOGRAPHIC_APOSTROPHE = 0x2019
};

static gboolean
wants_each_level_apart (const UqExport *export, const UqFormat *format)
{
  return uq_option_switch (&uq_option_all_levels, uq_export_values (export))
         && format->kind != UQ_FORMAT_PAGES && format->kind != UQ_FORMAT_WHOLE_MAP;
}

/* Returns how many levels the export's audience may know of. */
static guint
count_levels (const UqExport *export, const UqFormat *format)
{
  g_autoptr (UqKnownLevels) known = NULL;

  if (export->map->levels->len == 1 || uq_export_audience (export, format) != UQ_VIEW_PLAYER)
    return export->map->levels->len;
  known = uq_export_find_known (export);
  return known->n_known;
}

gboolean
uq_export_has_file_for_each_level (const UqExport *export, const UqFormat *format)
{
  return wants_each_level_apart (export, format) && count_levels (export, format) > 1;
}

gboolean
uq_export_writes_set_of_files (const UqExport *export, const UqFormat *format)
{
  return format->companion_suffix != NULL || uq_export_has_file_for_each_level (export, format);
}

/* Files are numbered without gaps, since a gap would reveal that a level is left out. */
GPtrArray *
uq_export_list_paths (const UqExport *export, const UqFormat *format, const char *path)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  gboolean is_numbered = uq_export_has_file_for_each_level (export, format);
  g_autofree gboolean *is_chosen = NULL;
  guint number = 0;

  g_ptr_array_set_size (paths, (int) export->map->levels->len);
  if (!wants_each_level_apart (export, format))
    {
      paths->pdata[export->level] = g_strdup (path);
      return paths;
    }

  is_chosen = uq_export_choose_levels (export, uq_export_audience (export, format));
  for (guint level = 0; level < paths->len; level++)
    if (is_chosen[level])
      {
        /* Translators: put into the file name of each level of a map. */
        g_autofree char *tail = g_strdup_printf (_ ("-level-%u"), ++number);

        paths->pdata[level] = is_numbered ? uq_path_with_tail (path, tail, NULL) : g_strdup (path);
      }
  return paths;
}

GStrv
uq_export_list_other_files (const UqExport *export, const UqFormat *format, const char *path)
{
  g_autoptr (GPtrArray) paths = uq_export_list_paths (export, format, path);
  g_autoptr (GStrvBuilder) others = g_strv_builder_new ();

  for (guint level = 0; level < paths->len; level++)
    {
      const char *level_path = paths->pdata[level];

      if (level_path == NULL)
        continue;
      if (!g_str_equal (level_path, path) && g_file_test (level_path, G_FILE_TEST_EXISTS))
        g_strv_builder_add (others, level_path);
      if (format->companion_suffix != NULL)
        {
          g_autofree char *companion = uq_path_with_tail (level_path, "", format->companion_suffix);

          if (g_file_test (companion, G_FILE_TEST_EXISTS))
            g_strv_builder_add (others, companion);
        }
    }
  return g_strv_builder_end (others);
}

/* Appends the words of @text in lower case, joined by hyphens. An apostrophe does not end a word,
 * so "King's Tomb" becomes "kings-tomb". */
static void
append_words (GString *name, const char *text)
{
  gboolean is_first_part = name->len == 0;
  gsize limit = name->len + (is_first_part ? LONGEST_FIRST_PART_BYTES : LONGEST_LATER_PART_BYTES);
  gboolean needs_hyphen = !is_first_part;

  for (; *text != '\0' && name->len < limit; text = g_utf8_next_char (text))
    {
      gunichar letter = g_utf8_get_char (text);

      if (g_unichar_isalnum (letter) || g_unichar_ismark (letter))
        {
          if (needs_hyphen)
            g_string_append_c (name, '-');
          g_string_append_unichar (name, g_unichar_tolower (letter));
          needs_hyphen = FALSE;
        }
      else if (letter != '\'' && letter != TYPOGRAPHIC_APOSTROPHE)
        needs_hyphen = name->len > 0;
    }
}

/* Starts @name with the map's title or, failing that, the name of its file. @export may be NULL. */
static void
append_title (GString *name, const UqMap *map, const UqExport *export)
{
  append_words (name, map->title);
  if (name->len == 0 && export != NULL && export->file_name != NULL)
    {
      g_autofree char *stem = uq_path_with_tail (export->file_name, "", "");

      append_words (name, stem);
    }
  /* Translators: the file name for a map without a title. */
  if (name->len == 0)
    g_string_append (name, _ ("map"));
}

static UqLayout
layout_of (const UqExport *export, const UqFormat *format)
{
  if (format->kind != UQ_FORMAT_PAGES)
    return UQ_LAYOUT_SHEET;
  return (UqLayout) uq_option_choice (&uq_option_layout, uq_export_values (export));
}

static gboolean
covers_all_levels (const UqExport *export, const UqFormat *format)
{
  return layout_of (export, format) == UQ_LAYOUT_PACK || format->kind == UQ_FORMAT_WHOLE_MAP
         || uq_option_switch (&uq_option_all_levels, uq_export_values (export));
}

/* Appends the level, the layout and the audience, where they tell this export from others. */
static void
append_export_details (GString *name, const UqExport *export, const UqFormat *format)
{
  const char *const view_words[] = {
    [UQ_VIEW_GM] = C_ ("file name", "gm"),
    [UQ_VIEW_PLAYER] = C_ ("file name", "player"),
    [UQ_VIEW_TABLETOP] = C_ ("file name", "tabletop"),
  };
  UqView view = uq_export_audience (export, format);
  UqLayout layout = layout_of (export, format);

  if (!covers_all_levels (export, format))
    {
      const char *level_name = uq_export_level_name (export, view);

      if (level_name != NULL)
        append_words (name, level_name);
    }

  /* A pack has pages for every audience, so its name gives none. */
  if (layout == UQ_LAYOUT_PACK)
    {
      append_words (name, C_ ("file name", "pack"));
      return;
    }
  if (layout == UQ_LAYOUT_BATTLE)
    append_words (name, C_ ("file name", "battle"));
  append_words (name, view_words[view]);
}

/* @export may be NULL, which stands for the whole map. */
static gboolean
shows_one_level (const UqMap *map, const UqExport *export, const UqFormat *format)
{
  if (export == NULL)
    return map->levels->len == 1;
  return !covers_all_levels (export, format) || count_levels (export, format) == 1;
}

char *
uq_suggest_file_name (const UqMap *map, const UqFormat *format, const UqExport *export,
                      const UqRect *frame)
{
  GString *name = g_string_new (NULL);

  append_title (name, map, export);
  if (export != NULL)
    append_export_details (name, export, format);
  /* Virtual tabletops read the size of the grid from the file's name. */
  if (frame != NULL && shows_one_level (map, export, format))
    g_string_append_printf (name, "-%dx%d", frame->width, frame->height);
  g_string_append (name, format->suffix);
  return g_string_free (name, FALSE);
}
