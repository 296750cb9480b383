/* Writes pages as a PDF.
 *
 * Most of the time goes in cairo's printing and compressing of paths, and one PDF surface can use
 * only one core. So the pages are shared out among threads, each thread writes its share as a PDF
 * of its own, and those are joined. */

#include "render/print/uq-pdf-writer.h"

#include "base/uq-error.h"
#include "render/print/uq-pdf-join.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

enum
{
  PROGRESS_DONE = 1000,
  /* Each share brings its own copy of the fonts and symbols, so there are few. */
  MOST_SHARES = 4,
  LEAST_PAGES_PER_SHARE = 3,
  /* Shares are joined in memory. A longer PDF goes straight to its file. */
  MOST_PAGES_TO_SHARE = 100
};

typedef struct
{
  const UqPdfWriter *writer;
  const UqPages *pages;
  const GArray *owners; /* a guint for each page: the number of its share */
  int pages_done;       /* atomic */
} Job;

typedef struct
{
  Job *job;
  guint number;
  UqStream stream;
  cairo_status_t status;
} Share;

static guint
count_shares (const UqPages *pages, guint n_cores)
{
  guint n_pages = pages->list->len;

  if (n_pages > MOST_PAGES_TO_SHARE)
    return 1;
  /* A picture is large, and each share would store it again. */
  for (guint i = 0; i < n_pages; i++)
    if (uq_page_has_pictures (pages->list->pdata[i]))
      return 1;
  return CLAMP (MIN (n_cores, n_pages / LEAST_PAGES_PER_SHARE), 1, MOST_SHARES);
}

static int
compare_work (gconstpointer a, gconstpointer b, gpointer list)
{
  double first = uq_page_count_cells (g_ptr_array_index ((GPtrArray *) list, *(const guint *) a));
  double second = uq_page_count_cells (g_ptr_array_index ((GPtrArray *) list, *(const guint *) b));

  return (first < second) - (first > second);
}

/* Deals the pages out like cards, those with the most map first. Unlike a queue, that gives the
 * same file each time. Returns the share of each page. */
static GArray *
deal_pages (const UqPages *pages, guint n_shares)
{
  g_autoptr (GArray) deck = g_array_new (FALSE, FALSE, sizeof (guint));
  GArray *owners = g_array_new (FALSE, TRUE, sizeof (guint));

  for (guint i = 0; i < pages->list->len; i++)
    g_array_append_val (deck, i);
  g_array_sort_with_data (deck, compare_work, pages->list);
  g_array_set_size (owners, deck->len);
  for (guint i = 0; i < deck->len; i++)
    g_array_index (owners, guint, g_array_index (deck, guint, i)) = i % n_shares;
  return owners;
}

static void
note_page_done (Job *job)
{
  int done = g_atomic_int_add (&job->pages_done, 1) + 1;

  if (job->writer->progress != NULL)
    g_atomic_int_set (job->writer->progress, PROGRESS_DONE * done / (int) job->pages->list->len);
}

static gpointer
write_share (gpointer data)
{
  Share *share = data;
  Job *job = share->job;
  g_autoptr (UqPainter) painter = uq_painter_new ();
  g_autoptr (cairo_surface_t) surface =
      cairo_pdf_surface_create_for_stream (uq_stream_write, &share->stream, 1, 1);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  /* Old printers can read PDF 1.4, and all versions of cairo lay it out in the same way. */
  cairo_pdf_surface_restrict_to_version (surface, CAIRO_PDF_VERSION_1_4);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, job->pages->title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Underquill");
  for (guint i = 0; i < job->pages->list->len; i++)
    {
      const UqPage *page = job->pages->list->pdata[i];

      if (g_cancellable_is_cancelled (job->writer->cancellable))
        break;
      if (g_array_index (job->owners, guint, i) != share->number)
        continue;
      cairo_pdf_surface_set_size (surface, page->paper.width, page->paper.height);
      uq_page_draw (page, painter, cr);
      cairo_show_page (cr);
      note_page_done (job);
    }
  cairo_surface_finish (surface);
  /* Success is 0, so this is an error if either is. */
  share->status = MAX (cairo_status (cr), cairo_surface_status (surface));
  return NULL;
}

static gboolean
check_share (const Share *share, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (share->job->writer->cancellable, error))
    return FALSE;
  if (share->status != CAIRO_STATUS_SUCCESS)
    return uq_fail (error, UQ_ERROR_IMPOSSIBLE, _ ("The pages could not be drawn: %s"),
                    cairo_status_to_string (share->status));
  return TRUE;
}

static void
append_bytes (gpointer array, const void *bytes, gsize size)
{
  g_byte_array_append (array, bytes, (guint) size);
}

static gboolean
write_in_shares (Job *job, guint n_shares, GError **error)
{
  g_autoptr (GPtrArray) parts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_byte_array_unref);
  g_autofree Share *shares = g_new0 (Share, n_shares);
  g_autofree GThread **threads = g_new0 (GThread *, n_shares);

  for (guint i = 0; i < n_shares; i++)
    {
      g_ptr_array_add (parts, g_byte_array_new ());
      shares[i] = (Share){ .job = job, .number = i, .stream = { append_bytes, parts->pdata[i] } };
    }

  /* This thread takes a share too, as it has the fonts loaded. */
  for (guint i = 1; i < n_shares; i++)
    threads[i] = g_thread_new ("pdf", write_share, &shares[i]);
  write_share (&shares[0]);
  for (guint i = 1; i < n_shares; i++)
    g_thread_join (threads[i]);

  for (guint i = 0; i < n_shares; i++)
    if (!check_share (&shares[i], error))
      return FALSE;
  return uq_pdf_join (parts, job->owners, job->writer->stream, error);
}

gboolean
uq_pdf_writer_write (const UqPdfWriter *self, const UqPages *pages, GError **error)
{
  guint n_shares = count_shares (pages, self->n_cores);
  g_autoptr (GArray) owners = deal_pages (pages, n_shares);
  Job job = { .writer = self, .pages = pages, .owners = owners };
  Share whole = { .job = &job, .stream = self->stream };

  if (n_shares > 1)
    return write_in_shares (&job, n_shares, error);
  write_share (&whole);
  return check_share (&whole, error);
}
