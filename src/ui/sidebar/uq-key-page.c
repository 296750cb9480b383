#include "ui/sidebar/uq-key-page.h"

#include "edit/contents/uq-content-edits.h"
#include "model/key/uq-key.h"
#include "render/uq-text-layout.h"
#include "ui/document/uq-worker.h"
#include "ui/key/uq-content-dialog.h"
#include "ui/key/uq-key-markup.h"
#include "ui/sidebar/uq-property-sheet.h"

enum
{

  LISTING_DELAY_MS = 40
};

/* The worker's job. It fills rows and areas, in step, with the entries that match the search. */
typedef struct
{
  UqMap *map;
  guint level;
  char *search;
  GPtrArray *rows; /* of markup */
  GArray *areas;   /* of UqId; 0 for a section of the adventure */
} Listing;

struct _UqKeyPage
{
  AdwBin parent_instance;
  UqDocument *document;
  UqWorker *worker;
  GtkEditable *search;
  GtkWidget *stock;
  GtkStack *stack;
  GtkLabel *empty;
  GtkListView *list;
  GtkSingleSelection *selection;
  GtkStringList *rows;
  GtkWidget *editing;
  GtkToggleButton *writing;
  UqPropertySheet *sheet;
  gboolean is_updating; /* set while the page selects a row, which must not select a room */
  gboolean is_newly_shown;
};

G_DEFINE_FINAL_TYPE (UqKeyPage, uq_key_page, ADW_TYPE_BIN)

static void
listing_free (gpointer data)
{
  Listing *listing = data;

  uq_map_unref (listing->map);
  g_free (listing->search);
  g_ptr_array_unref (listing->rows);
  g_array_unref (listing->areas);
  g_free (listing);
}

static gboolean
matches (const UqKeyEntry *entry, const char *search)
{
  g_autofree char *words = uq_key_entry_list_words (entry);
  g_autofree char *folded_words = g_utf8_casefold (words, -1);
  g_autofree char *folded_search = g_utf8_casefold (search, -1);

  /* This finds any part of a word. */
  if (strstr (folded_words, folded_search) != NULL)
    return TRUE;
  /* This finds the starts of words in any order, with or without accents. */
  return g_unichar_isalnum (g_utf8_get_char (search)) && g_str_match_string (search, words, TRUE);
}

static void
add_rows (const Listing *listing, const GArray *entries, GCancellable *cancellable)
{
  UQ_FOR_EACH_IN (UqKeyEntry, entry, entries)
    if (!g_cancellable_is_cancelled (cancellable)
        && (*listing->search == '\0' || matches (entry, listing->search)))
      {
        UqId area = entry->area != NULL ? entry->area->id : 0;

        g_ptr_array_add (listing->rows, uq_key_markup_entry (entry, TRUE));
        g_array_append_val (listing->areas, area);
      }
}

static void
list_entries (gpointer data, GCancellable *cancellable)
{
  const Listing *listing = data;
  g_autoptr (GArray) opening = uq_key_list_opening (listing->map);
  g_autoptr (GArray) rooms = uq_key_list (listing->map, listing->level);
  g_autoptr (GArray) closing = uq_key_list_closing (listing->map);

  if (opening->len > 0)
    uq_key_entry_prepend_text (&g_array_index (opening, UqKeyEntry, 0), listing->map->story);
  add_rows (listing, opening, cancellable);
  add_rows (listing, rooms, cancellable);
  add_rows (listing, closing, cancellable);
}

static void
show_selection (UqKeyPage *self, gboolean scrolls)
{
  const Listing *listing = uq_worker_get_result (self->worker);
  UqThing thing = uq_selection_only (uq_document_get_editor (self->document)->selection);
  guint row = GTK_INVALID_LIST_POSITION;

  if (listing != NULL && thing.kind == UQ_THING_AREA)
    for (guint i = 0; i < listing->areas->len; i++)
      if (g_array_index (listing->areas, UqId, i) == thing.id)
        row = i;
  gtk_widget_set_visible (self->editing,
                          thing.kind == UQ_THING_AREA && !uq_document_is_playing (self->document));
  self->is_updating = TRUE;
  gtk_single_selection_set_selected (self->selection, row);
  self->is_updating = FALSE;
  if (scrolls && row != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", row);
}

static gboolean
rows_are_equal (UqKeyPage *self, guint old_row, const Listing *listing, guint new_row)
{
  return g_str_equal (gtk_string_list_get_string (self->rows, old_row),
                      listing->rows->pdata[new_row]);
}

/* Replaces only the rows between the unchanged ones at the start and at the end, so that the list
 * keeps its place while the user types. Returns how many rows it put in. */
static guint
update_rows (UqKeyPage *self, const Listing *listing)
{
  guint old_end = g_list_model_get_n_items (G_LIST_MODEL (self->rows));
  guint new_end = listing->rows->len;
  guint start = 0;
  g_autofree const char **new_rows = NULL;

  while (start < MIN (new_end, old_end) && rows_are_equal (self, start, listing, start))
    start++;
  while (start < MIN (new_end, old_end) && rows_are_equal (self, old_end - 1, listing, new_end - 1))
    {
      old_end--;
      new_end--;
    }

  new_rows = g_new0 (const char *, new_end - start + 1);
  for (guint i = start; i < new_end; i++)
    new_rows[i - start] = listing->rows->pdata[i];
  /* GTK 4.8 goes on using a row that has the focus after it has been replaced. */
  if (old_end > start && gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  gtk_string_list_splice (self->rows, start, old_end - start, new_rows);
  return new_end - start;
}

static void
show_listing (gpointer owner)
{
  UqKeyPage *self = owner;
  const Listing *listing = uq_worker_get_result (self->worker);
  guint n_new_rows;

  /* show_selection() clears this again. */
  self->is_updating = TRUE;
  n_new_rows = update_rows (self, listing);

  show_selection (self, self->is_newly_shown || n_new_rows > 1);
  self->is_newly_shown = FALSE;
  gtk_label_set_text (self->empty, *listing->search != '\0'
                                       ? _ ("No room on this level matches the search.")
                                       : _ ("Rooms appear here as you draw them."));
  gtk_stack_set_visible_child_name (self->stack, listing->rows->len > 0 ? "list" : "empty");
  gtk_widget_set_visible (self->stock,
                          listing->rows->len > 0 && listing->map->adventure.system == NULL);
}

static void
refresh (UqKeyPage *self)
{
  const UqEditor *editor = uq_document_get_editor (self->document);
  Listing *listing = g_new0 (Listing, 1);

  listing->map = uq_map_ref (uq_history_map (editor->history));
  listing->level = editor->level;
  listing->search = g_strstrip (g_strdup (gtk_editable_get_text (self->search)));
  listing->rows = g_ptr_array_new_with_free_func (g_free);
  listing->areas = g_array_new (FALSE, FALSE, sizeof (UqId));
  uq_worker_submit (self->worker, listing);
}

static void
on_map (UqKeyPage *self)
{
  self->is_newly_shown = TRUE;
  refresh (self);
  show_selection (self, FALSE);
}

static void
go_to_row (UqKeyPage *self, guint row)
{
  const Listing *listing = uq_worker_get_result (self->worker);
  UqEditor *editor = uq_document_get_editor (self->document);
  gboolean is_listed =
      listing != NULL && row < listing->areas->len && listing->level == editor->level;
  UqId area = is_listed ? g_array_index (listing->areas, UqId, row) : 0;

  if (uq_level_area (uq_editor_level (editor), area) == NULL)
    return;
  uq_editor_select (editor, (UqThing){ UQ_THING_AREA, area });
  if (uq_level_area (uq_editor_level (editor), area)->kind == UQ_AREA_SPOT)
    uq_document_reveal_selection (self->document);
  else
    uq_document_reveal (
        self->document,
        uq_survey_area (uq_document_get_context (self->document)->survey, area).extent);
}

static void
on_row_selected (UqKeyPage *self)
{
  if (!self->is_updating && self->document != NULL)
    go_to_row (self, gtk_single_selection_get_selected (self->selection));
}

static void
on_search_activated (UqKeyPage *self)
{
  const Listing *listing = uq_worker_get_result (self->worker);
  guint row = 0;

  while (listing != NULL && row < listing->areas->len
         && g_array_index (listing->areas, UqId, row) == 0)
    row++;
  go_to_row (self, row);
}

static gboolean
on_link_activated (UqKeyPage *self, const char *link)
{
  UqContentKind kind;
  UqId id;
  const UqContent *content;

  uq_key_markup_read_link (link, &kind, &id);
  content = uq_editor_find_content (uq_document_get_editor (self->document), kind, id);
  if (content != NULL && !uq_document_is_playing (self->document))
    uq_content_dialog_open (GTK_WIDGET (self), self->document, content);
  return TRUE;
}

static void
on_search_stopped (UqKeyPage *self)
{
  gtk_editable_set_text (self->search, "");
  gtk_widget_activate_action (GTK_WIDGET (self), "win.cancel", NULL);
}

static void
on_document_changed (UqKeyPage *self, UqChanges changes)
{
  /* A key that was stocked is mostly read, and needs the space. Any other has yet to be written. */
  if ((changes & UQ_CHANGED_WHOLE) != 0)
    gtk_toggle_button_set_active (
        self->writing,
        uq_editor_map (uq_document_get_editor (self->document))->adventure.system == NULL);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if ((changes & (UQ_CHANGED_HISTORY | UQ_CHANGED_LEVEL)) != 0)
    refresh (self);
  if ((changes & UQ_CHANGED_SELECTION) != 0)
    show_selection (self, TRUE);
}

GtkWidget *
uq_key_page_new (UqDocument *document)
{
  UqKeyPage *self = g_object_new (UQ_TYPE_KEY_PAGE, NULL);

  self->document = g_object_ref (document);
  uq_property_sheet_set_document (self->sheet, document, TRUE);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self, UQ_CHANGED_WHOLE);
  return GTK_WIDGET (self);
}

void
uq_key_page_focus_search (UqKeyPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
on_setup_row (UqKeyPage *self, GtkListItem *item)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "use-markup", TRUE, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);

  g_signal_connect_swapped (label, "activate-link", G_CALLBACK (on_link_activated), self);
  gtk_list_item_set_child (item, label);
}

static void
on_bind_row (UqKeyPage *self, GtkListItem *item)
{
  gtk_label_set_label (GTK_LABEL (gtk_list_item_get_child (item)),
                       gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static void
uq_key_page_dispose (GObject *object)
{
  UqKeyPage *self = UQ_KEY_PAGE (object);

  g_clear_pointer (&self->worker, uq_worker_free);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (uq_key_page_parent_class)->dispose (object);
}

static void
uq_key_page_class_init (UqKeyPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = uq_key_page_dispose;
  g_type_ensure (UQ_TYPE_PROPERTY_SHEET);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/underquill/Underquill/uq-key-page.ui");
  gtk_widget_class_bind_template_child (widget_class, UqKeyPage, search);
  gtk_widget_class_bind_template_child (widget_class, UqKeyPage, stock);
  gtk_widget_class_bind_template_child (widget_class, UqKeyPage, stack);
  gtk_widget_class_bind_template_child (widget_class, UqKeyPage, empty);
  gtk_widget_class_bind_template_child (widget_class, UqKeyPage, list);
  gtk_widget_class_bind_template_child (widget_class, UqKeyPage, selection);
  gtk_widget_class_bind_template_child (widget_class, UqKeyPage, rows);
  gtk_widget_class_bind_template_child (widget_class, UqKeyPage, editing);
  gtk_widget_class_bind_template_child (widget_class, UqKeyPage, sheet);
  gtk_widget_class_bind_template_child (widget_class, UqKeyPage, writing);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, go_to_row);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_setup_row);
  gtk_widget_class_bind_template_callback (widget_class, on_bind_row);
}

static void
uq_key_page_init (UqKeyPage *self)
{
  static const UqWorkerType type = {
    .work = list_entries,
    .deliver = show_listing,
    .free_job = listing_free,
    .delay_ms = LISTING_DELAY_MS,
  };

  self->worker = uq_worker_new (&type, self);
  gtk_widget_init_template (GTK_WIDGET (self));
}
