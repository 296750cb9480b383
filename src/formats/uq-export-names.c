/* The names of exported files. */

#include "formats/uq-format.h"

#include <glib/gi18n.h>

enum
{
  LONGEST_NAME_BYTES = 120
};

gboolean
uq_export_has_file_for_each_level (const UqExport *export, const UqFormat *format)
{
  return uq_option_switch (&uq_option_all_levels, uq_export_values (export))
         && export->map->levels->len > 1 && format->kind != UQ_FORMAT_PAGES
         && format->kind != UQ_FORMAT_WHOLE_MAP;
}

char *
uq_export_level_path (const UqExport *export, const UqFormat *format, const char *path, guint level)
{
  g_autofree char *tail = NULL;

  if (!uq_export_has_file_for_each_level (export, format))
    return level == export->level ? g_strdup (path) : NULL;
  /* Translators: put into the file name of each level of a map. */
  tail = g_strdup_printf (_ ("-level-%u"), level + 1);
  return uq_path_with_tail (path, tail, NULL);
}

GStrv
uq_export_list_other_files (const UqExport *export, const UqFormat *format, const char *path)
{
  g_autoptr (GStrvBuilder) others = g_strv_builder_new ();
  for (guint level = 0; level < export->map->levels->len; level++)
    {
      g_autofree char *own = uq_export_level_path (export, format, path, level);
      g_autofree char *companion = own != NULL && format->companion != NULL
                                       ? uq_path_with_tail (own, "", format->companion)
                                       : NULL;

      if (own != NULL && !g_str_equal (own, path) && g_file_test (own, G_FILE_TEST_EXISTS))
        g_strv_builder_add (others, own);
      if (companion != NULL && g_file_test (companion, G_FILE_TEST_EXISTS))
        g_strv_builder_add (others, companion);
    }
  return g_strv_builder_end (others);
}

static void
append_words (GString *name, const char *text)
{
  gboolean gap = name->len > 0;

  for (gsize limit = name->len + LONGEST_NAME_BYTES / (name->len > 0 ? 3 : 1);
       *text != '\0' && name->len < limit; text = g_utf8_next_char (text))
    {
      gunichar letter = g_utf8_get_char (text);
      gboolean is_kept = g_unichar_isalnum (letter) || g_unichar_ismark (letter);

      if (is_kept && gap)
        g_string_append_c (name, '-');
      if (is_kept)
        g_string_append_unichar (name, g_unichar_tolower (letter));
      if (letter != '\'' && letter != 0x2019)
        gap = !is_kept && name->len > 0;
    }
}

char *
uq_suggest_file_name (const UqMap *map, const UqFormat *format, const UqExport *export,
                      const UqRect *frame)
{
  GString *name = g_string_new (NULL);
  const UqValues *values = export != NULL ? uq_export_values (export) : NULL;
  UqLayout layout = values != NULL && format->kind == UQ_FORMAT_PAGES
                        ? uq_option_choice (&uq_option_layout, values)
                        : UQ_LAYOUT_SHEET;
  gboolean has_all = values == NULL || layout == UQ_LAYOUT_PACK
                     || format->kind == UQ_FORMAT_WHOLE_MAP
                     || uq_option_switch (&uq_option_all_levels, values);

  append_words (name, map->title);
  /* Translators: the file name for a map without a title. */
  if (name->len == 0)
    g_string_append (name, _ ("map"));
  if (!has_all && map->levels->len > 1)
    append_words (name, uq_map_level (map, export->level)->name);
  if (layout != UQ_LAYOUT_SHEET)
    append_words (name,
                  layout == UQ_LAYOUT_PACK ? C_ ("file name", "pack") : C_ ("file name", "battle"));
  if (export != NULL && layout != UQ_LAYOUT_PACK)
    append_words (name, (const char *const[]){
                            C_ ("file name", "gm"), C_ ("file name", "player"),
                            C_ ("file name", "tabletop") }[uq_export_audience (export, format)]);
  /* Virtual tabletops read the grid from it. */
  if (frame != NULL && (!has_all || map->levels->len == 1))
    g_string_append_printf (name, "-%dx%d", frame->width, frame->height);
  return g_string_free (g_string_append (name, format->suffix), FALSE);
}
