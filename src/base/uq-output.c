#include "base/uq-output.h"

#include "base/uq-text-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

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

static int
open_temporary (UqOutput *self, const GStatBuf *existing)
{
  g_autofree char *folder = g_path_get_dirname (self->target);
  g_autofree char *temporary = g_build_filename (folder, ".underquill-XXXXXX", NULL);
  int descriptor;

  /* Replacing a file needs only the folder's permission, but a read-only file means "keep". */
  if (existing != NULL && g_access (self->target, W_OK) != 0)
    return -1;
  descriptor = g_mkstemp_full (temporary, O_WRONLY, 0666);
  if (descriptor < 0)
    return -1;
  self->temporary = g_steal_pointer (&temporary);
  if (existing != NULL)
    {
      /* Only root can keep the owner, and anyone in the group the group. */
      gboolean keeps_group = fchown (descriptor, existing->st_uid, existing->st_gid) == 0
                             || fchown (descriptor, (uid_t) -1, existing->st_gid) == 0;

      fchmod (descriptor, existing->st_mode & (keeps_group ? 0777 : 0707));
    }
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

  GStatBuf status;
  gboolean exists = g_stat (path, &status) == 0;
  int descriptor;

  self->path = g_strdup (path);
  self->target = uq_path_follow_links (path);
  descriptor = exists && !S_ISREG (status.st_mode) ? g_open (path, O_WRONLY, 0)
                                                   : open_temporary (self, exists ? &status : NULL);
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
  GStatBuf one;
  GStatBuf other;

  return g_stat (first, &one) == 0 && g_stat (second, &other) == 0 && one.st_dev == other.st_dev
         && one.st_ino == other.st_ino;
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
