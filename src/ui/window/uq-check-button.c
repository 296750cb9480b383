#include "ui/window/uq-check-button.h"

#include "model/analysis/uq-check.h"
#include "ui/document/uq-worker.h"

enum
{
  MAX_LISTED_PROBLEMS = 100,
  MAX_ROW_WIDTH_CHARS = 70,
  MAX_LIST_HEIGHT_PX = 320,
  CHECK_DELAY_MS = 300
};

typedef struct
{
  UqMap *map;
  GArray *problems;
} Check;

struct _UqCheckButton
{
  AdwBin parent_instance;
  UqDocument *document;
  UqWorker *worker;
  GtkMenuButton *button;
  guint next_problem; /* the index after that of the problem visited last */
};

G_DEFINE_FINAL_TYPE (UqCheckButton, uq_check_button, ADW_TYPE_BIN)

static void
check_free (gpointer data)
{
  Check *check = data;

  uq_map_unref (check->map);
  g_clear_pointer (&check->problems, g_array_unref);
  g_free (check);
}

static void
run_check (gpointer data, GCancellable *cancellable)
{
  Check *check = data;

  check->problems = uq_check_map (check->map, cancellable);
}

static UqThing
thing_of_problem (const UqProblem *problem)
{
  switch (problem->kind)
    {
    case UQ_PROBLEM_BLIND_DOOR:
      return problem->id != 0 ? (UqThing){ UQ_THING_PORTAL, problem->id }
                              : uq_thing_of_door (problem->door);
    case UQ_PROBLEM_LOCKED_KEY:
    case UQ_PROBLEM_BROKEN_STAIRS:
      return (UqThing){ UQ_THING_SYMBOL, problem->id };
    default:
      return (UqThing){ UQ_THING_AREA, problem->id };
    }
}

static void
go_to (UqCheckButton *self, guint index)
{
  const Check *check = uq_worker_get_result (self->worker);
  UqEditor *editor = uq_document_get_editor (self->document);
  const UqProblem *problem;

  if (check == NULL || index >= check->problems->len)
    return;
  problem = &g_array_index (check->problems, UqProblem, index);
  uq_editor_set_level (editor, problem->level);
  uq_editor_select (editor, thing_of_problem (problem));
  uq_document_reveal (self->document, uq_rect_of_cell (problem->cell));
  self->next_problem = index + 1;
}

void
uq_check_button_go_to_next (UqCheckButton *self)
{
  const Check *check = uq_worker_get_result (self->worker);

  if (check != NULL)
    go_to (self, self->next_problem < check->problems->len ? self->next_problem : 0);
}

static void
on_row_activated (UqCheckButton *self, GtkListBoxRow *row)
{
  guint index = gtk_list_box_row_get_index (row);

  gtk_menu_button_popdown (self->button);
  go_to (self, index);
}

/* The level is named only if the map has more than one. */
static char *
describe_problem (const UqMap *map, const UqProblem *problem)
{
  if (map->levels->len <= 1)
    return g_strdup (problem->message);
  return g_strdup_printf (_ ("%s: %s"), uq_map_level (map, problem->level)->name, problem->message);
}

static void
build_list (GtkMenuButton *button, gpointer data)
{
  UqCheckButton *self = data;
  const Check *check = uq_worker_get_result (self->worker);
  GtkListBox *list =
      g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                    (const char *[]){ "navigation-sidebar", NULL }, NULL);
  GtkWidget *scroller;

  for (guint i = 0; i < MIN (check->problems->len, MAX_LISTED_PROBLEMS); i++)
    {
      const UqProblem *problem = &g_array_index (check->problems, UqProblem, i);
      g_autofree char *text = describe_problem (check->map, problem);
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                        PANGO_ELLIPSIZE_START, "max-width-chars", MAX_ROW_WIDTH_CHARS, NULL);

      gtk_list_box_append (list, label);
    }
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (on_row_activated), self);
  scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "propagate-natural-width", TRUE,
                           "propagate-natural-height", TRUE, "max-content-height",
                           MAX_LIST_HEIGHT_PX, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL));
}

static void
show_check (gpointer owner)
{
  UqCheckButton *self = owner;
  const Check *check = uq_worker_get_result (self->worker);
  guint count = check->problems->len;
  g_autofree char *label =
      count > 0 ? g_strdup_printf (ngettext ("%u warning", "%u warnings", count), count)
                : g_strdup (_ ("No warnings"));

  if (self->button == NULL)
    {
      self->button =
          g_object_new (GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, "direction", GTK_ARROW_UP,
                        "tooltip-text", _ ("Checks (F8 goes to the next warning)"), NULL);
      gtk_menu_button_set_create_popup_func (self->button, build_list, self, NULL);
      adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
    }
  gtk_menu_button_set_label (self->button, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, -1);
  gtk_widget_set_sensitive (GTK_WIDGET (self), count > 0);
  if (count > 0)
    gtk_widget_add_css_class (GTK_WIDGET (self), "warning");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "warning");
}

static void
on_document_changed (UqCheckButton *self, UqChanges changes)
{
  const UqMap *map = uq_history_map (uq_document_get_editor (self->document)->history);
  Check *check;

  if ((changes & UQ_CHANGED_HISTORY) == 0)
    return;
  check = g_new0 (Check, 1);
  check->map = uq_map_ref (map);
  uq_worker_submit (self->worker, check);
}

void
uq_check_button_set_document (UqCheckButton *self, UqDocument *document)
{
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
uq_check_button_dispose (GObject *object)
{
  UqCheckButton *self = UQ_CHECK_BUTTON (object);

  g_clear_pointer (&self->worker, uq_worker_free);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (uq_check_button_parent_class)->dispose (object);
}

static void
uq_check_button_class_init (UqCheckButtonClass *class)
{
  G_OBJECT_CLASS (class)->dispose = uq_check_button_dispose;
}

static void
uq_check_button_init (UqCheckButton *self)
{
  static const UqWorkerType type = {
    .work = run_check,
    .deliver = show_check,
    .free_job = check_free,
    .delay_ms = CHECK_DELAY_MS,
  };

  self->worker = uq_worker_new (&type, self);
}
