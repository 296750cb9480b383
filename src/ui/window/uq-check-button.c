#include "ui/window/uq-check-button.h"

#include "model/analysis/uq-check.h"
#include "ui/document/uq-worker.h"

enum
{
  MOST_LISTED = 100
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
  guint next;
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
      return uq_thing_of_door (problem->door);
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
  const UqProblem *problem = check != NULL && index < check->problems->len
                                 ? &g_array_index (check->problems, UqProblem, index)
                                 : NULL;
  UqEditor *editor = uq_document_get_editor (self->document);

  if (problem == NULL)
    return;
  uq_editor_set_level (editor, problem->level);
  uq_editor_select (editor, thing_of_problem (problem));
  uq_document_reveal (self->document, uq_rect_of_cell (problem->cell));
  self->next = index + 1;
}

void
uq_check_button_go_to_next (UqCheckButton *self)
{
  const Check *check = uq_worker_get_result (self->worker);

  if (check != NULL)
    go_to (self, self->next < check->problems->len ? self->next : 0);
}

static void
on_row_activated (UqCheckButton *self, GtkListBoxRow *row)
{
  guint index = gtk_list_box_row_get_index (row);

  gtk_menu_button_popdown (self->button);
  go_to (self, index);
}

static void
build_list (GtkMenuButton *button, gpointer data)
{
  UqCheckButton *self = data;
  const Check *check = uq_worker_get_result (self->worker);
  GtkListBox *list =
      g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                    (const char *[]){ "navigation-sidebar", NULL }, NULL);

  for (guint i = 0; i < MIN (check->problems->len, MOST_LISTED); i++)
    {
      const UqProblem *problem = &g_array_index (check->problems, UqProblem, i);
      g_autofree char *text =
          check->map->levels->len > 1 ? g_strdup_printf (
              _ ("%s: %s"), uq_map_level (check->map, problem->level)->name, problem->message)
                                      : g_strdup (problem->message);

      gtk_list_box_append (list,
                           g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                         PANGO_ELLIPSIZE_START, "max-width-chars", 70, NULL));
    }
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (on_row_activated), self);
  gtk_menu_button_set_popover (
      button, g_object_new (GTK_TYPE_POPOVER, "child",
                            g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list,
                                          "propagate-natural-width", TRUE,
                                          "propagate-natural-height", TRUE, "max-content-height",
                                          320, "hscrollbar-policy", GTK_POLICY_NEVER, NULL),
                            NULL));
}

static void
show_check (gpointer owner)
{
  UqCheckButton *self = owner;
  guint count = ((const Check *) uq_worker_get_result (self->worker))->problems->len;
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
  (count > 0 ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self),
                                                                        "warning");
}

static void
on_document_changed (UqCheckButton *self, UqChanges changes)
{
  const UqMap *map = uq_history_map (uq_document_get_editor (self->document)->history);

  if ((changes & UQ_CHANGED_HISTORY) != 0)
    uq_worker_submit (self->worker, g_memdup2 (&(Check){ uq_map_ref (map) }, sizeof (Check)));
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
  static const UqWorkerType type = { run_check, show_check, check_free, 300 };

  self->worker = uq_worker_new (&type, self);
}
