#include "edit/selection/uq-figure-properties.h"

#include <glib/gi18n.h>

#include "edit/figures/uq-draw-figure.h"

/* The narrowest band, in cells. */
#define LEAST_WIDTH 0.1

const UqOption uq_option_line_kind = {
  .key = "line-kind",
  .label = N_ ("Kind"),
  .help = N_ ("A wall stops walking and sight, a curtain only sight, a broken wall neither, and "
              "the others only walking"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "wall",
  .choices = (const char *const[]){ "wall", "low-wall", "fence", "bars", "curtain", "ledge",
                                    "broken-wall", NULL },
  .choice_labels = (const char *const[]){ N_ ("Wall"), N_ ("Low wall"), N_ ("Fence"), N_ ("Bars"),
                                          N_ ("Curtain"), N_ ("Ledge"), N_ ("Broken wall"), NULL },
};

const UqOption uq_option_dashes = {
  .key = "dashes",
  .label = N_ ("Line"),
  .help = N_ ("Solid, dashed or dotted"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "solid",
  .choices = uq_dashes_ids,
  .choice_labels = (const char *const[]){ N_ ("Solid"), N_ ("Dashed"), N_ ("Dotted"), NULL },
};

const UqOption uq_option_tip = {
  .key = "tip",
  .label = N_ ("End"),
  .help = N_ ("What the line ends in"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "none",
  .choices = uq_tip_ids,
  .choice_labels = (const char *const[]){ N_ ("None"), N_ ("Arrow"), N_ ("X"), NULL },
};

static const UqOption height_kind = {
  .key = "height-kind",
  .label = N_ ("Kind"),
  .help = N_ ("A dais is one step high. A gallery or a sunken floor needs stairs"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "dais",
  .choices = (const char *const[]){ "sunken", "dais", "gallery", NULL },
  .choice_labels = (const char *const[]){ N_ ("Sunken floor"), N_ ("Dais"), N_ ("Gallery"), NULL },
};

static const UqOption width = {
  .key = "width",
  .label = N_ ("Width"),
  .help = N_ ("Squares across"),
  .type = UQ_OPTION_REAL,
  .step = 0.5,
  .default_text = "1",
  .max = UQ_MAX_FIGURE_WIDTH,
};

static const UqOption smooth = {
  .key = "smooth",
  .label = N_ ("Curved"),
  .help = N_ ("It curves through its corners"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

static const UqOption rough = {
  .key = "rough",
  .label = N_ ("Rough"),
  .help = N_ ("Its rim is ragged"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

static const UqOption picture_role = {
  .key = "picture-role",
  .label = N_ ("Use"),
  .help = N_ ("A picture to trace over shows only while you edit"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "tracing",
  .choices = uq_picture_role_ids,
  .choice_labels =
      (const char *const[]){ N_ ("Trace over it"), N_ ("The map itself"), N_ ("Token"), NULL },
};

static const UqOption picture_width = {
  .key = "width",
  .label = N_ ("Width"),
  .help = N_ ("Squares across"),
  .type = UQ_OPTION_REAL,
  .step = 0.5,
  .default_text = "1",
  .max = UQ_MAX_LEVEL_SIDE,
};

static const UqOption *const line_table[] = { &uq_option_line_kind, &smooth, &uq_option_audience,
                                              NULL };
static const UqOption *const pen_table[] = { &uq_option_dashes, &uq_option_tip,      &uq_option_ink,
                                             &smooth,           &uq_option_audience, NULL };
static const UqOption *const height_table[] = { &height_kind, &smooth, &uq_option_audience, NULL };
static const UqOption *const band_table[] = { &width, &smooth, &rough, &uq_option_audience, NULL };
static const UqOption *const bridge_table[] = { &width, &smooth, &uq_option_audience, NULL };
static const UqOption *const shape_table[] = { &smooth, &rough, &uq_option_audience, NULL };
static const UqOption *const rock_table[] = { &smooth, &rough, NULL };
static const UqOption *const figures_table[] = { &uq_option_audience, NULL };
static const UqOption *const picture_table[] = { &picture_role, &picture_width, &uq_option_rotation,
                                                 &uq_option_audience, NULL };
static const UqOption *const tracing_table[] = { &picture_role, &picture_width, &uq_option_rotation,
                                                 NULL };

static gboolean
is_barrier (UqFigureKind kind)
{
  return kind >= UQ_FIGURE_WALL && kind <= UQ_FIGURE_BROKEN_WALL;
}

static gboolean
is_height (UqFigureKind kind)
{
  return kind >= UQ_FIGURE_SUNKEN && kind <= UQ_FIGURE_GALLERY;
}

static UqOptionTable
choose_table (const UqFigure *figure)
{
  if (is_barrier (figure->kind))
    return line_table;
  if (is_height (figure->kind))
    return height_table;
  if (uq_figure_kind_makes_floor (figure->kind))
    return rock_table;
  if (figure->kind == UQ_FIGURE_PEN)
    return pen_table;
  if (figure->kind == UQ_FIGURE_BRIDGE)
    return bridge_table;
  return uq_figure_is_band (figure) ? band_table : shape_table;
}

UqProperties
uq_figure_read_properties (const UqLevel *level, UqThing thing, guint count, UqValues *values)
{
  const UqFigure *figure = uq_level_figure (level, thing.id);

  uq_values_set (values, uq_option_line_kind.key,
                 is_barrier (figure->kind) ? uq_figure_kind_ids[figure->kind] : NULL);
  uq_values_set (values, height_kind.key,
                 is_height (figure->kind) ? uq_figure_kind_ids[figure->kind] : NULL);
  uq_values_set_length (values, &width, (double) figure->width / UQ_UNITS);
  uq_values_set_switch (values, &smooth, figure->is_smooth);
  uq_values_set_switch (values, &rough, figure->is_rough);
  uq_values_set (values, uq_option_audience.key, uq_audience_ids[figure->audience]);
  uq_values_set (values, uq_option_ink.key, uq_ink_ids[figure->ink]);
  uq_values_set (values, uq_option_dashes.key, uq_dashes_ids[figure->dashes]);
  uq_values_set (values, uq_option_tip.key, uq_tip_ids[figure->tip]);

  if (count > 1)
    return (UqProperties){ .heading =
                               g_strdup_printf (ngettext ("%u Figure", "%u Figures", count), count),
                           .table = figures_table };
  return (UqProperties){ .heading = g_strdup (_ (uq_figure_kind_labels[figure->kind])),
                         .table = choose_table (figure) };
}

void
uq_figure_write_properties (UqLevel *level, UqThing thing, const UqValues *values)
{
  UqFigure figure = *uq_level_figure (level, thing.id);
  g_autoptr (GArray) vertices = uq_figure_list_vertices (&figure);

  if (is_barrier (figure.kind))
    figure.kind = UQ_FIGURE_WALL + uq_option_choice (&uq_option_line_kind, values);
  else if (is_height (figure.kind))
    figure.kind = UQ_FIGURE_SUNKEN + uq_option_choice (&height_kind, values);
  figure.width = (int) lround (UQ_UNITS * MAX (uq_option_real (&width, values), LEAST_WIDTH));
  figure.is_smooth = uq_option_switch (&smooth, values);
  figure.is_rough = uq_option_switch (&rough, values);
  figure.ink = uq_option_choice (&uq_option_ink, values);
  figure.dashes = uq_option_choice (&uq_option_dashes, values);
  figure.tip = uq_option_choice (&uq_option_tip, values);

  /* Whether floor is shown goes by its room. */
  if (!uq_figure_kind_makes_floor (figure.kind))
    figure.audience = uq_option_choice (&uq_option_audience, values);
  uq_draw_reshape (level, figure, vertices);
}

UqProperties
uq_picture_read_properties (const UqLevel *level, UqThing thing, guint count, UqValues *values)
{
  const UqPicture *picture = uq_level_picture (level, thing.id);

  uq_values_set (values, picture_role.key, uq_picture_role_ids[picture->role]);
  uq_values_set_length (values, &picture_width, uq_position_vector (picture->size).x);
  uq_values_set_integer (values, uq_option_rotation.key, picture->rotation);
  uq_values_set (values, uq_option_audience.key, uq_audience_ids[picture->audience]);
  return (UqProperties){
    .heading = count == 1 ? g_strdup (_ ("Picture"))
                          : g_strdup_printf (ngettext ("%u Picture", "%u Pictures", count), count),
    .table = picture->role == UQ_PICTURE_TRACING ? tracing_table : picture_table,
  };
}

void
uq_picture_write_properties (UqLevel *level, UqThing thing, const UqValues *values)
{
  UqPicture picture = *uq_level_picture (level, thing.id);
  UqPictureRole role = uq_option_choice (&picture_role, values);
  UqVector size = uq_position_vector (picture.size);
  double factor = MAX (uq_option_real (&picture_width, values), LEAST_WIDTH) / size.x;

  /* A new token takes the square that its middle is in. */
  if (role == UQ_PICTURE_TOKEN && picture.role != role)
    {
      factor = 1 / MIN (size.x, size.y);
      picture.position = uq_cell_position (uq_position_cell (picture.position));
    }
  uq_picture_set_size (&picture, uq_vector_scale (size, factor));
  picture.role = role;
  picture.rotation = uq_option_integer (&uq_option_rotation, values);
  picture.audience = uq_option_choice (&uq_option_audience, values);
  uq_store_put (&level->pictures, &picture);
}
