#include "formats/outlines/uq-zip.h"
#include "base/uq-error.h"
#include "base/uq-limits.h"
#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <string.h>

#define MAGIC "PK\3\4"

enum
{
  BLOCK_BYTES = 64 * UQ_KIB
};

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

/* Returns libarchive's status, which is ARCHIVE_EOF if there is no such member. */
static int
seek_member (Archive *archive, GBytes *file, const char *name)
{
  struct archive_entry *entry = NULL;
  int status;

  archive_read_support_format_zip (archive);
  status =
      archive_read_open_memory (archive, g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  while (status == ARCHIVE_OK || status == ARCHIVE_WARN)
    {
      if (entry != NULL && g_strcmp0 (archive_entry_pathname (entry), name) == 0)
        return ARCHIVE_OK;
      status = archive_read_next_header (archive, &entry);
    }
  return status;
}

gboolean
uq_zip_may_have (GBytes *file, const char *name)
{
  g_autoptr (Archive) archive = NULL;

  if (g_bytes_get_size (file) < strlen (MAGIC)
      || memcmp (g_bytes_get_data (file, NULL), MAGIC, strlen (MAGIC)) != 0)
    return FALSE;
  archive = archive_read_new ();
  return seek_member (archive, file, name) != ARCHIVE_EOF;
}

GBytes *
uq_zip_read (GBytes *file, const char *name, GError **error)
{
  g_autoptr (Archive) archive = archive_read_new ();
  g_autoptr (GByteArray) content = g_byte_array_new ();
  g_autofree guint8 *block = g_malloc (BLOCK_BYTES);
  g_autofree char *cause = NULL;
  la_ssize_t count = seek_member (archive, file, name) == ARCHIVE_OK ? 1 : -1;

  while (count > 0 && content->len <= UQ_MAX_UNPACKED_BYTES)
    {
      count = archive_read_data (archive, block, BLOCK_BYTES);
      g_byte_array_append (content, block, (guint) MAX (count, 0));
    }
  if (count == 0)
    return g_byte_array_free_to_bytes (g_steal_pointer (&content));
  if (count > 0)
    {
      g_set_error (error, UQ_ERROR, UQ_ERROR_LIMIT, _ ("The archive unpacks to more than %d MiB"),
                   UQ_MAX_UNPACKED_BYTES / UQ_MIB);
      return NULL;
    }
  cause = g_utf8_make_valid (archive_error_string (archive) != NULL ? archive_error_string (archive)
                                                                    : _ ("It is cut short"),
                             -1);
  g_set_error (error, UQ_ERROR, UQ_ERROR_DAMAGED, _ ("The ZIP archive is damaged: %s"),
               g_strstrip (cause));
  return NULL;
}
