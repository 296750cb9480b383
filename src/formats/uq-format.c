#include "formats/uq-format.h"

#include "base/uq-error.h"
#include "base/uq-text-file.h"
#include "formats/import/uq-foreign.h"
#include "model/uq-map-limits.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  START_LETTERS = 1 << 18
};

extern const UqFormat uq_format_donjon, uq_format_donjon_tsv, uq_format_mapgen, uq_format_markdown,
    uq_format_svg, uq_format_text, uq_format_universal_vtt, uq_format_watabou;

/* The stricter a reader's test, the earlier it comes. */
const UqFormat *const uq_formats[] = {
  &uq_format_native,        &uq_format_watabou,
  &uq_format_donjon,        &uq_format_mapgen,
  &uq_format_donjon_tsv,    &uq_format_png,
  &uq_format_pdf,           &uq_format_svg,
  &uq_format_universal_vtt, &uq_format_foundry,
  &uq_format_tmx,           &uq_format_text,
  &uq_format_markdown,      NULL,
};

const UqFormat *
uq_format_find (const char *id)
{
  g_autofree char *ending = g_strconcat (".", id, NULL);

  for (const UqFormat *const *format = uq_formats; *format != NULL; format++)
    if (g_ascii_strcasecmp ((*format)->id, id) == 0)
      return *format;
  return uq_format_for_path (ending);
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
  /* A file that we can only read, such as JSON from a generator, is not to be written over by
   * oversight. */
  for (const UqFormat *const *format = uq_formats; *format != NULL; format++)
    if ((*format)->write == NULL && uq_format_has_ending (*format, path))
      return NULL;
  for (const UqFormat *const *format = uq_formats; *format != NULL; format++)
    if ((*format)->write != NULL && uq_format_has_ending (*format, path))
      return *format;
  return NULL;
}

void
uq_import_clear (UqImport *self)
{
  g_clear_pointer (&self->notices, g_ptr_array_unref);
}

static char *
copy_start (const char *text)
{
  const char *end = text;

  for (int i = 0; i < START_LETTERS && *end != '\0'; i++)
    end = g_utf8_next_char (end);
  return g_strndup (text, end - text);
}

static UqMap *
within_limits (UqMap *map, GError **error)
{
  if (map != NULL && !uq_map_limits_check (map, NULL, error))
    g_clear_pointer (&map, uq_map_unref);
  return map;
}

static void
refuse_unknown (const char *kind, GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (const UqFormat *const *format = uq_formats; *format != NULL; format++)
    if ((*format)->read != NULL)
      g_string_append (g_string_append (list, list->len > 0 ? ", " : ""), _ ((*format)->label));
  if (kind != NULL)
    g_set_error (error, UQ_ERROR, UQ_ERROR_DAMAGED,
                 _ ("Underquill does not read this kind of file (%s). It reads these: %s"), kind,
                 list->str);
  else
    g_set_error (error, UQ_ERROR, UQ_ERROR_DAMAGED,
                 _ ("This is no map that Underquill reads. It reads these: %s. A text map needs "
                    "walls such as “#” or floor such as “.”"),
                 list->str);
}

UqMap *
uq_map_read (GBytes *bytes, UqImport *import, GError **error)
{
  g_autoptr (GError) undecodable = NULL;
  g_autofree char *text = uq_text_decode (bytes, &undecodable);
  g_autofree char *start = text != NULL ? copy_start (text) : NULL;
  char first = text != NULL ? text[strspn (text, " \t\r\n")] : '\0';
  g_autoptr (json_t) json = first == '{' ? uq_json_parse (text, error) : NULL;
  g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);
  UqInput input = { bytes, text, start, json, notices };

  g_autofree char *foreign_kind = NULL;

  if (first == '{' && json == NULL)
    return NULL;
  foreign_kind = uq_input_name_foreign_kind (&input);
  if (foreign_kind != NULL)
    {
      refuse_unknown (foreign_kind, error);
      return NULL;
    }
  for (const UqFormat *const *format = uq_formats; *format != NULL; format++)
    if ((*format)->recognize != NULL && (*format)->recognize (&input))
      {
        if (import != NULL)
          *import = (UqImport){ *format, g_ptr_array_ref (notices) };
        return within_limits ((*format)->read (&input, error), error);
      }
  if (undecodable != NULL)
    g_propagate_error (error, g_steal_pointer (&undecodable));
  else if (first == '\0')
    g_set_error_literal (error, UQ_ERROR, UQ_ERROR_DAMAGED, _ ("The file is empty"));
  else
    refuse_unknown (NULL, error);
  return NULL;
}

UqMap *
uq_map_parse (const char *text, UqImport *import, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return uq_map_read (bytes, import, error);
}

UqMap *
uq_map_load (const char *path, UqImport *import, GError **error)
{
  g_autoptr (GBytes) bytes = uq_file_read (path, error);
  UqMap *map = bytes != NULL ? uq_map_read (bytes, import, error) : NULL;

  if (map == NULL)
    uq_error_name_file (error, path);
  return map;
}
