#include "ui/widgets/uq-option-list.h"

#include "ui/widgets/uq-option-control.h"

#include <glib/gi18n.h>

enum
{
  COLUMN_SPACING = 6 /* pixels */
};

struct _UqOptionList
{
  AdwBin parent_instance;
  UqOptionTable table;
  UqValues *values;
  GPtrArray *controls;
};

G_DEFINE_FINAL_TYPE (UqOptionList, uq_option_list, ADW_TYPE_BIN)

static guint changed_signal;

/* The problem is shown under the control's row, where there is space for a whole sentence. */
static void
show_problem (UqOptionControl *control)
{
  GtkLabel *label = g_object_get_data (G_OBJECT (control), "problem");
  const char *problem = uq_option_control_get_problem (control);

  gtk_label_set_text (label, problem != NULL ? problem : "");
  gtk_widget_set_visible (GTK_WIDGET (label), problem != NULL);
}

static void
on_control_changed (UqOptionList *self, UqOptionControl *control)
{
  show_problem (control);
  if (uq_option_control_get_problem (control) != NULL)
    return;
  uq_option_control_store (control, self->values);
  g_signal_emit (self, changed_signal, 0, uq_option_control_get_option (control));
}

static GtkWidget *
build_row (UqOptionList *self, const UqOption *option)
{
  UqOptionControl *control = uq_option_control_new (option);
  g_autofree char *title =
      g_strdup_printf (option->type == UQ_OPTION_PERCENT ? _ ("%s (%%)") : "%s", _ (option->label));
  GtkWidget *problem = g_object_new (
      GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "visible",
      FALSE, "css-classes", (const char *[]){ "error", "caption", NULL }, NULL);
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", COLUMN_SPACING, "valign",
                                  GTK_ALIGN_CENTER, NULL);
  gboolean control_expands = option->type == UQ_OPTION_VERBATIM;
  /* The tooltip is on the label alone. On the whole row, it would cover an open list of choices. */
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "tooltip-text", _ (option->help),
                                   "wrap", TRUE, "xalign", 0.0, "hexpand", !control_expands, NULL);

  gtk_grid_attach (GTK_GRID (grid), label, 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (grid), GTK_WIDGET (control), 1, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (grid), problem, 0, 1, 2, 1);
  gtk_widget_set_halign (GTK_WIDGET (control), control_expands ? GTK_ALIGN_FILL : GTK_ALIGN_END);
  g_object_set_data (G_OBJECT (control), "problem", problem);
  uq_option_control_show (control, self->values);
  g_signal_connect_swapped (control, "changed", G_CALLBACK (on_control_changed), self);
  g_ptr_array_add (self->controls, control);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, "activatable", FALSE, "focusable",
                       FALSE, "css-classes", (const char *[]){ "option", NULL }, NULL);
}

/* The folded rows are made when they are first wanted, which shortens the program's start. */
static void
on_expanded (UqOptionList *self, GParamSpec *property, AdwExpanderRow *expander)
{
  g_signal_handlers_disconnect_by_func (expander, on_expanded, self);
  for (UqOptionTable option = self->table; *option != NULL; option++)
    if ((*option)->advanced)
      adw_expander_row_add_row (expander, build_row (self, *option));
}

static void
build_rows (UqOptionList *self)
{
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "css-classes", (const char *[]){ "boxed-list", NULL }, NULL);
  gboolean has_advanced = FALSE;

  g_ptr_array_set_size (self->controls, 0);
  for (UqOptionTable option = self->table; *option != NULL; option++)
    {
      if ((*option)->advanced)
        has_advanced = TRUE;
      else
        gtk_list_box_append (list, build_row (self, *option));
    }
  if (has_advanced)
    {
      GtkWidget *expander = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ ("More Options"), NULL);

      g_signal_connect_swapped (expander, "notify::expanded", G_CALLBACK (on_expanded), self);
      gtk_list_box_append (list, expander);
    }
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (list));
}

void
uq_option_list_show (UqOptionList *self, UqOptionTable table, const UqValues *values)
{
  UqValues *copy = uq_values_new ();

  uq_options_adopt (table, copy, values);
  uq_values_free (self->values);
  self->values = copy;
  if (table != self->table)
    {
      self->table = table;
      build_rows (self);
    }
  for (guint i = 0; i < self->controls->len; i++)
    {
      uq_option_control_show (self->controls->pdata[i], copy);
      show_problem (self->controls->pdata[i]);
    }
}

void
uq_option_list_mark_mixed (UqOptionList *self, const UqValues *mixed)
{
  for (guint i = 0; i < self->controls->len; i++)
    {
      UqOptionControl *control = self->controls->pdata[i];
      const UqOption *option = uq_option_control_get_option (control);

      uq_option_control_set_mixed (control, uq_values_get (mixed, option->key) != NULL);
    }
}

void
uq_option_list_set_row_visible (UqOptionList *self, const UqOption *option, gboolean is_visible)
{
  for (guint i = 0; i < self->controls->len; i++)
    if (uq_option_control_get_option (self->controls->pdata[i]) == option)
      gtk_widget_set_visible (
          gtk_widget_get_ancestor (self->controls->pdata[i], GTK_TYPE_LIST_BOX_ROW), is_visible);
}

const UqValues *
uq_option_list_get_values (UqOptionList *self)
{
  return self->values;
}

const UqOption *
uq_option_list_find_problem (UqOptionList *self)
{
  for (guint i = 0; i < self->controls->len; i++)
    if (uq_option_control_get_problem (self->controls->pdata[i]) != NULL)
      return uq_option_control_get_option (self->controls->pdata[i]);
  return NULL;
}

static void
uq_option_list_finalize (GObject *object)
{
  UqOptionList *self = UQ_OPTION_LIST (object);

  uq_values_free (self->values);
  g_ptr_array_unref (self->controls);
  G_OBJECT_CLASS (uq_option_list_parent_class)->finalize (object);
}

static void
uq_option_list_class_init (UqOptionListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = uq_option_list_finalize;
  changed_signal = g_signal_new ("changed", UQ_TYPE_OPTION_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
uq_option_list_init (UqOptionList *self)
{
  self->values = uq_values_new ();
  self->controls = g_ptr_array_new ();
}
