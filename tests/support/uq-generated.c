#include "support/uq-generated.h"

#include "generate/uq-reroll.h"
#include "model/analysis/uq-check.h"
#include "model/figures/uq-flat.h"
#include "model/uq-stairs.h"

void
assert_passes_checks (const UqMap *map, const char *what, int seed)
{
  g_autoptr (GArray) problems = uq_check_map (map, NULL);

  UQ_FOR_EACH_IN (UqProblem, problem, problems)
    fail_msg ("%s, seed %d, level %u: %s", what, seed, problem->level + 1, problem->message);
}

const UqArea *
find_numbered (const UqLevel *level, int number)
{
  UQ_FOR_EACH_AREA (area, level)
    if (area->number == number)
      return area;
  return NULL;
}

UqMap *
reroll_round (const UqMap *map, guint level, int first, int second, UqRect region, GError **error)
{
  g_autoptr (UqMap) pinned = uq_map_copy (map);
  UqGenerateRequest request = { uq_generator_find (map->recipe.generator), "again",
                                map->recipe.options };

  UQ_FOR_EACH_AREA (original, uq_map_level (map, level))
    {
      UqArea area = *original;

      area.pinned = area.number != 0 && (area.number == first || area.number == second);
      uq_level_put_area (uq_map_edit_level (pinned, level), &area);
    }
  return uq_reroll (&request, pinned, level, region, NULL, error);
}

void
assert_area_is_unchanged (const UqLevel *before, const UqLevel *after, UqId id)
{
  g_autoptr (UqLevel) old = uq_flat_new (before);
  g_autoptr (UqLevel) new = uq_flat_new (after);

  assert_non_null (uq_level_area (after, id));
  assert_true (g_strcmp0 (uq_level_area (before, id)->name, uq_level_area (after, id)->name) == 0);
  UQ_FOR_EACH_CELL (cell, before->bounds)
    {
      assert_int_equal (uq_level_area_id (old, cell) == id, uq_level_area_id (new, cell) == id);
      UQ_FOR_EACH_DIRECTION (direction)
        if (uq_level_area_id (old, cell) == id
            && uq_level_edge (old, (UqSide){ cell, direction }).type == UQ_EDGE_DOOR)
          assert_int_equal (uq_level_edge (new, (UqSide){ cell, direction }).type, UQ_EDGE_DOOR);
    }
}

int
count_aligned_stairs (const UqMap *map)
{
  int ends = 0;

  for (guint i = 0; i < map->levels->len; i++)
    UQ_FOR_EACH_SYMBOL (stairs, uq_map_level (map, i))
      {
        const UqSymbol *far = uq_stairs_follow (map, uq_map_level (map, i), stairs, NULL);

        if (stairs->link.level == 0)
          continue;
        assert_ok (far != NULL, NULL);
        assert_true (
            uq_point_equal (uq_position_cell (stairs->position), uq_position_cell (far->position)));
        ends++;
      }
  return ends / 2;
}
