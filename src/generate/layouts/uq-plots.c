#include "generate/layouts/uq-plots.h"

#include "base/uq-sets.h"

#include <math.h>
#include <string.h>

enum
{
  ROOMS_PER_LARGE_ONE = 6,
  DROPS_PER_PLOT = 60,
  LANDINGS_PER_PLOT = 6,
  MOST_PLOTS = 40000, /* tiny rooms on a vast map lie thinner instead */
  NEIGHBORS_TO_CONSIDER = 9,
};

typedef struct
{
  UqSite *site;
  UqRandom *random;
  UqDice size;
  UqDice spacing;
  guint8 *taken; /* for each cell of the site's extent */
  GArray *plots;
} Strewing;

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

  return uq_bounds_for_cells (cells_per_plot (site) * site->rooms * 3, 3 * largest);
}

/* The largest of several rolls for a large room, and for a small one the most compact. */
static UqRect
roll_plot (const Strewing *strewing, gboolean large)
{
  UqRect plot = uq_site_roll_room (strewing->site, strewing->random, strewing->size);

  for (int i = 0; i < (large ? 7 : 3); i++)
    {
      UqRect other = uq_site_roll_room (strewing->site, strewing->random, strewing->size);

      if (large ? uq_rect_area (other) > uq_rect_area (plot)
                : other.width + other.height + ABS (other.width - other.height) / 2
                      < plot.width + plot.height + ABS (plot.width - plot.height) / 2)
        plot = other;
    }
  return plot;
}

static gboolean
is_clear (const Strewing *strewing, UqRect plot, int spacing)
{
  UqRect extent = strewing->site->extent;
  UqRect around = uq_rect_intersect (uq_rect_grow (plot, spacing), extent);

  for (int y = around.y; y < around.y + around.height; y++)
    if (memchr (strewing->taken + uq_rect_index (extent, (UqPoint){ around.x, y }), TRUE,
                around.width)
        != NULL)
      return FALSE;
  return uq_site_rect_is_free (strewing->site, plot);
}

static void
settle (Strewing *strewing, UqRect plot)
{
  UQ_FOR_EACH_CELL (cell, plot)
    strewing->taken[uq_rect_index (strewing->site->extent, cell)] = TRUE;
  g_array_append_val (strewing->plots, plot);
}

/* Drops @plot within @radius of the middle, as a share of the site's half width and height, and
 * pushes it outwards until it is clear. Empty when it leaves the site or goes @time_limit cells. */
static UqRect
drop (const Strewing *strewing, UqRect plot, int spacing, double radius, int time_limit)
{
  UqRect extent = strewing->site->extent;
  UqVector place;
  double length;

  do
    {
      place.x = uq_random_real (strewing->random, -1, 1);
      place.y = uq_random_real (strewing->random, -1, 1);
    }
  while (place.x * place.x + place.y * place.y > 1);
  place = (UqVector){ place.x * radius * extent.width / 2, place.y * radius * extent.height / 2 };
  length = MAX (sqrt (place.x * place.x + place.y * place.y), 0.01);

  for (int push = 0; push <= time_limit; push++)
    {
      plot.x =
          extent.x
          + (int) floor ((extent.width - plot.width + 1) / 2.0 + place.x * (1 + push / length));
      plot.y =
          extent.y
          + (int) floor ((extent.height - plot.height + 1) / 2.0 + place.y * (1 + push / length));
      if (!uq_rect_encloses (extent, plot))
        break;
      if (is_clear (strewing, plot, spacing))
        return plot;
    }
  return (UqRect){ 0 };
}

static gint64
remoteness (UqRect extent, UqRect plot)
{
  gint64 x = (gint64) (uq_rect_center (plot).x - uq_rect_center (extent).x) * extent.height;
  gint64 y = (gint64) (uq_rect_center (plot).y - uq_rect_center (extent).y) * extent.width;

  return x * x + y * y;
}

/* Keeps the most central of a few landings, or the rooms would string out along a few rays. */
static gboolean
place_plot (Strewing *strewing, UqRect plot, double radius)
{
  UqRect extent = strewing->site->extent;
  int spacing = uq_random_roll (strewing->random, strewing->spacing);
  UqRect best = { 0 };

  for (int drops = 0, landings = 0; drops < DROPS_PER_PLOT && landings < LANDINGS_PER_PLOT; drops++)
    {
      UqRect landed = drop (strewing, plot, spacing,
                            radius + (G_SQRT2 - radius) * (drops - landings) / DROPS_PER_PLOT,
                            UQ_MAX_LEVEL_SIDE);

      if (!uq_rect_is_empty (landed)
          && (landings++ == 0 || remoteness (extent, landed) < remoteness (extent, best)))
        best = landed;
    }
  if (!uq_rect_is_empty (best))
    settle (strewing, best);
  return !uq_rect_is_empty (best);
}

/* Fits the smallest rooms into whatever gaps are left. */
static void
fill_gaps (Strewing *strewing, guint wanted)
{
  int side = uq_dice_min (strewing->size);

  UQ_FOR_EACH_CELL (cell, strewing->site->extent)
    {
      UqRect plot = { cell.x, cell.y, side, side };

      if (strewing->plots->len >= wanted)
        return;
      if (is_clear (strewing, plot, uq_dice_min (strewing->spacing)))
        settle (strewing, plot);
    }
}

GArray *
uq_plots_strew (UqSite *site, UqRandom *random)
{
  g_autofree guint8 *taken = g_new0 (guint8, uq_rect_area (site->extent));
  Strewing strewing = { site,
                        random,
                        uq_option_dice (&uq_option_room_size, site->values),
                        uq_option_dice (&uq_option_corridor_length, site->values),
                        taken,
                        g_array_new (FALSE, FALSE, sizeof (UqRect)) };
  int capacity = (int) MIN (uq_rect_area (site->extent) / cells_per_plot (site), MOST_PLOTS);
  gboolean fills = site->rooms < 0;
  int count = fills ? capacity * 5 / 2 + 3 : site->rooms;
  int n_large = MAX ((fills ? capacity : count) / ROOMS_PER_LARGE_ONE, 1);
  double radius = fills ? G_SQRT2 : MIN (sqrt (count / (capacity + 1.0)) * 0.45, G_SQRT2);
  int time_limit = (uq_dice_max (strewing.size) + uq_dice_max (strewing.spacing)) / 2;
  int failures = 0;

  for (int i = 0; i < count && failures < DROPS_PER_PLOT && !uq_site_is_cancelled (site); i++)
    {
      UqRect plot = roll_plot (&strewing, i < n_large);
      if (!fills)
        {
          failures += !place_plot (&strewing, plot, radius);
          continue;
        }
      plot = drop (&strewing, plot, uq_random_roll (random, strewing.spacing), radius, time_limit);
      if (!uq_rect_is_empty (plot))
        settle (&strewing, plot);
    }
  fill_gaps (&strewing, fills ? 3 : site->rooms);
  return strewing.plots;
}

typedef struct
{
  gint64 length; /* squared */
  UqPlotPair pair;
} Candidate;

static gint64
squared_distance (const GArray *plots, int first, int second)
{
  UqRect a = g_array_index (plots, UqRect, first);
  UqRect b = g_array_index (plots, UqRect, second);
  gint64 x = 2 * (a.x - b.x) + a.width - b.width;
  gint64 y = 2 * (a.y - b.y) + a.height - b.height;

  return x * x + y * y;
}

/* Plots sorted into squares by their middles, each square a list. */
typedef struct
{
  int side;
  UqRect squares;
  int *firsts; /* a plot's index plus 1, or 0 */
  int *nexts;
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
  buckets.side = (int) sqrt (2.0 * uq_rect_area (extent) / MAX (plots->len, 1)) + 1;
  buckets.squares = uq_rect_coarsen (extent, buckets.side);
  buckets.firsts = g_new0 (int, uq_rect_area (buckets.squares) + 1);
  buckets.nexts = g_new0 (int, plots->len + 1);
  for (guint i = 0; i < plots->len; i++)
    {
      int *first = &buckets.firsts[uq_rect_index (
          buckets.squares,
          uq_rect_center (square_of (&buckets, g_array_index (plots, UqRect, i))))];

      buckets.nexts[i] = *first;
      *first = (int) i + 1;
    }
  return buckets;
}

static void
find_near (const Buckets *buckets, const GArray *plots, int index, GArray *near)
{
  UqRect searched = { 0 };

  g_array_set_size (near, 0);
  for (int reach = 1;
       near->len < NEIGHBORS_TO_CONSIDER && !uq_rect_equal (searched, buckets->squares); reach++)
    {
      searched = uq_rect_intersect (
          uq_rect_grow (square_of (buckets, g_array_index (plots, UqRect, index)), reach),
          buckets->squares);
      g_array_set_size (near, 0);
      UQ_FOR_EACH_CELL (square, searched)
        for (int other = buckets->firsts[uq_rect_index (buckets->squares, square)] - 1; other >= 0;
             other = buckets->nexts[other] - 1)
          g_array_append_val (near, other);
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

  return (first > second) - (first < second);
}

GArray *
uq_plots_link (const GArray *plots, UqRandom *random, int loop_percent)
{
  Buckets buckets = sort_into_buckets (plots);
  g_autoptr (GArray) near = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (GArray) spare = g_array_new (FALSE, FALSE, sizeof (UqPlotPair));
  g_auto (UqSets) trees = uq_sets_new ((int) plots->len);
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (UqPlotPair));

  for (int i = 0; i < (int) plots->len; i++)
    {
      find_near (&buckets, plots, i, near);
      UQ_FOR_EACH_IN (int, other, near)
        {
          Candidate candidate = { squared_distance (plots, i, *other), { i, *other } };

          if (*other > i && are_neighbors (plots, near, candidate))
            g_array_append_val (candidates, candidate);
        }
    }
  g_free (buckets.firsts);
  g_free (buckets.nexts);

  g_array_sort (candidates, compare_candidates);
  UQ_FOR_EACH_IN (Candidate, candidate, candidates)
    g_array_append_vals (
        uq_sets_join (&trees, candidate->pair.first, candidate->pair.second) ? pairs : spare,
        &candidate->pair, 1);
  uq_random_shuffle (random, spare);
  return g_array_append_vals (pairs, spare->data, (spare->len * loop_percent + 99) / 100);
}
