#include "formats/outlines/uq-scrawl-page.h"
#include "base/uq-limits.h"
#include "formats/import/uq-infer.h"
#include "formats/outlines/uq-recover-rooms.h"
#include "model/analysis/uq-survey.h"
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define LARGEST_UNITS 1e9

enum
{
  FEWEST_RING_POINTS = 4, /* with the repeated one */
  LONGEST_NAME = 30
};

UqVector
uq_affine_apply (UqAffine self, UqVector point)
{
  return (UqVector){ self.a * point.x + self.c * point.y + self.e,
                     self.b * point.x + self.d * point.y + self.f };
}

UqAffine
uq_affine_within (UqAffine outer, UqAffine inner)
{
  UqVector origin = uq_affine_apply (outer, (UqVector){ inner.e, inner.f });

  return (UqAffine){ .a = outer.a * inner.a + outer.c * inner.b,
                     .b = outer.b * inner.a + outer.d * inner.b,
                     .c = outer.a * inner.c + outer.c * inner.d,
                     .d = outer.b * inner.c + outer.d * inner.d,
                     .e = origin.x,
                     .f = origin.y };
}

UqScrawlPage
uq_scrawl_page_new (UqOutlineBudget *budget)
{
  UqScrawlPage self = {
    .polygons = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref),
    .walls = uq_polylines_new (),
    .doors = uq_polylines_new (),
    .numbers = g_array_new (FALSE, FALSE, sizeof (UqScrawlNumber)),
    .budget = budget,
  };

  uq_store_init (&self.symbols, &uq_symbols_kind.type);
  uq_store_init (&self.labels, &uq_labels_kind.type);
  return self;
}

void
uq_scrawl_page_clear (UqScrawlPage *self)
{
  g_ptr_array_unref (self->polygons);
  g_ptr_array_unref (self->walls);
  g_ptr_array_unref (self->doors);
  g_array_unref (self->numbers);
  uq_store_clear (&self->symbols);
  uq_store_clear (&self->labels);
}

gboolean
uq_scrawl_page_include (UqScrawlPage *self, UqVector point, const UqJson *place)
{
  /* This is also false for what is not a number. */
  gboolean is_near = fabs (point.x) < UQ_MAX_COORDINATE && fabs (point.y) < UQ_MAX_COORDINATE;

  if (is_near)
    self->extent =
        uq_rect_union (self->extent, uq_rect_grow (uq_rect_of_cell (uq_vector_cell (point)), 1));
  if (!is_near || !uq_level_bounds_are_valid (self->extent))
    uq_json_fail (place, _ ("A level is at most %d squares a side, and within %d of the origin"),
                  UQ_MAX_LEVEL_SIDE, UQ_MAX_COORDINATE);
  return uq_json_ok (place);
}

static UqVector
read_point (const UqJson *place)
{
  UqJson x = uq_json_element (place, 0);
  UqJson y = uq_json_element (place, 1);

  if (uq_json_length (place) < 2)
    uq_json_fail (place, _ ("Expected a point, such as [36, 72]"));
  return (UqVector){ uq_json_real (&x, NULL, -LARGEST_UNITS, LARGEST_UNITS, 0),
                     uq_json_real (&y, NULL, -LARGEST_UNITS, LARGEST_UNITS, 0) };
}

UqPolyline *
uq_scrawl_page_read_line (UqScrawlPage *self, const UqJson *place, UqAffine to_cells)
{
  UqPolyline *line = uq_polyline_new ();

  for (gsize i = 0; i < uq_json_length (place); i++)
    {
      UqJson element = uq_json_element (place, i);
      UqVector point = uq_affine_apply (to_cells, read_point (&element));

      if (uq_scrawl_page_include (self, point, &element))
        g_array_append_val (line, point);
    }
  uq_outlines_spend (self->budget, line, place);
  if (!uq_json_ok (place))
    g_array_set_size (line, 0);
  return line;
}

static void
read_polygon (UqScrawlPage *self, const UqJson *place, UqAffine to_cells)
{
  g_autoptr (GPtrArray) rings = uq_polylines_new ();

  for (gsize i = 0; i < uq_json_length (place); i++)
    {
      UqJson element = uq_json_element (place, i);
      g_autoptr (UqPolyline) ring = uq_scrawl_page_read_line (self, &element, to_cells);

      if (ring->len > 0)
        uq_polyline_add (ring, uq_polyline_at (ring, 0));
      if (ring->len >= FEWEST_RING_POINTS && uq_polyline_area (ring) != 0)
        g_ptr_array_add (rings, g_steal_pointer (&ring));
      else if (i == 0)
        return;
    }
  if (rings->len > 0)
    g_ptr_array_add (self->polygons, g_steal_pointer (&rings));
}

void
uq_scrawl_page_read_floor (UqScrawlPage *self, const UqJson *place, UqAffine to_cells)
{
  for (gsize i = 0; i < uq_json_length (place); i++)
    {
      UqJson polygon = uq_json_element (place, i);

      read_polygon (self, &polygon, to_cells);
    }
}

/* A number that is stamped in a corridor makes a room of it. */
static void
number_rooms (const UqScrawlPage *self, UqLevel *level)
{
  UQ_FOR_EACH_IN (UqScrawlNumber, stamp, self->numbers)
    {
      const UqArea *found = uq_level_area_at (level, uq_vector_cell (stamp->place));
      UqArea room;

      if (found == NULL || found->number != 0)
        continue;
      room = *found;
      room.kind = UQ_AREA_ROOM;
      room.number = stamp->number;
      uq_level_put_area (level, &room);
    }
}

/* A sentence is a note, and a text such as "Room 2" would contradict the room's own number. */
static gboolean
reads_as_name (const char *text)
{
  return g_utf8_strlen (text, -1) <= LONGEST_NAME && strpbrk (text, "0123456789.:!?\n") == NULL;
}

static void
name_rooms (UqLevel *level)
{
  UQ_FOR_EACH_LABEL (label, level)
    {
      const UqArea *found = uq_level_room_at (level, uq_position_cell (label->position));
      UqArea room;

      if (found == NULL || found->name != NULL || !reads_as_name (label->text))
        continue;
      room = *found;
      room.name = label->text;
      uq_level_put_area (level, &room);
    }
}

static gboolean
is_in_rock (const UqLevel *level, const UqPolyline *door)
{
  UqRect cells = uq_rect_spanning (uq_vector_cell (uq_polyline_at (door, 0)),
                                   uq_vector_cell (uq_polyline_last (door)));

  return !uq_level_has_floor_in (level, uq_rect_grow (cells, 1));
}

static void
hang_doors (const UqScrawlPage *self, const UqInput *input, UqLevel *level)
{
  UQ_FOR_EACH_FOUND (UqPolyline, door, self->doors)
    if (is_in_rock (level, door))
      uq_input_notify (input, g_strdup (_ ("Doors that are far from any floor were left out.")));
    else if (!uq_outlines_hang_door (level, uq_polyline_at (door, 0), uq_polyline_last (door)))
      uq_input_notify (input, g_strdup (_ ("Doors of no width were left out.")));
}

void
uq_scrawl_page_build (const UqScrawlPage *self, const char *name, const UqInput *input, UqMap *map)
{
  UqLevel *level;

  if (self->polygons->len == 0)
    return;
  level = uq_map_add_level (map, self->extent);
  if (*name != '\0')
    uq_set_text (&level->name, name);
  uq_outlines_lay_floor (level, self->polygons);
  UQ_FOR_EACH_FOUND (UqPolyline, wall, self->walls)
    uq_outlines_build_wall (level, wall);
  hang_doors (self, input, level);
  UQ_FOR_EACH_SYMBOL (symbol, self)
    uq_level_put_symbol (level, symbol);
  UQ_FOR_EACH_LABEL (label, self)
    uq_level_put_label (level, label);
  uq_recover_rooms (level);
  uq_survey_prune_areas (level);
  number_rooms (self, level);
  name_rooms (level);
  uq_infer_entrance_and_numbers (level, NULL);
}
