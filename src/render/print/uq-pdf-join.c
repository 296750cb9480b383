#include "render/print/uq-pdf-join.h"

#include "base/uq-error.h"

#include <glib/gi18n.h>
#include <qpdf/qpdf-c.h>

static void
document_free (gpointer data)
{
  qpdf_data document = data;

  qpdf_cleanup (&document);
}

/* The document goes on using the bytes of @part. */
static qpdf_data
read_part (const GByteArray *part)
{
  qpdf_data document = qpdf_init ();

  qpdf_silence_errors (document);
  qpdf_set_suppress_warnings (document, QPDF_TRUE);
  qpdf_read_memory (document, "pages", (const char *) part->data, part->len, NULL);
  return document;
}

static void
gather_pages (qpdf_data whole, const GPtrArray *documents, const GArray *order)
{
  g_autofree gsize *pages_taken = g_new0 (gsize, documents->len);

  for (guint i = 0; i < order->len; i++)
    {
      guint part = g_array_index (order, guint, i);
      qpdf_data source = documents->pdata[part];
      qpdf_oh page, previous;

      if (source == whole)
        continue;
      page = qpdf_get_page_n (source, pages_taken[part]++);
      previous = qpdf_get_page_n (whole, i - 1);
      qpdf_add_page_at (whole, source, page, QPDF_FALSE, previous);
    }
}

/* Two PDFs of the same pages must differ only in their dates, so that handouts can be compared.
 * Their identifier therefore comes from the title, where qpdf would take it from the time. */
static void
identify (qpdf_data document)
{
  const char *title = qpdf_get_info_key (document, "/Title");
  g_autofree char *sum =
      g_compute_checksum_for_string (G_CHECKSUM_MD5, title != NULL ? title : "", -1);
  g_autofree char *pair = g_strdup_printf ("[<%s> <%s>]", sum, sum);

  qpdf_oh_replace_key (document, qpdf_get_trailer (document), "/ID",
                       qpdf_oh_parse (document, pair));
  qpdf_set_static_ID (document, QPDF_TRUE);
}

static gboolean
check_documents (const GPtrArray *documents, GError **error)
{
  for (guint i = 0; i < documents->len; i++)
    {
      qpdf_data document = documents->pdata[i];

      if (qpdf_has_error (document))
        return uq_fail (error, UQ_ERROR_IMPOSSIBLE, _ ("The pages could not be drawn: %s"),
                        qpdf_get_error_full_text (document, qpdf_get_error (document)));
    }
  return TRUE;
}

gboolean
uq_pdf_join (const GPtrArray *parts, const GArray *order, UqStream stream, GError **error)
{
  g_autoptr (GPtrArray) documents = g_ptr_array_new_with_free_func (document_free);
  qpdf_data whole;

  for (guint i = 0; i < parts->len; i++)
    g_ptr_array_add (documents, read_part (parts->pdata[i]));
  if (!check_documents (documents, error))
    return FALSE;

  whole = documents->pdata[g_array_index (order, guint, 0)];
  gather_pages (whole, documents, order);
  qpdf_init_write_memory (whole);
  qpdf_set_stream_data_mode (whole, qpdf_s_preserve);
  identify (whole);
  qpdf_write (whole);
  if (!check_documents (documents, error))
    return FALSE;

  stream.write (stream.sink, qpdf_get_buffer (whole), qpdf_get_buffer_length (whole));
  return TRUE;
}
