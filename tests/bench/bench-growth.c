/* Does one piece of work on a map, and prints the least of its times in milliseconds:
 * bench-growth FILE load|check|player|FORMAT [LAYOUT|pieces] */

#include "formats/export/uq-exporter.h"
#include "model/analysis/uq-check.h"
#include "support/uq-support.h"

#include <stdio.h>

static void
work (const UqMap *map, char **words)
{
  g_autoptr (UqValues) options = uq_values_new ();
  g_autoptr (GError) error = NULL;

  if (g_str_equal (words[2], "load"))
    uq_map_unref (uq_map_load (words[1], NULL, NULL));
  else if (g_str_equal (words[2], "check"))
    g_array_unref (uq_check_map (map, NULL));
  else if (g_str_equal (words[2], "player"))
    {
      UqViewResult viewing = uq_view_level (map, 0, (UqViewRequest){ UQ_VIEW_PLAYER });

      uq_view_result_clear (&viewing);
    }
  else
    {
      gboolean has_pieces = g_strcmp0 (words[3], "pieces") == 0;

      uq_values_set (options, uq_option_layout.key, has_pieces ? "battle" : words[3]);
      uq_values_set (options, uq_option_pieces.key, has_pieces ? "on" : NULL);
      assert_ok (uq_export (&(UqExport){ map, .options = options }, uq_format_find (words[2]),
                            "grown", &error),
                 error);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (UqMap) map = uq_map_load (argv[1], NULL, NULL);
  gint64 least = G_MAXINT64;

  for (gint64 first = g_get_monotonic_time (), start = first; start - first < G_USEC_PER_SEC;
       start = g_get_monotonic_time ())
    {
      gint64 took;

      work (map, argv);
      took = g_get_monotonic_time () - start;
      least = MIN (least, took);
    }
  printf ("%.2f\n", (double) least / 1000);
  return 0;
}
