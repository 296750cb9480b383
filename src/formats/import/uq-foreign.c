#include "formats/import/uq-foreign.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

/* The JSON files of other map programs, each recognised by a top-level key. */
static const struct
{
  const char *key;
  const char *label;
} json_kinds[] = {

  { "tokenVision", N_ ("Foundry scene") },
  { "tilesets", N_ ("Tiled map") },
};

static char *
name_by_content (GBytes *bytes, gboolean is_text)
{
  enum
  {
    SNIFFED_BYTES = 4096
  };

  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);
  g_autofree char *type = g_content_type_guess (NULL, data, MIN (size, SNIFFED_BYTES), NULL);
  gboolean is_picture =
      g_str_has_prefix (type, "image/") || g_content_type_is_a (type, "application/pdf");
  gboolean is_known_binary =
      !is_text && !g_content_type_is_unknown (type) && !g_content_type_is_a (type, "text/plain");

  if (is_picture || is_known_binary)
    return g_content_type_get_description (type);
  return NULL;
}

char *
uq_input_name_foreign_kind (const UqInput *input)
{
  static const char tiled[] =
      "^\\s*(<\\?xml[^>]*>\\s*)?(<!DOCTYPE[^>]*>\\s*)?<map\\s[^>]*tilewidth";

  if (input->json != NULL)
    {
      for (guint i = 0; i < G_N_ELEMENTS (json_kinds); i++)
        if (json_object_get (input->json, json_kinds[i].key) != NULL)
          return g_strdup (_ (json_kinds[i].label));
      return NULL;
    }
  if (g_bytes_get_size (input->bytes) == 0)
    return NULL;
  if (input->start != NULL
      && g_regex_match_simple (tiled, input->start, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT))
    return g_strdup (_ ("Tiled map"));
  return name_by_content (input->bytes, input->text != NULL);
}
