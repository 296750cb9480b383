#include "formats/export/uq-export-form.h"

#include "base/uq-limits.h"
#include "formats/export/uq-exporter.h"
#include "model/key/uq-room-numbers.h"
#include "render/uq-style-choices.h"

#include <glib/gi18n.h>

/* The choice that leaves the map's own setting alone. */
#define OWN "own"

const UqOption uq_option_extent = {
  .key = "extent",
  .label = N_ ("Part"),
  .help = N_ ("How much of the map"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "level",
  .choices = (const char *const[]){ "level", "selection", "explored", "all", NULL },
  .choice_labels = (const char *const[]){ N_ ("This level"), N_ ("Selection"),
                                          N_ ("Explored rooms"), N_ ("All levels"), NULL },
};
static const UqOption grid_option = {
  .key = "with-grid",
  .label = N_ ("Grid"),
  .help = N_ ("Virtual tabletops draw their own"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "on",
};
static const UqOption resolution_option = {
  .key = "resolution",
  .label = N_ ("Pixels a square"),
  .help = N_ ("How large the picture is"),
  .type = UQ_OPTION_CHOICE,
  .default_text = OWN,
  .choices = (const char *const[]){ OWN, "70", "100", "140", "300", "other", NULL },
  .choice_labels =
      (const char *const[]){ N_ ("The map’s own"), N_ ("70, for Roll20"), N_ ("100, for Foundry"),
                             N_ ("140, detailed"), N_ ("300, for print"), N_ ("Other"), NULL },
};
static const UqOption pixels_option = {
  .key = "pixels",
  .label = N_ ("Pixels"),
  .help = N_ ("Along a square’s side"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "50",
  .min = UQ_MIN_CELL_SIZE,
  .max = UQ_MAX_CELL_SIZE,
};

/* The choices are in the order of UqBattleRooms. */
const UqOption uq_option_battle_maps = {
  .key = "battle-maps",
  .label = N_ ("Battle maps"),
  .help = N_ ("Each room is a piece of its own"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "fights",
  .choices = (const char *const[]){ "fights", "all", "none", "chosen", NULL },
  .choice_labels = (const char *const[]){ N_ ("Rooms with fights"), N_ ("All rooms"), N_ ("None"),
                                          N_ ("Chosen rooms"), NULL },
};
const UqOption uq_option_room_numbers = {
  .key = "room-numbers",
  .label = N_ ("Rooms"),
  .help = N_ ("Their numbers, such as 1, 4, 7-9"),
  .type = UQ_OPTION_TEXT,
  .default_text = "1",
  .check = uq_room_numbers_check,
};

/* The choices of these two are listed when the table is first wanted. */
UqOption uq_option_format = {
  .key = "format",
  .label = N_ ("Format"),
  .help = N_ ("The kind of file"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "png",
};
static UqOption style_option = {
  .key = "style",
  .label = N_ ("Style"),
  .help = N_ ("How it is drawn"),
  .type = UQ_OPTION_CHOICE,
  .default_text = OWN,
};

static const UqOption *const table[] = { &uq_option_format,
                                         &uq_option_layout,
                                         &uq_option_with_adventure,
                                         &uq_option_with_handouts,
                                         &uq_option_battle_maps,
                                         &uq_option_room_numbers,
                                         &uq_option_with_tokens,
                                         &uq_option_miniatures,
                                         &uq_option_view,
                                         &uq_option_extent,
                                         &style_option,
                                         &grid_option,
                                         &resolution_option,
                                         &pixels_option,
                                         &uq_option_margin,
                                         &uq_option_transparent,
                                         &uq_option_paper,
                                         &uq_option_square,
                                         &uq_option_split,
                                         &uq_option_pieces,
                                         &uq_option_secret_doors,
                                         NULL };

/* Players are offered no pack, which has the game master's sheet in it, and no selection, which may
 * be of rooms that they cannot see. */
static const UqOption players_layout_option = {
  .key = "layout",
  .label = N_ ("Layout"),
  .help = N_ ("A PDF’s pages: the map on one page, or true-scale sheets for miniatures"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "sheet",
  .choices = (const char *const[]){ "sheet", "battle", NULL },
  .choice_labels = (const char *const[]){ N_ ("One-page dungeon"), N_ ("Battle map"), NULL },
};
static const UqOption players_extent_option = {
  .key = "extent",
  .label = N_ ("Part"),
  .help = N_ ("How much of the map"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "level",
  .choices = (const char *const[]){ "level", "explored", "all", NULL },
  .choice_labels =
      (const char *const[]){ N_ ("This level"), N_ ("Explored rooms"), N_ ("All levels"), NULL },
};
static UqOption players_format_option;

static const UqOption *const players_table[] = {
  &players_format_option, &players_layout_option, &uq_option_miniatures,
  &players_extent_option, &style_option,          &grid_option,
  &resolution_option,     &pixels_option,         &uq_option_margin,
  &uq_option_transparent, &uq_option_paper,       &uq_option_square,
  &uq_option_split,       &uq_option_pieces,      NULL
};

static gboolean
is_for_gm_alone (const UqFormat *format)
{
  return format->kind == UQ_FORMAT_WHOLE_MAP;
}

static void
offer_formats (UqOption *option, gboolean is_for_players)
{
  GPtrArray *ids = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  GPtrArray *labels = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (const UqFormat *const *format = uq_formats; *format != NULL; format++)
    {
      if ((*format)->write == NULL || *format == &uq_format_native
          || (is_for_players && is_for_gm_alone (*format)))
        continue;
      g_ptr_array_add (ids, (gpointer) (*format)->id);
      g_ptr_array_add (labels, (gpointer) (*format)->label);
    }
  option->choices = (const char *const *) g_ptr_array_free (ids, FALSE);
  option->choice_labels = (const char *const *) g_ptr_array_free (labels, FALSE);
}

UqOptionTable
uq_export_form_table (gboolean shows_player_view)
{
  if (uq_option_format.choices == NULL)
    {
      players_format_option = uq_option_format;
      offer_formats (&uq_option_format, FALSE);
      offer_formats (&players_format_option, TRUE);
    }
  uq_option_offer_styles (&style_option, N_ ("The map’s own"));
  return shows_player_view ? players_table : table;
}

const UqOption *
uq_export_form_option (const UqOption *row)
{
  return uq_option_find (table, row->key);
}

const UqFormat *
uq_export_form_format (const UqValues *values)
{
  return uq_format_find (uq_option_text (&uq_option_format, values));
}

gboolean
uq_export_form_is_for_gm_alone (const UqValues *values)
{
  return is_for_gm_alone (uq_export_form_format (values));
}

static UqLayout
layout_of (const UqValues *values)
{
  if (uq_export_form_format (values)->kind != UQ_FORMAT_PAGES)
    return UQ_LAYOUT_SHEET;
  return uq_option_choice (&uq_option_layout, values);
}

void
uq_export_form_follow (UqValues *values, const UqOption *changed)
{
  UqView view = uq_export_default_view (uq_export_form_format (values), layout_of (values));
  int cell_size = uq_export_default_cell_size (uq_export_form_format (values), 0);

  if (changed != &uq_option_format && changed != &uq_option_layout)
    return;
  if (view != UQ_VIEW_GM && uq_option_choice (&uq_option_view, values) == UQ_VIEW_GM)
    uq_values_set (values, uq_option_view.key, uq_view_ids[view]);
  if (cell_size != 0 && g_str_equal (uq_option_text (&resolution_option, values), OWN))
    uq_values_set_integer (values, resolution_option.key, cell_size);
}

void
uq_export_form_carry_over (UqValues *values, const UqValues *shown, gboolean is_view_chosen)
{
  gboolean shows_secrets = uq_option_choice (&uq_option_view, values) == UQ_VIEW_GM;

  uq_values_set (values, uq_option_extent.key, uq_values_get (shown, uq_option_extent.key));

  if (uq_export_form_is_for_gm_alone (values))
    return;
  if (is_view_chosen || shows_secrets)
    uq_values_set (values, uq_option_view.key, uq_values_get (shown, uq_option_view.key));
}

void
uq_export_form_keep_to_players_choices (UqValues *values)
{
  for (UqOptionTable option = players_table; *option != NULL; option++)
    {
      const char *text = uq_values_get (values, (*option)->key);

      if ((*option)->type == UQ_OPTION_CHOICE && text != NULL
          && uq_find_id ((*option)->choices, text) < 0)
        uq_values_set (values, (*option)->key, NULL);
    }
}

static gboolean
is_for_packs (const UqOption *option)
{
  return option == &uq_option_with_adventure || option == &uq_option_with_handouts
         || option == &uq_option_battle_maps || option == &uq_option_room_numbers
         || option == &uq_option_with_tokens;
}

gboolean
uq_export_form_uses (const UqValues *values, const UqOption *option)
{
  const UqFormat *format = uq_export_form_format (values);
  gboolean has_pages = format->kind == UQ_FORMAT_PAGES;

  if (option == &uq_option_format)
    return TRUE;
  if (is_for_packs (option))
    return layout_of (values) == UQ_LAYOUT_PACK
           && (option != &uq_option_room_numbers
               || uq_option_choice (&uq_option_battle_maps, values) == UQ_BATTLE_ROOMS_LISTED);

  if (option == &uq_option_view)
    return layout_of (values) != UQ_LAYOUT_PACK;
  if (option == &uq_option_extent)
    return layout_of (values) != UQ_LAYOUT_PACK && format->kind != UQ_FORMAT_WHOLE_MAP;
  if (option == &style_option || option == &grid_option)
    return has_pages || format->kind == UQ_FORMAT_PICTURE;
  if (option == &resolution_option)
    return format->kind == UQ_FORMAT_PICTURE;
  if (option == &pixels_option)
    return format->kind == UQ_FORMAT_PICTURE
           && g_str_equal (uq_option_text (&resolution_option, values), "other");
  /* One page has no true scale, so the rest of a PDF's options do not apply. */
  if (has_pages && layout_of (values) == UQ_LAYOUT_SHEET)
    return option == &uq_option_layout || option == &uq_option_paper;
  if (has_pages && (option == &uq_option_square || option == &uq_option_split))
    return !uq_option_switch (&uq_option_miniatures, values);
  if (layout_of (values) == UQ_LAYOUT_PACK && option == &uq_option_pieces)
    return uq_option_choice (&uq_option_battle_maps, values) == UQ_BATTLE_ROOMS_ALL;
  return format->options != NULL && uq_option_find (format->options, option->key) != NULL;
}

gboolean
uq_export_form_is_set_by_handout (const UqOption *option)
{
  return option == &uq_option_extent || option == &style_option || option == &grid_option;
}

void
uq_export_form_leave_to_handout (UqValues *values, const UqMap *map)
{
  uq_values_set (values, uq_option_extent.key, NULL);
  uq_values_set (values, style_option.key, NULL);
  uq_values_set (values, grid_option.key,
                 uq_style_resolve (map).grid != UQ_GRID_NONE ? "on" : "off");
}

void
uq_export_form_compose_pack (UqValues *options)
{
  UqBattleRooms rooms = uq_option_choice (&uq_option_battle_maps, options);

  uq_values_set (options, uq_option_battle_rooms.key,
                 rooms == UQ_BATTLE_ROOMS_LISTED ? uq_option_text (&uq_option_room_numbers, options)
                                                 : uq_battle_rooms_ids[rooms]);
}

void
uq_export_form_restyle (UqMap *map, const UqValues *values)
{
  const UqStyle *style = uq_style_find (uq_option_text (&style_option, values));
  const char *resolution = uq_option_text (&resolution_option, values);

  if (style != NULL)
    uq_style_choose (map, style);
  if (!uq_option_switch (&grid_option, values))
    uq_values_set (map->style_overrides, "grid", "none");
  else if (uq_style_resolve (map).grid == UQ_GRID_NONE)
    uq_values_set (map->style_overrides, "grid", "dashed");
  if (g_str_equal (resolution, "other"))
    map->cell_size = uq_option_integer (&pixels_option, values);
  else if (!g_str_equal (resolution, OWN))
    map->cell_size = uq_option_integer (&resolution_option, values);
}
