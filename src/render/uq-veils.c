#include "render/uq-veils.h"

#include "model/records/uq-symbol-kinds.h"
#include "render/uq-painter.h"

/* Lengths are in cells. A shape that is cut has a wall along the cut, which the fog must cover. */
#define FOG_OFFSET 0.7 /* from the cut to the middle of a cloud */
#define THICK_FOG_RADIUS 0.88
#define FOG_RADIUS 1.3
#define LIT_WALL_WIDTH 0.5
#define REMEMBERED_SHADE 0.45
#define RING_WIDTH 0.09

static const UqColor hero_color = { 0.2, 0.52, 0.89, 1 };
static const UqColor person_color = { 0.96, 0.76, 0.07, 1 };
static const UqColor creature_color = { 0.88, 0.11, 0.14, 1 };

UqRenderContext *
uq_veils_make_context (const UqScreen *screen)
{
  UqFraming framing = { .margin = UQ_DEFAULT_MARGIN, .is_bare = TRUE };

  return uq_render_context_new_framed (screen->map, 0, framing);
}

GPtrArray *
uq_veils_make_contexts (const GPtrArray *screens)
{
  GPtrArray *contexts = g_ptr_array_new_with_free_func ((GDestroyNotify) uq_render_context_unref);

  for (guint i = 0; i < screens->len; i++)
    g_ptr_array_add (contexts, uq_veils_make_context (screens->pdata[i]));
  return contexts;
}

static void
paint_fog (const UqScreen *screen, UqColor paper, cairo_t *cr)
{
  cairo_pattern_t *cloud = cairo_pattern_create_radial (0, 0, THICK_FOG_RADIUS, 0, 0, FOG_RADIUS);

  cairo_pattern_add_color_stop_rgba (cloud, 0, paper.red, paper.green, paper.blue, 1);
  cairo_pattern_add_color_stop_rgba (cloud, 1, paper.red, paper.green, paper.blue, 0);
  UQ_FOR_EACH_IN (UqSide, side, screen->fog)
    {
      UqVector middle = uq_vector_add_scaled (uq_side_middle (*side),
                                              uq_direction_vector (side->direction), FOG_OFFSET);

      cairo_save (cr);
      cairo_translate (cr, middle.x, middle.y);
      cairo_set_source (cr, cloud);
      cairo_rectangle (cr, -FOG_RADIUS, -FOG_RADIUS, 2 * FOG_RADIUS, 2 * FOG_RADIUS);
      cairo_fill (cr);
      cairo_restore (cr);
    }
  cairo_pattern_destroy (cloud);
}

/* The light reaches a little past the polygon, so that the walls in view are lit too. Beyond the
 * revealed floor the view has no walls to stop it, so it is cut off there. */
static void
dim_remembered (const UqScreen *screen, cairo_t *cr)
{
  cairo_push_group (cr);
  cairo_set_source_rgba (cr, 0, 0, 0, REMEMBERED_SHADE);
  cairo_paint (cr);
  cairo_new_path (cr);
  uq_cairo_add_path (cr, screen->ground);
  cairo_clip (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  UQ_FOR_EACH_IN (UqVector, corner, screen->sight)
    cairo_line_to (cr, corner->x, corner->y);
  cairo_set_line_width (cr, LIT_WALL_WIDTH);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
}

static UqColor
choose_ring_color (UqSymbolRole role)
{
  if (role == UQ_SYMBOL_HERO)
    return hero_color;
  return role == UQ_SYMBOL_PERSON ? person_color : creature_color;
}

/* Tokens must stand out from the furniture, from across a table. */
static void
ring_tokens (const UqScreen *screen, cairo_t *cr)
{
  cairo_set_line_width (cr, RING_WIDTH);
  UQ_FOR_EACH_SYMBOL (symbol, uq_map_level (screen->map, 0))
    if (uq_symbol_kind (symbol->name)->is_token)
      {
        UqVector middle = uq_position_vector (symbol->position);

        uq_cairo_set_color (cr, choose_ring_color (uq_symbol_role (symbol)));
        cairo_new_path (cr);
        cairo_arc (cr, middle.x, middle.y, uq_symbol_radius (symbol) + RING_WIDTH / 2, 0, 2 * G_PI);
        cairo_stroke (cr);
      }
}

void
uq_veils_paint (const UqScreen *screen, UqColor paper, cairo_t *cr)
{
  paint_fog (screen, paper, cr);
  ring_tokens (screen, cr);
  if (screen->sight != NULL)
    dim_remembered (screen, cr);
}
