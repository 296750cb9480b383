#include "ui/sidebar/uq-gallery.h"

#include "ui/widgets/uq-dialogs.h"
#include "ui/widgets/uq-thumbnail.h"

enum
{
  COLUMNS = 3,
  N_CANDIDATES = 9,
  THUMBNAIL_WIDTH = 300,
  THUMBNAIL_HEIGHT = 200,
  CAPTION_SPACING = 3
};

struct _UqGallery
{
  AdwWindow parent_instance;
  GtkGrid *grid;
  GtkWidget *back_button;
  GPtrArray *seeds; /* of every map shown so far, so that the user can go back */
  guint first;      /* the index in seeds of the first map that is shown now */
  UqDocument *document;
  const UqGenerator *generator;
  UqValues *values;
  UqParty party;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (UqGallery, uq_gallery, ADW_TYPE_WINDOW)

/* The thread that generates a map uses only this, so the dialog may close while it runs. */
typedef struct
{
  const UqGenerator *generator;
  char *seed;
  UqValues *values;
  UqParty party;
  UqMap *settings;
  UqMap *map;
} Candidate;

static void
candidate_free (gpointer data)
{
  Candidate *candidate = data;

  g_free (candidate->seed);
  uq_values_free (candidate->values);
  uq_map_unref (candidate->settings);
  g_clear_pointer (&candidate->map, uq_map_unref);
  g_free (candidate);
}

static void
make_candidate (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Candidate *candidate = data;
  UqGenerateRequest request = {
    .generator = candidate->generator,
    .seed = candidate->seed,
    .values = candidate->values,
    .party = candidate->party,
    .feet_per_cell = uq_map_feet_per_cell (candidate->settings),
  };
  GError *error = NULL;

  candidate->map = uq_generate (&request, cancellable, &error);
  if (candidate->map == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  uq_map_copy_settings (candidate->map, candidate->settings);
  g_task_return_pointer (task,
                         uq_thumbnail_of_map (candidate->map, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT),
                         g_object_unref);
}

static void
on_candidate_made (GObject *source, GAsyncResult *result, gpointer button)
{
  const Candidate *candidate = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkTexture) thumbnail = g_task_propagate_pointer (G_TASK (result), &error);
  GtkWidget *box;
  const char *caption;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (thumbnail == NULL)
    {
      gtk_button_set_child (
          button, g_object_new (GTK_TYPE_LABEL, "label", error->message, "wrap", TRUE, NULL));
      return;
    }
  caption = *candidate->map->title != '\0' ? candidate->map->title : candidate->seed;
  box = gtk_box_new (GTK_ORIENTATION_VERTICAL, CAPTION_SPACING);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_PICTURE, "paintable", thumbnail, "vexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", caption, "ellipsize",
                                               PANGO_ELLIPSIZE_END, NULL));
  gtk_button_set_child (button, box);
  gtk_widget_set_tooltip_text (button, candidate->seed);
  gtk_accessible_update_property (button, GTK_ACCESSIBLE_PROPERTY_LABEL, caption, -1);
  gtk_widget_set_sensitive (button, TRUE);
  g_object_set_data_full (button, "map", uq_map_ref (candidate->map),
                          (GDestroyNotify) uq_map_unref);
}

static void
on_picked (UqGallery *self, GObject *button)
{
  uq_document_cancel_job (self->document);
  uq_document_adopt_generated (self->document, g_object_get_data (button, "map"), FALSE);
  gtk_window_close (GTK_WINDOW (self));
}

/* Puts a button with a spinner in the grid's place @index, in place of any earlier button. */
static GtkWidget *
add_placeholder (UqGallery *self, int index)
{
  int column = index % COLUMNS;
  int row = index / COLUMNS;
  GtkWidget *old_button = gtk_grid_get_child_at (self->grid, column, row);
  GtkWidget *spinner =
      g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "sensitive", FALSE, "has-frame", FALSE,
                                    "child", spinner, NULL);

  if (old_button != NULL)
    gtk_grid_remove (self->grid, old_button);
  gtk_grid_attach (self->grid, button, column, row, 1, 1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_picked), self);
  return button;
}

static void
start_candidate (UqGallery *self, const char *seed, GtkWidget *button)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_candidate_made, button);
  Candidate *candidate = g_new0 (Candidate, 1);

  candidate->generator = self->generator;
  candidate->seed = g_strdup (seed);
  candidate->values = uq_values_copy (self->values);
  candidate->party = self->party;
  candidate->settings = uq_document_copy_map (self->document);
  g_task_set_task_data (task, candidate, candidate_free);
  g_task_run_in_thread (task, make_candidate);
}

static void
show_candidates (UqGallery *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  while (self->seeds->len < self->first + N_CANDIDATES)
    g_ptr_array_add (self->seeds, uq_random_invent_seed ());
  gtk_widget_set_sensitive (self->back_button, self->first > 0);
  for (int i = 0; i < N_CANDIDATES; i++)
    {
      GtkWidget *button = add_placeholder (self, i);

      start_candidate (self, self->seeds->pdata[self->first + i], button);
    }
}

static void
on_more (UqGallery *self)
{
  self->first += N_CANDIDATES;
  show_candidates (self);
}

static void
on_back (UqGallery *self)
{
  self->first -= N_CANDIDATES;
  show_candidates (self);
}

GtkWindow *
uq_gallery_new (GtkWindow *parent, UqDocument *document, const UqGenerateRequest *request)
{
  UqGallery *self = g_object_new (UQ_TYPE_GALLERY, NULL);

  uq_dialog_set_parent (self, parent);
  self->document = g_object_ref (document);
  self->generator = request->generator;
  self->values = uq_values_copy (request->values);
  self->party = request->party;
  show_candidates (self);
  return GTK_WINDOW (self);
}

static void
uq_gallery_dispose (GObject *object)
{
  UqGallery *self = UQ_GALLERY (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->document);
  g_clear_pointer (&self->values, uq_values_free);
  g_clear_pointer (&self->seeds, g_ptr_array_unref);
  G_OBJECT_CLASS (uq_gallery_parent_class)->dispose (object);
}

static void
uq_gallery_class_init (UqGalleryClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = uq_gallery_dispose;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/underquill/Underquill/uq-gallery.ui");
  gtk_widget_class_bind_template_child (widget_class, UqGallery, grid);
  gtk_widget_class_bind_template_child (widget_class, UqGallery, back_button);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
  gtk_widget_class_bind_template_callback (widget_class, on_back);
}

static void
uq_gallery_init (UqGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->seeds = g_ptr_array_new_with_free_func (g_free);
}
