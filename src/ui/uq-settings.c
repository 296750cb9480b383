#include "ui/uq-settings.h"

static char *
settings_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "underquill", "settings.ini", NULL);
}

static GKeyFile *
read_file (void)
{
  g_autofree char *path = settings_path ();
  GKeyFile *file = g_key_file_new ();

  g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL);
  return file;
}

UqValues *
uq_settings_load (const char *group, UqOptionTable table)
{
  g_autoptr (GKeyFile) file = read_file ();
  UqValues *values = uq_values_new ();

  for (; *table != NULL; table++)
    {
      g_autofree char *text = g_key_file_get_string (file, group, (*table)->key, NULL);

      if (text != NULL)
        uq_option_set (*table, values, text, NULL);
    }
  return values;
}

void
uq_settings_save (const char *group, const UqValues *values)
{
  g_autoptr (GKeyFile) file = read_file ();
  g_autofree char *path = settings_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  for (guint i = 0; i < uq_values_count (values); i++)
    g_key_file_set_string (file, group, uq_values_key (values, i),
                           uq_values_get (values, uq_values_key (values, i)));
  g_mkdir_with_parents (folder, 0700);
  g_key_file_save_to_file (file, path, NULL);
}
