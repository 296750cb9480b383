#include "formats/outlines/uq-scrawl-nodes.h"
#include "base/uq-limits.h"
#include "model/key/uq-blocks.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-map-limits.h"
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define USUAL_CELL 36.0 /* in the file's units */
#define LARGEST_NUMBER 1e9
#define USUAL_FONT_SIZE 32.0
#define NUMBER_STAMP "number_"
#define UNTITLED "My campaign" /* what the app calls every new file */

/* These are in font sizes. */
#define LETTER_WIDTH 0.55
#define LINE_HEIGHT 1.2

/* These are in cells. */
#define SMALLEST_THING 0.25
#define LARGEST_THING 20.0

/* A notice names some of the stamps that were left out. */
enum
{
  MOST_NAMED_STAMPS = 8,
  LONGEST_STAMP_NAME = 40
};

typedef struct
{
  const UqInput *input;
  UqJson nodes, geometries, assets;
  GHashTable *visited; /* so that a node which is its own ancestor ends the walk */
  UqScrawlPage *page;
  int n_stamps_left_out;
  GPtrArray *names_left_out;
} Reader;

static gboolean
has_type (const UqJson *node, const char *type)
{
  return g_str_equal (uq_json_string (node, "type", ""), type);
}

static double
read_element (const UqJson *list, gsize index, double fallback)
{
  UqJson element = uq_json_element (list, index);

  return uq_json_real (&element, NULL, -LARGEST_NUMBER, LARGEST_NUMBER, fallback);
}

static UqAffine
read_transform (const UqJson *node, UqAffine outer)
{
  UqJson list = uq_json_member (node, "transform");
  double numbers[] = { 1, 0, 0, 1, 0, 0 };

  for (gsize i = 0; i < MIN (uq_json_length (&list), G_N_ELEMENTS (numbers)); i++)
    numbers[i] = read_element (&list, i, 0);
  return uq_affine_within (
      outer, (UqAffine){ numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5] });
}

static int
round_degrees (double degrees)
{
  enum
  {
    FULL_TURN = 360
  };

  return ((int) lround (degrees) % FULL_TURN + FULL_TURN) % FULL_TURN;
}

static double
clamp_size (double cells)
{
  return isfinite (cells) ? CLAMP (cells, SMALLEST_THING, LARGEST_THING) : 1;
}

static GPtrArray *
read_lines (const Reader *self, const UqJson *list, UqAffine to_cells)
{
  GPtrArray *lines = uq_polylines_new ();

  for (gsize i = 0; i < uq_json_length (list); i++)
    {
      UqJson element = uq_json_element (list, i);
      g_autoptr (UqPolyline) line = uq_scrawl_page_read_line (self->page, &element, to_cells);

      if (line->len > 1)
        g_ptr_array_add (lines, g_steal_pointer (&line));
    }
  return lines;
}

/* With stubs of wall, the doorway takes those in. Without, it is the long middle line of the leaf.
 */
static void
add_door (const Reader *self, const UqJson *polygons, const GPtrArray *stubs, UqAffine to_cells)
{
  enum
  {
    CORNERS = 4
  };

  UqJson polygon = uq_json_element (polygons, 0);
  g_autoptr (GPtrArray) rings = read_lines (self, &polygon, to_cells);
  const UqPolyline *leaf = rings->len > 0 ? rings->pdata[0] : NULL;
  UqVector ends[2];

  if (stubs->len == 2)
    {
      ends[0] = uq_polyline_at (stubs->pdata[0], 0);
      ends[1] = uq_polyline_last (stubs->pdata[1]);
    }
  else if (leaf != NULL && leaf->len >= CORNERS)
    {
      const UqVector *corners = &g_array_index (leaf, UqVector, 0);
      guint first =
          uq_vector_distance (corners[0], corners[1]) < uq_vector_distance (corners[1], corners[2])
              ? 0
              : 1;

      ends[0] = uq_vector_mix (corners[first], corners[first + 1], 0.5);
      ends[1] = uq_vector_mix (corners[first + 2], corners[(first + 3) % CORNERS], 0.5);
    }
  else
    return;
  g_ptr_array_add (self->page->doors,
                   g_array_append_vals (uq_polyline_new (), ends, G_N_ELEMENTS (ends)));
}

static UqVector
find_middle (const UqPolyline *step)
{
  return uq_vector_mix (uq_polyline_at (step, 0), uq_polyline_last (step), 0.5);
}

static void
add_stairs (const Reader *self, const GPtrArray *steps)
{
  static const double quarter_turn = 90;
  const UqPolyline *first = steps->pdata[0];
  const UqPolyline *last = steps->pdata[steps->len - 1];
  const UqPolyline *widest = uq_polyline_length (first) >= uq_polyline_length (last) ? first : last;
  UqVector middle = uq_vector_mix (find_middle (first), find_middle (last), 0.5);
  UqVector to_widest = uq_vector_sub (find_middle (widest), middle);
  UqSymbol stairs = { .name = uq_symbol_name_for (UQ_SYMBOL_STAIRS_UP),
                      .position = uq_vector_position (middle),
                      .rotation = round_degrees (uq_vector_degrees (to_widest) + quarter_turn),
                      .size = UQ_UNITS };

  uq_symbol_set_extent (&stairs, (UqVector){ clamp_size (uq_polyline_length (widest)),
                                             clamp_size (2 * uq_vector_length (to_widest)) });
  uq_store_put (&self->page->symbols, &stairs);
  uq_input_notify (
      self->input,
      g_strdup (_ ("Dungeon Scrawl does not say which way stairs lead, so all lead up.")));
}

/* What a geometry is depends on the node that it belongs to. An empty layer has none. */
static void
read_geometry (const Reader *self, const UqJson *node, const UqJson *parent, UqAffine to_cells)
{
  UqJson geometry = uq_json_member (&self->geometries, uq_json_string (node, "geometryId", ""));
  UqJson polygons = uq_json_member (&geometry, "polygons");
  UqJson polylines = uq_json_member (&geometry, "polylines");
  g_autoptr (GPtrArray) lines = read_lines (self, &polylines, to_cells);
  const char *owner = uq_json_string (parent, "name", "");

  if (!has_type (parent, "DUNGEON_ASSET"))
    {
      uq_scrawl_page_read_floor (self->page, &polygons, to_cells);
      g_ptr_array_extend_and_steal (self->page->walls, g_steal_pointer (&lines));
    }
  else if (g_str_has_prefix (uq_json_string (node, "name", owner), "Door")
           || g_str_equal (owner, "Door"))
    add_door (self, &polygons, lines, to_cells);
  else if (lines->len > 1)
    add_stairs (self, lines);
}

/* The file has the text's top left corner, and a label its middle. */
static void
read_text (const Reader *self, const UqJson *node, UqAffine to_cells)
{
  UqJson style = uq_json_member (node, "style");
  double size = uq_json_real (&style, "fontSize", 0, LARGEST_NUMBER, USUAL_FONT_SIZE);
  g_autofree char *text = g_strstrip (g_strdup (uq_json_string (node, "content", "")));
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  UqVector half = { 0, size * LINE_HEIGHT * g_strv_length (lines) / 2 };
  UqLabel label = { .audience = UQ_AUDIENCE_GM, .has_halo = TRUE, .text = text };
  UqVector middle;

  for (char **line = lines; *line != NULL; line++)
    half.x = MAX (half.x, size * LETTER_WIDTH * (double) g_utf8_strlen (*line, -1) / 2);
  middle = uq_affine_apply (to_cells, half);
  if (*text == '\0' || !uq_scrawl_page_include (self->page, middle, node))
    return;
  label.position = uq_vector_position (middle);
  label.size = (int) lround (UQ_UNITS * clamp_size (size * hypot (to_cells.a, to_cells.b)));
  label.rotation = round_degrees (uq_vector_degrees ((UqVector){ to_cells.a, to_cells.b }));
  uq_store_put (&self->page->labels, &label);
  uq_input_notify (
      self->input,
      g_strdup (
          _ ("Texts may tell secrets, so they are for the game master until you show them.")));
}

/* Returns the built-in symbol that the last fitting word of a stamp's @name stands for, or NULL. */
static const UqSymbolKind *
find_symbol (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_auto (GStrv) words = g_strsplit_set (lower, " _-", -1);
  const UqSymbolKind *found = NULL;

  for (char **word = words; *word != NULL; word++)
    {
      const char *id =
          g_str_equal (*word, "pillar") ? uq_symbol_name_for (UQ_SYMBOL_COLUMN) : *word;

      if (g_str_equal (uq_symbol_kind (id)->id, id) && !g_str_equal (id, "unknown"))
        found = uq_symbol_kind (id);
    }
  return found;
}

static void
put_symbol (const Reader *self, const UqSymbolKind *kind, UqVector middle, int rotation)
{
  UqSymbol symbol = uq_symbol_in_cell (kind->id, uq_vector_cell (middle), UQ_NORTH);

  symbol.position = uq_vector_position (middle);
  symbol.rotation = kind->upright ? 0 : rotation;
  symbol.audience = kind->audience;
  uq_store_put (&self->page->symbols, &symbol);
}

static void
leave_stamp_out (Reader *self, const char *name)
{
  GPtrArray *names = self->names_left_out;

  self->n_stamps_left_out++;
  if (*name != '\0' && strlen (name) <= LONGEST_STAMP_NAME && names->len < MOST_NAMED_STAMPS
      && !g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
    g_ptr_array_add (names, (gpointer) name);
}

static void
report_stamps (const Reader *self)
{
  int count = self->n_stamps_left_out;
  g_autoptr (GString) names = g_string_new (NULL);

  if (count == 0)
    return;
  uq_input_notify (
      self->input,
      g_strdup_printf (
          ngettext ("%d stamp or picture has no symbol of its name, and was left out.",
                    "%d stamps and pictures have no symbol of their name, and were left out.",
                    count),
          count));
  UQ_FOR_EACH_FOUND (char, name, self->names_left_out)
    uq_list_append (names, name);
  if (names->len > 0)
    uq_input_notify (self->input, g_strdup_printf (_ ("Among what was left out: %s."), names->str));
}

static void
read_stamp (Reader *self, const UqJson *node, UqAffine to_cells)
{
  const char *name = uq_json_string (node, "name", "");
  const UqSymbolKind *kind = find_symbol (name);
  UqJson entry = uq_json_member (&self->assets, uq_json_string (node, "assetId", ""));
  UqJson asset = uq_json_member (&entry, "asset");
  UqJson size = uq_json_member (&asset, "dimensions");
  UqJson scale = uq_json_member (&asset, "scale");
  UqVector half = { read_element (&size, 0, USUAL_CELL) * read_element (&scale, 0, 1) / 2,
                    read_element (&size, 1, USUAL_CELL) * read_element (&scale, 1, 1) / 2 };
  UqScrawlNumber stamp = { uq_affine_apply (to_cells, half) };

  if (g_str_has_prefix (name, NUMBER_STAMP))
    stamp.number =
        (int) MIN (g_ascii_strtoull (name + strlen (NUMBER_STAMP), NULL, 10), UQ_MAX_NUMBER);
  if (stamp.number == 0 && kind == NULL)
    leave_stamp_out (self, name);
  else if (!uq_scrawl_page_include (self->page, stamp.place, node))
    return;
  else if (stamp.number > 0)
    g_array_append_val (self->page->numbers, stamp);
  else
    put_symbol (self, kind, stamp.place,
                round_degrees (uq_vector_degrees ((UqVector){ to_cells.a, to_cells.b })));
}

static void
read_light (const Reader *self, const UqJson *node, UqAffine to_cells)
{
  UqVector place = { to_cells.e, to_cells.f };

  if (uq_scrawl_page_include (self->page, place, node))
    put_symbol (self, uq_symbol_kind ("lantern"), place, 0);
}

/* Sets @child to the node that the element @index of @children names. Returns FALSE if that is not
 * to be read. */
static gboolean
find_child (const Reader *self, const UqJson *children, gsize index, UqJson *child)
{
  UqJson id = uq_json_element (children, index);

  *child = uq_json_member (&self->nodes, uq_json_string (&id, NULL, ""));
  if (child->value == NULL)
    uq_json_fail (&id, _ ("The file has no such node"));
  uq_json_expect_object (child);
  return uq_json_ok (child) && g_hash_table_add (self->visited, child->value);
}

static void
read_children (Reader *self, const UqJson *parent, UqAffine outer, int depth)
{
  UqJson children = uq_json_member (parent, "children");

  if (depth > UQ_MAX_NESTING)
    uq_json_fail (parent, _ ("Nodes can lie at most %d deep"), UQ_MAX_NESTING);
  for (gsize i = 0; i < uq_json_length (&children); i++)
    {
      UqJson node;
      UqAffine to_cells;

      if (!find_child (self, &children, i, &node))
        continue;
      if (json_is_false (json_object_get (node.value, "visible")))
        {
          if (has_type (parent, "PAGE") || has_type (parent, "IMAGES"))
            uq_input_notify (self->input,
                             g_strdup (_ ("What is hidden in Dungeon Scrawl was left out.")));
          continue;
        }
      to_cells = read_transform (&node, outer);
      if (has_type (&node, "GEOMETRY"))
        read_geometry (self, &node, parent, to_cells);
      else if (has_type (&node, "TEXT"))
        read_text (self, &node, to_cells);
      else if (has_type (&node, "ASSET"))
        read_stamp (self, &node, to_cells);
      else if (has_type (&node, "LIGHT"))
        read_light (self, &node, to_cells);
      else
        read_children (self, &node, to_cells, depth + 1);
    }
}

static void
read_page (Reader *self, const UqJson *node, UqOutlineBudget *budget, UqMap *map)
{
  g_auto (UqScrawlPage) page = uq_scrawl_page_new (budget);
  UqJson grid = uq_json_member (node, "grid");
  double cell = uq_json_real (&grid, "cellDiameter", 1, LARGEST_NUMBER, USUAL_CELL);
  gint64 cells;

  if (!g_str_equal (uq_json_string (&grid, "type", "square"), "square"))
    uq_input_notify (
        self->input,
        g_strdup (
            _ ("The file’s grid is not of squares, so the floor may not line up with this one.")));
  self->page = &page;
  read_children (self, node, (UqAffine){ .a = 1 / cell, .d = 1 / cell }, 0);
  self->page = NULL;
  cells = uq_rect_area (page.extent);
  for (guint i = 0; i < map->levels->len; i++)
    cells += uq_rect_area (uq_map_level (map, i)->bounds);
  if (map->levels->len == UQ_MAX_LEVELS)
    uq_json_fail (node, _ ("A map has from 1 to %d levels"), UQ_MAX_LEVELS);
  if (uq_json_ok (node) && uq_map_limits_check_cells (cells, node->error))
    uq_scrawl_page_build (&page, uq_json_string (node, "name", ""), self->input, map);
}

void
uq_scrawl_read_nodes (const UqJson *root, const UqInput *input, UqMap *map)
{
  g_autoptr (GHashTable) visited = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) names_left_out = g_ptr_array_new ();
  UqJson state = uq_json_member (root, "state");
  UqJson tree = uq_json_member (&state, "document");
  UqJson data = uq_json_member (root, "data");
  Reader self = { .input = input,
                  .nodes = uq_json_member (&tree, "nodes"),
                  .geometries = uq_json_member (&data, "geometry"),
                  .assets = uq_json_member (&data, "assets"),
                  .visited = visited,
                  .names_left_out = names_left_out };
  UqJson document = uq_json_member (&self.nodes, "document");
  UqJson pages = uq_json_member (&document, "children");
  UqOutlineBudget budget = { 0 };
  const char *title;

  uq_json_require (&self.nodes, "document");
  title = uq_json_string (&document, "name", UNTITLED);
  if (!g_str_equal (title, UNTITLED))
    uq_set_text (&map->title, title);
  for (gsize i = 0; i < uq_json_length (&pages); i++)
    {
      UqJson page;

      if (find_child (&self, &pages, i, &page))
        read_page (&self, &page, &budget, map);
    }
  report_stamps (&self);
}
