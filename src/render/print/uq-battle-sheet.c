#include "render/print/uq-battle-sheet.h"

#include "render/print/uq-sheet-plan.h"

#include <glib/gi18n.h>

#define FONT "sans-serif"

/* Lengths are in points, and grays run from 0 for black to 1 for white. */
#define OVERLAP_CLEARANCE 0.5 /* from the margin */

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

enum
{
  RULER_INCHES = 2,
  RULER_CENTIMETRES = 5,
  TICKS_PER_INCH = 4,
  MM_PER_CM = 10,
  READING_UPWARDS = 3 /* quarter turns clockwise */
};

UqBattleSheet
uq_battle_sheet_add (UqPages *pages, UqPaper paper, UqPoint capacity, double square)
{
  gboolean is_upright = paper.height > paper.width;
  UqVector room = { paper.width - 2 * UQ_PAPER_MARGIN - (is_upright ? UQ_STRIP_WIDTH : 0),
                    paper.height - 2 * UQ_PAPER_MARGIN - (is_upright ? 0 : UQ_STRIP_WIDTH) };
  UqVector spare = { (room.x - capacity.x * square) / 2, (room.y - capacity.y * square) / 2 };
  UqBattleSheet sheet = {
    .page = uq_pages_add_page (pages, paper),
    .squares = { UQ_PAPER_MARGIN + spare.x, UQ_PAPER_MARGIN + spare.y, capacity.x * square,
                 capacity.y * square },
    .overlap = { MIN (spare.x - OVERLAP_CLEARANCE, UQ_MOST_OVERLAP),
                 MIN (spare.y - OVERLAP_CLEARANCE, UQ_MOST_OVERLAP) },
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
in_strip (const UqBattleSheet *sheet, double along, double across)
{
  return uq_vector_add_scaled (uq_vector_add_scaled (sheet->strip, sheet->along, along),
                               sheet->across, across);
}

/* A tick of negative @length points the other way from the ruler's line. */
static void
add_tick (const UqBattleSheet *sheet, UqPath *path, double along, double length)
{
  uq_path_add_line (path, in_strip (sheet, along, RULER_OFFSET),
                    in_strip (sheet, along, RULER_OFFSET + length));
}

/* Adds a line with inches on one side and centimetres on the other, for checking the printed size.
 * It goes at the end of the strip. Returns how far along the strip it starts. */
static double
add_ruler (const UqBattleSheet *sheet)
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

void
uq_battle_sheet_fill_strip (const UqBattleSheet *sheet, const char *label, const char *first_line,
                            const char *second_line)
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

UqBox
uq_battle_sheet_show (const UqBattleSheet *sheet, const UqRenderContext *context, UqPoint corner,
                      UqBox box, double square)
{
  UqVector overlap = sheet->overlap;
  UqBox outer = { box.x - overlap.x, box.y - overlap.y, box.width + 2 * overlap.x,
                  box.height + 2 * overlap.y };

  uq_page_show_map (sheet->page, context,
                    uq_vector_add_scaled (uq_point_vector (corner), overlap, -1 / square), square,
                    outer);
  return outer;
}
