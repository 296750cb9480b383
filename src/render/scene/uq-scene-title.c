/* The title with its story, the scale bar and the compass. */

#include "render/scene/uq-scene.h"
#include "render/uq-text-layout.h"

#include <glib/gi18n.h>
#include <math.h>

/* These are multiples of a line's font size. */
#define BASELINE 0.92 /* below the top of the line */
#define TITLE_LEADING 1.1
#define STORY_LEADING 1.25

/* These are multiples of the title's font size. */
#define STORY_SIZE 0.42
#define FLOURISH_DROP 0.28 /* below the title */
#define STORY_DROP 0.55

/* These are in cells. The padding is for both sides together. */
#define LEAST_STORY_SIZE 0.28
#define MOST_SIDE_PADDING 1.0
#define MOST_VERTICAL_PADDING 0.7
#define LEAST_SCALE_TEXT_SIZE 0.24

/* These limit things by the size of the title's box. */
#define BOX_WIDTH_IN_TITLE_SIZES 7
#define BOX_WIDTH_IN_FLOURISH_SIZES 5
#define LARGEST_TITLE_SHARE 0.75     /* of the height */
#define VERTICAL_PADDING_SHARE 0.125 /* of the height */

/* What the title's size is multiplied by for each new try. */
#define SHRINK_WITH_STORY 0.92
#define SHRINK_WITHOUT_STORY 0.9

/* The scale bar is measured in a unit that fits its box. */
#define SCALE_BOX_WIDTH_IN_UNITS 6
#define SCALE_BAR_DROP 0.15 /* below the middle of the box */
#define SCALE_BAR_HEIGHT 0.22
#define SCALE_BAR_LINE_WIDTH 0.04
#define SCALE_TEXT_GAP 0.22
#define SCALE_TEXT_SIZE 0.55

#define COMPASS_RADIUS 0.3 /* of its box's shorter side */
/* These are multiples of that radius. */
#define COMPASS_DROP 0.25 /* below the middle of the box, to make room for the letter */
#define COMPASS_LINE_WIDTH 0.035
#define COMPASS_OUTER_RING 0.62
#define COMPASS_INNER_RING 0.52
#define COMPASS_WAIST 0.19
#define COMPASS_LETTER_RISE 1.1
#define COMPASS_LETTER_SIZE 0.55

enum
{
  MOST_LETTERS = 600,
  MOST_TRIES_WITHOUT_STORY = 30,
  SCALE_BAR_BLOCKS = 4 /* at least, if the bar has that many cells */
};

/* Breaks @text into lines no wider than @width. Sets @splits_words when a word had to be cut. */
static GStrv
wrap (const UqResolvedStyle *style, UqFace face, const char *text, double size, double width,
      gboolean *splits_words)
{
  g_autofree char *start = uq_text_shorten (text, MOST_LETTERS);
  g_autoptr (PangoLayout) layout = uq_text_layout_new (style->font, face, start);
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  int limit = (int) (width / size * UQ_TEXT_LAYOUT_SIZE * PANGO_SCALE);
  int widest = 0;

  pango_layout_set_width (layout, limit);
  pango_layout_get_size (layout, &widest, NULL);
  if (widest > limit)
    *splits_words = TRUE;
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  for (const GSList *link = pango_layout_get_lines_readonly (layout); link != NULL;
       link = link->next)
    {
      const PangoLayoutLine *line = link->data;
      g_autofree char *words = g_strndup (start + line->start_index, line->length);

      g_strv_builder_add (lines, g_strstrip (words));
    }
  return g_strv_builder_end (lines);
}

static UqColor
choose_lettering_color (const UqResolvedStyle *style)
{
  static const UqColor white = { 1, 1, 1, 1 };
  static const double lightening = 0.6;

  return uq_style_has_dark_paper (style) ? uq_color_mix (style->floor, white, lightening)
                                         : style->ink;
}

static void
write_on_paper (UqScene *self, const char *text, UqVector position, double size, UqFace face)
{
  uq_scene_add (self, UQ_LAYER_LABELS,
                (UqItem){ .type = UQ_ITEM_TEXT,
                          .pen.color = choose_lettering_color (self->style),
                          .text = (char *) text,
                          .face = face,
                          .position = position,
                          .size = size });
}

/* Writes @lines centred under @top, and returns where the last one ends. */
static double
write_lines (UqScene *self, char **lines, UqVector top, double size, double leading, UqFace face)
{
  for (char **line = lines; *line != NULL; line++)
    {
      write_on_paper (self, *line, (UqVector){ top.x, top.y + size * BASELINE }, size, face);
      top.y += size * leading;
    }
  return top.y;
}

/* Adds a diamond between two tapering lines. */
static void
add_flourish (UqScene *self, UqVector middle, double size)
{
  g_autoptr (UqPath) path = uq_path_new ();
  const UqVector diamond[] = { { middle.x - 0.13 * size, middle.y },
                               { middle.x, middle.y - 0.1 * size },
                               { middle.x + 0.13 * size, middle.y },
                               { middle.x, middle.y + 0.1 * size } };

  for (int way = -1; way <= 1; way += 2)
    {
      const UqVector taper[] = { { middle.x + way * 0.25 * size, middle.y - 0.03 * size },
                                 { middle.x + way * 2.2 * size, middle.y },
                                 { middle.x + way * 0.25 * size, middle.y + 0.03 * size } };

      uq_path_add_polygon (path, taper, G_N_ELEMENTS (taper));
    }
  uq_path_add_polygon (path, diamond, G_N_ELEMENTS (diamond));
  uq_scene_fill (self, UQ_LAYER_LABELS, path, choose_lettering_color (self->style));
}

/* Adds the title at this size, with @story unless that is empty. Returns FALSE, having added
 * nothing, if they do not fit. */
static gboolean
try_title (UqScene *self, UqBox box, double size, const char *story)
{
  gboolean has_story = *story != '\0';
  gboolean splits_words = FALSE;
  double width = box.width - MIN (MOST_SIDE_PADDING, box.height / 2);
  double most_height =
      box.height - MIN (MOST_VERTICAL_PADDING, box.height * VERTICAL_PADDING_SHARE);
  g_auto (GStrv) title_lines =
      wrap (self->style, UQ_FACE_BOLD, self->context->map->title, size, width, &splits_words);
  g_auto (GStrv) story_lines =
      wrap (self->style, UQ_FACE_ITALIC, story, size * STORY_SIZE, width, &splits_words);
  double height = size * TITLE_LEADING * g_strv_length (title_lines);
  UqVector top;

  if (has_story)
    height += size * (STORY_DROP + STORY_SIZE * STORY_LEADING * g_strv_length (story_lines));
  if (height > most_height || splits_words)
    return FALSE;
  top = (UqVector){ box.x + box.width / 2, box.y + (box.height - height) / 2 };
  top.y = write_lines (self, title_lines, top, size, TITLE_LEADING, UQ_FACE_BOLD);
  if (has_story)
    {
      add_flourish (self, (UqVector){ top.x, top.y + FLOURISH_DROP * size },
                    MIN (size, width / BOX_WIDTH_IN_FLOURISH_SIZES));
      write_lines (self, story_lines, (UqVector){ top.x, top.y + STORY_DROP * size },
                   size * STORY_SIZE, STORY_LEADING, UQ_FACE_ITALIC);
    }
  return TRUE;
}

/* Adds the title as large as fits. The story is left out if it would be too small to read. */
static void
add_title (UqScene *self, UqBox box)
{
  double largest = MIN (box.width / BOX_WIDTH_IN_TITLE_SIZES, box.height * LARGEST_TITLE_SHARE);
  double size = largest;
  int tries = 0;

  while (size * STORY_SIZE >= LEAST_STORY_SIZE)
    {
      if (try_title (self, box, size, self->context->map->story))
        return;
      tries++;
      size = largest * pow (SHRINK_WITH_STORY, tries);
    }
  for (tries = 0; tries < MOST_TRIES_WITHOUT_STORY; tries++)
    if (try_title (self, box, largest * pow (SHRINK_WITHOUT_STORY, tries), ""))
      return;
}

/* Adds a bar of alternately dark and light blocks, with a spare cell at each end of its box. */
static void
add_scale_bar (UqScene *self, UqBox box)
{
  int most_cells = MAX ((int) box.width - 2, 1);
  int block_cells = MAX (most_cells / SCALE_BAR_BLOCKS, 1);
  int cells = most_cells - most_cells % block_cells;
  double unit = MIN (box.height / 2, box.width / SCALE_BOX_WIDTH_IN_UNITS);
  UqVector start = { box.x + 1, box.y + box.height / 2 + SCALE_BAR_DROP * unit };
  double bottom = start.y + SCALE_BAR_HEIGHT * unit;
  UqVector text_position = { start.x + cells / 2.0, start.y - SCALE_TEXT_GAP * unit };
  UqPen pen = { .color = self->style->ink,
                .width = SCALE_BAR_LINE_WIDTH * unit,
                .cap = UQ_CAP_SQUARE };
  g_autofree char *length = uq_map_format_length (self->context->map, cells);
  g_autoptr (UqPath) bar = uq_path_new ();
  g_autoptr (UqPath) blocks = uq_path_new ();

  uq_path_add_box (bar, start, (UqVector){ start.x + cells, bottom });
  for (int i = 0; i < cells; i += 2 * block_cells)
    uq_path_add_box (blocks, (UqVector){ start.x + i, start.y },
                     (UqVector){ start.x + i + block_cells, bottom });
  uq_scene_fill (self, UQ_LAYER_LABELS, bar, self->style->floor);
  uq_scene_fill (self, UQ_LAYER_LABELS, blocks, self->style->ink);
  uq_scene_stroke (self, UQ_LAYER_LABELS, bar, pen);
  write_on_paper (self, length, text_position, MAX (SCALE_TEXT_SIZE * unit, LEAST_SCALE_TEXT_SIZE),
                  UQ_FACE_ITALIC);
}

/* Adds half of the compass point that faces @out. @way is -1 for its left half, 1 for its right. */
static void
add_half_point (UqPath *path, UqVector middle, UqVector out, double radius, int way)
{
  UqVector right = { -out.y, out.x };
  UqVector tip = uq_vector_add_scaled (middle, out, radius);
  UqVector waist = uq_vector_add_scaled (middle, out, COMPASS_WAIST * radius);
  const UqVector corners[] = { middle, tip,
                               uq_vector_add_scaled (waist, right, way * COMPASS_WAIST * radius) };

  uq_path_add_polygon (path, corners, G_N_ELEMENTS (corners));
}

static void
add_compass (UqScene *self, UqBox box)
{
  double radius = MIN (box.width, box.height) * COMPASS_RADIUS;
  UqVector middle = { box.x + box.width / 2, box.y + box.height / 2 + COMPASS_DROP * radius };
  UqVector letter_position = { middle.x, middle.y - COMPASS_LETTER_RISE * radius };
  UqPen pen = { .color = self->style->ink, .width = COMPASS_LINE_WIDTH * radius };
  g_autoptr (UqPath) ring = uq_path_new ();
  g_autoptr (UqPath) light = uq_path_new ();
  g_autoptr (UqPath) dark = uq_path_new ();

  uq_path_add_circle (ring, middle, COMPASS_OUTER_RING * radius);
  uq_path_add_circle (ring, middle, COMPASS_INNER_RING * radius);
  UQ_FOR_EACH_DIRECTION (direction)
    {
      add_half_point (light, middle, uq_direction_vector (direction), radius, -1);
      add_half_point (dark, middle, uq_direction_vector (direction), radius, 1);
    }
  uq_scene_stroke (self, UQ_LAYER_LABELS, ring, pen);
  uq_scene_fill (self, UQ_LAYER_LABELS, light, self->style->floor);
  uq_scene_fill (self, UQ_LAYER_LABELS, dark, self->style->ink);
  uq_scene_stroke (self, UQ_LAYER_LABELS, light, pen);
  uq_scene_stroke (self, UQ_LAYER_LABELS, dark, pen);
  /* Translators: the letter for north on a compass. */
  write_on_paper (self, _ ("N"), letter_position, COMPASS_LETTER_SIZE * radius, UQ_FACE_BOLD);
}

static gboolean
is_in_scene (const UqScene *self, UqBox box)
{
  UqPoint first = uq_vector_cell ((UqVector){ box.x, box.y });
  UqPoint last = uq_vector_cell ((UqVector){ box.x + box.width, box.y + box.height });
  UqRect cells = uq_rect_grow (uq_rect_spanning (first, last), 1);

  return box.width > 0 && uq_rect_overlaps (self->region, cells);
}

void
uq_scene_add_title (UqScene *self)
{
  if (is_in_scene (self, self->context->title_layout.title))
    add_title (self, self->context->title_layout.title);
  if (is_in_scene (self, self->context->title_layout.scale))
    add_scale_bar (self, self->context->title_layout.scale);
  if (is_in_scene (self, self->context->title_layout.compass))
    add_compass (self, self->context->title_layout.compass);
}
