#include "ui/widgets/uq-range-popover.h"

#include <glib/gi18n.h>

enum
{
  STEP = 1,
  PAGE_STEP = 5,
  FALLBACK_VALUE = 4 /* shown when the entry does not hold valid dice */
};

typedef struct
{
  GtkEntry *entry;
  GtkSpinButton *low, *high;
} Range;

static void
on_value_changed (GtkSpinButton *spin, const Range *range)
{
  int value = gtk_spin_button_get_value_as_int (spin);
  int low = MIN (gtk_spin_button_get_value_as_int (range->low), value);
  int high = MAX (gtk_spin_button_get_value_as_int (range->high), value);
  g_autofree char *text =
      low == high ? g_strdup_printf ("%d", low) : g_strdup_printf ("%d-%d", low, high);

  gtk_spin_button_set_value (range->low, low);
  gtk_spin_button_set_value (range->high, high);
  /* The buffer replaces its text in one step, so the entry never reports an empty value. */
  gtk_entry_buffer_set_text (gtk_entry_get_buffer (range->entry), text, -1);
}

static GtkSpinButton *
set_up_spin (GtkBuilder *builder, const char *id, const UqOption *option, int value, Range *range)
{
  GtkSpinButton *spin = GTK_SPIN_BUTTON (gtk_builder_get_object (builder, id));
  GtkAdjustment *adjustment =
      gtk_adjustment_new (value, option->min, option->max, STEP, PAGE_STEP, 0);

  gtk_spin_button_configure (spin, adjustment, 1, 0);
  g_signal_connect (spin, "value-changed", G_CALLBACK (on_value_changed), range);
  return spin;
}

static void
on_icon_released (GtkEntry *entry, GtkEntryIconPosition position, const UqOption *option)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/underquill/Underquill/uq-range-popover.ui");
  GtkWidget *popover = GTK_WIDGET (gtk_builder_get_object (builder, "popover"));
  Range *range = g_new (Range, 1);
  UqDice dice = { .bonus = MAX (option->min, FALLBACK_VALUE) };

  uq_dice_parse (gtk_editable_get_text (GTK_EDITABLE (entry)), &dice, NULL);
  range->entry = entry;
  range->low = set_up_spin (builder, "low", option, uq_dice_min (dice), range);
  range->high = set_up_spin (builder, "high", option, uq_dice_max (dice), range);
  g_object_set_data_full (G_OBJECT (popover), "range", range, g_free);
  gtk_widget_set_parent (popover, GTK_WIDGET (entry));
  /* Setting this unparents the previous popover. The last one goes when the entry is unrealized. */
  g_object_set_data_full (G_OBJECT (entry), "range-popover", popover,
                          (GDestroyNotify) gtk_widget_unparent);
  gtk_popover_popup (GTK_POPOVER (popover));
}

static void
on_unrealize (GObject *entry)
{
  g_object_set_data (entry, "range-popover", NULL);
}

void
uq_range_popover_attach (GtkEntry *entry, const UqOption *option)
{
  gtk_entry_set_icon_from_icon_name (entry, GTK_ENTRY_ICON_SECONDARY, "pan-down-symbolic");
  gtk_entry_set_icon_tooltip_text (entry, GTK_ENTRY_ICON_SECONDARY, _ ("Set a Range"));
  g_signal_connect (entry, "icon-release", G_CALLBACK (on_icon_released), (gpointer) option);
  g_signal_connect (entry, "unrealize", G_CALLBACK (on_unrealize), NULL);
}
