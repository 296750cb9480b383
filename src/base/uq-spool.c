#include "base/uq-spool.h"

#include <errno.h>
#include <glib/gi18n.h>

void
uq_spool_append (UqSpool *self, GString *text)
{
  if (text->len == 0)
    return;
  if (self->file == NULL)
    self->file = tmpfile ();
  if (self->file == NULL || fwrite (text->str, 1, text->len, self->file) != text->len)
    self->failure = errno;
  g_string_truncate (text, 0);
}

gboolean
uq_spool_copy_to (UqSpool *self, UqOutput *output, GError **error)
{
  char buffer[BUFSIZ];
  gsize size = sizeof buffer;

  if (self->file != NULL && fseek (self->file, 0, SEEK_SET) != 0)
    self->failure = errno;
  while (self->file != NULL && self->failure == 0 && size == sizeof buffer)
    {
      size = fread (buffer, 1, sizeof buffer, self->file);
      uq_output_write (output, buffer, size);
      if (ferror (self->file))
        self->failure = errno;
    }
  if (self->failure != 0)
    g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (self->failure),
                 _ ("A temporary file could not be written: %s"), g_strerror (self->failure));
  return self->failure == 0;
}

void
uq_spool_clear (UqSpool *self)
{
  g_clear_pointer (&self->file, fclose);
}
