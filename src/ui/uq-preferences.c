#include "ui/uq-preferences.h"

#include "render/print/uq-paper.h"
#include "render/uq-style-choices.h"
#include "render/uq-style.h"
#include "ui/uq-settings.h"
#include "ui/widgets/uq-dialogs.h"
#include "ui/widgets/uq-option-list.h"

#include <glib/gi18n.h>

#define MAP_GROUP "new-maps"
/* The paper size is the same setting that the export dialog keeps for PDF. */
#define PAPER_GROUP "pdf"

enum
{
  WINDOW_WIDTH_PX = 460,
  WINDOW_HEIGHT_PX = 380
};

const UqOption uq_option_new_map_scale = {
  .key = "scale",
  .label = N_ ("A square is"),
  .help = N_ ("The scale and unit of new maps"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "5 ft",
  .choices = (const char *const[]){ "10 ft", "5 ft", "3 m", "2 m", "1.5 m", "1 m", NULL },
  .choice_labels = (const char *const[]){ N_ ("10 feet"), N_ ("5 feet"), N_ ("3 metres"),
                                          N_ ("2 metres"), N_ ("1.5 metres"), N_ ("1 metre"), NULL }
};

/* This is not const, because map_options() fills in the styles that are available. */
static UqOption style_option = {
  .key = "style",
  .label = N_ ("Style"),
  .help = N_ ("The look of new maps"),
  .type = UQ_OPTION_CHOICE,
  .default_text = UQ_DEFAULT_STYLE,
};

static UqOptionTable
map_options (void)
{
  static const UqOption *const table[] = { &uq_option_new_map_scale, &style_option, NULL };

  uq_option_offer_styles (&style_option, NULL);
  return table;
}

UqValues *
uq_preferences_load (void)
{
  return uq_settings_load (MAP_GROUP, map_options ());
}

void
uq_preferences_set_scale (const char *scale)
{
  g_autoptr (UqValues) values = uq_preferences_load ();

  uq_values_set (values, uq_option_new_map_scale.key, scale);
  uq_settings_save (MAP_GROUP, values);
}

UqMap *
uq_preferences_apply (const UqMap *map)
{
  g_autoptr (UqValues) values = uq_preferences_load ();
  UqMap *copy = uq_map_copy (map);

  uq_map_parse_scale (copy, uq_option_text (&uq_option_new_map_scale, values), NULL);
  uq_set_text (&copy->style, uq_option_text (&style_option, values));
  return copy;
}

double
uq_preferences_feet_per_cell (void)
{
  static const UqOption *const table[] = { &uq_option_new_map_scale, NULL };
  g_autoptr (UqValues) values = uq_settings_load (MAP_GROUP, table);
  g_autoptr (UqMap) map = uq_map_new ();

  uq_map_parse_scale (map, uq_option_text (&uq_option_new_map_scale, values), NULL);
  return uq_map_feet_per_cell (map);
}

static void
on_changed (UqOptionList *list, const UqOption *option, const char *group)
{
  uq_settings_save (group, uq_option_list_get_values (list));
}

static void
add_group (AdwPreferencesPage *page, const char *title, const char *name, UqOptionTable table)
{
  g_autoptr (UqValues) values = uq_settings_load (name, table);
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
  UqOptionList *list = g_object_new (UQ_TYPE_OPTION_LIST, NULL);

  if (uq_option_find (table, uq_option_paper.key) != NULL && uq_values_count (values) == 0)
    uq_values_set (values, uq_option_paper.key, uq_paper_default_id ());
  uq_option_list_show (list, table, values);
  g_signal_connect (list, "changed", G_CALLBACK (on_changed), (gpointer) name);
  adw_preferences_group_add (group, GTK_WIDGET (list));
  adw_preferences_page_add (page, group);
}

GtkWindow *
uq_preferences_new_window (GtkWindow *parent)
{
  static const UqOption *const paper_options[] = { &uq_option_paper, NULL };
  AdwPreferencesWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "search-enabled", FALSE, "default-width",
                    WINDOW_WIDTH_PX, "default-height", WINDOW_HEIGHT_PX, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  add_group (page, _ ("New Maps"), MAP_GROUP, map_options ());
  add_group (page, _ ("Printing"), PAPER_GROUP, paper_options);
  adw_preferences_window_add (window, page);
  uq_dialog_set_parent (window, parent);
  return GTK_WINDOW (window);
}
