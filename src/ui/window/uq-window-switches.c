/* Actions for the switches of the Edit page that a game master needs during play. */

#include "edit/selection/uq-properties.h"
#include "ui/window/uq-window-private.h"

/* Each action has the same name as the property that it switches. */
static const struct
{
  const char *name;
  UqThingKind kind;
} switches[] = { { "secret", UQ_THING_DOOR }, { "explored", UQ_THING_AREA } };

static void
on_change_state (GSimpleAction *action, GVariant *state, gpointer self)
{
  UqEditor *editor = uq_window_editor (self);
  g_auto (UqProperties) properties = { 0 };
  const UqOption *option;

  if (uq_editor_cancel (editor))
    return;
  properties = uq_properties_read (editor);
  option = uq_option_find (properties.table, g_action_get_name (G_ACTION (action)));
  uq_properties_change (editor, option, g_variant_get_boolean (state) ? "on" : "off");
}

void
uq_window_add_switches (UqWindow *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (switches); i++)
    {
      GActionEntry entry = { .name = switches[i].name,
                             .state = "false",
                             .change_state = on_change_state };

      g_action_map_add_action_entries (G_ACTION_MAP (self), &entry, 1, self);
    }
}

void
uq_window_update_switches (UqWindow *self)
{
  const UqSelection *selection = uq_window_editor (self)->selection;
  UqThingKind kind = selection->len > 0
                         ? g_array_index (selection, UqThing, selection->len - 1).kind
                         : UQ_THING_NONE;

  for (guint i = 0; i < G_N_ELEMENTS (switches); i++)
    {
      GSimpleAction *action =
          G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), switches[i].name));
      g_auto (UqProperties) properties = { 0 };
      const UqOption *option = NULL;
      gboolean is_on;

      if (kind == switches[i].kind
          || (kind == UQ_THING_PORTAL && switches[i].kind == UQ_THING_DOOR))
        {
          properties = uq_properties_read (uq_window_editor (self));
          option = uq_option_find (properties.table, switches[i].name);
        }
      g_simple_action_set_enabled (action, option != NULL);
      is_on = option != NULL && uq_option_switch (option, properties.values);
      g_simple_action_set_state (action, g_variant_new_boolean (is_on));
    }
}
