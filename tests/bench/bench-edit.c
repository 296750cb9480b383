/* What a thousand small edits add to the history of a large map, and what a gesture and the
 * background work cost there. */

#include "edit/selection/uq-move.h"
#include "model/analysis/uq-check.h"
#include "model/key/uq-key.h"
#include "support/uq-support.h"

#include <malloc.h>
#include <stdio.h>

static double
heap_mebibytes (void)
{
  return (double) (mallinfo2 ().uordblks + mallinfo2 ().hblkhd) / (1 << 20);
}

static void
report (const char *work, gint64 start, int times)
{
  printf ("| %s | %.1f ms |\n", work, (double) (g_get_monotonic_time () - start) / 1000 / times);
}

int
main (void)
{
  enum
  {
    EDITS = 1000,
    MOVES = 20
  };

  static const char *const tools[] = { "water", "erase", "symbol", "door", "room" };
  g_autoptr (UqMap) map = generate ("delve", 1, "size=1024x1024");
  g_autoptr (UqEditor) editor = uq_editor_new (map, TRUE, NULL, NULL);
  UqRandom random = uq_random_new ("bench", "edits");
  double before = heap_mebibytes ();
  gint64 start;

  printf ("| on a 1024 x 1024 dungeon | cost |\n|---|---|\n");
  for (int steps = 0; steps < EDITS;)
    {
      const UqMap *last = uq_editor_map (editor);
      UqVector place = uq_cell_middle (uq_random_cell (&random, uq_editor_level (editor)->bounds));

      click (editor, tools[steps % G_N_ELEMENTS (tools)], place.x, place.y, FALSE);
      steps += uq_editor_map (editor) != last;
    }
  printf ("| history of %d small edits | %.0f MiB |\n", EDITS, heap_mebibytes () - before);

  uq_editor_select (
      editor,
      (UqThing){ UQ_THING_AREA, uq_level_find_role (uq_editor_level (editor), UQ_ROLE_BOSS)->id });
  start = g_get_monotonic_time ();
  for (int i = 0; i < MOVES; i++)
    uq_editor_nudge (editor, i % 2);
  report ("moving a room by a square", start, MOVES);
  start = g_get_monotonic_time ();
  g_array_unref (uq_check_map (uq_editor_map (editor), NULL));
  report ("the checks, in the background", start, 1);
  start = g_get_monotonic_time ();
  g_array_unref (uq_key_list (uq_editor_map (editor), 0));
  report ("the key, in the background", start, 1);
  return 0;
}
