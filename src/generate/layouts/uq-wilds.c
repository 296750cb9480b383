#include "generate/layouts/uq-wilds.h"

#include "base/geometry/uq-noise.h"
#include "generate/layouts/uq-encounter.h"
#include "generate/layouts/uq-rules.h"
#include "generate/layouts/uq-terrain-grid.h"
#include "generate/passes/uq-passes.h"
#include "model/analysis/uq-survey.h"

/* Patches are painted block by block, so that a large map is as varied as a small one. */
enum
{
  BLOCK_SIDE = 14,           /* cells, roughly */
  PATCH_NOISE_SCALE = 3,     /* cells */
  PATCH_REACH_PERCENT = 140, /* of its radius: the furthest that the noise can push a patch's rim */
  MIN_SQUARED_RADIUS = 200   /* of a patch, where UQ_NOISE_RANGE stands for its rolled radius */
};

enum
{
  CELLS_BETWEEN_STREAMS = 70,
  EXTRA_STREAM_PERCENT = 65,
  STREAMS_RUN_DOWN_PERCENT = 60,
  MAX_STREAM_SHIFT_PERCENT = 25,   /* of its strip of the map, from the middle of that strip */
  MAX_SWING = 24,                  /* cells; it limits how far a stream wanders */
  MAX_SWING_OF_NARROW_STREAM = 14, /* on a map no broader than this, a stream never widens */
  MEANDER_SCALE = 11,              /* these three are scales of noise, in cells */
  WIGGLE_SCALE = 4,
  WIDENING_SCALE = 6,
  MEANDER_WEIGHT = 3 /* against 1 for the wiggles */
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
  .key = "preset",
  .label = N_ ("Extent"),
  .help = N_ ("How large it is, unless a map size or a starting grid says otherwise"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "field",
  .choices = (const char *const[]){ "glade", "field", "valley", NULL },
  .choice_labels = (const char *const[]){ N_ ("Glade, 12 × 12"), N_ ("Field, 30 × 20"),
                                          N_ ("Valley, 60 × 40"), NULL },
};

static const UqRect preset_bounds[] = { { 0, 0, 12, 12 }, { 0, 0, 30, 20 }, { 0, 0, 60, 40 } };

static const UqOption rules_option = {
  .key = "rules",
  .label = N_ ("Terrain rules"),
  .help = N_ ("Neighbour rules, such as “if north is rock then long grass”"),
  .type = UQ_OPTION_NOTATION,
  .default_text = "natural",
  .choices = uq_rule_set_ids,
  .choice_labels = (const char *const[]){ N_ ("Natural"), N_ ("Strict"), NULL },
  .check = check_rules,
  .expand = uq_rule_set_read,
};

static const UqOption passes_option = {
  .key = "passes",
  .label = N_ ("Passes"),
  .help = N_ ("How often the rules run; when left out, as often as they ask"),
  .type = UQ_OPTION_DICE,
  .min = 0,
  .max = UQ_MAX_RULE_PASSES,
};

static const UqOption start_option = {
  .key = "start",
  .label = N_ ("Starting grid"),
  .help =
      N_ ("Rows of the terrain numbers 0 to 6 to run the rules on, as CSV or a bracketed array"),
  .type = UQ_OPTION_NOTATION,
  .check = check_start,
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
paint (UqSite *site, UqPoint cell, UqTerrain terrain)
{
  if (uq_site_is_free (site, cell))
    uq_level_set_cell (site->level, cell, terrain, 0);
}

typedef struct
{
  UqTerrain terrain;
  int chance;                    /* in percent, for each block */
  int least_radius, most_radius; /* in tenths of a cell */
  int density;                   /* the percentage of its cells that get the terrain */
} Patch;

/* Later ones cover earlier ones. */
static const Patch patches[] = {
  { UQ_TERRAIN_LONG_GRASS, .chance = 100, .least_radius = 18, .most_radius = 34, .density = 90 },
  { UQ_TERRAIN_FLOWERS, .chance = 100, .least_radius = 12, .most_radius = 22, .density = 80 },
  { UQ_TERRAIN_TREE, .chance = 100, .least_radius = 20, .most_radius = 38, .density = 72 },
  { UQ_TERRAIN_TREE, .chance = 60, .least_radius = 40, .most_radius = 70, .density = 9 },
  { UQ_TERRAIN_ROCK, .chance = 75, .least_radius = 10, .most_radius = 19, .density = 80 },
  { UQ_TERRAIN_POND, .chance = 40, .least_radius = 15, .most_radius = 30, .density = 100 },
};

/* Paints a disc somewhere in @block, with a rim that the noise pushes in and out. Its middle cell
 * is always painted. */
static void
paint_patch (UqSite *site, UqRandom *random, const Patch *patch, UqRect block)
{
  const int tenths = 10; /* in a cell */
  UqPoint center = uq_random_cell (random, block);
  int radius = uq_random_int (random, patch->least_radius, patch->most_radius);
  guint32 salt = uq_random_bits (random);
  int reach = radius * PATCH_REACH_PERCENT / (100 * tenths);
  UqRect around = uq_rect_grow (uq_rect_of_cell (center), reach);

  UQ_FOR_EACH_CELL (cell, around)
    {
      int dx = (cell.x - center.x) * tenths;
      int dy = (cell.y - center.y) * tenths;
      int stretch = MIN_SQUARED_RADIUS + uq_noise (cell, PATCH_NOISE_SCALE, salt) * 3 / 2;

      if ((dx * dx + dy * dy) * UQ_NOISE_RANGE >= radius * radius * stretch)
        continue;
      if (uq_point_equal (cell, center) || (int) (uq_hash (cell, salt) % 100) < patch->density)
        paint (site, cell, patch->terrain);
    }
}

/* How many cells a stream has strayed from its straight line at @along. */
static int
stream_offset (int along, int swing, guint32 salt)
{
  UqPoint place = { along, 0 };
  int meander = uq_noise (place, MEANDER_SCALE, salt) - UQ_NOISE_RANGE / 2;
  int wiggle = uq_noise (place, WIGGLE_SCALE, salt + 1) - UQ_NOISE_RANGE / 2;

  /* Dividing by 5 keeps the result within two fifths of @swing. */
  return (MEANDER_WEIGHT * meander + wiggle) * swing / (5 * UQ_NOISE_RANGE);
}

static gboolean
stream_is_wide (int along, int swing, guint32 salt)
{
  return swing > MAX_SWING_OF_NARROW_STREAM
         && uq_noise ((UqPoint){ along, 0 }, WIDENING_SCALE, salt + 2) > UQ_NOISE_RANGE / 3;
}

/* Paints a stream that wanders across the whole map. Each step reaches sideways to where the last
 * one was, so that there is never a gap in it. */
static void
paint_stream (UqSite *site, UqRandom *random, gboolean runs_down, int middle)
{
  UqRect bounds = site->level->bounds;
  guint32 salt = uq_random_bits (random);
  int length = runs_down ? bounds.height : bounds.width;
  int breadth = runs_down ? bounds.width : bounds.height;
  int swing = MIN (breadth, MAX_SWING);
  int last = middle + stream_offset (0, swing, salt);

  for (int along = 0; along < length; along++)
    {
      int here = middle + stream_offset (along, swing, salt);
      int far_bank = stream_is_wide (along, swing, salt) ? here + 1 : here;

      for (int across = MIN (here, last); across <= MAX (far_bank, last); across++)
        {
          UqPoint cell = runs_down ? (UqPoint){ bounds.x + across, bounds.y + along }
                                   : (UqPoint){ bounds.x + along, bounds.y + across };

          paint (site, cell, UQ_TERRAIN_POND);
        }
      last = here;
    }
}

/* The cells of one of the @blocks into which @bounds is divided. */
static UqRect
block_cells (UqRect bounds, UqRect blocks, UqPoint block)
{
  return (UqRect){
    .x = bounds.x + block.x * bounds.width / blocks.width,
    .y = bounds.y + block.y * bounds.height / blocks.height,
    .width = bounds.width / blocks.width,
    .height = bounds.height / blocks.height,
  };
}

static void
paint_patches (UqSite *site, UqRandom *random, gboolean has_streams)
{
  UqRect bounds = site->level->bounds;
  int columns = MAX ((bounds.width + BLOCK_SIDE / 2) / BLOCK_SIDE, 1);
  int rows = MAX ((bounds.height + BLOCK_SIDE * 2 / 3) / BLOCK_SIDE, 1);
  UqRect blocks = { 0, 0, columns, rows };

  for (guint i = 0; i < G_N_ELEMENTS (patches); i++)
    {
      const Patch *patch = &patches[i];
      /* The first block gets one of each patch, so that even the smallest map has every terrain.
       * A stream is water enough, and a map of one block gets nothing beyond what it needs. */
      gboolean is_needed = patch->terrain != UQ_TERRAIN_POND || !has_streams;
      int chance = uq_rect_area (blocks) > 1 ? patch->chance : 0;

      UQ_FOR_EACH_CELL (block, blocks)
        {
          gboolean is_first = block.x == 0 && block.y == 0;

          if ((is_first && is_needed) || uq_random_chance (random, chance))
            paint_patch (site, random, patch, block_cells (bounds, blocks, block));
        }
    }
}

static void
paint_landscape (UqSite *site, UqRandom *random)
{
  UqRect bounds = site->level->bounds;
  gboolean runs_down = uq_random_chance (random, STREAMS_RUN_DOWN_PERCENT);
  int breadth = runs_down ? bounds.width : bounds.height;
  int n_streams = breadth / CELLS_BETWEEN_STREAMS;

  if (uq_random_chance (random, EXTRA_STREAM_PERCENT))
    n_streams++;

  UQ_FOR_EACH_CELL (cell, site->extent)
    paint (site, cell, UQ_TERRAIN_GRASS);
  paint_patches (site, random, n_streams > 0);

  /* Each stream has an equal strip of the map. */
  for (int i = 0; i < n_streams; i++)
    {
      int percent =
          uq_random_int (random, 50 - MAX_STREAM_SHIFT_PERCENT, 50 + MAX_STREAM_SHIFT_PERCENT);
      int middle = (i * 100 + percent) * breadth / (100 * n_streams);

      paint_stream (site, random, runs_down, middle);
    }
}

static gboolean
lay_out (UqSite *site, UqRandom *random, GError **error)
{
  g_autoptr (UqLevel) start = site->is_reroll ? NULL : read_start (site);

  if (site->variety != NULL && start != NULL)
    return uq_fail (error, UQ_ERROR_USAGE,
                    _ ("An encounter site lays out its own ground. Leave the starting grid out"));
  if (site->variety != NULL)
    return uq_encounter_lay_out (site, error);
  if (start == NULL)
    paint_landscape (site, random);
  else if (!uq_rect_equal (start->bounds, site->extent))
    return uq_fail (
        error, UQ_ERROR_USAGE,
        _ ("The starting grid is %d × %d, but the map size is %d × %d. Leave the map size out"),
        start->bounds.width, start->bounds.height, site->extent.width, site->extent.height);
  else
    UQ_FOR_EACH_CELL (cell, start->bounds)
      paint (site, cell, uq_level_terrain (start, cell));
  return TRUE;
}

static gboolean
run_rules (UqSite *site, UqRandom *random, GError **error)
{
  g_autoptr (UqRules) rules = uq_rules_parse (uq_option_text (&rules_option, site->values), error);
  int passes;

  if (rules == NULL)
    return FALSE;
  if (uq_option_text (&passes_option, site->values) != NULL)
    passes = uq_site_roll (site, random, &passes_option);
  else
    passes = uq_rules_passes (rules);
  uq_rules_run (rules, site, random, passes);
  return TRUE;
}

UqMap *
uq_wilds_run_rules (const UqGenerateRequest *request, const UqMap *map, guint level,
                    GCancellable *cancellable, GError **error)
{
  g_auto (UqSite) site = { .cancellable = cancellable, .map = uq_map_copy (map) };
  g_autoptr (UqSurvey) survey = uq_survey_new (uq_map_level (map, level));
  UqRandom random = uq_random_new (request->seed, "rules");
  int outdoor_cells = 0;

  for (UqTerrain terrain = UQ_TERRAIN_GRASS; terrain < UQ_N_TERRAINS; terrain++)
    outdoor_cells += survey->terrain_cells[terrain];
  if (outdoor_cells == 0)
    {
      g_set_error (error, UQ_ERROR, UQ_ERROR_IMPOSSIBLE,
                   _ ("Rules change outdoor terrain, and this map has none. Paint some first"));
      return NULL;
    }
  uq_generate_prepare_site (request, &site);
  uq_site_open (&site, uq_map_edit_level (site.map, level));
  if (!run_rules (&site, &random, error)
      || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return g_steal_pointer (&site.map);
}

/* An encounter site is complete as it is laid out. */
static gboolean
run_rules_on_open_country (UqSite *site, UqRandom *random, GError **error)
{
  return site->variety != NULL || run_rules (site, random, error);
}

static void
prepare (UqSite *site, UqRandom *random)
{
  uq_encounter_prepare (site);
}

static const UqPass layout_pass = { .name = "layout", .run = lay_out };
static const UqPass rules_pass = { .name = "rules", .run = run_rules_on_open_country };

const UqGenerator uq_generator_wilds = {
  .id = "wilds",
  .label = N_ ("Wilds"),
  .help = N_ ("Open country: meadows, copses, outcrops, ponds and streams"),
  .options = (const UqOption *const[]){ &preset_option, &uq_option_map_size, UQ_ENCOUNTER_OPTIONS,
                                        &rules_option, &passes_option, &start_option,
                                        &uq_option_levels, UQ_STOCK_OPTIONS, NULL },
  .theme = UQ_THEME_WILDS,
  .open_ground = TRUE,
  .prepare = prepare,
  .choose_bounds = choose_bounds,
  .passes =
      (const UqPass *const[]){ &layout_pass, &rules_pass, &uq_pass_furnish, &uq_pass_stock, NULL },
};
