#include "render/print/uq-battle.h"

#include "render/print/uq-sheet-plan.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_OVERLAP 14.0
#define FONT "sans-serif"

/* Where things go on one sheet. */
typedef struct
{
  UqPage *page;
  UqBox squares; /* the new ones */
  UqVector overlap;
  UqVector strip, along, across; /* the strip's corner, and its axes */
  double strip_length;
  int turns;
} Sheet;

static Sheet
add_sheet (UqPages *pages, UqPaper paper, UqPoint capacity, double square)
{
  gboolean is_upright = paper.height > paper.width;
  UqVector room = { paper.width - 2 * UQ_PAPER_MARGIN - (is_upright ? UQ_STRIP_WIDTH : 0),
                    paper.height - 2 * UQ_PAPER_MARGIN - (is_upright ? 0 : UQ_STRIP_WIDTH) };
  UqVector spare = { (room.x - capacity.x * square) / 2, (room.y - capacity.y * square) / 2 };
  Sheet sheet = { uq_pages_add_page (pages, paper),
                  { UQ_PAPER_MARGIN + spare.x, UQ_PAPER_MARGIN + spare.y, capacity.x * square,
                    capacity.y * square },
                  { MIN (spare.x - 0.5, MOST_OVERLAP), MIN (spare.y - 0.5, MOST_OVERLAP) } };

  sheet.turns = is_upright ? 3 : 0;
  sheet.along = is_upright ? (UqVector){ 0, -1 } : (UqVector){ 1, 0 };
  sheet.across = is_upright ? (UqVector){ 1, 0 } : (UqVector){ 0, 1 };
  sheet.strip = is_upright
                    ? (UqVector){ UQ_PAPER_MARGIN + room.x, paper.height - UQ_PAPER_MARGIN - 1 }
                    : (UqVector){ UQ_PAPER_MARGIN + 1, UQ_PAPER_MARGIN + room.y };
  sheet.strip_length = MAX (room.x, room.y) - 2;
  return sheet;
}

static UqVector
in_strip (const Sheet *sheet, double along, double across)
{
  return uq_vector_add_scaled (uq_vector_add_scaled (sheet->strip, sheet->along, along),
                               sheet->across, across);
}

/* Two inches on one side of the line and five centimetres on the other, to hold a ruler against. */
static double
add_ruler (const Sheet *sheet)
{
  enum
  {
    LENGTH = 144,
    CAPTION = 34
  };

  double start = sheet->strip_length - LENGTH - CAPTION;
  g_autoptr (UqPath) path = uq_path_new ();

  uq_path_add_line (path, in_strip (sheet, start, 10), in_strip (sheet, start + LENGTH, 10));
  for (int i = 0; i <= 8; i++)
    uq_path_add_line (path, in_strip (sheet, start + i * 18, 10),
                      in_strip (sheet, start + i * 18, i % 4 == 0 ? 3 : 7));
  for (int i = 0; i <= 5; i++)
    uq_path_add_line (path, in_strip (sheet, start + i * 10 * UQ_POINTS_PER_MM, 10),
                      in_strip (sheet, start + i * 10 * UQ_POINTS_PER_MM, 16));
  uq_page_stroke (sheet->page, path, (UqPen){ uq_gray (0), 0.5, UQ_CAP_BUTT });
  uq_page_write (sheet->page, _ ("2 in"), (UqLettering){ FONT, UQ_FACE_REGULAR, 6.5 },
                 in_strip (sheet, start + LENGTH + 4, 2.5), CAPTION - 4, sheet->turns);
  uq_page_write (sheet->page, _ ("5 cm"), (UqLettering){ FONT, UQ_FACE_REGULAR, 6.5 },
                 in_strip (sheet, start + LENGTH + 4, 10.5), CAPTION - 4, sheet->turns);
  return start;
}

static void
fill_strip (const Sheet *sheet, const char *label, const char *first_line, const char *second_line)
{
  double start = *label != '\0' ? 12.0 * (double) strlen (label) + 8 : 0;
  double width = add_ruler (sheet) - start - 8;

  uq_page_write (sheet->page, label, (UqLettering){ FONT, UQ_FACE_BOLD, 14 },
                 in_strip (sheet, 0, 3), start + 1, sheet->turns);
  uq_page_write (sheet->page, first_line, (UqLettering){ FONT, UQ_FACE_REGULAR, 7 },
                 in_strip (sheet, start, 2.5), width, sheet->turns);
  uq_page_write (sheet->page, second_line, (UqLettering){ FONT, UQ_FACE_REGULAR, 7, 0.35 },
                 in_strip (sheet, start, 10.8), width, sheet->turns);
}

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

/* They carry the seams on through the overlap, and stand on white so that they show on any style.
 */
static void
add_cut_marks (const Sheet *sheet)
{
  g_autoptr (UqPath) marks = uq_path_new ();

  for (int i = 0; i < 4; i++)
    {
      UqVector out = { i % 2 == 0 ? -1 : 1, i < 2 ? -1 : 1 };
      UqVector corner = { sheet->squares.x + i % 2 * sheet->squares.width,
                          sheet->squares.y + (i >= 2) * sheet->squares.height };

      uq_path_add_line (marks, corner, (UqVector){ corner.x + out.x * sheet->overlap.x, corner.y });
      uq_path_add_line (marks, corner, (UqVector){ corner.x, corner.y + out.y * sheet->overlap.y });
    }
  uq_page_stroke (sheet->page, marks, (UqPen){ uq_gray (1), 2.5, UQ_CAP_BUTT });
  uq_page_stroke (sheet->page, marks, (UqPen){ uq_gray (0), 0.7, UQ_CAP_BUTT });
}

static char *
list_neighbors (const UqSheetPlan *plan, UqPoint place)
{
  GString *text = g_string_new (NULL);

  UQ_FOR_EACH_DIRECTION (direction)
    if (uq_sheet_plan_has (plan, uq_point_step (place, direction)))
      {
        g_autofree char *label = uq_sheet_plan_label (uq_point_step (place, direction));

        g_string_append_printf (g_string_append (text, text->len > 0 ? "    " : ""),
                                direction == UQ_NORTH   ? _ ("above: %s")
                                : direction == UQ_EAST  ? _ ("right: %s")
                                : direction == UQ_SOUTH ? _ ("below: %s")
                                                        : _ ("left: %s"),
                                label);
      }
  return g_string_free (text, FALSE);
}

static void
add_tile (UqPages *pages, const UqBattle *battle, const UqRenderContext *context,
          const UqSheetPlan *plan, UqPoint place)
{
  Sheet sheet = add_sheet (pages, plan->paper, plan->capacity, battle->square);
  UqRect squares = uq_sheet_plan_sheet (plan, place);
  UqRect shown = context->is_cropped ? uq_rect_intersect (squares, context->frame) : squares;
  g_autofree char *label = uq_sheet_plan_label (place);
  g_autofree char *neighbors = list_neighbors (plan, place);

  show_with_overlap (&sheet, context, (UqPoint){ shown.x, shown.y },
                     (UqBox){ sheet.squares.x + (shown.x - squares.x) * battle->square,
                              sheet.squares.y + (shown.y - squares.y) * battle->square,
                              shown.width * battle->square, shown.height * battle->square },
                     battle->square);
  add_cut_marks (&sheet);
  fill_strip (&sheet, label, neighbors, battle->caption);
}

static void
draw_plan (UqPage *page, const UqRenderContext *context, const UqSheetPlan *plan, UqBox room)
{
  UqRect all = { plan->origin.x, plan->origin.y, plan->grid.width * plan->capacity.x,
                 plan->grid.height * plan->capacity.y };
  UqRect shown = context->is_cropped ? uq_rect_intersect (all, context->frame) : all;
  double size = MIN (MIN (room.width / all.width, room.height / all.height), 30);
  UqVector corner = { room.x + (room.width - all.width * size) / 2, room.y };
  UqVector sheet = { plan->capacity.x * size, plan->capacity.y * size };
  double letters = MIN (MIN (sheet.x / 4.5, sheet.y / 2), 15);
  g_autoptr (UqPath) outlines = uq_path_new ();

  uq_page_show_map (page, context, (UqVector){ shown.x, shown.y }, size,
                    (UqBox){ corner.x + (shown.x - all.x) * size,
                             corner.y + (shown.y - all.y) * size, shown.width * size,
                             shown.height * size });
  UQ_FOR_EACH_IN (UqPoint, place, plan->sheets)
    {
      UqVector start = { corner.x + place->x * sheet.x, corner.y + place->y * sheet.y };
      g_autofree char *label = uq_sheet_plan_label (*place);
      double width = letters * (0.8 * (double) strlen (label) + 0.5);
      g_autoptr (UqPath) tag = uq_path_new ();

      uq_path_add_box (outlines, start, uq_vector_add (start, sheet));
      uq_path_add_box (tag, start, (UqVector){ start.x + width, start.y + 1.3 * letters });
      uq_page_fill (page, tag, uq_gray (0.15));
      uq_page_write (page, label, (UqLettering){ FONT, UQ_FACE_BOLD, letters, 1, UQ_ALIGN_CENTER },
                     (UqVector){ start.x, start.y + 0.15 * letters }, width, 0);
    }
  uq_page_stroke (page, outlines, (UqPen){ uq_gray (0.15), MIN (0.9, letters / 8), UQ_CAP_SQUARE });
}

static void
add_plan (UqPages *pages, const UqBattle *battle, const UqRenderContext *context,
          const UqSheetPlan *plan)
{
  gboolean is_wide =
      plan->grid.width * plan->capacity.x > 1.2 * plan->grid.height * plan->capacity.y;
  UqPage *page = uq_pages_add_page (pages, is_wide ? uq_paper_turn (battle->paper) : battle->paper);
  double inset = UQ_PAPER_MARGIN + 4;
  double width = page->paper.width - 2 * inset;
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

  uq_page_write (page, battle->caption,
                 (UqLettering){ context->style.font, UQ_FACE_BOLD, 18, 0, UQ_ALIGN_CENTER },
                 (UqVector){ inset, inset }, width, 0);
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    uq_page_write (page, lines[i],
                   (UqLettering){ context->style.font, UQ_FACE_REGULAR, MIN (10, width / 48), 0.15,
                                  UQ_ALIGN_CENTER },
                   (UqVector){ inset, inset + 27 + 13 * i }, width, 0);
  if (plan->sheets->len > 0)
    draw_plan (page, context, plan,
               (UqBox){ inset, inset + 78, width, page->paper.height - 2 * inset - 78 });
}

gboolean
uq_pages_add_battle_map (UqPages *self, const UqBattle *battle, const UqRenderContext *context,
                         GError **error)
{
  g_auto (UqSheetPlan) plan =
      uq_sheet_plan_new (context->level, context->frame, 1, battle->paper, battle->square);

  if (!uq_pages_check_room (self, plan.sheets->len + 1, error))
    return FALSE;
  add_plan (self, battle, context, &plan);
  UQ_FOR_EACH_IN (UqPoint, place, plan.sheets)
    add_tile (self, battle, context, &plan, *place);
  return TRUE;
}

/* Pieces go on a sheet in rows, far enough apart for the rock round them. */
typedef struct
{
  Sheet sheet;
  UqPoint capacity;
  UqPoint next;
  int row_height;
  GString *names;
} Shelves;

static void
finish_shelves (Shelves *shelves, const UqBattle *battle)
{
  if (shelves->sheet.page != NULL)
    fill_strip (&shelves->sheet, "", shelves->names->str, battle->caption);
  *shelves = (Shelves){ .names = g_string_truncate (shelves->names, 0) };
}

static gboolean
fits (UqRect extent, UqPoint at, UqPoint capacity)
{
  return at.x + extent.width <= capacity.x && at.y + extent.height <= capacity.y;
}

static void
shelve (UqPages *pages, const UqBattle *battle, Shelves *shelves, const UqCutOut *piece,
        UqPaper paper)
{
  UqRect extent = piece->context->survey->floor_extent;
  int gap = (int) ceil (2 * MOST_OVERLAP / battle->square);
  g_autoptr (UqPath) line = uq_path_new ();
  UqBox box;

  if (!fits (extent, shelves->next, shelves->capacity))
    {
      shelves->next = (UqPoint){ 0, shelves->next.y + shelves->row_height + gap };
      shelves->row_height = 0;
    }
  if (!fits (extent, shelves->next, shelves->capacity))
    {
      finish_shelves (shelves, battle);
      shelves->capacity = uq_paper_capacity (paper, battle->square);
      shelves->sheet = add_sheet (pages, paper, shelves->capacity, battle->square);
    }
  box = show_with_overlap (&shelves->sheet, piece->context, (UqPoint){ extent.x, extent.y },
                           (UqBox){ shelves->sheet.squares.x + shelves->next.x * battle->square,
                                    shelves->sheet.squares.y + shelves->next.y * battle->square,
                                    extent.width * battle->square, extent.height * battle->square },
                           battle->square);
  uq_path_add_box (line, (UqVector){ box.x, box.y },
                   (UqVector){ box.x + box.width, box.y + box.height });
  uq_page_stroke (shelves->sheet.page, line, (UqPen){ uq_gray (0.2), 0.5, UQ_CAP_BUTT, 4, 3 });
  if (piece->name != NULL)
    g_string_append (g_string_append (shelves->names, shelves->names->len > 0 ? ", " : ""),
                     piece->name);
  shelves->next.x += extent.width + gap;
  shelves->row_height = MAX (shelves->row_height, extent.height);
}

gboolean
uq_pages_add_cut_outs (UqPages *self, const UqBattle *battle, const GArray *pieces, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  Shelves shelves = { .names = names };

  UQ_FOR_EACH_IN (UqCutOut, piece, pieces)
    {
      UqRect extent = piece->context->survey->floor_extent;
      UqPaper paper =
          fits (extent, (UqPoint){ 0, 0 }, uq_paper_capacity (battle->paper, battle->square))
              ? battle->paper
              : uq_paper_turn (battle->paper);
      g_autofree char *caption = piece->name != NULL
                                     ? g_strdup_printf (_ ("%s: %s"), battle->caption, piece->name)
                                     : g_strdup (battle->caption);

      if (!uq_pages_check_room (self, 1, error))
        return FALSE;
      if (uq_rect_is_empty (extent))
        continue;
      if (fits (extent, (UqPoint){ 0, 0 }, uq_paper_capacity (paper, battle->square)))
        shelve (self, battle, &shelves, piece, paper);
      else if (!uq_pages_add_battle_map (self,
                                         &(UqBattle){ battle->paper, battle->square, caption },
                                         piece->context, error))
        return FALSE;
    }
  finish_shelves (&shelves, battle);
  return TRUE;
}
