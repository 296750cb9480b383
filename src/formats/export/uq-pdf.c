#include "formats/export/uq-pdf.h"

#include "base/uq-error.h"
#include "formats/export/uq-exporter.h"
#include "formats/uq-format.h"
#include "model/analysis/uq-key.h"
#include "model/uq-split.h"
#include "model/views/uq-excerpt.h"
#include "render/print/uq-battle.h"
#include "render/print/uq-sheet.h"

#include <glib/gi18n.h>

/* The page has its own title and scale. */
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

  return uq_export_view (export, view, splits, &source, error) ? context_of_source (export, &source)
                                                               : NULL;
}

static UqPaper
paper_of (const UqExport *export)
{
  return export->paper.width > 0 ? export->paper : uq_paper_chosen (uq_export_values (export));
}

static gboolean
add_sheet (UqPages *pages, const UqExport *export, UqView view, gboolean splits, GError **error)
{
  g_autoptr (UqRenderContext) context = context_for_page (export, view, splits, error);
  g_autoptr (GArray) key = view == UQ_VIEW_GM ? uq_key_list (export->map, export->level) : NULL;

  return context != NULL
         && uq_pages_add_sheet (pages,
                                &(UqSheet){ context, uq_export_level_name (export, view),
                                            export->level == 0 || pages->list->len == 0, key,
                                            paper_of (export) },
                                error);
}

static void
cut_out_clear (gpointer data)
{
  UqCutOut *piece = data;

  uq_render_context_unref (piece->context);
  g_free (piece->name);
}

/* One room of a view, which has no secrets left that its audience may not see. Only the squares
 * round the room are looked at, so a piece costs no more on a large level. */
static UqRenderContext *
context_for_piece (const UqExport *export, const UqViewing *whole, UqAreaSurvey room,
                   gboolean splits, GError **error)
{
  enum
  {
    SURROUNDINGS = 3 /* enough to tell a niche from a corridor */
  };

  g_autoptr (UqMap) excerpt =
      uq_excerpt_new (whole->map, whole->level, uq_rect_grow (room.extent, SURROUNDINGS));
  g_autoptr (GArray) one = g_array_new (FALSE, FALSE, sizeof (UqId));
  g_auto (UqViewing) piece = uq_view_level (
      excerpt, 0,
      (UqViewRequest){ .view = UQ_VIEW_GM, .rooms = g_array_append_val (one, room.id) });
  g_auto (UqExportSource) source = { .map = uq_map_copy (piece.map) };

  if (g_cancellable_set_error_if_cancelled (export->cancellable, error)
      || (splits && !uq_split_squares (source.map, error)))
    return NULL;
  return context_of_source (export, &source);
}

/* The rooms of the export, by number, that its audience may see. */
static GArray *
list_pieces (const UqExport *export, UqView view, gboolean splits, GError **error)
{
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (UqCutOut));
  g_autoptr (GArray) key = uq_key_list (export->map, export->level);
  const UqLevel *level = uq_map_level (export->map, export->level);
  g_autoptr (UqSurvey) survey = uq_survey_new (level);
  UqViewRequest request = { .view = view,
                            .rooms = export->rooms,
                            .explored_only =
                                uq_option_switch (&uq_option_explored, uq_export_values (export)),
                            .known = export->known };
  g_auto (UqViewing) whole = uq_view_level (export->map, export->level, request);
  const UqLevel *shown = uq_map_level (whole.map, whole.level);
  g_autoptr (UqSurvey) shown_survey = uq_survey_new (shown);

  g_array_set_clear_func (pieces, cut_out_clear);
  uq_export_notify (export, g_steal_pointer (&whole.notice));
  UQ_FOR_EACH_IN (UqKeyEntry, entry, key)
    {
      UqPoint central_cell = uq_survey_central_cell (survey, level, entry->area->id);
      const UqArea *room = uq_level_room_at (shown, uq_point_add (central_cell, whole.shift));
      UqCutOut piece = { 0 };

      if (room == NULL
          || (!uq_rect_is_empty (export->region)
              && !uq_rect_contains (export->region, central_cell)))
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

/* The game master needs to tell the sheets of single rooms apart. */
static char *
make_caption (const UqExport *export, UqView view)
{
  g_autofree char *caption = uq_export_caption (export, view);
  const UqArea *area = export->rooms != NULL && export->rooms->len == 1 && view != UQ_VIEW_PLAYER
                           ? uq_level_area (uq_map_level (export->map, export->level),
                                            g_array_index (export->rooms, UqId, 0))
                           : NULL;
  g_autofree char *room = area != NULL ? uq_area_describe (area) : NULL;

  return room != NULL ? g_strdup_printf (_ ("%s, %s"), caption, room) : g_steal_pointer (&caption);
}

static gboolean
add_battle_map (UqPages *pages, const UqExport *export, UqView view, gboolean splits,
                GError **error)
{
  const UqValues *values = uq_export_values (export);
  g_autofree char *caption = make_caption (export, view);
  UqBattle battle = { paper_of (export), uq_square_chosen (values), caption };
  g_autoptr (UqRenderContext) context = NULL;
  g_autoptr (GArray) pieces = NULL;

  if (uq_option_switch (&uq_option_pieces, values))
    return (pieces = list_pieces (export, view, splits, error)) != NULL
           && uq_pages_add_cut_outs (pages, &battle, pieces, error);
  return (context = context_for_page (export, view, splits, error)) != NULL
         && uq_pages_add_battle_map (pages, &battle, context, error);
}

static gboolean
add_level (UqPages *pages, const UqExport *export, UqLayout layout, GError **error)
{
  UqView view = uq_export_audience (export, &uq_format_pdf);
  gboolean splits = uq_option_switch (&uq_option_split, uq_export_values (export));

  if (layout != UQ_LAYOUT_PACK)
    return (layout == UQ_LAYOUT_SHEET ? add_sheet : add_battle_map) (pages, export, view, splits,
                                                                     error);
  return add_sheet (pages, export, UQ_VIEW_GM, FALSE, error)
         && add_sheet (pages, export, UQ_VIEW_PLAYER, FALSE, error)
         && add_battle_map (pages, export, UQ_VIEW_TABLETOP, splits, error);
}

UqPages *
uq_export_lay_out (const UqExport *export, GError **error)
{
  UqLayout layout = uq_option_choice (&uq_option_layout, uq_export_values (export));
  gboolean is_part = export->rooms != NULL || !uq_rect_is_empty (export->region);
  gboolean has_all = !is_part
                     && (layout == UQ_LAYOUT_PACK
                         || uq_option_switch (&uq_option_all_levels, uq_export_values (export)));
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
  is_chosen = has_all ? uq_export_choose_levels (&part, view) : NULL;
  for (part.level = 0; part.level < export->map->levels->len; part.level++)
    if (g_cancellable_set_error_if_cancelled (export->cancellable, error)
        || ((has_all ? is_chosen[part.level] : part.level == export->level)
            && !add_level (pages, &part, layout, error)))
      return NULL;
  return pages->list->len > 0 || uq_fail (error, UQ_ERROR_IMPOSSIBLE, _ ("This view shows no room"))
             ? g_steal_pointer (&pages)
             : NULL;
}

static gboolean
write_pages (const UqExport *export, const UqExportSource *source, UqOutput *output, GError **error)
{
  g_autoptr (UqPages) pages = uq_export_lay_out (export, error);

  return pages != NULL
         && uq_pages_write_pdf (pages, uq_output_sink, output, export->cancellable,
                                export->progress, error);
}

const UqFormat uq_format_pdf = { "pdf",
                                 N_ ("PDF for printing"),
                                 ".pdf",
                                 .write = write_pages,
                                 .kind = UQ_FORMAT_PAGES,
                                 .options = (const UqOption *const[]){
                                     &uq_option_layout, &uq_option_paper, &uq_option_square,
                                     &uq_option_split, &uq_option_pieces, NULL } };
