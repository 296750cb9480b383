#include "formats/export/uq-pdf.h"

#include "base/uq-error.h"
#include "formats/export/uq-exporter.h"
#include "formats/uq-format.h"

#include "model/key/uq-key.h"

#include "formats/export/uq-battle-rooms.h"
#include "render/print/uq-battle.h"
#include "render/print/uq-cut-outs.h"
#include "render/print/uq-paper-tokens.h"
#include "render/print/uq-pdf-writer.h"
#include "render/print/uq-sheet.h"

#include <glib/gi18n.h>

/* The picture is drawn without title and scale, because the page has its own. */
static UqRenderContext *
context_for_page (const UqExport *export, UqView view, gboolean splits, GError **error)
{
  g_auto (UqExportSource) source = { 0 };
  UqFraming framing = { .margin = uq_option_integer (&uq_option_margin, uq_export_values (export)),
                        .is_bare = TRUE };
  UqRenderContext *context;

  if (!uq_export_build_source (export, view, splits, &source, error))
    return NULL;
  framing.region = source.region;
  context = uq_render_context_new_framed (source.map, source.level, framing);
  uq_export_check_frame (export, context);
  return context;
}

static UqPaper
paper_of (const UqExport *export)
{
  return export->paper.width > 0 ? export->paper : uq_paper_chosen (uq_export_values (export));
}

static gboolean
is_part (const UqExport *export)
{
  return export->rooms != NULL || !uq_rect_is_empty (export->region);
}

static gboolean
has_all_levels (const UqExport *export)
{
  const UqValues *values = uq_export_values (export);

  return !is_part (export)
         && (uq_option_choice (&uq_option_layout, values) == UQ_LAYOUT_PACK
             || uq_option_switch (&uq_option_all_levels, values));
}

static gboolean
add_sheet (UqPages *pages, const UqExport *export, UqView view, gboolean splits, GError **error)
{
  g_autoptr (UqRenderContext) context = context_for_page (export, view, splits, error);
  g_autoptr (GArray) key = view == UQ_VIEW_GM ? uq_key_list (export->map, export->level) : NULL;
  g_autoptr (GArray) opening = NULL;
  g_autoptr (GArray) closing = NULL;
  gboolean has_story = export->level == 0 || pages->list->len == 0;
  UqSheet sheet;

  if (context == NULL)
    return FALSE;
  if (view == UQ_VIEW_GM && has_story && !is_part (export))
    opening = uq_key_list_opening (export->map);
  if (view == UQ_VIEW_GM
      && (!has_all_levels (export) || export->level + 1 == export->map->levels->len))
    closing = uq_key_list_closing (export->map);
  sheet = (UqSheet){
    .context = context,
    .subtitle = uq_export_level_name (export, view),
    .has_story = has_story,
    .opening = opening,
    .closing = closing,
    .key = key,
    .paper = paper_of (export),
  };
  return uq_pages_add_sheet (pages, &sheet, error);
}

/* The caption of an export of one room names that room, so that the game master can tell such
 * sheets apart. A handout never names it. */
static char *
make_caption (const UqExport *export, UqView view)
{
  g_autofree char *caption = uq_export_caption (export, view);
  gboolean is_one_room = export->rooms != NULL && export->rooms->len == 1;
  g_autofree char *room = NULL;

  if (is_one_room && view != UQ_VIEW_PLAYER)
    {
      const UqLevel *level = uq_map_level (export->map, export->level);
      const UqArea *area = uq_level_area (level, g_array_index (export->rooms, UqId, 0));

      if (area != NULL)
        room = uq_area_describe (area);
    }
  if (room == NULL)
    return g_steal_pointer (&caption);
  return g_strdup_printf (_ ("%s, %s"), caption, room);
}

static gboolean
has_spot (const UqLevel *level, const GArray *rooms)
{
  if (rooms != NULL)
    UQ_FOR_EACH_IN (UqId, id, rooms)
      if (uq_level_area (level, *id)->kind == UQ_AREA_SPOT)
        return TRUE;
  return FALSE;
}

/* With @rooms (of UqId), those are printed as pieces. */
static gboolean
add_battle_map (UqPages *pages, const UqExport *export, UqView view, const GArray *rooms,
                GError **error)
{
  const UqValues *values = uq_export_values (export);
  UqPrintScale scale = uq_export_print_scale (values, export->map);
  g_autofree char *caption = make_caption (export, view);
  UqBattle battle = { .paper = paper_of (export), .square = scale.square, .caption = caption };
  g_autoptr (UqRenderContext) context = NULL;
  gboolean wants_pieces = rooms != NULL || uq_option_switch (&uq_option_pieces, values);

  /* Open country has no rooms to cut out. */
  if (wants_pieces && !has_spot (uq_map_level (export->map, export->level), rooms))
    {
      g_autoptr (GArray) pieces = uq_cut_outs_list (export, view, rooms, error);

      return pieces != NULL && uq_pages_add_cut_outs (pages, &battle, pieces, error);
    }

  context = context_for_page (export, view, scale.splits, error);
  if (context == NULL)
    return FALSE;
  return uq_pages_add_battle_map (pages, &battle, context, error);
}

static gboolean
add_named_handouts (UqPages *pages, const UqExport *export, GError **error)
{
  UQ_FOR_EACH_HANDOUT (handout, export->map)
    {
      g_autoptr (UqMap) map = NULL;
      UqExport own = *export;

      if (handout->level != uq_map_level (export->map, export->level)->id || is_part (export))
        continue;
      map = uq_map_copy (export->map);
      if (!uq_export_choose_handout (&own, map, handout, error)
          || !add_sheet (pages, &own, UQ_VIEW_PLAYER, FALSE, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
add_level_of_pack (UqPages *pages, const UqExport *export, GError **error)
{
  const UqValues *values = uq_export_values (export);
  UqBattleRooms battle_rooms = uq_battle_rooms_chosen (values);
  g_autoptr (GArray) rooms = NULL;

  if (uq_option_switch (&uq_option_with_adventure, values)
      && !add_sheet (pages, export, UQ_VIEW_GM, FALSE, error))
    return FALSE;
  if (uq_option_switch (&uq_option_with_handouts, values)
      && (!add_sheet (pages, export, UQ_VIEW_PLAYER, FALSE, error)
          || !add_named_handouts (pages, export, error)))
    return FALSE;
  if (battle_rooms == UQ_BATTLE_ROOMS_NONE)
    return TRUE;
  if (battle_rooms != UQ_BATTLE_ROOMS_ALL)
    rooms = uq_battle_rooms_list (export);
  return add_battle_map (pages, export, UQ_VIEW_TABLETOP, rooms, error);
}

static gboolean
add_tokens (UqPages *pages, const UqExport *export, GError **error)
{
  UqPrintScale scale = uq_export_print_scale (uq_export_values (export), export->map);
  double points_per_cell = scale.splits ? 2 * scale.square : scale.square;

  return uq_pages_add_tokens (pages, export->map, paper_of (export), points_per_cell, error);
}

static gboolean
add_level (UqPages *pages, const UqExport *export, UqLayout layout, GError **error)
{
  UqView view = uq_export_audience (export, &uq_format_pdf);
  gboolean splits = uq_option_switch (&uq_option_split, uq_export_values (export));

  if (layout == UQ_LAYOUT_SHEET)
    return add_sheet (pages, export, view, splits, error);
  if (layout == UQ_LAYOUT_BATTLE)
    return add_battle_map (pages, export, view, NULL, error);
  return add_level_of_pack (pages, export, error);
}

UqPages *
uq_export_lay_out (const UqExport *export, GError **error)
{
  UqLayout layout = uq_option_choice (&uq_option_layout, uq_export_values (export));
  UqView view = uq_export_audience (export, &uq_format_pdf);
  gboolean needs_known =
      export->map->levels->len > 1 && (view != UQ_VIEW_GM || layout == UQ_LAYOUT_PACK);
  g_autoptr (UqKnownLevels) known = needs_known ? uq_export_find_known (export) : NULL;
  g_autofree gboolean *is_chosen = NULL;
  g_autoptr (UqPages) pages = uq_pages_new (export->map->title);
  UqExport part = *export;

  if (layout == UQ_LAYOUT_PACK && view != UQ_VIEW_GM)
    {
      g_set_error_literal (
          error, UQ_ERROR, UQ_ERROR_USAGE,
          _ ("A pack holds the game master’s sheet, so it cannot be made in another view"));
      return NULL;
    }
  if (layout == UQ_LAYOUT_PACK && !uq_battle_rooms_check (export, error))
    return NULL;
  part.known = known;
  is_chosen = has_all_levels (export) ? uq_export_choose_levels (&part, view) : NULL;
  for (part.level = 0; part.level < export->map->levels->len; part.level++)
    {
      gboolean is_wanted = is_chosen != NULL ? is_chosen[part.level] : part.level == export->level;

      if (g_cancellable_set_error_if_cancelled (export->cancellable, error))
        return NULL;
      if (is_wanted && !add_level (pages, &part, layout, error))
        return NULL;
    }

  if (layout == UQ_LAYOUT_PACK
      && uq_option_switch (&uq_option_with_tokens, uq_export_values (export))
      && !add_tokens (pages, export, error))
    return NULL;

  if (pages->list->len == 0)
    {
      g_set_error_literal (error, UQ_ERROR, UQ_ERROR_IMPOSSIBLE,
                           layout == UQ_LAYOUT_PACK ? _ ("These choices leave nothing in the pack")
                                                    : _ ("This view shows no room"));
      return NULL;
    }
  return g_steal_pointer (&pages);
}

static gboolean
write_pages (const UqExport *export, const UqExportSource *source, UqOutput *output, GError **error)
{
  g_autoptr (UqPages) pages = uq_export_lay_out (export, error);
  UqPdfWriter writer = { .stream = { uq_output_sink, output },
                         .n_cores = g_get_num_processors (),
                         .cancellable = export->cancellable,
                         .progress = export->progress };

  return pages != NULL && uq_pdf_writer_write (&writer, pages, error);
}

const UqFormat uq_format_pdf = {
  .id = "pdf",
  .label = N_ ("PDF for printing"),
  .suffix = ".pdf",
  .write = write_pages,
  .kind = UQ_FORMAT_PAGES,
  .options = (const UqOption *const[]){ &uq_option_layout, &uq_option_paper, &uq_option_square,
                                        &uq_option_split, &uq_option_pieces, &uq_option_miniatures,
                                        &uq_option_battle_rooms, &uq_option_with_adventure,
                                        &uq_option_with_handouts, &uq_option_with_tokens, NULL },
};
