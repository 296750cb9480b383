/* Symbols, room numbers and labels. */

#include "model/records/uq-symbol-kinds.h"
#include "render/scene/uq-scene.h"
#include "render/uq-drawings.h"
#include "render/uq-things-extent.h"

#include <string.h>

/* These are shares of the font's size. */
#define DIGIT_HEIGHT 0.7
#define LABEL_BASELINE 0.3 /* below the middle of its line */

/* A symbol with hit points shrinks and moves up, and they are written under it. These are shares of
 * the symbol's size. */
#define HIT_POINTS_SIZE 0.24
#define HIT_POINTS_BASELINE 0.39 /* below the symbol's position */
#define RAISED_SYMBOL_LIFT 0.13
#define RAISED_SYMBOL_SIZE 0.72

/* The font size of a room's number, in cells. */
#define NUMBER_SIZE 0.78
#define NUMBER_SIZE_OF_ALL_DIGITS 1.3 /* a longer number divides this among its digits */
#define CRAMPED_NUMBER_SCALE 0.75

static gboolean
is_left_out (const UqScene *self, const UqSymbol *symbol)
{
  if (!uq_symbol_kind_is_furniture (uq_symbol_kind (symbol->name)))
    return FALSE;
  if (self->style->furniture == UQ_FURNITURE_OUTDOORS)
    return !uq_cell_is_outdoor (uq_position_cell (symbol->position), self->level);
  return self->style->furniture == UQ_FURNITURE_NONE;
}

static void
add_symbol (UqScene *self, const UqSymbol *symbol)
{
  const UqMap *map = self->context->map;
  UqSymbol drawn = uq_drawing_choose_symbol (map, self->style, symbol);
  g_autofree char *drawing = uq_drawing_name_stretched (map, &drawn);
  UqItem item = { .type = UQ_ITEM_SYMBOL,
                  .text = drawing,
                  .position = uq_position_vector (symbol->position),
                  .size = uq_drawing_side (map, &drawn),
                  .rotation = symbol->rotation };

  if (is_left_out (self, symbol))
    return;
  if (symbol->hit_points > 0 && self->cell_size >= UQ_SHOWS_DETAILS)
    {
      char points[16];

      g_snprintf (points, sizeof points, "%d", symbol->hit_points);
      uq_scene_write (
          self, UQ_LAYER_NUMBERS, points,
          (UqVector){ item.position.x, item.position.y + HIT_POINTS_BASELINE * item.size },
          HIT_POINTS_SIZE * item.size, UQ_FACE_BOLD);
      item.position.y -= RAISED_SYMBOL_LIFT * item.size;
      item.size *= RAISED_SYMBOL_SIZE;
    }
  uq_scene_add (self, UQ_LAYER_SYMBOLS, item);
}

/* Returns FALSE, without choosing a place, if the number could not reach the scene's region. */
static gboolean
find_number_place (const UqScene *self, const UqArea *area, UqVector *place)
{
  const UqRenderContext *context = self->context;
  UqPoint central_cell;

  if (uq_number_find_placed (self->flat, context->survey, area, place))
    return TRUE;
  central_cell = uq_survey_central_cell (context->survey, self->flat, area->id);
  if (!uq_rect_contains (uq_rect_grow (self->region, UQ_NUMBER_REACH), central_cell))
    return FALSE;
  *place = uq_number_choose_place (self->flat, context->survey, area->id);
  return TRUE;
}

static void
add_number (UqScene *self, const UqArea *area)
{
  g_autoptr (UqPath) disc = uq_path_new ();
  char digits[16];
  UqVector place;
  double size;

  if (!find_number_place (self, area, &place))
    return;
  g_snprintf (digits, sizeof digits, "%d", area->number);
  size = MIN (NUMBER_SIZE, NUMBER_SIZE_OF_ALL_DIGITS / (double) strlen (digits));
  /* A disc hides the grid behind the number. Where it would hide a wall or a shore too, it is left
   * out and the number is made smaller. */
  if (uq_number_is_clear (self->flat, area->id, place))
    {
      gboolean is_wet = uq_level_terrain (self->flat, uq_vector_cell (place)) == UQ_TERRAIN_WATER;

      uq_path_add_circle (disc, place, UQ_NUMBER_RADIUS);
      uq_scene_fill (self, UQ_LAYER_NUMBERS, disc,
                     is_wet ? self->style->water : self->style->floor);
    }
  else
    size *= CRAMPED_NUMBER_SCALE;
  uq_scene_write (self, UQ_LAYER_NUMBERS, digits,
                  (UqVector){ place.x, place.y + size * DIGIT_HEIGHT / 2 }, size, UQ_FACE_BOLD);
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return (int) *(const UqId *) a - (int) *(const UqId *) b;
}

/* Adds each area's number once, in order of id, so that overlaps look the same in every tile. */
static void
add_numbers (UqScene *self)
{
  UqRect cells = uq_rect_intersect (uq_rect_grow (self->region, 1), self->flat->bounds);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (UqId));
  UqId last = 0;

  UQ_FOR_EACH_CELL (cell, cells)
    {
      UqId id = uq_level_area_id (self->flat, cell);

      if (id != 0 && id != last && uq_level_area (self->flat, id)->number != 0)
        g_array_append_val (ids, id);
      last = id;
    }
  g_array_sort (ids, compare_ids);
  last = 0;
  UQ_FOR_EACH_IN (UqId, id, ids)
    {
      if (*id != last)
        add_number (self, uq_level_area (self->flat, *id));
      last = *id;
    }
}

static void
add_label_lines (UqScene *self, const UqLabel *label, UqPen pen)
{
  g_auto (GStrv) lines = g_strsplit (label->text, "\n", -1);
  double size = (double) label->size / UQ_UNITS;
  UqVector down = uq_vector_rotate ((UqVector){ 0, 1 }, label->rotation);
  int count = (int) g_strv_length (lines);

  for (int i = 0; i < count; i++)
    {
      double lines_below_middle = i - (count - 1) / 2.0;
      double drop = size * (LABEL_BASELINE + UQ_LABEL_LINE_SPACING * lines_below_middle);
      UqItem item = {
        .type = UQ_ITEM_TEXT,
        .pen = pen,
        .text = lines[i],
        .face = uq_label_face (label),
        .size = size,
        .rotation = label->rotation,
        .position = uq_vector_add_scaled (uq_position_vector (label->position), down, drop),
      };

      uq_scene_add (self, UQ_LAYER_LABELS, item);
    }
}

/* The whole halo comes first, so that it covers none of the line above. */
static void
add_label (UqScene *self, const UqLabel *label)
{
  /* A share of the font's size, large enough to close a space or an O. */
  static const double halo_width = 0.58;
  UqPen halo = { .color = self->style->floor, .width = halo_width * label->size / UQ_UNITS };
  gboolean is_on_dark_rock = uq_style_has_dark_paper (self->style)
                             && uq_level_is_solid (self->flat, uq_position_cell (label->position));

  if (label->has_halo || is_on_dark_rock)
    add_label_lines (self, label, halo);
  add_label_lines (self, label, (UqPen){ .color = uq_style_ink_color (self->style, label->ink) });
}

void
uq_scene_add_symbols (UqScene *self)
{
  g_autoptr (GPtrArray) symbols = NULL;
  g_autoptr (GPtrArray) labels = NULL;

  if (self->cell_size < UQ_SHOWS_SYMBOLS)
    return;
  symbols = uq_store_find_reaching (&self->context->level->symbols, self->region);
  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    if (!uq_scene_is_flight (self, symbol))
      add_symbol (self, symbol);
  if (self->style->numbers && self->cell_size >= UQ_SHOWS_GRID)
    add_numbers (self);
  labels = uq_store_find_reaching (&self->flat->labels, self->region);
  UQ_FOR_EACH_FOUND (UqLabel, label, labels)
    if (label->text != NULL)
      add_label (self, label);
}
