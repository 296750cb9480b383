#include "ui/uq-print.h"

#include "formats/uq-output.h"

#include <math.h>

static const UqPage *
page_of (GtkPrintOperation *operation, int index)
{
  return ((const UqBook *) g_object_get_data (G_OBJECT (operation), "book"))->pages->pdata[index];
}

/* A standard size where there is one, since printers know those by name. */
static GtkPaperSize *
find_paper_size (UqPaper paper)
{
  g_autolist (GtkPaperSize) sizes = gtk_paper_size_get_paper_sizes (FALSE);
  UqPaper upright = paper.width > paper.height ? uq_paper_turn (paper) : paper;

  for (const GList *link = sizes; link != NULL; link = link->next)
    if (fabs (gtk_paper_size_get_width (link->data, GTK_UNIT_POINTS) - upright.width)
            + fabs (gtk_paper_size_get_height (link->data, GTK_UNIT_POINTS) - upright.height)
        < 0.5)
      return gtk_paper_size_copy (link->data);
  return gtk_paper_size_new_custom ("custom", NULL, upright.width, upright.height, GTK_UNIT_POINTS);
}

static void
set_up_page (GtkPageSetup *setup, const UqPage *page)
{
  g_autoptr (GtkPaperSize) size = find_paper_size (page->paper);

  gtk_page_setup_set_paper_size (setup, size);
  gtk_page_setup_set_orientation (setup, page->paper.width > page->paper.height
                                             ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                             : GTK_PAGE_ORIENTATION_PORTRAIT);
}

static void
on_request_page_setup (GtkPrintOperation *operation, GtkPrintContext *context, int index,
                       GtkPageSetup *setup)
{
  set_up_page (setup, page_of (operation, index));
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int index)
{
  uq_page_draw (page_of (operation, index), g_object_get_data (G_OBJECT (operation), "painter"),
                gtk_print_context_get_cairo_context (context));
}

GtkPrintOperation *
uq_print_operation_new (UqBook *book, const char *file_name)
{
  g_autofree char *stem = uq_path_with_tail (file_name, "", "");
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  GtkPrintOperation *operation;

  set_up_page (setup, book->pages->pdata[0]);
  operation = g_object_new (GTK_TYPE_PRINT_OPERATION, "n-pages", book->pages->len, "unit",
                            GTK_UNIT_POINTS, "use-full-page", TRUE, "default-page-setup", setup,
                            "show-progress", TRUE, NULL);
  if (*book->title != '\0')
    gtk_print_operation_set_job_name (operation, book->title);
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, stem);
  gtk_print_operation_set_print_settings (operation, settings);
  g_object_set_data_full (G_OBJECT (operation), "book", book, (GDestroyNotify) uq_book_free);
  g_object_set_data_full (G_OBJECT (operation), "painter", uq_painter_new (),
                          (GDestroyNotify) uq_painter_free);
  g_signal_connect (operation, "request-page-setup", G_CALLBACK (on_request_page_setup), NULL);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), NULL);
  return operation;
}
