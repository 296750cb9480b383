#include "render/print/uq-battle.h"

#include "render/print/uq-battle-sheet.h"
#include "render/print/uq-sheet-plan.h"

#include <glib/gi18n.h>

#define FONT "sans-serif"

/* Lengths are in points, and grays run from 0 for black to 1 for white. */
#define CUT_MARK_WIDTH 0.7
#define CUT_MARK_HALO_WIDTH 2.5

/* The assembly plan's page. Each drop is measured from the top of its title. */
#define PLAN_INSET (UQ_PAPER_MARGIN + 4)
#define PLAN_TITLE_SIZE 18.0
#define PLAN_TEXT_DROP 27.0
#define PLAN_LINE_HEIGHT 13.0
#define PLAN_LARGEST_TEXT 10.0
#define PLAN_WIDTH_IN_TEXT_SIZES 48
#define PLAN_MAP_DROP 78.0
#define PLAN_LARGEST_SQUARE 30.0
#define PLAN_WIDEST_OUTLINE 0.9
#define PLAN_GRAY 0.15
#define WIDE_PLAN_ASPECT 1.2 /* a wider plan gets a landscape page */

/* The tag that names each sheet on the plan. */
#define TAG_LARGEST_TEXT 15.0
#define SHEET_WIDTH_IN_TAG_SIZES 4.5
/* These are multiples of its text size. */
#define TAG_LETTER_WIDTH 0.8
#define TAG_PADDING 0.5
#define TAG_HEIGHT 1.3
#define TAG_TEXT_DROP 0.15
#define PLAN_OUTLINE_WIDTH 0.125

/* Where @squares go on a page that has the top left square of @whole at @corner. */
static UqBox
box_for_squares (UqRect squares, UqRect whole, UqVector corner, double square)
{
  return (UqBox){ corner.x + (squares.x - whole.x) * square,
                  corner.y + (squares.y - whole.y) * square, squares.width * square,
                  squares.height * square };
}

/* Cut marks continue the edges of the sheet's own squares through the overlap. They are drawn on
 * white so that they show in any style. */
static void
add_cut_marks (const UqBattleSheet *sheet)
{
  UqBox box = sheet->squares;
  UqPen halo = { .color = uq_gray (1), .width = CUT_MARK_HALO_WIDTH, .cap = UQ_CAP_BUTT };
  UqPen pen = { .color = uq_gray (0), .width = CUT_MARK_WIDTH, .cap = UQ_CAP_BUTT };
  g_autoptr (UqPath) marks = uq_path_new ();

  for (int down = -1; down <= 1; down += 2)
    for (int across = -1; across <= 1; across += 2)
      {
        UqVector corner = { across < 0 ? box.x : box.x + box.width,
                            down < 0 ? box.y : box.y + box.height };

        uq_path_add_line (marks, corner,
                          (UqVector){ corner.x + across * sheet->overlap.x, corner.y });
        uq_path_add_line (marks, corner,
                          (UqVector){ corner.x, corner.y + down * sheet->overlap.y });
      }
  uq_page_stroke (sheet->page, marks, halo);
  uq_page_stroke (sheet->page, marks, pen);
}

static char *
list_neighbors (const UqSheetPlan *plan, UqPoint place)
{
  GString *text = g_string_new (NULL);

  UQ_FOR_EACH_DIRECTION (direction)
    if (uq_sheet_plan_has (plan, uq_point_step (place, direction)))
      {
        g_autofree char *label = uq_sheet_plan_label (uq_point_step (place, direction));

        if (text->len > 0)
          g_string_append (text, "    ");
        if (direction == UQ_NORTH)
          g_string_append_printf (text, _ ("above: %s"), label);
        else if (direction == UQ_EAST)
          g_string_append_printf (text, _ ("right: %s"), label);
        else if (direction == UQ_SOUTH)
          g_string_append_printf (text, _ ("below: %s"), label);
        else
          g_string_append_printf (text, _ ("left: %s"), label);
      }
  return g_string_free (text, FALSE);
}

static void
add_map_sheet (UqPages *pages, const UqBattle *battle, const UqRenderContext *context,
               const UqSheetPlan *plan, UqPoint place)
{
  UqBattleSheet sheet = uq_battle_sheet_add (pages, plan->paper, plan->capacity, battle->square);
  UqRect squares = uq_sheet_plan_sheet (plan, place);
  UqRect shown = context->is_cropped ? uq_rect_intersect (squares, context->frame) : squares;
  UqVector corner = { sheet.squares.x, sheet.squares.y };
  UqBox box = box_for_squares (shown, squares, corner, battle->square);
  g_autofree char *label = uq_sheet_plan_label (place);
  g_autofree char *neighbors = list_neighbors (plan, place);

  uq_battle_sheet_show (&sheet, context, (UqPoint){ shown.x, shown.y }, box, battle->square);
  add_cut_marks (&sheet);
  uq_battle_sheet_fill_strip (&sheet, label, neighbors, battle->caption);
}

/* Adds a sheet's name in white on a dark tag. */
static void
add_tag (UqPage *page, UqPoint place, UqVector corner, double size)
{
  g_autofree char *label = uq_sheet_plan_label (place);
  double width = size * (TAG_LETTER_WIDTH * (double) strlen (label) + TAG_PADDING);
  UqLettering lettering = {
    .font = FONT, .face = UQ_FACE_BOLD, .size = size, .gray = 1, .align = UQ_ALIGN_CENTER
  };
  g_autoptr (UqPath) tag = uq_path_new ();

  uq_path_add_box (tag, corner, (UqVector){ corner.x + width, corner.y + TAG_HEIGHT * size });
  uq_page_fill (page, tag, uq_gray (PLAN_GRAY));
  uq_page_write (page, label, lettering, (UqVector){ corner.x, corner.y + TAG_TEXT_DROP * size },
                 width, 0);
}

/* Draws the whole map small within @room, with each sheet outlined and named. */
static void
draw_plan (UqPage *page, const UqRenderContext *context, const UqSheetPlan *plan, UqBox room)
{
  UqRect all = { plan->origin.x, plan->origin.y, plan->grid.width * plan->capacity.x,
                 plan->grid.height * plan->capacity.y };
  UqRect shown = context->is_cropped ? uq_rect_intersect (all, context->frame) : all;
  double square = MIN (MIN (room.width / all.width, room.height / all.height), PLAN_LARGEST_SQUARE);
  UqVector corner = { room.x + (room.width - all.width * square) / 2, room.y };
  UqVector sheet = { plan->capacity.x * square, plan->capacity.y * square };
  double tag_size = MIN (MIN (sheet.x / SHEET_WIDTH_IN_TAG_SIZES, sheet.y / 2), TAG_LARGEST_TEXT);
  UqPen pen = {
    .color = uq_gray (PLAN_GRAY),
    .width = MIN (PLAN_WIDEST_OUTLINE, tag_size * PLAN_OUTLINE_WIDTH),
    .cap = UQ_CAP_SQUARE,
  };
  g_autoptr (UqPath) outlines = uq_path_new ();

  uq_page_show_overview (page, context, (UqVector){ shown.x, shown.y }, square,
                         box_for_squares (shown, all, corner, square));
  UQ_FOR_EACH_IN (UqPoint, place, plan->sheets)
    {
      UqVector start = { corner.x + place->x * sheet.x, corner.y + place->y * sheet.y };

      uq_path_add_box (outlines, start, uq_vector_add (start, sheet));
      add_tag (page, *place, start, tag_size);
    }
  uq_page_stroke (page, outlines, pen);
}

static void
add_plan (UqPages *pages, const UqBattle *battle, const UqRenderContext *context,
          const UqSheetPlan *plan)
{
  gboolean is_wide =
      plan->grid.width * plan->capacity.x > WIDE_PLAN_ASPECT * plan->grid.height * plan->capacity.y;
  UqPage *page = uq_pages_add_page (pages, is_wide ? uq_paper_turn (battle->paper) : battle->paper);
  double width = page->paper.width - 2 * PLAN_INSET;
  double map_height = page->paper.height - 2 * PLAN_INSET - PLAN_MAP_DROP;
  UqLettering title_lettering = {
    .font = context->style.font,
    .face = UQ_FACE_BOLD,
    .size = PLAN_TITLE_SIZE,
    .align = UQ_ALIGN_CENTER,
  };
  UqLettering text_lettering = {
    .font = context->style.font,
    .size = MIN (PLAN_LARGEST_TEXT, width / PLAN_WIDTH_IN_TEXT_SIZES),
    .gray = PLAN_GRAY,
    .align = UQ_ALIGN_CENTER,
  };
  g_autofree char *scale = uq_map_format_scale (context->map);
  g_autofree char *summary = g_strdup_printf (
      ngettext ("Assembly plan for %u sheet. A square is %s, and %.3g mm on paper.",
                "Assembly plan for %u sheets. A square is %s, and %.3g mm on paper.",
                plan->sheets->len),
      plan->sheets->len, scale, battle->square / UQ_POINTS_PER_MM);
  const char *lines[] = {
    summary, _ ("Print at actual size, and hold a ruler against the bar on a sheet."),
    _ ("Cut each sheet’s top and left edges at the marks, and lay them over its neighbours.")
  };

  uq_page_write (page, battle->caption, title_lettering, (UqVector){ PLAN_INSET, PLAN_INSET },
                 width, 0);
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      UqVector corner = { PLAN_INSET, PLAN_INSET + PLAN_TEXT_DROP + PLAN_LINE_HEIGHT * i };

      uq_page_write (page, lines[i], text_lettering, corner, width, 0);
    }
  if (plan->sheets->len > 0)
    draw_plan (page, context, plan,
               (UqBox){ PLAN_INSET, PLAN_INSET + PLAN_MAP_DROP, width, map_height });
}

gboolean
uq_pages_add_battle_map (UqPages *self, const UqBattle *battle, const UqRenderContext *context,
                         GError **error)
{
  g_auto (UqSheetPlan) plan =
      uq_sheet_plan_new (context->level, context->frame, 1, battle->paper, battle->square);

  if (!uq_pages_check_limit (self, plan.sheets->len + 1, error))
    return FALSE;
  if (plan.sheets->len == 0 || plan.sheets->len > MAX (battle->most_without_plan, 1))
    add_plan (self, battle, context, &plan);
  UQ_FOR_EACH_IN (UqPoint, place, plan.sheets)
    add_map_sheet (self, battle, context, &plan, *place);
  return TRUE;
}
