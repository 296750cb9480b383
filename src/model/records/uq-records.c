#include "model/records/uq-records.h"

#include <glib/gi18n.h>
#include <math.h>

const char *const uq_material_ids[UQ_N_MATERIALS + 1] = { "auto",   "flagstones", "brick",
                                                          "planks", "mosaic",     "earth",
                                                          "sand",   "grass",      NULL };
const char *const uq_area_kind_ids[4] = { "room", "corridor", "spot", NULL };
const char *const uq_role_ids[4] = { "room", "entrance", "boss", NULL };
const char *const uq_outline_ids[5] = { "square", "round", "octagon", "cave", NULL };
const char *const uq_audience_ids[3] = { "everyone", "gm", NULL };
const char *const uq_audience_labels[3] = { N_ ("Everyone"), N_ ("GM only"), NULL };
const char *const uq_reveal_ids[4] = { "auto", "hidden", "shown", NULL };
const char *const uq_ink_ids[5] = { "ink", "red", "blue", "green", NULL };
const char *const uq_ink_labels[5] = { N_ ("Ink"), N_ ("Red"), N_ ("Blue"), N_ ("Green"), NULL };

char *
uq_area_describe (const UqArea *area)
{
  if (area->kind == UQ_AREA_SPOT)
    return area->number == 0 ? g_strdup (_ ("Spot"))
                             : g_strdup_printf (_ ("Spot %d"), area->number);
  if (area->number == 0)
    return g_strdup (area->kind == UQ_AREA_ROOM ? _ ("Room") : _ ("Corridor"));
  return g_strdup_printf (area->kind == UQ_AREA_ROOM ? _ ("Room %d") : _ ("Corridor %d"),
                          area->number);
}

UqSymbol
uq_symbol_in_cell (const char *name, UqPoint cell, UqDirection top)
{
  return (UqSymbol){
    .name = name,
    .position = uq_cell_position (cell),
    .rotation = 90 * (int) top,
    .size = UQ_UNITS,
  };
}

static int
clamp_side (double cells)
{
  enum
  {
    SHORTEST_SIDE = UQ_UNITS / 20
  };

  return (int) CLAMP (round (cells * UQ_UNITS), SHORTEST_SIDE, UQ_MAX_SYMBOL_SIZE * UQ_UNITS);
}

void
uq_symbol_set_extent (UqSymbol *symbol, UqVector extent)
{
  symbol->stretch = (UqPosition){ clamp_side (extent.x), clamp_side (extent.y) };
  if (symbol->stretch.x == symbol->size && symbol->stretch.y == symbol->size)
    symbol->stretch = (UqPosition){ 0, 0 };
}

UqRect
uq_symbol_reach (const UqSymbol *symbol)
{
  /* A turned square reaches half its diagonal from its middle, which is under 3/4 of its side. */
  int side = MAX (symbol->size, MAX (symbol->stretch.x, symbol->stretch.y));
  /* The shadow of furniture reaches a fifth of its size further. */
  int radius = side * 3 / 4 + symbol->size / 5;
  int margin = radius / UQ_UNITS + 1;

  return uq_rect_grow (uq_rect_of_cell (uq_position_cell (symbol->position)), margin);
}

UqRect
uq_label_reach (const UqLabel *label)
{
  gint64 letters = label->text != NULL ? g_utf8_strlen (label->text, -1) : 0;
  /* The text is not measured here. Each letter is allowed 4/3 of the font size, of which half lies
   * on either side of the middle. The cap keeps the rectangle from overflowing. */
  gint64 radius = (letters + 1) * label->size * 2 / 3;
  int margin = (int) MIN (radius / UQ_UNITS + 1, G_MAXINT16);

  return uq_rect_grow (uq_rect_of_cell (uq_position_cell (label->position)), margin);
}

UqMaterial
uq_area_material (const UqArea *area)
{
  if (area == NULL)
    return UQ_MATERIAL_FLAGSTONES;
  if (area->material != UQ_MATERIAL_AUTO)
    return area->material;
  if (area->outline == UQ_OUTLINE_CAVE)
    return UQ_MATERIAL_EARTH;
  return area->is_built ? UQ_MATERIAL_PLANKS : UQ_MATERIAL_FLAGSTONES;
}
