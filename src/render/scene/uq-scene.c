#include "render/scene/uq-scene.h"

#include <glib/gi18n.h>
#include <math.h>

const UqLayerInfo uq_layers[UQ_N_LAYERS] = {
  [UQ_LAYER_PAPER] = { "paper", N_ ("Paper") },
  [UQ_LAYER_HATCHING] = { "hatching", N_ ("Hatching") },
  [UQ_LAYER_FLOOR] = { "floor", N_ ("Floor") },
  [UQ_LAYER_WATER] = { "water", N_ ("Water") },
  [UQ_LAYER_SHADOW] = { "shadow", N_ ("Shadow") },
  [UQ_LAYER_GRID] = { "grid", N_ ("Grid") },
  [UQ_LAYER_DETAILS] = { "details", N_ ("Details") },
  [UQ_LAYER_WALLS] = { "walls", N_ ("Walls") },
  [UQ_LAYER_DOORS] = { "doors", N_ ("Doors") },
  [UQ_LAYER_SYMBOLS] = { "symbols", N_ ("Symbols") },
  [UQ_LAYER_NUMBERS] = { "numbers", N_ ("Numbers") },
  [UQ_LAYER_LABELS] = { "labels", N_ ("Labels") },
};

static void
item_clear (gpointer data)
{
  UqItem *item = data;

  g_clear_pointer (&item->path, uq_path_unref);
  g_clear_pointer (&item->clips[0], uq_path_unref);
  g_clear_pointer (&item->clips[1], uq_path_unref);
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

UqScene *
uq_scene_new (const UqRenderContext *context, UqRect region, int cell_size)
{
  UqScene *self = g_new (UqScene, 1);
  g_autoptr (UqPath) paper = uq_path_new ();

  *self = (UqScene){
    .context = uq_render_context_ref (context),
    .level = context->level,
    .style = &context->style,
    .region = region,
    .cell_size = cell_size,
    .walls = uq_walls_trace (context->level, uq_rect_grow (region, UQ_WALLS_REACH)),
  };
  for (UqLayer layer = 0; layer < UQ_N_LAYERS; layer++)
    {
      self->layers[layer] = g_array_new (FALSE, FALSE, sizeof (UqItem));
      g_array_set_clear_func (self->layers[layer], item_clear);
    }

  uq_path_add_rect (paper, region);
  if (!context->is_transparent)
    uq_scene_fill (self, UQ_LAYER_PAPER, paper, self->style->paper);
  uq_scene_add_hatching (self);
  uq_scene_add_landscape (self);
  uq_scene_fill (self, UQ_LAYER_FLOOR, self->walls.floor, self->style->floor);
  uq_scene_add_water (self);
  uq_scene_add_grid (self);
  uq_scene_add_corner_marks (self);
  uq_scene_add_walls (self);
  uq_scene_add_doors (self);
  uq_scene_add_symbols (self);
  uq_scene_add_title (self);
  return self;
}

void
uq_scene_free (UqScene *self)
{
  for (UqLayer layer = 0; layer < UQ_N_LAYERS; layer++)
    g_array_unref (self->layers[layer]);
  uq_walls_clear (&self->walls);
  uq_render_context_unref (self->context);
  g_free (self);
}
