#include "ui/uq-settings.h"

#define EXPORT_OPTIONS "export-options"
#define KEY_FILE_IMPORTED "took-over-key-file"

static char *schema_folder;

void
uq_settings_look_for_schema (const char *program)
{
  g_autofree char *folder = g_path_get_dirname (program);

  g_free (schema_folder);
  schema_folder = g_build_filename (folder, "..", "data", NULL);
}

static GSettingsSchema *
get_schema (void)
{
  static GSettingsSchema *schema;
  GSettingsSchemaSource *installed = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) built = NULL;

  if (schema != NULL)
    return schema;
  if (schema_folder != NULL)
    built = g_settings_schema_source_new_from_directory (schema_folder, installed, FALSE, NULL);
  schema =
      g_settings_schema_source_lookup (built != NULL ? built : installed, UQ_APPLICATION_ID, TRUE);
  if (schema == NULL)
    g_error ("The settings schema %s is not installed", UQ_APPLICATION_ID);
  return schema;
}

GSettings *
uq_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = g_settings_new_full (get_schema (), NULL, NULL);
  return settings;
}

static char *
load_text (const char *group, const char *option)
{
  g_autofree char *key = g_strjoin ("-", group, option, NULL);
  g_autofree char *entry = g_strjoin ("/", group, option, NULL);
  g_autoptr (GVariant) options = g_settings_get_value (uq_settings_get (), EXPORT_OPTIONS);
  char *text = NULL;

  if (g_settings_schema_has_key (get_schema (), key))
    return g_settings_get_string (uq_settings_get (), key);
  g_variant_lookup (options, entry, "s", &text);
  return text;
}

static void
save_export_option (const char *entry, const char *text)
{
  g_autoptr (GVariant) options = g_settings_get_value (uq_settings_get (), EXPORT_OPTIONS);
  g_auto (GVariantDict) changed = G_VARIANT_DICT_INIT (options);

  g_variant_dict_insert (&changed, entry, "s", text);
  g_settings_set_value (uq_settings_get (), EXPORT_OPTIONS, g_variant_dict_end (&changed));
}

static void
save_text (const char *group, const char *option, const char *text)
{
  g_autofree char *key = g_strjoin ("-", group, option, NULL);
  g_autofree char *entry = g_strjoin ("/", group, option, NULL);
  g_autoptr (GVariant) current = NULL;

  if (!g_settings_schema_has_key (get_schema (), key))
    {
      save_export_option (entry, text);
      return;
    }
  current = g_settings_get_value (uq_settings_get (), key);
  if (g_variant_is_of_type (current, G_VARIANT_TYPE_BOOLEAN))
    {
      gboolean is_on = g_str_equal (text, "1") || g_str_equal (text, "on");

      g_settings_set_boolean (uq_settings_get (), key, is_on);
    }
  else if (g_variant_is_of_type (current, G_VARIANT_TYPE_INT32))
    {
      gint64 number = g_ascii_strtoll (text, NULL, 10);

      g_settings_set_int (uq_settings_get (), key, (int) CLAMP (number, 0, G_MAXINT16));
    }
  else
    g_settings_set_string (uq_settings_get (), key, text);
}

UqValues *
uq_settings_load (const char *group, UqOptionTable table)
{
  UqValues *values = uq_values_new ();

  for (; *table != NULL; table++)
    {
      g_autofree char *text = load_text (group, (*table)->key);

      if (text != NULL)
        uq_option_set (*table, values, text, NULL);
    }
  return values;
}

void
uq_settings_save (const char *group, const UqValues *values)
{
  for (guint i = 0; i < uq_values_count (values); i++)
    {
      const char *option = uq_values_key (values, i);

      save_text (group, option, uq_values_get (values, option));
    }
}

void
uq_settings_import_key_file (void)
{
  g_autofree char *path =
      g_build_filename (g_get_user_config_dir (), "underquill", "settings.ini", NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_auto (GStrv) groups = NULL;

  if (g_settings_get_boolean (uq_settings_get (), KEY_FILE_IMPORTED))
    return;
  if (!g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL))
    return;
  groups = g_key_file_get_groups (file, NULL);
  for (char **group = groups; *group != NULL; group++)
    {
      g_auto (GStrv) options = g_key_file_get_keys (file, *group, NULL, NULL);

      for (char **option = options; *option != NULL; option++)
        {
          g_autofree char *text = g_key_file_get_string (file, *group, *option, NULL);

          if (text != NULL)
            save_text (*group, *option, text);
        }
    }
  g_settings_set_boolean (uq_settings_get (), KEY_FILE_IMPORTED, TRUE);
}
