#include "ui/window/uq-shortcuts.h"

#include "edit/tools/uq-tool.h"
#include "ui/widgets/uq-dialogs.h"

typedef struct
{
  const char *label;
  const char *keys;   /* alternatives are separated by |, and only the first is shown */
  const char *action; /* NULL for keys that the canvas handles itself */
} Shortcut;

static const Shortcut files[] = {
  { N_ ("New map"), "<Control>n", "win.new-map" },
  { N_ ("New blank map"), "<Control><Shift>n", "win.new-blank" },
  { N_ ("Open"), "<Control>o", "win.open" },
  { N_ ("Save"), "<Control>s", "win.save" },
  { N_ ("Save as"), "<Control><Shift>s", "win.save-as" },
  { N_ ("Export"), "<Control>e", "win.export('')" },
  { N_ ("Print"), "<Control>p", "win.print" },
  { N_ ("Print a game night pack"), "<Control><Shift>p", "win.print-pack" },
  { N_ ("Copy as a picture"), "<Control><Shift>c", "win.copy-picture" },
  { NULL },
};
static const Shortcut general[] = {
  { N_ ("Generate"), "<Control>g", "win.generate" },
  { N_ ("Pick from nine maps"), "<Control><Shift>g", "win.gallery" },
  { N_ ("Reroll"), "<Control>r", "win.reroll" },
  { N_ ("Find a command"), "<Control>k", "win.commands" },
  { N_ ("Preferences"), "<Control>comma", "win.preferences" },
  { N_ ("Help"), "F1", "win.help" },
  { N_ ("Keyboard shortcuts"), "<Control>question", "win.shortcuts" },
  { N_ ("Close the window"), "<Control>w", "win.close" },
  { NULL },
};
static const Shortcut editing[] = {
  { N_ ("Undo"), "<Control>z", "win.undo" },
  { N_ ("Redo"), "<Control><Shift>z|<Control>y", "win.redo" },
  { N_ ("Cut"), "<Control>x", "win.cut" },
  { N_ ("Copy"), "<Control>c", "win.copy" },
  { N_ ("Paste"), "<Control>v", "win.paste" },
  { N_ ("Duplicate"), "<Control>d", "win.duplicate" },
  { N_ ("Delete"), "Delete|BackSpace", "win.delete" },
  { N_ ("Select all"), "<Control>a", "win.select-all" },
  { N_ ("Next tool of the same button"), "period", "win.next-tool" },
  { N_ ("Cancel, or select nothing"), "Escape", "win.cancel" },
  { NULL },
};
static const Shortcut arranging[] = {
  { N_ ("Rotate right"), "<Shift>r", "win.rotate-right" },
  { N_ ("Rotate left"), "<Shift>l", "win.rotate-left" },
  { N_ ("Rotate 15° right"), "<Shift>e", "win.turn-right" },
  { N_ ("Rotate 15° left"), "<Shift>q", "win.turn-left" },
  { N_ ("Flip horizontally"), "<Shift>h", "win.flip-horizontal" },
  { N_ ("Flip vertically"), "<Shift>v", "win.flip-vertical" },
  { N_ ("Merge into one room"), "<Control>j", "win.merge-rooms" },
  { N_ ("Split the room"), "<Control><Shift>j", "win.split-room" },
  { N_ ("Edit the selection in the sidebar"), "F2", "win.properties" },
  { NULL },
};
static const Shortcut cursor[] = {
  { N_ ("Move the cursor"), "Left Right" },
  { N_ ("Drag with the tool: dig, draw, select"), "<Shift>Right" },
  { N_ ("Click with the tool"), "Return" },
  { N_ ("Erase, or add to the selection"), "<Shift>Return" },
  { N_ ("Put a door on that side"), "<Alt>Right" },
  { N_ ("Take it away"), "<Alt><Shift>Right" },
  { N_ ("Move the selection, or else pan"), "<Control>Right" },
  { N_ ("Resize the selected room"), "<Control><Shift>Right" },
  { N_ ("Context menu"), "<Shift>F10" },
  { NULL },
};
static const Shortcut viewing[] = {
  { N_ ("Zoom in"), "plus|equal|KP_Add|<Control>plus|<Control>equal", "win.zoom-in" },
  { N_ ("Zoom out"), "minus|KP_Subtract|<Control>minus", "win.zoom-out" },
  { N_ ("Zoom to the cell size"), "1|<Control>1", "win.zoom-reset" },
  { N_ ("Fit to the window"), "0|<Control>0", "win.zoom-fit" },
  { N_ ("Game master’s view"), "F5", "win.view::gm" },
  { N_ ("Players’ view"), "F6", "win.view::player" },
  { N_ ("Tabletop view"), "F7", "win.view::tabletop" },
  { N_ ("Sidebar"), "F9", "win.sidebar" },
  { NULL },
};
static const Shortcut navigation[] = {
  { N_ ("Level above"), "Page_Up", "win.level-above" },
  { N_ ("Level below"), "Page_Down", "win.level-below" },
  { N_ ("Follow the selected stairs"), "<Control>Return", "win.follow-stairs" },
  { N_ ("Search the key"), "<Control>f", "win.search" },
  { N_ ("Next warning"), "F8", "win.next-warning" },
  { NULL },
};

static const Shortcut playing[] = {
  { N_ ("Open or close the players’ screen"), "F4", "win.present" },
  { N_ ("Black it out"), "<Control>b", "win.blackout" },
  { N_ ("Overview"), "<Control>m", "win.overview" },
  { N_ ("Move the players’ view"), "Left Right" },
  { N_ ("Show or hide the room in hand"), "Return" },
  { N_ ("Handouts"), "<Control>h", "win.handouts" },
  { NULL },
};

typedef void (*ShortcutFunc) (const Shortcut *shortcut, gpointer data);

typedef enum
{
  TOOLS_PLAIN,
  TOOLS_SHAPING,
  TOOLS_PAINTING,
  TOOLS_REROLLING
} ToolSort;

typedef struct
{
  const char *title;
  const Shortcut *rows; /* NULL if the group lists tools */
  ToolSort tools;
} Group;

/* A group is never split over columns, so a long one would make the window too tall. */
static const Group groups[] = {
  { .title = N_ ("General"), .rows = general },
  { .title = N_ ("Files"), .rows = files },
  { .title = N_ ("Tools"), .tools = TOOLS_PLAIN },
  { .title = N_ ("Shape Tools"), .tools = TOOLS_SHAPING },
  { .title = N_ ("Painting Tools"), .tools = TOOLS_PAINTING },
  { .title = N_ ("Rerolling Tools"), .tools = TOOLS_REROLLING },
  { .title = N_ ("Cell Cursor"), .rows = cursor },
  { .title = N_ ("Editing"), .rows = editing },
  { .title = N_ ("Arranging"), .rows = arranging },
  { .title = N_ ("Going Places"), .rows = navigation },
  { .title = N_ ("View"), .rows = viewing },
  { .title = N_ ("Playing"), .rows = playing },
};

static void
visit_tool (const char *id, const char *label, char key, ShortcutFunc func, gpointer data)
{
  g_autofree char *action = g_strconcat ("win.tool::", id, NULL);
  const char keys[] = { key, '\0' };
  Shortcut shortcut = { .label = label, .keys = keys, .action = action };

  func (&shortcut, data);
}

static ToolSort
sort_of (const UqTool *tool)
{
  if (tool->purpose == UQ_TOOL_PREPARES_REROLL)
    return TOOLS_REROLLING;
  if (tool->has_angles)
    return TOOLS_SHAPING;
  return tool->options != NULL && tool->options[0] == &uq_option_terrain ? TOOLS_PAINTING
                                                                         : TOOLS_PLAIN;
}

/* Calls @func for each shortcut of @group. Tools and brush presets declare their own keys. */
static void
visit_group (const Group *group, ShortcutFunc func, gpointer data)
{
  if (group->rows != NULL)
    {
      for (const Shortcut *row = group->rows; row->label != NULL; row++)
        func (row, data);
      return;
    }

  for (guint i = 0; uq_tools[i] != NULL; i++)
    {
      const UqTool *tool = uq_tools[i];

      if (tool->shortcut != 0 && sort_of (tool) == group->tools)
        visit_tool (tool->id, tool->label, tool->shortcut, func, data);
    }
  if (group->tools == TOOLS_PAINTING)
    for (const UqBrushPreset *preset = uq_brush_presets; preset->id != NULL; preset++)
      visit_tool (preset->id, preset->label, preset->shortcut, func, data);
}

static void
bind_shortcut (const Shortcut *row, gpointer controller)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  GtkShortcut *shortcut;

  if (row->action == NULL)
    return;
  g_action_parse_detailed_name (row->action, &name, &target, NULL);
  shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (row->keys), gtk_named_action_new (name));
  gtk_shortcut_set_arguments (shortcut, target);
  gtk_shortcut_controller_add_shortcut (controller, shortcut);
}

GtkEventController *
uq_shortcuts_new_controller (void)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    visit_group (&groups[i], bind_shortcut, controller);
  return controller;
}

/* Returns a copy of the first alternative of the row's keys. */
static char *
copy_shown_keys (const Shortcut *row)
{
  return g_strndup (row->keys, strcspn (row->keys, "|"));
}

typedef struct
{
  UqShortcutFunc func;
  gpointer data;
} Visitor;

static void
pass_on (const Shortcut *row, gpointer data)
{
  const Visitor *visitor = data;
  g_autofree char *keys = copy_shown_keys (row);

  if (row->action != NULL)
    visitor->func (row->label, row->action, keys, visitor->data);
}

void
uq_shortcuts_for_each (UqShortcutFunc func, gpointer data)
{
  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    visit_group (&groups[i], pass_on, &(Visitor){ func, data });
}

/* Whether @row activates the same action as @button, with the same target if it has one. */
static gboolean
is_shortcut_of (const Shortcut *row, GtkActionable *button)
{
  const char *button_action = gtk_actionable_get_action_name (button);
  GVariant *button_target = gtk_actionable_get_action_target_value (button);
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  /* Comparing the prefix rules out most rows without parsing them. */
  if (row->action == NULL || !g_str_has_prefix (row->action, button_action))
    return FALSE;
  g_action_parse_detailed_name (row->action, &name, &target, NULL);
  if (!g_str_equal (name, button_action))
    return FALSE;
  return target == NULL || g_variant_equal (target, button_target);
}

static void
add_to_tooltip (const Shortcut *row, gpointer widget)
{
  g_autofree char *keys = NULL;
  g_autofree char *label = NULL;
  g_autofree char *tooltip = NULL;
  GdkModifierType modifiers;
  guint key;

  if (!is_shortcut_of (row, widget))
    return;
  keys = copy_shown_keys (row);
  gtk_accelerator_parse (keys, &key, &modifiers);
  label = gtk_accelerator_get_label (key, modifiers);
  /* Translators: a tooltip and its keyboard shortcut. */
  tooltip = g_strdup_printf (_ ("%s (%s)"), gtk_widget_get_tooltip_text (widget), label);
  gtk_widget_set_tooltip_text (widget, tooltip);
}

void
uq_shortcuts_add_to_tooltips (GtkWidget *widget)
{
  gboolean has_action = GTK_IS_ACTIONABLE (widget)
                        && gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) != NULL;

  if (has_action && gtk_widget_get_tooltip_text (widget) != NULL)
    for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
      visit_group (&groups[i], add_to_tooltip, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    uq_shortcuts_add_to_tooltips (child);
}

static void
append_shortcut_xml (const Shortcut *row, gpointer xml)
{
  g_autofree char *keys = copy_shown_keys (row);
  g_autofree char *child = g_markup_printf_escaped (
      "<child><object class='GtkShortcutsShortcut'><property name='title'>%s</property><property "
      "name='accelerator'>%s</property></object></child>",
      _ (row->label), keys);

  g_string_append (xml, child);
}

/* GTK 4.8 shows a key that has no translation by its internal name, such as Page_Up. */
static void
tidy_key_names (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget) && gtk_widget_has_css_class (widget, "keycap"))
    {
      g_autofree char *name = g_strdup (gtk_label_get_text (GTK_LABEL (widget)));

      gtk_label_set_text (GTK_LABEL (widget), g_strdelimit (name, "_", ' '));
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    tidy_key_names (child);
}

/* GTK 4.8 can fill a shortcuts window only through GtkBuilder. */
GtkWindow *
uq_shortcuts_new_window (GtkWindow *parent)
{
  g_autoptr (GString) xml =
      g_string_new ("<interface><object class='GtkShortcutsWindow' id='window'><child><object "
                    "class='GtkShortcutsSection'><property name='max-height'>11</property>");
  g_autoptr (GtkBuilder) builder = NULL;
  GtkWindow *window;

  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      g_autofree char *start = g_markup_printf_escaped (
          "<child><object class='GtkShortcutsGroup'><property name='title'>%s</property>",
          _ (groups[i].title));

      g_string_append (xml, start);
      visit_group (&groups[i], append_shortcut_xml, xml);
      g_string_append (xml, "</object></child>");
    }
  g_string_append (xml, "</object></child></object></interface>");
  builder = gtk_builder_new_from_string (xml->str, -1);
  window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  tidy_key_names (GTK_WIDGET (window));
  uq_dialog_set_parent (window, parent);
  return window;
}
