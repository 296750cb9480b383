#include "render/print/uq-battle.h"

#include "render/print/uq-sheet-plan.h"

#include <glib/gi18n.h>
#include <math.h>

#define FONT "sans-serif"

/* Lengths are in points, and grays run from 0 for black to 1 for white. */
#define MOST_OVERLAP 14.0
#define OVERLAP_CLEARANCE 0.5 /* from the margin */
#define CUT_MARK_WIDTH 0.7
#define CUT_MARK_HALO_WIDTH 2.5

/* The strip's contents. Each offset is measured across the strip. */
#define STRIP_END_INSET 1.0
#define STRIP_GAP 8.0 /* on each side of its two lines of text */
#define LABEL_SIZE 14.0
#define LABEL_LETTER_WIDTH 12.0
#define LABEL_OFFSET 3.0
#define STRIP_TEXT_SIZE 7.0
#define FIRST_LINE_OFFSET 2.5
#define SECOND_LINE_OFFSET 10.8
#define SECOND_LINE_GRAY 0.35

#define RULER_OFFSET 10.0
#define RULER_LINE_WIDTH 0.5
#define INCH_TICK 7.0
#define QUARTER_INCH_TICK 3.0
#define CENTIMETRE_TICK 6.0
#define RULER_CAPTION_WIDTH 34.0 /* with the gap before it */
#define RULER_CAPTION_GAP 4.0
#define RULER_CAPTION_SIZE 6.5
#define METRIC_CAPTION_OFFSET 10.5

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

/* The dashed line round a cut-out. */
#define CUT_LINE_GRAY 0.2
#define CUT_LINE_WIDTH 0.5
#define CUT_LINE_DASH 4.0
#define CUT_LINE_GAP 3.0

enum
{
  RULER_INCHES = 2,
  RULER_CENTIMETRES = 5,
  TICKS_PER_INCH = 4,
  MM_PER_CM = 10,
  READING_UPWARDS = 3 /* quarter turns clockwise */
};

/* Where things go on one sheet. The strip runs up the right of an upright sheet, and along the
 * bottom of a turned one. */
typedef struct
{
  UqPage *page;
  UqBox squares; /* the sheet's own, without the overlap */
  UqVector overlap;
  UqVector strip, along, across; /* the strip's corner, and its axes */
  double strip_length;
  int turns; /* of the strip's text */
} Sheet;

static Sheet
add_sheet (UqPages *pages, UqPaper paper, UqPoint capacity, double square)
{
  gboolean is_upright = paper.height > paper.width;
  UqVector room = { paper.width - 2 * UQ_PAPER_MARGIN - (is_upright ? UQ_STRIP_WIDTH : 0),
                    paper.height - 2 * UQ_PAPER_MARGIN - (is_upright ? 0 : UQ_STRIP_WIDTH) };
  UqVector spare = { (room.x - capacity.x * square) / 2, (room.y - capacity.y * square) / 2 };
  Sheet sheet = {
    .page = uq_pages_add_page (pages, paper),
    .squares = { UQ_PAPER_MARGIN + spare.x, UQ_PAPER_MARGIN + spare.y, capacity.x * square,
                 capacity.y * square },
    .overlap = { MIN (spare.x - OVERLAP_CLEARANCE, MOST_OVERLAP),
                 MIN (spare.y - OVERLAP_CLEARANCE, MOST_OVERLAP) },
    .strip_length = MAX (room.x, room.y) - 2 * STRIP_END_INSET,
  };

  if (is_upright)
    {
      sheet.strip =
          (UqVector){ UQ_PAPER_MARGIN + room.x, paper.height - UQ_PAPER_MARGIN - STRIP_END_INSET };
      sheet.along = (UqVector){ 0, -1 };
      sheet.across = (UqVector){ 1, 0 };
      sheet.turns = READING_UPWARDS;
    }
  else
    {
      sheet.strip = (UqVector){ UQ_PAPER_MARGIN + STRIP_END_INSET, UQ_PAPER_MARGIN + room.y };
      sheet.along = (UqVector){ 1, 0 };
      sheet.across = (UqVector){ 0, 1 };
    }
  return sheet;
}

static UqVector
in_strip (const Sheet *sheet, double along, double across)
{
  return uq_vector_add_scaled (uq_vector_add_scaled (sheet->strip, sheet->along, along),
                               sheet->across, across);
}

/* A tick of negative @length points the other way from the ruler's line. */
static void
add_tick (const Sheet *sheet, UqPath *path, double along, double length)
{
  uq_path_add_line (path, in_strip (sheet, along, RULER_OFFSET),
                    in_strip (sheet, along, RULER_OFFSET + length));
}

/* Adds a line with inches on one side and centimetres on the other, for checking the printed size.
 * It goes at the end of the strip. Returns how far along the strip it starts. */
static double
add_ruler (const Sheet *sheet)
{
  double length = RULER_INCHES * UQ_POINTS_PER_INCH;
  double start = sheet->strip_length - length - RULER_CAPTION_WIDTH;
  double caption_start = start + length + RULER_CAPTION_GAP;
  double caption_width = RULER_CAPTION_WIDTH - RULER_CAPTION_GAP;
  UqPen pen = { .color = uq_gray (0), .width = RULER_LINE_WIDTH, .cap = UQ_CAP_BUTT };
  UqLettering lettering = { .font = FONT, .size = RULER_CAPTION_SIZE };
  g_autoptr (UqPath) path = uq_path_new ();

  uq_path_add_line (path, in_strip (sheet, start, RULER_OFFSET),
                    in_strip (sheet, start + length, RULER_OFFSET));
  for (int i = 0; i <= RULER_INCHES * TICKS_PER_INCH; i++)
    {
      double inches = (double) i / TICKS_PER_INCH;
      double tick = i % TICKS_PER_INCH == 0 ? INCH_TICK : QUARTER_INCH_TICK;

      add_tick (sheet, path, start + inches * UQ_POINTS_PER_INCH, -tick);
    }
  for (int i = 0; i <= RULER_CENTIMETRES; i++)
    add_tick (sheet, path, start + i * MM_PER_CM * UQ_POINTS_PER_MM, CENTIMETRE_TICK);
  uq_page_stroke (sheet->page, path, pen);
  uq_page_write (sheet->page, _ ("2 in"), lettering,
                 in_strip (sheet, caption_start, FIRST_LINE_OFFSET), caption_width, sheet->turns);
  uq_page_write (sheet->page, _ ("5 cm"), lettering,
                 in_strip (sheet, caption_start, METRIC_CAPTION_OFFSET), caption_width,
                 sheet->turns);
  return start;
}

/* Fills the strip with @label, which may be empty, then two lines of text, and then the ruler. */
static void
fill_strip (const Sheet *sheet, const char *label, const char *first_line, const char *second_line)
{
  UqLettering large = { .font = FONT, .face = UQ_FACE_BOLD, .size = LABEL_SIZE };
  UqLettering small = { .font = FONT, .size = STRIP_TEXT_SIZE };
  UqLettering faint = { .font = FONT, .size = STRIP_TEXT_SIZE, .gray = SECOND_LINE_GRAY };
  double start = *label != '\0' ? LABEL_LETTER_WIDTH * (double) strlen (label) + STRIP_GAP : 0;
  double ruler_start = add_ruler (sheet);
  double width = ruler_start - start - STRIP_GAP;

  uq_page_write (sheet->page, label, large, in_strip (sheet, 0, LABEL_OFFSET), start + 1,
                 sheet->turns);
  uq_page_write (sheet->page, first_line, small, in_strip (sheet, start, FIRST_LINE_OFFSET), width,
                 sheet->turns);
  uq_page_write (sheet->page, second_line, faint, in_strip (sheet, start, SECOND_LINE_OFFSET),
                 width, sheet->turns);
}

/* Where @squares go on a page that has the top left square of @whole at @corner. */
static UqBox
box_for_squares (UqRect squares, UqRect whole, UqVector corner, double square)
{
  return (UqBox){ corner.x + (squares.x - whole.x) * square,
                  corner.y + (squares.y - whole.y) * square, squares.width * square,
                  squares.height * square };
}

/* Shows the map from the square @corner in @box, and in the overlap round it. Returns the box with
 * that overlap. */
static UqBox
show_with_overlap (const Sheet *sheet, const UqRenderContext *context, UqPoint corner, UqBox box,
                   double square)
{
  UqVector overlap = sheet->overlap;
  UqBox outer = { box.x - overlap.x, box.y - overlap.y, box.width + 2 * overlap.x,
                  box.height + 2 * overlap.y };

  uq_page_show_map (sheet->page, context,
                    uq_vector_add_scaled (uq_point_vector (corner), overlap, -1 / square), square,
                    outer);
  return outer;
}

/* Cut marks continue the edges of the sheet's own squares through the overlap. They are drawn on
 * white so that they show in any style. */
static void
add_cut_marks (const Sheet *sheet)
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
  Sheet sheet = add_sheet (pages, plan->paper, plan->capacity, battle->square);
  UqRect squares = uq_sheet_plan_sheet (plan, place);
  UqRect shown = context->is_cropped ? uq_rect_intersect (squares, context->frame) : squares;
  UqVector corner = { sheet.squares.x, sheet.squares.y };
  UqBox box = box_for_squares (shown, squares, corner, battle->square);
  g_autofree char *label = uq_sheet_plan_label (place);
  g_autofree char *neighbors = list_neighbors (plan, place);

  show_with_overlap (&sheet, context, (UqPoint){ shown.x, shown.y }, box, battle->square);
  add_cut_marks (&sheet);
  fill_strip (&sheet, label, neighbors, battle->caption);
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

  uq_page_show_map (page, context, (UqVector){ shown.x, shown.y }, square,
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
    plan->sheets->len > 1
        ? _ ("Cut each sheet’s top and left edges at the marks, and lay them over its neighbours.")
        : ""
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
  add_plan (self, battle, context, &plan);
  UQ_FOR_EACH_IN (UqPoint, place, plan.sheets)
    add_map_sheet (self, battle, context, &plan, *place);
  return TRUE;
}

/* Packs cut-outs onto sheets in rows, far enough apart for the rock round them. It starts with no
 * sheet and no capacity, so the first piece opens a sheet. */
typedef struct
{
  Sheet sheet;
  UqPoint capacity; /* in squares, like the next two */
  UqPoint next;
  int row_height;
  GString *names; /* of the pieces on this sheet */
} Packer;

static void
finish_sheet (Packer *packer, const UqBattle *battle)
{
  if (packer->sheet.page != NULL)
    fill_strip (&packer->sheet, "", packer->names->str, battle->caption);
  g_string_truncate (packer->names, 0);
  *packer = (Packer){ .names = packer->names };
}

static gboolean
fits (UqRect extent, UqPoint at, UqPoint capacity)
{
  return at.x + extent.width <= capacity.x && at.y + extent.height <= capacity.y;
}

static gboolean
fits_on_paper (UqRect extent, UqPaper paper, double square)
{
  return fits (extent, (UqPoint){ 0, 0 }, uq_paper_capacity (paper, square));
}

static void
add_cut_line (UqPage *page, UqBox box)
{
  g_autoptr (UqPath) line = uq_path_new ();
  UqPen pen = {
    .color = uq_gray (CUT_LINE_GRAY),
    .width = CUT_LINE_WIDTH,
    .cap = UQ_CAP_BUTT,
    .dash = CUT_LINE_DASH,
    .gap = CUT_LINE_GAP,
  };

  uq_path_add_box (line, (UqVector){ box.x, box.y },
                   (UqVector){ box.x + box.width, box.y + box.height });
  uq_page_stroke (page, line, pen);
}

/* Puts @piece in the current row, or else in a new row, or else on a new sheet of @paper. */
static void
pack_piece (UqPages *pages, const UqBattle *battle, Packer *packer, const UqCutOut *piece,
            UqPaper paper)
{
  UqRect extent = piece->context->survey->floor_extent;
  double square = battle->square;
  int gap = (int) ceil (2 * MOST_OVERLAP / square);
  UqBox box;

  if (!fits (extent, packer->next, packer->capacity))
    {
      packer->next = (UqPoint){ 0, packer->next.y + packer->row_height + gap };
      packer->row_height = 0;
    }
  if (!fits (extent, packer->next, packer->capacity))
    {
      finish_sheet (packer, battle);
      packer->capacity = uq_paper_capacity (paper, square);
      packer->sheet = add_sheet (pages, paper, packer->capacity, square);
    }
  box = (UqBox){ packer->sheet.squares.x + packer->next.x * square,
                 packer->sheet.squares.y + packer->next.y * square, extent.width * square,
                 extent.height * square };
  box = show_with_overlap (&packer->sheet, piece->context, (UqPoint){ extent.x, extent.y }, box,
                           square);
  add_cut_line (packer->sheet.page, box);
  if (piece->name != NULL)
    {
      if (packer->names->len > 0)
        g_string_append (packer->names, ", ");
      g_string_append (packer->names, piece->name);
    }
  packer->next.x += extent.width + gap;
  packer->row_height = MAX (packer->row_height, extent.height);
}

/* Adds a piece that is too large for one sheet as a battle map of its own. */
static gboolean
add_large_piece (UqPages *pages, const UqBattle *battle, const UqCutOut *piece, GError **error)
{
  g_autofree char *caption = NULL;
  UqBattle captioned = *battle;

  if (piece->name != NULL)
    {
      caption = g_strdup_printf (_ ("%s: %s"), battle->caption, piece->name);
      captioned.caption = caption;
    }
  return uq_pages_add_battle_map (pages, &captioned, piece->context, error);
}

gboolean
uq_pages_add_cut_outs (UqPages *self, const UqBattle *battle, const GArray *pieces, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  Packer packer = { .names = names };
  UqPaper turned = uq_paper_turn (battle->paper);

  UQ_FOR_EACH_IN (UqCutOut, piece, pieces)
    {
      UqRect extent = piece->context->survey->floor_extent;

      if (!uq_pages_check_limit (self, 1, error))
        return FALSE;
      if (uq_rect_is_empty (extent))
        continue;
      if (fits_on_paper (extent, battle->paper, battle->square))
        pack_piece (self, battle, &packer, piece, battle->paper);
      else if (fits_on_paper (extent, turned, battle->square))
        pack_piece (self, battle, &packer, piece, turned);
      else if (!add_large_piece (self, battle, piece, error))
        return FALSE;
    }
  finish_sheet (&packer, battle);
  return TRUE;
}
