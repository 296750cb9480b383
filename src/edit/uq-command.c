#include "edit/uq-command.h"

#include "base/uq-limits.h"
#include "edit/figures/uq-attach.h"
#include "edit/selection/uq-clipboard.h"
#include "edit/selection/uq-reconnect.h"
#include "edit/selection/uq-resize.h"
#include "edit/uq-rooms.h"
#include "model/analysis/uq-numbering.h"
#include "model/analysis/uq-survey.h"
#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"
#include "model/uq-stairs.h"

static gboolean
has_selection (const UqEditor *editor)
{
  return editor->selection->len > 0;
}

static gboolean
has_more_than_doors (const UqEditor *editor)
{
  UQ_FOR_EACH_IN (UqThing, thing, editor->selection)
    if (thing->kind != UQ_THING_DOOR && thing->kind != UQ_THING_PORTAL)
      return TRUE;
  return FALSE;
}

static gboolean
has_room (const UqEditor *editor)
{
  return uq_selection_room (editor->selection, uq_editor_level (editor)) != NULL;
}

static gboolean
has_region (const UqEditor *editor)
{
  return uq_rect_overlaps (uq_selection_region (editor->selection),
                           uq_editor_level (editor)->bounds);
}

static gboolean
has_floor_to_merge (const UqEditor *editor)
{
  g_autoptr (GArray) areas = uq_selection_list_areas (editor->selection);

  return has_region (editor) || (areas->len > 0 && !has_room (editor));
}

static gboolean
can_add_level (const UqEditor *editor)
{
  return uq_editor_map (editor)->levels->len < UQ_MAX_LEVELS;
}

static gboolean
has_other_levels (const UqEditor *editor)
{
  return uq_editor_map (editor)->levels->len > 1;
}

static gboolean
has_level_above (const UqEditor *editor)
{
  return editor->level > 0;
}

static gboolean
has_level_below (const UqEditor *editor)
{
  return editor->level + 1 < uq_editor_map (editor)->levels->len;
}

static void
delete_selection (UqEdit *edit)
{
  uq_reconnect_delete (edit->level, edit->selection);
  g_array_set_size (edit->selection, 0);
}

static void
duplicate (UqEdit *edit)
{
  g_autoptr (UqMap) clipping = uq_clipping_new (edit->map, edit->level_index, edit->selection);

  if (clipping != NULL)
    uq_clipping_paste (clipping, edit->map, edit->level_index, NULL, edit->selection);
}

static void
select_all (UqEdit *edit)
{
  uq_selection_set (edit->selection, uq_thing_of_region (edit->level->bounds));
}

enum
{
  SLIGHT_TURN_DEGREES = 15
};

static void
turn_right (UqEdit *edit)
{
  uq_rotate_selection (edit->level, edit->selection, SLIGHT_TURN_DEGREES);
}

static void
turn_left (UqEdit *edit)
{
  uq_rotate_selection (edit->level, edit->selection, -SLIGHT_TURN_DEGREES);
}

static gboolean
has_direction (const UqEditor *editor)
{
  UqThing thing = uq_selection_only (editor->selection);
  const UqFigure *figure =
      thing.kind == UQ_THING_FIGURE ? uq_level_figure (uq_editor_level (editor), thing.id) : NULL;

  if (figure == NULL)
    return FALSE;
  return figure->kind == UQ_FIGURE_LEDGE || figure->tip != UQ_TIP_NONE
         || (figure->kind == UQ_FIGURE_WATER && !figure->is_closed);
}

/* A bulge belongs to the edge after its vertex, so it moves to the other end of that edge. */
static void
reverse_figure (UqEdit *edit)
{
  UqFigure figure = *uq_level_figure (edit->level, uq_selection_only (edit->selection).id);
  g_autoptr (GArray) vertices = uq_figure_list_vertices (&figure);
  g_autoptr (GArray) reversed = uq_vertices_new ();

  for (guint i = vertices->len; i > 0; i--)
    {
      UqVertex vertex = g_array_index (vertices, UqVertex, i - 1);

      vertex.bulge =
          -g_array_index (vertices, UqVertex, (i + vertices->len - 2) % vertices->len).bulge;
      g_array_append_val (reversed, vertex);
    }
  uq_level_put_figure (edit->level, figure, reversed);
}

static void
merge_rooms (UqEdit *edit)
{
  uq_rooms_merge (edit->level, edit->selection);
}

static void
split_room (UqEdit *edit)
{
  uq_rooms_split (edit->level, uq_selection_only (edit->selection).id);
}

static void
set_entrance (UqEdit *edit)
{
  uq_rooms_assign_role (edit->level, uq_selection_only (edit->selection).id, UQ_ROLE_ENTRANCE);
}

static void
set_boss (UqEdit *edit)
{
  uq_rooms_assign_role (edit->level, uq_selection_only (edit->selection).id, UQ_ROLE_BOSS);
}

static void
renumber (UqEdit *edit)
{
  uq_numbering_start_afresh (edit->level);
}

static void
crop_to_selection (UqEdit *edit)
{
  uq_draw_resize_level (edit->level, uq_selection_region (edit->selection));
  g_array_set_size (edit->selection, 0);
}

static void
crop_to_floor (UqEdit *edit)
{
  g_autoptr (UqSurvey) survey = uq_survey_new (edit->level);
  UqRect bounds = survey->floor_extent;

  UQ_FOR_EACH_KIND (kind)
    UQ_FOR_EACH_OF_KIND (record, edit->level, kind)
      bounds =
          uq_rect_union (bounds, uq_level_record_cells (edit->level, kind, uq_record_id (record)));
  uq_draw_resize_level (edit->level, bounds);
}

static gboolean
has_level_named (const UqMap *map, const char *name)
{
  for (guint i = 0; i < map->levels->len; i++)
    if (g_str_equal (uq_map_level (map, i)->name, name))
      return TRUE;
  return FALSE;
}

/* Returns a new name of the form "Level N" that no level of @map has. */
static char *
make_level_name (const UqMap *map)
{
  for (guint number = map->levels->len + 1;; number++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Level %u"), number);

      if (!has_level_named (map, name))
        return g_steal_pointer (&name);
    }
}

static void
add_level (UqEdit *edit)
{
  g_autofree char *name = make_level_name (edit->map);

  edit->level_index++;
  uq_map_insert_level (edit->map, edit->level_index, uq_level_new (name, edit->level->bounds));
}

/* The copy's stairs are unlinked, because their far ends link back to the original level. */
static void
duplicate_level (UqEdit *edit)
{
  UqLevel *copy = uq_level_copy (edit->level);

  g_free (copy->name);
  copy->name = g_strdup_printf (_ ("%s (copy)"), edit->level->name);
  UQ_FOR_EACH_SYMBOL (symbol, edit->level)
    {
      UqSymbol stairs = *symbol;

      stairs.link = (UqStairLink){ 0 };
      if (symbol->link.level != 0)
        uq_level_put_symbol (copy, &stairs);
    }
  uq_contents_drop_flags (&copy->contents, UQ_CONTENT_UNIQUE);
  edit->level_index++;
  uq_map_insert_level (edit->map, edit->level_index, copy);
}

static void
delete_level (UqEdit *edit)
{
  uq_map_remove_level (edit->map, edit->level_index);
}

static void
raise_level (UqEdit *edit)
{
  uq_map_move_level (edit->map, edit->level_index, edit->level_index - 1);
  edit->level_index--;
}

static void
lower_level (UqEdit *edit)
{
  uq_map_move_level (edit->map, edit->level_index, edit->level_index + 1);
  edit->level_index++;
}

const UqCommand uq_commands[] = {
  {
      .id = "delete",
      .label = N_ ("Delete"),
      .applies = has_selection,
      .edit = delete_selection,
  },
  {
      .id = "duplicate",
      .label = N_ ("Duplicate"),
      .applies = has_more_than_doors,
      .edit = duplicate,
  },
  {
      .id = "select-all",
      .label = N_ ("Select All"),
      .edit = select_all,
  },
  {
      .id = "rotate-right",
      .label = N_ ("Rotate Right"),
      .applies = has_selection,
      .transform = { .turns = 1 },
  },
  {
      .id = "rotate-left",
      .label = N_ ("Rotate Left"),
      .applies = has_selection,
      .transform = { .turns = 3 },
  },
  {
      .id = "turn-right",
      .label = N_ ("Rotate 15° Right"),
      .applies = has_more_than_doors,
      .edit = turn_right,
  },
  {
      .id = "turn-left",
      .label = N_ ("Rotate 15° Left"),
      .applies = has_more_than_doors,
      .edit = turn_left,
  },
  {
      .id = "reverse",
      .label = N_ ("Reverse Direction"),
      .applies = has_direction,
      .edit = reverse_figure,
  },
  {
      .id = "flip-horizontal",
      .label = N_ ("Flip Horizontally"),
      .applies = has_selection,
      .transform = { .mirrored = TRUE },
  },
  {
      .id = "flip-vertical",
      .label = N_ ("Flip Vertically"),
      .applies = has_selection,
      .transform = { .mirrored = TRUE, .turns = 2 },
  },
  {
      .id = "merge-rooms",
      .label = N_ ("Merge into One Room"),
      .applies = has_floor_to_merge,
      .edit = merge_rooms,
  },
  {
      .id = "split-room",
      .label = N_ ("Split Room"),
      .applies = has_room,
      .edit = split_room,
  },
  {
      .id = "set-entrance",
      .label = N_ ("Set as Entrance"),
      .applies = has_room,
      .edit = set_entrance,
  },
  {
      .id = "set-boss",
      .label = N_ ("Set as Boss Room"),
      .applies = has_room,
      .edit = set_boss,
  },
  {
      .id = "renumber",
      .label = N_ ("Renumber Rooms"),
      .edit = renumber,
  },
  {
      .id = "crop-selection",
      .label = N_ ("Crop to Selection"),
      .applies = has_region,
      .edit = crop_to_selection,
  },
  {
      .id = "crop-floor",
      .label = N_ ("Crop to the Floor"),
      .edit = crop_to_floor,
  },
  {
      .id = "add-level",
      .label = N_ ("Add Level"),
      .applies = can_add_level,
      .edit = add_level,
  },
  {
      .id = "duplicate-level",
      .label = N_ ("Duplicate Level"),
      .applies = can_add_level,
      .edit = duplicate_level,
  },
  {
      .id = "delete-level",
      .label = N_ ("Delete Level"),
      .applies = has_other_levels,
      .edit = delete_level,
  },
  {
      .id = "raise-level",
      .label = N_ ("Move Level Up"),
      .applies = has_level_above,
      .edit = raise_level,
  },
  {
      .id = "lower-level",
      .label = N_ ("Move Level Down"),
      .applies = has_level_below,
      .edit = lower_level,
  },
  { NULL },
};

const UqCommand *
uq_command_find (const char *id)
{
  for (const UqCommand *command = uq_commands; command->id != NULL; command++)
    if (g_str_equal (command->id, id))
      return command;
  return NULL;
}

gboolean
uq_command_applies (const UqCommand *self, const UqEditor *editor)
{
  return self->applies == NULL || self->applies (editor);
}

void
uq_command_run (const UqCommand *self, UqEditor *editor)
{
  uq_editor_cancel (editor);
  if (!uq_command_applies (self, editor))
    return;
  if (self->edit == NULL)
    {
      uq_editor_move_selection (editor, self->transform, self->label);
      return;
    }
  self->edit (uq_editor_begin (editor, self->label));
  uq_editor_finish (editor, NULL);
}

void
uq_editor_nudge (UqEditor *editor, UqDirection direction)
{
  UqPoint step = uq_point_step ((UqPoint){ 0, 0 }, direction);
  UqTransform shift = { .offset = uq_position_of_point (step) };

  uq_editor_move_selection (editor, shift, N_ ("Move"));
}

void
uq_editor_stretch (UqEditor *editor, UqDirection direction)
{
  UqEdit *edit = uq_editor_begin (editor, N_ ("Resize Room"));
  const UqArea *room = uq_selection_room (edit->selection, edit->level);
  UqPoint growth = uq_point_step ((UqPoint){ 0, 0 }, direction);

  if (room != NULL)
    {
      g_autoptr (UqLevel) flat = uq_flat_new (edit->level);
      UqRect extent = uq_survey_measure_area (flat, room->id);

      extent.width += growth.x;
      extent.height += growth.y;
      uq_resize_room (edit->level, room->id, extent);
    }
  uq_editor_finish (editor, "stretch");
}

void
uq_editor_paste (UqEditor *editor, const UqMap *clipping, const UqPoint *middle)
{
  UqEdit *edit = uq_editor_begin (editor, N_ ("Paste"));

  uq_clipping_paste (clipping, edit->map, edit->level_index, middle, edit->selection);
  uq_editor_finish (editor, NULL);
}

void
uq_editor_add_picture (UqEditor *editor, const UqImage *image, UqVector middle)
{
  /* Pictures of maps often have about this many pixels a square. The Align tool sets it right. */
  static const double pixels_per_cell = 70;
  static const double least_side = 4;
  UqEdit *edit = uq_editor_begin (editor, N_ ("Add Picture"));
  UqVector size = { gdk_pixbuf_get_width (image->pixels), gdk_pixbuf_get_height (image->pixels) };
  UqPicture picture = { .image = image->name };

  size = uq_vector_scale (size, MAX (1 / pixels_per_cell, least_side / MAX (size.x, size.y)));
  uq_picture_set_size (&picture, size);

  /* Its top left corner goes on a corner of the grid. */
  picture.position = uq_vector_position ((UqVector){ round (middle.x - size.x / 2) + size.x / 2,
                                                     round (middle.y - size.y / 2) + size.y / 2 });
  if (uq_level_include (edit->level, uq_picture_cells (&picture)))
    {
      uq_map_add_image (edit->map, image->name, image);
      uq_selection_set (
          edit->selection,
          (UqThing){ UQ_THING_PICTURE, uq_store_put (&edit->level->pictures, &picture) });
    }
  uq_editor_finish (editor, NULL);
}

void
uq_editor_resize_level (UqEditor *editor, UqRect bounds)
{
  UqEdit *edit = uq_editor_begin (editor, N_ ("Resize Level"));

  uq_draw_resize_level (edit->level, bounds);
  uq_editor_finish (editor, NULL);
}

const UqSymbol *
uq_editor_selected_stairs (const UqEditor *editor)
{
  UqThing thing = uq_selection_only (editor->selection);
  const UqSymbol *symbol;

  if (thing.kind != UQ_THING_SYMBOL)
    return NULL;
  symbol = uq_level_symbol (uq_editor_level (editor), thing.id);
  if (symbol == NULL)
    return NULL;
  if (uq_symbol_kind (symbol->name)->joins_levels || symbol->link.level != 0)
    return symbol;
  return NULL;
}

void
uq_editor_link_stairs (UqEditor *editor, int far_level)
{
  UqEdit *edit = uq_editor_begin (editor, N_ ("Link Stairs"));
  const UqSymbol *stairs = uq_editor_selected_stairs (editor);

  if (stairs != NULL && far_level < 0)
    uq_stairs_unlink (edit->map, edit->level_index, stairs->id);
  else if (stairs != NULL && (guint) far_level != edit->level_index
           && (guint) far_level < edit->map->levels->len)
    uq_stairs_link (edit->map, edit->level_index, stairs->id, far_level);
  uq_editor_finish (editor, NULL);
}

gboolean
uq_editor_follow_stairs (UqEditor *editor)
{
  const UqSymbol *stairs;
  guint level = 0;

  uq_editor_cancel (editor);
  stairs = uq_editor_selected_stairs (editor);
  if (stairs == NULL)
    return FALSE;
  if (uq_stairs_follow (uq_editor_map (editor), uq_editor_level (editor), stairs, &level) == NULL)
    return FALSE;
  uq_editor_set_level (editor, level);
  uq_editor_select (editor, (UqThing){ UQ_THING_SYMBOL, stairs->link.symbol });
  return TRUE;
}
