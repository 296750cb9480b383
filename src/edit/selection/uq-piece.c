#include "edit/selection/uq-piece.h"

#include "base/uq-limits.h"
#include "edit/uq-draw.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"

enum
{
  FULL_TURN = 4 /* in quarter turns */
};

UqTransform
uq_transform_then (UqTransform first, UqTransform second)
{
  /* Mirroring reverses the sense of the turns that came before it. */
  int first_turns = second.mirrored ? -first.turns : first.turns;

  return (UqTransform){
    .mirrored = first.mirrored != second.mirrored,
    .turns = (first_turns + second.turns + FULL_TURN) % FULL_TURN,
    .offset = uq_position_add (first.offset, second.offset),
  };
}

/* Returns the box round the positions of the piece's records, in UQ_UNITS. */
static UqRect
extent_of_positions (const UqLevel *piece)
{
  UqRect box = { 0 };

  UQ_FOR_EACH_KIND (kind)
    UQ_FOR_EACH_OF_KIND (record, piece, kind)
      {
        UqPosition position = uq_record_position (piece->records[kind].type, record);

        box = uq_rect_union (box, (UqRect){ position.x, position.y, 1, 1 });
      }
  return (UqRect){ box.x, box.y, box.width - 1, box.height - 1 };
}

/* A piece turns about the middle of its floor or, if it has none, of its records. */
UqPlacement
uq_piece_plan_placement (const UqLevel *piece, UqTransform transform)
{
  g_autoptr (UqLevel) flat = uq_flat_new (piece);
  g_autoptr (UqSurvey) survey = uq_survey_new (flat);
  gboolean has_floor = survey->floor_cells > 0;
  UqRect box = has_floor ? survey->floor_extent : extent_of_positions (piece);
  int box_unit = has_floor ? UQ_UNITS : 1;
  UqPosition from = { (2 * box.x + box.width) * box_unit, (2 * box.y + box.height) * box_unit };
  UqPosition to = { from.x + 2 * transform.offset.x, from.y + 2 * transform.offset.y };

  /* After a quarter turn, a box with one odd and one even side lies half a cell off the grid. */
  if (transform.turns % 2 == 1)
    {
      int correction = ((box.width - box.height) % 2) * box_unit;

      to.x -= correction;
      to.y += correction;
    }
  return (UqPlacement){ .transform = transform, .from = from, .to = to };
}

/* Mirrors and turns an @offset from the middle of a piece. */
static UqPosition
turn_offset (UqTransform transform, UqPosition offset)
{
  if (transform.mirrored)
    offset.x = -offset.x;
  for (int i = 0; i < transform.turns; i++)
    offset = (UqPosition){ -offset.y, offset.x };
  return offset;
}

static UqPosition
place_position (const UqPlacement *self, UqPosition position)
{
  UqPosition offset = { 2 * position.x - self->from.x, 2 * position.y - self->from.y };
  UqPosition turned = turn_offset (self->transform, offset);

  return (UqPosition){ (self->to.x + turned.x) / 2, (self->to.y + turned.y) / 2 };
}

static UqPoint
place_cell (const UqPlacement *self, UqPoint cell)
{
  return uq_position_cell (place_position (self, uq_cell_position (cell)));
}

static UqDirection
place_direction (const UqPlacement *self, UqDirection direction)
{
  if (self->transform.mirrored && !uq_direction_is_vertical (direction))
    direction = uq_direction_opposite (direction);
  return uq_direction_turn (direction, self->transform.turns);
}

UqSide
uq_placement_side (const UqPlacement *self, UqSide side)
{
  return (UqSide){ place_cell (self, side.cell), place_direction (self, side.direction) };
}

UqRect
uq_placement_rect (const UqPlacement *self, UqRect rect)
{
  return uq_rect_spanning (
      place_cell (self, (UqPoint){ rect.x, rect.y }),
      place_cell (self, (UqPoint){ rect.x + rect.width - 1, rect.y + rect.height - 1 }));
}

UqEdge
uq_placement_edge (const UqPlacement *self, UqEdge edge)
{
  if (edge.type == UQ_EDGE_DOOR)
    {
      edge.swing = place_direction (self, edge.swing);
      edge.hinge = place_direction (self, edge.hinge);
    }
  return edge;
}

UqCells *
uq_piece_cells (const UqLevel *piece)
{
  UqCells *cells = uq_cells_new (piece->bounds);

  UQ_FOR_EACH_CELL (cell, piece->bounds)
    if (!uq_level_is_solid (piece, cell))
      uq_cells_add (cells, cell);
  return cells;
}

UqCells *
uq_piece_floor (const UqLevel *piece)
{
  g_autoptr (UqLevel) flat = uq_flat_new (piece);

  return uq_piece_cells (flat);
}

UqRecordChange
uq_placement_change (const UqPlacement *self, gboolean has_floor)
{
  return (UqRecordChange){ .mirrored = self->transform.mirrored,
                           .turns = self->transform.turns,
                           .scale = 1,
                           .has_floor = has_floor };
}

UqLevel *
uq_piece_copy_out (const UqLevel *level, const UqParts *parts)
{
  UqRect bounds = parts->cells->extent;
  UqLevel *piece;

  UQ_FOR_EACH_KIND (kind)
    UQ_FOR_EACH_IN (UqId, id, parts->records[kind])
      bounds = uq_rect_union (bounds, uq_level_record_cells (level, kind, *id));
  if (!uq_level_bounds_are_valid (bounds))
    return NULL;

  piece = uq_level_new (level->name, bounds);
  UQ_FOR_EACH_IN (UqPoint, place, parts->cells->list)
    {
      UqCell cell = uq_level_cell (level, *place);

      uq_level_set_cell (piece, *place, cell.terrain, cell.area);
      if (cell.area != 0 && uq_level_area (piece, cell.area) == NULL)
        uq_level_put_area (piece, uq_level_area (level, cell.area));
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqSide side = { *place, direction };
          UqEdge edge = uq_level_edge (level, side);

          /* Derived walls are stored on the piece, and so are explicit openings. */
          if (edge.type == UQ_EDGE_NONE)
            edge = uq_level_stored_edge (level, side);
          uq_level_set_edge (piece, side, edge);
        }
    }
  UQ_FOR_EACH_KIND (kind)
    UQ_FOR_EACH_IN (UqId, id, parts->records[kind])
      uq_store_put (&piece->records[kind], uq_store_get (&level->records[kind], *id));
  UQ_FOR_EACH_FIGURE (figure, piece)
    if (uq_level_area (level, figure->area) != NULL
        && (figure->kind == UQ_FIGURE_FLOOR || figure->kind == UQ_FIGURE_PIN))
      uq_level_put_area (piece, uq_level_area (level, figure->area));
  return piece;
}

/* Puts a transformed copy of @original on @placed. Returns FALSE if it lands past the limits. */
static gboolean
place_record (gconstpointer original, UqKindId kind, const UqPlacement *placement,
              gboolean has_floor, UqLevel *placed)
{
  UqStore *store = &placed->records[kind];
  UqPosition position = place_position (placement, uq_record_position (store->type, original));

  uq_record_put_changed (kind, original, uq_placement_change (placement, has_floor), position,
                         store);
  return uq_level_include (placed, uq_level_record_cells (placed, kind, uq_record_id (original)));
}

static gboolean
place_records (const UqLevel *piece, const UqPlacement *placement, gboolean has_floor,
               UqLevel *placed)
{
  gboolean fits = TRUE;

  UQ_FOR_EACH_AREA (original, piece)
    {
      UqArea area = *original;

      area.number_offset = turn_offset (placement->transform, area.number_offset);
      if (uq_outline_has_frame (area.outline))
        {
          area.frame = uq_placement_rect (placement, area.frame);
          if (!uq_level_bounds_are_valid (area.frame))
            fits = FALSE;
        }
      uq_level_put_area (placed, &area);
    }
  UQ_FOR_EACH_CONTENT (content, &piece->contents)
    uq_store_put (&placed->contents, content);
  UQ_FOR_EACH_KIND (kind)
    UQ_FOR_EACH_OF_KIND (record, piece, kind)
      if (!place_record (record, kind, placement, has_floor, placed))
        fits = FALSE;
  return fits;
}

UqLevel *
uq_piece_place (const UqLevel *piece, const UqPlacement *placement)
{
  g_autoptr (UqCells) cells = uq_piece_cells (piece);
  g_autoptr (UqLevel) placed = NULL;
  gboolean has_floor = cells->list->len > 0 || piece->areas.count > 0;
  UqPosition middle = { placement->to.x / 2, placement->to.y / 2 };
  UqRect bounds;

  /* Without floor, the bounds start as one cell and grow as the records are placed. */
  if (cells->list->len > 0)
    bounds = uq_placement_rect (placement, cells->extent);
  else
    bounds = uq_rect_of_cell (uq_position_cell (middle));
  if (!uq_level_bounds_are_valid (bounds))
    return NULL;

  placed = uq_level_new (piece->name, bounds);
  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    {
      uq_level_set_cell (placed, place_cell (placement, *cell), uq_level_terrain (piece, *cell),
                         uq_level_area_id (piece, *cell));
      UQ_FOR_EACH_DIRECTION (direction)
        {
          UqSide side = { *cell, direction };
          UqEdge edge = uq_level_stored_edge (piece, side);

          uq_level_set_edge (placed, uq_placement_side (placement, side),
                             uq_placement_edge (placement, edge));
        }
    }
  if (!place_records (piece, placement, has_floor, placed))
    return NULL;
  return g_steal_pointer (&placed);
}

/* Copies the areas of @piece to @adopted. Returns a table from their old ids to their new ones. */
static GHashTable *
adopt_areas (const UqLevel *piece, const UqLevel *level, UqLevel *adopted)
{
  GHashTable *ids = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  const gboolean role_is_taken[] = {
    [UQ_ROLE_ROOM] = FALSE,
    [UQ_ROLE_ENTRANCE] = uq_level_find_role (level, UQ_ROLE_ENTRANCE) != NULL,
    [UQ_ROLE_BOSS] = uq_level_find_role (level, UQ_ROLE_BOSS) != NULL,
  };
  int next_number = uq_level_next_number (level);

  UQ_FOR_EACH_AREA (area, level)
    g_hash_table_add (numbers, GINT_TO_POINTER (area->number));
  UQ_FOR_EACH_AREA (original, piece)
    {
      UqArea area = *original;
      UqId new_id;

      area.id = 0;
      area.faction = 0;
      if (role_is_taken[area.role])
        area.role = UQ_ROLE_ROOM;
      if (area.number != 0
          && (area.number >= next_number
              || g_hash_table_contains (numbers, GINT_TO_POINTER (area.number))))
        {
          area.number = next_number;
          if (next_number < UQ_MAX_NUMBER)
            next_number++;
        }
      new_id = uq_level_put_area (adopted, &area);
      g_hash_table_insert (ids, GUINT_TO_POINTER (original->id), GUINT_TO_POINTER (new_id));
    }
  return ids;
}

/* Like adopt_areas(), for its contents. A content whose room is not in the piece gets the room that
 * its token lands in. */
static GHashTable *
adopt_contents (const UqLevel *piece, GHashTable *area_ids, UqLevel *adopted)
{
  GHashTable *ids = g_hash_table_new (NULL, NULL);

  UQ_FOR_EACH_CONTENT (original, &piece->contents)
    {
      UqContent content = *original;

      content.id = 0;
      content.area =
          GPOINTER_TO_UINT (g_hash_table_lookup (area_ids, GUINT_TO_POINTER (content.area)));
      g_hash_table_insert (ids, GUINT_TO_POINTER (original->id),
                           GUINT_TO_POINTER (uq_store_put (&adopted->contents, &content)));
    }
  return ids;
}

/* A copy of stairs leads nowhere, and a copy of a key fits only a room that was copied with it. */
static void
adopt_references (UqSymbol *symbol, GHashTable *area_ids, GHashTable *content_ids)
{
  UqId room = GPOINTER_TO_UINT (g_hash_table_lookup (area_ids, GUINT_TO_POINTER (symbol->opens)));

  symbol->link = (UqStairLink){ 0 };
  symbol->content =
      GPOINTER_TO_UINT (g_hash_table_lookup (content_ids, GUINT_TO_POINTER (symbol->content)));
  if (symbol->opens != 0)
    symbol->opens = room != 0 ? room : UQ_OPENS_NOTHING;
}

static void
adopt_figure (UqFigure *figure, GHashTable *area_ids)
{
  figure->area = GPOINTER_TO_UINT (g_hash_table_lookup (area_ids, GUINT_TO_POINTER (figure->area)));
}

/* A copy may be retyped as a secret note, and in another map the id is of another handout. */
static void
leave_handout (gpointer record, UqKindId kind)
{
  if (kind == UQ_KIND_LABEL)
    ((UqLabel *) record)->handout = 0;
  else if (kind == UQ_KIND_FIGURE)
    ((UqFigure *) record)->handout = 0;
}

UqLevel *
uq_piece_renumber_for (const UqLevel *piece, const UqLevel *level)
{
  g_autoptr (UqLevel) adopted = uq_level_new (piece->name, piece->bounds);
  g_autoptr (UqCells) cells = uq_piece_cells (piece);
  g_autoptr (GHashTable) ids = NULL;
  g_autoptr (GHashTable) content_ids = NULL;

  adopted->areas.last_id = level->areas.last_id;
  adopted->contents.last_id = level->contents.last_id;
  UQ_FOR_EACH_KIND (kind)
    adopted->records[kind].last_id = level->records[kind].last_id;
  ids = adopt_areas (piece, level, adopted);
  content_ids = adopt_contents (piece, ids, adopted);
  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    {
      UqId old_id = uq_level_area_id (piece, *cell);
      UqId new_id = GPOINTER_TO_UINT (g_hash_table_lookup (ids, GUINT_TO_POINTER (old_id)));

      uq_level_set_cell (adopted, *cell, uq_level_terrain (piece, *cell), new_id);
      UQ_FOR_EACH_DIRECTION (direction)
        uq_level_set_edge (adopted, (UqSide){ *cell, direction },
                           uq_level_stored_edge (piece, (UqSide){ *cell, direction }));
    }
  UQ_FOR_EACH_KIND (kind)
    UQ_FOR_EACH_OF_KIND (original, piece, kind)
      {
        g_autofree gpointer record = uq_record_copy (piece->records[kind].type, original);

        uq_record_set_id (record, 0);
        if (kind == UQ_KIND_SYMBOL)
          adopt_references (record, ids, content_ids);
        else if (kind == UQ_KIND_FIGURE)
          adopt_figure (record, ids);
        leave_handout (record, kind);
        uq_store_put (&adopted->records[kind], record);
      }
  return g_steal_pointer (&adopted);
}

/* Returns what to store on @side of a cell of @piece. @level has the piece's cells already, and
 * @before is the level without them. */
static UqEdge
choose_edge (const UqLevel *piece, const UqLevel *before, const UqLevel *level, UqSide side)
{
  UqPoint beyond = uq_side_beyond (side);
  UqEdge edge = uq_level_stored_edge (piece, side);
  UqEdge old = uq_level_stored_edge (before, side);

  /* The piece keeps its inner edges and its doors. */
  if (!uq_level_is_solid (piece, beyond) || edge.type == UQ_EDGE_DOOR)
    return edge;

  /* A wall between indoor floor and rock is derived, so it need not be stored. */
  if (uq_level_is_solid (level, beyond))
    {
      if (edge.type == UQ_EDGE_WALL && uq_terrain_is_walled (uq_level_terrain (piece, side.cell)))
        return UQ_NO_EDGE;
      return edge;
    }

  /* The piece meets other floor here. A door that was there stays. */
  if (old.type == UQ_EDGE_DOOR)
    return old;
  if (edge.type == UQ_EDGE_OPENING)
    return UQ_NO_EDGE;

  /* A passage that the piece has cut leads into it. */
  if (uq_level_edge (before, side).type == UQ_EDGE_NONE
      && !uq_draw_lies_alongside (level, side, uq_level_area_id (piece, side.cell)))
    return UQ_NO_EDGE;
  return edge;
}

void
uq_piece_stamp (const UqLevel *piece, UqLevel *level)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);
  g_autoptr (UqCells) cells = uq_piece_cells (piece);

  UQ_FOR_EACH_AREA (area, piece)
    if (uq_level_area (level, area->id) == NULL)
      uq_level_put_area (level, area);
  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    uq_level_set_cell (level, *cell, uq_level_terrain (piece, *cell),
                       uq_level_area_id (piece, *cell));
  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    UQ_FOR_EACH_DIRECTION (direction)
      {
        UqSide side = { *cell, direction };

        uq_level_set_edge (level, side, choose_edge (piece, before, level, side));
      }
  UQ_FOR_EACH_KIND (kind)
    UQ_FOR_EACH_OF_KIND (record, piece, kind)
      uq_store_put (&level->records[kind], record);
  UQ_FOR_EACH_CONTENT (content, &piece->contents)
    uq_store_put (&level->contents, content);
  if (cells->list->len > 0)
    uq_survey_prune_areas (level);
}
