#include "model/views/uq-known-levels.h"

#include "base/uq-sets.h"
#include "model/views/uq-ways-in.h"

/* Every generated level has an entrance room, but on the lower levels that is just where the stairs
 * end. So the role alone does not say where players start. In each group of levels that stairs
 * join, they start on the one that looks most like the way in from outside. A flood then follows
 * every stairway that they can see, and each level that it reaches becomes known. */

/* How much a level looks like the way in from outside. Higher is more. */
typedef enum
{
  RATING_NO_ENTRANCE,
  RATING_LANDING,
  RATING_ENTRANCE
} StartRating;

typedef struct
{
  UqKnownLevels *known;
  UqWaysIn *ways;   /* for each level */
  GQueue pending;   /* of UqStairway: those that players see and have not yet taken */
  GHashTable *seen; /* the same, and those that they have taken */
} Flood;

static void
see_stairway (Flood *flood, UqStairway *stairway)
{
  if (stairway->is_visible && g_hash_table_add (flood->seen, stairway))
    g_queue_push_tail (&flood->pending, stairway);
}

/* Makes the level at the far end of @taken known, and queues the stairways in reach of the landing.
 */
static void
take_stairway (Flood *flood, const UqStairway *taken)
{
  UqKnownLevel *level = &flood->known->levels[taken->far_level];
  const GArray *stairways = flood->ways[taken->far_level].stairways;

  UQ_FOR_EACH_IN (UqStairway, landing, stairways)
    {
      if (landing->symbol != taken->far_symbol || landing->part < 0)
        continue;
      if (!level->is_known)
        level->arrival.start = UQ_START_BY_STAIRS;
      level->is_known = TRUE;
      g_array_append_val (level->arrival.landings, landing->cell);
      UQ_FOR_EACH_IN (UqStairway, other, stairways)
        if (other->part == landing->part)
          see_stairway (flood, other);
    }
}

static void
start_on (Flood *flood, guint index, UqStart start)
{
  flood->known->levels[index].is_known = TRUE;
  flood->known->levels[index].arrival.start = start;
  UQ_FOR_EACH_IN (UqStairway, stairway, flood->ways[index].stairways)
    if (stairway->is_by_entrance)
      see_stairway (flood, stairway);
  while (!g_queue_is_empty (&flood->pending))
    take_stairway (flood, g_queue_pop_head (&flood->pending));
}

static StartRating
rate_as_start (const UqWaysIn *ways)
{
  if (!ways->has_entrance)
    return RATING_NO_ENTRANCE;
  return ways->is_landing ? RATING_LANDING : RATING_ENTRANCE;
}

static gboolean
is_below_another (const UqWaysIn *ways, guint index)
{
  UQ_FOR_EACH_IN (UqStairway, stairway, ways->stairways)
    if (stairway->far_level < index)
      return TRUE;
  return FALSE;
}

static UqSets
group_linked_levels (const Flood *flood)
{
  UqSets groups = uq_sets_new ((int) flood->known->n_levels);

  for (guint i = 0; i < flood->known->n_levels; i++)
    UQ_FOR_EACH_IN (UqStairway, stairway, flood->ways[i].stairways)
      uq_sets_join (&groups, (int) i, (int) stairway->far_level);
  return groups;
}

static gboolean
is_best_of_group (const Flood *flood, UqSets *groups, guint index)
{
  StartRating rating = rate_as_start (&flood->ways[index]);

  for (guint other = 0; other < flood->known->n_levels; other++)
    {
      StartRating other_rating = rate_as_start (&flood->ways[other]);
      gboolean is_better = other_rating > rating || (other_rating == rating && other < index);

      if (is_better && uq_sets_find (groups, (int) other) == uq_sets_find (groups, (int) index))
        return FALSE;
    }
  return TRUE;
}

static void
start_outside (Flood *flood)
{
  g_auto (UqSets) groups = group_linked_levels (flood);
  gboolean map_has_entrance = FALSE;

  for (guint i = 0; i < flood->known->n_levels; i++)
    if (flood->ways[i].has_entrance)
      map_has_entrance = TRUE;
  for (guint i = 0; i < flood->known->n_levels; i++)
    {
      const UqWaysIn *ways = &flood->ways[i];
      gboolean is_first_way_in =
          is_best_of_group (flood, &groups, i) && (ways->has_entrance || !map_has_entrance);
      gboolean is_second_way_in = ways->has_way_out && !is_below_another (ways, i);

      if (is_first_way_in || is_second_way_in)
        start_on (flood, i, UQ_START_OUTSIDE);
    }
}

/* Also starts on each level that is still unknown but has an explored or always revealed area. */
static void
start_where_marked (Flood *flood, const UqMap *map)
{
  for (guint i = 0; i < map->levels->len; i++)
    {
      UqKnownLevel *level = &flood->known->levels[i];
      gboolean is_shown = FALSE;
      level->is_explored = uq_play_reveals_floor (&map->play, uq_map_level (map, i)->id);

      UQ_FOR_EACH_AREA (area, uq_map_level (map, i))
        {
          if (area->explored)
            level->is_explored = TRUE;
          if (area->reveal == UQ_REVEAL_ALWAYS)
            is_shown = TRUE;
        }
      if (!level->is_known && (level->is_explored || is_shown))
        start_on (flood, i, UQ_START_ANYWHERE);
    }
}

UqKnownLevels *
uq_known_levels_new (const UqMap *map)
{
  guint count = map->levels->len;
  UqKnownLevels *self = g_atomic_rc_box_alloc0 (sizeof *self + count * sizeof (UqKnownLevel));
  g_autofree UqWaysIn *ways = g_new (UqWaysIn, count);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  Flood flood = { .known = self, .ways = ways, .pending = G_QUEUE_INIT, .seen = seen };

  self->n_levels = count;
  for (guint i = 0; i < count; i++)
    {
      ways[i] = uq_ways_in_find (map, i);
      self->levels[i].arrival.landings = g_array_new (FALSE, FALSE, sizeof (UqPoint));
    }
  start_outside (&flood);
  start_where_marked (&flood, map);
  for (guint i = 0; i < count; i++)
    {
      if (!ways[i].shows_floor)
        self->levels[i].is_known = FALSE;
      if (self->levels[i].is_known)
        self->n_known++;
      uq_ways_in_clear (&ways[i]);
    }
  return self;
}

UqKnownLevels *
uq_known_levels_ref (const UqKnownLevels *self)
{
  return g_atomic_rc_box_acquire ((UqKnownLevels *) self);
}

static void
known_levels_clear (gpointer data)
{
  UqKnownLevels *self = data;

  for (guint i = 0; i < self->n_levels; i++)
    g_array_unref (self->levels[i].arrival.landings);
}

void
uq_known_levels_unref (UqKnownLevels *self)
{
  g_atomic_rc_box_release_full (self, known_levels_clear);
}

guint
uq_known_levels_first (const UqKnownLevels *self)
{
  for (guint i = 0; i < self->n_levels; i++)
    if (self->levels[i].is_known)
      return i;
  return 0;
}
