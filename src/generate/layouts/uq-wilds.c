#include "generate/layouts/uq-wilds.h"

#include "base/geometry/uq-noise.h"
#include "generate/layouts/uq-rules.h"
#include "generate/layouts/uq-terrain-grid.h"
#include "generate/passes/uq-passes.h"
#include "model/analysis/uq-survey.h"

/* The map is sown block by block, so that a large one is as varied everywhere as a small one. */
enum
{
  BLOCK_SIDE = 14,
  CELLS_BETWEEN_STREAMS = 70
};

static gboolean
check_rules (const char *text, GError **error)
{
  g_autoptr (UqRules) rules = uq_rules_parse (text, error);

  return rules != NULL;
}

static gboolean
check_start (const char *text, GError **error)
{
  g_autoptr (UqLevel) grid = uq_terrain_grid_parse (text, error);

  return grid != NULL;
}

static const UqOption preset_option = {
  "preset",
  N_ ("Extent"),
  N_ ("How large it is, unless a map size or a starting grid says otherwise"),
  UQ_OPTION_CHOICE,
  "field",
  .choices = (const char *const[]){ "glade", "field", "valley", NULL },
  .choice_labels = (const char *const[]){ N_ ("Glade, 12 × 12"), N_ ("Field, 30 × 20"),
                                          N_ ("Valley, 60 × 40"), NULL },
};
static const UqRect preset_bounds[] = { { 0, 0, 12, 12 }, { 0, 0, 30, 20 }, { 0, 0, 60, 40 } };
static const UqOption rules_option = {
  "rules",
  N_ ("Rules"),
  N_ ("Neighbour rules, such as “if north is rock then long grass”"),
  UQ_OPTION_NOTATION,
  "natural",
  .choices = uq_rule_set_ids,
  .choice_labels = (const char *const[]){ N_ ("Natural"), N_ ("Strict"), NULL },
  .check = check_rules,
  .expand = uq_rule_set_read,
};
static const UqOption passes_option = {
  "passes",
  N_ ("Passes"),
  N_ ("How often the rules run; when left out, as often as they ask"),
  UQ_OPTION_DICE,
  NULL,
  0,
  UQ_MAX_RULE_PASSES
};
static const UqOption start_option = {
  "start",
  N_ ("Starting grid"),
  N_ ("Rows of the terrain numbers 0 to 6 to run the rules on, as CSV or a bracketed array"),
  UQ_OPTION_NOTATION,
  NULL,
  .check = check_start
};

static UqLevel *
read_start (const UqSite *site)
{
  const char *text = uq_option_text (&start_option, site->values);

  return text != NULL ? uq_terrain_grid_parse (text, NULL) : NULL;
}

static UqRect
choose_bounds (const UqSite *site)
{
  g_autoptr (UqLevel) start = read_start (site);

  return start != NULL ? start->bounds
                       : preset_bounds[uq_option_choice (&preset_option, site->values)];
}

static void
sow (UqSite *site, UqPoint cell, UqTerrain terrain)
{
  if (uq_site_is_free (site, cell))
    uq_level_set_cell (site->level, cell, terrain, 0);
}

typedef struct
{
  UqTerrain terrain;
  int chance;                    /* for each block */
  int least_radius, most_radius; /* in tenths of a cell */
  int density;
} Patch;

/* Later ones cover earlier ones. */
static const Patch patches[] = {
  { UQ_TERRAIN_LONG_GRASS, 100, 18, 34, 90 }, { UQ_TERRAIN_FLOWERS, 100, 12, 22, 80 },
  { UQ_TERRAIN_TREE, 100, 20, 38, 72 },       { UQ_TERRAIN_TREE, 60, 40, 70, 9 },
  { UQ_TERRAIN_ROCK, 75, 10, 19, 80 },        { UQ_TERRAIN_POND, 40, 15, 30, 100 },
};

static void
sow_patch (UqSite *site, UqRandom *random, const Patch *patch, UqRect block)
{
  UqPoint center = uq_random_cell (random, block);
  int radius = uq_random_int (random, patch->least_radius, patch->most_radius);
  guint32 salt = uq_random_bits (random);
  UqRect around = uq_rect_grow (uq_rect_of_cell (center), radius * 14 / 100);

  UQ_FOR_EACH_CELL (cell, around)
    {
      int squared =
          (cell.x - center.x) * (cell.x - center.x) + (cell.y - center.y) * (cell.y - center.y);

      if (100 * squared * UQ_NOISE_RANGE
              < radius * radius * (200 + uq_noise (cell, 3, salt) * 3 / 2)
          && (squared == 0 || (int) (uq_hash (cell, salt) % 100) < patch->density))
        sow (site, cell, patch->terrain);
    }
}

/* A stream wanders across the whole map, never with a gap in it. */
static void
sow_stream (UqSite *site, UqRandom *random, gboolean runs_down, int middle)
{
  UqRect bounds = site->level->bounds;
  guint32 salt = uq_random_bits (random);
  int swing = MIN (runs_down ? bounds.width : bounds.height, 24);
  int last = 0;

  for (int i = 0; i < (runs_down ? bounds.height : bounds.width); i++)
    {
      UqPoint place = { i, 0 };
      int here =
          middle
          + (3 * uq_noise (place, 11, salt) + uq_noise (place, 4, salt + 1) - 2 * UQ_NOISE_RANGE)
                * swing / (5 * UQ_NOISE_RANGE);
      int breadth = swing > 14 && uq_noise (place, 6, salt + 2) > UQ_NOISE_RANGE / 3;

      last = i == 0 ? here : last;
      for (int across = MIN (here, last); across <= MAX (here + breadth, last); across++)
        sow (site,
             runs_down ? (UqPoint){ bounds.x + across, bounds.y + i }
                       : (UqPoint){ bounds.x + i, bounds.y + across },
             UQ_TERRAIN_POND);
      last = here;
    }
}

static void
sow_landscape (UqSite *site, UqRandom *random)
{
  UqRect bounds = site->level->bounds;
  UqRect blocks = { 0, 0, MAX ((bounds.width + BLOCK_SIDE / 2) / BLOCK_SIDE, 1),
                    MAX ((bounds.height + BLOCK_SIDE * 2 / 3) / BLOCK_SIDE, 1) };
  gboolean runs_down = uq_random_chance (random, 60);
  gboolean has_stream = uq_random_chance (random, 65);
  int breadth = runs_down ? bounds.width : bounds.height;
  int n_streams = breadth / CELLS_BETWEEN_STREAMS + has_stream;

  UQ_FOR_EACH_CELL (cell, site->extent)
    sow (site, cell, UQ_TERRAIN_GRASS);
  for (const Patch *patch = patches; patch < patches + G_N_ELEMENTS (patches); patch++)
    UQ_FOR_EACH_CELL (block, blocks)
      {
        /* The first block has one of each, so that even the smallest map has all seven terrains. */
        gboolean needed =
            block.x + block.y == 0 && !(patch->terrain == UQ_TERRAIN_POND && n_streams > 0);

        if (needed || uq_random_chance (random, uq_rect_area (blocks) > 1 ? patch->chance : 0))
          sow_patch (site, random, patch,
                     (UqRect){ bounds.x + block.x * bounds.width / blocks.width,
                               bounds.y + block.y * bounds.height / blocks.height,
                               bounds.width / blocks.width, bounds.height / blocks.height });
      }
  for (int i = 0; i < n_streams; i++)
    sow_stream (site, random, runs_down,
                (i * 100 + uq_random_int (random, 25, 75)) * breadth / (100 * n_streams));
}

static gboolean
lay_out (UqSite *site, UqRandom *random, GError **error)
{
  g_autoptr (UqLevel) start = site->is_reroll ? NULL : read_start (site);

  if (start == NULL)
    sow_landscape (site, random);
  else if (!uq_rect_equal (start->bounds, site->extent))
    return uq_fail (
        error, UQ_ERROR_USAGE,
        _ ("The starting grid is %d × %d, but the map size is %d × %d. Leave the map size out"),
        start->bounds.width, start->bounds.height, site->extent.width, site->extent.height);
  else
    UQ_FOR_EACH_CELL (cell, start->bounds)
      sow (site, cell, uq_level_terrain (start, cell));
  return TRUE;
}

static gboolean
run_rules (UqSite *site, UqRandom *random, GError **error)
{
  g_autoptr (UqRules) rules = uq_rules_parse (uq_option_text (&rules_option, site->values), error);

  if (rules == NULL)
    return FALSE;
  uq_rules_run (rules, site, random,
                uq_option_text (&passes_option, site->values) != NULL
                    ? uq_site_roll (site, random, &passes_option)
                    : uq_rules_passes (rules));
  return TRUE;
}

UqMap *
uq_wilds_run_rules (const UqGenerateRequest *order, const UqMap *map, guint level,
                    GCancellable *cancellable, GError **error)
{
  g_auto (UqSite) site = { .cancellable = cancellable, .map = uq_map_copy (map) };
  g_autoptr (UqSurvey) survey = uq_survey_new (uq_map_level (map, level));
  UqRandom random = uq_random_new (order->seed, "rules");
  int outdoor_cells = 0;

  for (UqTerrain terrain = UQ_TERRAIN_GRASS; terrain < UQ_N_TERRAINS; terrain++)
    outdoor_cells += survey->terrain_cells[terrain];
  if (outdoor_cells == 0)
    {
      g_set_error (error, UQ_ERROR, UQ_ERROR_IMPOSSIBLE,
                   _ ("Rules change outdoor terrain, and this map has none. Paint some first"));
      return NULL;
    }
  uq_generate_prepare_site (order, &site);
  uq_site_open (&site, uq_map_edit_level (site.map, level));
  if (!run_rules (&site, &random, error)
      || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return g_steal_pointer (&site.map);
}

const UqGenerator uq_generator_wilds = {
  .id = "wilds",
  .label = N_ ("Wilds"),
  .help = N_ ("Open country: meadows, copses, outcrops, ponds and streams"),
  .options =
      (const UqOption *const[]){ &preset_option, &uq_option_map_size, &rules_option, &passes_option,
                                 &start_option, &uq_option_levels, UQ_STOCK_OPTIONS, NULL },
  .theme = UQ_THEME_WILDS,
  .open_ground = TRUE,
  .choose_bounds = choose_bounds,
  .passes = (const UqPass *const[]){ &(const UqPass){ "layout", lay_out },
                                     &(const UqPass){ "rules", run_rules }, &uq_pass_stock, NULL },
};
