#include "ui/window/uq-command-list.h"
#include "edit/uq-command.h"
#include "formats/uq-format.h"
#include "generate/furnish/uq-furnishings.h"
#include "ui/window/uq-menus.h"
#include "ui/window/uq-shortcuts.h"

/* These have no shortcut, and either no menu item or one that says too little by itself. */
static const struct
{
  const char *label;
  const char *action;
} others[] = {
  { N_ ("New generated map"), "win.new" },
  { N_ ("Add a picture, to trace or to show"), "win.add-picture" },
  { N_ ("Run the terrain rules"), "win.run-rules" },
  { N_ ("Restock the selected rooms"), "win.restock-room" },
  { N_ ("Clear the key"), "win.clear-key" },
  { N_ ("Rename the level"), "win.rename-level" },
  { N_ ("Resize the level"), "win.resize-level" },
  { N_ ("Show the level below"), "win.ghost" },
  { N_ ("Play: reveal"), "win.play-mode::reveal" },
  { N_ ("Play: brush"), "win.play-mode::brush" },
  { N_ ("Play: steer"), "win.play-mode::steer" },
  { N_ ("Play: ping"), "win.play-mode::ping" },
  { N_ ("Play: true scale"), "win.true-scale" },
  { N_ ("Play: measure the screen"), "win.measure-screen" },
  { N_ ("Play: turn the screen"), "win.turn-screen" },
  { N_ ("Play: zoom the screen in"), "win.zoom-screen(1)" },
  { N_ ("Play: zoom the screen out"), "win.zoom-screen(-1)" },
  { N_ ("Play: the party’s token sees"), "win.party-sees" },
  { N_ ("Play: show this level"), "win.show-level" },
  { N_ ("Play: start over"), "win.start-over" },
};

/* Other words by which users may look for a command. */
static const struct
{
  const char *action;
  const char *words;
} synonyms[] = {
  { "win.open", N_ ("import load Dungeon Scrawl Universal VTT Watabou donjon") },
  { "win.present", N_ ("play TV fog of war monitor") },
  { "win.tool::door", N_ ("secret locked window portcullis") },
  { "win.tool::symbol", N_ ("light furniture trap token stamp") },
};

static const char *
find_synonyms (const char *action)
{
  for (guint i = 0; i < G_N_ELEMENTS (synonyms); i++)
    if (g_str_equal (synonyms[i].action, action))
      return _ (synonyms[i].words);
  return NULL;
}

static void
command_clear (gpointer data)
{
  UqListedCommand *command = data;

  g_free (command->label);
  g_free (command->action);
  g_free (command->keys);
}

/* The first name that an action is given stays. */
static void
add (GArray *commands, const char *label, const char *action, const char *keys)
{
  UqListedCommand added = { 0 };
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  g_autofree char *spelled = NULL;

  g_action_parse_detailed_name (action, &name, &target, NULL);
  spelled = g_action_print_detailed_name (name, target);
  UQ_FOR_EACH_IN (UqListedCommand, command, commands)
    if (g_str_equal (command->action, spelled))
      return;
  added = (UqListedCommand){ .label = g_strdup (label),
                             .keys = g_strdup (keys),
                             .synonyms = find_synonyms (spelled) };
  added.action = g_steal_pointer (&spelled);
  g_array_append_val (commands, added);
}

/* @pattern has a "%s" for the translated @label. */
static void
add_choice (GArray *commands, const char *pattern, const char *label, const char *action,
            const char *id)
{
  g_autoptr (GString) text = g_string_new (pattern);
  g_autofree char *detailed = g_strconcat (action, "::", id, NULL);

  g_string_replace (text, "%s", _ (label), 1);
  add (commands, text->str, detailed, NULL);
}

static void
add_shortcut (const char *label, const char *action, const char *keys, gpointer commands)
{
  g_autofree char *tool = g_strdup_printf (_ ("Tool: %s"), _ (label));

  add (commands, g_str_has_prefix (action, "win.tool::") ? tool : _ (label), action, keys);
}

static void
add_menu (GArray *commands, GMenuModel *menu)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
      g_autoptr (GVariant) target =
          g_menu_model_get_item_attribute_value (menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);
      g_autofree char *name = NULL;
      g_autofree char *label = NULL;
      g_autofree char *action = NULL;
      g_autoptr (GString) plain = NULL;

      if (section != NULL)
        add_menu (commands, section);
      if (!g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &name))
        continue;
      g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &label);
      action = g_action_print_detailed_name (name, target);
      plain = g_string_new (label);
      g_string_replace (plain, "_", "", 0);
      add (commands, plain->str, action, NULL);
    }
}

static void
add_choices (GArray *commands)
{
  for (const UqTool *const *tool = uq_tools; *tool != NULL; tool++)
    add_choice (commands, _ ("Tool: %s"), (*tool)->label, "win.tool", (*tool)->id);
  for (const UqNamed *example = uq_examples; example->id != NULL; example++)
    add_choice (commands, _ ("Example: %s"), example->label, "win.open-example", example->id);
  for (const UqNamed *use = uq_uses; use->id != NULL; use++)
    add_choice (commands, _ ("Furnish as: %s"), use->label, "win.furnish", use->id);
  for (UqContentKind kind = 0; kind < UQ_CONTENT_STATISTICS; kind++)
    add_choice (commands, _ ("Add to the key: %s"), uq_content_kind_labels[kind], "win.add-content",
                uq_content_kind_ids[kind]);
  for (const UqFormat *const *format = uq_formats; *format != NULL; format++)
    if ((*format)->write != NULL && *format != &uq_format_native)
      add_choice (commands, _ ("Export: %s"), (*format)->label, "win.export", (*format)->id);
}

static int
compare_labels (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (((const UqListedCommand *) a)->label,
                         ((const UqListedCommand *) b)->label);
}

GArray *
uq_command_list_new (void)
{
  static const char *const menus[] = { "main_menu", "level_menu", "context_menu" };
  GArray *commands = g_array_new (FALSE, FALSE, sizeof (UqListedCommand));

  g_array_set_clear_func (commands, command_clear);
  /* Users look for this tool by what it is for, so that name comes before its own. */
  add (commands, _ ("Pin rooms to keep them in a reroll"), "win.tool::pin", NULL);
  uq_shortcuts_for_each (add_shortcut, commands);
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    add (commands, _ (others[i].label), others[i].action, NULL);
  for (const UqCommand *command = uq_commands; command->id != NULL; command++)
    {
      g_autofree char *action = g_strconcat ("win.", command->id, NULL);

      add (commands, _ (command->label), action, NULL);
    }
  add_choices (commands);
  for (guint i = 0; i < G_N_ELEMENTS (menus); i++)
    {
      g_autoptr (GMenu) menu = uq_load_menu (menus[i]);

      add_menu (commands, G_MENU_MODEL (menu));
    }
  g_array_sort (commands, compare_labels);
  return commands;
}
