#include "ui/canvas/uq-palette.h"

#include "formats/import/uq-own-symbol.h"
#include "model/records/uq-symbol-kinds.h"
#include "render/uq-drawings.h"
#include "ui/canvas/uq-palette-entries.h"
#include "ui/widgets/uq-dialogs.h"
#include "ui/widgets/uq-file-chooser.h"
#include "ui/widgets/uq-thumbnail.h"

enum
{
  ICON_SIZE_PX = 60,
  CAPTION_LETTERS = 10,
  MOST_RECENT = 15,
  MOST_MATCHES = 40
};

/* These last while the program runs, since a palette is made anew with each choice of the tool. */
static const char *recent[MOST_RECENT + 1];
static guint last_page = UQ_PALETTE_FIRST_CATEGORY;

struct _UqPalette
{
  AdwBin parent_instance;
  UqDocument *document;
  GtkMenuButton *button;
  GtkEditable *search;
  GtkListBox *pages;
  GtkFlowBox *symbols;
  GtkWidget *nothing_found;
};

G_DEFINE_FINAL_TYPE (UqPalette, uq_palette, ADW_TYPE_BIN)

static void
choose_symbol (UqPalette *self, const char *name)
{
  gtk_menu_button_set_label (self->button, uq_palette_label (name));
  uq_values_set (uq_document_get_editor (self->document)->tool_options, uq_option_symbol.key, name);
}

static void
remember (const char *name)
{
  const char *carried = g_intern_string (name);
  const char *first = carried;

  for (guint i = 0; i < MOST_RECENT; i++)
    {
      const char *pushed = recent[i];

      recent[i] = carried;
      carried = pushed;
      if (carried == first)
        break;
    }
}

static void
on_activated (UqPalette *self, GtkWidget *child)
{
  const char *name = gtk_widget_get_name (child);

  if (uq_values_get (uq_document_get_context (self->document)->map->drawings, name) == NULL)
    remember (name);
  choose_symbol (self, name);
  gtk_menu_button_popdown (self->button);
}

static void
on_search_activated (UqPalette *self)
{
  GtkWidget *match = gtk_widget_get_first_child (GTK_WIDGET (self->symbols));

  if (match != NULL)
    on_activated (self, match);
}

static void
add_symbol (UqPalette *self, UqPainter *painter, const char *name)
{
  g_autoptr (GdkTexture) icon = uq_thumbnail_of_symbol (
      painter, uq_document_get_context (self->document), name, ICON_SIZE_PX);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *caption =
      g_object_new (GTK_TYPE_LABEL, "label", uq_palette_label (name), "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END,
                    "max-width-chars", CAPTION_LETTERS, "justify", GTK_JUSTIFY_CENTER, NULL);
  GtkWidget *image =
      g_object_new (GTK_TYPE_IMAGE, "paintable", icon, "pixel-size", ICON_SIZE_PX, NULL);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "name", name, "tooltip-text",
                                   uq_palette_label (name), "child", box, NULL);

  gtk_widget_add_css_class (caption, "caption");
  gtk_box_append (GTK_BOX (box), image);
  gtk_box_append (GTK_BOX (box), caption);

  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  uq_palette_label (name), -1);
  gtk_flow_box_append (self->symbols, child);
}

/* The grid is refilled each time, because it uses the map's colours and its own symbols. */
static void
refill (UqPalette *self)
{
  g_autoptr (UqPainter) painter = uq_painter_new ();
  const UqMap *map = uq_document_get_context (self->document)->map;
  const char *words = gtk_editable_get_text (self->search);
  g_auto (GStrv) names = NULL;
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->symbols))) != NULL)
    gtk_flow_box_remove (self->symbols, child);
  if (gtk_list_box_get_selected_row (self->pages) != NULL)
    last_page = gtk_list_box_row_get_index (gtk_list_box_get_selected_row (self->pages));
  names = *words != '\0' ? uq_palette_search (map, words)
                         : uq_palette_list_page (map, last_page, recent);
  for (guint i = 0; names[i] != NULL && (*words == '\0' || i < MOST_MATCHES); i++)
    add_symbol (self, painter, names[i]);
  gtk_widget_set_sensitive (GTK_WIDGET (self->pages), *words == '\0');
  gtk_widget_set_visible (self->nothing_found, *words != '\0' && names[0] == NULL);
}

static void
on_show (UqPalette *self)
{
  gtk_editable_set_text (self->search, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  refill (self);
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
  g_signal_connect_swapped (self->pages, "row-activated", G_CALLBACK (refill), self);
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
  gtk_widget_class_bind_template_child (widget_class, UqPalette, pages);
  gtk_widget_class_bind_template_child (widget_class, UqPalette, symbols);
  gtk_widget_class_bind_template_child (widget_class, UqPalette, nothing_found);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, refill);
  gtk_widget_class_bind_template_callback (widget_class, on_show);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, gtk_menu_button_popdown);
}

static void
uq_palette_init (UqPalette *self)
{
  g_auto (GStrv) titles = uq_palette_list_titles ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (char **title = titles; *title != NULL; title++)
    gtk_list_box_append (self->pages,
                         g_object_new (GTK_TYPE_LABEL, "label", *title, "xalign", 0.0, NULL));
  gtk_list_box_select_row (self->pages,
                           gtk_list_box_get_row_at_index (self->pages, (int) last_page));
}
