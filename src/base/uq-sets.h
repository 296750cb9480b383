#pragma once

#include <glib.h>

/* Disjoint sets of the numbers below a count. A set is named by its smallest member. */
typedef struct
{
  int *parents;
  int n_sets;
} UqSets;

static inline UqSets
uq_sets_new (int count)
{
  UqSets sets = { g_new0 (int, count + 1), count };

  for (int i = 0; i <= count; i++)
    sets.parents[i] = i;
  return sets;
}

static inline void
uq_sets_clear (UqSets *self)
{
  g_clear_pointer (&self->parents, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqSets, uq_sets_clear)

/* Returns the smallest member of the set that holds @member. Each step also shortens the path, so
 * that later searches are quicker. */
static inline int
uq_sets_find (UqSets *self, int member)
{
  while (self->parents[member] != member)
    {
      self->parents[member] = self->parents[self->parents[member]];
      member = self->parents[member];
    }
  return member;
}

/* Merges the sets of @a and @b. Returns FALSE if they were in one set already. */
static inline gboolean
uq_sets_join (UqSets *self, int a, int b)
{
  a = uq_sets_find (self, a);
  b = uq_sets_find (self, b);
  if (a == b)
    return FALSE;
  self->parents[MAX (a, b)] = MIN (a, b);
  self->n_sets--;
  return TRUE;
}
