#include "ui/window/uq-menus.h"

#include "generate/furnish/uq-furnishings.h"

#include <glib/gi18n.h>

const UqNamed uq_examples[] = {
  { "hideout", N_ ("A Smugglers’ Hideout") },
  { "crypt", N_ ("A Crypt for One Evening") },
  { "inn-and-crypt", N_ ("An Inn over a Crypt") },
  { "inn", N_ ("A Roadside Inn") },
  { "ambush", N_ ("A Roadside Ambush") },
  { "fortress", N_ ("A Fortress on Three Levels") },
  { "caves", N_ ("Flooded Caves") },
  { "tomb", N_ ("A Tomb of Many Shapes") },
  { "maze", N_ ("An Old-School Maze") },
  { "valley", N_ ("Ruins in a Wild Valley") },
  { NULL },
};

GMenu *
uq_load_menu (const char *id)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/underquill/Underquill/uq-menus.ui");

  return g_object_ref (G_MENU (gtk_builder_get_object (builder, id)));
}

void
uq_menu_append_plain (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GString) escaped = g_string_new (label);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (escaped, "_", "__", 0);
  item = g_menu_item_new (escaped->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

GMenu *
uq_menu_new_furnish (void)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) uses = NULL;

  for (const UqNamed *use = uq_uses; use->id != NULL; use++)
    {
      if (use->heading != NULL)
        {
          g_clear_object (&uses);
          uses = g_menu_new ();
          g_menu_append_submenu (menu, _ (use->heading), G_MENU_MODEL (uses));
        }
      uq_menu_append_plain (uses, _ (use->label), "win.furnish", g_variant_new_string (use->id));
    }
  return menu;
}

void
uq_menu_return_focus (GtkPopover *menu, GtkWidget *widget)
{
  g_signal_connect_object (menu, "closed", G_CALLBACK (gtk_widget_grab_focus), widget,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
