#include "edit/selection/uq-area-properties.h"

#include <glib/gi18n.h>

#include "base/uq-limits.h"
#include "edit/figures/uq-convert.h"

#include "edit/selection/uq-resize.h"

#include "model/analysis/uq-features.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"

const UqOption uq_option_area_name = {
  .key = "name",
  .label = N_ ("Name"),
  .help = N_ ("Its name in the key"),
  .type = UQ_OPTION_VERBATIM,
  .default_text = "",
};

static const UqOption read_aloud = {
  .key = "read-aloud",
  .label = N_ ("Read Aloud"),
  .help = N_ ("What the players see when they come in"),
  .type = UQ_OPTION_VERBATIM,
  .default_text = "",
};

static const UqOption notes = {
  .key = "notes",
  .label = N_ ("GM Notes"),
  .help = N_ ("What only the game master knows"),
  .type = UQ_OPTION_VERBATIM,
  .default_text = "",
};

static const UqOption number = {
  .key = "number",
  .label = N_ ("Number"),
  .help = N_ ("Its number in the key; 0 for none"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "0",
  .min = 0,
  .max = UQ_MAX_NUMBER,
};

static const UqOption role = {
  .key = "role",
  .label = N_ ("Role"),
  .help = N_ ("Checks, numbering and handouts start at an entrance"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "room",
  .choices = uq_role_ids,
  .choice_labels = (const char *const[]){ N_ ("Ordinary"), N_ ("Entrance"), N_ ("Boss"), NULL },
};

static const UqOption reveal = {
  .key = "handout",
  .label = N_ ("On the handout"),
  .help = N_ ("Automatic hides what lies only behind secret doors"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "auto",
  .choices = uq_reveal_ids,
  .choice_labels = (const char *const[]){ N_ ("Automatic"), N_ ("Hidden"), N_ ("Shown"), NULL },
};

static const UqOption explored = {
  .key = "explored",
  .label = N_ ("Explored"),
  .help = N_ ("A handout can show just the explored rooms"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

static const UqOption pinned = {
  .key = "pinned",
  .label = N_ ("Pinned"),
  .help = N_ ("A pinned room stays when the rest is rerolled"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

static const UqOption built = {
  .key = "built",
  .label = N_ ("Building"),
  .help = N_ ("Thick outer walls and no hatching"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

/* The first four shapes are in the order of UqOutline. The last is offered only to a room that has
 * it. */
static const UqOption shape = {
  .key = "shape",
  .label = N_ ("Shape"),
  .help = N_ ("The room is rebuilt in the same place"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "rectangle",
  .choices = (const char *const[]){ "rectangle", "round", "octagon", "cave", NULL },
  .choice_labels =
      (const char *const[]){ N_ ("Rectangle"), N_ ("Round"), N_ ("Octagon"), N_ ("Rough"), NULL },
};

static const UqOption other_shape = {
  .key = "shape",
  .label = N_ ("Shape"),
  .help = N_ ("The room is rebuilt in the same place"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "other",
  .choices = (const char *const[]){ "rectangle", "round", "octagon", "cave", "other", NULL },
  .choice_labels = (const char *const[]){ N_ ("Rectangle"), N_ ("Round"), N_ ("Octagon"),
                                          N_ ("Rough"), N_ ("Other"), NULL },
};

static const UqOption material = {
  .key = "floor",
  .label = N_ ("Floor"),
  .help = N_ ("What it is made of; the painted style shows it best"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "auto",
  .choices = uq_material_ids,
  .choice_labels =
      (const char *const[]){ N_ ("Automatic"), N_ ("Flagstones"), N_ ("Brick"), N_ ("Planks"),
                             N_ ("Mosaic"), N_ ("Earth"), N_ ("Sand"), N_ ("Grass"), NULL },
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

#define ROOM_ROWS(shape_row)                                                                       \
  &uq_option_area_name, &number, &role, shape_row, &material, &built, &reveal, &explored, &pinned

static const UqOption *const room_table[] = { ROOM_ROWS (&shape), NULL };
static const UqOption *const other_room_table[] = { ROOM_ROWS (&other_shape), NULL };
static const UqOption *const corridor_table[] = {
  &uq_option_area_name, &number, &material, &built, &reveal, &explored, NULL
};
static const UqOption *const passage_table[] = {
  &uq_option_area_name, &number, &width, &material, &built, &reveal, &explored, NULL
};
static const UqOption *const spot_table[] = { &uq_option_area_name, &number, NULL };
static const UqOption *const areas_table[] = {
  &material, &built, &reveal, &explored, &pinned, NULL
};
static const UqOption *const area_texts[] = { &read_aloud, &notes, NULL };

static const char *
name_shape (const UqLevel *level, const UqArea *area)
{
  g_autoptr (UqLevel) flat = uq_flat_new (level);

  return uq_features_name_shape (flat, area, uq_survey_measure_area (flat, area->id));
}

/* Reads the shape or the width of one area into @values, and returns its rows. */
static UqOptionTable
read_form (const UqLevel *level, const UqArea *area, UqValues *values)
{
  int units;

  if (area->kind == UQ_AREA_SPOT)
    return spot_table;
  if (area->kind == UQ_AREA_ROOM)
    {
      uq_values_set (values, shape.key, name_shape (level, area));
      return uq_find_id (shape.choices, uq_values_get (values, shape.key)) >= 0 ? room_table
                                                                                : other_room_table;
    }
  units = uq_convert_corridor_width (level, area->id);
  if (units == 0)
    return corridor_table;
  uq_values_set_length (values, &width, (double) units / UQ_UNITS);
  return passage_table;
}

static void
set_roughness (UqLevel *level, UqId id, gboolean is_rough)
{
  g_autoptr (UqLevel) before = uq_level_copy (level);
  UqArea room = *uq_level_area (before, id);

  room.outline = is_rough ? UQ_OUTLINE_CAVE : UQ_OUTLINE_SQUARE;
  room.frame = (UqRect){ 0 };
  uq_level_put_area (level, &room);
  UQ_FOR_EACH_FIGURE (original, before)
    {
      g_autoptr (GArray) vertices = uq_figure_list_vertices (original);
      UqFigure figure = *original;

      figure.is_rough = is_rough;
      if (figure.area == id && figure.kind == UQ_FIGURE_FLOOR)
        uq_level_put_figure (level, figure, vertices);
    }
}

static void
write_shape (UqLevel *level, UqId id, const char *name)
{
  int outline = uq_find_id (shape.choices, name);

  if (outline < 0 || g_str_equal (name, name_shape (level, uq_level_area (level, id))))
    return;
  if (outline == UQ_OUTLINE_CAVE || uq_level_area (level, id)->outline == UQ_OUTLINE_CAVE)
    set_roughness (level, id, outline == UQ_OUTLINE_CAVE);
  if (outline != UQ_OUTLINE_CAVE)
    uq_resize_room_to_shape (level, id, (UqShape){ outline, uq_survey_measure_area (level, id) });
}

static void
write_width (UqLevel *level, UqId id, double cells)
{
  static const double narrowest = 0.25;
  int units = (int) lround (UQ_UNITS * MAX (cells, narrowest));

  if (units != uq_convert_corridor_width (level, id))
    uq_convert_set_corridor_width (level, id, units);
}

UqProperties
uq_area_read_properties (const UqLevel *level, UqThing thing, guint count, UqValues *values)
{
  const UqArea *area = uq_level_area (level, thing.id);

  uq_values_set (values, uq_option_area_name.key, area->name);
  uq_values_set (values, read_aloud.key, area->read_aloud);
  uq_values_set (values, notes.key, area->notes);
  uq_values_set (values, role.key, uq_role_ids[area->role]);
  uq_values_set (values, material.key, uq_material_ids[area->material]);
  uq_values_set (values, reveal.key, uq_reveal_ids[area->reveal]);
  uq_values_set_integer (values, number.key, area->number);
  uq_values_set_switch (values, &explored, area->explored);
  uq_values_set_switch (values, &pinned, area->pinned);
  uq_values_set_switch (values, &built, area->is_built);
  if (count > 1)
    return (UqProperties){
      .heading = g_strdup_printf (ngettext ("%u Room or Corridor", "%u Rooms and Corridors", count),
                                  count),
      .table = areas_table,
    };
  return (UqProperties){
    .heading = uq_area_describe (area),
    .table = read_form (level, area, values),
    .texts = area_texts,
  };
}

/* Frees the number @wanted by giving the area that has it the number @own in exchange. */
static void
free_number (UqLevel *level, int wanted, int own)
{
  UQ_FOR_EACH_AREA (original, level)
    {
      UqArea other = *original;

      other.number = own;
      if (original->number == wanted)
        uq_level_put_area (level, &other);
    }
}

void
uq_area_write_properties (UqLevel *level, UqThing thing, const UqValues *values)
{
  UqArea area = *uq_level_area (level, thing.id);
  int new_number = uq_option_integer (&number, values);

  if (new_number != area.number && new_number != 0)
    free_number (level, new_number, area.number);

  area.name = uq_option_text (&uq_option_area_name, values);
  if (g_strcmp0 (area.read_aloud, uq_values_get (values, read_aloud.key)) != 0)
    area.is_described = FALSE;
  area.read_aloud = uq_option_text (&read_aloud, values);
  area.notes = uq_option_text (&notes, values);
  area.role = uq_option_choice (&role, values);
  area.reveal = uq_option_choice (&reveal, values);
  area.number = new_number;
  area.material = uq_option_choice (&material, values);
  area.explored = uq_option_switch (&explored, values);
  area.pinned = uq_option_switch (&pinned, values);
  area.is_built = uq_option_switch (&built, values);
  uq_level_put_area (level, &area);

  if (uq_values_get (values, shape.key) != NULL)
    write_shape (level, thing.id, uq_values_get (values, shape.key));
  else if (uq_values_get (values, width.key) != NULL)
    write_width (level, thing.id, uq_option_real (&width, values));
}
