#include "render/scene/uq-scene.h"

#include "base/geometry/uq-contour.h"

#include <glib/gi18n.h>
#include <math.h>

const UqLayerInfo uq_layers[UQ_N_LAYERS] = {
  [UQ_LAYER_PAPER] = { "paper", N_ ("Paper") },
  [UQ_LAYER_HATCHING] = { "hatching", N_ ("Hatching") },
  [UQ_LAYER_FLOOR] = { "floor", N_ ("Floor") },
  [UQ_LAYER_WATER] = { "water", N_ ("Water") },
  [UQ_LAYER_PICTURES] = { "pictures", N_ ("Pictures") },
  [UQ_LAYER_SHADOW] = { "shadow", N_ ("Shadow") },
  [UQ_LAYER_GRID] = { "grid", N_ ("Grid") },
  [UQ_LAYER_DETAILS] = { "details", N_ ("Details") },
  [UQ_LAYER_WALLS] = { "walls", N_ ("Walls") },
  [UQ_LAYER_DOORS] = { "doors", N_ ("Doors") },
  [UQ_LAYER_SYMBOLS] = { "symbols", N_ ("Symbols") },
  [UQ_LAYER_LIGHT] = { "light", N_ ("Light") },
  [UQ_LAYER_PEN] = { "pen", N_ ("Pen") },
  [UQ_LAYER_NUMBERS] = { "numbers", N_ ("Numbers") },
  [UQ_LAYER_LABELS] = { "labels", N_ ("Labels") },
};

static void
item_clear (gpointer data)
{
  UqItem *item = data;

  g_clear_pointer (&item->path, uq_path_unref);
  for (guint i = 0; i < G_N_ELEMENTS (item->clips); i++)
    g_clear_pointer (&item->clips[i], uq_path_unref);
  g_clear_pointer (&item->flecks, g_array_unref);
  g_free (item->text);
}

static gboolean
item_is_empty (const UqItem *item)
{
  return (item->path != NULL && uq_path_is_empty (item->path))
         || (item->flecks != NULL && item->flecks->len == 0)
         || (item->text != NULL && *item->text == '\0');
}

void
uq_scene_add (UqScene *self, UqLayer layer, UqItem item)
{
  if (item_is_empty (&item))
    return;
  if (self->style->textures && item.type == UQ_ITEM_FILL && item.pen.texture == UQ_TEXTURE_NONE)
    item.pen.texture = uq_scene_choose_texture (self, layer, item.pen.color);
  if (item.path != NULL)
    uq_path_ref (item.path);
  if (item.flecks != NULL)
    g_array_ref (item.flecks);
  for (guint i = 0; i < G_N_ELEMENTS (item.clips); i++)
    if (item.clips[i] != NULL)
      uq_path_ref (item.clips[i]);
  item.text = g_strdup (item.text);
  g_array_append_val (self->layers[layer], item);
}

void
uq_scene_fill (UqScene *self, UqLayer layer, UqPath *path, UqColor color)
{
  uq_scene_add (self, layer, (UqItem){ .type = UQ_ITEM_FILL, .pen.color = color, .path = path });
}

void
uq_scene_stroke (UqScene *self, UqLayer layer, UqPath *path, UqPen pen)
{
  uq_scene_add (self, layer, (UqItem){ .type = UQ_ITEM_STROKE, .pen = pen, .path = path });
}

void
uq_scene_fleck (UqScene *self, UqLayer layer, GArray *flecks, UqColor color, double width)
{
  UqPen pen = { .color = color, .width = width };

  uq_scene_add (self, layer, (UqItem){ .type = UQ_ITEM_FLECKS, .pen = pen, .flecks = flecks });
}

void
uq_scene_write (UqScene *self, UqLayer layer, const char *text, UqVector position, double size,
                UqFace face)
{
  uq_scene_add (self, layer,
                (UqItem){ .type = UQ_ITEM_TEXT,
                          .pen.color = self->style->ink,
                          .text = (char *) text,
                          .face = face,
                          .position = position,
                          .size = size });
}

UqPath *
uq_scene_ground (UqScene *self)
{
  UqRect window = uq_rect_intersect (uq_rect_grow (self->region, 1), self->level->bounds);

  if (self->ground != NULL)
    return self->ground;
  self->ground = uq_contour_square (window, uq_cell_is_land, self->level);
  g_array_append_vals (self->ground->segments, self->walls.floor->segments->data,
                       self->walls.floor->segments->len);
  return self->ground;
}

void
uq_scene_fill_on_ground (UqScene *self, UqLayer layer, UqPath *path, UqColor color)
{
  if (!uq_path_is_empty (path))
    uq_scene_add (self, layer,
                  (UqItem){ .type = UQ_ITEM_FILL,
                            .pen.color = color,
                            .path = path,
                            .clips = { uq_scene_ground (self) } });
}

void
uq_scene_stroke_on_ground (UqScene *self, UqLayer layer, UqPath *path, UqPen pen)
{
  if (!uq_path_is_empty (path))
    uq_scene_add (self, layer,
                  (UqItem){ .type = UQ_ITEM_STROKE,
                            .pen = pen,
                            .path = path,
                            .clips = { uq_scene_ground (self) } });
}

void
uq_scene_start_object (UqScene *self, UqLayer layer, const char *name)
{
  uq_scene_add (self, layer, (UqItem){ .type = UQ_ITEM_OBJECT_START, .text = (char *) name });
}

void
uq_scene_end_object (UqScene *self, UqLayer layer)
{
  uq_scene_add (self, layer, (UqItem){ .type = UQ_ITEM_OBJECT_END });
}

gboolean
uq_scene_is_near_figure (const UqScene *self, UqPoint cell)
{
  UqRect around = uq_rect_grow (uq_rect_of_cell (cell), 1);

  if (self->flat->drawn == NULL)
    return FALSE;
  UQ_FOR_EACH_CELL (other, around)
    {
      UqCell drawn = uq_level_cell (self->level, other);
      UqCell flat = uq_level_cell (self->flat, other);

      if (memcmp (&drawn, &flat, sizeof drawn) != 0)
        return TRUE;
    }
  return FALSE;
}

void
uq_path_add_ticks (UqPath *path, const UqPolyline *line, double spacing, double length)
{
  static const double shorter_share = 0.55;
  g_autoptr (GArray) places = uq_polyline_sample (line, spacing);

  for (guint i = 0; i < places->len; i++)
    {
      UqLinePlace place = g_array_index (places, UqLinePlace, i);
      double reach = i % 2 == 0 ? length : length * shorter_share;

      uq_path_add_line (path, place.point, uq_line_place_beside (place, reach));
    }
}

GArray *
uq_flecks_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (UqFleck));
}

static int
to_lattice (double cells)
{
  return (int) floor (cells * UQ_FLECK_UNITS + 0.5);
}

void
uq_flecks_add (GArray *flecks, UqVector from, UqVector to)
{
  UqFleck fleck = { to_lattice (from.x), to_lattice (from.y), to_lattice (to.x),
                    to_lattice (to.y) };

  g_array_append_val (flecks, fleck);
}

static UqScene *
make_scene (const UqRenderContext *context, UqRect region, int cell_size, gboolean has_objects)
{
  UqScene *self = g_new (UqScene, 1);
  g_autoptr (UqPath) paper = uq_path_new ();

  *self = (UqScene){
    .context = uq_render_context_ref (context),
    .level = uq_level_drawn (context->level),
    .flat = context->level,
    .has_objects = has_objects,
    .figures = uq_store_find_reaching (&context->level->figures, region),
    .style = &context->style,
    .region = region,
    .cell_size = cell_size,
    .walls = uq_walls_trace_round (context->level, region),
  };
  for (UqLayer layer = 0; layer < UQ_N_LAYERS; layer++)
    {
      self->layers[layer] = g_array_new (FALSE, FALSE, sizeof (UqItem));
      g_array_set_clear_func (self->layers[layer], item_clear);
    }

  uq_path_add_rect (paper, region);
  if (!context->is_transparent)
    uq_scene_add (self, UQ_LAYER_PAPER,
                  (UqItem){ .type = UQ_ITEM_FILL,
                            .pen.color = self->style->paper,
                            .path = paper,
                            .hidden_by = self->style->textures ? uq_scene_ground (self) : NULL });
  uq_scene_add_hatching (self);
  uq_scene_add_landscape (self);
  uq_scene_add_roads (self);
  uq_scene_add_floors (self);
  uq_scene_add_water (self);
  uq_scene_add_rivers (self);
  uq_scene_add_grid (self);
  uq_scene_add_corner_marks (self);
  uq_scene_add_walls (self);
  uq_scene_add_cave_rocks (self);
  uq_scene_add_heights (self);
  uq_scene_add_stairs (self);
  uq_scene_add_lines (self);
  uq_scene_add_doors (self);
  uq_scene_add_symbols (self);
  uq_scene_add_pictures (self);
  uq_scene_add_lights (self);
  uq_scene_add_worn_paper (self);
  uq_scene_add_pen (self);
  uq_scene_add_title (self);
  return self;
}

UqScene *
uq_scene_new (const UqRenderContext *context, UqRect region, int cell_size)
{
  return make_scene (context, region, cell_size, FALSE);
}

UqScene *
uq_scene_new_with_objects (const UqRenderContext *context, UqRect region, int cell_size)
{
  return make_scene (context, region, cell_size, TRUE);
}

void
uq_scene_free (UqScene *self)
{
  for (UqLayer layer = 0; layer < UQ_N_LAYERS; layer++)
    g_array_unref (self->layers[layer]);
  uq_walls_clear (&self->walls);
  g_ptr_array_unref (self->figures);
  g_clear_pointer (&self->ground, uq_path_unref);
  uq_render_context_unref (self->context);
  g_free (self);
}
