#include "render/uq-style.h"

#include "base/uq-error.h"
#include "base/uq-text-file.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define GROUP "Style"
#define SUFFIX ".style"

static const struct
{
  const char *id;
  const char *label;
} shipped[] = {
  { "ink", N_ ("Ink") },
  { "classic", N_ ("Classic") },
  { "blueprint", N_ ("Blueprint") },
  { "parchment", N_ ("Parchment") },
  { "economy", N_ ("Economy") },
  { "colour", N_ ("Colour") },
};

static const UqOption grid = {
  "grid",
  N_ ("Grid"),
  N_ ("The lines between squares"),
  UQ_OPTION_CHOICE,
  "dashed",
  .choices = (const char *const[]){ "dashed", "dotted", "solid", "none", NULL },
  .choice_labels =
      (const char *const[]){ N_ ("Dashed"), N_ ("Dotted"), N_ ("Solid"), N_ ("None"), NULL },
};
static const UqOption corner_marks = {
  "corner-marks",
  N_ ("Corner marks"),
  N_ ("Small angles in the corners"),
  UQ_OPTION_CHOICE,
  "rooms",
  .choices = (const char *const[]){ "none", "rooms", "all", NULL },
  .choice_labels = (const char *const[]){ N_ ("None"), N_ ("Rooms"), N_ ("Corridors too"), NULL },
};
static const UqOption numbers = { "numbers", N_ ("Room numbers"),
                                  N_ ("Each room’s number in the key"), UQ_OPTION_SWITCH, "on" };
static const UqOption hatching = { "hatching", N_ ("Hatching"),
                                   N_ ("Cross-hatching in the rock along the walls"),
                                   UQ_OPTION_SWITCH, "on" };
static const UqOption shadow = { "shadow", N_ ("Shadow"), N_ ("A soft shadow inside the walls"),
                                 UQ_OPTION_SWITCH, "on" };
static const UqOption weathering = { "weathering", N_ ("Weathering"),
                                     N_ ("Uneven walls, cracks and pebbles"), UQ_OPTION_SWITCH,
                                     "on" };
static const UqOption title = { "title", N_ ("Title and story"),
                                N_ ("Set in the emptiest part of the picture"), UQ_OPTION_SWITCH,
                                "off" };
static const UqOption scale_bar = { "scale-bar", N_ ("Scale bar"),
                                    N_ ("A bar that shows the size of the squares"),
                                    UQ_OPTION_SWITCH, "off" };
static const UqOption compass = { "compass", N_ ("Compass"), N_ ("A rose that points north"),
                                  UQ_OPTION_SWITCH, "off" };
static const UqOption wall_width = { "wall-width",
                                     N_ ("Wall weight"),
                                     N_ ("In sixteenths of a square"),
                                     UQ_OPTION_REAL,
                                     "1.9",
                                     0,
                                     6,
                                     .advanced = TRUE };
static const UqOption grid_width = { "grid-width",
                                     N_ ("Grid weight"),
                                     N_ ("In sixteenths of a square"),
                                     UQ_OPTION_REAL,
                                     "0.4",
                                     0,
                                     3,
                                     .advanced = TRUE };
static const UqOption paper_color = {
  "paper-color",   N_ ("Rock"), N_ ("The colour round the dungeon"),
  UQ_OPTION_COLOR, "#ffffff",   .advanced = TRUE
};
static const UqOption floor_color = { "floor-color",   N_ ("Floor"), N_ ("The colour of the floor"),
                                      UQ_OPTION_COLOR, "#ffffff",    .advanced = TRUE };
static const UqOption ink_color = {
  "ink-color",     N_ ("Ink"), N_ ("The colour of walls, outlines and text"),
  UQ_OPTION_COLOR, "#000000",  .advanced = TRUE
};
static const UqOption grid_color = {
  "grid-color",    N_ ("Grid lines"), N_ ("The colour of the grid"),
  UQ_OPTION_COLOR, "#8c8c8c",         .advanced = TRUE
};
static const UqOption shade_color = {
  "shade-color",   N_ ("Shading"), N_ ("The colour of shaded parts of symbols and rock"),
  UQ_OPTION_COLOR, "#d0d0d0",      .advanced = TRUE
};
static const UqOption secret_color = {
  "secret-color",
  N_ ("Secrets"),
  N_ ("The colour of the marks for secret, locked, stuck and trapped doors"),
  UQ_OPTION_COLOR,
  "#000000",
  .advanced = TRUE
};
static const UqOption water_color = { "water-color",   N_ ("Water"), N_ ("The colour of water"),
                                      UQ_OPTION_COLOR, "#dcdcdc",    .advanced = TRUE };
static const UqOption grass_color = {
  "grass-color",   N_ ("Grass"), N_ ("The colour of open ground"),
  UQ_OPTION_COLOR, "#ffffff",    .advanced = TRUE
};
static const UqOption forest_color = { "forest-color",  N_ ("Trees"), N_ ("The colour of treetops"),
                                       UQ_OPTION_COLOR, "#e6e6e6",    .advanced = TRUE };
static const UqOption sand_color = { "sand-color",    N_ ("Sand"), N_ ("The colour of sand"),
                                     UQ_OPTION_COLOR, "#f4f4f4",   .advanced = TRUE };
static const UqOption font = { "font",
                               N_ ("Font"),
                               N_ ("Font families, the favourite first"),
                               UQ_OPTION_TEXT,
                               "P052, Palatino, Noto Serif, serif",
                               .advanced = TRUE };

const UqOption *const uq_style_options[] = {
  &grid,        &corner_marks, &numbers,    &hatching,    &shadow,       &weathering,
  &title,       &scale_bar,    &compass,    &wall_width,  &grid_width,   &paper_color,
  &floor_color, &ink_color,    &grid_color, &shade_color, &secret_color, &water_color,
  &grass_color, &forest_color, &sand_color, &font,        NULL,
};

void
uq_style_free (UqStyle *self)
{
  g_free (self->id);
  g_free (self->label);
  uq_values_free (self->values);
  g_free (self);
}

static UqStyle *
parse_shipped (guint index)
{
  g_autofree char *name = g_strconcat ("styles/", shipped[index].id, SUFFIX, NULL);
  g_autofree char *text = uq_resource_read (name);
  UqStyle *style = uq_style_parse (shipped[index].id, text, NULL);

  uq_set_text (&style->label, _ (shipped[index].label));
  return style;
}

/* Takes over the settings that @self has not made itself. */
static gboolean
inherit (UqStyle *self, const char *id, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (shipped); i++)
    if (g_ascii_strcasecmp (shipped[i].id, id) == 0)
      {
        g_autoptr (UqStyle) base = parse_shipped (i);

        uq_options_adopt (uq_style_options, base->values, self->values);
        uq_options_adopt (uq_style_options, self->values, base->values);
        return TRUE;
      }
  return uq_fail (error, UQ_ERROR_DAMAGED, _ ("“%s” is not a style that comes with Underquill"),
                  id);
}

static gboolean
read_setting (UqStyle *self, const char *key, const char *text, GError **error)
{
  g_autoptr (GString) name = g_string_ascii_down (g_string_new (key));
  const UqOption *option;

  g_string_replace (name, "colour", "color", 0);
  option = uq_option_find (uq_style_options, g_strdelimit (name->str, "_ ", '-'));
  if (option != NULL)
    return uq_option_set (option, self->values, text, error);
  if (g_str_equal (name->str, "based-on"))
    return inherit (self, text, error);
  if (!g_str_equal (name->str, "name"))
    return uq_fail (error, UQ_ERROR_DAMAGED, _ ("A style has no such setting"));
  uq_set_text (&self->label, text);
  return TRUE;
}

/* As it was typed, where g_key_file_get_locale_string() would take backslashes for escapes. */
static char *
read_localized (GKeyFile *file, const char *group, const char *key)
{
  char *value = NULL;

  for (const char *const *language = g_get_language_names (); *language != NULL && value == NULL;
       language++)
    {
      g_autofree char *full_key = g_strdup_printf ("%s[%s]", key, *language);

      value = g_key_file_get_value (file, group, full_key, NULL);
    }
  return value != NULL ? value : g_key_file_get_value (file, group, key, NULL);
}

UqStyle *
uq_style_parse (const char *id, const char *text, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (UqStyle) self = g_new (UqStyle, 1);
  g_autofree char *group = NULL;
  g_auto (GStrv) keys = NULL;

  *self = (UqStyle){ g_strdup (id), g_strdup (id), uq_values_new () };
  if (!g_key_file_load_from_data (file, text, strlen (text), G_KEY_FILE_NONE, error))
    return NULL;
  group = g_key_file_get_start_group (file);
  keys = g_key_file_get_keys (file, group != NULL ? group : GROUP, NULL, error);
  for (char **key = keys; key != NULL && *key != NULL; key++)
    {
      g_autofree char *value = read_localized (file, group, *key);

      /* Such as name[de], which comes with name. */
      if (strchr (*key, '[') == NULL && !read_setting (self, *key, g_strstrip (value), error))
        {
          g_prefix_error (error, "%s: ", *key);
          return NULL;
        }
    }
  return keys != NULL ? g_steal_pointer (&self) : NULL;
}

typedef struct
{
  GPtrArray *styles;
  GStrv problems;
} Shelf;

/* A user's style takes the place of ours of the same name. */
static void
shelve (GPtrArray *styles, UqStyle *style)
{
  guint i = 0;

  while (i < styles->len
         && g_ascii_strcasecmp (((const UqStyle *) styles->pdata[i])->id, style->id) != 0)
    i++;
  if (i < styles->len)
    uq_style_free (g_ptr_array_steal_index (styles, i));
  g_ptr_array_insert (styles, (int) i, style);
}

static gpointer
fill_shelf (gpointer data)
{
  static Shelf shelf;
  g_auto (GStrv) paths = uq_user_files_list ("styles", SUFFIX);
  g_autoptr (GStrvBuilder) problems = g_strv_builder_new ();

  shelf.styles = g_ptr_array_new ();
  for (guint i = 0; i < G_N_ELEMENTS (shipped); i++)
    g_ptr_array_add (shelf.styles, parse_shipped (i));
  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *id = g_filename_display_basename (*path);
      g_autofree char *text = uq_text_file_read (*path, &error);
      UqStyle *style;

      id[strlen (id) - strlen (SUFFIX)] = '\0';
      style = text != NULL ? uq_style_parse (id, text, &error) : NULL;
      if (style != NULL)
        shelve (shelf.styles, style);
      else
        {
          uq_error_name_file (&error, *path);
          g_strv_builder_add (problems, error->message);
        }
    }
  shelf.problems = g_strv_builder_end (problems);
  return &shelf;
}

static const Shelf *
get_shelf (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, fill_shelf, NULL);
}

const GPtrArray *
uq_styles (void)
{
  return get_shelf ()->styles;
}

const char *const *
uq_styles_problems (void)
{
  return (const char *const *) get_shelf ()->problems;
}

const UqStyle *
uq_style_find (const char *id)
{
  for (guint i = 0; i < uq_styles ()->len; i++)
    {
      const UqStyle *style = g_ptr_array_index (uq_styles (), i);

      if (g_ascii_strcasecmp (style->id, id) == 0)
        return style;
    }
  return NULL;
}

void
uq_style_choose (UqMap *map, const UqStyle *style)
{
  g_autoptr (UqValues) overrides = NULL;

  if (g_str_equal (map->style, style->id))
    return;
  overrides = g_steal_pointer (&map->style_overrides);
  uq_set_text (&map->style, style->id);
  map->style_overrides = uq_values_new ();
  uq_options_adopt ((const UqOption *const[]){ &numbers, &title, &scale_bar, &compass, NULL },
                    map->style_overrides, overrides);
}

UqValues *
uq_style_values_of (const UqMap *map)
{
  const UqStyle *style = uq_style_find (map->style);
  UqValues *values =
      uq_values_copy ((style != NULL ? style : uq_style_find (UQ_DEFAULT_STYLE))->values);

  uq_options_adopt (uq_style_options, values, map->style_overrides);
  return values;
}

static gboolean
has_only_grays (const UqValues *values)
{
  for (UqOptionTable option = uq_style_options; *option != NULL; option++)
    {
      UqColor color =
          (*option)->type == UQ_OPTION_COLOR ? uq_option_color (*option, values) : (UqColor){ 0 };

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
  return round ((a + (b - a) * share) * 255) / 255;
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

  g_snprintf (name.text, sizeof name.text, "#%02lx%02lx%02lx", lround (color.red * 255),
              lround (color.green * 255), lround (color.blue * 255));
  return name;
}
