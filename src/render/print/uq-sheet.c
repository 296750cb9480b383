#include "render/print/uq-sheet.h"

#include "base/uq-limits.h"
#include "model/key/uq-key.h"
#include "render/print/uq-key-column.h"
#include "render/print/uq-legend.h"
#include "render/print/uq-text-column.h"
#include "render/uq-text-layout.h"

#include <glib/gi18n.h>

/* Lengths are in points. */
#define INSET (UQ_PAPER_MARGIN + 6)
#define GUTTER 12.0
#define HEAD_GAP 16.0  /* between the head and what is under it */
#define RULE_RISE 10.0 /* from the bottom of that gap */
#define LEGEND_GAP 6.0 /* above and below the legend */
#define FOOTER 13.0
#define FOOTER_TEXT_RISE 7.0   /* from the bottom of the footer */
#define FOOTER_START_SHARE 0.8 /* of the width; the rest is kept for the page number */
#define USUAL_COLUMN 175.0
#define COLUMN_ROUNDING 0.3 /* a column is added when no more than this much of it is missing */
#define BALANCING_STEP 4.0  /* by which the last page's columns are shortened */

#define LEAST_MAP_HEIGHT 20.0
#define LARGEST_CELL 40.0
/* Rather than draw the map with cells smaller than this, the key goes on over the page. A map that
 * is small even with a page to itself may still shrink to a share of that size. */
#define LEAST_CELL 10.0
#define LEAST_TEXT_SIZE 7.0
#define LEAST_CELL_SHARE 0.8
/* Where the key runs on anyway, a larger map than this would only cost paper. */
#define AMPLE_CELL 20.0
#define TINIEST_CELL 1.0      /* where the search for a size that fits gives up */
#define CELL_SHRINK_STEP 0.98 /* in that search */
#define WIDE_MAP_ASPECT 1.25  /* a wider map with a long key gets landscape pages */

/* Font sizes, and the space above paragraphs. */
#define LARGEST_TITLE_SIZE 24.0
#define PAGE_WIDTH_IN_TITLE_SIZES 20
#define SUBTITLE_SIZE 12.0
#define SHORT_STORY_SIZE 10.5
#define USUAL_TEXT_SIZE 9.0
#define FOOTER_SIZE 7.5
#define STORY_SPACE 1.0

/* From 0 for black to 1 for white. */
#define STORY_GRAY 0.1
#define RULE_GRAY 0.1
#define SUBTITLE_GRAY 0.3
#define FOOTER_GRAY 0.35

enum
{
  LONGEST_TITLE = 100,       /* letters */
  LONGEST_SHORT_STORY = 500, /* letters; a longer story goes into the columns */
  LEAST_COLUMNS = 2,
  MOST_COLUMNS = 8,
  MOST_LINES_ON_A_SHEET = 1500 /* even of large paper */
};

/* One way to lay out the pages. The key flows through the columns, which on the first page make way
 * for the map:
 *
 *     +-----------------------+
 *     |         head          |
 *     +-------+---------------+  top
 *     |       |      map      |
 *     | free  |    legend     |
 *     | column+-------+-------+
 *     |       | column| column|
 *     +-------+-------+-------+  bottom
 */
typedef struct
{
  const UqSheet *sheet;
  const UqLegend *legend;
  UqPaper paper;
  double width, bottom;
  int columns;
  UqTextColumn head, key;
  double top;       /* below the head */
  int free_columns; /* to the left of the map */
  double cell_size;
} Layout;

static void
layout_clear (Layout *self)
{
  uq_text_column_clear (&self->head);
  uq_text_column_clear (&self->key);
}

/* The spot of a pin has no cells. */
static UqRect
measure_entry (const UqRenderContext *context, const UqKeyEntry *entry)
{
  if (entry->area->kind == UQ_AREA_SPOT)
    UQ_FOR_EACH_FIGURE (figure, context->level)
      if (figure->area == entry->area->id)
        return uq_rect_of_cell (uq_position_cell (figure->position));
  return uq_survey_area (context->survey, entry->area->id).extent;
}

static void
add_key (Layout *self, double size)
{
  const UqRenderContext *context = self->sheet->context;

  UQ_FOR_EACH_IN (UqKeyEntry, entry, self->sheet->key)
    {
      UqRect extent = measure_entry (context, entry);

      if (uq_rect_overlaps (extent, context->frame))
        uq_key_column_add_entry (&self->key, entry, context->style.font, size);
    }
}

/* @sections may be NULL. */
static void
add_sections (Layout *self, const GArray *sections, double size)
{
  if (sections != NULL)
    UQ_FOR_EACH_IN (UqKeyEntry, section, sections)
      uq_key_column_add_entry (&self->key, section, self->sheet->context->style.font, size);
}

/* Adds a title or a subtitle to the head, shortened and without its line breaks. */
static void
add_title (Layout *self, const char *text, double size, double gray)
{
  g_autofree char *title = g_strdelimit (uq_text_shorten (text, LONGEST_TITLE), "\r\n", ' ');
  UqLettering lettering = {
    .font = self->sheet->context->style.font,
    .face = UQ_FACE_BOLD,
    .size = size,
    .gray = gray,
    .align = UQ_ALIGN_CENTER,
  };

  uq_text_column_add (&self->head, title, (UqParagraphStyle){ .lettering = lettering });
}

/* A short story of one paragraph is centred under the title. Any other opens the key. */
static void
add_story (Layout *self, const char *story, double key_size)
{
  const char *font = self->sheet->context->style.font;
  g_autoptr (GArray) blocks = uq_blocks_new ();
  UqParagraphStyle style = {
    .lettering = { .font = font,
                   .face = UQ_FACE_ITALIC,
                   .size = SHORT_STORY_SIZE,
                   .gray = STORY_GRAY,
                   .align = UQ_ALIGN_CENTER },
    .space_before = STORY_SPACE,
  };

  uq_blocks_add_lines (blocks, UQ_BLOCK_NOTE, story);
  if (blocks->len == 1 && g_utf8_strlen (story, -1) <= LONGEST_SHORT_STORY
      && g_array_index (blocks, UqBlock, 0).marker == NULL)
    uq_text_column_add_rich (&self->head, &g_array_index (blocks, UqBlock, 0).text, style);
  else
    uq_key_column_add_blocks (&self->key, blocks, font, key_size);
}

/* Breaks all the text into lines, with the key at @size. The map's size is left to be chosen. */
static Layout
typeset (const UqSheet *sheet, const UqLegend *legend, gboolean is_turned, double size)
{
  const UqMap *map = sheet->context->map;
  UqPaper paper = is_turned ? uq_paper_turn (sheet->paper) : sheet->paper;
  Layout self = {
    .sheet = sheet,
    .legend = legend,
    .paper = paper,
    .width = paper.width - 2 * INSET,
    .bottom = paper.height - INSET - FOOTER,
  };

  self.columns =
      CLAMP ((int) (self.width / USUAL_COLUMN + COLUMN_ROUNDING), LEAST_COLUMNS, MOST_COLUMNS);
  self.head = uq_text_column_new (self.width);
  self.key = uq_text_column_new ((self.width + GUTTER) / self.columns - GUTTER);
  add_title (&self, map->title, MIN (LARGEST_TITLE_SIZE, self.width / PAGE_WIDTH_IN_TITLE_SIZES),
             0);
  if (sheet->subtitle != NULL)
    add_title (&self, sheet->subtitle, SUBTITLE_SIZE, SUBTITLE_GRAY);
  if (sheet->has_story)
    add_story (&self, map->story, size);
  add_sections (&self, sheet->opening, size);
  if (sheet->key != NULL)
    add_key (&self, size);
  add_sections (&self, sheet->closing, size);
  uq_text_column_pour (&self.head, 0, NULL, (UqVector){ INSET, INSET }, self.bottom, &self.top);
  if (self.head.lines->len > 0)
    self.top += HEAD_GAP;
  return self;
}

static double
column_x (const Layout *self, int column)
{
  return INSET + column * (self->key.width + GUTTER);
}

static double
map_width (const Layout *self)
{
  return INSET + self->width - column_x (self, self->free_columns);
}

static double
legend_height (const Layout *self)
{
  return uq_legend_place (self->legend, NULL, (UqVector){ 0, 0 }, map_width (self)) + LEGEND_GAP;
}

static double
largest_cell (const Layout *self)
{
  UqRect frame = self->sheet->context->frame;
  double height = MAX (self->bottom - self->top - legend_height (self), LEAST_MAP_HEIGHT);
  double fitting = MIN (map_width (self) / frame.width, height / frame.height);

  return MIN (fitting, LARGEST_CELL);
}

/* Pours the key from @line on into one page's columns, down to @bottom, and returns the first line
 * that is left over. If @page is NULL, it is only measured. */
static guint
pour_page (const Layout *self, guint line, gboolean is_first, double bottom, UqPage *page)
{
  double map_height = self->sheet->context->frame.height * self->cell_size;
  double below_map = self->top + map_height + legend_height (self) + LEGEND_GAP;

  for (int column = 0; column < self->columns; column++)
    {
      UqVector top = { column_x (self, column), INSET };

      if (is_first)
        top.y = column < self->free_columns ? self->top : below_map;
      line = uq_text_column_pour (&self->key, line, page, top, bottom, NULL);
    }
  return line;
}

/* Whether the key from @line to its end fits on one page, above @bottom. */
static gboolean
rest_fits (const Layout *self, guint line, gboolean is_first, double bottom)
{
  return pour_page (self, line, is_first, bottom, NULL) == self->key.lines->len;
}

/* Like pour_page(), but on the last page the columns are shortened until they end about level. */
static guint
fill_page (const Layout *self, guint line, gboolean is_first, UqPage *page)
{
  double bottom = self->bottom;

  while (line < self->key.lines->len && rest_fits (self, line, is_first, bottom - BALANCING_STEP))
    bottom -= BALANCING_STEP;
  return pour_page (self, line, is_first, bottom, page);
}

static gboolean
key_fits (const Layout *self, int n_pages)
{
  guint line = 0;

  for (int page = 0; page < n_pages; page++)
    line = pour_page (self, line, page == 0, self->bottom, NULL);
  return line == self->key.lines->len;
}

/* Chooses the largest map that leaves room for the whole key beside and under it, and on the
 * further pages. Returns FALSE if there is none. */
static gboolean
fit_on_pages (Layout *self, int n_pages)
{
  Layout trial = *self;

  self->cell_size = 0;
  for (int free_columns = 0; free_columns <= self->columns / 2; free_columns++)
    {
      trial.free_columns = free_columns;
      trial.cell_size = MIN (largest_cell (&trial), n_pages > 1 ? AMPLE_CELL : LARGEST_CELL);
      while (trial.cell_size > MAX (self->cell_size, TINIEST_CELL))
        {
          if (key_fits (&trial, n_pages))
            {
              *self = trial;
              break;
            }
          trial.cell_size *= CELL_SHRINK_STEP;
        }
    }
  return self->cell_size > 0;
}

typedef struct
{
  gboolean is_turned;
  double text_size;
  double weight; /* what the score is multiplied by */
} Trial;

/* For each way of holding the page, the smallest type comes first. */
static const Trial trials[] = {
  { .is_turned = FALSE, .text_size = LEAST_TEXT_SIZE, .weight = 0.5 },
  { .is_turned = FALSE, .text_size = 7.4, .weight = 0.76 },
  { .is_turned = FALSE, .text_size = 8, .weight = 0.86 },
  { .is_turned = FALSE, .text_size = USUAL_TEXT_SIZE, .weight = 1 },
  { .is_turned = TRUE, .text_size = 7.6, .weight = 0.68 },
  { .is_turned = TRUE, .text_size = USUAL_TEXT_SIZE, .weight = 0.85 },
};

/* The trial that has the page and the size of type of @roomy shares its lines. */
static Layout
typeset_trial (const Layout *roomy, const Trial *trial)
{
  gboolean is_roomy_turned = roomy->paper.width != roomy->sheet->paper.width;
  Layout shared = *roomy;

  if (trial->is_turned != is_roomy_turned || trial->text_size != USUAL_TEXT_SIZE)
    return typeset (roomy->sheet, roomy->legend, trial->is_turned, trial->text_size);
  g_array_ref (shared.head.lines);
  g_array_ref (shared.key.lines);
  return shared;
}

/* Scores the trials by the size of their maps. Upright pages and large type are preferred, unless
 * the map gains much from the others. Returns the index of the best, or -1 if none fits.
 *
 * @layouts has a place for each trial, which is typeset when it is first needed. Once a size of
 * type has failed, the larger ones are skipped. */
static int
find_best_fit (Layout *layouts, const Layout *roomy, int n_pages)
{
  double least_cell = MIN (LEAST_CELL, LEAST_CELL_SHARE * largest_cell (roomy));
  const Trial *failed = NULL;
  double best_score = 0;
  int best = -1;

  for (guint i = 0; i < G_N_ELEMENTS (trials); i++)
    {
      const Trial *trial = &trials[i];
      Layout *layout = &layouts[i];

      if (failed != NULL && failed->is_turned == trial->is_turned)
        continue;
      if (layout->sheet == NULL)
        *layout = typeset_trial (roomy, trial);
      if (!fit_on_pages (layout, n_pages) || layout->cell_size < least_cell)
        failed = trial;
      else if (layout->cell_size * trial->weight > best_score)
        {
          best_score = layout->cell_size * trial->weight;
          best = (int) i;
        }
    }
  return best;
}

/* Setting the key takes most of the time, so other sizes of type are tried only if they may help.
 * At the smallest size, a key of about three pages shrinks to two. */
static gboolean
may_fit_one_sheet (Layout roomy)
{
  enum
  {
    MOST_PAGES = 3
  };

  return fit_on_pages (&roomy, MOST_PAGES);
}

static int
count_pages (const Layout *self)
{
  guint line = pour_page (self, 0, TRUE, self->bottom, NULL);
  int n_pages = 1;

  for (; n_pages < UQ_MAX_PAGES && line < self->key.lines->len; n_pages++)
    line = pour_page (self, line, FALSE, self->bottom, NULL);
  return n_pages;
}

/* A key that runs on may end with a few lines. The map gives up a little room to save that page. */
static Layout
spare_last_page (Layout roomy)
{
  Layout tighter = roomy;

  if (fit_on_pages (&tighter, count_pages (&roomy) - 1)
      && tighter.cell_size >= LEAST_CELL_SHARE * roomy.cell_size)
    return tighter;
  return roomy;
}

/* Tries to fit everything on one page, and then on the two sides of one sheet. If neither will do,
 * the key runs on over more pages. */
static Layout
choose_layout (const UqSheet *sheet, const UqLegend *legend)
{
  UqRect frame = sheet->context->frame;
  gboolean is_wide = frame.width > WIDE_MAP_ASPECT * frame.height;
  Layout roomy = typeset (sheet, legend, is_wide, USUAL_TEXT_SIZE);
  Layout layouts[G_N_ELEMENTS (trials)] = { 0 };
  int best;

  roomy.cell_size = MIN (largest_cell (&roomy), AMPLE_CELL);
  if (roomy.key.lines->len > MOST_LINES_ON_A_SHEET)
    return roomy;
  if (!may_fit_one_sheet (roomy))
    return spare_last_page (roomy);
  best = find_best_fit (layouts, &roomy, 1);
  if (best < 0)
    best = find_best_fit (layouts, &roomy, 2);
  for (int i = 0; i < (int) G_N_ELEMENTS (trials); i++)
    if (i != best)
      layout_clear (&layouts[i]);
  if (best < 0)
    return spare_last_page (roomy);
  layout_clear (&roomy);
  return layouts[best];
}

/* Adds a diamond between two tapering lines, across the page. */
static void
add_rule (UqPage *page, double y, double width)
{
  g_autoptr (UqPath) path = uq_path_new ();
  double middle = INSET + width / 2;
  const UqVector diamond[] = {
    { middle - 4, y }, { middle, y - 2.6 }, { middle + 4, y }, { middle, y + 2.6 }
  };

  for (int way = -1; way <= 1; way += 2)
    {
      const UqVector taper[] = { { middle + way * 7, y - 0.7 },
                                 { middle + way * width / 2, y },
                                 { middle + way * 7, y + 0.7 } };

      uq_path_add_polygon (path, taper, G_N_ELEMENTS (taper));
    }
  uq_path_add_polygon (path, diamond, G_N_ELEMENTS (diamond));
  uq_page_fill (page, path, uq_gray (RULE_GRAY));
}

static void
add_footer (const Layout *self, UqPage *page, const char *start, const char *end)
{
  UqVector corner = { INSET, self->bottom + FOOTER - FOOTER_TEXT_RISE };
  UqLettering lettering = {
    .font = self->sheet->context->style.font,
    .face = UQ_FACE_ITALIC,
    .size = FOOTER_SIZE,
    .gray = FOOTER_GRAY,
  };

  uq_page_write (page, start, lettering, corner, self->width * FOOTER_START_SHARE, 0);
  lettering.align = UQ_ALIGN_END;
  uq_page_write (page, end, lettering, corner, self->width, 0);
}

static void
add_map (const Layout *self, UqPage *page)
{
  const UqRenderContext *context = self->sheet->context;
  UqVector size = { context->frame.width * self->cell_size,
                    context->frame.height * self->cell_size };
  double top = self->top;
  double left = column_x (self, self->free_columns);

  /* Without a key, the map goes in the middle of the page. */
  if (self->key.lines->len == 0)
    top += MAX (self->bottom - self->top - size.y - legend_height (self), 0) / 2;
  uq_page_show_map (page, context, (UqVector){ context->frame.x, context->frame.y },
                    self->cell_size,
                    (UqBox){ left + (map_width (self) - size.x) / 2, top, size.x, size.y });
  uq_legend_place (self->legend, page, (UqVector){ left, top + size.y + LEGEND_GAP },
                   map_width (self));
}

/* Returns the first line of the key that did not fit. */
static guint
add_first_page (const Layout *self, UqPages *pages)
{
  UqPage *page = uq_pages_add_page (pages, self->paper);
  g_autofree char *scale = uq_map_format_scale (self->sheet->context->map);
  g_autofree char *note = g_strdup_printf (_ ("One square is %s. North is up."), scale);

  uq_text_column_pour (&self->head, 0, page, (UqVector){ INSET, INSET }, self->bottom, NULL);
  if (self->head.lines->len > 0)
    add_rule (page, self->top - RULE_RISE, self->width);
  add_map (self, page);
  if (!self->sheet->context->style.worn_paper)
    add_footer (self, page, note, "");
  return fill_page (self, 0, TRUE, page);
}

static gboolean
add_pages (const Layout *self, UqPages *pages, GError **error)
{
  guint line = add_first_page (self, pages);

  if (!uq_pages_check_limit (pages, 0, error))
    return FALSE;
  for (int number = 2; line < self->key.lines->len; number++)
    {
      g_autofree char *digits = g_strdup_printf ("%d", number);
      UqPage *page;

      if (!uq_pages_check_limit (pages, 1, error))
        return FALSE;
      page = uq_pages_add_page (pages, self->paper);
      line = fill_page (self, line, FALSE, page);
      add_footer (self, page, self->sheet->context->map->title, digits);
    }
  return TRUE;
}

gboolean
uq_pages_add_sheet (UqPages *self, const UqSheet *sheet, GError **error)
{
  g_auto (UqLegend) legend = uq_legend_new (sheet->context);
  Layout layout = choose_layout (sheet, &legend);
  gboolean fits = add_pages (&layout, self, error);

  layout_clear (&layout);
  return fits;
}
