#include "formats/uq-format.h"

#include "model/uq-error.h"

#include "model/uq-text-file.h"

#include <glib/gi18n.h>
#include <string.h>

extern const UqFormat uq_format_markdown, uq_format_svg, uq_format_text, uq_format_watabou;

const UqFormat *const uq_formats[] = { &uq_format_native,   &uq_format_watabou,
                                       &uq_format_png,      &uq_format_pdf,
                                       &uq_format_svg,      &uq_format_text,
                                       &uq_format_markdown, NULL };

const UqFormat *
uq_format_find (const char *id)
{
  for (const UqFormat *const *format = uq_formats; *format != NULL; format++)
    if (g_ascii_strcasecmp ((*format)->id, id) == 0)
      return *format;
  return NULL;
}

gboolean
uq_format_has_ending (const UqFormat *self, const char *path)
{
  const char *ending = strrchr (path, '.');

  return ending != NULL
         && uq_find_id ((const char *const[]){ self->suffix, self->other_suffix, NULL }, ending)
                >= 0;
}

const UqFormat *
uq_format_for_path (const char *path)
{
  for (const UqFormat *const *format = uq_formats; *format != NULL; format++)
    if ((*format)->write != NULL && uq_format_has_ending (*format, path))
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
