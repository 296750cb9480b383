#include "formats/uq-format.h"

#include "model/uq-error.h"
#include "model/uq-limits.h"
#include "model/uq-text-file.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  LONGEST_NAME_BYTES = 120
};

extern const UqFormat uq_format_markdown, uq_format_png, uq_format_svg, uq_format_text,
    uq_format_watabou;

const UqFormat *const uq_formats[] = { &uq_format_native,
                                       &uq_format_watabou,
                                       &uq_format_png,
                                       &uq_format_svg,
                                       &uq_format_text,
                                       &uq_format_markdown,
                                       NULL };

const UqFormat *
uq_format_find (const char *id)
{
  for (const UqFormat *const *format = uq_formats; *format != NULL; format++)
    if (g_ascii_strcasecmp ((*format)->id, id) == 0)
      return *format;
  return NULL;
}

const UqFormat *
uq_format_for_path (const char *path)
{
  const char *suffix = strrchr (path, '.');

  for (const UqFormat *const *format = uq_formats; suffix != NULL && *format != NULL; format++)
    if ((*format)->write != NULL && g_ascii_strcasecmp ((*format)->suffix, suffix) == 0)
      return *format;
  return NULL;
}

UqMap *
uq_map_parse (const char *text, const UqFormat **format, GError **error)
{
  char first = text[strspn (text, " \t\r\n")];
  g_autoptr (json_t) json = first == '{' ? uq_json_parse (text, error) : NULL;
  UqInput input = { text, json };

  if (first == '{' && json == NULL)
    return NULL;
  for (const UqFormat *const *candidate = uq_formats; *candidate != NULL; candidate++)
    if ((*candidate)->recognize != NULL && (*candidate)->recognize (&input))
      {
        if (format != NULL)
          *format = *candidate;
        return (*candidate)->read (&input, error);
      }
  g_set_error_literal (
      error, UQ_ERROR, UQ_ERROR_DAMAGED,
      first == '\0'
          ? _ ("The file is empty")
          : _ ("This is neither an Underquill map nor a Watabou One Page Dungeon in JSON"));
  return NULL;
}

UqMap *
uq_map_load (const char *path, const UqFormat **format, GError **error)
{
  g_autofree char *text = uq_text_file_read (path, error);
  UqMap *map = text != NULL ? uq_map_parse (text, format, error) : NULL;

  if (map == NULL)
    uq_error_name_file (error, path);
  return map;
}

UqOutput *
uq_export_stage (const UqExport *export, const UqFormat *format, const char *path, GError **error)
{
  g_autoptr (UqOutput) output = uq_output_open (path, error);

  if (output == NULL)
    return NULL;
  if (!format->write (export, output, error))
    {
      uq_error_name_file (error, path);
      return NULL;
    }
  return uq_output_finish (output, error) ? g_steal_pointer (&output) : NULL;
}

gboolean
uq_export (const UqExport *export, const UqFormat *format, const char *path, GError **error)
{
  g_autoptr (UqOutput) output = uq_export_stage (export, format, path, error);

  return output != NULL && uq_output_commit (output, error);
}

UqStage *
uq_export_stage_picture (const UqExport *export, GError **error)
{
  g_autoptr (UqStage) stage = uq_stage_new (export->map, export->level, export->margin);
  int width = stage->frame.width * export->map->cell_size;
  int height = stage->frame.height * export->map->cell_size;

  if (MAX (width, height) <= UQ_MAX_PICTURE_SIDE)
    return g_steal_pointer (&stage);
  g_set_error (error, UQ_ERROR, UQ_ERROR_LIMIT,
               _ ("The picture would be %d × %d pixels, and the limit is %d a side. Choose a "
                  "smaller cell size"),
               width, height, UQ_MAX_PICTURE_SIDE);
  return NULL;
}

char *
uq_suggest_file_name (const UqMap *map, const UqFormat *format)
{
  GString *name = g_string_new (NULL);
  gboolean gap = FALSE;

  for (const char *cursor = map->title; *cursor != '\0' && name->len < LONGEST_NAME_BYTES;
       cursor = g_utf8_next_char (cursor))
    {
      gunichar letter = g_utf8_get_char (cursor);
      gboolean is_kept = g_unichar_isalnum (letter) || g_unichar_ismark (letter);

      if (is_kept && gap)
        g_string_append_c (name, '-');
      if (is_kept)
        g_string_append_unichar (name, g_unichar_tolower (letter));
      if (letter != '\'' && letter != 0x2019)
        gap = !is_kept && name->len > 0;
    }
  /* Translators: the file name for a map without a title. */
  if (name->len == 0)
    g_string_append (name, _ ("map"));
  return g_string_free (g_string_append (name, format->suffix), FALSE);
}
