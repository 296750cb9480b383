#include "base/uq-text-file.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum
{
  READ_BLOCK_BYTES = 64 * UQ_KIB
};

/* Reads until the end, an error or the limit. Returns FALSE only for the limit, which has to be
 * watched here too because a pipe has no size to check beforehand. */
static gboolean
read_within_limit (FILE *file, GByteArray *bytes)
{
  guint8 block[READ_BLOCK_BYTES];
  gsize length;

  while ((length = fread (block, 1, sizeof block, file)) > 0)
    {
      g_byte_array_append (bytes, block, length);
      if (bytes->len > UQ_MAX_FILE_BYTES)
        return FALSE;
    }
  return TRUE;
}

GBytes *
uq_file_read (const char *path, GError **error)
{
  FILE *file = g_fopen (path, "rb");
  GStatBuf status;
  goffset size = g_stat (path, &status) == 0 ? status.st_size : 0;
  gboolean too_large = size > UQ_MAX_FILE_BYTES;
  g_autoptr (GByteArray) bytes = g_byte_array_sized_new (too_large ? 0 : size);
  GBytes *contents = NULL;

  if (file != NULL && !too_large)
    too_large = !read_within_limit (file, bytes);

  if (too_large)
    g_set_error (error, UQ_ERROR, UQ_ERROR_LIMIT, _ ("The file is larger than %d MiB"),
                 UQ_MAX_FILE_BYTES / UQ_MIB);
  else if (file == NULL || ferror (file))
    g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (errno), g_strerror (errno));
  else
    contents = g_byte_array_free_to_bytes (g_steal_pointer (&bytes));

  g_clear_pointer (&file, fclose);
  return contents;
}

static gsize
measure_byte_order_mark (const char *data, gsize size)
{
  gsize length = strlen (BYTE_ORDER_MARK);

  if (size >= length && memcmp (data, BYTE_ORDER_MARK, length) == 0)
    return length;
  return 0;
}

char *
uq_text_decode (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *end = NULL;
  gsize mark = measure_byte_order_mark (data, size);
  int line = 1;

  if (size == 0)
    return g_strdup ("");
  if (g_utf8_validate_len (data, size, &end))
    return g_strndup (data + mark, size - mark);
  for (; data < end; data++)
    if (*data == '\n')
      line++;
  g_set_error (
      error, UQ_ERROR, UQ_ERROR_DAMAGED,
      _ ("line %d: This is not UTF-8 text. If it is text, save it again with the encoding UTF-8"),
      line);
  return NULL;
}

char *
uq_text_file_read (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = uq_file_read (path, error);

  return bytes != NULL ? uq_text_decode (bytes, error) : NULL;
}

char *
uq_resource_read (const char *name)
{
  g_autofree char *path = g_strconcat ("/org/underquill/Underquill/", name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return bytes != NULL ? g_strdup (g_bytes_get_data (bytes, NULL)) : NULL;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GStrv
uq_user_files_list (const char *folder, const char *suffix)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "underquill", folder, NULL);
  g_autoptr (GDir) directory = g_dir_open (path, 0, NULL);
  GPtrArray *paths = g_ptr_array_new ();
  const char *name;

  while (directory != NULL && (name = g_dir_read_name (directory)) != NULL)
    if (g_str_has_suffix (name, suffix))
      g_ptr_array_add (paths, g_build_filename (path, name, NULL));
  g_ptr_array_sort (paths, compare_paths);
  g_ptr_array_add (paths, NULL);
  return (GStrv) g_ptr_array_free (paths, FALSE);
}

void
uq_error_name_file (GError **error, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", name);
}
