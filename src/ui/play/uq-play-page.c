#include "ui/play/uq-play-page.h"
#include "edit/play/uq-game-view.h"
#include "model/figures/uq-flat.h"
#include "model/play/uq-played.h"
#include "model/records/uq-symbol-kinds.h"
#include "ui/key/uq-key-markup.h"
#include "ui/window/uq-menus.h"

struct _UqPlayPage
{
  AdwBin parent_instance;
  UqDocument *document;
  gboolean is_updating;

  /* The key is listed again only when its level changes, which play never does. */
  UqMap *listed_map;
  const UqLevel *listed_level;
  GArray *entries;
  UqId shown_area;

  GMenu *handouts;
  GtkWidget *elsewhere;
  GtkLabel *elsewhere_text;
  GtkButton *bring;
  GtkWidget *token_row;
  GtkLabel *token_name;
  GtkToggleButton *token_shown;
  GtkSpinButton *wounds;
  GtkWidget *door_row;
  GtkToggleButton *found;
  GtkButton *creatures;
  GtkWidget *pan;
  GtkLabel *entry;
  GtkAdjustment *scrolling;
};

G_DEFINE_FINAL_TYPE (UqPlayPage, uq_play_page, ADW_TYPE_BIN)

static UqGame *
game_of (UqPlayPage *self)
{
  return uq_document_get_game (self->document);
}

static char *
name_token (const UqLevel *level, const UqSymbol *token, int wounds)
{
  const UqContent *content = uq_level_content (level, token->content);
  const char *name =
      content != NULL ? uq_content_display_name (content) : uq_symbol_label (token->name);

  if (token->hit_points == 0)
    return g_strdup (name);
  /* Translators: a creature's hit points, such as "Ogre, 12 of 59". */
  return g_strdup_printf (_ ("%s, %d of %d"), name, token->hit_points - wounds, token->hit_points);
}

static void
show_token (UqPlayPage *self)
{
  const UqGame *game = game_of (self);
  const UqLevel *level = uq_map_level (game->source, game->source_level);
  const UqSymbol *token = uq_level_symbol (uq_game_played_level (game), game->focus.token);
  int wounds = uq_play_get_token (&game->source->play, level->id, game->focus.token).wounds;
  gboolean is_own = token != NULL && token->id != uq_played_party_token (level);
  g_autofree char *name = is_own ? name_token (level, token, wounds) : NULL;

  gtk_widget_set_visible (self->token_row, is_own);
  if (!is_own)
    return;
  gtk_label_set_text (self->token_name, name);
  gtk_toggle_button_set_active (self->token_shown, token->audience == UQ_AUDIENCE_EVERYONE);
  gtk_spin_button_set_value (self->wounds, wounds);
  gtk_widget_set_visible (GTK_WIDGET (self->wounds), uq_symbol_kind (token->name)->is_token);
}

static void
show_door (UqPlayPage *self)
{
  const UqGame *game = game_of (self);
  gboolean is_secret = game->focus.has_door && uq_edge_is_concealed (game->focus.door.door);
  g_autoptr (UqLevel) flat = NULL;
  UqMark door;

  gtk_widget_set_visible (self->door_row, is_secret);
  if (!is_secret)
    return;
  flat = uq_flat_new (uq_map_level (game->source, game->source_level));
  door = uq_played_get_door (&game->source->play, flat, &game->focus.door);
  gtk_toggle_button_set_active (self->found, uq_mark_is (&door, UQ_MARK_FOUND));
}

static void
show_creatures (UqPlayPage *self)
{
  int hidden = uq_game_count_room_tokens (game_of (self), UQ_AUDIENCE_GM);
  int shown = uq_game_count_room_tokens (game_of (self), UQ_AUDIENCE_EVERYONE);

  gtk_widget_set_visible (GTK_WIDGET (self->creatures), hidden + shown > 0);
  gtk_button_set_label (self->creatures,
                        hidden > 0 ? _ ("Show the Room’s Tokens") : _ ("Hide the Room’s Tokens"));
}

static void
append_statistics (GString *markup, const UqGame *game)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);

  UQ_FOR_EACH_CONTENT (content, &uq_game_played_level (game)->contents)
    {
      const UqContent *line =
          content->area == game->focus.area
              ? uq_adventure_find_statistics (&game->source->adventure, content->stats)
              : NULL;
      g_autofree char *text = NULL;

      if (line == NULL || line->text == NULL || !g_hash_table_add (listed, (gpointer) line))
        continue;
      text = g_markup_printf_escaped ("\n\n<small><b>%s</b> %s</small>", line->name, line->text);
      g_string_append (markup, text);
    }
}

static void
list_handouts (UqPlayPage *self)
{
  g_menu_remove_all (self->handouts);
  if (self->listed_map->handouts.count > 0)
    g_menu_append (self->handouts, _ ("The Map"), "win.show-handout(0)");
  UQ_FOR_EACH_HANDOUT (handout, self->listed_map)
    uq_menu_append_plain (self->handouts, handout->name, "win.show-handout",
                          g_variant_new_int32 ((int) handout->id));
}

/* Returns whether it was out of date. */
static gboolean
list_key (UqPlayPage *self)
{
  const UqGame *game = game_of (self);
  const UqLevel *level = uq_map_level (game->source, game->source_level);

  if (level == self->listed_level
      && uq_store_is_shared (&game->source->handouts, &self->listed_map->handouts))
    return FALSE;
  g_clear_pointer (&self->entries, g_array_unref);
  g_clear_pointer (&self->listed_map, uq_map_unref);
  self->listed_map = uq_map_ref (game->source);
  self->listed_level = level;
  self->entries = uq_key_list (self->listed_map, game->source_level);
  list_handouts (self);
  return TRUE;
}

static void
show_entry (UqPlayPage *self)
{
  const UqGame *game = game_of (self);
  g_autoptr (GString) markup = NULL;

  if (!list_key (self) && self->shown_area == game->focus.area)
    return;
  self->shown_area = game->focus.area;
  UQ_FOR_EACH_IN (UqKeyEntry, entry, self->entries)
    if (markup == NULL && entry->area->id == game->focus.area)
      {
        g_autofree char *text = uq_key_markup_entry (entry, FALSE);

        markup = g_string_new (text);
        append_statistics (markup, game);
      }
  if (markup != NULL)
    gtk_label_set_markup (self->entry, markup->str);
  else
    gtk_label_set_text (self->entry, _ ("Click a room or a door to show it to the players. "
                                        "Right-click a room to read it here without showing it."));
  gtk_adjustment_set_value (self->scrolling, 0);
}

/* Says what the players are looking at, unless that is the game master's own level. */
static void
show_screen_level (UqPlayPage *self)
{
  const UqGame *game = game_of (self);
  const UqLevel *level =
      uq_map_level (game->source, uq_map_find_level (game->source, game->screen->level));
  const UqHandout *handout = uq_store_get (&game->source->handouts, game->handout);
  g_autofree char *text =
      g_strdup_printf (_ ("Players see “%s”"), handout != NULL ? handout->name : level->name);

  gtk_label_set_text (self->elsewhere_text, text);
  gtk_button_set_label (self->bring, handout != NULL ? _ ("Show the Map") : _ ("Show This Level"));
  gtk_widget_set_visible (GTK_WIDGET (self->bring),
                          handout != NULL || game->revealed->list->len > 0);
  gtk_widget_set_visible (self->elsewhere, handout != NULL || !uq_game_is_on_screen_level (game));
}

static void
on_bring_clicked (UqPlayPage *self)
{
  if (game_of (self)->handout != 0)
    uq_game_show_handout (game_of (self), 0);
  else
    uq_game_show_level (game_of (self));
}

static void
on_document_changed (UqPlayPage *self, UqChanges changes)
{
  if (!game_of (self)->is_running
      || (changes & (UQ_CHANGED_GAME | UQ_CHANGED_MAP | UQ_CHANGED_SELECTION)) == 0)
    return;
  self->is_updating = TRUE;
  show_screen_level (self);
  show_token (self);
  show_door (self);
  show_creatures (self);
  gtk_widget_set_visible (self->pan, uq_game_is_focus_off_screen (game_of (self)));
  show_entry (self);
  self->is_updating = FALSE;
}

static void
on_token_toggled (UqPlayPage *self)
{
  if (!self->is_updating)
    uq_game_set_token_shown (game_of (self), gtk_toggle_button_get_active (self->token_shown));
}

static void
on_wounds_changed (UqPlayPage *self)
{
  if (!self->is_updating && self->document != NULL && game_of (self)->focus.token != 0)
    uq_game_set_wounds (game_of (self), gtk_spin_button_get_value_as_int (self->wounds));
}

static void
on_found_toggled (UqPlayPage *self)
{
  if (!self->is_updating)
    uq_game_set_found (game_of (self), gtk_toggle_button_get_active (self->found));
}

static void
on_creatures_clicked (UqPlayPage *self)
{
  uq_game_set_room_tokens_shown (game_of (self),
                                 uq_game_count_room_tokens (game_of (self), UQ_AUDIENCE_GM) > 0);
}

static void
on_pan_clicked (UqPlayPage *self)
{
  uq_game_pan_to_focus (game_of (self));
}

GtkWidget *
uq_play_page_new (UqDocument *document)
{
  UqPlayPage *self = g_object_new (UQ_TYPE_PLAY_PAGE, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self, UQ_CHANGED_GAME);
  return GTK_WIDGET (self);
}

static void
uq_play_page_dispose (GObject *object)
{
  UqPlayPage *self = UQ_PLAY_PAGE (object);

  g_clear_object (&self->document);
  g_clear_pointer (&self->entries, g_array_unref);
  g_clear_pointer (&self->listed_map, uq_map_unref);
  G_OBJECT_CLASS (uq_play_page_parent_class)->dispose (object);
}

static void
uq_play_page_class_init (UqPlayPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = uq_play_page_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/underquill/Underquill/uq-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, UqPlayPage, handouts);
  gtk_widget_class_bind_template_child (widget_class, UqPlayPage, elsewhere);
  gtk_widget_class_bind_template_child (widget_class, UqPlayPage, elsewhere_text);
  gtk_widget_class_bind_template_child (widget_class, UqPlayPage, bring);
  gtk_widget_class_bind_template_child (widget_class, UqPlayPage, token_row);
  gtk_widget_class_bind_template_child (widget_class, UqPlayPage, token_name);
  gtk_widget_class_bind_template_child (widget_class, UqPlayPage, token_shown);
  gtk_widget_class_bind_template_child (widget_class, UqPlayPage, wounds);
  gtk_widget_class_bind_template_child (widget_class, UqPlayPage, door_row);
  gtk_widget_class_bind_template_child (widget_class, UqPlayPage, found);
  gtk_widget_class_bind_template_child (widget_class, UqPlayPage, creatures);
  gtk_widget_class_bind_template_child (widget_class, UqPlayPage, pan);
  gtk_widget_class_bind_template_child (widget_class, UqPlayPage, entry);
  gtk_widget_class_bind_template_child (widget_class, UqPlayPage, scrolling);
  gtk_widget_class_bind_template_callback (widget_class, on_bring_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_token_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_wounds_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_found_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_creatures_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_pan_clicked);
}

static void
uq_play_page_init (UqPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
