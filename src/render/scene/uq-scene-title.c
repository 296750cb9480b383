/* The title with its story, the scale bar and the compass. */

#include "render/scene/uq-scene.h"
#include "render/uq-text-layout.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEADING 1.25
#define STORY_SHARE 0.42 /* of the title's size */
#define LEAST_STORY_SIZE 0.28

enum
{
  MOST_LETTERS = 600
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
  *splits_words |= widest > limit;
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

static double
write_lines (UqScene *self, char **lines, UqVector top, double size, UqFace face)
{
  for (; *lines != NULL; lines++)
    {
      uq_scene_write (self, UQ_LAYER_LABELS, *lines, (UqVector){ top.x, top.y + size * 0.92 }, size,
                      face);
      top.y += size * (face == UQ_FACE_BOLD ? 1.1 : LEADING);
    }
  return top.y;
}

static void
add_flourish (UqScene *self, UqVector middle, double size)
{
  g_autoptr (UqPath) path = uq_path_new ();

  for (int way = -1; way <= 1; way += 2)
    uq_path_add_polygon (
        path,
        (const UqVector[]){ { middle.x + way * 0.25 * size, middle.y - 0.03 * size },
                            { middle.x + way * 2.2 * size, middle.y },
                            { middle.x + way * 0.25 * size, middle.y + 0.03 * size } },
        3);
  uq_path_add_polygon (path,
                       (const UqVector[]){ { middle.x - 0.13 * size, middle.y },
                                           { middle.x, middle.y - 0.1 * size },
                                           { middle.x + 0.13 * size, middle.y },
                                           { middle.x, middle.y + 0.1 * size } },
                       4);
  uq_scene_fill (self, UQ_LAYER_LABELS, path, self->style->ink);
}

/* FALSE, having added nothing, when it does not fit at this size. */
static gboolean
try_title (UqScene *self, UqBox box, double size, const char *story)
{
  gboolean splits_words = FALSE;
  double width = box.width - MIN (1, box.height / 2);
  g_auto (GStrv) title_lines =
      wrap (self->style, UQ_FACE_BOLD, self->context->map->title, size, width, &splits_words);
  g_auto (GStrv) story_lines =
      wrap (self->style, UQ_FACE_ITALIC, story, size * STORY_SHARE, width, &splits_words);
  double height =
      size * 1.1 * g_strv_length (title_lines)
      + (*story != '\0' ? size * (0.55 + STORY_SHARE * LEADING * g_strv_length (story_lines)) : 0);
  UqVector top = { box.x + box.width / 2, box.y + (box.height - height) / 2 };

  if (height > box.height - MIN (0.7, box.height / 8) || splits_words)
    return FALSE;
  top.y = write_lines (self, title_lines, top, size, UQ_FACE_BOLD);
  if (*story != '\0')
    {
      add_flourish (self, (UqVector){ top.x, top.y + 0.28 * size }, MIN (size, width / 5));
      write_lines (self, story_lines, (UqVector){ top.x, top.y + 0.55 * size }, size * STORY_SHARE,
                   UQ_FACE_ITALIC);
    }
  return TRUE;
}

/* As large as fits. The story is left out before it gets too small to read. */
static void
add_title (UqScene *self, UqBox box)
{
  double largest = MIN (box.width / 7, box.height * 0.75);

  for (int step = 0; largest * pow (0.92, step) * STORY_SHARE >= LEAST_STORY_SIZE; step++)
    if (try_title (self, box, largest * pow (0.92, step), self->context->map->story))
      return;
  for (int step = 0; step < 30; step++)
    if (try_title (self, box, largest * pow (0.9, step), ""))
      return;
}

static void
add_scale_bar (UqScene *self, UqBox box)
{
  const UqMap *map = self->context->map;
  int cells = MAX ((int) box.width - 2, 1);
  int step = MAX (cells / 4, 1);
  double unit = MIN (box.height / 2, box.width / 6);
  UqVector start = { box.x + 1, box.y + box.height / 2 + 0.15 * unit };
  g_autofree char *length = NULL;
  g_autoptr (UqPath) bar = uq_path_new ();
  g_autoptr (UqPath) blocks = uq_path_new ();

  cells -= cells % step;
  length = uq_map_format_length (map, cells);
  uq_path_add_box (bar, start, (UqVector){ start.x + cells, start.y + 0.22 * unit });
  for (int i = 0; i < cells; i += 2 * step)
    uq_path_add_box (blocks, (UqVector){ start.x + i, start.y },
                     (UqVector){ start.x + i + step, start.y + 0.22 * unit });
  uq_scene_fill (self, UQ_LAYER_LABELS, bar, self->style->floor);
  uq_scene_fill (self, UQ_LAYER_LABELS, blocks, self->style->ink);
  uq_scene_stroke (self, UQ_LAYER_LABELS, bar,
                   (UqPen){ self->style->ink, 0.04 * unit, UQ_CAP_SQUARE });
  uq_scene_write (self, UQ_LAYER_LABELS, length,
                  (UqVector){ start.x + cells / 2.0, start.y - 0.22 * unit },
                  MAX (0.55 * unit, 0.24), UQ_FACE_ITALIC);
}

static void
add_compass (UqScene *self, UqBox box)
{
  double radius = MIN (box.width, box.height) * 0.3;
  UqVector middle = { box.x + box.width / 2, box.y + box.height / 2 + 0.25 * radius };
  UqPen pen = { self->style->ink, 0.035 * radius };
  g_autoptr (UqPath) ring = uq_path_new ();
  g_autoptr (UqPath) light = uq_path_new ();
  g_autoptr (UqPath) dark = uq_path_new ();

  uq_path_add_circle (ring, middle, 0.62 * radius);
  uq_path_add_circle (ring, middle, 0.52 * radius);
  UQ_FOR_EACH_DIRECTION (direction)
    {
      UqVector out = uq_direction_vector (direction);
      UqVector waist = uq_vector_add_scaled (middle, out, 0.19 * radius);

      for (int way = -1; way <= 1; way += 2)
        uq_path_add_polygon (
            way < 0 ? light : dark,
            (const UqVector[]){
                middle, uq_vector_add_scaled (middle, out, radius),
                uq_vector_add_scaled (waist, (UqVector){ -out.y, out.x }, way * 0.19 * radius) },
            3);
    }
  uq_scene_stroke (self, UQ_LAYER_LABELS, ring, pen);
  uq_scene_fill (self, UQ_LAYER_LABELS, light, self->style->floor);
  uq_scene_fill (self, UQ_LAYER_LABELS, dark, self->style->ink);
  uq_scene_stroke (self, UQ_LAYER_LABELS, light, pen);
  uq_scene_stroke (self, UQ_LAYER_LABELS, dark, pen);
  /* Translators: the letter for north on a compass. */
  uq_scene_write (self, UQ_LAYER_LABELS, _ ("N"), (UqVector){ middle.x, middle.y - 1.1 * radius },
                  0.55 * radius, UQ_FACE_BOLD);
}

static gboolean
shows (const UqScene *self, UqBox box)
{
  return box.width > 0
         && uq_rect_overlaps (
             self->region,
             uq_rect_grow (uq_rect_spanning (uq_vector_cell ((UqVector){ box.x, box.y }),
                                             uq_vector_cell ((UqVector){ box.x + box.width,
                                                                         box.y + box.height })),
                           1));
}

void
uq_scene_add_title (UqScene *self)
{
  if (shows (self, self->context->title_layout.title))
    add_title (self, self->context->title_layout.title);
  if (shows (self, self->context->title_layout.scale))
    add_scale_bar (self, self->context->title_layout.scale);
  if (shows (self, self->context->title_layout.compass))
    add_compass (self, self->context->title_layout.compass);
}
