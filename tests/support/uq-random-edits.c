#include "support/uq-random-edits.h"

#include "edit/figures/uq-handles.h"
#include "edit/selection/uq-clipboard.h"
#include "edit/selection/uq-move.h"
#include "edit/selection/uq-properties.h"
#include "edit/tools/uq-tool-reshape.h"
#include "generate/furnish/uq-furnishings.h"
#include "model/records/uq-symbol-kinds.h"
#include "support/uq-script.h"

static UqVector
random_place (UqRandom *random, UqRect bounds)
{
  double x = uq_random_real (random, bounds.x - 3, bounds.x + bounds.width + 3);

  return (UqVector){ x, uq_random_real (random, bounds.y - 3, bounds.y + bounds.height + 3) };
}

static void
choose_at_random (UqValues *values, UqOptionTable table, UqRandom *random)
{
  for (; table != NULL && *table != NULL; table++)
    if ((*table)->choices != NULL)
      uq_values_set (
          values, (*table)->key,
          (*table)
              ->choices[uq_random_choice (random, g_strv_length ((char **) (*table)->choices))]);
}

/* A click has no moves. */
static void
press_and_move (UqEditor *editor, UqVector place, UqRandom *random)
{
  uq_editor_press (editor, place, uq_random_weighted (random, (const int[]){ 6, 1, 1 }, 3));
  for (int moves = uq_random_int (random, 0, 3); moves > 0; moves--)
    {
      g_autoptr (UqPath) preview = uq_editor_preview (editor, uq_editor_level (editor)->bounds);

      assert_non_null (preview);
      uq_editor_move_pointer (editor,
                              random_place (random, uq_rect_of_cell (uq_vector_cell (place))));
    }
  if (uq_random_chance (random, 10))
    uq_editor_cancel (editor);
  uq_editor_release (editor);
}

void
use_tool_near (UqEditor *editor, const UqTool *tool, UqVector place, UqRandom *random)
{
  choose_at_random (editor->tool_options, tool->options, random);
  uq_values_set (editor->tool_options, "symbol",
                 uq_symbol_kinds[uq_random_choice (random, uq_n_symbol_kinds)].id);
  uq_editor_choose_tool (editor, tool->id);
  press_and_move (editor, place, random);
  while (editor->gesture.clicks->len > 0)
    {
      if (uq_random_chance (random, 70))
        place = random_place (random, uq_rect_of_cell (uq_vector_cell (place)));
      press_and_move (editor, place, random);
    }
}

static void
use_tool_at_random (UqEditor *editor, UqRandom *random)
{
  UqVector place = random_place (random, uq_editor_level (editor)->bounds);
  const UqTool *tool = uq_tools[uq_random_choice (random, g_strv_length ((char **) uq_tools))];

  use_tool_near (editor, tool, place, random);
}

static UqId
pick_record (const UqStore *store, UqRandom *random)
{
  UqId id = uq_random_int (random, 0, (int) store->last_id);

  return uq_store_next (store, &id) != NULL ? id : 0;
}

/* Drags a room, or the handle on its north-west corner, a good way: often through another. */
static void
drag_room_at_random (UqEditor *editor, UqRandom *random)
{
  UqId area = pick_record (&uq_editor_level (editor)->areas, random);
  UqRect extent = uq_survey_measure_area (uq_editor_level (editor), area);
  UqVector from = uq_random_chance (random, 50) ? (UqVector){ extent.x, extent.y }
                                                : uq_cell_middle (uq_rect_center (extent));

  uq_editor_select (editor, (UqThing){ UQ_THING_AREA, area });
  drag (editor, "select", from, random_place (random, uq_rect_grow (extent, 4)), FALSE);
}

static void
change_property_at_random (UqEditor *editor, UqRandom *random)
{
  g_auto (UqProperties) properties = uq_properties_read (editor);
  UqOptionTable table = properties.texts != NULL && uq_random_chance (random, 30)
                            ? properties.texts
                            : properties.table;
  const UqOption *option =
      table != NULL ? table[uq_random_choice (random, g_strv_length ((char **) table))] : NULL;

  if (option == NULL)
    return;
  uq_values_set (properties.values, option->key, option->type == UQ_OPTION_SWITCH ? "on" : "7");
  choose_at_random (properties.values, table, random);
  uq_properties_change (editor, option, uq_option_text (option, properties.values));
}

static void
run_command_at_random (UqEditor *editor, UqRandom *random)
{
  guint count = 0;

  while (uq_commands[count].id != NULL)
    count++;
  if (uq_random_chance (random, 60))
    uq_editor_select (
        editor, (UqThing){ UQ_THING_AREA, pick_record (&uq_editor_level (editor)->areas, random) });
  if (uq_random_chance (random, 20))
    {
      UqVector from = random_place (random, uq_editor_level (editor)->bounds);

      drag (editor, "region", from, random_place (random, uq_editor_level (editor)->bounds), FALSE);
    }
  uq_command_run (&uq_commands[uq_random_choice (random, count)], editor);
}

static void
paste_at_random (UqEditor *editor, UqRandom *random)
{
  g_autoptr (UqMap) clipping =
      uq_clipping_new (uq_editor_map (editor), editor->level, editor->selection);
  UqPoint place = uq_random_cell (random, uq_editor_level (editor)->bounds);

  uq_editor_set_level (editor, uq_random_choice (random, uq_editor_map (editor)->levels->len));
  if (clipping != NULL)
    uq_editor_paste (editor, clipping, &place);
}

static void
nudge_at_random (UqEditor *editor, UqRandom *random)
{
  gboolean stretches = uq_random_chance (random, 50);

  (stretches ? uq_editor_stretch : uq_editor_nudge) (editor, uq_random_direction (random));
}

static void
link_at_random (UqEditor *editor, UqRandom *random)
{
  UQ_FOR_EACH_SYMBOL (symbol, uq_editor_level (editor))
    if (uq_symbol_kind (symbol->name)->joins_levels)
      uq_editor_select (editor, (UqThing){ UQ_THING_SYMBOL, symbol->id });
  uq_editor_link_stairs (editor,
                         uq_random_int (random, -1, (int) uq_editor_map (editor)->levels->len - 1));
  uq_editor_follow_stairs (editor);
}

static void
resize_at_random (UqEditor *editor, UqRandom *random)
{
  UqPoint shift = uq_random_cell (random, (UqRect){ -5, -5, 11, 11 });

  uq_editor_resize_level (editor, uq_rect_shift (uq_editor_level (editor)->bounds, shift));
}

/* Selects a figure, a portal or a picture, and drags one of its handles if it has any. */
static void
reshape_at_random (UqEditor *editor, UqRandom *random)
{
  const UqLevel *level = uq_editor_level (editor);
  const UqThing things[] = {
    { UQ_THING_FIGURE, pick_record (&level->figures, random) },
    { UQ_THING_PORTAL, pick_record (&level->portals, random) },
    { UQ_THING_PICTURE, pick_record (&level->pictures, random) },
    { UQ_THING_SYMBOL, pick_record (&level->symbols, random) },
    { UQ_THING_AREA, pick_record (&level->areas, random) },
  };
  UqThing thing = things[uq_random_choice (random, G_N_ELEMENTS (things))];
  g_autoptr (GArray) handles = NULL;

  if (!uq_thing_exists (thing, level))
    return;
  if (thing.kind == UQ_THING_FIGURE && uq_level_figure (level, thing.id)->area != 0)
    thing = (UqThing){ UQ_THING_AREA, uq_level_figure (level, thing.id)->area };
  uq_editor_select (editor, thing);
  handles = uq_tool_list_handles (uq_tool_find ("reshape"), level, editor->selection);
  if (handles->len > 0)
    use_tool_near (editor, uq_tool_find ("reshape"),
                   g_array_index (handles, UqHandle, uq_random_choice (random, handles->len)).place,
                   random);
}

static void
add_picture_at_random (UqEditor *editor, UqRandom *random)
{
  g_autoptr (UqImage) image = make_image (uq_random_int (random, 2, 4));

  uq_editor_add_picture (editor, image, random_place (random, uq_editor_level (editor)->bounds));
  set_property (editor, "picture-role", uq_picture_role_ids[uq_random_choice (random, 3)]);
}

static void
furnish_at_random (UqEditor *editor, UqRandom *random)
{
  UqThing room = { UQ_THING_AREA, pick_record (&uq_editor_level (editor)->areas, random) };
  guint count = 0;

  while (uq_uses[count].id != NULL)
    count++;
  uq_editor_select (editor, room);
  if (uq_editor_can_furnish (editor))
    uq_editor_furnish (editor, uq_uses[uq_random_choice (random, count)].id);
}

void
edit_at_random (UqEditor *editor, UqRandom *random)
{
  static void (*const edits[]) (UqEditor *, UqRandom *) = {
    use_tool_at_random,    drag_room_at_random, change_property_at_random,
    run_command_at_random, paste_at_random,     nudge_at_random,
    link_at_random,        resize_at_random,    reshape_at_random,
    add_picture_at_random, furnish_at_random
  };

  edits[uq_random_weighted (random, (const int[]){ 20, 5, 6, 12, 3, 3, 1, 1, 6, 1, 1 },
                            G_N_ELEMENTS (edits))](editor, random);
}

UqId
put_random_figure (UqLevel *level, UqRect cells, UqRandom *random)
{
  UqRect halves = { 2 * cells.x, 2 * cells.y, 2 * cells.width + 1, 2 * cells.height + 1 };
  g_autoptr (GArray) vertices = uq_vertices_new ();
  UqFigure figure = { 0 };

  if (uq_random_chance (random, 50))
    figure.kind = uq_random_int (random, UQ_FIGURE_FLOOR, UQ_FIGURE_PEN);
  figure.is_closed = uq_random_chance (random, 50);
  figure.is_smooth = uq_random_chance (random, 15);
  figure.is_rough = uq_random_chance (random, 15);
  if (uq_figure_is_band (&figure))
    figure.width = uq_random_int (random, 1, 4) * UQ_UNITS / 2;
  for (int count = uq_random_int (random, 1, 6); count > 0; count--)
    {
      UqPoint half = uq_random_cell (random, halves);
      UqVertex vertex = { { half.x * UQ_UNITS / 2, half.y * UQ_UNITS / 2 } };

      if (uq_random_chance (random, 15))
        vertex.bulge = uq_random_int (random, -UQ_UNITS, UQ_UNITS);
      g_array_append_val (vertices, vertex);
    }
  if (figure.kind == UQ_FIGURE_FLOOR)
    {
      UqArea area = { .kind = figure.is_closed ? UQ_AREA_ROOM : UQ_AREA_CORRIDOR };

      area.number = figure.is_closed ? uq_level_next_number (level) : 0;
      figure.area = uq_level_put_area (level, &area);
    }
  return uq_level_put_figure (level, figure, vertices);
}
