/* The actions that restock a map and add to its key. */

#include "ui/window/uq-window-private.h"

#include "edit/contents/uq-content-edits.h"
#include "ui/key/uq-content-dialog.h"
#include "ui/uq-party-settings.h"
#include "ui/widgets/uq-option-dialog.h"

#include <glib/gi18n.h>

/* The choices are in the order of UqRestockScope. The last is offered only while rooms are
 * selected. */
#define SCOPE_OPTION                                                                               \
  .key = "scope", .label = N_ ("Rooms"), .help = N_ ("Which rooms are emptied"),                   \
  .type = UQ_OPTION_CHOICE, .default_text = "unpinned"

static const UqOption scope_option = {
  SCOPE_OPTION,
  .choices = (const char *const[]){ "unpinned", "all", NULL },
  .choice_labels = (const char *const[]){ N_ ("All but pinned"), N_ ("All"), NULL },
};

static const UqOption selection_scope_option = {
  SCOPE_OPTION,
  .choices = (const char *const[]){ "unpinned", "all", "selected", NULL },
  .choice_labels =
      (const char *const[]){ N_ ("All but pinned"), N_ ("All"), N_ ("Selected"), NULL },
};

gboolean
uq_window_has_selected_room (UqWindow *self)
{
  const UqEditor *editor = uq_window_editor (self);

  UQ_FOR_EACH_IN (UqThing, thing, editor->selection)
    {
      const UqArea *area =
          thing->kind == UQ_THING_AREA ? uq_level_area (uq_editor_level (editor), thing->id) : NULL;

      if (area != NULL && area->kind != UQ_AREA_CORRIDOR)
        return !uq_document_shows_player_view (self->document);
    }
  return FALSE;
}

static UqValues *
read_party (UqWindow *self)
{
  UqValues *values = uq_values_new ();

  uq_party_to_values (
      uq_party_for (&uq_editor_map (uq_window_editor (self))->adventure, uq_party_settings_get ()),
      values);
  return values;
}

static void
restock (gpointer owner, const UqValues *values)
{
  UqWindow *self = owner;

  uq_document_restock (self->document, uq_option_choice (&selection_scope_option, values), values);
  uq_window_show_page (self, UQ_PAGE_KEY);
}

static void
clear (gpointer owner, const UqValues *answers)
{
  g_autoptr (UqValues) values = uq_values_copy (answers);

  uq_values_set (values, uq_option_clear.key, "on");
  restock (owner, values);
}

void
uq_window_ask_to_restock (UqWindow *self)
{
  /* A dialog borrows its table, and the systems are known only once the program runs. */
  static const UqOption *tables[2][8] = {
    { &scope_option, &uq_option_theme, &uq_option_foes, NULL, &uq_option_party,
      &uq_option_party_level, &uq_option_replace_mine },
    { &selection_scope_option, &uq_option_theme, &uq_option_foes, NULL, &uq_option_party,
      &uq_option_party_level, &uq_option_replace_mine },
  };
  const UqOption **table = tables[uq_window_has_selected_room (self) ? 1 : 0];
  g_autoptr (UqValues) values = read_party (self);

  table[3] = uq_party_settings_options ()[0];
  uq_ask_options (
      GTK_WIDGET (self), _ ("Restock"),
      _ ("Walls, doors and furniture stay. So does what you wrote, unless you say otherwise."),
      _ ("_Restock"), table, values, restock);
}

void
uq_window_ask_to_clear (UqWindow *self)
{
  static const UqOption *const table[] = { &scope_option, &uq_option_replace_mine, NULL };
  static const UqOption *const selection_table[] = { &selection_scope_option,
                                                     &uq_option_replace_mine, NULL };
  g_autoptr (UqValues) values = uq_values_new ();

  uq_ask_options (
      GTK_WIDGET (self), _ ("Clear the Key"),
      _ ("Walls, doors and furniture stay. So does what you wrote, unless you say otherwise."),
      _ ("C_lear"), uq_window_has_selected_room (self) ? selection_table : table, values, clear);
}

void
uq_window_restock_selection (UqWindow *self)
{
  g_autoptr (UqValues) values = read_party (self);

  uq_document_restock (self->document, UQ_RESTOCK_LISTED, values);
}

void
uq_window_add_content (UqWindow *self, const char *kind_id)
{
  UqThing thing = uq_selection_only (uq_window_editor (self)->selection);
  int kind = uq_find_id (uq_content_kind_ids, kind_id);
  UqContent content = { .kind = kind, .count = 1 };

  if (kind < 0 || kind == UQ_CONTENT_STATISTICS)
    return;
  if (uq_content_kind_is_in_room (kind) && thing.kind != UQ_THING_AREA)
    {
      uq_window_toast (self, _ ("Select the room first"));
      return;
    }
  content.area = uq_content_kind_is_in_room (kind) ? thing.id : 0;
  uq_content_dialog_open (GTK_WIDGET (self), self->document, &content);
}

static const UqContent *
find_selected_content (UqWindow *self)
{
  const UqEditor *editor = uq_window_editor (self);
  UqThing thing = uq_selection_only (editor->selection);
  const UqSymbol *symbol =
      thing.kind == UQ_THING_SYMBOL ? uq_level_symbol (uq_editor_level (editor), thing.id) : NULL;

  return symbol != NULL ? uq_level_content (uq_editor_level (editor), symbol->content) : NULL;
}

gboolean
uq_window_has_selected_content (UqWindow *self)
{
  return find_selected_content (self) != NULL && !uq_document_shows_player_view (self->document);
}

void
uq_window_edit_content (UqWindow *self)
{
  uq_content_dialog_open (GTK_WIDGET (self), self->document, find_selected_content (self));
}
