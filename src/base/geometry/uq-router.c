#include "base/geometry/uq-router.h"

typedef struct
{
  guint32 search : 29; /* the rest is valid only for the current one */
  guint32 arrival : 2; /* UqDirection */
  guint32 settled : 1;
  int cost;
} Visit;

struct UqRouter
{
  UqRect bounds;
  Visit *visits;
  guint32 search;
  guint64 *heap; /* estimate << 32 | cell index, so that ties fall the same way everywhere */
  gsize heap_length;
  gsize heap_capacity;
};

UqRouter *
uq_router_new (UqRect bounds)
{
  UqRouter *self = g_new0 (UqRouter, 1);

  self->bounds = bounds;
  self->visits = g_new0 (Visit, uq_rect_area (bounds));
  return self;
}

void
uq_router_free (UqRouter *self)
{
  g_free (self->visits);
  g_free (self->heap);
  g_free (self);
}

static void
push (UqRouter *self, int estimate, int index)
{
  guint64 entry = (guint64) estimate << 32 | (guint32) index;
  gsize slot = self->heap_length++;

  if (slot == self->heap_capacity)
    {
      self->heap_capacity = 2 * slot + 64;
      self->heap = g_renew (guint64, self->heap, self->heap_capacity);
    }
  for (; slot > 0 && self->heap[(slot - 1) / 2] > entry; slot = (slot - 1) / 2)
    self->heap[slot] = self->heap[(slot - 1) / 2];
  self->heap[slot] = entry;
}

static int
pop (UqRouter *self)
{
  int index = (int) (self->heap[0] & G_MAXUINT32);
  guint64 last = self->heap[--self->heap_length];
  gsize slot = 0;

  for (gsize child = 1; child < self->heap_length; slot = child, child = 2 * slot + 1)
    {
      child += child + 1 < self->heap_length && self->heap[child + 1] < self->heap[child];
      if (self->heap[child] >= last)
        break;
      self->heap[slot] = self->heap[child];
    }
  self->heap[slot] = last;
  return index;
}

static GArray *
walk_back (const UqRouter *self, UqPoint start, UqPoint cell)
{
  GArray *sides = g_array_new (FALSE, FALSE, sizeof (UqSide));

  while (!uq_point_equal (cell, start))
    {
      UqDirection arrival = self->visits[uq_rect_index (self->bounds, cell)].arrival;

      cell = uq_point_move (cell, arrival, -1);
      g_array_prepend_vals (sides, &(UqSide){ cell, arrival }, 1);
    }
  return sides;
}

static void
expand (UqRouter *self, const UqRouteQuery *query, UqPoint cell, Visit from)
{
  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqPoint next = uq_point_step (cell, direction);
      Visit *visit;
      int cost;

      if (!uq_rect_contains (self->bounds, next))
        continue;
      visit = &self->visits[uq_rect_index (self->bounds, next)];
      if (visit->search == self->search && visit->settled)
        continue;
      cost = query->cost ((UqSide){ cell, direction }, query->data);
      if (cost == UQ_ROUTE_BLOCKED)
        continue;
      cost += from.cost + (direction != from.arrival && from.cost > 0 ? query->turn_cost : 0);
      if (visit->search == self->search && visit->cost <= cost)
        continue;
      *visit = (Visit){ self->search, direction, FALSE, cost };
      push (self, cost + query->pull * uq_point_distance (next, query->target),
            uq_rect_index (self->bounds, next));
    }
}

GArray *
uq_router_find (UqRouter *self, const UqRouteQuery *query)
{
  self->search++;
  self->heap_length = 0;
  self->visits[uq_rect_index (self->bounds, query->start)] = (Visit){ .search = self->search };
  push (self, 0, uq_rect_index (self->bounds, query->start));

  while (self->heap_length > 0)
    {
      int index = pop (self);
      UqPoint cell = uq_rect_cell (self->bounds, index);

      if (self->visits[index].settled)
        continue;
      self->visits[index].settled = TRUE;
      if (query->is_goal != NULL ? query->is_goal (cell, query->data)
                                 : uq_point_equal (cell, query->target))
        return walk_back (self, query->start, cell);
      expand (self, query, cell, self->visits[index]);
    }
  return NULL;
}
