#include "formats/export/uq-pdf.h"

#include "base/uq-error.h"
#include "formats/export/uq-exporter.h"
#include "formats/uq-format.h"
#include "model/figures/uq-flat.h"
#include "model/key/uq-key.h"
#include "model/uq-split.h"
#include "model/views/uq-excerpt.h"
#include "render/print/uq-battle.h"
#include "render/print/uq-sheet.h"

#include <glib/gi18n.h>

/* The picture is drawn without title and scale, because the page has its own. */
static UqRenderContext *
context_of_source (const UqExport *export, const UqExportSource *source)
{
  UqFraming framing = { .margin = uq_option_integer (&uq_option_margin, uq_export_values (export)),
                        .region = source->region,
                        .is_bare = TRUE };
  UqRenderContext *context = uq_render_context_new_framed (source->map, source->level, framing);

  uq_export_check_frame (export, context);
  return context;
}

static UqRenderContext *
context_for_page (const UqExport *export, UqView view, gboolean splits, GError **error)
{
  g_auto (UqExportSource) source = { 0 };

  if (!uq_export_build_source (export, view, splits, &source, error))
    return NULL;
  return context_of_source (export, &source);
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

static void
cut_out_clear (gpointer data)
{
  UqCutOut *piece = data;

  uq_render_context_unref (piece->context);
  g_free (piece->name);
}

/* Returns a render context for one room of @whole. That view has already hidden what its audience
 * may not see, so the room is taken from it as the game master would see it. Only the squares round
 * the room are copied, so a piece costs no more on a large level. */
static UqRenderContext *
context_for_piece (const UqExport *export, const UqViewResult *whole, UqAreaSurvey room,
                   gboolean splits, GError **error)
{
  enum
  {
    SURROUNDING_CELLS = 3 /* enough to tell a niche from a corridor */
  };

  g_autoptr (UqMap) excerpt =
      uq_excerpt_new (whole->map, whole->level, uq_rect_grow (room.extent, SURROUNDING_CELLS));
  g_autoptr (GArray) rooms = g_array_new (FALSE, FALSE, sizeof (UqId));
  g_auto (UqViewResult) piece = { 0 };
  g_auto (UqExportSource) source = { 0 };

  g_array_append_val (rooms, room.id);
  piece = uq_view_level (excerpt, 0, (UqViewRequest){ .view = UQ_VIEW_GM, .rooms = rooms });
  source.map = uq_map_copy (piece.map);

  if (g_cancellable_set_error_if_cancelled (export->cancellable, error))
    return NULL;
  if (splits && !uq_split_squares (source.map, error))
    return NULL;
  return context_of_source (export, &source);
}

/* Returns a UqCutOut for each exported room that the audience may see, in the order of the key. */
static GArray *
list_pieces (const UqExport *export, UqView view, gboolean splits, GError **error)
{
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (UqCutOut));
  g_autoptr (GArray) key = uq_key_list (export->map, export->level);
  g_autoptr (UqLevel) level = uq_flat_new (uq_map_level (export->map, export->level));
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  UqViewRequest request = { .view = view,
                            .rooms = export->rooms,
                            .explored_only =
                                uq_option_switch (&uq_option_explored, uq_export_values (export)),
                            .known = export->known };
  g_auto (UqViewResult) whole = uq_view_level (export->map, export->level, request);
  g_autoptr (UqLevel) shown = uq_flat_new (uq_map_level (whole.map, whole.level));
  g_autoptr (UqSurvey) shown_survey = uq_survey_new (shown);

  g_array_set_clear_func (pieces, cut_out_clear);
  uq_export_notify (export, g_steal_pointer (&whole.notice));
  UQ_FOR_EACH_IN (UqKeyEntry, entry, key)
    {
      UqPoint central_cell = uq_survey_central_cell (survey, level, entry->area->id);
      const UqArea *room = uq_level_room_at (shown, uq_point_add (central_cell, whole.shift));
      UqCutOut piece = { 0 };

      if (room == NULL || entry->area->kind == UQ_AREA_SPOT)
        continue;
      if (!uq_rect_is_empty (export->region) && !uq_rect_contains (export->region, central_cell))
        continue;
      piece.context = context_for_piece (export, &whole, uq_survey_area (shown_survey, room->id),
                                         splits, error);
      if (piece.context == NULL)
        return NULL;
      piece.name = view != UQ_VIEW_PLAYER ? uq_area_describe (entry->area) : NULL;
      g_array_append_val (pieces, piece);
    }
  return g_steal_pointer (&pieces);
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
add_battle_map (UqPages *pages, const UqExport *export, UqView view, gboolean splits,
                GError **error)
{
  const UqValues *values = uq_export_values (export);
  g_autofree char *caption = make_caption (export, view);
  UqBattle battle = {
    .paper = paper_of (export),
    .square = uq_square_chosen (values),
    .caption = caption,
  };
  g_autoptr (UqRenderContext) context = NULL;

  if (uq_option_switch (&uq_option_pieces, values))
    {
      g_autoptr (GArray) pieces = list_pieces (export, view, splits, error);

      if (pieces == NULL)
        return FALSE;
      return uq_pages_add_cut_outs (pages, &battle, pieces, error);
    }

  context = context_for_page (export, view, splits, error);
  if (context == NULL)
    return FALSE;
  return uq_pages_add_battle_map (pages, &battle, context, error);
}

static gboolean
add_level (UqPages *pages, const UqExport *export, UqLayout layout, GError **error)
{
  UqView view = uq_export_audience (export, &uq_format_pdf);
  gboolean splits = uq_option_switch (&uq_option_split, uq_export_values (export));

  if (layout == UQ_LAYOUT_SHEET)
    return add_sheet (pages, export, view, splits, error);
  if (layout == UQ_LAYOUT_BATTLE)
    return add_battle_map (pages, export, view, splits, error);

  /* A pack is the game master's sheet, a handout and a battle map. */
  if (!add_sheet (pages, export, UQ_VIEW_GM, FALSE, error))
    return FALSE;
  if (!add_sheet (pages, export, UQ_VIEW_PLAYER, FALSE, error))
    return FALSE;
  return add_battle_map (pages, export, UQ_VIEW_TABLETOP, splits, error);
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

  if (pages->list->len == 0)
    {
      g_set_error_literal (error, UQ_ERROR, UQ_ERROR_IMPOSSIBLE, _ ("This view shows no room"));
      return NULL;
    }
  return g_steal_pointer (&pages);
}

static gboolean
write_pages (const UqExport *export, const UqExportSource *source, UqOutput *output, GError **error)
{
  g_autoptr (UqPages) pages = uq_export_lay_out (export, error);

  if (pages == NULL)
    return FALSE;
  return uq_pages_write_pdf (pages, uq_output_sink, output, export->cancellable, export->progress,
                             error);
}

const UqFormat uq_format_pdf = {
  .id = "pdf",
  .label = N_ ("PDF for printing"),
  .suffix = ".pdf",
  .write = write_pages,
  .kind = UQ_FORMAT_PAGES,
  .options = (const UqOption *const[]){ &uq_option_layout, &uq_option_paper, &uq_option_square,
                                        &uq_option_split, &uq_option_pieces, NULL },
};
