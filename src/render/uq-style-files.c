/* Reads style files, and keeps the list of those that ship and the user's own. */

#include "render/uq-style.h"

#include "base/uq-error.h"
#include "base/uq-text-file.h"

#include <glib/gi18n.h>
#include <string.h>

#define GROUP "Style"
#define SUFFIX ".style"

static const struct
{
  const char *id;
  const char *label;
} shipped[] = {
  { "ink", N_ ("Ink") },
  { "classic", N_ ("Classic") },
  { "blueprint", N_ ("Blueprint") },
  { "parchment", N_ ("Parchment") },
  { "economy", N_ ("Economy") },
  { "colour", N_ ("Colour") },
  { "painted", N_ ("Painted") },
  { "sketch", N_ ("Sketch") },
};

void
uq_style_free (UqStyle *self)
{
  g_free (self->id);
  g_free (self->label);
  uq_values_free (self->values);
  g_free (self);
}

static UqStyle *
parse_shipped (guint index)
{
  g_autofree char *name = g_strconcat ("styles/", shipped[index].id, SUFFIX, NULL);
  g_autofree char *text = uq_resource_read (name);
  UqStyle *style = uq_style_parse (shipped[index].id, text, NULL);

  uq_set_text (&style->label, _ (shipped[index].label));
  return style;
}

/* Copies from the shipped style @id those settings that @self has not made itself. */
static gboolean
inherit (UqStyle *self, const char *id, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (shipped); i++)
    if (g_ascii_strcasecmp (shipped[i].id, id) == 0)
      {
        g_autoptr (UqStyle) base = parse_shipped (i);

        uq_options_adopt (uq_style_options, base->values, self->values);
        uq_options_adopt (uq_style_options, self->values, base->values);
        return TRUE;
      }
  return uq_fail (error, UQ_ERROR_DAMAGED, _ ("“%s” is not a style that comes with Underquill"),
                  id);
}

static gboolean
read_setting (UqStyle *self, const char *key, const char *text, GError **error)
{
  g_autoptr (GString) name = g_string_ascii_down (g_string_new (key));
  const UqOption *option;

  g_string_replace (name, "colour", "color", 0);
  option = uq_option_find (uq_style_options, g_strdelimit (name->str, "_ ", '-'));
  if (option != NULL)
    return uq_option_set (option, self->values, text, error);
  if (g_str_equal (name->str, "based-on"))
    return inherit (self, text, error);
  if (!g_str_equal (name->str, "name"))
    return uq_fail (error, UQ_ERROR_DAMAGED, _ ("A style has no such setting"));
  uq_set_text (&self->label, text);
  return TRUE;
}

/* Reads the value for the user's language exactly as it was typed. This is not left to
 * g_key_file_get_locale_string(), which would take backslashes for escapes. */
static char *
read_localized (GKeyFile *file, const char *group, const char *key)
{
  for (const char *const *language = g_get_language_names (); *language != NULL; language++)
    {
      g_autofree char *full_key = g_strdup_printf ("%s[%s]", key, *language);
      char *value = g_key_file_get_value (file, group, full_key, NULL);

      if (value != NULL)
        return value;
    }
  return g_key_file_get_value (file, group, key, NULL);
}

UqStyle *
uq_style_parse (const char *id, const char *text, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (UqStyle) self = g_new (UqStyle, 1);
  g_autofree char *group = NULL;
  g_auto (GStrv) keys = NULL;

  *self = (UqStyle){ .id = g_strdup (id), .label = g_strdup (id), .values = uq_values_new () };
  if (!g_key_file_load_from_data (file, text, strlen (text), G_KEY_FILE_NONE, error))
    return NULL;
  group = g_key_file_get_start_group (file);
  keys = g_key_file_get_keys (file, group != NULL ? group : GROUP, NULL, error);
  if (keys == NULL)
    return NULL;
  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *value = read_localized (file, group, *key);
      /* A translation, such as name[de], is read together with its plain key. */
      gboolean is_translation = strchr (*key, '[') != NULL;

      if (!is_translation && !read_setting (self, *key, g_strstrip (value), error))
        {
          g_prefix_error (error, "%s: ", *key);
          return NULL;
        }
    }
  return g_steal_pointer (&self);
}

typedef struct
{
  GPtrArray *styles;
  GStrv problems;
} Catalog;

/* Takes ownership of @style, which replaces any earlier one with the same id. */
static void
add_or_replace (GPtrArray *styles, UqStyle *style)
{
  guint i = 0;

  while (i < styles->len
         && g_ascii_strcasecmp (((const UqStyle *) styles->pdata[i])->id, style->id) != 0)
    i++;
  if (i < styles->len)
    uq_style_free (g_ptr_array_steal_index (styles, i));
  g_ptr_array_insert (styles, (int) i, style);
}

static gpointer
load_catalog (gpointer data)
{
  static Catalog catalog;
  g_auto (GStrv) paths = uq_user_files_list ("styles", SUFFIX);
  g_autoptr (GStrvBuilder) problems = g_strv_builder_new ();

  catalog.styles = g_ptr_array_new ();
  for (guint i = 0; i < G_N_ELEMENTS (shipped); i++)
    g_ptr_array_add (catalog.styles, parse_shipped (i));
  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *id = g_filename_display_basename (*path);
      g_autofree char *text = uq_text_file_read (*path, &error);
      UqStyle *style;

      id[strlen (id) - strlen (SUFFIX)] = '\0';
      style = text != NULL ? uq_style_parse (id, text, &error) : NULL;
      if (style != NULL)
        add_or_replace (catalog.styles, style);
      else
        {
          uq_error_name_file (&error, *path);
          g_strv_builder_add (problems, error->message);
        }
    }
  catalog.problems = g_strv_builder_end (problems);
  return &catalog;
}

static const Catalog *
get_catalog (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load_catalog, NULL);
}

const GPtrArray *
uq_styles (void)
{
  return get_catalog ()->styles;
}

const char *const *
uq_styles_problems (void)
{
  return (const char *const *) get_catalog ()->problems;
}

const UqStyle *
uq_style_find (const char *id)
{
  for (guint i = 0; i < uq_styles ()->len; i++)
    {
      const UqStyle *style = g_ptr_array_index (uq_styles (), i);

      if (g_ascii_strcasecmp (style->id, id) == 0)
        return style;
    }
  return NULL;
}
