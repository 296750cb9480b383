#include "base/uq-output.h"

#include "base/uq-posix.h"
#include "base/uq-text-file.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gstdio.h>

enum
{
  MOST_LINKS = 40
};

struct UqOutput
{
  char *path;      /* as the user gave it */
  char *target;    /* with links followed */
  char *temporary; /* NULL once committed, and for a device or pipe */
  FILE *file;
  int failure; /* an errno */
  UqOutput *companion;
};

static gboolean
fail (const UqOutput *self, int code, GError **error)
{
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  uq_error_name_file (error, self->path);
  return FALSE;
}

/* NULL when there is no such file. */
static GFileInfo *
query (const char *path, const char *attribute)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_query_info (file, attribute, G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

static gboolean
is_writable (const char *path)
{
  g_autoptr (GFileInfo) info = query (path, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE);

  return info != NULL
         && g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE);
}

static int
open_temporary (UqOutput *self, gboolean exists)
{
  g_autofree char *folder = g_path_get_dirname (self->target);
  g_autofree char *temporary = g_build_filename (folder, ".underquill-XXXXXX", NULL);
  int descriptor;

  /* Replacing a file needs only the folder's permission, but a read-only file means "keep". */
  if (exists && !is_writable (self->target))
    {
      errno = EACCES;
      return -1;
    }
  descriptor = g_mkstemp_full (temporary, O_WRONLY, 0666);
  if (descriptor < 0)
    return -1;
  self->temporary = g_steal_pointer (&temporary);
  uq_posix_copy_permissions (self->target, descriptor);
  return descriptor;
}

char *
uq_path_follow_links (const char *path)
{
  char *target = g_strdup (path);
  char *link;

  for (int i = 0; i < MOST_LINKS && (link = g_file_read_link (target, NULL)) != NULL; i++)
    {
      g_autofree char *folder = g_path_get_dirname (target);

      g_free (target);
      target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
      g_free (link);
    }
  return target;
}

UqOutput *
uq_output_open (const char *path, GError **error)
{
  g_autoptr (UqOutput) self = g_new0 (UqOutput, 1);

  gboolean exists = g_file_test (path, G_FILE_TEST_EXISTS);
  int descriptor;

  self->path = g_strdup (path);
  self->target = uq_path_follow_links (path);
  descriptor = exists && !g_file_test (path, G_FILE_TEST_IS_REGULAR)
                   ? g_open (path, O_WRONLY, 0)
                   : open_temporary (self, exists);
  self->file = descriptor >= 0 ? fdopen (descriptor, "wb") : NULL;
  return self->file != NULL || fail (self, errno, error) ? g_steal_pointer (&self) : NULL;
}

void
uq_output_free (UqOutput *self)
{
  g_clear_pointer (&self->companion, uq_output_free);
  g_clear_pointer (&self->file, fclose);
  if (self->temporary != NULL)
    g_unlink (self->temporary);
  g_free (self->temporary);
  g_free (self->target);
  g_free (self->path);
  g_free (self);
}

void
uq_output_write (UqOutput *self, const void *bytes, gsize size)
{
  if (self->failure == 0 && fwrite (bytes, 1, size, self->file) != size)
    self->failure = errno;
}

void
uq_output_drain (UqOutput *self, GString *text)
{
  uq_output_write (self, text->str, text->len);
  g_string_truncate (text, 0);
}

gboolean
uq_output_finish (UqOutput *self, GError **error)
{
  if (self->failure == 0
      && (fflush (self->file) != 0
          || (self->temporary != NULL && g_fsync (fileno (self->file)) != 0)))
    self->failure = errno;
  if (fclose (g_steal_pointer (&self->file)) != 0 && self->failure == 0)
    self->failure = errno;
  if (self->failure != 0)
    return fail (self, self->failure, error);
  return self->companion == NULL || uq_output_finish (self->companion, error);
}

static gboolean
commit (UqOutput *self, GError **error)
{
  if (self->companion != NULL && !commit (self->companion, error))
    return FALSE;
  if (self->temporary != NULL && g_rename (self->temporary, self->target) != 0)
    return fail (self, errno, error);
  g_clear_pointer (&self->temporary, g_free);
  return TRUE;
}

void
uq_output_sink (gpointer self, const void *bytes, gsize size)
{
  uq_output_write (self, bytes, size);
}

UqOutput *
uq_output_add_companion (UqOutput *self, const char *suffix, GError **error)
{
  g_autofree char *path = uq_path_with_tail (self->path, "", suffix);

  return self->companion = uq_output_open (path, error);
}

char *
uq_output_name (const UqOutput *self)
{
  return g_filename_display_basename (self->path);
}

GPtrArray *
uq_outputs_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) uq_output_free);
}

gboolean
uq_outputs_commit (GPtrArray *outputs, GError **error)
{
  for (guint i = 0; i < outputs->len; i++)
    if (!commit (outputs->pdata[i], error))
      return FALSE;
  return TRUE;
}

char *
uq_path_with_tail (const char *path, const char *tail, const char *suffix)
{
  const char *dot = strrchr (path, '.');
  const char *ending =
      dot != NULL && strchr (dot, G_DIR_SEPARATOR) == NULL ? dot : path + strlen (path);

  return g_strdup_printf ("%.*s%s%s", (int) (ending - path), path, tail,
                          suffix != NULL ? suffix : ending);
}

gboolean
uq_paths_are_one_file (const char *first, const char *second)
{
  g_autoptr (GFileInfo) one = query (first, G_FILE_ATTRIBUTE_ID_FILE);
  g_autoptr (GFileInfo) other = query (second, G_FILE_ATTRIBUTE_ID_FILE);

  return one != NULL && other != NULL
         && g_strcmp0 (g_file_info_get_attribute_string (one, G_FILE_ATTRIBUTE_ID_FILE),
                       g_file_info_get_attribute_string (other, G_FILE_ATTRIBUTE_ID_FILE))
                == 0;
}

/* The portal shows such a file as doc/ID/NAME in the runtime folder. */
gboolean
uq_path_is_lone_document (const char *path)
{
  g_autofree char *portal = g_build_filename (g_get_user_runtime_dir (), "doc", NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *parent = g_path_get_dirname (folder);

  return g_str_equal (parent, portal) || g_str_equal (parent, "/run/flatpak/doc");
}
