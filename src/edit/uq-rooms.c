#include "edit/uq-rooms.h"

#include "edit/figures/uq-convert.h"
#include "edit/figures/uq-draw-figure.h"
#include "edit/uq-draw.h"
#include "model/analysis/uq-survey.h"

/* Returns a new string with both texts, or with just one if the other is NULL or the same. */
static char *
join_texts (const char *first, const char *second)
{
  if (first == NULL)
    return g_strdup (second);
  if (second == NULL || g_str_equal (first, second))
    return g_strdup (first);
  return g_strjoin ("\n", first, second, NULL);
}

/* Merges the texts and settings of @other into the record of the room @kept. */
static void
merge_record (UqLevel *level, UqId kept, const UqArea *other)
{
  UqArea room = *uq_level_area (level, kept);
  g_autofree char *read_aloud = join_texts (room.read_aloud, other->read_aloud);
  g_autofree char *notes = join_texts (room.notes, other->notes);

  /* A generated text is revised for the larger room, and the user's own is never dropped. */
  if (!other->is_described)
    {
      room.read_aloud = read_aloud;
      room.is_described = room.is_described && other->read_aloud == NULL;
    }
  room.notes = notes;
  if (room.name == NULL)
    room.name = other->name;
  if (room.role == UQ_ROLE_ROOM)
    room.role = other->role;
  /* If either room was hidden from the handout, the merged room is too. */
  if (room.reveal == UQ_REVEAL_AUTO || other->reveal == UQ_REVEAL_NEVER)
    room.reveal = other->reveal;
  room.pinned |= other->pinned;
  room.is_built |= other->is_built;
  if (room.outline == UQ_OUTLINE_SQUARE)
    {
      room.outline = other->outline;
      room.frame = other->frame;
    }
  uq_level_put_area (level, &room);
}

/* The areas (const UqArea *) that have no cell outside @cells. */
static GPtrArray *
list_whole_areas (const UqLevel *level, const UqSelection *selection, const UqCells *cells)
{
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  g_autofree int *counts = g_new0 (int, level->areas.last_id + 1);
  GPtrArray *areas = g_ptr_array_new ();

  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    counts[uq_level_area_id (level, *cell)]++;
  UQ_FOR_EACH_AREA (area, level)
    if ((counts[area->id] > 0 || uq_selection_has (selection, (UqThing){ UQ_THING_AREA, area->id }))
        && area->kind != UQ_AREA_SPOT
        && counts[area->id] == uq_survey_area (survey, area->id).cells)
      g_ptr_array_add (areas, (gpointer) area);
  return areas;
}

/* Adds to @cells each cell that lies between two different rooms of theirs and is in no room. */
static void
bridge_gaps (const UqLevel *level, UqCells *cells)
{
  /* The cells that are added on the way are not searched from. */
  guint count = cells->list->len;

  for (guint i = 0; i < count; i++)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqPoint cell = g_array_index (cells->list, UqPoint, i);
        UqPoint gap = uq_point_step (cell, direction);
        UqPoint far = uq_point_step (gap, direction);

        if (uq_level_room_at (level, gap) == NULL && uq_level_room_at (level, cell) != NULL
            && uq_level_room_at (level, far) != NULL && uq_cells_has (cells, far)
            && uq_level_area_id (level, far) != uq_level_area_id (level, cell))
          uq_cells_add (cells, gap);
      }
}

/* Whether @a comes before @b in the key. A room without a number comes last. */
static gboolean
has_lower_number (const UqArea *a, const UqArea *b)
{
  return a->number != 0 && (b->number == 0 || a->number < b->number);
}

/* Returns the room among @areas with the lowest number, or a new room if there is none. */
static UqId
choose_room_to_keep (UqLevel *level, const GPtrArray *areas)
{
  const UqArea *kept = NULL;

  for (guint i = 0; i < areas->len; i++)
    {
      const UqArea *area = areas->pdata[i];

      if (area->kind == UQ_AREA_ROOM && (kept == NULL || has_lower_number (area, kept)))
        kept = area;
    }
  if (kept != NULL)
    return kept->id;
  return uq_draw_add_room_record (level, UQ_OUTLINE_SQUARE, (UqRect){ 0 });
}

/* Gives all @cells to the room @kept. Walls between their old areas go, and those round them stay.
 */
static void
merge_floor (UqLevel *level, const UqLevel *before, const UqCells *cells, UqId kept)
{
  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    {
      UqTerrain terrain = uq_level_terrain (before, *cell);

      if (terrain == UQ_TERRAIN_SOLID)
        terrain = UQ_TERRAIN_FLOOR;
      uq_level_set_cell (level, *cell, terrain, kept);
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqSide side = { *cell, direction };
          UqPoint beyond = uq_side_beyond (side);

          if (uq_cells_has (cells, beyond))
            {
              if (uq_level_area_id (before, beyond) != uq_level_area_id (before, *cell))
                uq_draw_remove_wall (level, side);
            }
          else if (uq_level_edge (before, side).type == UQ_EDGE_WALL)
            uq_draw_wall (level, side);
        }
    }
}

/* Makes the keys to rooms that were merged away open the room @kept instead. */
static void
redirect_keys (UqLevel *level, const UqLevel *before, UqId kept)
{
  UQ_FOR_EACH_SYMBOL (symbol, before)
    if (uq_level_area (before, symbol->opens) != NULL
        && uq_level_area (level, symbol->opens) == NULL)
      {
        UqSymbol key = *symbol;

        key.opens = kept;
        uq_level_put_symbol (level, &key);
      }
}

static void
gather_contents (UqLevel *level, UqId kept)
{
  UQ_FOR_EACH_CONTENT (original, &level->contents)
    if (uq_level_area (level, original->area) == NULL)
      {
        UqContent content = *original;

        content.area = kept;
        uq_store_put (&level->contents, &content);
      }
}

void
uq_rooms_merge (UqLevel *level, UqSelection *selection)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);
  g_auto (UqParts) parts = uq_selection_parts (selection, before);
  g_autoptr (GPtrArray) areas = NULL;
  UqId kept;

  bridge_gaps (before, parts.cells);
  if (parts.floor->list->len == 0)
    return;
  areas = list_whole_areas (before, selection, parts.cells);
  kept = choose_room_to_keep (level, areas);
  if (kept == 0)
    return;

  for (guint i = 0; i < areas->len; i++)
    {
      const UqArea *area = areas->pdata[i];

      if (area->id == kept)
        continue;
      merge_record (level, kept, area);
      UQ_FOR_EACH_FIGURE (original, before)
        {
          UqFigure figure = *original;

          figure.area = kept;
          if (original->area == area->id)
            uq_store_put (&level->figures, &figure);
        }
    }
  merge_floor (level, before, parts.cells, kept);
  uq_survey_prune_areas (level);
  redirect_keys (level, before, kept);
  gather_contents (level, kept);
  uq_selection_set (selection, (UqThing){ UQ_THING_AREA, kept });
}

/* Adds the room's cells to @cells, one walled-off part after another. Returns an array (of guint)
 * with the index in that list at which each part ends. */
static GArray *
list_parts (const UqLevel *level, UqId room, UqCells *cells)
{
  GArray *ends = g_array_new (FALSE, FALSE, sizeof (guint));

  UQ_FOR_EACH_CELL (cell, cells->bounds)
    if (uq_level_area_id (level, cell) == room && !uq_cells_has (cells, cell))
      {
        uq_cells_flood (cells, cell, uq_stays_in_room_part, level, G_MAXUINT);
        g_array_append_val (ends, cells->list->len);
      }
  return ends;
}

/* Builds a wall across the middle of @room, the short way, with a door in its middle. */
static void
build_partition (UqLevel *level, UqId room, UqRect extent)
{
  gboolean is_wide = extent.width >= extent.height;
  UqPoint middle = uq_rect_center (extent);
  UqRect line = is_wide ? (UqRect){ middle.x, extent.y, 1, extent.height }
                        : (UqRect){ extent.x, middle.y, extent.width, 1 };
  g_autoptr (GArray) sides = g_array_new (FALSE, FALSE, sizeof (UqSide));

  UQ_FOR_EACH_CELL (cell, line)
    {
      UqSide side = { cell, is_wide ? UQ_WEST : UQ_NORTH };

      if (uq_level_area_id (level, cell) == room && uq_stays_in_room_part (side, level))
        {
          uq_draw_wall (level, side);
          g_array_append_val (sides, side);
        }
    }
  if (sides->len > 0)
    uq_draw_door (level, g_array_index (sides, UqSide, sides->len / 2), UQ_DOOR_SINGLE);
}

/* Adds the record for a part of the room @whole. The part inherits its visibility, so that it does
 * not show on a handout where the whole did not. */
static UqId
add_part (UqLevel *level, UqId whole)
{
  UqArea original = *uq_level_area (level, whole);
  UqId id = uq_draw_add_room_record (level, original.outline, original.frame);
  UqArea part;

  if (id == 0)
    return 0;
  part = *uq_level_area (level, id);
  part.reveal = original.reveal;
  part.explored = original.explored;
  part.pinned = original.pinned;
  part.is_built = original.is_built;
  return uq_level_put_area (level, &part);
}

/* Returns the index at which the largest part starts. @ends is from list_parts(). */
static guint
find_largest_part (const GArray *ends)
{
  guint largest_start = 0;
  guint largest_size = 0;
  guint start = 0;

  UQ_FOR_EACH_IN (guint, end, ends)
    {
      if (*end - start > largest_size)
        {
          largest_start = start;
          largest_size = *end - start;
        }
      start = *end;
    }
  return largest_start;
}

/* Makes a new room of the cells of @room that are listed from @start up to @end. */
static void
split_off_part (UqLevel *level, UqId room, const UqCells *cells, guint start, guint end)
{
  UqId part = add_part (level, room);

  if (part == 0)
    return;
  for (guint i = start; i < end; i++)
    {
      UqPoint cell = g_array_index (cells->list, UqPoint, i);

      uq_level_set_cell (level, cell, uq_level_terrain (level, cell), part);
    }
}

static void
split_cells (UqLevel *level, UqId room)
{
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  UqRect extent = uq_survey_area (survey, room).extent;
  g_autoptr (UqCells) old_cells = uq_cells_new (extent);
  g_autoptr (GArray) old_ends = list_parts (level, room, old_cells);
  g_autoptr (UqCells) cells = uq_cells_new (extent);
  g_autoptr (GArray) ends = NULL;
  guint largest_start;
  guint start = 0;

  if (old_ends->len == 1)
    build_partition (level, room, extent);
  ends = list_parts (level, room, cells);
  largest_start = find_largest_part (ends);
  UQ_FOR_EACH_IN (guint, end, ends)
    {
      if (start != largest_start)
        split_off_part (level, room, cells, start, *end);
      start = *end;
    }
}

static gboolean
has_wall_line (const UqLevel *level, UqId room)
{
  g_autoptr (GPtrArray) figures =
      uq_store_find_within (&level->figures, uq_survey_measure_area (level, room));

  UQ_FOR_EACH_FOUND (UqFigure, figure, figures)
    if (figure->kind == UQ_FIGURE_WALL)
      return TRUE;
  return FALSE;
}

void
uq_rooms_split (UqLevel *level, UqId room)
{
  if (uq_area_has_shape (level, room) || has_wall_line (level, room))
    uq_convert_split_room (level, room);
  else
    split_cells (level, room);
}

void
uq_rooms_assign_role (UqLevel *level, UqId room, UqRole role)
{
  UQ_FOR_EACH_AREA (original, level)
    {
      UqArea area = *original;

      area.role = area.id == room ? role : UQ_ROLE_ROOM;
      if (area.id == room || original->role == role)
        uq_level_put_area (level, &area);
    }
}
