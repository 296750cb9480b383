#include "model/figures/uq-derivation.h"

#include "base/geometry/uq-detour.h"
#include "model/walls/uq-walls.h"

static void
add_walls (UqDerivation *self, const UqPath *path)
{
  g_autoptr (GPtrArray) lines = uq_path_list_polylines (path);

  for (guint i = 0; i < lines->len; i++)
    uq_piece_rows_add (&self->barriers, lines->pdata[i], UQ_FIGURE_WALL);
}

void
uq_derivation_find_barriers (UqDerivation *self)
{
  g_auto (UqWalls) walls = uq_walls_trace_uncut (self->ground);

  add_walls (self, walls.walls);
  add_walls (self, walls.built_walls);
  add_walls (self, walls.thin_walls);
  add_walls (self, walls.mouths);
  for (guint i = 0; i < self->ground->figures->len; i++)
    {
      const UqFigure *figure = self->ground->figures->pdata[i];
      gboolean is_barrier = uq_figure_kind_blocks_walking (figure->kind)
                            || uq_figure_kind_blocks_sight (figure->kind);

      if (is_barrier && figure->kind != UQ_FIGURE_WALL)
        uq_piece_rows_add (&self->barriers, self->ground->lines->pdata[i], (int) figure->kind);
    }
}

gboolean
uq_derivation_has_rock_figure (const UqDerivation *self, UqRect cells)
{
  UQ_FOR_EACH_FOUND (UqFigure, figure, self->ground->figures)
    if (figure->kind == UQ_FIGURE_ROCK && uq_rect_overlaps (uq_figure_cells (figure), cells))
      return TRUE;
  return FALSE;
}

UqPolyline *
uq_derivation_find_way (const UqDerivation *self, UqRect cells, const UqFlatCell *from,
                        const UqFlatCell *to)
{
  UqVector low = { cells.x, cells.y };
  UqVector high = { cells.x + cells.width, cells.y + cells.height };
  const UqVector ends[] = { from->point, to->point };

  /* The point of a cell may lie a little outside it. */
  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      low = (UqVector){ MIN (low.x, ends[i].x), MIN (low.y, ends[i].y) };
      high = (UqVector){ MAX (high.x, ends[i].x), MAX (high.y, ends[i].y) };
    }
  g_array_set_size (self->near, 0);
  uq_piece_rows_find (&self->barriers, low, high, self->near);
  return uq_detour_find (self->near, cells, from->point, to->point);
}
