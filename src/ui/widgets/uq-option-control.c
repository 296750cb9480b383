#include "ui/widgets/uq-option-control.h"

#include "model/uq-map.h"
#include "render/uq-style.h"
#include "ui/widgets/uq-notation-dialog.h"
#include "ui/widgets/uq-range-popover.h"

#include <glib/gi18n.h>

/* These are the widths of text fields, in characters. */
enum
{
  DICE_WIDTH = 6,
  SIZE_WIDTH = 9,
  TEXT_WIDTH = 12,
  NARROW_SPIN_WIDTH = 2,
  WIDE_SPIN_WIDTH = 4
};

enum
{
  LARGEST_NARROW_VALUE = 99,
  MOST_UNSEARCHED_CHOICES = 24,
  MIXED_LABEL_SPACING = 6 /* pixels */
};

static const double REAL_STEP = 0.1;
static const double PERCENT_STEP = 5;

/* How to build one kind of widget, and how to make it show the control's value. */
typedef struct
{
  GtkWidget *(*build) (UqOptionControl *self);
  void (*show) (UqOptionControl *self);
} Kind;

struct _UqOptionControl
{
  AdwBin parent_instance;
  const UqOption *option;
  const Kind *kind;
  GtkWidget *widget;
  UqValues *value; /* holds the last valid value */
  char *problem;
  gboolean is_updating; /* set while the code, and not the user, changes the widget */
  gboolean is_mixed;
  GtkWidget *mixed_label; /* not used by a drop-down, which gets a "Mixed" row instead */
};

G_DEFINE_FINAL_TYPE (UqOptionControl, uq_option_control, ADW_TYPE_BIN)

static guint changed_signal;

static void
set_problem (UqOptionControl *self, const char *problem)
{
  uq_set_text (&self->problem, problem);
  if (problem != NULL)
    gtk_widget_add_css_class (self->widget, "error");
  else
    gtk_widget_remove_css_class (self->widget, "error");
}

/* Stores @text if the option accepts it, or else notes the problem. Either way it is a change. */
static void
take_input (UqOptionControl *self, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (self->is_updating)
    return;
  if (uq_option_set (self->option, self->value, text, &error))
    set_problem (self, NULL);
  else
    set_problem (self, error->message);
  g_signal_emit (self, changed_signal, 0);
}

static const char *
text_of (UqOptionControl *self)
{
  const char *text = uq_option_text (self->option, self->value);

  return text != NULL ? text : "";
}

static void
on_typed (UqOptionControl *self)
{
  take_input (self, gtk_editable_get_text (GTK_EDITABLE (self->widget)));
}

static int
entry_width (const UqOption *option)
{
  switch (option->type)
    {
    case UQ_OPTION_DICE:
      return DICE_WIDTH;
    case UQ_OPTION_SIZE:
      return SIZE_WIDTH;
    default:
      return TEXT_WIDTH;
    }
}

static GtkWidget *
build_entry (UqOptionControl *self)
{
  GtkWidget *entry = gtk_entry_new ();
  int width = entry_width (self->option);

  gtk_editable_set_width_chars (GTK_EDITABLE (entry), width);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (entry), width);
  gtk_entry_set_activates_default (GTK_ENTRY (entry), TRUE);
  gtk_widget_set_hexpand (entry, self->option->type == UQ_OPTION_VERBATIM);
  if (self->option->default_text == NULL)
    gtk_entry_set_placeholder_text (GTK_ENTRY (entry), _ ("Auto"));
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (on_typed), self);
  if (self->option->type == UQ_OPTION_DICE)
    uq_range_popover_attach (GTK_ENTRY (entry), self->option);
  return entry;
}

static void
show_entry (UqOptionControl *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->widget), text_of (self));
}

static void
on_spun (UqOptionControl *self)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  take_input (self, g_ascii_formatd (digits, sizeof digits, "%g",
                                     gtk_spin_button_get_value (GTK_SPIN_BUTTON (self->widget))));
}

static gboolean
on_spin_output (UqOptionControl *self)
{
  if (self->is_mixed)
    gtk_editable_set_text (GTK_EDITABLE (self->widget), "");
  return self->is_mixed;
}

/* A mixed spin button looks empty but still has a value, which it keeps while nothing is typed.
 * Typing that same value emits no "value-changed", so the change is reported from here. */
static int
on_spin_input (UqOptionControl *self, double *value)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->widget));

  if (!self->is_mixed)
    return FALSE;
  *value = gtk_spin_button_get_value (GTK_SPIN_BUTTON (self->widget));
  if (*text == '\0')
    return TRUE;
  if (!self->is_updating && g_strtod (text, NULL) == *value)
    {
      on_spun (self);
      return TRUE;
    }
  return FALSE;
}

static double
spin_step (const UqOption *option)
{
  switch (option->type)
    {
    case UQ_OPTION_REAL:
      return REAL_STEP;
    case UQ_OPTION_PERCENT:
      return PERCENT_STEP;
    default:
      return 1;
    }
}

static GtkWidget *
build_spin (UqOptionControl *self)
{
  const UqOption *option = self->option;
  GtkWidget *spin = gtk_spin_button_new_with_range (option->min, option->max, spin_step (option));
  int width = option->max <= LARGEST_NARROW_VALUE ? NARROW_SPIN_WIDTH : WIDE_SPIN_WIDTH;

  if (option->step > 0)
    gtk_spin_button_set_increments (GTK_SPIN_BUTTON (spin), option->step, 2 * option->step);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), width);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (spin), width);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_spun), self);
  g_signal_connect_swapped (spin, "output", G_CALLBACK (on_spin_output), self);
  g_signal_connect_swapped (spin, "input", G_CALLBACK (on_spin_input), self);
  return spin;
}

static void
show_spin (UqOptionControl *self)
{
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->widget),
                             uq_option_real (self->option, self->value));
}

static void
on_switched (UqOptionControl *self)
{
  take_input (self, gtk_switch_get_active (GTK_SWITCH (self->widget)) ? "on" : "off");
}

static GtkWidget *
build_switch (UqOptionControl *self)
{
  GtkWidget *toggle = gtk_switch_new ();

  g_signal_connect_swapped (toggle, "notify::active", G_CALLBACK (on_switched), self);
  return toggle;
}

static void
show_switch (UqOptionControl *self)
{
  gtk_switch_set_active (GTK_SWITCH (self->widget), uq_option_switch (self->option, self->value));
}

static void
on_chosen (UqOptionControl *self)
{
  guint row = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->widget));

  if (row < g_strv_length ((GStrv) self->option->choices))
    take_input (self, self->option->choices[row]);
}

static GtkWidget *
build_drop_down (UqOptionControl *self)
{
  GtkStringList *labels = gtk_string_list_new (NULL);
  GtkWidget *drop_down;

  for (const char *const *label = self->option->choice_labels; *label != NULL; label++)
    gtk_string_list_append (labels, _ (*label));
  drop_down = gtk_drop_down_new (G_LIST_MODEL (labels), NULL);
  if (g_strv_length ((GStrv) self->option->choices) > MOST_UNSEARCHED_CHOICES)
    {
      g_autoptr (GtkExpression) text =
          gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string");

      g_object_set (drop_down, "expression", text, "enable-search", TRUE, NULL);
    }
  uq_drop_down_keep_accessible_label (GTK_DROP_DOWN (drop_down));
  g_signal_connect_swapped (drop_down, "notify::selected", G_CALLBACK (on_chosen), self);
  return drop_down;
}

/* A drop-down always shows one of its rows, so it gets one more while it is mixed. */
static void
show_drop_down (UqOptionControl *self)
{
  GtkDropDown *drop_down = GTK_DROP_DOWN (self->widget);
  GListModel *labels = gtk_drop_down_get_model (drop_down);
  guint n_choices = g_strv_length ((GStrv) self->option->choices);
  guint chosen = MAX (uq_find_id (self->option->choices, text_of (self)), 0);

  if (self->is_mixed && g_list_model_get_n_items (labels) == n_choices)
    gtk_string_list_append (GTK_STRING_LIST (labels), _ ("Mixed"));
  gtk_drop_down_set_selected (drop_down, self->is_mixed ? n_choices : chosen);
  if (!self->is_mixed && g_list_model_get_n_items (labels) > n_choices)
    gtk_string_list_remove (GTK_STRING_LIST (labels), n_choices);
}

static void
on_color_set (UqOptionControl *self)
{
  GdkRGBA rgba;
  UqColor color;

  gtk_color_chooser_get_rgba (GTK_COLOR_CHOOSER (self->widget), &rgba);
  color = (UqColor){ (double) rgba.red, (double) rgba.green, (double) rgba.blue, 1 };
  take_input (self, uq_color_name (color).text);
}

static GtkWidget *
build_color_button (UqOptionControl *self)
{
  GtkWidget *button = gtk_color_button_new ();

  g_signal_connect_swapped (button, "color-set", G_CALLBACK (on_color_set), self);
  return button;
}

static void
show_color_button (UqOptionControl *self)
{
  GdkRGBA rgba;

  gdk_rgba_parse (&rgba, text_of (self));
  gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (self->widget), &rgba);
}

static void
show_notation_button (UqOptionControl *self)
{
  const UqOption *option = self->option;
  int choice = option->choices != NULL ? uq_option_choice (option, self->value) : -1;
  const char *label;

  if (choice >= 0)
    label = _ (option->choice_labels[choice]);
  else if (*text_of (self) != '\0')
    label = _ ("Custom");
  else
    label = _ ("None");
  gtk_button_set_label (GTK_BUTTON (self->widget), label);
}

static void
on_notation_applied (UqOptionControl *self, const char *text)
{
  take_input (self, text);
  show_notation_button (self);
}

static void
on_notation_clicked (UqOptionControl *self)
{
  GtkWindow *dialog = uq_notation_dialog_new (GTK_WINDOW (gtk_widget_get_root (self->widget)),
                                              self->option, text_of (self));

  g_signal_connect_object (dialog, "applied", G_CALLBACK (on_notation_applied), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static GtkWidget *
build_notation_button (UqOptionControl *self)
{
  GtkWidget *button = gtk_button_new ();

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_notation_clicked), self);
  return button;
}

static const Kind *
kind_of (const UqOption *option)
{
  static const Kind entry = { build_entry, show_entry };
  static const Kind spin = { build_spin, show_spin };
  static const Kind toggle = { build_switch, show_switch };
  static const Kind drop_down = { build_drop_down, show_drop_down };
  static const Kind color_button = { build_color_button, show_color_button };
  static const Kind notation_button = { build_notation_button, show_notation_button };

  switch (option->type)
    {
    case UQ_OPTION_INTEGER:
    case UQ_OPTION_PERCENT:
    case UQ_OPTION_REAL:
      /* An option without a default may be left empty, which a spin button does not allow. */
      return option->default_text != NULL ? &spin : &entry;
    case UQ_OPTION_SWITCH:
      return &toggle;
    case UQ_OPTION_CHOICE:
      return &drop_down;
    case UQ_OPTION_COLOR:
      return &color_button;
    case UQ_OPTION_NOTATION:
      return &notation_button;
    default:
      return &entry;
    }
}

static void
refresh (UqOptionControl *self)
{
  self->is_updating = TRUE;
  self->kind->show (self);
  self->is_updating = FALSE;
  set_problem (self, NULL);
}

UqOptionControl *
uq_option_control_new (const UqOption *option)
{
  UqOptionControl *self = g_object_new (UQ_TYPE_OPTION_CONTROL, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, MIXED_LABEL_SPACING);

  self->option = option;
  self->kind = kind_of (option);
  self->widget = self->kind->build (self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (option->label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (option->help), -1);
  self->mixed_label = g_object_new (GTK_TYPE_LABEL, "label", _ ("Mixed"), "visible", FALSE, NULL);
  gtk_widget_add_css_class (self->mixed_label, "dim-label");
  gtk_box_append (GTK_BOX (box), self->mixed_label);
  gtk_box_append (GTK_BOX (box), self->widget);
  adw_bin_set_child (ADW_BIN (self), box);
  refresh (self);
  return self;
}

const UqOption *
uq_option_control_get_option (UqOptionControl *self)
{
  return self->option;
}

void
uq_option_control_show (UqOptionControl *self, const UqValues *values)
{
  gboolean is_focused =
      (gtk_widget_get_state_flags (self->widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
  const char *new_text = uq_option_text (self->option, values);
  const char *old_text = uq_option_text (self->option, self->value);

  /* Invalid text is replaced even if the value is the same, unless the user is still typing it. */
  if (g_strcmp0 (new_text, old_text) == 0 && (self->problem == NULL || is_focused))
    return;
  uq_values_set (self->value, self->option->key, uq_values_get (values, self->option->key));
  refresh (self);
}

void
uq_option_control_set_mixed (UqOptionControl *self, gboolean is_mixed)
{
  if (is_mixed == self->is_mixed)
    return;
  self->is_mixed = is_mixed;
  gtk_widget_set_visible (self->mixed_label, is_mixed && !GTK_IS_DROP_DOWN (self->widget));
  refresh (self);
}

void
uq_option_control_store (UqOptionControl *self, UqValues *values)
{
  uq_values_set (values, self->option->key, uq_values_get (self->value, self->option->key));
}

const char *
uq_option_control_get_problem (UqOptionControl *self)
{
  return self->problem;
}

static void
uq_option_control_finalize (GObject *object)
{
  UqOptionControl *self = UQ_OPTION_CONTROL (object);

  uq_values_free (self->value);
  g_free (self->problem);
  G_OBJECT_CLASS (uq_option_control_parent_class)->finalize (object);
}

static void
uq_option_control_class_init (UqOptionControlClass *class)
{
  G_OBJECT_CLASS (class)->finalize = uq_option_control_finalize;
  changed_signal = g_signal_new ("changed", UQ_TYPE_OPTION_CONTROL, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
uq_option_control_init (UqOptionControl *self)
{
  self->value = uq_values_new ();
}
