#include "render/print/uq-cut-outs.h"
#include "model/key/uq-blocks.h"
#include "model/walls/uq-walls.h"
#include "render/print/uq-battle-sheet.h"
#include "render/print/uq-sheet-plan.h"
#include <glib/gi18n.h>
#include <math.h>

/* The dashed line round a piece. Lengths are in points. */
#define CUT_LINE_GRAY 0.2
#define CUT_LINE_WIDTH 0.5
#define CUT_LINE_DASH 4.0
#define CUT_LINE_GAP 3.0

#define WALL_IN_OVERLAP 0.2 /* in cells */

enum
{
  SEARCHED_SHEETS = 8, /* a piece goes no further back, so that the key's order is roughly kept */
  MOST_SHEETS_WITHOUT_PLAN = 4
};

/* A sheet that may still take pieces. */
typedef struct
{
  UqBattleSheet sheet;
  UqPoint capacity; /* in squares */
  GArray *taken;    /* of UqRect: each piece, with the gap that must stay round it */
  GString *names;
} OpenSheet;

static void
open_sheet_clear (gpointer data)
{
  OpenSheet *open = data;

  g_array_unref (open->taken);
  g_string_free (open->names, TRUE);
}

static gboolean
is_free (const OpenSheet *open, UqRect squares)
{
  UQ_FOR_EACH_IN (UqRect, taken, open->taken)
    if (uq_rect_overlaps (*taken, squares))
      return FALSE;
  return TRUE;
}

/* Moves @squares to the first free place. Returns FALSE if there is none. */
static gboolean
find_place (const OpenSheet *open, UqRect *squares)
{
  for (squares->y = 0; squares->y + squares->height <= open->capacity.y; squares->y++)
    for (squares->x = 0; squares->x + squares->width <= open->capacity.x; squares->x++)
      if (is_free (open, *squares))
        return TRUE;
  return FALSE;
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

static gboolean
try_sheet (OpenSheet *open, const UqCutOut *piece, double square)
{
  UqRect extent = piece->extent;
  UqRect squares = extent;
  UqRect taken;
  UqBox box;

  if (!find_place (open, &squares))
    return FALSE;
  box = (UqBox){ open->sheet.squares.x + squares.x * square,
                 open->sheet.squares.y + squares.y * square, squares.width * square,
                 squares.height * square };
  box = uq_battle_sheet_show (&open->sheet, piece->context, (UqPoint){ extent.x, extent.y }, box,
                              square);
  add_cut_line (open->sheet.page, box);
  taken = uq_rect_grow (squares, (int) ceil (2 * UQ_MOST_OVERLAP / square));
  g_array_append_val (open->taken, taken);
  if (piece->name != NULL)
    uq_list_append (open->names, piece->name);
  return TRUE;
}

static gboolean
try_new_sheet (UqPages *pages, GArray *sheets, const UqCutOut *piece, UqPaper paper, double square)
{
  UqRect extent = piece->extent;
  OpenSheet open = { .capacity = uq_paper_capacity (paper, square) };

  if (extent.width > open.capacity.x || extent.height > open.capacity.y)
    return FALSE;
  open.sheet = uq_battle_sheet_add (pages, paper, open.capacity, square);
  open.taken = g_array_new (FALSE, FALSE, sizeof (UqRect));
  open.names = g_string_new (NULL);
  g_array_append_val (sheets, open);
  return try_sheet (&open, piece, square);
}

/* Returns FALSE if @piece is larger than a sheet. */
static gboolean
pack_piece (UqPages *pages, GArray *sheets, const UqCutOut *piece, const UqBattle *battle)
{
  for (guint i = sheets->len - MIN (sheets->len, SEARCHED_SHEETS); i < sheets->len; i++)
    if (try_sheet (&g_array_index (sheets, OpenSheet, i), piece, battle->square))
      return TRUE;
  return try_new_sheet (pages, sheets, piece, battle->paper, battle->square)
         || try_new_sheet (pages, sheets, piece, uq_paper_turn (battle->paper), battle->square);
}

/* Each sheet names its neighbours, which is plan enough for a few. */
static gboolean
add_large_piece (UqPages *pages, const UqBattle *battle, const UqCutOut *piece, GError **error)
{
  g_autofree char *caption = NULL;
  UqBattle own = *battle;

  own.most_without_plan = MOST_SHEETS_WITHOUT_PLAN;
  if (piece->name != NULL)
    {
      caption = g_strdup_printf (_ ("%s: %s"), battle->caption, piece->name);
      own.caption = caption;
    }
  return uq_pages_add_battle_map (pages, &own, piece->context, error);
}

UqCutOut
uq_cut_out_new (UqRenderContext *context, char *name)
{
  UqCutOut self = { context, name, context->survey->floor_extent };
  g_auto (UqWalls) walls =
      uq_walls_trace (context->level, uq_rect_grow (self.extent, UQ_WALLS_REACH));
  g_autoptr (GPtrArray) loops = uq_path_list_polylines (walls.floor);
  UqVector middle = uq_cell_middle (uq_rect_center (self.extent));

  /* A wall off the grid may lie beyond the last square. A little of that fits in the overlap. */
  UQ_FOR_EACH_FOUND (UqPolyline, loop, loops)
    UQ_FOR_EACH_IN (UqVector, point, loop)
      {
        UqVector inner = { point->x - copysign (WALL_IN_OVERLAP, point->x - middle.x),
                           point->y - copysign (WALL_IN_OVERLAP, point->y - middle.y) };

        self.extent = uq_rect_union (self.extent, uq_rect_of_cell (uq_vector_cell (inner)));
      }
  return self;
}

gboolean
uq_pages_add_cut_outs (UqPages *self, const UqBattle *battle, const GArray *pieces, GError **error)
{
  g_autoptr (GArray) sheets = g_array_new (FALSE, FALSE, sizeof (OpenSheet));

  g_array_set_clear_func (sheets, open_sheet_clear);
  UQ_FOR_EACH_IN (UqCutOut, piece, pieces)
    {
      if (!uq_pages_check_limit (self, 1, error))
        return FALSE;
      if (uq_rect_is_empty (piece->extent))
        continue;
      if (!pack_piece (self, sheets, piece, battle)
          && !add_large_piece (self, battle, piece, error))
        return FALSE;
    }
  UQ_FOR_EACH_IN (OpenSheet, open, sheets)
    uq_battle_sheet_fill_strip (&open->sheet, "", open->names->str, battle->caption);
  return TRUE;
}
