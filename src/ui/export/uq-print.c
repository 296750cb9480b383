#include "ui/export/uq-print.h"

#include "base/uq-output.h"
#include "formats/export/uq-pdf.h"

#include <math.h>

typedef struct
{
  UqExportJob *job;
  UqPages *pages;
  UqPainter *painter;
} Printing;

static void
printing_free (gpointer data)
{
  Printing *printing = data;

  uq_export_job_free (printing->job);
  uq_pages_free (printing->pages);
  uq_painter_free (printing->painter);
  g_free (printing);
}

static UqPaper
upright (UqPaper paper)
{
  return paper.width > paper.height ? uq_paper_turn (paper) : paper;
}

static UqPaper
measure_paper (GtkPaperSize *size)
{
  return (UqPaper){ gtk_paper_size_get_width (size, GTK_UNIT_POINTS),
                    gtk_paper_size_get_height (size, GTK_UNIT_POINTS) };
}

static gboolean
is_same_paper (UqPaper a, UqPaper b)
{
  static const double tolerance = 0.5;

  return fabs (a.width - b.width) + fabs (a.height - b.height) < tolerance;
}

/* A standard size where there is one, since printers know those by name. */
static GtkPaperSize *
find_paper_size (UqPaper paper)
{
  g_autolist (GtkPaperSize) sizes = gtk_paper_size_get_paper_sizes (FALSE);

  for (const GList *link = sizes; link != NULL; link = link->next)
    if (is_same_paper (measure_paper (link->data), paper))
      return gtk_paper_size_copy (link->data);
  return gtk_paper_size_new_custom ("custom", NULL, paper.width, paper.height, GTK_UNIT_POINTS);
}

static void
set_up_page (GtkPageSetup *setup, const UqPage *page)
{
  g_autoptr (GtkPaperSize) size = find_paper_size (upright (page->paper));

  gtk_page_setup_set_paper_size (setup, size);
  gtk_page_setup_set_orientation (setup, page->paper.width > page->paper.height
                                             ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                             : GTK_PAGE_ORIENTATION_PORTRAIT);
}

/* The print dialog may return other paper than the pages were laid out for. Shrinking them to it
 * would make the squares too small for miniatures. */
static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, Printing *printing)
{
  GtkPaperSize *size = gtk_page_setup_get_paper_size (gtk_print_context_get_page_setup (context));
  UqPaper paper = upright (measure_paper (size));
  const UqPage *first = printing->pages->list->pdata[0];
  g_autoptr (GError) error = NULL;
  UqPages *pages;

  if (is_same_paper (paper, upright (first->paper)))
    return;
  printing->job->export.paper = paper;
  pages = uq_export_lay_out (&printing->job->export, &error);
  if (pages == NULL)
    {
      g_object_set_data_full (G_OBJECT (operation), "problem", g_strdup (error->message), g_free);
      gtk_print_operation_cancel (operation);
      return;
    }
  uq_pages_free (printing->pages);
  printing->pages = pages;
  gtk_print_operation_set_n_pages (operation, (int) pages->list->len);
}

const char *
uq_print_operation_get_problem (GtkPrintOperation *operation)
{
  return g_object_get_data (G_OBJECT (operation), "problem");
}

static void
on_request_page_setup (GtkPrintOperation *operation, GtkPrintContext *context, int index,
                       GtkPageSetup *setup, const Printing *printing)
{
  set_up_page (setup, printing->pages->list->pdata[index]);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int index,
              const Printing *printing)
{
  uq_page_draw (printing->pages->list->pdata[index], printing->painter,
                gtk_print_context_get_cairo_context (context));
}

GtkPrintOperation *
uq_print_operation_new (UqExportJob *job, UqPages *pages, const char *file_name)
{
  Printing *printing = g_new (Printing, 1);
  g_autofree char *stem = uq_path_with_tail (file_name, "", "");
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  GtkPrintOperation *operation;

  set_up_page (setup, pages->list->pdata[0]);
  operation = g_object_new (GTK_TYPE_PRINT_OPERATION, "n-pages", pages->list->len, "unit",
                            GTK_UNIT_POINTS, "use-full-page", TRUE, "default-page-setup", setup,
                            "embed-page-setup", TRUE, "show-progress", TRUE, NULL);
  if (*pages->title != '\0')
    gtk_print_operation_set_job_name (operation, pages->title);
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, stem);
  /* CUPS would fit each page into the printer's margins. */
  gtk_print_settings_set (settings, "cups-print-scaling", "none");
  gtk_print_operation_set_print_settings (operation, settings);

  *printing = (Printing){ .job = job, .pages = pages, .painter = uq_painter_new () };
  g_object_set_data_full (G_OBJECT (operation), "printing", printing, printing_free);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), printing);
  g_signal_connect (operation, "request-page-setup", G_CALLBACK (on_request_page_setup), printing);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), printing);
  return operation;
}
