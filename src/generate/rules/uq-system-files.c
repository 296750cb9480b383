#include "generate/rules/uq-system-files.h"

#include "base/uq-error.h"
#include "base/uq-text-file.h"

#include <glib/gi18n.h>

static const char *const shipped_ids[] = { UQ_NO_SYSTEM, "5e", NULL };
static const char *const shipped_names[] = { N_ ("Any game"), N_ ("5E compatible"), NULL };

static json_t *
read_shipped (const char *id)
{
  g_autofree char *name = g_strdup_printf ("systems/%s.json", id);
  g_autofree char *text = uq_resource_read (name);

  return uq_json_parse (text, NULL);
}

/* Sets @id to the system that the file is for, in lower case. */
static json_t *
read_users (const char *path, char **id, GError **error)
{
  g_autofree char *text = uq_text_file_read (path, error);
  g_autoptr (json_t) document = text != NULL ? uq_json_parse (text, error) : NULL;
  GError *failure = NULL;
  UqJson root = uq_json_root (document, &failure);

  if (document == NULL)
    return NULL;
  *id = g_strstrip (g_ascii_strdown (uq_json_string (&root, "id", ""), -1));
  if (**id == '\0')
    uq_json_fail (&root, _ ("“%s” is missing"), "id");
  if (failure == NULL)
    return g_steal_pointer (&document);
  g_propagate_error (error, failure);
  return NULL;
}

void
uq_system_list (GStrv *ids, GStrv *names)
{
  g_auto (GStrv) paths = uq_user_files_list ("systems", ".json");
  guint size = G_N_ELEMENTS (shipped_ids) + g_strv_length (paths);
  guint count = 0;

  *ids = g_new0 (char *, size);
  *names = g_new0 (char *, size);
  for (; shipped_ids[count] != NULL; count++)
    {
      (*ids)[count] = g_strdup (shipped_ids[count]);
      (*names)[count] = g_strdup (shipped_names[count]);
    }
  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *id = NULL;
      g_autoptr (json_t) document = read_users (*path, &id, NULL);
      const char *name = json_string_value (json_object_get (document, "name"));

      if (document == NULL || g_strv_contains ((const char *const *) *ids, id))
        continue;
      (*names)[count] = g_strdup (name != NULL && *name != '\0' ? name : id);
      (*ids)[count] = g_steal_pointer (&id);
      count++;
    }
}

static UqSystem *
fail_unknown (const char *id, GError **error)
{
  g_auto (GStrv) ids = NULL;
  g_auto (GStrv) names = NULL;
  g_autofree char *known = NULL;

  uq_system_list (&ids, &names);
  known = g_strjoinv (", ", ids);
  g_set_error (error, UQ_ERROR, UQ_ERROR_USAGE, _ ("The game system “%s” is not one of: %s"), id,
               known);
  return NULL;
}

static UqSystem *
load (const char *id, const UqTables *common, GError **error)
{
  g_autoptr (UqSystem) self = uq_system_new (id, common);
  g_autoptr (json_t) shipped = g_strv_contains (shipped_ids, id) ? read_shipped (id) : NULL;
  g_auto (GStrv) paths = uq_user_files_list ("systems", ".json");

  if (shipped != NULL && !uq_system_add (self, shipped, error))
    return NULL;
  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *own_id = NULL;
      g_autoptr (json_t) document = read_users (*path, &own_id, error);

      if (document == NULL || (g_str_equal (own_id, id) && !uq_system_add (self, document, error)))
        {
          uq_error_name_file (error, *path);
          return NULL;
        }
    }
  return self->n_levels > 0 ? g_steal_pointer (&self) : fail_unknown (id, error);
}

const UqSystem *
uq_system_get (const char *id, GError **error)
{
  static GMutex mutex;
  static GHashTable *systems;
  const UqTables *common = uq_tables_get (error);
  g_autofree char *key = g_ascii_strdown (id, -1);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  UqSystem *system;

  if (common == NULL)
    return NULL;
  if (systems == NULL)
    systems = g_hash_table_new (g_str_hash, g_str_equal);
  system = g_hash_table_lookup (systems, key);
  if (system != NULL)
    return system;
  /* After a failure the next call tries again, so a mended file takes effect. */
  system = load (key, common, error);
  if (system != NULL)
    g_hash_table_insert (systems, (gpointer) system->id, system);
  return system;
}

char *
uq_system_list_notices (void)
{
  GString *notices = g_string_new (NULL);

  for (const char *const *id = shipped_ids; *id != NULL; id++)
    {
      g_autoptr (json_t) document = read_shipped (*id);
      const char *notice = json_string_value (json_object_get (document, "notice"));

      if (notice != NULL)
        g_string_append_printf (notices, "%s%s", notices->len > 0 ? "\n" : "", notice);
    }
  return g_string_free (notices, FALSE);
}
