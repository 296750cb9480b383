#include "ui/window/uq-command-search.h"
#include "base/geometry/uq-grid.h"
#include "ui/widgets/uq-dialogs.h"
#include "ui/window/uq-command-list.h"
#include <string.h>

#define COMMAND "command"

struct _UqCommandSearch
{
  AdwWindow parent_instance;
  GArray *commands;
  GtkSearchEntry *search;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (UqCommandSearch, uq_command_search, ADW_TYPE_WINDOW)

static const UqListedCommand *
command_of (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), COMMAND);
}

/* How well a command fits the words, the best first. */
typedef enum
{
  MATCH_WHOLE,
  MATCH_WORDS,
  MATCH_WITHIN, /* a word may lie within another, as "stock" does in "Restock" */
  MATCH_SYNONYM,
  MATCH_DISABLED,
  MATCH_NONE
} Match;

static Match
match_command (const UqListedCommand *command, const char *words)
{
  g_autofree char *wanted = g_utf8_casefold (words, -1);
  g_autofree char *label = g_utf8_casefold (command->label, -1);
  g_autofree char *all = g_strjoin (" ", label, command->synonyms, NULL);

  if (g_str_match_string (words, label, TRUE))
    return g_str_match_string (label, words, TRUE) ? MATCH_WHOLE : MATCH_WORDS;
  if (strstr (label, wanted) != NULL)
    return MATCH_WITHIN;
  return g_str_match_string (words, all, TRUE) ? MATCH_SYNONYM : MATCH_NONE;
}

static Match
match_row (UqCommandSearch *self, GtkListBoxRow *row)
{
  const char *words = gtk_editable_get_text (GTK_EDITABLE (self->search));
  Match match = match_command (command_of (row), words);

  if (match != MATCH_NONE && !gtk_widget_get_sensitive (GTK_WIDGET (row)))
    return MATCH_DISABLED;
  return match;
}

static gboolean
is_row_shown (GtkListBoxRow *row, gpointer self)
{
  return match_row (self, row) != MATCH_NONE;
}

/* Of commands that fit alike, the shorter has less that was not asked for. */
static int
compare_rows (GtkListBoxRow *first, GtkListBoxRow *second, gpointer data)
{
  UqCommandSearch *self = data;
  gboolean is_searching = *gtk_editable_get_text (GTK_EDITABLE (self->search)) != '\0';
  int order = 0;

  if (is_searching)
    order = (int) match_row (self, first) - (int) match_row (self, second);
  if (is_searching && order == 0)
    order = (int) strlen (command_of (first)->label) - (int) strlen (command_of (second)->label);
  return order != 0 ? order : (int) (command_of (first) - command_of (second));
}

/* Returns the first row that matches and applies, or NULL. */
static GtkListBoxRow *
find_first (UqCommandSearch *self)
{
  for (guint i = 0; i < self->commands->len; i++)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (int) i);

      if (match_row (self, row) < MATCH_DISABLED)
        return row;
    }
  return NULL;
}

static void
on_search_changed (UqCommandSearch *self)
{
  gtk_list_box_invalidate_filter (self->list);
  gtk_list_box_invalidate_sort (self->list);
  gtk_list_box_select_row (self->list, find_first (self));
}

/* This window goes first, since the command may open another. */
static void
run_row (UqCommandSearch *self, GtkListBoxRow *row)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (row == NULL)
    return;
  g_action_parse_detailed_name (command_of (row)->action, &name, &target, NULL);
  gtk_window_destroy (GTK_WINDOW (self));
  gtk_widget_activate_action_variant (parent, name, target);
}

static void
on_search_activated (UqCommandSearch *self)
{
  /* The entry tells of a change only after a pause. */
  on_search_changed (self);
  run_row (self, find_first (self));
}

static gboolean
applies (GtkApplicationWindow *window, const UqListedCommand *command)
{
  static const char prefix[] = "win.";
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (command->action, &name, &target, NULL);
  return !g_str_has_prefix (name, prefix)
         || g_action_group_get_action_enabled (G_ACTION_GROUP (window), name + strlen (prefix));
}

static GtkWidget *
build_row (const UqListedCommand *command)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  GdkModifierType modifiers;
  guint key;

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", command->label, "xalign", 0.0, "hexpand",
                                TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  if (command->keys != NULL && gtk_accelerator_parse (command->keys, &key, &modifiers))
    {
      g_autofree char *keys = gtk_accelerator_get_label (key, modifiers);

      gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", keys, "css-classes",
                                                   (const char *[]){ "dim-label", NULL }, NULL));
    }
  g_object_set_data (G_OBJECT (row), COMMAND, (gpointer) command);
  return row;
}

GtkWindow *
uq_command_search_new (GtkApplicationWindow *parent)
{
  UqCommandSearch *self = g_object_new (UQ_TYPE_COMMAND_SEARCH, NULL);

  uq_dialog_set_parent (self, GTK_WINDOW (parent));
  UQ_FOR_EACH_IN (UqListedCommand, command, self->commands)
    {
      GtkWidget *row = build_row (command);

      gtk_widget_set_sensitive (row, applies (parent, command));
      gtk_list_box_append (self->list, row);
    }
  gtk_list_box_set_filter_func (self->list, is_row_shown, self, NULL);
  gtk_list_box_set_sort_func (self->list, compare_rows, self, NULL);
  gtk_search_entry_set_key_capture_widget (self->search, GTK_WIDGET (self));
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->search));
  return GTK_WINDOW (self);
}

static void
uq_command_search_finalize (GObject *object)
{
  g_array_unref (UQ_COMMAND_SEARCH (object)->commands);
  G_OBJECT_CLASS (uq_command_search_parent_class)->finalize (object);
}

static void
uq_command_search_class_init (UqCommandSearchClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = uq_command_search_finalize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/underquill/Underquill/uq-command-search.ui");
  gtk_widget_class_bind_template_child (widget_class, UqCommandSearch, search);
  gtk_widget_class_bind_template_child (widget_class, UqCommandSearch, list);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, run_row);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
}

static void
uq_command_search_init (UqCommandSearch *self)
{
  self->commands = uq_command_list_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
