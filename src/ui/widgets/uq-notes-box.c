#include "ui/widgets/uq-notes-box.h"

enum
{
  PADDING = 8,      /* pixels */
  LONGEST_RUN = 400 /* letters */
};

struct _UqNotesBox
{
  AdwBin parent_instance;
  GtkScrolledWindow *scroller;
  GtkTextView *view;
  GtkTextTag *run_tag;
  int least_height;
  int most_height;
  guint fit_source;
};

G_DEFINE_FINAL_TYPE (UqNotesBox, uq_notes_box, ADW_TYPE_BIN)

static void
fit_height (gpointer data)
{
  UqNotesBox *self = data;
  GtkTextIter end;
  int top;
  int height;

  self->fit_source = 0;
  gtk_text_buffer_get_end_iter (gtk_text_view_get_buffer (self->view), &end);
  gtk_text_view_get_line_yrange (self->view, &end, &top, &height);
  height += top + 2 * PADDING;
  gtk_scrolled_window_set_min_content_height (
      self->scroller, CLAMP (height, self->least_height, self->most_height));
  if (height <= self->most_height)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

/* The height is fitted when idle, because the lines are not laid out yet, and because GTK may be in
 * the middle of allocating sizes. */
static void
queue_fit (UqNotesBox *self)
{
  if (self->fit_source == 0)
    self->fit_source = g_idle_add_once (fit_height, self);
}

/* The time that Pango takes to break a run of text into lines grows with the square of its length.
 * Tagging every other stretch of a long text keeps the runs short, and makes no visible change. */
static void
on_text_changed (UqNotesBox *self, GtkTextBuffer *buffer)
{
  int length = gtk_text_buffer_get_char_count (buffer);
  GtkTextIter start;
  GtkTextIter end;

  queue_fit (self);
  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_remove_tag (buffer, self->run_tag, &start, &end);
  for (int offset = LONGEST_RUN; offset < length; offset += 2 * LONGEST_RUN)
    {
      gtk_text_buffer_get_iter_at_offset (buffer, &start, offset);
      gtk_text_buffer_get_iter_at_offset (buffer, &end, offset + LONGEST_RUN);
      gtk_text_buffer_apply_tag (buffer, self->run_tag, &start, &end);
    }
}

UqNotesBox *
uq_notes_box_new (int least_height, int most_height)
{
  UqNotesBox *self = g_object_new (UQ_TYPE_NOTES_BOX, NULL);

  self->least_height = least_height;
  self->most_height = most_height;
  gtk_scrolled_window_set_min_content_height (self->scroller, least_height);
  return self;
}

GtkTextView *
uq_notes_box_get_view (UqNotesBox *self)
{
  return self->view;
}

static void
uq_notes_box_dispose (GObject *object)
{
  G_OBJECT_CLASS (uq_notes_box_parent_class)->dispose (object);
  g_clear_handle_id (&UQ_NOTES_BOX (object)->fit_source, g_source_remove);
}

static void
uq_notes_box_class_init (UqNotesBoxClass *class)
{
  G_OBJECT_CLASS (class)->dispose = uq_notes_box_dispose;
}

static void
uq_notes_box_init (UqNotesBox *self)
{
  GtkTextBuffer *buffer;

  self->view = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                             FALSE, "left-margin", PADDING, "right-margin", PADDING, "top-margin",
                             PADDING, "bottom-margin", PADDING, NULL);
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->scroller), "card");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->scroller));

  buffer = gtk_text_view_get_buffer (self->view);
  self->run_tag = gtk_text_buffer_create_tag (buffer, NULL, "letter-spacing", 1, NULL);
  /* The map's own history undoes typing. */
  gtk_text_buffer_set_enable_undo (buffer, FALSE);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (on_text_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (queue_fit), self, G_CONNECT_SWAPPED);
}
