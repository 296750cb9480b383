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

GPtrArray *
uq_export_list_paths (const UqExport *export, const UqFormat *format, const char *path)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autofree gboolean *is_chosen =
      uq_export_has_file_for_each_level (export, format)
          ? uq_export_choose_levels (export, uq_export_audience (export, format))
          : NULL;

  g_ptr_array_set_size (paths, (int) export->map->levels->len);
  if (is_chosen == NULL)
    paths->pdata[export->level] = g_strdup (path);
  for (guint level = 0; is_chosen != NULL && level < paths->len; level++)
    {
      /* Translators: put into the file name of each level of a map. */
      g_autofree char *tail = g_strdup_printf (_ ("-level-%u"), level + 1);

      paths->pdata[level] = is_chosen[level] ? uq_path_with_tail (path, tail, NULL) : NULL;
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
      const char *own = paths->pdata[level];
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
