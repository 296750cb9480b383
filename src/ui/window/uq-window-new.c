/* Starting a new map. */

#include "generate/uq-generator.h"
#include "ui/uq-party-settings.h"
#include "ui/uq-preferences.h"
#include "ui/widgets/uq-dialogs.h"
#include "ui/widgets/uq-option-dialog.h"
#include "ui/window/uq-window-private.h"

#include <glib/gi18n.h>

static const UqOption start_option = {
  .key = "start",
  .label = N_ ("Start from"),
  .help = N_ ("An empty sheet to draw on, or a dungeon to change"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "blank",
  .choices = (const char *const[]){ "blank", "generated", NULL },
  .choice_labels = (const char *const[]){ N_ ("A blank map"), N_ ("A generated dungeon"), NULL }
};

void
uq_window_start_generated (UqWindow *self)
{
  g_autoptr (GError) error = NULL;
  /* The default map is small, and takes too little time to be worth a thread. */
  g_autoptr (UqMap) map =
      uq_generate_default (uq_preferences_feet_per_cell (), uq_party_settings_get (), &error);

  if (map != NULL)
    uq_document_load_generated (self->document, map);
  else
    uq_show_error (GTK_WIDGET (self), _ ("Could Not Generate a Map"), error->message);
}

void
uq_window_start_blank (UqWindow *self)
{
  uq_document_load_blank (self->document);
  uq_editor_choose_tool (uq_window_editor (self), "room");
  uq_sidebar_show (self->sidebar, UQ_PAGE_EDIT);
}

static void
on_accepted (gpointer owner, const UqValues *values)
{
  gboolean is_blank = g_str_equal (uq_option_text (&start_option, values), "blank");

  uq_preferences_set_scale (uq_option_text (&uq_option_new_map_scale, values));
  uq_window_guard_changes (owner, is_blank ? uq_window_start_blank : uq_window_start_generated);
}

void
uq_window_ask_for_new_map (UqWindow *self)
{
  static const UqOption *const table[] = { &start_option, &uq_option_new_map_scale, NULL };
  g_autoptr (UqValues) values = uq_preferences_load ();

  uq_ask_options (GTK_WIDGET (self), _ ("New Map"), NULL, _ ("C_reate"), table, values,
                  on_accepted);
}
