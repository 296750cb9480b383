#include "edit/selection/uq-clipboard.h"

#include "edit/selection/uq-piece.h"
#include "model/adventure/uq-target.h"
#include "model/figures/uq-flat.h"
#include "model/walls/uq-walls.h"

enum
{
  SEARCH_RINGS = 40, /* how far from the wanted place free ground is looked for, in cells */
  SIDES_OF_RING = 4
};

static void
copy_drawings (const UqLevel *piece, const UqMap *from, UqMap *to)
{
  UQ_FOR_EACH_SYMBOL (symbol, piece)
    if (uq_values_get (to->drawings, symbol->name) == NULL)
      uq_values_set (to->drawings, symbol->name, uq_values_get (from->drawings, symbol->name));
  UQ_FOR_EACH_PICTURE (picture, piece)
    if (uq_map_image (from, picture->image) != NULL)
      uq_map_add_image (to, picture->image, uq_map_image (from, picture->image));
}

/* The statistics of the piece's creatures go with them, and so does their notice. */
static void
copy_statistics (const UqLevel *piece, const UqMap *from, UqMap *to)
{
  UQ_FOR_EACH_CONTENT (content, &piece->contents)
    {
      const UqContent *found = uq_adventure_find_statistics (&from->adventure, content->stats);
      UqContent line;

      if (found == NULL || uq_adventure_find_statistics (&to->adventure, content->stats) != NULL)
        continue;
      line = *found;
      line.id = 0;
      uq_store_put (&to->adventure.lines, &line);
      if (to->adventure.notice == NULL)
        uq_set_text (&to->adventure.notice, from->adventure.notice);
    }
}

/* Ids mean nothing in another map, so what a copy points at becomes part of its text. */
static void
copy_contents (const UqMap *map, const UqLevel *level, UqLevel *piece)
{
  g_autoptr (GHashTable) marked = g_hash_table_new (NULL, NULL);

  UQ_FOR_EACH_SYMBOL (symbol, piece)
    g_hash_table_add (marked, GUINT_TO_POINTER (symbol->content));
  UQ_FOR_EACH_CONTENT (original, &level->contents)
    {
      UqContent content = *original;
      g_autofree char *text = NULL;

      if (uq_level_area (piece, content.area) == NULL
          && !g_hash_table_contains (marked, GUINT_TO_POINTER (content.id)))
        continue;
      content.text = text = uq_content_spell_text (original, map, level);
      content.target = (UqTarget){ 0 };
      uq_store_put (&piece->contents, &content);
    }
}

/* What was cut and is pasted back stays the villain or the goal. A second one does not. */
static void
drop_taken_roles (UqLevel *piece, const UqMap *map)
{
  if (uq_map_find_flagged (map, UQ_CONTENT_VILLAIN, NULL) != NULL)
    uq_contents_drop_flags (&piece->contents, UQ_CONTENT_VILLAIN);
  if (uq_map_find_flagged (map, UQ_CONTENT_GOAL, NULL) != NULL)
    uq_contents_drop_flags (&piece->contents, UQ_CONTENT_GOAL);
}

UqMap *
uq_clipping_new (const UqMap *map, guint level, const UqSelection *selection)
{
  g_auto (UqParts) parts = uq_selection_parts (selection, uq_map_level (map, level));
  UqLevel *piece = uq_piece_copy_out (uq_map_level (map, level), &parts);
  UqMap *clipping;

  if (piece == NULL)
    return NULL;
  clipping = uq_map_new ();
  uq_map_insert_level (clipping, 0, piece);
  copy_drawings (piece, map, clipping);
  copy_contents (map, uq_map_level (map, level), piece);
  copy_statistics (piece, map, clipping);
  return clipping;
}

/* Whether @cells, moved by @shift, neither cover nor touch any indoor floor. */
static gboolean
floor_has_space (const UqLevel *level, const UqCells *cells, UqPoint shift)
{
  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    {
      UqRect around = uq_rect_grow (uq_rect_of_cell (uq_point_add (*cell, shift)), 1);

      UQ_FOR_EACH_CELL (other, around)
        if (uq_terrain_is_walled (uq_level_terrain (level, other)))
          return FALSE;
    }
  return TRUE;
}

/* Whether no symbol of @piece, moved by @shift, lands on a symbol, and no label on a label. */
static gboolean
records_have_space (const UqLevel *level, const UqLevel *piece, UqPoint shift)
{
  UQ_FOR_EACH_SYMBOL (symbol, piece)
    {
      UqPoint cell = uq_point_add (uq_position_cell (symbol->position), shift);

      if (uq_store_has_any_within (&level->symbols, uq_rect_of_cell (cell)))
        return FALSE;
    }
  UQ_FOR_EACH_LABEL (label, piece)
    {
      UqVector position =
          uq_vector_add (uq_position_vector (label->position), uq_point_vector (shift));

      if (uq_label_at (level, position) != 0)
        return FALSE;
    }

  /* Other records may overlap, but a copy must not hide exactly behind its original. */
  UQ_FOR_EACH_KIND (kind)
    UQ_FOR_EACH_OF_KIND (record, piece, kind)
      {
        const UqStore *store = &level->records[kind];
        UqPosition position = uq_position_add (uq_record_position (store->type, record),
                                               uq_position_of_point (shift));
        g_autoptr (GPtrArray) others =
            uq_store_find_within (store, uq_rect_of_cell (uq_position_cell (position)));

        UQ_FOR_EACH_FOUND (void, other, others)
          if (uq_position_equal (uq_record_position (store->type, other), position))
            return FALSE;
      }
  return TRUE;
}

static gboolean
is_free (const UqLevel *level, const UqLevel *piece, const UqCells *cells, UqPoint shift)
{
  if (cells->list->len > 0)
    return floor_has_space (level, cells, shift);
  return records_have_space (level, piece, shift);
}

/* Turns 0, 1, 2, 3, 4... into 0, -1, 1, -2, 2... */
static int
alternate_sides (int index)
{
  if (index % 2 == 0)
    return index / 2;
  return -(index + 1) / 2;
}

/* Returns the shift nearest to @wanted that puts @piece on free ground. It searches square rings of
 * growing size. Each ring is searched from the middles of its four sides towards its corners, east
 * first. If no ring has space, the piece goes just east of the level. */
static UqPoint
find_shift (const UqLevel *drawn, const UqLevel *piece, UqPoint wanted)
{
  g_autoptr (UqLevel) level = uq_flat_new (drawn);
  g_autoptr (UqCells) cells = uq_piece_floor (piece);

  for (int ring = 0; ring <= SEARCH_RINGS; ring++)
    for (int aside = 0; aside <= 2 * ring; aside++)
      for (int turn = 0; turn < SIDES_OF_RING; turn++)
        {
          UqDirection out = uq_direction_turn (UQ_EAST, turn);
          UqDirection along = uq_direction_turn (out, 1);
          UqPoint side_middle = uq_point_move (wanted, out, ring);
          UqPoint shift = uq_point_move (side_middle, along, alternate_sides (aside));

          if (is_free (level, piece, cells, shift))
            return shift;
        }
  return (UqPoint){ level->bounds.x + level->bounds.width + 1 - piece->bounds.x, wanted.y };
}

/* Whether some of @piece can be selected only as a region: floor that belongs to no area, or a
 * record off the floor whose kind cannot be selected by itself. */
static gboolean
needs_region (const UqLevel *piece, const UqCells *cells)
{
  UQ_FOR_EACH_IN (UqPoint, cell, cells->list)
    if (uq_level_area_id (piece, *cell) == 0)
      return TRUE;
  UQ_FOR_EACH_KIND (kind)
    UQ_FOR_EACH_OF_KIND (record, piece, kind)
      if (uq_thing_kind_of_records (kind) == UQ_THING_NONE
          && !uq_cells_has (cells, uq_record_cell (&uq_record_kinds[kind]->type, record)))
        return TRUE;
  return FALSE;
}

/* Selects the areas of @piece, and the records that are off its floor. */
static void
select_piece (const UqLevel *piece, UqSelection *selection)
{
  g_autoptr (UqLevel) flat = uq_flat_new (piece);
  g_autoptr (UqCells) cells = uq_piece_cells (flat);

  if (needs_region (flat, cells))
    {
      uq_selection_set (selection, uq_thing_of_region (piece->bounds));
      return;
    }
  g_array_set_size (selection, 0);
  UQ_FOR_EACH_AREA (area, piece)
    g_array_append_vals (selection, &(UqThing){ UQ_THING_AREA, area->id }, 1);
  UQ_FOR_EACH_KIND (kind)
    UQ_FOR_EACH_OF_KIND (record, piece, kind)
      {
        UqThing thing = { .kind = uq_thing_kind_of_records (kind), .id = uq_record_id (record) };

        if (piece->areas.count > 0
            && (kind == UQ_KIND_PORTAL
                || (kind == UQ_KIND_FIGURE && ((const UqFigure *) record)->area != 0)))
          continue;
        if (!uq_cells_has (cells, uq_record_cell (&uq_record_kinds[kind]->type, record)))
          g_array_append_val (selection, thing);
      }
}

/* Returns a copy of the clipping's piece, moved to where it will go, or NULL past the limits. */
static UqLevel *
place (const UqMap *clipping, const UqLevel *level, const UqPoint *middle)
{
  const UqLevel *piece = uq_map_level (clipping, 0);
  UqPoint home = uq_rect_center (piece->bounds);
  UqPoint wanted = { 0, 0 };
  UqPoint shift;
  UqPlacement placement;

  if (middle != NULL)
    wanted = (UqPoint){ middle->x - home.x, middle->y - home.y };
  shift = find_shift (level, piece, wanted);
  placement =
      uq_piece_plan_placement (piece, (UqTransform){ .offset = uq_position_of_point (shift) });
  return uq_piece_place (piece, &placement);
}

UqPath *
uq_clipping_outline (const UqMap *clipping, const UqLevel *level, UqPoint middle)
{
  g_autoptr (UqLevel) placed = place (clipping, level, &middle);
  g_auto (UqWalls) walls = { 0 };
  UqPath *path;

  if (placed == NULL)
    return NULL;
  walls = uq_walls_trace (placed, uq_rect_grow (placed->bounds, UQ_WALLS_REACH));
  path = g_steal_pointer (&walls.floor);
  if (uq_path_is_empty (path))
    uq_path_add_rect (path, placed->bounds);
  UQ_FOR_EACH_SYMBOL (symbol, placed)
    uq_path_add_thing (path, (UqThing){ UQ_THING_SYMBOL, symbol->id }, placed);
  return path;
}

void
uq_clipping_paste (const UqMap *clipping, UqMap *map, guint level_index, const UqPoint *middle,
                   UqSelection *selection)
{
  UqLevel *level = uq_map_edit_level (map, level_index);
  g_autoptr (UqLevel) placed = place (clipping, level, middle);
  g_autoptr (UqLevel) adopted = NULL;

  if (placed == NULL)
    return;
  adopted = uq_piece_renumber_for (placed, level);
  if (!uq_level_include (level, adopted->bounds))
    return;
  drop_taken_roles (adopted, map);
  uq_piece_stamp (adopted, level);
  copy_statistics (adopted, clipping, map);
  copy_drawings (adopted, clipping, map);
  select_piece (adopted, selection);
}
