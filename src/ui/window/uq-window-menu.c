/* The main menu, with its recent files and examples. */

#include "ui/window/uq-menus.h"
#include "ui/window/uq-window-private.h"

enum
{
  MAX_RECENT_FILES = 10
};

void
uq_remember_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *type = g_content_type_guess (path, NULL, 0, NULL);
  GtkRecentData data = { .mime_type = type,
                         .app_name = (char *) UQ_APPLICATION_ID,
                         .app_exec = (char *) "underquill %f" };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

GList *
uq_list_recent_files (void)
{
  GList *unsorted = gtk_recent_manager_get_items (gtk_recent_manager_get_default ());
  g_autolist (GtkRecentInfo) all = g_list_sort (unsorted, compare_newest_first);
  GQueue files = G_QUEUE_INIT;

  for (const GList *link = all; link != NULL && files.length < MAX_RECENT_FILES; link = link->next)
    if (gtk_recent_info_has_application (link->data, UQ_APPLICATION_ID)
        && gtk_recent_info_exists (link->data))
      g_queue_push_tail (&files, gtk_recent_info_ref (link->data));
  return files.head;
}

static GMenu *
build_recent_menu (void)
{
  g_autolist (GtkRecentInfo) files = uq_list_recent_files ();
  GMenu *menu = g_menu_new ();

  for (const GList *link = files; link != NULL; link = link->next)
    uq_menu_append_plain (menu, gtk_recent_info_get_display_name (link->data), "win.open-recent",
                          g_variant_new_string (gtk_recent_info_get_uri (link->data)));
  return menu;
}

void
uq_window_build_main_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenu) menu = uq_load_menu ("main_menu");
  g_autoptr (GMenuModel) first_section =
      g_menu_model_get_item_link (G_MENU_MODEL (menu), 0, G_MENU_LINK_SECTION);
  g_autoptr (GMenu) recent = build_recent_menu ();
  g_autoptr (GMenu) example_menu = g_menu_new ();

  for (const UqNamed *example = uq_examples; example->id != NULL; example++)
    uq_menu_append_plain (example_menu, _ (example->label), "win.open-example",
                          g_variant_new_string (example->id));
  if (g_menu_model_get_n_items (G_MENU_MODEL (recent)) > 0)
    g_menu_append_submenu (G_MENU (first_section), _ ("Open _Recent"), G_MENU_MODEL (recent));
  g_menu_append_submenu (G_MENU (first_section), _ ("E_xamples"), G_MENU_MODEL (example_menu));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  uq_menu_return_focus (gtk_menu_button_get_popover (button),
                        GTK_WIDGET (UQ_WINDOW (self)->canvas));
}
