#include "render/uq-render-context.h"

#include "base/uq-limits.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-door.h"
#include "model/walls/uq-walls.h"
#include "render/uq-lamps.h"
#include "render/uq-things-extent.h"
#include "render/uq-title-layout.h"

enum
{
  /* A cave wall is smoothed over two cells, and its hatching reaches one more. */
  CELL_INFLUENCE = 3,
  /* How many cells away a changed cell can displace a room's number. */
  CELL_INFLUENCE_ON_NUMBERS = 2,
  /* A number may move from one end of its reach to the other. */
  NUMBER_TRAVEL = 2 * UQ_NUMBER_REACH,
  /* For a larger symbol, the rooms under it are not looked up cell by cell. */
  LARGEST_SMALL_SYMBOL = 2 * UQ_UNITS,
};

/* Whether the two have the same style, overrides and symbol drawings. */
static gboolean
has_same_style (const UqRenderContext *a, const UqRenderContext *b)
{
  return g_str_equal (a->map->style, b->map->style)
         && uq_values_equal (a->map->style_overrides, b->map->style_overrides)
         && uq_values_equal (a->map->drawings, b->map->drawings);
}

static gboolean
shares_all_records (const UqLevel *a, const UqLevel *b)
{
  UQ_FOR_EACH_KIND (kind)
    if (!uq_store_is_shared (&a->records[kind], &b->records[kind]))
      return FALSE;
  return TRUE;
}

static UqRect
measure_things (const UqRenderContext *self, const UqRenderContext *earlier)
{
  if (earlier != NULL && has_same_style (earlier, self)
      && shares_all_records (earlier->level, self->level))
    return earlier->things_extent;
  return uq_measure_things (self->level, self->style.font, self->shows_tracing);
}

static gboolean
is_open_country (const UqLevel *level, UqRect floor)
{
  UqPoint far = { floor.x + floor.width - 1, floor.y + floor.height - 1 };

  return uq_cell_is_outdoor ((UqPoint){ floor.x, floor.y }, level)
         && uq_cell_is_outdoor (far, level)
         && uq_cell_is_outdoor ((UqPoint){ far.x, floor.y }, level)
         && uq_cell_is_outdoor ((UqPoint){ floor.x, far.y }, level);
}

static UqRect
frame_floor_and_things (const UqRenderContext *self, int margin)
{
  UqRect floor = self->survey->floor_cells > 0 ? self->survey->floor_extent : self->level->bounds;
  UqRect things = uq_rect_intersect (self->things_extent, uq_rect_grow (floor, UQ_MAX_MARGIN));

  /* In a painting, the margin would be a border of rock round the countryside. */
  if (self->style.textures && margin == UQ_DEFAULT_MARGIN && is_open_country (self->level, floor))
    return floor;
  /* A curved wall may lie well beyond the last cell whose middle it takes in. */
  UQ_FOR_EACH_FIGURE (figure, self->level)
    if (figure->kind == UQ_FIGURE_FLOOR)
      floor =
          uq_rect_union (floor, uq_rect_intersect (uq_figure_cells (figure), self->level->bounds));
  /* A picture of the whole map has a margin of its own, and its squares must keep their places. */
  UQ_FOR_EACH_PICTURE (picture, self->level)
    if (margin == UQ_DEFAULT_MARGIN && picture->role == UQ_PICTURE_MAP
        && uq_rect_equal (uq_picture_cells (picture), self->survey->floor_extent))
      return self->survey->floor_extent;
  return uq_rect_union (uq_rect_grow (floor, margin), things);
}

static UqRenderContext *
make_context (const UqRenderContext *earlier, const UqMap *map, guint level, UqFraming framing)
{
  UqRenderContext *self = g_atomic_rc_box_new0 (UqRenderContext);

  self->map = uq_map_ref (map);
  self->level = uq_flat_new (uq_map_level (map, level));
  self->shows_tracing = framing.shows_tracing;
  self->style = uq_style_resolve (map);
  self->survey = earlier != NULL
                     ? uq_survey_new_after (earlier->survey, earlier->level, self->level)
                     : uq_survey_new (self->level);
  self->is_cropped = !uq_rect_is_empty (framing.region);
  self->is_transparent = framing.is_transparent;
  self->things_extent = measure_things (self, earlier);
  self->frame = self->is_cropped ? framing.region : frame_floor_and_things (self, framing.margin);
  if (!framing.is_bare)
    self->title_layout = uq_title_layout_new (map, self->level, &self->style, self->frame);
  return self;
}

UqRenderContext *
uq_render_context_new (const UqMap *map, guint level, int margin)
{
  return make_context (NULL, map, level, (UqFraming){ .margin = margin });
}

UqRenderContext *
uq_render_context_new_framed (const UqMap *map, guint level, UqFraming framing)
{
  return make_context (NULL, map, level, framing);
}

UqRenderContext *
uq_render_context_new_after (const UqRenderContext *earlier, const UqMap *map, guint level)
{
  return make_context (earlier, map, level,
                       (UqFraming){ .margin = UQ_DEFAULT_MARGIN, .shows_tracing = TRUE });
}

UqRenderContext *
uq_render_context_ref (const UqRenderContext *self)
{
  return g_atomic_rc_box_acquire ((UqRenderContext *) self);
}

static void
context_clear (gpointer data)
{
  UqRenderContext *self = data;

  uq_map_unref (self->map);
  uq_level_free (self->level);
  uq_survey_free (self->survey);
}

void
uq_render_context_unref (UqRenderContext *self)
{
  g_atomic_rc_box_release_full (self, context_clear);
}

/* Adds everywhere that the number of the area @id may be drawn. */
static void
add_number (const UqRenderContext *context, UqId id, GArray *regions)
{
  const UqArea *area = uq_level_area (context->level, id);
  UqRect region, near_center, near_area;
  UqPoint central_cell;
  UqVector place;

  if (area == NULL || area->number == 0)
    return;
  if (uq_number_find_placed (context->level, context->survey, area, &place))
    {
      region = uq_rect_grow (uq_rect_of_cell (uq_vector_cell (place)), 1);
      g_array_append_val (regions, region);
    }
  central_cell = uq_survey_central_cell (context->survey, context->level, id);
  near_center = uq_rect_grow (uq_rect_of_cell (central_cell), UQ_NUMBER_REACH);
  near_area = uq_rect_grow (uq_survey_area (context->survey, id).extent, 1);
  region = uq_rect_intersect (near_center, near_area);
  g_array_append_val (regions, region);
}

/* Room numbers keep clear of symbols, so a change to a symbol can move those near it. */
static void
add_numbers_near_symbol (const UqRenderContext *context, UqId id, GArray *regions)
{
  const UqSymbol *symbol = uq_store_get (&context->level->symbols, id);
  UqRect reach;

  if (symbol == NULL)
    return;
  reach = uq_symbol_reach (symbol);
  if (symbol->size <= LARGEST_SMALL_SYMBOL && symbol->stretch.x == 0)
    {
      UqId last = 0;

      UQ_FOR_EACH_CELL (cell, reach)
        {
          UqId area_id = uq_level_area_id (context->level, cell);

          if (area_id != last)
            add_number (context, area_id, regions);
          last = area_id;
        }
    }
  else
    {
      reach = uq_rect_grow (reach, NUMBER_TRAVEL);
      g_array_append_val (regions, reach);
    }
}

static void
add_reach (const UqStore *store, UqId id, GArray *regions)
{
  gconstpointer record = uq_store_get (store, id);
  UqRect reach;

  if (record == NULL)
    return;
  reach = store->type->reach (record);
  g_array_append_val (regions, reach);
}

static void
add_area (const UqRenderContext *context, UqId id, GArray *regions)
{
  UqRect extent = uq_survey_area (context->survey, id).extent;
  UqRect region = uq_rect_grow (extent, CELL_INFLUENCE);

  if (!uq_rect_is_empty (extent))
    g_array_append_val (regions, region);
  UQ_FOR_EACH_FIGURE (figure, context->level)
    if (figure->area == id)
      add_reach (&context->level->figures, figure->id, regions);
}

static void
add_changed_records (const UqStore *first, const UqStore *second, GArray *regions)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (UqId));

  uq_store_diff (first, second, ids);
  UQ_FOR_EACH_IN (UqId, id, ids)
    {
      add_reach (first, *id, regions);
      add_reach (second, *id, regions);
    }
}

static void
add_numbers_near_label (const UqRenderContext *context, UqId id, GArray *regions)
{
  const UqLabel *label = uq_level_label (context->level, id);
  UqRect region =
      label != NULL ? uq_rect_grow (uq_label_reach (label), NUMBER_TRAVEL) : (UqRect){ 0 };

  g_array_append_val (regions, region);
}

/* Appends to @regions the cells whose picture depends on the record @id. */
typedef void (*AddRegionsFunc) (const UqRenderContext *context, UqId id, GArray *regions);

/* Calls @add, in both contexts, for each record that differs between their stores. */
static void
diff_store (const UqRenderContext *a, const UqRenderContext *b, const UqStore *first,
            const UqStore *second, AddRegionsFunc add, GArray *regions)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (UqId));

  uq_store_diff (first, second, ids);
  UQ_FOR_EACH_IN (UqId, id, ids)
    {
      add (a, *id, regions);
      add (b, *id, regions);
    }
}

/* Widens @region to the frame of each room beside it whose whole wall a single cell can change. See
 * uq_area_fills_frame(). */
static UqRect
include_filled_frames (const UqLevel *level, UqRect region)
{
  UqRect around = uq_rect_grow (region, 1);

  UQ_FOR_EACH_CELL (cell, around)
    {
      const UqArea *area = uq_level_area_at (level, cell);

      if (area != NULL && uq_area_fills_frame (level, area))
        region = uq_rect_union (region, area->frame);
    }
  return region;
}

/* Room numbers keep clear of walls, doors and shores, so a change to @cells can move them. */
static void
add_numbers_near (const UqRenderContext *context, UqRect cells, GArray *regions)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  UQ_FOR_EACH_CELL (cell, cells)
    {
      UqId id = uq_level_area_id (context->level, cell);

      if (id != 0 && g_hash_table_add (seen, GUINT_TO_POINTER (id)))
        add_number (context, id, regions);
    }
}

static void
add_numbers_near_figure (const UqRenderContext *context, UqId id, GArray *regions)
{
  const UqFigure *figure = uq_store_get (&context->level->figures, id);

  if (figure != NULL)
    add_numbers_near (context, uq_rect_grow (uq_figure_cells (figure), 1), regions);
}

static gboolean
shows_same_title (const UqRenderContext *a, const UqRenderContext *b)
{
  gboolean has_same_words =
      g_str_equal (a->map->title, b->map->title) && g_str_equal (a->map->story, b->map->story);
  gboolean has_same_scale =
      a->map->scale == b->map->scale && g_str_equal (a->map->unit, b->map->unit);

  return uq_title_layout_equal (&a->title_layout, &b->title_layout)
         && (!a->style.title || has_same_words) && (!a->style.scale_bar || has_same_scale);
}

/* A change to one edge of a wide door can change how all of it is drawn. */
static UqRect
include_wide_doors (const UqLevel *level, UqRect change)
{
  UqRect near = uq_rect_grow (change, 1);

  UQ_FOR_EACH_CELL (cell, near)
    {
      const UqSide sides[] = { { cell, UQ_NORTH }, { cell, UQ_WEST } };

      for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
        {
          UqDoor door;

          if (uq_level_stored_edge (level, sides[i]).type != UQ_EDGE_DOOR)
            continue;
          door = uq_door_at (level, sides[i]);
          if (door.width > 1)
            change =
                uq_rect_union (change, uq_rect_spanning (uq_door_start (door), uq_door_end (door)));
        }
    }
  return change;
}

/* Adds the reach of each light that may shine through one of the @obstacles (of UqRect). */
static void
add_lights (const UqRenderContext *context, const GArray *obstacles, GArray *regions)
{
  UQ_FOR_EACH_IN (UqRect, obstacle, obstacles)
    {
      g_autoptr (GArray) lights = uq_lights_list (context->level, *obstacle);

      UQ_FOR_EACH_IN (UqLight, light, lights)
        {
          UqRect cells = uq_light_cells (light);

          g_array_append_val (regions, cells);
        }
    }
}

static void
add_light_of_symbol (const UqRenderContext *context, UqId id, GArray *regions)
{
  const UqSymbol *symbol = uq_level_symbol (context->level, id);
  UqRect reach;

  if (symbol == NULL || uq_symbol_kind (symbol->name)->light == 0)
    return;
  reach = uq_rect_grow (uq_rect_of_cell (uq_position_cell (symbol->position)), UQ_MOST_LAMP_REACH);
  g_array_append_val (regions, reach);
}

/* Light changes with its lamps, and with whatever can move a wall. */
static void
diff_lights (const UqRenderContext *a, const UqRenderContext *b, const GArray *changes,
             GArray *regions)
{
  g_autoptr (GArray) obstacles = g_array_new (FALSE, FALSE, sizeof (UqRect));

  UQ_FOR_EACH_IN (UqRect, change, changes)
    {
      UqRect cells = include_filled_frames (uq_level_drawn (b->level), *change);

      cells = uq_rect_grow (include_filled_frames (uq_level_drawn (a->level), cells),
                            CELL_INFLUENCE - 1);
      g_array_append_val (obstacles, cells);
    }
  diff_store (a, b, &a->level->areas, &b->level->areas, add_area, obstacles);
  add_changed_records (&a->level->figures, &b->level->figures, obstacles);
  add_changed_records (&a->level->portals, &b->level->portals, obstacles);
  add_lights (a, obstacles, regions);
  add_lights (b, obstacles, regions);
  diff_store (a, b, &a->level->symbols, &b->level->symbols, add_light_of_symbol, regions);
}

/* A view for players has none, which spares it much drawing round each piece of furniture. */
static gboolean
has_numbers (const UqLevel *level)
{
  UQ_FOR_EACH_AREA (area, level)
    if (area->number != 0)
      return TRUE;
  return FALSE;
}

gboolean
uq_render_context_diff (const UqRenderContext *a, const UqRenderContext *b, GArray *regions)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (UqRect));

  if (!has_same_style (a, b) || !shows_same_title (a, b))
    return FALSE;
  if (uq_map_feet_per_cell (a->map) != uq_map_feet_per_cell (b->map) && a->style.textures)
    return FALSE;
  if (a->style.worn_paper && !uq_rect_equal (a->frame, b->frame))
    return FALSE;

  uq_level_diff_cells (a->level, b->level, changes);
  if (a->level->drawn != NULL || b->level->drawn != NULL)
    uq_level_diff_cells (uq_level_drawn (a->level), uq_level_drawn (b->level), changes);
  UQ_FOR_EACH_IN (UqRect, change, changes)
    {
      UqRect region = include_filled_frames (uq_level_drawn (b->level), *change);

      region = include_filled_frames (uq_level_drawn (a->level), region);
      region = uq_rect_union (region, include_wide_doors (a->level, *change));
      region = uq_rect_union (region, include_wide_doors (b->level, *change));
      region = uq_rect_grow (region, CELL_INFLUENCE);
      g_array_append_val (regions, region);
      add_numbers_near (b, uq_rect_grow (*change, CELL_INFLUENCE_ON_NUMBERS), regions);
    }
  diff_store (a, b, &a->level->areas, &b->level->areas, add_area, regions);
  if (has_numbers (a->level) || has_numbers (b->level))
    {
      diff_store (a, b, &a->level->symbols, &b->level->symbols, add_numbers_near_symbol, regions);
      diff_store (a, b, &a->level->labels, &b->level->labels, add_numbers_near_label, regions);
      diff_store (a, b, &a->level->figures, &b->level->figures, add_numbers_near_figure, regions);
    }
  UQ_FOR_EACH_KIND (kind)
    add_changed_records (&a->level->records[kind], &b->level->records[kind], regions);
  if (a->style.lights)
    diff_lights (a, b, changes, regions);
  /* A room's number follows its centre of mass. */
  diff_store (a, b, &a->survey->areas, &b->survey->areas, add_number, regions);
  return TRUE;
}
