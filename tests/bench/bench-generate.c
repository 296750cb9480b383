/* With the argument "delve" or "lair", how those maps play; else how long each generator takes.
 * Prints Markdown rows. */

#include "generate/lair/uq-room-designs.h"
#include "model/analysis/uq-check.h"
#include "support/uq-figures.h"
#include "support/uq-support.h"

enum
{
  SEEDS = 1000
};

static double
time_options (const char *id, const char *options, int runs)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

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
time_generator (const char *id, int side, int runs)
{
  g_autofree char *options = g_strdup_printf ("size=%dx%d", side, side);

  return time_options (id, options, runs);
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
report_play (const char *generator, int rooms, const char *preset)
{
  g_autofree UqFigures *all = g_new (UqFigures, SEEDS);
  g_autofree char *options = g_strdup_printf ("rooms=%d preset=%s", rooms, preset);
  int wrong_count = 0, without_loop = 0, empty = 0, secret = 0, keyless = 0;
  double shallowest = 1;

  for (int seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (UqMap) map = generate (generator, seed, options);

      all[seed] = uq_figures_measure (uq_map_level (map, 0));
      wrong_count += all[seed].rooms != rooms;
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

static void
report_presets (const char *generator, int rooms)
{
  g_print ("| preset | wrong room count | loops per 10 rooms | no loop | dead ends | empty dead "
           "ends | least boss depth | corridors | boss behind a secret | key out of reach "
           "|\n|---|---|---|---|---|---|---|---|---|---|\n");
  for (const char *const *preset =
           uq_option_find (uq_generator_find (generator)->options, "preset")->choices;
       *preset != NULL; preset++)
    report_play (generator, rooms, *preset);
}

static void
report_variety (const char *generator)
{
  g_autoptr (GArray) sizes = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) ratios = g_array_new (FALSE, FALSE, sizeof (double));
  UqVariety sum = { 0 };
  int with_warnings = 0;

  for (int seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (UqMap) map = generate (generator, seed, "rooms=12");
      g_autoptr (GArray) problems = uq_check_map (map, NULL);
      UqVariety one = uq_variety_measure (map, sizes);

      sum.plain_rooms += one.plain_rooms;
      sum.caves += one.caves;
      sum.corridor_cells += one.corridor_cells;
      sum.broad_cells += one.broad_cells;
      sum.has_slant += one.has_slant;
      sum.has_height += one.has_height;
      sum.entrances += one.entrances > 1;
      with_warnings += problems->len > 0;
      g_array_append_val (ratios, one.largest_over_smallest);
    }
  g_print (
      "| %s | %.0f%% (%.0f%% caves) | %.0f%% | %.0f%% | %.0f%% | %.0f | %.1f | %.0f%% | %d |\n",
      generator, 100 - 100.0 * sum.plain_rooms / sizes->len, 100.0 * sum.caves / sizes->len,
      100.0 * sum.broad_cells / sum.corridor_cells, 100.0 * sum.has_slant / SEEDS,
      100.0 * sum.has_height / SEEDS, uq_median (sizes), uq_median (ratios),
      100.0 * sum.entrances / SEEDS, with_warnings);
}

static void
report_slowest_preset (void)
{
  const char *slowest = NULL;
  double longest = 0;

  for (const char *const *preset = uq_lair_preset_choices + 1; *preset != NULL; preset++)
    {
      g_autofree char *options = g_strdup_printf ("size=256x256 preset=%s", *preset);
      double milliseconds = time_options ("lair", options, 5);

      slowest = milliseconds > longest ? *preset : slowest;
      longest = MAX (longest, milliseconds);
    }
  g_print ("| the slowest preset at that size, `%s` | %.0f |\n", slowest, longest);
}

static void
report_lair (void)
{
  enum
  {
    RUNS = 101
  };

  g_print ("| work | ms |\n|---|---|\n");
  g_print ("| `lair`, 12 rooms | %.1f |\n", time_options ("lair", "rooms=12", RUNS));
  g_print ("| `delve`, 12 rooms | %.1f |\n", time_options ("delve", "rooms=12", RUNS));
  g_print ("| `lair`, 256 x 256 | %.0f |\n", time_generator ("lair", 256, 21));
  report_slowest_preset ();
  g_print ("| `building` | %.1f |\n", time_options ("building", "", RUNS));
  g_print ("| `wilds --site ford` | %.1f |\n\n", time_options ("wilds", "site=ford", RUNS));

  g_print ("| generator | rooms that are not plain | broad corridor squares | a slanted passage | "
           "height | median room, sq ft | largest over smallest | second way in | maps with "
           "warnings |\n|---|---|---|---|---|---|---|---|---|\n");
  report_variety ("delve");
  report_variety ("lair");
  g_print ("\n");
  report_presets ("lair", 12);
}

int
main (int argc, char **argv)
{
  if (argc > 1)
    {
      if (g_str_equal (argv[1], "lair"))
        report_lair ();
      else
        report_presets ("delve", 16);
      return 0;
    }
  for (const UqGenerator *const *generator = uq_generators; *generator != NULL; generator++)
    if (uq_option_find ((*generator)->options, "size") != NULL)
      {
        double small = time_generator ((*generator)->id, 256, 21);

        g_print ("| %s | %.1f | %.0f |\n", (*generator)->id, small,
                 time_generator ((*generator)->id, 1024, 5));
      }
  return 0;
}
