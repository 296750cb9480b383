#include "edit/play/uq-game-pointer.h"
#include "edit/play/uq-game-view.h"
#include "model/adventure/uq-door-notes.h"
#include "model/figures/uq-flat.h"
#include "model/play/uq-played.h"
#include "model/records/uq-symbol-kinds.h"
#include <glib/gi18n.h>

/* These are in cells. */
#define DOOR_REACH 0.35
#define SECRET_DOOR_REACH 1.3 /* on its hidden side */
#define PIN_REACH 0.8
#define FRAME_REACH 0.4
#define CLICK_REACH 0.5

/* A chest or a trap that players do not see at first can be shown like a token, once its square is
 * revealed. Until then, a click on it is one on its room. */
static gboolean
is_hidden_thing (const UqGame *self, const UqSymbol *played)
{
  const UqSymbol *own =
      uq_level_symbol (uq_map_level (self->source, self->source_level), played->id);

  return own != NULL && own->audience == UQ_AUDIENCE_GM
         && uq_cells_has (self->revealed, uq_position_cell (played->position));
}

static const UqSymbol *
find_token (const UqGame *self, UqVector position)
{
  g_autoptr (GPtrArray) symbols = uq_store_find_reaching (
      &uq_game_played_level (self)->symbols, uq_rect_of_cell (uq_vector_cell (position)));
  const UqSymbol *token = NULL;
  const UqSymbol *thing = NULL;

  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    {
      if (uq_vector_distance (uq_position_vector (symbol->position), position)
          >= uq_symbol_radius (symbol))
        continue;
      if (uq_symbol_kind (symbol->name)->is_token)
        token = symbol;
      else if (is_hidden_thing (self, symbol))
        thing = symbol;
    }
  return token != NULL ? token : thing;
}

/* A click that just misses a secret door must not show players what is behind it. */
static double
measure_reach (const UqGame *self, const UqLevel *flat, const UqDoorway *doorway, UqPoint cell)
{
  UqMark door;

  if (!uq_edge_is_concealed (doorway->door) || uq_cells_has (self->revealed, cell))
    return DOOR_REACH;
  if (!uq_cells_has (self->revealed, doorway->side.cell)
      && !uq_cells_has (self->revealed, uq_side_beyond (doorway->side)))
    return DOOR_REACH;
  door = uq_played_get_door (&self->source->play, flat, doorway);
  return uq_mark_is (&door, UQ_MARK_FOUND) ? DOOR_REACH : SECRET_DOOR_REACH;
}

static gboolean
find_door (const UqGame *self, const UqLevel *flat, UqVector position, UqDoorway *found)
{
  g_autoptr (GArray) doorways = uq_doorway_list (flat);
  double least = SECRET_DOOR_REACH;

  UQ_FOR_EACH_IN (UqDoorway, doorway, doorways)
    {
      double distance =
          uq_vector_length (uq_vector_off_line (position, doorway->ends[0], doorway->ends[1]));

      if (distance < least
          && distance < measure_reach (self, flat, doorway, uq_vector_cell (position)))
        {
          least = distance;
          *found = *doorway;
        }
    }
  return least < SECRET_DOOR_REACH;
}

static UqId
find_spot (const UqLevel *level, UqVector position)
{
  UQ_FOR_EACH_FIGURE (figure, level)
    if (figure->kind == UQ_FIGURE_PIN
        && uq_vector_distance (uq_position_vector (figure->position), position) < PIN_REACH)
      return figure->area;
  return 0;
}

/* The room whose entry says how the door is found and opened. It may be NULL. */
static const UqArea *
find_room_of_door (const UqLevel *flat, const UqDoorway *door)
{
  const UqDoorNote *note = uq_door_notes_find (flat, door);
  UqDoorPlace place;

  return note != NULL && uq_door_notes_locate (flat, note, &place) ? place.room : NULL;
}

/* At a plain door or in a corridor, the entry that is being read stays. */
static void
focus_on (UqGame *self, UqVector position)
{
  g_autoptr (UqLevel) flat = uq_flat_new (uq_map_level (self->source, self->source_level));
  const UqSymbol *token = find_token (self, position);
  const UqContent *content = token != NULL ? uq_level_content (flat, token->content) : NULL;
  const UqArea *area = uq_level_area (flat, find_spot (flat, position));
  UqFocus *focus = &self->focus;

  focus->token = token != NULL ? token->id : 0;
  focus->has_door = token == NULL && find_door (self, flat, position, &focus->door);
  if (area == NULL)
    area = content != NULL ? uq_level_area (flat, content->area)
                           : uq_level_area_at (flat, uq_vector_cell (position));
  if (focus->has_door)
    area = uq_edge_is_concealed (focus->door.door) ? find_room_of_door (flat, &focus->door) : NULL;
  if (area != NULL && uq_area_is_in_key (area))
    focus->area = area->id;
}

static gboolean
is_on_frame (const UqGame *self, UqVector position)
{
  UqVector half = uq_vector_scale (uq_camera_span (self->camera, self->screen_size), 0.5);
  UqVector offset = uq_vector_sub (position, self->camera.center);
  double outside = MAX (fabs (offset.x) - half.x, fabs (offset.y) - half.y);

  return !self->is_overview && uq_game_is_on_screen_level (self) && fabs (outside) < FRAME_REACH;
}

static void
brush (UqGame *self, UqVector from, UqVector to)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (UqPoint));
  UqPoint first = uq_vector_cell (from);
  UqTurn *turn = uq_game_begin (self);

  g_array_append_val (cells, first);
  uq_line_append (cells, first, uq_vector_cell (to));
  UQ_FOR_EACH_IN (UqPoint, cell, cells)
    uq_turn_brush (turn, *cell, !self->drag.is_secondary);
  uq_game_finish (self, turn, self->drag.has_changed_play ? NULL : N_ ("Brush"));
}

static UqDragKind
choose_drag (UqGame *self, UqVector position)
{
  if (self->mode == UQ_PLAY_BRUSH)
    return UQ_DRAG_BRUSH;
  if (self->mode == UQ_PLAY_STEER && !self->drag.is_secondary)
    return uq_game_is_on_screen_level (self) ? UQ_DRAG_VIEW : UQ_DRAG_NONE;
  focus_on (self, position);
  if (self->drag.is_secondary)
    return UQ_DRAG_NONE;
  return self->focus.token != 0 ? UQ_DRAG_TOKEN : UQ_DRAG_CLICK;
}

void
uq_game_press (UqGame *self, UqVector position, gboolean is_secondary)
{
  if (self->mode == UQ_PLAY_PING && !is_secondary)
    {
      uq_game_ping (self, position);
      return;
    }
  self->drag = (UqDrag){ .start = position,
                         .last = position,
                         .grip = uq_vector_sub (self->camera.center, position),
                         .is_secondary = is_secondary };
  self->drag.kind = choose_drag (self, position);
  if (self->drag.kind == UQ_DRAG_BRUSH)
    brush (self, position, position);
  else
    uq_game_notify (self);
}

static gboolean
has_moved (const UqDrag *drag)
{
  return uq_vector_distance (drag->start, drag->last) > CLICK_REACH;
}

void
uq_game_move_pointer (UqGame *self, UqVector position)
{
  UqDrag *drag = &self->drag;
  UqVector last = drag->last;

  drag->last = position;
  if (drag->kind == UQ_DRAG_CLICK && has_moved (drag))
    drag->kind = is_on_frame (self, drag->start) ? UQ_DRAG_VIEW : UQ_DRAG_NONE;
  if (drag->kind == UQ_DRAG_VIEW)
    uq_game_pan_towards (self, uq_vector_add (position, drag->grip));
  else if (drag->kind == UQ_DRAG_BRUSH
           && !uq_point_equal (uq_vector_cell (last), uq_vector_cell (position)))
    brush (self, last, position);
  else if (drag->kind == UQ_DRAG_TOKEN)
    uq_game_notify (self);
}

/* A token moves only once it is dropped, so that the party sees nothing of what it passes over. */
static void
drop_token (UqGame *self, UqDrag drag)
{
  const UqSymbol *token = uq_level_symbol (uq_game_played_level (self), self->focus.token);
  UqPoint steps = { uq_vector_cell (drag.last).x - uq_vector_cell (drag.start).x,
                    uq_vector_cell (drag.last).y - uq_vector_cell (drag.start).y };
  UqPosition position = uq_position_add (token->position, uq_position_of_point (steps));
  g_autoptr (UqTurn) turn = uq_game_begin (self);
  UqMark mark = uq_play_get_token (&turn->map->play, turn->graph->level->id, token->id);

  if (uq_level_is_solid (turn->graph->level, uq_position_cell (position)))
    return;
  if (token->id == uq_played_party_token (turn->graph->level))
    {
      const UqArea *room = uq_level_room_at (turn->graph->level, uq_position_cell (position));

      turn->party.position = position;
      if (room != NULL)
        self->focus.area = room->id;
    }
  else
    {
      mark.flags |= UQ_MARK_MOVED;
      mark.position = position;
      uq_store_put (&turn->map->play, &mark);
    }
  uq_game_finish (self, g_steal_pointer (&turn), N_ ("Move Token"));
}

/* The room that a door has just opened on is the one to be read next. */
static void
focus_on_new_room (UqGame *self, const UqTurn *turn)
{
  UQ_FOR_EACH_IN (UqPoint, cell, turn->revealed->list)
    {
      const UqArea *area = uq_level_area_at (turn->graph->level, *cell);

      if (area != NULL && uq_area_is_in_key (area) && !uq_cells_has (self->revealed, *cell))
        self->focus.area = area->id;
    }
}

static void
click (UqGame *self, UqVector position)
{
  g_autoptr (UqTurn) turn = uq_game_begin (self);
  UqPoint cell = uq_vector_cell (position);

  if (self->focus.has_door)
    {
      uq_turn_toggle_door (turn, &self->focus.door);
      uq_turn_look (turn);
      focus_on_new_room (self, turn);
      uq_game_finish (self, g_steal_pointer (&turn), N_ ("Open or Close Door"));
    }
  else if (!uq_level_is_solid (turn->graph->level, cell)
           && find_spot (turn->graph->level, position) == 0)
    {
      uq_turn_toggle_place (turn, cell);
      uq_game_finish (self, g_steal_pointer (&turn), N_ ("Reveal"));
    }
}

void
uq_game_release (UqGame *self)
{
  UqDrag drag = self->drag;

  self->drag = (UqDrag){ 0 };
  if (drag.kind == UQ_DRAG_CLICK)
    click (self, drag.start);
  else if (drag.kind == UQ_DRAG_TOKEN && has_moved (&drag))
    drop_token (self, drag);
  else if (drag.kind == UQ_DRAG_VIEW && self->mode == UQ_PLAY_STEER && !has_moved (&drag))
    uq_game_pan_towards (self, drag.start);
  uq_game_notify (self);
}

void
uq_game_cancel (UqGame *self)
{
  self->drag = (UqDrag){ 0 };
  uq_game_notify (self);
}
