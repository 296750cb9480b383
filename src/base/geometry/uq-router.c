#include "base/geometry/uq-router.h"

/* This is A* search. A heap holds the cells that have been reached, ordered by an estimate: the
 * cost of the best route to the cell so far, plus the query's pull for each step from there to the
 * target. The cell with the lowest estimate is taken off and settled, which makes its route final,
 * and each of its neighbours is offered a route through it. Every cell remembers the direction in
 * which it was entered, so once a goal is settled the route is read backwards from there.
 *
 * With no pull this is Dijkstra's algorithm. A pull above the cost of the cheapest step visits
 * fewer cells, but may miss the cheapest route. So may a turn cost, because a cell keeps only its
 * best route and not one for each direction of arrival.
 *
 * The visits are not cleared between searches. Each carries the number of the search that wrote it,
 * and one with an older number counts as unreached. */

enum
{
  HEAP_EXTRA_ENTRIES = 64, /* added whenever the heap doubles, so that it can grow from nothing */
  ESTIMATE_SHIFT = 32      /* in bits */
};

typedef struct
{
  guint32 search : 29; /* the other members are valid only if this is the current search */
  guint32 arrival : 2; /* the UqDirection of the last step */
  guint32 settled : 1;
  int cost; /* of the best route from the start so far */
} Visit;

struct UqRouter
{
  UqRect bounds;
  Visit *visits;  /* one for each cell, row by row */
  guint32 search; /* the number of the current search */

  /* A binary heap with the lowest entry first. An entry has the estimate in its high half and the
   * cell's index in its low half, so equal estimates come out in the same order on
   * every machine. */
  guint64 *heap;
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
heap_push (UqRouter *self, int estimate, int index)
{
  guint64 entry = ((guint64) estimate << ESTIMATE_SHIFT) | (guint32) index;
  gsize slot = self->heap_length++;

  if (slot == self->heap_capacity)
    {
      self->heap_capacity = 2 * slot + HEAP_EXTRA_ENTRIES;
      self->heap = g_renew (guint64, self->heap, self->heap_capacity);
    }
  while (slot > 0)
    {
      gsize parent = (slot - 1) / 2;

      if (self->heap[parent] <= entry)
        break;
      self->heap[slot] = self->heap[parent];
      slot = parent;
    }
  self->heap[slot] = entry;
}

/* Removes the entry with the lowest estimate, and returns the index of its cell. */
static int
heap_pop (UqRouter *self)
{
  int index = (int) (self->heap[0] & G_MAXUINT32);
  guint64 last = self->heap[--self->heap_length];
  gsize slot = 0;

  while (2 * slot + 1 < self->heap_length)
    {
      gsize left = 2 * slot + 1;
      gsize right = left + 1;
      gboolean right_is_lower = right < self->heap_length && self->heap[right] < self->heap[left];
      gsize child = right_is_lower ? right : left;

      if (self->heap[child] >= last)
        break;
      self->heap[slot] = self->heap[child];
      slot = child;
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

/* Offers each neighbour of @cell a route through it. @from is the visit of @cell. */
static void
visit_neighbours (UqRouter *self, const UqRouteQuery *query, UqPoint cell, Visit from)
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
      cost += from.cost;
      /* The start has no direction of arrival, so turns are free until the route has a cost. */
      if (direction != from.arrival && from.cost > 0)
        cost += query->turn_cost;
      if (visit->search == self->search && visit->cost <= cost)
        continue;

      *visit = (Visit){ .search = self->search, .arrival = direction, .cost = cost };
      heap_push (self, cost + query->pull * uq_point_distance (next, query->target),
                 uq_rect_index (self->bounds, next));
    }
}

static gboolean
is_goal (const UqRouteQuery *query, UqPoint cell)
{
  if (query->is_goal != NULL)
    return query->is_goal (cell, query->data);
  return uq_point_equal (cell, query->target);
}

GArray *
uq_router_find (UqRouter *self, const UqRouteQuery *query)
{
  int start = uq_rect_index (self->bounds, query->start);

  self->search++;
  self->heap_length = 0;
  self->visits[start] = (Visit){ .search = self->search };
  heap_push (self, 0, start);

  while (self->heap_length > 0)
    {
      int index = heap_pop (self);
      UqPoint cell = uq_rect_cell (self->bounds, index);

      /* A cell is pushed again whenever its route improves, so its older entries are skipped. */
      if (self->visits[index].settled)
        continue;
      self->visits[index].settled = TRUE;
      if (is_goal (query, cell))
        return walk_back (self, query->start, cell);
      visit_neighbours (self, query, cell, self->visits[index]);
    }
  return NULL;
}
