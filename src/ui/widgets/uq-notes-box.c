#include "ui/widgets/uq-notes-box.h"

enum
{
  PADDING = 8,
  MOST_HEIGHT = 480,
  LONGEST_RUN = 400 /* letters */
};

struct _UqNotesBox
{
  AdwBin parent_instance;
  GtkScrolledWindow *scroller;
  GtkTextView *view;
  GtkTextTag *run_tag;
  int least_height;
  guint grow_source;
};

G_DEFINE_FINAL_TYPE (UqNotesBox, uq_notes_box, ADW_TYPE_BIN)

static void
grow (gpointer data)
{
  UqNotesBox *self = data;
  int height =
      (int) gtk_adjustment_get_upper (gtk_scrolled_window_get_vadjustment (self->scroller));

  self->grow_source = 0;
  gtk_scrolled_window_set_min_content_height (self->scroller,
                                              CLAMP (height, self->least_height, MOST_HEIGHT));
}

/* This comes while sizes are being given out, which is no time to ask for another. */
static void
on_height_changed (UqNotesBox *self, GtkAdjustment *adjustment)
{
  if (self->grow_source == 0
      && gtk_adjustment_get_upper (adjustment) > gtk_adjustment_get_page_size (adjustment))
    self->grow_source = g_idle_add_once (grow, self);
}

/* Pango takes time by the square of a run's length to break it into lines. A tag on every other
 * stretch of a long paragraph keeps the runs short, and changes nothing that can be seen. */
static void
on_text_changed (UqNotesBox *self, GtkTextBuffer *buffer)
{
  int length = gtk_text_buffer_get_char_count (buffer);
  GtkTextIter start;
  GtkTextIter end;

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
uq_notes_box_new (int least_height)
{
  UqNotesBox *self = g_object_new (UQ_TYPE_NOTES_BOX, NULL);

  self->least_height = least_height;
  gtk_scrolled_window_set_min_content_height (self->scroller, least_height);
  return self;
}

GtkTextView *
uq_notes_box_get_view (UqNotesBox *self)
{
  return self->view;
}

void
uq_notes_box_set_text (UqNotesBox *self, const char *text)
{
  gtk_scrolled_window_set_min_content_height (self->scroller, self->least_height);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->view), text, -1);
}

static void
uq_notes_box_dispose (GObject *object)
{
  G_OBJECT_CLASS (uq_notes_box_parent_class)->dispose (object);
  g_clear_handle_id (&UQ_NOTES_BOX (object)->grow_source, g_source_remove);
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
                           G_CALLBACK (on_height_changed), self, G_CONNECT_SWAPPED);
}
