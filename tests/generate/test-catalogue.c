/* Pins what seeds give. When a change to a generator is meant, run this with UQ_UPDATE=1 and read
 * the difference in the catalogue. */

#include "formats/text/uq-text-map.h"
#include "support/uq-support.h"

static const char *const entries[][2] = {
  { "delve", "preset=crypt rooms=8" },
  { "delve", "preset=temple rooms=6" },
  { "delve", "preset=fortress rooms=8" },
  { "delve", "preset=mine rooms=6" },
  { "chain", "size=40x10" },
  { "scatter", "rooms=6" },
  { "maze", "size=20x10" },
  { "cave", "rooms=4" },
  { "board", "" },
  { "wilds", "preset=glade" },
  { "lair", "preset=crypt rooms=6" },
  { "lair", "preset=temple rooms=6" },
  { "lair", "preset=fortress rooms=6" },
  { "lair", "preset=mine rooms=5" },
  { "lair", "preset=sewer rooms=5" },
  { "lair", "preset=hideout rooms=6" },
  { "lair", "preset=prison rooms=6" },
  { "lair", "preset=sanctum rooms=6" },
  { "lair", "preset=cavern rooms=5" },
  { "lair", "preset=ruin rooms=6" },
  { "building", "preset=inn" },
  { "building", "preset=house" },
  { "building", "preset=manor" },
  { "building", "preset=tower" },
  { "building", "preset=keep" },
  { "building", "preset=chapel" },
  { "wilds", "site=road" },
  { "wilds", "site=ford" },
  { "wilds", "site=camp" },
  { "wilds", "site=ruins" },
  { "wilds", "site=glade" },
};

static void
describe (GString *catalogue, const char *generator, const char *options)
{
  g_autoptr (UqMap) map = generate (generator, 1, options);
  g_autoptr (GString) picture = uq_text_map_write (uq_map_level (map, 0));
  g_auto (GStrv) lines = g_strsplit (picture->str, "\n", -1);
  g_autofree char *saved = saved_text (map);
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, saved, -1);

  g_string_append_printf (catalogue, "== %s, seed 1 (%s), file %.12s\n%s\n%s\n", generator, options,
                          sum, map->title, map->story);
  for (char **line = lines; *line != NULL; line++)
    if (*g_strchomp (*line) != '\0')
      g_string_append_printf (catalogue, "%s\n", *line);
  UQ_FOR_EACH_AREA (area, uq_map_level (map, 0))
    if (area->name != NULL)
      g_string_append_printf (catalogue, "%d. %s\n", area->number, area->name);
  g_string_append_c (catalogue, '\n');
}

static void
seeds_give_the_maps_in_the_catalogue (void **state)
{
  g_autofree char *path = fixture_path ("seed-catalogue.txt");
  g_autoptr (GString) catalogue = g_string_new (NULL);
  g_autofree char *pinned = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    describe (catalogue, entries[i][0], entries[i][1]);
  if (g_getenv ("UQ_UPDATE") != NULL)
    g_file_set_contents (path, catalogue->str, -1, NULL);
  assert_ok (g_file_get_contents (path, &pinned, NULL, NULL), NULL);
  assert_string_equal (catalogue->str, pinned);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (seeds_give_the_maps_in_the_catalogue),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
