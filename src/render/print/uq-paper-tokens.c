#include "render/print/uq-paper-tokens.h"
#include "model/records/uq-symbol-kinds.h"
#include <glib/gi18n.h>
#include <string.h>

#define FONT "sans-serif"
#define USUAL_SPACE 5.0 /* in feet */

/* These are in points. */
#define INSET (UQ_PAPER_MARGIN + 2)
#define HEADING_SIZE 9.0
#define HEADING_HEIGHT 18.0
#define GAP 2.0
#define CUT_LINE_WIDTH 0.4

/* These are shares of a token's width. A drop is from its middle to the top of a line. */
#define RIM_WIDTH 0.07
#define INITIAL_SIZE 0.25
#define INITIAL_DROP (-0.24)
#define NAME_SIZE 0.095
#define NAME_DROP 0.06
#define NAME_WIDTH 0.76
#define SECOND_LINE_WIDTH 0.6
#define LINE_SPACING 1.15

enum
{
  MOST_OF_A_KIND = 20,
  LETTERS_A_LINE = 13
};

/* The rims differ in lightness too, so that they can be told apart on a printer without colour. */
static const UqColor party_color = { 0.62, 0.78, 0.95, 1 };
static const UqColor person_color = { 0.55, 0.75, 0.5, 1 };
static const UqColor creature_color = { 0.7, 0.16, 0.14, 1 };
static const UqColor boss_color = { 0.1, 0.08, 0.1, 1 };

typedef struct
{
  const char *name;
  int count;
  double feet;
  UqColor rim;
  gboolean is_party; /* its tokens have only a number */
} Kind;

static void
add_kind (GArray *kinds, Kind added)
{
  UQ_FOR_EACH_IN (Kind, kind, kinds)
    if (g_str_equal (kind->name, added.name) && kind->feet == added.feet)
      {
        kind->count++;
        return;
      }
  g_array_append_val (kinds, added);
}

static UqColor
choose_rim (UqSymbolRole role)
{
  if (role == UQ_SYMBOL_BOSS)
    return boss_color;
  return role == UQ_SYMBOL_PERSON ? person_color : creature_color;
}

static void
add_level (GArray *kinds, const UqLevel *level)
{
  UQ_FOR_EACH_SYMBOL (symbol, level)
    {
      const UqContent *content = uq_level_content (level, symbol->content);
      Kind kind = { uq_symbol_label (symbol->name), 1, USUAL_SPACE,
                    choose_rim (uq_symbol_role (symbol)) };

      if (!uq_symbol_kind (symbol->name)->is_token || uq_symbol_role (symbol) == UQ_SYMBOL_HERO)
        continue;
      if (content != NULL)
        kind.name = uq_content_display_name (content);
      if (content != NULL && content->space > 0)
        kind.feet = content->space;
      add_kind (kinds, kind);
    }
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  return (int) ((const Kind *) a)->feet - (int) ((const Kind *) b)->feet;
}

static GArray *
list_kinds (const UqMap *map)
{
  GArray *kinds = g_array_new (FALSE, FALSE, sizeof (Kind));
  Kind party = { _ ("Party"), map->adventure.party, USUAL_SPACE, party_color, TRUE };

  g_array_append_val (kinds, party);
  for (guint i = 0; i < map->levels->len; i++)
    add_level (kinds, uq_map_level (map, i));
  g_array_sort (kinds, compare_sizes);
  return kinds;
}

static void
write_line (UqPage *page, const char *text, UqLettering lettering, UqVector top_middle,
            double width)
{
  uq_page_write (page, text, lettering, (UqVector){ top_middle.x - width / 2, top_middle.y }, width,
                 0);
}

/* A long name is broken at its last space that leaves the first line short enough. */
static void
write_name (UqPage *page, const char *name, UqVector middle, double width)
{
  UqLettering lettering = { .font = FONT, .size = NAME_SIZE * width, .align = UQ_ALIGN_CENTER };
  UqVector top = { middle.x, middle.y + NAME_DROP * width };
  g_autofree char *first = g_strdup (name);
  char *space = g_utf8_strlen (name, -1) > LETTERS_A_LINE
                    ? g_strrstr_len (first, LETTERS_A_LINE + 1, " ")
                    : NULL;

  if (space != NULL)
    {
      *space = '\0';
      write_line (page, space + 1, lettering,
                  (UqVector){ top.x, top.y + LINE_SPACING * lettering.size },
                  SECOND_LINE_WIDTH * width);
    }
  write_line (page, first, lettering, top, NAME_WIDTH * width);
}

/* The first letters of a name's first and last words, so that guards and guard dogs differ. */
static char *
make_initials (const Kind *kind)
{
  const char *space = strrchr (kind->name, ' ');
  GString *initials = g_string_new (NULL);

  if (!kind->is_party)
    g_string_append_unichar (initials, g_unichar_toupper (g_utf8_get_char (kind->name)));
  if (!kind->is_party && space != NULL && space[1] != '\0')
    g_string_append_unichar (initials, g_unichar_toupper (g_utf8_get_char (space + 1)));
  return g_string_free (initials, FALSE);
}

static void
draw_token (UqPage *page, const Kind *kind, int number, UqVector middle, double width)
{
  g_autoptr (UqPath) rim = uq_path_new ();
  g_autoptr (UqPath) cut_line = uq_path_new ();
  g_autofree char *letter = make_initials (kind);
  g_autofree char *initial = kind->count > 1 || kind->is_party
                                 ? g_strdup_printf ("%s%d", letter, number)
                                 : g_strdup (letter);
  UqLettering lettering = {
    .font = FONT, .face = UQ_FACE_BOLD, .size = INITIAL_SIZE * width, .align = UQ_ALIGN_CENTER
  };

  uq_path_add_circle (rim, middle, (1 - RIM_WIDTH) * width / 2);
  uq_path_add_circle (cut_line, middle, width / 2);
  uq_page_stroke (page, rim, (UqPen){ .color = kind->rim, .width = RIM_WIDTH * width });
  uq_page_stroke (page, cut_line, (UqPen){ .color = uq_gray (0), .width = CUT_LINE_WIDTH });
  write_line (page, initial, lettering, (UqVector){ middle.x, middle.y + INITIAL_DROP * width },
              width);
  write_name (page, kind->name, middle, width);
}

/* Tokens are set in rows, from the smallest to the largest. */
typedef struct
{
  UqPages *pages;
  UqPaper paper;
  const char *heading;
  UqPage *page;
  UqVector next;
  double row_height;
} Rows;

static void
start_page (Rows *rows)
{
  rows->page = uq_pages_add_page (rows->pages, rows->paper);
  rows->next = (UqVector){ INSET, INSET + HEADING_HEIGHT };
  rows->row_height = 0;
  uq_page_write (rows->page, rows->heading, (UqLettering){ .font = FONT, .size = HEADING_SIZE },
                 (UqVector){ INSET, INSET }, rows->paper.width - 2 * INSET, 0);
}

static UqVector
take_place (Rows *rows, double width)
{
  UqVector middle;

  if (rows->next.x + width > rows->paper.width - INSET)
    rows->next = (UqVector){ INSET, rows->next.y + rows->row_height + GAP };
  if (rows->page == NULL || rows->next.y + width > rows->paper.height - INSET)
    start_page (rows);
  middle = (UqVector){ rows->next.x + width / 2, rows->next.y + width / 2 };
  rows->next.x += width + GAP;
  rows->row_height = width;
  return middle;
}

gboolean
uq_pages_add_tokens (UqPages *self, const UqMap *map, UqPaper paper, double cell_size,
                     GError **error)
{
  g_autoptr (GArray) kinds = list_kinds (map);
  g_autofree char *heading =
      g_strdup_printf (_ ("%s: tokens to cut out"), uq_map_display_title (map));
  double points_per_foot =
      cell_size / (USUAL_SPACE * uq_inches_for_miniatures (uq_map_feet_per_cell (map)));
  double widest = MIN (paper.width, paper.height - HEADING_HEIGHT) - 2 * INSET;
  Rows rows = { .pages = self, .paper = paper, .heading = heading };

  UQ_FOR_EACH_IN (Kind, kind, kinds)
    for (int number = 1; number <= MIN (kind->count, MOST_OF_A_KIND); number++)
      {
        double width = MIN (kind->feet * points_per_foot, widest);
        UqVector middle;

        if (!uq_pages_check_limit (self, 1, error))
          return FALSE;
        middle = take_place (&rows, width);
        draw_token (rows.page, kind, number, middle, width);
      }
  return TRUE;
}
