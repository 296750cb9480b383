#include "model/records/uq-records.h"

#include <glib/gi18n.h>

const char *const uq_area_kind_ids[3] = { "room", "corridor", NULL };
const char *const uq_role_ids[4] = { "room", "entrance", "boss", NULL };
const char *const uq_outline_ids[5] = { "square", "round", "octagon", "cave", NULL };
const char *const uq_audience_ids[3] = { "everyone", "gm", NULL };
const char *const uq_audience_labels[3] = { N_ ("Everyone"), N_ ("GM only"), NULL };
const char *const uq_reveal_ids[4] = { "auto", "hidden", "shown", NULL };
const char *const uq_ink_ids[5] = { "ink", "red", "blue", "green", NULL };

char *
uq_area_describe (const UqArea *area)
{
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

UqRect
uq_symbol_reach (const UqSymbol *symbol)
{
  /* A turned square reaches half its diagonal from its middle, which is under 3/4 of its side. */
  int radius = symbol->size * 3 / 4;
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
