/* Stairs that are stretched or in a painted style. They get as many treads as fit, and lie under
 * the walls. Like the drawings of one square, they are entered from the south, and narrow or darken
 * away from there. */

#include "model/records/uq-symbol-kinds.h"
#include "render/scene/uq-scene.h"

/* Lengths are in cells. */
#define TREAD_PITCH 0.25
#define TREAD_WIDTH 0.04
#define RISER_SHADOW 0.07 /* on a painted tread */
#define SIDE_WIDTH 0.05
#define DEEPEST_TREAD_WIDTH 0.2 /* the line of the last tread on the way down */
#define MOST_NARROWING 0.3      /* on each side, on the way up */
#define NARROWING_SHARE 0.3     /* of the width, for a narrow flight */

gboolean
uq_scene_is_flight (const UqScene *self, const UqSymbol *symbol)
{
  return (symbol->stretch.x != 0 || self->style->textures)
         && uq_symbol_kind (symbol->name)->has_treads;
}

static UqVector
at (const UqSymbol *stairs, double x, double y)
{
  return uq_vector_add (uq_position_vector (stairs->position),
                        uq_vector_rotate ((UqVector){ x, y }, stairs->rotation));
}

static void
add_box (UqPath *path, const UqSymbol *stairs, double half_width, double top, double bottom)
{
  const UqVector corners[] = { at (stairs, -half_width, top), at (stairs, half_width, top),
                               at (stairs, half_width, bottom), at (stairs, -half_width, bottom) };

  uq_path_add_polygon (path, corners, G_N_ELEMENTS (corners));
}

static int
count_treads (double length)
{
  return MAX ((int) lround (length / TREAD_PITCH), 2);
}

static void
add_flight (UqScene *self, const UqSymbol *stairs)
{
  UqVector half = uq_vector_scale (uq_symbol_extent (stairs), 0.5);
  UqSymbolRole role = uq_symbol_role (stairs);
  int count = count_treads (2 * half.y);
  double narrowing =
      role == UQ_SYMBOL_STAIRS_UP ? MIN (MOST_NARROWING, 2 * half.x * NARROWING_SHARE) : 0;
  g_autoptr (UqPath) floor = uq_path_new ();
  g_autoptr (UqPath) treads = uq_path_new ();
  g_autoptr (UqPath) sides = uq_path_new ();

  add_box (floor, stairs, half.x, -half.y, half.y);
  for (int i = 0; i <= count; i++)
    {
      double share = (double) i / count;
      double y = half.y - 2 * half.y * share;
      double width = TREAD_WIDTH;

      if (role == UQ_SYMBOL_STAIRS_DOWN && i < count)
        width += (DEEPEST_TREAD_WIDTH - TREAD_WIDTH) * share * share;
      add_box (treads, stairs, half.x - narrowing * share, y + TREAD_WIDTH / 2 - width,
               y + TREAD_WIDTH / 2);
    }
  for (int side = -1; side <= 1; side += 2)
    uq_path_add_line (sides, at (stairs, side * half.x, half.y),
                      at (stairs, side * half.x, -half.y));

  uq_scene_fill (self, UQ_LAYER_DETAILS, floor, self->style->floor);
  uq_scene_fill (self, UQ_LAYER_DETAILS, treads, self->style->ink);
  uq_scene_stroke (self, UQ_LAYER_DETAILS, sides,
                   (UqPen){ .color = self->style->ink, .width = SIDE_WIDTH });
}

/* A painted tread is darker the lower it lies, and has the shadow of the one above it. */
static void
add_painted_flight (UqScene *self, const UqSymbol *stairs)
{
  static const double darkest = 0.85, darkest_of_rising = 0.35, shadow_opacity = 0.45;
  const UqResolvedStyle *style = self->style;
  UqVector half = uq_vector_scale (uq_symbol_extent (stairs), 0.5);
  gboolean goes_down = uq_symbol_role (stairs) == UQ_SYMBOL_STAIRS_DOWN;
  int count = count_treads (2 * half.y);
  double pitch = 2 * half.y / count;
  g_autoptr (UqPath) shadows = uq_path_new ();
  g_autoptr (UqPath) edges = uq_path_new ();

  for (int i = 0; i < count; i++)
    {
      g_autoptr (UqPath) tread = uq_path_new ();
      double share = (double) i / (count - 1);
      double far = half.y - (i + 1) * pitch;
      double shadow = goes_down ? far + pitch - RISER_SHADOW : far;

      add_box (tread, stairs, half.x, far, far + pitch);
      add_box (edges, stairs, half.x, far, far + pitch);
      add_box (shadows, stairs, half.x, shadow, shadow + RISER_SHADOW);
      uq_scene_fill (self, UQ_LAYER_DETAILS, tread,
                     uq_color_mix (style->floor, style->ink,
                                   goes_down ? darkest * share : darkest_of_rising * (1 - share)));
    }
  uq_scene_fill (self, UQ_LAYER_DETAILS, shadows, uq_color_fade (style->ink, shadow_opacity));
  uq_scene_stroke (self, UQ_LAYER_DETAILS, edges, (UqPen){ style->ink, TREAD_WIDTH / 2 });
}

void
uq_scene_add_stairs (UqScene *self)
{
  g_autoptr (GPtrArray) symbols = NULL;

  if (self->cell_size < UQ_SHOWS_SYMBOLS)
    return;
  symbols = uq_store_find_reaching (&self->level->symbols, self->region);
  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    {
      if (!uq_scene_is_flight (self, symbol))
        continue;
      if (self->style->textures)
        add_painted_flight (self, symbol);
      else
        add_flight (self, symbol);
    }
}
