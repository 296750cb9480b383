#include "ui/canvas/uq-palette.h"

#include "formats/import/uq-own-symbol.h"
#include "model/records/uq-symbol-kinds.h"
#include "render/uq-drawings.h"
#include "ui/widgets/uq-dialogs.h"
#include "ui/widgets/uq-file-chooser.h"
#include "ui/widgets/uq-thumbnail.h"

enum
{
  ICON_SIZE_PX = 36
};

struct _UqPalette
{
  AdwBin parent_instance;
  UqDocument *document;
  GtkMenuButton *button;
  GtkEditable *search;
  GtkFlowBox *symbols;
  GtkWidget *nothing_found;
};

G_DEFINE_FINAL_TYPE (UqPalette, uq_palette, ADW_TYPE_BIN)

static void
choose_symbol (UqPalette *self, const char *name)
{
  gtk_menu_button_set_label (self->button, uq_symbol_label (name));
  uq_values_set (uq_document_get_editor (self->document)->tool_options, uq_option_symbol.key, name);
}

static void
on_activated (UqPalette *self, GtkWidget *child)
{
  choose_symbol (self, gtk_widget_get_name (child));
  gtk_menu_button_popdown (self->button);
}

static gboolean
matches_search (GtkFlowBoxChild *child, gpointer data)
{
  const char *name = gtk_widget_get_name (GTK_WIDGET (child));
  const char *synonyms = uq_symbol_kind (name)->synonyms;
  const char *translated_synonyms = synonyms != NULL ? _ (synonyms) : NULL;
  g_autofree char *words = g_strjoin (" ", uq_symbol_label (name), translated_synonyms, NULL);

  return g_str_match_string (gtk_editable_get_text (UQ_PALETTE (data)->search), words, TRUE);
}

static GtkWidget *
find_first_match (UqPalette *self)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->symbols));

  while (child != NULL && !matches_search (GTK_FLOW_BOX_CHILD (child), self))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static void
on_search_activated (UqPalette *self)
{
  GtkWidget *match = find_first_match (self);

  if (match != NULL)
    on_activated (self, match);
}

static void
on_search_changed (UqPalette *self)
{
  gtk_flow_box_invalidate_filter (self->symbols);
  gtk_widget_set_visible (self->nothing_found, find_first_match (self) == NULL);
}

static void
add_symbol (UqPalette *self, UqPainter *painter, const char *name)
{
  const UqRenderContext *context = uq_document_get_context (self->document);
  g_autofree char *drawing = uq_drawing_name (context->map, &(UqSymbol){ .name = name });
  g_autoptr (GdkTexture) icon = uq_thumbnail_of_drawing (painter, context, drawing, ICON_SIZE_PX);
  GtkWidget *image =
      g_object_new (GTK_TYPE_IMAGE, "paintable", icon, "pixel-size", ICON_SIZE_PX, NULL);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "name", name, "tooltip-text",
                                   uq_symbol_label (name), "child", image, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  uq_symbol_label (name), -1);
  gtk_flow_box_append (self->symbols, child);
}

/* The grid is refilled each time it opens, because it uses the map's colours and lists the map's
 * own symbols first. */
static void
on_show (UqPalette *self)
{
  g_autoptr (UqPainter) painter = uq_painter_new ();
  const UqValues *drawings = uq_document_get_context (self->document)->map->drawings;
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->symbols))) != NULL)
    gtk_flow_box_remove (self->symbols, child);
  gtk_editable_set_text (self->search, "");
  gtk_widget_set_visible (self->nothing_found, FALSE);
  for (guint i = 0; i < uq_values_count (drawings); i++)
    add_symbol (self, painter, uq_values_key (drawings, i));
  for (guint i = 0; i < uq_n_symbol_kinds; i++)
    add_symbol (self, painter, uq_symbol_kinds[i].id);
}

static void
on_file_chosen (gpointer owner, const char *path, gconstpointer data)
{
  UqPalette *self = owner;
  g_autoptr (UqMap) map = uq_document_copy_map (self->document);
  g_autoptr (GError) error = NULL;
  g_autofree char *notice = NULL;
  g_autofree char *name = NULL;

  if (path != NULL)
    name = uq_own_symbol_import (map, path, &notice, &error);
  if (error != NULL)
    uq_show_error (owner, _ ("Could Not Add the Symbol"), error->message);
  if (name == NULL)
    return;
  uq_editor_commit (uq_document_get_editor (self->document), map,
                    (UqStep){ UQ_STEP_SETTING, _ ("Add Symbol") });
  choose_symbol (self, name);
  if (notice != NULL)
    uq_document_warn (self->document, _ ("The symbol was added with changes"), notice);
}

static void
on_add (UqPalette *self)
{
  GtkFileChooser *chooser = uq_choose_file (GTK_WIDGET (self), _ ("Add a Symbol"),
                                            GTK_FILE_CHOOSER_ACTION_OPEN, on_file_chosen, NULL);

  gtk_menu_button_popdown (self->button);
  uq_file_chooser_add_filter (chooser, _ ("SVG drawing"), (const char *const[]){ ".svg", NULL });
  uq_file_chooser_show (chooser);
}

GtkWidget *
uq_palette_new (UqDocument *document)
{
  UqPalette *self = g_object_new (UQ_TYPE_PALETTE, NULL);

  self->document = g_object_ref (document);
  choose_symbol (
      self, uq_option_text (&uq_option_symbol, uq_document_get_editor (document)->tool_options));
  return GTK_WIDGET (self);
}

static void
uq_palette_finalize (GObject *object)
{
  g_clear_object (&UQ_PALETTE (object)->document);
  G_OBJECT_CLASS (uq_palette_parent_class)->finalize (object);
}

static void
uq_palette_class_init (UqPaletteClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = uq_palette_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/underquill/Underquill/uq-palette.ui");
  gtk_widget_class_bind_template_child (widget_class, UqPalette, button);
  gtk_widget_class_bind_template_child (widget_class, UqPalette, search);
  gtk_widget_class_bind_template_child (widget_class, UqPalette, symbols);
  gtk_widget_class_bind_template_child (widget_class, UqPalette, nothing_found);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_show);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, gtk_menu_button_popdown);
}

static void
uq_palette_init (UqPalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_flow_box_set_filter_func (self->symbols, matches_search, self, NULL);
}
