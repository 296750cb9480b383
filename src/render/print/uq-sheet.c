#include "render/print/uq-sheet.h"

#include "model/analysis/uq-key.h"
#include "render/print/uq-legend.h"
#include "render/print/uq-text-column.h"
#include "render/uq-text-layout.h"

#include <glib/gi18n.h>

#define INSET (UQ_PAPER_MARGIN + 6)
#define GUTTER 12.0
#define FOOTER 13.0
#define USUAL_COLUMN 175.0
#define LARGEST_CELL 40.0
/* Rather than draw the map smaller than this, the key goes on over the page. */
#define LEAST_CELL 7.0

enum
{
  LONGEST_HOOK = 500 /* letters; a longer story goes into the columns */
};

/* One way to set the pages. */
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
} Setting;

static void
setting_clear (Setting *self)
{
  uq_text_column_clear (&self->head);
  uq_text_column_clear (&self->key);
}

static void
set_entry (UqTextColumn *column_text, const UqKeyEntry *entry, const char *font, double size)
{
  g_autofree char *exits = g_strjoinv ("; ", entry->exits);

  uq_text_column_add (
      column_text, entry->heading,
      (UqParagraphStyle){
          { font, UQ_FACE_BOLD, size * 1.14 }, 0.65 * size, TRUE, .aside = entry->size });
  uq_text_column_add (
      column_text, entry->area->read_aloud,
      (UqParagraphStyle){ { font, UQ_FACE_ITALIC, size, 0.05 }, 1.5, .is_boxed = TRUE });
  uq_text_column_add (column_text, entry->area->notes,
                      (UqParagraphStyle){ { font, UQ_FACE_REGULAR, size, 0.05 },
                                          entry->area->read_aloud != NULL ? 1.5 : 0 });
  uq_text_column_add (
      column_text, exits,
      (UqParagraphStyle){ { font, UQ_FACE_ITALIC, size * 0.88, 0.28 }, 0.6, .is_tail = TRUE });
}

static Setting
typeset (const UqSheet *sheet, const UqLegend *legend, UqPaper paper, double size)
{
  const UqRenderContext *context = sheet->context;
  const char *font = context->style.font;
  const char *story = sheet->has_story ? context->map->story : "";
  gboolean is_hook = g_utf8_strlen (story, -1) <= LONGEST_HOOK && strchr (story, '\n') == NULL;
  g_autofree char *title = g_strdelimit (uq_text_shorten (context->map->title, 100), "\r\n", ' ');
  g_autofree char *subtitle =
      sheet->subtitle != NULL ? g_strdelimit (uq_text_shorten (sheet->subtitle, 100), "\r\n", ' ')
                              : NULL;
  Setting self = { sheet, legend, paper, paper.width - 2 * INSET, paper.height - INSET - FOOTER };

  self.columns = CLAMP ((int) (self.width / USUAL_COLUMN + 0.3), 2, 8);
  self.head = uq_text_column_new (self.width);
  self.key = uq_text_column_new ((self.width + GUTTER) / self.columns - GUTTER);
  uq_text_column_add (
      &self.head, title,
      (UqParagraphStyle){ { font, UQ_FACE_BOLD, MIN (24, self.width / 20), 0, UQ_ALIGN_CENTER } });
  uq_text_column_add (&self.head, subtitle,
                      (UqParagraphStyle){ { font, UQ_FACE_BOLD, 12, 0.3, UQ_ALIGN_CENTER } });
  uq_text_column_add (is_hook ? &self.head : &self.key, story,
                      (UqParagraphStyle){ { font, UQ_FACE_ITALIC, is_hook ? 10.5 : size, 0.1,
                                            is_hook ? UQ_ALIGN_CENTER : UQ_ALIGN_START },
                                          1 });
  uq_text_column_pour (&self.head, 0, NULL, (UqVector){ INSET, INSET }, self.bottom, &self.top);
  self.top += self.head.lines->len > 0 ? 16 : 0;
  for (guint i = 0; sheet->key != NULL && i < sheet->key->len; i++)
    {
      const UqKeyEntry *entry = &g_array_index (sheet->key, UqKeyEntry, i);

      if (uq_rect_overlaps (uq_survey_area (context->survey, entry->area->id).extent,
                            context->frame))
        set_entry (&self.key, entry, font, size);
    }
  return self;
}

static double
column_x (const Setting *self, int column)
{
  return INSET + column * (self->key.width + GUTTER);
}

static double
map_width (const Setting *self)
{
  return INSET + self->width - column_x (self, self->free_columns);
}

static double
legend_height (const Setting *self)
{
  return uq_legend_place (self->legend, NULL, (UqVector){ 0, 0 }, map_width (self)) + 6;
}

static double
largest_cell (const Setting *self)
{
  UqRect frame = self->sheet->context->frame;

  return MIN (MIN (map_width (self) / frame.width,
                   MAX (self->bottom - self->top - legend_height (self), 20) / frame.height),
              LARGEST_CELL);
}

/* Pours one page's columns down to @bottom. On the first page, they make way for the map. */
static guint
pour_page (const Setting *self, guint line, gboolean is_first, double bottom, UqPage *page)
{
  double below_map =
      self->top + self->sheet->context->frame.height * self->cell_size + legend_height (self) + 6;

  for (int column = 0; column < self->columns; column++)
    line = uq_text_column_pour (&self->key, line, page,
                                (UqVector){ column_x (self, column), !is_first ? INSET
                                                                     : column < self->free_columns
                                                                         ? self->top
                                                                         : below_map },
                                bottom, NULL);
  return line;
}

/* On the last page, the columns end level with each other. */
static guint
fill_page (const Setting *self, guint line, gboolean is_first, UqPage *page)
{
  double bottom = self->bottom;

  while (line < self->key.lines->len
         && pour_page (self, line, is_first, bottom - 4, NULL) == self->key.lines->len)
    bottom -= 4;
  return pour_page (self, line, is_first, bottom, page);
}

/* Sets the largest map with which all the key fits beside and under it. FALSE when there is none.
 */
static gboolean
fit_on_one_page (Setting *self)
{
  Setting trial = *self;

  self->cell_size = 0;
  for (trial.free_columns = 0; trial.free_columns <= self->columns / 2; trial.free_columns++)
    for (trial.cell_size = largest_cell (&trial); trial.cell_size > MAX (self->cell_size, 1);
         trial.cell_size *= 0.98)
      if (pour_page (&trial, 0, TRUE, trial.bottom, NULL) == self->key.lines->len)
        *self = trial;
  return self->cell_size > 0;
}

/* Upright pages and large type are preferred, unless the map gains much by the others. */
static Setting
choose_setting (const UqSheet *sheet, const UqLegend *legend)
{
  enum
  {
    MOST_ENTRIES_ON_A_PAGE = 300
  };

  static const struct
  {
    gboolean is_turned;
    double size, merit;
  } trials[] = { { FALSE, 9, 1 },
                 { FALSE, 8, 0.86 },
                 { FALSE, 7.4, 0.76 },
                 { TRUE, 9, 0.85 },
                 { TRUE, 7.6, 0.68 } };

  UqRect frame = sheet->context->frame;
  Setting best =
      typeset (sheet, legend,
               frame.width > 1.25 * frame.height ? uq_paper_turn (sheet->paper) : sheet->paper, 9);
  double least = MIN (LEAST_CELL, 0.8 * (best.cell_size = largest_cell (&best)));
  double best_score = 0;

  for (guint i = 0; i < G_N_ELEMENTS (trials)
                    && (sheet->key == NULL || sheet->key->len <= MOST_ENTRIES_ON_A_PAGE);
       i++)
    {
      Setting trial =
          typeset (sheet, legend, trials[i].is_turned ? uq_paper_turn (sheet->paper) : sheet->paper,
                   trials[i].size);

      if (fit_on_one_page (&trial) && trial.cell_size >= least
          && trial.cell_size * trials[i].merit > best_score)
        {
          best_score = trial.cell_size * trials[i].merit;
          setting_clear (&best);
          best = trial;
        }
      else
        setting_clear (&trial);
    }
  return best;
}

static void
add_rule (UqPage *page, double y, double width)
{
  g_autoptr (UqPath) path = uq_path_new ();
  double middle = INSET + width / 2;

  for (int way = -1; way <= 1; way += 2)
    uq_path_add_polygon (path,
                         (const UqVector[]){ { middle + way * 7, y - 0.7 },
                                             { middle + way * width / 2, y },
                                             { middle + way * 7, y + 0.7 } },
                         3);
  uq_path_add_polygon (
      path,
      (const UqVector[]){
          { middle - 4, y }, { middle, y - 2.6 }, { middle + 4, y }, { middle, y + 2.6 } },
      4);
  uq_page_fill (page, path, uq_gray (0.1));
}

static void
add_footer (const Setting *self, UqPage *page, const char *start, const char *end)
{
  UqVector corner = { INSET, self->bottom + FOOTER - 7 };

  uq_page_write (page, start,
                 (UqLettering){ self->sheet->context->style.font, UQ_FACE_ITALIC, 7.5, 0.35 },
                 corner, self->width * 0.8, 0);
  uq_page_write (
      page, end,
      (UqLettering){ self->sheet->context->style.font, UQ_FACE_ITALIC, 7.5, 0.35, UQ_ALIGN_END },
      corner, self->width, 0);
}

static void
add_map (const Setting *self, UqPage *page)
{
  const UqRenderContext *context = self->sheet->context;
  UqVector size = { context->frame.width * self->cell_size,
                    context->frame.height * self->cell_size };
  /* Alone on its page, it goes in the middle. */
  double top = self->top
               + (self->key.lines->len == 0
                      ? MAX (self->bottom - self->top - size.y - legend_height (self), 0) / 2
                      : 0);
  double left = column_x (self, self->free_columns);

  uq_page_show_map (page, context, (UqVector){ context->frame.x, context->frame.y },
                    self->cell_size,
                    (UqBox){ left + (map_width (self) - size.x) / 2, top, size.x, size.y });
  uq_legend_place (self->legend, page, (UqVector){ left, top + size.y + 6 }, map_width (self));
}

gboolean
uq_pages_add_sheet (UqPages *self, const UqSheet *sheet, GError **error)
{
  g_auto (UqLegend) legend = uq_legend_new (sheet->context);
  Setting setting = choose_setting (sheet, &legend);
  UqPage *page = uq_pages_add_page (self, setting.paper);
  g_autofree char *scale = uq_map_format_scale (sheet->context->map);
  g_autofree char *note = g_strdup_printf (_ ("One square is %s. North is up."), scale);
  gboolean fits = uq_pages_check_room (self, 0, error);
  guint line;

  uq_text_column_pour (&setting.head, 0, page, (UqVector){ INSET, INSET }, setting.bottom, NULL);
  if (setting.head.lines->len > 0)
    add_rule (page, setting.top - 10, setting.width);
  add_map (&setting, page);
  add_footer (&setting, page, note, "");
  line = fill_page (&setting, 0, TRUE, page);
  for (int number = 2;
       fits && line < setting.key.lines->len && (fits = uq_pages_check_room (self, 1, error));
       number++)
    {
      g_autofree char *digits = g_strdup_printf ("%d", number);

      page = uq_pages_add_page (self, setting.paper);
      line = fill_page (&setting, line, FALSE, page);
      add_footer (&setting, page, sheet->context->map->title, digits);
    }
  setting_clear (&setting);
  return fits;
}
