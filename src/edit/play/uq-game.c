#include "edit/play/uq-game.h"
#include "edit/play/uq-game-view.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"
#include "model/play/uq-revealed.h"
#include "model/records/uq-symbol-kinds.h"
#include <glib/gi18n.h>

enum
{
  MOST_STEPS = 500
};

const char *const uq_play_mode_ids[UQ_PLAY_PING + 2] = { "reveal", "brush", "steer", "ping", NULL };

typedef struct
{
  UqStore play;
  const char *label; /* untranslated */
} Step;

static void
step_clear (gpointer step)
{
  uq_store_clear (&((Step *) step)->play);
}

static GArray *
steps_new (void)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (Step));

  g_array_set_clear_func (steps, step_clear);
  return steps;
}

UqGame *
uq_game_new (UqEditor *editor)
{
  UqGame *self = g_new0 (UqGame, 1);

  self->editor = editor;
  self->past = steps_new ();
  self->future = steps_new ();
  self->centers = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->left_at = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  uq_game_forget_view (self);
  return self;
}

void
uq_game_free (UqGame *self)
{
  uq_game_forget_view (self);
  g_hash_table_unref (self->centers);
  g_hash_table_unref (self->left_at);
  g_array_unref (self->past);
  g_array_unref (self->future);
  g_free (self);
}

void
uq_game_follow_editor (UqGame *self, UqChanges changes)
{
  gboolean is_edited = (changes & UQ_CHANGED_MAP) != 0 && !self->is_running;
  UqThing selected = uq_selection_only (self->editor->selection);

  if (is_edited || (changes & (UQ_CHANGED_WHOLE | UQ_CHANGED_LEVEL)) != 0)
    {
      self->focus = (UqFocus){ 0 };
      self->drag = (UqDrag){ 0 };
    }
  if ((changes & UQ_CHANGED_SELECTION) != 0 && selected.kind == UQ_THING_AREA)
    self->focus = (UqFocus){ .area = selected.id };
  /* Players must not be shown another map before the game master is ready. */
  if ((changes & UQ_CHANGED_WHOLE) != 0)
    {
      g_array_set_size (self->past, 0);
      g_array_set_size (self->future, 0);
      g_hash_table_remove_all (self->left_at);
      uq_game_forget_view (self);
      self->is_blacked_out = self->is_running;
    }
  uq_game_refresh (self);
}

static void
go_to_party (UqGame *self)
{
  UqMark party = uq_revealed_get_party (self->source);
  const UqArea *area;

  uq_editor_set_level (self->editor, uq_map_find_level (self->source, party.level));
  area = uq_flat_area_at (uq_editor_level (self->editor), uq_position_cell (party.position));
  self->focus = (UqFocus){ .area = area != NULL ? area->id : 0 };
}

void
uq_game_set_running (UqGame *self, gboolean is_running)
{
  self->is_running = is_running;
  self->is_blacked_out = self->is_blacked_out && is_running;
  uq_editor_select (self->editor, (UqThing){ UQ_THING_NONE });
  self->drag = (UqDrag){ 0 };
  uq_game_refresh (self);
  if (is_running)
    go_to_party (self);
  if (self->editor->changed != NULL)
    self->editor->changed (UQ_CHANGED_GAME | UQ_CHANGED_MAP | UQ_CHANGED_TOOL, self->editor->data);
}

void
uq_game_set_mode (UqGame *self, UqPlayMode mode)
{
  self->mode = mode;
  self->drag = (UqDrag){ 0 };
  uq_game_notify (self);
}

static void
remember (const UqGame *self, GArray *steps, const char *label)
{
  Step step = { .label = label };

  uq_store_init_copy (&step.play, &uq_game_map (self)->play);
  g_array_append_val (steps, step);
  if (steps->len > MOST_STEPS)
    g_array_remove_index (steps, 0);
}

static void
make_step (UqGame *self, const UqStore *play, const char *label)
{
  if (uq_play_equal (play, &uq_game_map (self)->play))
    {
      uq_game_notify (self);
      return;
    }
  if (label != NULL)
    remember (self, self->past, label);
  g_array_set_size (self->future, 0);
  self->drag.has_changed_play = TRUE;
  uq_editor_set_play (self->editor, play);
}

UqTurn *
uq_game_begin (UqGame *self)
{
  return uq_turn_new (uq_game_map (self), self->editor->level);
}

void
uq_game_finish (UqGame *self, UqTurn *turn, const char *label)
{
  UqMark party = uq_revealed_get_party (uq_game_map (self));
  UqPoint cell = uq_position_cell (party.position);

  if (party.level != turn->party.level)
    g_hash_table_insert (self->left_at, GUINT_TO_POINTER (party.level),
                         g_memdup2 (&cell, sizeof cell));
  make_step (self, uq_turn_finish (turn), label);
  uq_turn_free (turn);
}

static const char *
label_last_step (const GArray *steps)
{
  return steps->len > 0 ? _ (g_array_index (steps, Step, steps->len - 1).label) : NULL;
}

const char *
uq_game_undo_label (const UqGame *self)
{
  return label_last_step (self->past);
}

const char *
uq_game_redo_label (const UqGame *self)
{
  return label_last_step (self->future);
}

static void
take_step (UqGame *self, GArray *from, GArray *to)
{
  const Step *last;
  UqStore play;

  if (from->len == 0 || self->drag.kind != UQ_DRAG_NONE)
    return;
  last = &g_array_index (from, Step, from->len - 1);
  uq_store_init_copy (&play, &last->play);
  remember (self, to, last->label);
  g_array_set_size (from, from->len - 1);
  uq_editor_set_play (self->editor, &play);
  uq_store_clear (&play);
}

void
uq_game_undo (UqGame *self)
{
  take_step (self, self->past, self->future);
}

void
uq_game_redo (UqGame *self)
{
  take_step (self, self->future, self->past);
}

void
uq_game_start_over (UqGame *self)
{
  UqStore nothing;

  uq_store_init (&nothing, &uq_mark_type);
  make_step (self, &nothing, N_ ("Start Over"));
  uq_store_clear (&nothing);
}

static const UqArea *
find_numbered (const UqLevel *level, int number)
{
  UQ_FOR_EACH_AREA (area, level)
    if (area->number == number && number > 0)
      return area;
  return NULL;
}

/* A cell of the largest piece of @area. A spot has none of its own, so that is its pin's. */
static gboolean
find_cell (const UqGraph *graph, UqId area, UqPoint *cell)
{
  int node = uq_graph_find_area (graph, area);

  UQ_FOR_EACH_FIGURE (figure, graph->level)
    if (figure->kind == UQ_FIGURE_PIN && figure->area == area)
      {
        *cell = uq_position_cell (figure->position);
        return TRUE;
      }
  if (node >= 0)
    *cell = graph->nodes[node].cell;
  return node >= 0;
}

void
uq_game_toggle_focus (UqGame *self)
{
  UqTurn *turn = uq_game_begin (self);
  UqPoint cell;

  if (self->focus.area != 0 && find_cell (turn->graph, self->focus.area, &cell))
    uq_turn_toggle_place (turn, cell);
  uq_game_finish (self, turn, N_ ("Reveal"));
}

void
uq_game_toggle_room (UqGame *self, int number)
{
  const UqMap *map = uq_game_map (self);
  guint level = self->editor->level;
  const UqArea *room = find_numbered (uq_map_level (map, level), number);

  for (guint i = 0; room == NULL && i < map->levels->len; i++)
    {
      level = i;
      room = find_numbered (uq_map_level (map, i), number);
    }
  if (room == NULL)
    return;
  uq_editor_set_level (self->editor, level);
  self->focus = (UqFocus){ .area = room->id };
  uq_game_toggle_focus (self);
}

/* Where the party stands when it is put on a level: in what is revealed, and near the focus. */
static UqPoint
choose_party_cell (const UqGame *self, const UqTurn *turn)
{
  g_autoptr (UqSurvey) survey = uq_survey_new (turn->graph->level);
  UqPoint cell = uq_position_cell (turn->party.position);

  if (uq_survey_area (survey, self->focus.area).cells > 0 && self->focus.area != 0)
    {
      UqPoint central = uq_survey_central_cell (survey, turn->graph->level, self->focus.area);

      if (uq_cells_has (turn->revealed, central))
        return central;
    }
  if (turn->revealed->list->len > 0 && !uq_cells_has (turn->revealed, cell))
    return uq_cells_find_middle (turn->revealed);
  return cell;
}

void
uq_game_show_level (UqGame *self)
{
  UqTurn *turn = uq_game_begin (self);
  const UqPoint *left_at =
      g_hash_table_lookup (self->left_at, GUINT_TO_POINTER (turn->graph->level->id));

  if (left_at != NULL && uq_cells_has (turn->revealed, *left_at))
    uq_turn_bring_party (turn, *left_at);
  else if (turn->revealed->list->len > 0)
    uq_turn_bring_party (turn, choose_party_cell (self, turn));
  uq_game_finish (self, turn, N_ ("Change Level"));
}

void
uq_game_set_sight (UqGame *self, gboolean sees)
{
  UqTurn *turn = uq_game_begin (self);

  turn->party.flags = sees && turn->revealed->list->len > 0 ? UQ_MARK_SEES : 0;
  if (uq_mark_is (&turn->party, UQ_MARK_SEES))
    {
      turn->party.position = uq_cell_position (choose_party_cell (self, turn));
      turn->party.level = turn->graph->level->id;
    }
  uq_game_finish (self, turn, N_ ("Party’s Sight"));
}

void
uq_game_set_found (UqGame *self, gboolean is_found)
{
  UqTurn *turn = uq_game_begin (self);

  uq_turn_set_found (turn, &self->focus.door, is_found);
  uq_game_finish (self, turn, N_ ("Find Secret Door"));
}

static UqMark
get_token (const UqTurn *turn, UqId token)
{
  return uq_play_get_token (&turn->map->play, turn->graph->level->id, token);
}

static void
show_token (UqTurn *turn, UqId token, gboolean is_shown)
{
  UqMark mark = get_token (turn, token);

  mark.flags &= ~(UQ_MARK_SHOWN | UQ_MARK_HIDDEN);
  mark.flags |= is_shown ? UQ_MARK_SHOWN : UQ_MARK_HIDDEN;
  uq_store_put (&turn->map->play, &mark);
}

void
uq_game_set_token_shown (UqGame *self, gboolean is_shown)
{
  UqTurn *turn = uq_game_begin (self);

  show_token (turn, self->focus.token, is_shown);
  uq_game_finish (self, turn, is_shown ? N_ ("Show Tokens") : N_ ("Hide Tokens"));
}

void
uq_game_set_wounds (UqGame *self, int wounds)
{
  UqTurn *turn = uq_game_begin (self);
  UqMark mark = get_token (turn, self->focus.token);

  mark.wounds = wounds;
  uq_store_put (&turn->map->play, &mark);
  uq_game_finish (self, turn, N_ ("Wound"));
}

/* Those that lie in wait do not count until they have been shown one by one. */
static gboolean
is_creature_in (const UqLevel *flat, const UqSymbol *symbol, UqId room)
{
  const UqContent *content = uq_level_content (flat, symbol->content);
  UqId area = uq_level_area_id (flat, uq_position_cell (symbol->position));

  if (!uq_symbol_kind (symbol->name)->is_token || uq_symbol_role (symbol) == UQ_SYMBOL_HERO)
    return FALSE;
  if (content == NULL)
    return area == room;
  if (uq_content_is (content, UQ_CONTENT_SECRET) && symbol->audience == UQ_AUDIENCE_GM)
    return FALSE;
  /* A spot has no floor of its own. */
  return area == room || (area == 0 && content->area == room);
}

/* Returns the ids of the creatures' tokens in the room that has the focus. */
static GArray *
list_room_tokens (const UqGame *self, UqAudience audience)
{
  g_autoptr (UqLevel) flat = uq_flat_new (uq_game_played_level (self));
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (UqId));

  UQ_FOR_EACH_SYMBOL (symbol, flat)
    if (symbol->audience == audience && is_creature_in (flat, symbol, self->focus.area))
      g_array_append_val (tokens, symbol->id);
  return tokens;
}

int
uq_game_count_room_tokens (const UqGame *self, UqAudience audience)
{
  g_autoptr (GArray) tokens = self->focus.area != 0 ? list_room_tokens (self, audience) : NULL;

  return tokens != NULL ? (int) tokens->len : 0;
}

void
uq_game_set_room_tokens_shown (UqGame *self, gboolean is_shown)
{
  g_autoptr (GArray) tokens =
      list_room_tokens (self, is_shown ? UQ_AUDIENCE_GM : UQ_AUDIENCE_EVERYONE);
  UqTurn *turn = uq_game_begin (self);

  UQ_FOR_EACH_IN (UqId, token, tokens)
    show_token (turn, *token, is_shown);
  uq_game_finish (self, turn, is_shown ? N_ ("Show Tokens") : N_ ("Hide Tokens"));
}
