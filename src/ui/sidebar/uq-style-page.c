#include "ui/sidebar/uq-style-page.h"

#include "ui/widgets/uq-option-list.h"
#include "ui/widgets/uq-thumbnail.h"

enum
{
  COLUMNS = 3,
  THUMBNAIL_WIDTH = 88,
  THUMBNAIL_HEIGHT = 66,
  CAPTION_SPACING = 3
};

struct _UqStylePage
{
  AdwBin parent_instance;
  UqDocument *document;
  GtkGrid *styles;
  UqOptionList *options;
  GtkWidget *reset;
  GtkLabel *problems;
};

G_DEFINE_FINAL_TYPE (UqStylePage, uq_style_page, ADW_TYPE_BIN)

/* The thumbnails show two rooms, a door and some water, which is enough to tell styles apart. */
static UqMap *
make_sample (void)
{
  UqMap *map = uq_map_new ();
  UqLevel *level = uq_map_add_level (map, (UqRect){ 0, 0, 6, 4 });

  uq_draw_room (level, (UqRect){ 0, 0, 3, 4 }, UQ_OUTLINE_SQUARE, 0);
  uq_draw_room (level, (UqRect){ 3, 1, 3, 3 }, UQ_OUTLINE_SQUARE, 0);
  uq_draw_door (level, (UqSide){ { 3, 1 }, UQ_WEST }, UQ_DOOR_SINGLE);
  for (int x = 0; x < 2; x++)
    uq_level_set_cell (level, (UqPoint){ x, 3 }, UQ_TERRAIN_WATER,
                       uq_level_area_id (level, (UqPoint){ x, 3 }));
  return map;
}

/* Consecutive steps with the same @run, unless it is NULL, are undone as one. */
static void
commit (UqStylePage *self, const UqMap *map, const char *label, const char *run)
{
  uq_editor_commit (uq_document_get_editor (self->document), map,
                    (UqStep){ .kind = UQ_STEP_SETTING, .label = label, .run = run });
}

static void
refresh (UqStylePage *self)
{
  const UqMap *map = uq_editor_map (uq_document_get_editor (self->document));
  g_autoptr (UqValues) values = uq_style_values_of (map);

  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->styles)); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    {
      const UqStyle *style = g_object_get_data (G_OBJECT (button), "style");

      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                    style == uq_style_find (map->style));
    }
  uq_option_list_show (self->options, uq_style_options, values);
  gtk_widget_set_sensitive (self->reset, uq_values_count (map->style_overrides) > 0);
}

static void
on_style_clicked (UqStylePage *self, GObject *button)
{
  g_autoptr (UqMap) map = uq_document_copy_map (self->document);

  uq_style_choose (map, g_object_get_data (button, "style"));
  commit (self, map, _ ("Style"), NULL);
  refresh (self);
}

static void
on_option_changed (UqStylePage *self, const UqOption *option)
{
  g_autoptr (UqMap) map = uq_document_copy_map (self->document);
  const char *text = uq_option_text (option, uq_option_list_get_values (self->options));
  g_autoptr (UqValues) without_override = NULL;

  /* An override is kept only if it differs from what the style gives anyway. */
  uq_values_set (map->style_overrides, option->key, NULL);
  without_override = uq_style_values_of (map);
  if (!g_str_equal (text, uq_option_text (option, without_override)))
    uq_values_set (map->style_overrides, option->key, text);
  commit (self, map, _ (option->label), option->type == UQ_OPTION_SWITCH ? NULL : option->key);
}

static void
on_reset (UqStylePage *self)
{
  g_autoptr (UqMap) map = uq_document_copy_map (self->document);

  uq_values_free (map->style_overrides);
  map->style_overrides = uq_values_new ();
  commit (self, map, _ ("Reset Style"), NULL);
}

static void
add_style_button (UqStylePage *self, UqMap *sample, int index)
{
  const UqStyle *style = g_ptr_array_index (uq_styles (), index);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, CAPTION_SPACING);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE, NULL);
  g_autoptr (GdkTexture) thumbnail = NULL;

  uq_style_choose (sample, style);
  thumbnail = uq_thumbnail_of_map (sample, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_PICTURE, "paintable", thumbnail,
                                               "height-request", THUMBNAIL_HEIGHT, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", style->label, "ellipsize",
                                               PANGO_ELLIPSIZE_END, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  style->label, -1);
  g_object_set_data (G_OBJECT (button), "style", (gpointer) style);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_style_clicked), self);
  gtk_grid_attach (self->styles, button, index % COLUMNS, index / COLUMNS, 1, 1);
}

static void
on_document_changed (UqStylePage *self, UqChanges changes)
{
  if ((changes & UQ_CHANGED_HISTORY) != 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    refresh (self);
}

GtkWidget *
uq_style_page_new (UqDocument *document)
{
  UqStylePage *self = g_object_new (UQ_TYPE_STYLE_PAGE, NULL);
  g_autoptr (UqMap) sample = make_sample ();
  g_autofree char *problems = g_strjoinv ("\n", (char **) uq_styles_problems ());

  for (int i = 0; i < (int) uq_styles ()->len; i++)
    add_style_button (self, sample, i);
  gtk_label_set_text (self->problems, problems);
  gtk_widget_set_visible (GTK_WIDGET (self->problems), *problems != '\0');
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
uq_style_page_finalize (GObject *object)
{
  g_clear_object (&UQ_STYLE_PAGE (object)->document);
  G_OBJECT_CLASS (uq_style_page_parent_class)->finalize (object);
}

static void
uq_style_page_class_init (UqStylePageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = uq_style_page_finalize;
  g_type_ensure (UQ_TYPE_OPTION_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/underquill/Underquill/uq-style-page.ui");
  gtk_widget_class_bind_template_child (widget_class, UqStylePage, styles);
  gtk_widget_class_bind_template_child (widget_class, UqStylePage, options);
  gtk_widget_class_bind_template_child (widget_class, UqStylePage, reset);
  gtk_widget_class_bind_template_child (widget_class, UqStylePage, problems);
  gtk_widget_class_bind_template_callback (widget_class, on_option_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
uq_style_page_init (UqStylePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
