#include "generate/layouts/uq-plots.h"

#include "base/uq-sets.h"
#include "generate/passes/uq-dig.h"

#include <math.h>
#include <string.h>

enum
{
  ROOMS_PER_LARGE_ONE = 6,
  ROLLS_FOR_LARGE_PLOT = 8,
  ROLLS_FOR_SMALL_PLOT = 4,
  DROPS_PER_PLOT = 60,
  LANDINGS_PER_PLOT = 6, /* successful drops, of which the most central is kept */
  MAX_FAILED_PLOTS = 60,
  MIN_PLOTS_WHEN_FILLING = 3,
  MOST_PLOTS = 40000,      /* beyond this, tiny rooms on a vast map lie further apart instead */
  BOUNDS_SPARE_FACTOR = 3, /* how much larger the bounds are than the plots need */
  NEIGHBORS_TO_CONSIDER = 9,
};

/* A radius is a share of half the site's width and height, so this one reaches its corners. */
#define FULL_RADIUS G_SQRT2

/* Plots are first dropped within this share of the radius that they will cover in the end. */
static const double DROP_RADIUS_SHARE = 0.45;

/* This avoids dividing by zero for a drop in the very middle. It is in cells. */
static const double MIN_DROP_DISTANCE = 0.01;

typedef struct
{
  UqSite *site;
  UqRandom *random;
  UqDice size;
  UqDice spacing;
  guint8 *taken; /* for each cell of the site's extent */
  GArray *plots;
} Placer;

static gint64
cells_per_plot (const UqSite *site)
{
  gint64 side = uq_dice_mean (uq_option_dice (&uq_option_room_size, site->values))
                + uq_dice_mean (uq_option_dice (&uq_option_corridor_length, site->values));

  return side * side;
}

UqRect
uq_plots_choose_bounds (const UqSite *site)
{
  int largest = uq_dice_max (uq_option_dice (&uq_option_room_size, site->values))
                + uq_dice_max (uq_option_dice (&uq_option_corridor_length, site->values));

  return uq_bounds_for_cells (cells_per_plot (site) * site->rooms * BOUNDS_SPARE_FACTOR,
                              BOUNDS_SPARE_FACTOR * largest);
}

/* This is lower for a plot that is smaller or nearer to a square. */
static int
measure_sprawl (UqRect plot)
{
  return plot.width + plot.height + ABS (plot.width - plot.height) / 2;
}

/* Of several rolls, a large plot takes the largest and a small one the most compact. */
static UqRect
roll_plot (const Placer *placer, gboolean large)
{
  int rolls = large ? ROLLS_FOR_LARGE_PLOT : ROLLS_FOR_SMALL_PLOT;
  UqRect plot = uq_site_roll_room (placer->site, placer->random, placer->size);

  for (int i = 1; i < rolls; i++)
    {
      UqRect other = uq_site_roll_room (placer->site, placer->random, placer->size);
      gboolean is_better = large ? uq_rect_area (other) > uq_rect_area (plot)
                                 : measure_sprawl (other) < measure_sprawl (plot);

      if (is_better)
        plot = other;
    }
  return plot;
}

static gboolean
is_clear (const Placer *placer, UqRect plot, int spacing)
{
  UqRect extent = placer->site->extent;
  UqRect around = uq_rect_intersect (uq_rect_grow (plot, spacing), extent);

  for (int y = around.y; y < around.y + around.height; y++)
    {
      const guint8 *row = placer->taken + uq_rect_index (extent, (UqPoint){ around.x, y });

      if (memchr (row, TRUE, around.width) != NULL)
        return FALSE;
    }
  return uq_site_rect_is_free (placer->site, plot);
}

static void
add_plot (Placer *placer, UqRect plot)
{
  UQ_FOR_EACH_CELL (cell, plot)
    placer->taken[uq_rect_index (placer->site->extent, cell)] = TRUE;
  g_array_append_val (placer->plots, plot);
}

static UqVector
roll_point_in_unit_circle (UqRandom *random)
{
  UqVector point;

  do
    {
      point.x = uq_random_real (random, -1, 1);
      point.y = uq_random_real (random, -1, 1);
    }
  while (point.x * point.x + point.y * point.y > 1);
  return point;
}

/* Drops @plot at random within @radius of the middle of the site, and pushes it outwards a cell at
 * a time until it is clear. Returns an empty rectangle if it leaves the site first, or if it needs
 * more than @max_push cells. */
static UqRect
drop (const Placer *placer, UqRect plot, int spacing, double radius, int max_push)
{
  UqRect extent = placer->site->extent;
  UqVector point = roll_point_in_unit_circle (placer->random);
  UqVector offset = { point.x * radius * extent.width / 2, point.y * radius * extent.height / 2 };
  double distance = MAX (sqrt (offset.x * offset.x + offset.y * offset.y), MIN_DROP_DISTANCE);
  UqVector centered = { (extent.width - plot.width + 1) / 2.0,
                        (extent.height - plot.height + 1) / 2.0 };

  for (int push = 0; push <= max_push; push++)
    {
      double scale = 1 + push / distance;

      plot.x = extent.x + (int) floor (centered.x + offset.x * scale);
      plot.y = extent.y + (int) floor (centered.y + offset.y * scale);
      if (!uq_rect_encloses (extent, plot))
        break;
      if (is_clear (placer, plot, spacing))
        return plot;
    }
  return (UqRect){ 0 };
}

/* The squared distance from the middle, scaled as if @extent were a square. */
static gint64
remoteness (UqRect extent, UqRect plot)
{
  gint64 x = (gint64) (uq_rect_center (plot).x - uq_rect_center (extent).x) * extent.height;
  gint64 y = (gint64) (uq_rect_center (plot).y - uq_rect_center (extent).y) * extent.width;

  return x * x + y * y;
}

/* Keeps the most central of a few landings, or the rooms would string out along a few rays. */
static gboolean
place_plot (Placer *placer, UqRect plot, double radius)
{
  UqRect extent = placer->site->extent;
  int spacing = uq_random_roll (placer->random, placer->spacing);
  UqRect best = { 0 };
  int landings = 0;

  for (int drops = 0; drops < DROPS_PER_PLOT && landings < LANDINGS_PER_PLOT; drops++)
    {
      /* Each miss widens the circle. */
      int misses = drops - landings;
      double widened = radius + (FULL_RADIUS - radius) * misses / DROPS_PER_PLOT;
      UqRect landed = drop (placer, plot, spacing, widened, UQ_MAX_LEVEL_SIDE);

      if (uq_rect_is_empty (landed))
        continue;
      if (landings == 0 || remoteness (extent, landed) < remoteness (extent, best))
        best = landed;
      landings++;
    }
  if (landings == 0)
    return FALSE;
  add_plot (placer, best);
  return TRUE;
}

/* Fits the smallest rooms into whatever gaps are left. */
static void
fill_gaps (Placer *placer, guint wanted)
{
  int side = uq_dice_min (placer->size);

  UQ_FOR_EACH_CELL (cell, placer->site->extent)
    {
      UqRect plot = { cell.x, cell.y, side, side };

      if (placer->plots->len >= wanted)
        return;
      if (is_clear (placer, plot, uq_dice_min (placer->spacing)))
        add_plot (placer, plot);
    }
}

/* Places @count plots in a cluster round the middle of the site, which could hold @capacity. */
static void
place_cluster (Placer *placer, int count, int capacity)
{
  int n_large = MAX (count / ROOMS_PER_LARGE_ONE, 1);
  double radius = MIN (sqrt (count / (capacity + 1.0)) * DROP_RADIUS_SHARE, FULL_RADIUS);
  int failures = 0;

  for (int i = 0; i < count && failures < MAX_FAILED_PLOTS; i++)
    {
      if (uq_site_is_cancelled (placer->site))
        break;
      if (!place_plot (placer, roll_plot (placer, i < n_large), radius))
        failures++;
    }
  fill_gaps (placer, count);
}

/* Drops plots all over the site, each only once. Many miss, so it drops far more than @capacity. */
static void
fill_site (Placer *placer, int capacity)
{
  int n_drops = capacity * 5 / 2 + MIN_PLOTS_WHEN_FILLING;
  int n_large = MAX (capacity / ROOMS_PER_LARGE_ONE, 1);
  int max_push = (uq_dice_max (placer->size) + uq_dice_max (placer->spacing)) / 2;

  for (int i = 0; i < n_drops && !uq_site_is_cancelled (placer->site); i++)
    {
      UqRect plot = roll_plot (placer, i < n_large);
      int spacing = uq_random_roll (placer->random, placer->spacing);

      plot = drop (placer, plot, spacing, FULL_RADIUS, max_push);
      if (!uq_rect_is_empty (plot))
        add_plot (placer, plot);
    }
  fill_gaps (placer, MIN_PLOTS_WHEN_FILLING);
}

GArray *
uq_plots_strew (UqSite *site, UqRandom *random)
{
  g_autofree guint8 *taken = g_new0 (guint8, uq_rect_area (site->extent));
  Placer placer = {
    .site = site,
    .random = random,
    .size = uq_option_dice (&uq_option_room_size, site->values),
    .spacing = uq_option_dice (&uq_option_corridor_length, site->values),
    .taken = taken,
    .plots = g_array_new (FALSE, FALSE, sizeof (UqRect)),
  };
  int capacity = (int) MIN (uq_rect_area (site->extent) / cells_per_plot (site), MOST_PLOTS);

  if (site->rooms < 0)
    fill_site (&placer, capacity);
  else
    place_cluster (&placer, site->rooms, capacity);
  return placer.plots;
}

typedef struct
{
  gint64 length; /* squared */
  UqPlotPair pair;
} Candidate;

/* The distance is between the middles of the plots, in half cells. */
static gint64
squared_distance (const GArray *plots, int first, int second)
{
  UqRect a = g_array_index (plots, UqRect, first);
  UqRect b = g_array_index (plots, UqRect, second);
  gint64 x = 2 * (a.x - b.x) + a.width - b.width;
  gint64 y = 2 * (a.y - b.y) + a.height - b.height;

  return x * x + y * y;
}

/* A coarse grid for finding nearby plots. Each of its squares has a linked list of the plots whose
 * middles are in it. A link is a plot's index plus 1, and 0 ends a list. */
typedef struct
{
  int side; /* of a square, in cells */
  UqRect squares;
  int *firsts; /* for each square */
  int *nexts;  /* for each plot */
} Buckets;

static UqRect
square_of (const Buckets *buckets, UqRect plot)
{
  return uq_rect_coarsen (uq_rect_of_cell (uq_rect_center (plot)), buckets->side);
}

static Buckets
sort_into_buckets (const GArray *plots)
{
  UqRect extent = { 0 };
  Buckets buckets;

  UQ_FOR_EACH_IN (UqRect, plot, plots)
    extent = uq_rect_union (extent, *plot);
  /* A square holds about two plots. */
  buckets.side = (int) sqrt (2.0 * uq_rect_area (extent) / MAX (plots->len, 1)) + 1;
  buckets.squares = uq_rect_coarsen (extent, buckets.side);
  buckets.firsts = g_new0 (int, uq_rect_area (buckets.squares) + 1);
  buckets.nexts = g_new0 (int, plots->len + 1);
  for (guint i = 0; i < plots->len; i++)
    {
      UqRect square = square_of (&buckets, g_array_index (plots, UqRect, i));
      int *first = &buckets.firsts[uq_rect_index (buckets.squares, uq_rect_center (square))];

      buckets.nexts[i] = *first;
      *first = (int) i + 1;
    }
  return buckets;
}

static void
append_bucket (const Buckets *buckets, UqPoint square, GArray *indices)
{
  int link = buckets->firsts[uq_rect_index (buckets->squares, square)];

  while (link != 0)
    {
      int index = link - 1;

      g_array_append_val (indices, index);
      link = buckets->nexts[index];
    }
}

/* Fills @near with the plots round plot @index, itself included. The search widens until it has
 * enough of them or covers the whole grid. */
static void
find_near (const Buckets *buckets, const GArray *plots, int index, GArray *near)
{
  UqRect home = square_of (buckets, g_array_index (plots, UqRect, index));
  UqRect searched = { 0 };
  int reach = 0;

  g_array_set_size (near, 0);
  while (near->len < NEIGHBORS_TO_CONSIDER && !uq_rect_equal (searched, buckets->squares))
    {
      reach++;
      searched = uq_rect_intersect (uq_rect_grow (home, reach), buckets->squares);
      g_array_set_size (near, 0);
      UQ_FOR_EACH_CELL (square, searched)
        append_bucket (buckets, square, near);
    }
}

/* Two plots are relative neighbours when no third is nearer to both than they are to each other. */
static gboolean
are_neighbors (const GArray *plots, const GArray *near, Candidate candidate)
{
  UQ_FOR_EACH_IN (int, third, near)
    if (squared_distance (plots, candidate.pair.first, *third) < candidate.length
        && squared_distance (plots, candidate.pair.second, *third) < candidate.length)
      return FALSE;
  return TRUE;
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const Candidate *) a)->length;
  gint64 second = ((const Candidate *) b)->length;

  if (first == second)
    return 0;
  return first < second ? -1 : 1;
}

/* Returns the pairs of relative neighbours, as Candidates with the shortest first. */
static GArray *
list_candidates (const GArray *plots)
{
  Buckets buckets = sort_into_buckets (plots);
  g_autoptr (GArray) near = g_array_new (FALSE, FALSE, sizeof (int));
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (int i = 0; i < (int) plots->len; i++)
    {
      find_near (&buckets, plots, i, near);
      UQ_FOR_EACH_IN (int, other, near)
        {
          Candidate candidate = { .length = squared_distance (plots, i, *other),
                                  .pair = { i, *other } };

          if (*other > i && are_neighbors (plots, near, candidate))
            g_array_append_val (candidates, candidate);
        }
    }
  g_free (buckets.firsts);
  g_free (buckets.nexts);
  g_array_sort (candidates, compare_candidates);
  return candidates;
}

/* This is Kruskal's algorithm on the relative neighbourhood graph. Going from the shortest link to
 * the longest, it takes each one that joins two separate trees. The others would close loops. */
GArray *
uq_plots_link (const GArray *plots, UqRandom *random, int loop_percent)
{
  g_autoptr (GArray) candidates = list_candidates (plots);
  g_autoptr (GArray) spare = g_array_new (FALSE, FALSE, sizeof (UqPlotPair));
  g_auto (UqSets) trees = uq_sets_new ((int) plots->len);
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (UqPlotPair));
  guint n_loops;

  UQ_FOR_EACH_IN (Candidate, candidate, candidates)
    {
      if (uq_sets_join (&trees, candidate->pair.first, candidate->pair.second))
        g_array_append_val (pairs, candidate->pair);
      else
        g_array_append_val (spare, candidate->pair);
    }

  /* The number of loops is rounded up. */
  n_loops = (spare->len * loop_percent + 99) / 100;
  uq_random_shuffle (random, spare);
  g_array_append_vals (pairs, spare->data, n_loops);
  return pairs;
}

void
uq_plots_dig (UqSite *site, const GArray *plots, const GArray *pairs, gboolean natural)
{
  UQ_FOR_EACH_IN (UqPlotPair, pair, pairs)
    {
      UqPoint from = uq_rect_center (g_array_index (plots, UqRect, pair->first));
      UqPoint to = uq_rect_center (g_array_index (plots, UqRect, pair->second));

      if (uq_site_is_cancelled (site))
        return;
      uq_dig_between (site, from, to, natural);
    }
}
