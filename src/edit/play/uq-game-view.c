#include "edit/play/uq-game-view.h"
#include "base/uq-limits.h"
#include "model/figures/uq-flat.h"
#include "model/play/uq-played.h"
#include "model/play/uq-revealed.h"
#include <math.h>

#define ZOOM_STEP 1.25
#define RULER_SHARE 0.8      /* of the screen's width */
#define LONGEST_RULER 1000.0 /* in pixels */

enum
{
  USUAL_CELL_SIZE = 56 /* in pixels, until the screen is measured */
};

/* Each level keeps its own place. One that is new to the screen starts on the party. */
static void
go_to_level (UqGame *self, UqId last_level)
{
  const UqVector *known;

  if (last_level != 0)
    g_hash_table_insert (self->centers, GUINT_TO_POINTER (last_level),
                         g_memdup2 (&self->camera.center, sizeof (UqVector)));
  known = g_hash_table_lookup (self->centers, GUINT_TO_POINTER (self->screen->level));
  self->is_overview = FALSE;
  self->camera.center =
      known != NULL
          ? *known
          : uq_point_vector (uq_position_cell (uq_revealed_get_party (self->source).position));
}

static void
keep_true_scale (UqGame *self)
{
  if (self->is_true_scale)
    self->camera.cell_size =
        MIN (uq_camera_true_cell_size (self->density, uq_map_feet_per_cell (uq_game_map (self))),
             UQ_MAX_CELL_SIZE);
}

static void
refresh_screen (UqGame *self)
{
  g_autoptr (UqScreen) last = self->screen;
  UqId last_level = last != NULL ? last->level : 0;

  self->screen = uq_screen_new (self->source);
  if (self->screen->level != last_level)
    go_to_level (self, last_level);
  if (uq_store_get (&self->source->handouts, self->handout) == NULL)
    self->handout = 0;
  keep_true_scale (self);
}

void
uq_game_refresh (UqGame *self)
{
  const UqMap *map = uq_game_map (self);
  g_autoptr (UqMap) last = NULL;
  g_autoptr (UqGraph) graph = NULL;

  if (!self->is_running || (map == self->source && self->editor->level == self->source_level))
    return;
  last = self->source;
  self->source = uq_map_ref (map);
  self->source_level = self->editor->level;
  if (map != last)
    refresh_screen (self);

  graph = uq_graph_new (uq_map_level (map, self->source_level));
  g_clear_pointer (&self->revealed, uq_cells_free);
  g_clear_pointer (&self->played, uq_map_unref);
  self->revealed = uq_revealed_list (map, graph);
  self->played = uq_played_new (map, self->source_level);
  uq_played_label_wounds (uq_map_edit_level (self->played, self->source_level), &map->play,
                          graph->level->id);
}

void
uq_game_forget_view (UqGame *self)
{
  g_clear_pointer (&self->source, uq_map_unref);
  g_clear_pointer (&self->screen, uq_screen_free);
  g_clear_pointer (&self->played, uq_map_unref);
  g_clear_pointer (&self->revealed, uq_cells_free);
  g_hash_table_remove_all (self->centers);
  self->handout = 0;
  if (self->camera.cell_size == 0)
    self->camera.cell_size = USUAL_CELL_SIZE;
}

void
uq_game_set_screen_size (UqGame *self, UqVector size)
{
  if (size.x == self->screen_size.x && size.y == self->screen_size.y)
    return;
  self->screen_size = size;
  uq_game_notify (self);
}

void
uq_game_set_density (UqGame *self, double density)
{
  if (density == self->density)
    return;
  self->density = density;
  uq_game_set_true_scale (self, TRUE);
}

void
uq_game_set_true_scale (UqGame *self, gboolean is_true_scale)
{
  self->is_true_scale = is_true_scale && self->density > 0;
  keep_true_scale (self);
  uq_game_notify (self);
}

void
uq_game_zoom (UqGame *self, int steps)
{
  double size = round (self->camera.cell_size * pow (ZOOM_STEP, steps));

  if (self->is_true_scale || self->is_overview)
    return;
  self->camera.cell_size = CLAMP (size, UQ_MIN_CELL_SIZE, UQ_MAX_CELL_SIZE);
  uq_game_notify (self);
}

void
uq_game_pan_towards (UqGame *self, UqVector center)
{
  if (self->is_overview)
    return;
  self->camera = uq_camera_pan_towards (self->camera, center);
  uq_game_notify (self);
}

void
uq_game_turn_view (UqGame *self)
{
  self->camera.turns = uq_direction_turn (self->camera.turns, 1);
  uq_game_set_overview (self, self->is_overview);
}

void
uq_game_set_overview (UqGame *self, gboolean is_overview)
{
  UqRect shown = uq_rect_grow (uq_map_level (self->screen->map, 0)->bounds, 1);

  self->is_overview = is_overview;
  self->overview = uq_camera_fit (self->camera, shown, self->screen_size);
  uq_game_notify (self);
}

void
uq_game_set_blackout (UqGame *self, gboolean is_blacked_out)
{
  self->is_blacked_out = is_blacked_out;
  uq_game_notify (self);
}

void
uq_game_show_ruler (UqGame *self, gboolean shows_ruler)
{
  self->shows_ruler = shows_ruler;
  uq_game_notify (self);
}

double
uq_game_ruler_length (const UqGame *self)
{
  return MAX (MIN (round (RULER_SHARE * self->screen_size.x), LONGEST_RULER), 1);
}

void
uq_game_show_handout (UqGame *self, UqId handout)
{
  const UqHandout *found = uq_store_get (&uq_game_map (self)->handouts, handout);

  self->handout =
      found != NULL && uq_map_find_level (uq_game_map (self), found->level) >= 0 ? handout : 0;
  uq_game_notify (self);
}

void
uq_game_ping (UqGame *self, UqVector place)
{
  if (!uq_game_is_on_screen_level (self))
    return;
  self->ping = place;
  self->n_pings++;
  uq_game_notify (self);
}

/* The box round what is revealed of the room that has the focus. It may be empty. */
static UqRect
measure_focus (const UqGame *self)
{
  g_autoptr (UqLevel) flat = uq_flat_new (uq_map_level (self->source, self->source_level));
  UqRect extent = { 0 };

  UQ_FOR_EACH_IN (UqPoint, cell, self->revealed->list)
    if (self->focus.area != 0 && uq_level_area_id (flat, *cell) == self->focus.area)
      extent = uq_rect_union (extent, uq_rect_of_cell (*cell));
  return extent;
}

gboolean
uq_game_is_focus_off_screen (const UqGame *self)
{
  UqRect room = measure_focus (self);
  UqVector offset = uq_vector_sub (uq_rect_middle (room), self->camera.center);
  UqVector span = uq_camera_span (self->camera, self->screen_size);

  if (uq_rect_is_empty (room) || self->is_overview || !uq_game_is_on_screen_level (self))
    return FALSE;
  /* The middle must be a square within the edge, or little of the room would show. */
  return fabs (offset.x) > MAX (span.x / 2 - 1, 1) || fabs (offset.y) > MAX (span.y / 2 - 1, 1);
}

void
uq_game_pan_to_focus (UqGame *self)
{
  if (uq_game_is_focus_off_screen (self))
    uq_game_pan_towards (self, uq_rect_middle (measure_focus (self)));
}
