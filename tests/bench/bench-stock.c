/* Audits the adventures of many seeds of each preset, and times stocking. Prints Markdown rows.
 * With a number as its argument, it takes that many seeds and prints each fault as well. */

#include "base/uq-limits.h"
#include "generate/adventure/uq-stock.h"
#include "support/uq-audit.h"
#include "support/uq-figures.h"
#include "support/uq-support.h"

enum
{
  SEEDS = 1000,
  MAPS_COMPARED = 10,
  TIMED_RUNS = 201
};

/* The seeds go through both systems, and through parties of 2 to 6 at every level. */
static UqParty
choose_party (int seed)
{
  int batch = seed / MAPS_COMPARED;

  return (UqParty){ batch % 4 == 0 ? UQ_NO_SYSTEM : "5e", 2 + batch % 5,
                    1 + (batch / 5 + batch) % UQ_MAX_PARTY_LEVEL };
}

static void
report_preset (const char *generator, const char *options, int seeds, GString *log)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);
  UqAudit audit = { 0 };
  double most_repeated = 0;
  int fights;

  for (int seed = 0; seed < seeds; seed++)
    {
      g_autoptr (UqMap) map = generate_for (generator, seed, options, choose_party (seed));

      uq_audit_map (&audit, map, log);
      if (log != NULL && log->len > 0)
        {
          g_print ("%s %s %d: %s", generator, options, seed, log->str);
          g_string_truncate (log, 0);
        }
      uq_audit_list_sentences (map, sentences);
      if ((seed + 1) % MAPS_COMPARED != 0)
        continue;
      most_repeated =
          MAX (most_repeated, 100.0 * uq_audit_count_repeats (sentences, NULL) / sentences->len);
      g_ptr_array_set_size (sentences, 0);
    }
  fights = MAX (audit.occupied - audit.maps, 1);
  g_print ("| `%s %s` | %d | %d%% | %d | %d / %d / %d | %d%% | %.1f%% |\n", generator, options,
           uq_audit_count_faults (&audit), 100 * audit.occupied / audit.rooms, audit.lopsided_maps,
           100 * audit.dangers[UQ_DANGER_LOW] / fights,
           100 * audit.dangers[UQ_DANGER_MODERATE] / fights,
           100 * audit.dangers[UQ_DANGER_HIGH] / fights, 100 * audit.high_bosses / audit.maps,
           most_repeated);
}

static void
report_generator (const char *id, const char *key, int seeds, GString *log)
{
  const UqOption *option = uq_option_find (uq_generator_find (id)->options, key);

  /* The first choice is "any" or "none". */
  for (const char *const *choice = option->choices + 1; *choice != NULL; choice++)
    {
      g_autofree char *options = g_strdup_printf ("%s=%s", key, *choice);

      report_preset (id, options, seeds, log);
    }
}

static double
time_stocking (const char *generator, const char *system)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (int seed = 0; seed < TIMED_RUNS; seed++)
    {
      g_autoptr (UqMap) map = generate (generator, seed, "rooms=16");
      UqStockRequest request = { .seed = "timed", .party = { .system = system } };
      gint64 start = g_get_monotonic_time ();

      assert_true (uq_stock (map, &request, NULL, NULL));
      g_array_append_vals (times, &(double){ (double) (g_get_monotonic_time () - start) / 1000 },
                           1);
    }
  return uq_median (times);
}

int
main (int argc, char **argv)
{
  g_autoptr (GString) log = argc > 1 ? g_string_new (NULL) : NULL;
  int seeds = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : SEEDS;

  g_print ("| restocking 16 rooms | `none`, ms | `5e`, ms |\n|---|---|---|\n");
  g_print ("| `lair` | %.1f | %.1f |\n", time_stocking ("lair", UQ_NO_SYSTEM),
           time_stocking ("lair", "5e"));
  g_print ("| `delve` | %.1f | %.1f |\n\n", time_stocking ("delve", UQ_NO_SYSTEM),
           time_stocking ("delve", "5e"));
  g_print ("| preset | faults | rooms with creatures | maps outside 35-55%% | other fights low / "
           "moderate / high, %% | "
           "boss high | most repeated in ten maps |\n|---|---|---|---|---|---|---|\n");
  report_generator ("lair", "preset", seeds, log);
  report_generator ("delve", "preset", seeds, log);
  report_generator ("building", "preset", seeds, log);
  report_generator ("wilds", "site", seeds, log);
  return 0;
}
