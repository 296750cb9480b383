#include "formats/uq-format.h"

#include "base/uq-error.h"
#include "base/uq-text-file.h"
#include "formats/import/uq-foreign.h"
#include "model/uq-map-limits.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  /* How many characters at the start of a file are searched to recognise its format. */
  START_LETTERS = 256 * 1024
};

extern const UqFormat uq_format_donjon, uq_format_donjon_tsv, uq_format_dungeon_scrawl,
    uq_format_mapgen, uq_format_markdown, uq_format_svg, uq_format_text, uq_format_universal_vtt,
    uq_format_watabou;

/* A file goes to the first format that recognises it, so those with stricter tests come first. */
const UqFormat *const uq_formats[] = {
  &uq_format_native,        &uq_format_watabou,    &uq_format_donjon,
  &uq_format_mapgen,        &uq_format_donjon_tsv, &uq_format_dungeon_scrawl,
  &uq_format_png,           &uq_format_pdf,        &uq_format_svg,
  &uq_format_universal_vtt, &uq_format_foundry,    &uq_format_tmx,
  &uq_format_text,          &uq_format_markdown,   NULL,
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
  const char *const suffixes[] = { self->suffix, self->other_suffixes[0], self->other_suffixes[1],
                                   NULL };
  const char *ending = strrchr (path, '.');

  return ending != NULL && uq_find_id (suffixes, ending) >= 0;
}

const UqFormat *
uq_format_for_path (const char *path)
{
  /* An ending that a read-only format uses selects nothing, so that a file such as the JSON from a
   * generator is not overwritten by accident. */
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

/* Takes ownership of @map, which may be NULL, and returns it unless it is too large. */
static UqMap *
reject_if_over_limits (UqMap *map, GError **error)
{
  if (map != NULL && !uq_map_limits_check (map, NULL, error))
    g_clear_pointer (&map, uq_map_unref);
  return map;
}

/* @kind says what the file seems to be, or is NULL if that is not known. */
static void
set_unknown_format_error (const char *kind, GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (const UqFormat *const *format = uq_formats; *format != NULL; format++)
    if ((*format)->read != NULL)
      {
        if (list->len > 0)
          g_string_append (list, ", ");
        g_string_append (list, _ ((*format)->label));
      }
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

static const UqFormat *
recognize_format (const UqInput *input)
{
  for (const UqFormat *const *format = uq_formats; *format != NULL; format++)
    if ((*format)->recognize != NULL && (*format)->recognize (input))
      return *format;
  return NULL;
}

UqMap *
uq_map_read (GBytes *bytes, UqImport *import, GError **error)
{
  g_autoptr (GError) decode_error = NULL;
  g_autofree char *text = uq_text_decode (bytes, &decode_error);
  g_autofree char *start = NULL;
  g_autoptr (json_t) json = NULL;
  g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *foreign_kind = NULL;
  char first_visible = '\0';
  const UqFormat *format;
  UqInput input;

  if (text != NULL)
    {
      start = copy_start (text);
      first_visible = text[strspn (text, " \t\r\n")];
    }
  if (first_visible == '{')
    {
      json = uq_json_parse (text, error);
      if (json == NULL)
        return NULL;
    }
  input =
      (UqInput){ .bytes = bytes, .text = text, .start = start, .json = json, .notices = notices };

  foreign_kind = uq_input_name_foreign_kind (&input);
  /* Of all archives, only Dungeon Scrawl's is a map. */
  if (foreign_kind != NULL && !uq_format_dungeon_scrawl.recognize (&input))
    {
      set_unknown_format_error (foreign_kind, error);
      return NULL;
    }

  format = recognize_format (&input);
  if (format != NULL)
    {
      if (import != NULL)
        *import = (UqImport){ .format = format, .notices = g_ptr_array_ref (notices) };
      return reject_if_over_limits (format->read (&input, error), error);
    }

  if (decode_error != NULL)
    g_propagate_error (error, g_steal_pointer (&decode_error));
  else if (first_visible == '\0')
    g_set_error_literal (error, UQ_ERROR, UQ_ERROR_DAMAGED, _ ("The file is empty"));
  else
    set_unknown_format_error (NULL, error);
  return NULL;
}

UqMap *
uq_map_parse (const char *text, UqImport *import, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return uq_map_read (bytes, import, error);
}

static char *
make_title_of_path (const char *path)
{
  char *title = g_filename_display_basename (path);
  char *suffix = strrchr (title, '.');

  if (suffix != NULL)
    *suffix = '\0';
  return g_strstrip (g_strdelimit (title, "_\t\r\n", ' '));
}

UqMap *
uq_map_load (const char *path, UqImport *import, GError **error)
{
  g_autoptr (GBytes) bytes = uq_file_read (path, error);
  g_auto (UqImport) unwanted = { 0 };
  UqImport *found = import != NULL ? import : &unwanted;
  UqMap *map = bytes != NULL ? uq_map_read (bytes, found, error) : NULL;

  if (map == NULL)
    uq_error_name_file (error, path);
  else if (found->format->is_titled_by_name && *map->title == '\0')
    {
      g_autofree char *title = make_title_of_path (path);

      uq_set_text (&map->title, title);
    }
  return map;
}
