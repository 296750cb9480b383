/* The names of exported files. */

#include "formats/export/uq-exporter.h"

#include <glib/gi18n.h>

enum
{
  LONGEST_NAME_BYTES = 120
};

static gboolean
wants_each_level_apart (const UqExport *export, const UqFormat *format)
{
  return uq_option_switch (&uq_option_all_levels, uq_export_values (export))
         && format->kind != UQ_FORMAT_PAGES && format->kind != UQ_FORMAT_WHOLE_MAP;
}

/* How many levels the readers of the export may know of. */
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
  return format->companion != NULL || uq_export_has_file_for_each_level (export, format);
}

/* Files are numbered without gaps, since a gap would tell of a level that is left out. */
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

  const char *level =
      has_all ? NULL : uq_export_level_name (export, uq_export_audience (export, format));

  append_words (name, map->title);
  if (name->len == 0 && export != NULL && export->file_name != NULL)
    {
      g_autofree char *stem = uq_path_with_tail (export->file_name, "", "");

      append_words (name, stem);
    }
  /* Translators: the file name for a map without a title. */
  if (name->len == 0)
    g_string_append (name, _ ("map"));
  if (level != NULL)
    append_words (name, level);
  if (layout != UQ_LAYOUT_SHEET)
    append_words (name,
                  layout == UQ_LAYOUT_PACK ? C_ ("file name", "pack") : C_ ("file name", "battle"));
  if (export != NULL && layout != UQ_LAYOUT_PACK)
    append_words (name, (const char *const[]){
                            C_ ("file name", "gm"), C_ ("file name", "player"),
                            C_ ("file name", "tabletop") }[uq_export_audience (export, format)]);
  /* Virtual tabletops read the grid from it. */
  if (frame != NULL
      && (!has_all || (export != NULL ? count_levels (export, format) : map->levels->len) == 1))
    g_string_append_printf (name, "-%dx%d", frame->width, frame->height);
  return g_string_free (g_string_append (name, format->suffix), FALSE);
}
