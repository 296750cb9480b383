#include "edit/uq-rooms.h"

#include "edit/uq-draw.h"
#include "model/analysis/uq-survey.h"
#include "model/walls/uq-shape.h"

static char *
join_texts (const char *first, const char *second)
{
  return first != NULL && second != NULL && !g_str_equal (first, second)
             ? g_strjoin ("\n", first, second, NULL)
             : g_strdup (first != NULL ? first : second);
}

static void
absorb (UqLevel *level, UqId heir, const UqArea *other)
{
  UqArea room = *uq_level_area (level, heir);
  g_autofree char *read_aloud = join_texts (room.read_aloud, other->read_aloud);
  g_autofree char *notes = join_texts (room.notes, other->notes);

  room.read_aloud = read_aloud;
  room.notes = notes;
  room.name = room.name != NULL ? room.name : other->name;
  room.role = room.role != UQ_ROLE_ROOM ? room.role : other->role;
  /* What was hidden stays so, whichever room lives on. */
  room.reveal = room.reveal != UQ_REVEAL_AUTO && other->reveal != UQ_REVEAL_NEVER ? room.reveal
                                                                                  : other->reveal;
  room.pinned |= other->pinned;
  if (room.outline == UQ_OUTLINE_SQUARE)
    {
      room.outline = other->outline;
      room.frame = other->frame;
    }
  uq_level_put_area (level, &room);
}

/* The areas (const UqArea *) that have no cell outside @cells. */
static GPtrArray *
list_whole_areas (const UqLevel *level, const UqCells *cells)
{
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  g_autofree int *counts = g_new0 (int, level->areas.last_id + 1);
  GPtrArray *areas = g_ptr_array_new ();

  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    counts[uq_level_area_id (level, *cell)]++;
  UQ_FOR_EACH_AREA (area, level)
    if (counts[area->id] > 0 && counts[area->id] == uq_survey_area (survey, area->id).cells)
      g_ptr_array_add (areas, (gpointer) area);
  return areas;
}

static void
bridge_gaps (const UqLevel *level, UqCells *cells)
{
  for (guint i = 0, count = cells->list->len; i < count; i++)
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

static UqId
choose_heir (UqLevel *level, const GPtrArray *areas)
{
  const UqArea *heir = NULL;

  for (guint i = 0; i < areas->len; i++)
    {
      const UqArea *area = areas->pdata[i];

      if (area->kind == UQ_AREA_ROOM
          && (heir == NULL || (guint) area->number - 1 < (guint) heir->number - 1))
        heir = area;
    }
  return heir != NULL ? heir->id
                      : uq_draw_add_room_record (level, UQ_OUTLINE_SQUARE, (UqRect){ 0 });
}

void
uq_rooms_merge (UqLevel *level, UqSelection *selection)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);
  g_auto (UqContents) contents = uq_selection_contents (selection, before);
  g_autoptr (GPtrArray) areas = NULL;
  UqId heir;

  bridge_gaps (before, contents.cells);
  areas = list_whole_areas (before, contents.cells);
  heir = contents.cells->list->len > 0 ? choose_heir (level, areas) : 0;
  if (heir == 0)
    return;
  for (guint i = 0; i < areas->len; i++)
    if (((const UqArea *) areas->pdata[i])->id != heir)
      absorb (level, heir, areas->pdata[i]);
  UQ_FOR_EACH_IN (UqPoint, cell, contents.cells->list)
    {
      uq_level_set_cell (level, *cell,
                         uq_level_is_solid (before, *cell) ? UQ_TERRAIN_FLOOR
                                                           : uq_level_terrain (before, *cell),
                         heir);
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqSide side = { *cell, direction };

          if (uq_cells_has (contents.cells, uq_side_beyond (side)))
            {
              if (uq_level_area_id (before, uq_side_beyond (side))
                  != uq_level_area_id (before, *cell))
                uq_draw_remove_wall (level, side);
            }
          else if (uq_level_edge (before, side).type == UQ_EDGE_WALL)
            uq_draw_wall (level, side);
        }
    }
  uq_survey_prune_areas (level);
  UQ_FOR_EACH_SYMBOL (symbol, before)
    {
      UqSymbol key = *symbol;

      key.opens = heir;
      if (uq_level_area (before, symbol->opens) != NULL
          && uq_level_area (level, symbol->opens) == NULL)
        uq_level_put_symbol (level, &key);
    }
  uq_selection_set (selection, (UqThing){ UQ_THING_AREA, heir });
}

static gboolean
stays_in_part (UqSide side, gconstpointer level)
{
  return uq_level_area_id (level, uq_side_beyond (side)) == uq_level_area_id (level, side.cell)
         && uq_level_edge (level, side).type == UQ_EDGE_NONE;
}

/* Adds the room's cells part by part, and returns where each part ends (guint) in the list. */
static GArray *
list_parts (const UqLevel *level, UqId room, UqCells *cells)
{
  GArray *ends = g_array_new (FALSE, FALSE, sizeof (guint));

  UQ_FOR_EACH_CELL (cell, cells->bounds)
    if (uq_level_area_id (level, cell) == room && !uq_cells_has (cells, cell))
      {
        uq_cells_flood (cells, cell, stays_in_part, level, G_MAXUINT);
        g_array_append_val (ends, cells->list->len);
      }
  return ends;
}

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

      if (uq_level_area_id (level, cell) == room && stays_in_part (side, level))
        {
          uq_draw_wall (level, side);
          g_array_append_val (sides, side);
        }
    }
  if (sides->len > 0)
    uq_draw_door (level, g_array_index (sides, UqSide, sides->len / 2), UQ_DOOR_SINGLE);
}

/* A part must not show on a handout where the whole did not. */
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
  return uq_level_put_area (level, &part);
}

void
uq_rooms_split (UqLevel *level, UqId room)
{
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  UqRect extent = uq_survey_area (survey, room).extent;
  g_autoptr (UqCells) whole = uq_cells_new (extent);
  g_autoptr (UqCells) cells = uq_cells_new (extent);
  g_autoptr (GArray) ends = list_parts (level, room, whole);
  guint largest_start = 0, largest_size = 0, start = 0;

  if (ends->len == 1)
    build_partition (level, room, extent);
  g_array_unref (ends);
  ends = list_parts (level, room, cells);
  UQ_FOR_EACH_IN (guint, end, ends)
    {
      if (*end - start > largest_size)
        {
          largest_start = start;
          largest_size = *end - start;
        }
      start = *end;
    }
  start = 0;
  UQ_FOR_EACH_IN (guint, end, ends)
    {
      UqId part = start != largest_start ? add_part (level, room) : 0;

      for (guint i = start; part != 0 && i < *end; i++)
        uq_level_set_cell (level, g_array_index (cells->list, UqPoint, i),
                           uq_level_terrain (level, g_array_index (cells->list, UqPoint, i)), part);
      start = *end;
    }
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
