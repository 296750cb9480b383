#include "base/uq-output.h"

#include "base/uq-posix.h"
#include "base/uq-text-file.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gstdio.h>

enum
{
  MAX_LINKS_FOLLOWED = 40, /* as in Linux; this ends a circle of links */
  NEW_FILE_MODE = 0666     /* before the umask */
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

/* Returns NULL if there is no such file. */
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

  /* Replacing a file needs only the folder's permission, but the user has made this file read-only
   * in order to keep it. */
  if (exists && !is_writable (self->target))
    {
      errno = EACCES;
      return -1;
    }
  descriptor = g_mkstemp_full (temporary, O_WRONLY, NEW_FILE_MODE);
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

  for (int i = 0; i < MAX_LINKS_FOLLOWED; i++)
    {
      g_autofree char *link = g_file_read_link (target, NULL);
      g_autofree char *folder = NULL;

      if (link == NULL)
        break;
      folder = g_path_get_dirname (target);
      g_free (target);
      target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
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

  /* A device or a pipe cannot be replaced, so it is written directly. */
  if (exists && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    descriptor = g_open (path, O_WRONLY, 0);
  else
    descriptor = open_temporary (self, exists);

  if (descriptor >= 0)
    self->file = fdopen (descriptor, "wb");
  if (self->file == NULL)
    {
      fail (self, errno, error);
      return NULL;
    }
  return g_steal_pointer (&self);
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

/* Sets errno when it fails. */
static gboolean
flush_to_disk (UqOutput *self)
{
  if (fflush (self->file) != 0)
    return FALSE;
  /* A device or a pipe is not synced. */
  if (self->temporary == NULL)
    return TRUE;
  return g_fsync (fileno (self->file)) == 0;
}

gboolean
uq_output_finish (UqOutput *self, GError **error)
{
  if (self->failure == 0 && !flush_to_disk (self))
    self->failure = errno;
  if (fclose (g_steal_pointer (&self->file)) != 0 && self->failure == 0)
    self->failure = errno;
  if (self->failure != 0)
    return fail (self, self->failure, error);
  if (self->companion != NULL)
    return uq_output_finish (self->companion, error);
  return TRUE;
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

  self->companion = uq_output_open (path, error);
  return self->companion;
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
  gboolean has_ending = dot != NULL && strchr (dot, G_DIR_SEPARATOR) == NULL;
  const char *ending = has_ending ? dot : path + strlen (path);

  return g_strdup_printf ("%.*s%s%s", (int) (ending - path), path, tail,
                          suffix != NULL ? suffix : ending);
}

gboolean
uq_paths_are_one_file (const char *first, const char *second)
{
  g_autoptr (GFileInfo) one = query (first, G_FILE_ATTRIBUTE_ID_FILE);
  g_autoptr (GFileInfo) other = query (second, G_FILE_ATTRIBUTE_ID_FILE);

  if (one == NULL || other == NULL)
    return FALSE;
  return g_strcmp0 (g_file_info_get_attribute_string (one, G_FILE_ATTRIBUTE_ID_FILE),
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
