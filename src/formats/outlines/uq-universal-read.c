/* The file does not say which side of a wall is floor. So the whole picture becomes open ground,
 * and whatever its walls enclose becomes rooms. */

#include "formats/outlines/uq-universal-read.h"
#include "base/uq-limits.h"
#include "formats/import/uq-infer.h"
#include "formats/outlines/uq-outlines.h"
#include "formats/outlines/uq-recover-rooms.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/views/uq-room-cells.h"
#include <glib/gi18n.h>
#include <math.h>

#define FURTHEST 1e9
#define LAMP "lantern"

/* These are in cells. */
#define LAMP_SIDE 0.4
#define SHORTEST_RANGE 0.5
#define LONGEST_RANGE 60.0

enum
{
  FEET_PER_SQUARE = 5
};

typedef struct
{
  const UqInput *input;
  UqLevel *level;
  UqVector origin;
  UqOutlineBudget budget;
} Reader;

gboolean
uq_universal_recognize (const UqInput *input)
{
  json_t *resolution = json_object_get (input->json, "resolution");

  return json_object_get (input->json, "line_of_sight") != NULL
         || json_object_get (resolution, "map_size") != NULL;
}

static UqVector
read_pair (const UqJson *place, double least, double most)
{
  uq_json_require (place, "x");
  uq_json_require (place, "y");
  return (UqVector){ uq_json_real (place, "x", least, most, least),
                     uq_json_real (place, "y", least, most, least) };
}

static UqVector
read_point (const Reader *self, const UqJson *place)
{
  return uq_vector_sub (read_pair (place, -FURTHEST, FURTHEST), self->origin);
}

static gboolean
is_in_picture (const Reader *self, UqVector point)
{
  UqRect bounds = self->level->bounds;

  if (point.x >= 0 && point.y >= 0 && point.x <= bounds.width && point.y <= bounds.height)
    return TRUE;
  uq_input_notify (self->input,
                   g_strdup (_ ("Walls, doors and lights outside the picture were left out.")));
  return FALSE;
}

static void
put_wall (Reader *self, UqPolyline *line, const UqJson *place)
{
  UqRect bounds = self->level->bounds;

  uq_outlines_spend (&self->budget, line, place);
  if (uq_json_ok (place))
    uq_outlines_put_wall (self->level, line);
  /* A wall along the picture's edge must not make the level larger. */
  if (!uq_rect_equal (self->level->bounds, bounds))
    uq_level_set_bounds (self->level, bounds);
  g_array_set_size (line, 0);
}

static void
read_wall (const UqJson *place, gpointer data)
{
  Reader *self = data;
  g_autoptr (UqPolyline) line = uq_polyline_new ();
  UqVector last = { 0, 0 };

  for (gsize i = 0; i < uq_json_length (place); i++)
    {
      UqJson element = uq_json_element (place, i);
      UqVector from = last;
      UqVector to = read_point (self, &element);
      gboolean is_inside = is_in_picture (self, to);

      last = to;
      if (i > 0 && uq_segment_clip (&from, &to, self->level->bounds))
        {
          uq_polyline_add (line, from);
          uq_polyline_add (line, to);
        }
      if (!is_inside)
        put_wall (self, line, place);
    }
  put_wall (self, line, place);
}

/* One converter writes "closed" as a list. */
static gboolean
is_closed (const UqJson *portal)
{
  json_t *closed = json_object_get (portal->value, "closed");

  return !json_is_false (json_is_array (closed) ? json_array_get (closed, 0) : closed);
}

static void
read_portal (const UqJson *place, gpointer data)
{
  const Reader *self = data;
  UqJson bounds = uq_json_member (place, "bounds");
  UqJson first = uq_json_element (&bounds, 0);
  UqJson second = uq_json_element (&bounds, 1);
  UqVector from = read_point (self, &first);
  UqVector to = read_point (self, &second);

  if (!uq_json_ok (place) || !is_in_picture (self, from) || !is_in_picture (self, to))
    return;
  if (!is_closed (place))
    uq_input_notify (self->input,
                     g_strdup (_ ("Portals that are not closed were taken for windows.")));
  if (!uq_outlines_put_portal (self->level, from, to,
                               is_closed (place) ? UQ_DOOR_SINGLE : UQ_DOOR_WINDOW))
    uq_input_notify (self->input, g_strdup (_ ("Doors of no width were left out.")));
}

/* A lamp's light grows with its size, which stays as it is when the lamp is drawn smaller. */
static void
read_light (const UqJson *place, gpointer data)
{
  const Reader *self = data;
  UqJson position = uq_json_member (place, "position");
  UqVector point = read_point (self, &position);
  double range = uq_json_real (place, "range", 0, FURTHEST, 1);
  UqSymbol lamp = { .name = LAMP };

  if (!uq_json_ok (place) || !is_in_picture (self, point))
    return;
  lamp.position = uq_vector_position (point);
  lamp.size = (int) lround (UQ_UNITS * CLAMP (range, SHORTEST_RANGE, LONGEST_RANGE)
                            / uq_symbol_kind (LAMP)->light);
  uq_symbol_set_extent (&lamp, (UqVector){ LAMP_SIDE, LAMP_SIDE });
  uq_level_put_symbol (self->level, &lamp);
  uq_input_notify (self->input, g_strdup (_ ("The colours of lights were left out.")));
}

static gboolean
is_open (UqSide side, gconstpointer flat)
{
  return uq_level_edge (flat, side).type == UQ_EDGE_NONE;
}

/* Makes floor of the ground that cannot be reached from the picture's edge. Returns whether there
 * is any ground that can, and sets @outside to a cell of it. */
static gboolean
floor_enclosed_ground (UqLevel *level, UqPoint *outside)
{
  UqRect inner = uq_rect_grow (level->bounds, -1);
  g_autoptr (UqLevel) wider = uq_level_copy (level);
  g_autoptr (UqLevel) flat = NULL;
  g_autoptr (UqCells) reached = NULL;
  gboolean has_outside = FALSE;

  /* A rim of ground round the picture lets a wall along its edge enclose a room. */
  uq_level_include (wider, uq_rect_grow (level->bounds, 1));
  UQ_FOR_EACH_CELL (cell, wider->bounds)
    uq_level_set_cell (wider, cell, UQ_TERRAIN_SAND, 0);
  UQ_FOR_EACH_PORTAL (portal, level)
    {
      g_autoptr (UqPolyline) doorway = uq_portal_line (portal);

      uq_store_remove (&wider->portals, portal->id);
      uq_outlines_put_wall (wider, doorway);
    }
  flat = uq_flat_new (wider);
  reached = uq_cells_new (wider->bounds);
  uq_cells_flood (reached, (UqPoint){ wider->bounds.x, wider->bounds.y }, is_open, flat, G_MAXUINT);
  UQ_FOR_EACH_CELL (cell, level->bounds)
    {
      gboolean is_outside = uq_cells_has (reached, cell);

      uq_level_set_cell (level, cell, is_outside ? UQ_TERRAIN_SAND : UQ_TERRAIN_FLOOR, 0);
      if (is_outside && !has_outside && !uq_rect_contains (inner, cell))
        {
          *outside = cell;
          has_outside = TRUE;
        }
    }
  return has_outside;
}

/* What walls close off all round, and is too small for a room, is a thing that stands in the place
 * beside it. */
static void
merge_pillars (UqLevel *level)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);
  g_autoptr (UqGraph) graph = uq_graph_new (before);

  UQ_FOR_EACH_CELL (cell, level->bounds)
    {
      const UqNode *node = &graph->nodes[uq_graph_node_at (graph, cell)];
      UqCell beside =
          uq_level_cell (level, uq_point_step (node->cell, node->cell.y > 0 ? UQ_NORTH : UQ_SOUTH));

      if (uq_node_is_sliver (graph, node) && beside.terrain != UQ_TERRAIN_SOLID)
        uq_level_set_cell (level, cell, beside.terrain, beside.area);
    }
}

/* The picture has its own walls, furniture and light, so ours are drawn faintly or not at all. */
static void
let_picture_show (UqMap *map)
{
  static const char *const settings[][2] = { { "wall-width", "0.5" }, { "furniture", "none" },
                                             { "grid", "none" },      { "hatching", "off" },
                                             { "shadow", "off" },     { "corner-marks", "none" },
                                             { "weathering", "off" } };

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    uq_values_set (map->style_overrides, settings[i][0], settings[i][1]);
}

static void
read_image (const Reader *self, const UqJson *root, UqVector size, UqMap *map)
{
  UqJson place = uq_json_member (root, "image");
  const char *letters = json_string_value (place.value);
  UqPicture picture = { .position = uq_vector_position (uq_vector_scale (size, 0.5)),
                        .role = UQ_PICTURE_MAP };
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) file = NULL;
  g_autoptr (UqImage) image = NULL;
  gsize length = 0;
  guchar *bytes;

  if (letters == NULL || *letters == '\0')
    {
      uq_input_notify (self->input, g_strdup (_ ("The file has no picture.")));
      return;
    }
  bytes = g_base64_decode (letters, &length);
  file = g_bytes_new_take (bytes, length);
  image = uq_image_new (file, &error);
  if (image == NULL)
    {
      uq_json_fail (&place, "%s", error->message);
      return;
    }
  picture.image = image->name;
  uq_picture_set_size (&picture, size);
  uq_map_add_image (map, image->name, image);
  uq_store_put (&self->level->pictures, &picture);
  let_picture_show (map);
}

UqMap *
uq_universal_read (const UqInput *input, GError **error)
{
  g_autoptr (UqMap) map = uq_map_new ();
  GError *failure = NULL;
  UqJson root = uq_json_root (input->json, &failure);
  UqJson resolution = uq_json_member (&root, "resolution");
  UqJson origin = uq_json_member (&resolution, "map_origin");
  UqJson size_place = uq_json_member (&resolution, "map_size");
  UqVector size = read_pair (&size_place, 1, UQ_MAX_LEVEL_SIDE - 2);
  double pixels = uq_json_real (&resolution, "pixels_per_grid", 0, FURTHEST, map->cell_size);
  Reader self = { .input = input,
                  .level = uq_map_add_level (
                      map, (UqRect){ 0, 0, (int) ceil (size.x), (int) ceil (size.y) }) };
  UqPoint outside;
  gboolean has_outside;

  map->scale = FEET_PER_SQUARE;
  map->cell_size = (int) CLAMP (pixels, UQ_MIN_CELL_SIZE, UQ_MAX_CELL_SIZE);
  if (origin.value != NULL)
    self.origin = read_pair (&origin, -FURTHEST, FURTHEST);
  uq_json_read_each (&root, "line_of_sight", read_wall, &self);
  uq_json_read_each (&root, "objects_line_of_sight", read_wall, &self);
  uq_json_read_each (&root, "portals", read_portal, &self);
  uq_json_read_each (&root, "lights", read_light, &self);
  if (failure == NULL)
    read_image (&self, &root, size, map);
  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return NULL;
    }
  has_outside = floor_enclosed_ground (self.level, &outside);
  uq_recover_rooms (self.level);
  merge_pillars (self.level);
  uq_survey_prune_areas (self.level);
  uq_infer_entrance_and_numbers (self.level, has_outside ? &outside : NULL);
  uq_input_notify (
      input, g_strdup (_ ("Rooms were worked out from the walls, and a square is taken as 5 ft.")));
  if (self.level->areas.count == 0)
    uq_input_notify (
        input,
        g_strdup (_ ("No walls enclose a room, so play starts with the whole picture showing. "
                     "Click it there to hide it, and show its parts with the brush.")));
  return g_steal_pointer (&map);
}
