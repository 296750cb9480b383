/* With an argument, how the maps of delve play; else how long each generator takes. Prints Markdown
 * rows. */

#include "support/uq-figures.h"
#include "support/uq-support.h"

enum
{
  SEEDS = 1000
};

static double
time_generator (const char *id, int side, int runs)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autofree char *options = g_strdup_printf ("size=%dx%d", side, side);

  for (int seed = 0; seed < runs; seed++)
    {
      gint64 start = g_get_monotonic_time ();
      g_autoptr (UqMap) map = generate (id, seed, options);
      double milliseconds = (double) (g_get_monotonic_time () - start) / 1000;

      g_array_append_val (times, milliseconds);
    }
  return uq_median (times);
}

static double
median_of (const UqFigures *all, double (*pick) (const UqFigures *))
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (double));

  for (int i = 0; i < SEEDS; i++)
    g_array_append_vals (values, &(double){ pick (&all[i]) }, 1);
  return uq_median (values);
}

static double
loops_per_ten (const UqFigures *figures)
{
  return 10.0 * figures->loops / figures->rooms;
}

static double
dead_end_percent (const UqFigures *figures)
{
  return 100.0 * figures->dead_ends / figures->rooms;
}

static double
corridor_percent (const UqFigures *figures)
{
  return 100 * figures->corridor_share;
}

static void
report_delve (const char *preset)
{
  g_autofree UqFigures *all = g_new (UqFigures, SEEDS);
  g_autofree char *options = g_strconcat ("rooms=16 preset=", preset, NULL);
  int wrong_count = 0, without_loop = 0, empty = 0, secret = 0, keyless = 0;
  double shallowest = 1;

  for (int seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (UqMap) map = generate ("delve", seed, options);

      all[seed] = uq_figures_measure (uq_map_level (map, 0));
      wrong_count += all[seed].rooms != 16;
      without_loop += all[seed].loops == 0;
      empty += all[seed].empty_dead_ends;
      secret += all[seed].boss_needs_secret;
      keyless += all[seed].key_is_out_of_reach;
      shallowest = MIN (shallowest, all[seed].boss_depth);
    }
  g_print ("| %s | %d | %.1f | %d | %.0f%% | %d | %.2f | %.0f%% | %d | %d |\n", preset, wrong_count,
           median_of (all, loops_per_ten), without_loop, median_of (all, dead_end_percent), empty,
           shallowest, median_of (all, corridor_percent), secret, keyless);
}

int
main (int argc, char **argv)
{
  if (argc > 1)
    {
      g_print ("| preset | wrong room count | loops per 10 rooms | no loop | dead ends | empty "
               "dead ends | least boss depth | corridors | boss behind a secret | key out of reach "
               "|\n|---|---|---|---|---|---|---|---|---|---|\n");
      for (const char *const *preset =
               uq_option_find (uq_generator_find ("delve")->options, "preset")->choices;
           *preset != NULL; preset++)
        report_delve (*preset);
      return 0;
    }
  for (const UqGenerator *const *generator = uq_generators; *generator != NULL; generator++)

    {
      double small = time_generator ((*generator)->id, 256, 21);

      g_print ("| %s | %.1f | %.0f |\n", (*generator)->id, small,
               time_generator ((*generator)->id, 1024, 5));
    }
  return 0;
}
