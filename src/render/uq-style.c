#include "render/uq-style.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  CHANNEL_MAX = 255
};

static const UqOption grid = {
  .key = "grid",
  .label = N_ ("Grid"),
  .help = N_ ("The lines between squares"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "dashed",
  .choices = (const char *const[]){ "dashed", "dotted", "solid", "none", NULL },
  .choice_labels =
      (const char *const[]){ N_ ("Dashed"), N_ ("Dotted"), N_ ("Solid"), N_ ("None"), NULL },
};
static const UqOption grid_shape = {
  .key = "grid-shape",
  .label = N_ ("Grid shape"),
  .help = N_ ("Hexagons are only drawn; the map keeps its squares"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "square",
  .choices = (const char *const[]){ "square", "hex", NULL },
  .choice_labels = (const char *const[]){ N_ ("Squares"), N_ ("Hexagons"), NULL },
};

/* The choices are in the order of UqFurnitureLook. */
static const UqOption furniture = {
  .key = "furniture",
  .label = N_ ("Furniture"),
  .help = N_ ("How furniture is drawn"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "ink",
  .choices = (const char *const[]){ "ink", "colour", "none", "outdoors", NULL },
  .choice_labels =
      (const char *const[]){ N_ ("Ink"), N_ ("Colour"), N_ ("None"), N_ ("Only outdoors"), NULL },
};

static const UqOption lights = {
  .key = "lights",
  .label = N_ ("Light"),
  .help = N_ ("Fires and windows light the rooms; virtual tabletops bring their own light"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

static const UqOption textures = {
  .key = "textures",
  .label = N_ ("Textures"),
  .help = N_ ("Painted floors, walls, rock, water and trees"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
  .advanced = TRUE,
};

static const UqOption worn_paper = {
  .key = "worn-paper",
  .label = N_ ("Worn paper"),
  .help = N_ ("Stains, folds and a torn edge"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
  .advanced = TRUE,
};

static const UqOption wandering = {
  .key = "wandering",
  .label = N_ ("Wandering lines"),
  .help = N_ ("How far weathered walls stray, in sixteenths of a square"),
  .type = UQ_OPTION_REAL,
  .default_text = "0.272",
  .min = 0,
  .max = 3,
  .advanced = TRUE,
};

static const UqOption corner_marks = {
  .key = "corner-marks",
  .label = N_ ("Corner marks"),
  .help = N_ ("Small angles in the corners"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "rooms",
  .choices = (const char *const[]){ "none", "rooms", "all", NULL },
  .choice_labels = (const char *const[]){ N_ ("None"), N_ ("Rooms"), N_ ("Corridors too"), NULL },
};
static const UqOption numbers = {
  .key = "numbers",
  .label = N_ ("Room numbers"),
  .help = N_ ("Each room’s number in the key"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "on",
};
static const UqOption hatching = {
  .key = "hatching",
  .label = N_ ("Hatching"),
  .help = N_ ("Cross-hatching in the rock along the walls"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "on",
};
static const UqOption shadow = {
  .key = "shadow",
  .label = N_ ("Shadow"),
  .help = N_ ("A soft shadow inside the walls"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "on",
};
static const UqOption weathering = {
  .key = "weathering",
  .label = N_ ("Weathering"),
  .help = N_ ("Uneven walls, cracks and pebbles"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "on",
};
static const UqOption title = {
  .key = "title",
  .label = N_ ("Title and story"),
  .help = N_ ("Set in the emptiest part of the picture"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};
static const UqOption scale_bar = {
  .key = "scale-bar",
  .label = N_ ("Scale bar"),
  .help = N_ ("A bar that shows the size of the squares"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};
static const UqOption compass = {
  .key = "compass",
  .label = N_ ("Compass"),
  .help = N_ ("A rose that points north"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};
static const UqOption wall_width = {
  .key = "wall-width",
  .label = N_ ("Wall weight"),
  .help = N_ ("In sixteenths of a square"),
  .type = UQ_OPTION_REAL,
  .default_text = "1.9",
  .min = 0,
  .max = 6,
  .advanced = TRUE,
};
static const UqOption grid_width = {
  .key = "grid-width",
  .label = N_ ("Grid weight"),
  .help = N_ ("In sixteenths of a square"),
  .type = UQ_OPTION_REAL,
  .default_text = "0.4",
  .min = 0,
  .max = 3,
  .advanced = TRUE,
};
static const UqOption paper_color = {
  .key = "paper-color",
  .label = N_ ("Rock"),
  .help = N_ ("The colour round the dungeon"),
  .type = UQ_OPTION_COLOR,
  .default_text = "#ffffff",
  .advanced = TRUE,
};
static const UqOption floor_color = {
  .key = "floor-color",
  .label = N_ ("Floor"),
  .help = N_ ("The colour of the floor"),
  .type = UQ_OPTION_COLOR,
  .default_text = "#ffffff",
  .advanced = TRUE,
};
static const UqOption ink_color = {
  .key = "ink-color",
  .label = N_ ("Ink"),
  .help = N_ ("The colour of walls, outlines and text"),
  .type = UQ_OPTION_COLOR,
  .default_text = "#000000",
  .advanced = TRUE,
};
static const UqOption grid_color = {
  .key = "grid-color",
  .label = N_ ("Grid lines"),
  .help = N_ ("The colour of the grid"),
  .type = UQ_OPTION_COLOR,
  .default_text = "#8c8c8c",
  .advanced = TRUE,
};
static const UqOption shade_color = {
  .key = "shade-color",
  .label = N_ ("Shading"),
  .help = N_ ("The colour of shaded parts of symbols and rock"),
  .type = UQ_OPTION_COLOR,
  .default_text = "#d0d0d0",
  .advanced = TRUE,
};
static const UqOption secret_color = {
  .key = "secret-color",
  .label = N_ ("Secrets"),
  .help = N_ ("The colour of the marks for secret, locked, stuck and trapped doors"),
  .type = UQ_OPTION_COLOR,
  .default_text = "#000000",
  .advanced = TRUE,
};
static const UqOption water_color = {
  .key = "water-color",
  .label = N_ ("Water"),
  .help = N_ ("The colour of water"),
  .type = UQ_OPTION_COLOR,
  .default_text = "#dcdcdc",
  .advanced = TRUE,
};
static const UqOption grass_color = {
  .key = "grass-color",
  .label = N_ ("Grass"),
  .help = N_ ("The colour of open ground"),
  .type = UQ_OPTION_COLOR,
  .default_text = "#ffffff",
  .advanced = TRUE,
};
static const UqOption forest_color = {
  .key = "forest-color",
  .label = N_ ("Trees"),
  .help = N_ ("The colour of treetops"),
  .type = UQ_OPTION_COLOR,
  .default_text = "#e6e6e6",
  .advanced = TRUE,
};
static const UqOption sand_color = {
  .key = "sand-color",
  .label = N_ ("Sand"),
  .help = N_ ("The colour of sand"),
  .type = UQ_OPTION_COLOR,
  .default_text = "#f4f4f4",
  .advanced = TRUE,
};
static const UqOption wood_color = {
  .key = "wood-color",
  .label = N_ ("Wood"),
  .help = N_ ("The colour of painted planks and doors"),
  .type = UQ_OPTION_COLOR,
  .default_text = "#c8c8c8",
  .advanced = TRUE,
};

static const UqOption brick_color = {
  .key = "brick-color",
  .label = N_ ("Brick"),
  .help = N_ ("The colour of painted bricks"),
  .type = UQ_OPTION_COLOR,
  .default_text = "#b4b4b4",
  .advanced = TRUE,
};

static const UqOption earth_color = {
  .key = "earth-color",
  .label = N_ ("Earth"),
  .help = N_ ("The colour of painted earth"),
  .type = UQ_OPTION_COLOR,
  .default_text = "#c0c0c0",
  .advanced = TRUE,
};

static const UqOption font = {
  .key = "font",
  .label = N_ ("Font"),
  .help = N_ ("Font families, the favourite first"),
  .type = UQ_OPTION_TEXT,
  .default_text = "P052, Palatino, Noto Serif, serif",
  .advanced = TRUE,
};

const UqOption *const uq_style_options[] = {
  &grid,        &grid_shape,   &corner_marks, &furniture,   &numbers,      &lights,     &hatching,
  &shadow,      &weathering,   &title,        &scale_bar,   &compass,      &textures,   &worn_paper,
  &wandering,   &wall_width,   &grid_width,   &paper_color, &floor_color,  &ink_color,  &grid_color,
  &shade_color, &secret_color, &water_color,  &grass_color, &forest_color, &sand_color, &wood_color,
  &brick_color, &earth_color,  &font,         NULL,
};

void
uq_style_choose (UqMap *map, const UqStyle *style)
{
  static const UqOption *const kept[] = {
    &grid_shape, &numbers, &title, &scale_bar, &compass, NULL
  };
  g_autoptr (UqValues) overrides = NULL;

  if (g_str_equal (map->style, style->id))
    return;
  overrides = g_steal_pointer (&map->style_overrides);
  uq_set_text (&map->style, style->id);
  map->style_overrides = uq_values_new ();
  uq_options_adopt (kept, map->style_overrides, overrides);
}

UqValues *
uq_style_values_of (const UqMap *map)
{
  const UqStyle *style = uq_style_find (map->style);
  UqValues *values;

  if (style == NULL)
    style = uq_style_find (UQ_DEFAULT_STYLE);
  values = uq_values_copy (style->values);
  uq_options_adopt (uq_style_options, values, map->style_overrides);
  return values;
}

static gboolean
has_only_grays (const UqValues *values)
{
  if (uq_option_switch (&lights, values) || uq_option_switch (&textures, values)
      || uq_option_choice (&furniture, values) == UQ_FURNITURE_COLOR)
    return FALSE;
  for (UqOptionTable option = uq_style_options; *option != NULL; option++)
    {
      UqColor color;

      if ((*option)->type != UQ_OPTION_COLOR)
        continue;
      color = uq_option_color (*option, values);
      if (color.red != color.green || color.green != color.blue)
        return FALSE;
    }
  return TRUE;
}

UqResolvedStyle
uq_style_resolve (const UqMap *map)
{
  g_autoptr (UqValues) values = uq_style_values_of (map);

  return (UqResolvedStyle){
    .paper = uq_option_color (&paper_color, values),
    .floor = uq_option_color (&floor_color, values),
    .ink = uq_option_color (&ink_color, values),
    .grid_color = uq_option_color (&grid_color, values),
    .shade = uq_option_color (&shade_color, values),
    .secret = uq_option_color (&secret_color, values),
    .water = uq_option_color (&water_color, values),
    .grass = uq_option_color (&grass_color, values),
    .forest = uq_option_color (&forest_color, values),
    .sand = uq_option_color (&sand_color, values),
    .wood = uq_option_color (&wood_color, values),
    .brick = uq_option_color (&brick_color, values),
    .earth = uq_option_color (&earth_color, values),
    .textures = uq_option_switch (&textures, values),
    .lights = uq_option_switch (&lights, values),
    .worn_paper = uq_option_switch (&worn_paper, values),
    .has_hexes = uq_option_choice (&grid_shape, values) != 0,
    .wandering = uq_option_real (&wandering, values) / UQ_STYLE_CELL,
    .furniture = uq_option_choice (&furniture, values),
    .is_gray = has_only_grays (values),
    .wall_width = uq_option_real (&wall_width, values) / UQ_STYLE_CELL,
    .grid_width = uq_option_real (&grid_width, values) / UQ_STYLE_CELL,
    .grid = uq_option_choice (&grid, values),
    .corner_marks = uq_option_choice (&corner_marks, values),
    .numbers = uq_option_switch (&numbers, values),
    .hatching = uq_option_switch (&hatching, values),
    .shadow = uq_option_switch (&shadow, values),
    .weathering = uq_option_switch (&weathering, values),
    .title = uq_option_switch (&title, values),
    .scale_bar = uq_option_switch (&scale_bar, values),
    .compass = uq_option_switch (&compass, values),
    .font = g_intern_string (uq_option_text (&font, values)),
  };
}

/* Rounded to what an SVG can name, so that all outputs agree. */
static double
mix_channel (double a, double b, double share)
{
  return round ((a + (b - a) * share) * CHANNEL_MAX) / CHANNEL_MAX;
}

UqColor
uq_color_mix (UqColor a, UqColor b, double share)
{
  return (UqColor){ mix_channel (a.red, b.red, share), mix_channel (a.green, b.green, share),
                    mix_channel (a.blue, b.blue, share), 1 };
}

UqColor
uq_color_fade (UqColor color, double alpha)
{
  color.alpha = alpha;
  return color;
}

UqColorName
uq_color_name (UqColor color)
{
  UqColorName name;

  g_snprintf (name.text, sizeof name.text, "#%02lx%02lx%02lx", lround (color.red * CHANNEL_MAX),
              lround (color.green * CHANNEL_MAX), lround (color.blue * CHANNEL_MAX));
  return name;
}

gboolean
uq_style_has_dark_paper (const UqResolvedStyle *style)
{
  static const double least_contrast = 0.3;

  return style->ink.green < style->floor.green
         && style->paper.green - style->ink.green < least_contrast;
}

UqColor
uq_style_ink_color (const UqResolvedStyle *style, UqInk ink)
{
  static const UqColor colors[] = {
    [UQ_INK_RED] = { 0.70, 0.13, 0.11, 1 },
    [UQ_INK_BLUE] = { 0.10, 0.30, 0.68, 1 },
    [UQ_INK_GREEN] = { 0.10, 0.45, 0.20, 1 },
  };
  static const UqColor white = { 1, 1, 1, 1 };
  static const double lightening = 0.62;
  gboolean is_floor_dark = style->floor.green < style->ink.green;

  if (ink == UQ_INK_PLAIN)
    return style->ink;
  return is_floor_dark ? uq_color_mix (colors[ink], white, lightening) : colors[ink];
}

double
uq_style_built_wall_width (const UqResolvedStyle *style)
{
  static const double times_wall = 2.2;
  static const double widest = 0.3; /* in cells */

  return MAX (MIN (times_wall * style->wall_width, widest), style->wall_width);
}
