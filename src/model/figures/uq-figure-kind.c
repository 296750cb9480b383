/* Figures as a kind of record. */

#include <glib/gi18n.h>

#include "model/figures/uq-figure.h"
#include "model/records/uq-record-kind.h"

UQ_ASSERT_NO_PADDING (UqFigure, 16, 1);

#define LEAST_WIDTH 0.1 /* in cells */

/* Hatching, ticks and arrowheads reach this many cells past the outline. */
enum
{
  DECORATION_REACH = 2
};

static UqRect
reach (gconstpointer figure)
{
  return uq_rect_grow (uq_figure_cells (figure), DECORATION_REACH);
}

static gboolean
check_vertices (const UqJson *entry, const char *text)
{
  g_autoptr (GArray) vertices = uq_vertices_new ();
  UqJson place = uq_json_member (entry, "vertices");

  if (!uq_vertices_parse (text, vertices))
    uq_json_fail (&place, _ ("Vertex %u is no pair such as “2.5,-1”, of numbers up to %d"),
                  vertices->len + 1, UQ_MAX_LEVEL_SIDE);
  else if (vertices->len > UQ_MAX_VERTICES)
    uq_json_fail (&place, _ ("A figure can have at most %d corners"), UQ_MAX_VERTICES);
  return uq_json_ok (entry);
}

static void
read_figure (const UqJson *entry, gpointer record)
{
  UqFigure *figure = record;

  figure->kind = uq_json_choice (entry, "kind", uq_figure_kind_ids, UQ_FIGURE_FLOOR);
  figure->area = uq_json_int (entry, "area", 0, UQ_MAX_ID, 0);
  figure->is_closed = uq_json_boolean (entry, "closed");
  figure->is_smooth = uq_json_boolean (entry, "smooth");
  figure->is_rough = uq_json_boolean (entry, "rough");
  if (uq_figure_is_band (figure))
    figure->width = (int) lround (
        UQ_UNITS * uq_json_real (entry, "width", LEAST_WIDTH, UQ_MAX_FIGURE_WIDTH, 1));
  figure->audience = uq_json_choice (entry, "audience", uq_audience_ids, UQ_AUDIENCE_EVERYONE);
  figure->ink = uq_json_choice (entry, "color", uq_ink_ids, UQ_INK_PLAIN);
  figure->dashes = uq_json_choice (entry, "dashes", uq_dashes_ids, UQ_DASHES_SOLID);
  figure->tip = uq_json_choice (entry, "tip", uq_tip_ids, UQ_TIP_NONE);
  figure->handout = uq_json_int (entry, "handout", 0, UQ_MAX_ID, 0);
  figure->vertices = uq_json_string (entry, "vertices", "");
  if (check_vertices (entry, figure->vertices))
    uq_figure_measure (figure);
}

static void
write_figure (UqJsonWriter *writer, gconstpointer record)
{
  const UqFigure *figure = record;

  uq_json_write_word (writer, "kind", uq_figure_kind_ids[figure->kind]);
  uq_json_write_unless_zero (writer, "area", figure->area);
  uq_json_write_flag (writer, "closed", figure->is_closed);
  uq_json_write_flag (writer, "smooth", figure->is_smooth);
  uq_json_write_flag (writer, "rough", figure->is_rough);
  if (uq_figure_is_band (figure))
    uq_json_write_hundredths (writer, "width", figure->width);
  uq_json_write_choice (writer, "audience", uq_audience_ids, figure->audience);
  uq_json_write_choice (writer, "color", uq_ink_ids, figure->ink);
  uq_json_write_choice (writer, "dashes", uq_dashes_ids, figure->dashes);
  uq_json_write_choice (writer, "tip", uq_tip_ids, figure->tip);
  uq_json_write_unless_zero (writer, "handout", figure->handout);
  uq_json_write_text (writer, "vertices", figure->vertices);
}

static void
transform (gpointer record, UqRecordChange change)
{
  UqFigure *figure = record;
  g_autoptr (GArray) vertices = uq_vertices_new ();
  g_autofree char *text = NULL;

  uq_vertices_parse (figure->vertices, vertices);
  UQ_FOR_EACH_IN (UqVertex, vertex, vertices)
    {
      vertex->position = uq_vector_position (
          uq_record_change_offset (change, uq_position_vector (vertex->position)));
      vertex->bulge *= change.mirrored ? -change.scale : change.scale;
    }
  text = uq_vertices_spell (vertices);

  figure->vertices = g_string_chunk_insert (change.texts, text);
  figure->width = MIN (figure->width * change.scale, UQ_MAX_FIGURE_WIDTH * UQ_UNITS);
  uq_figure_measure (figure);
}

/* The view gives the copy its area, since areas get new ids there. */
static gboolean
copy_for_players (gconstpointer record, gpointer copy)
{
  const UqFigure *figure = record;

  *(UqFigure *) copy = (UqFigure){
    .kind = figure->kind,
    .width = figure->width,
    .is_closed = figure->is_closed,
    .is_smooth = figure->is_smooth,
    .is_rough = figure->is_rough,
    .ink = figure->ink,
    .dashes = figure->dashes,
    .tip = figure->tip,
    .half_size = figure->half_size,
    .vertices = figure->vertices,
  };
  return figure->audience == UQ_AUDIENCE_EVERYONE && figure->kind != UQ_FIGURE_PIN;
}

const UqRecordKind uq_figures_kind = {
  .type = { .size = sizeof (UqFigure),
            .string_offsets = (const gsize[]){ offsetof (UqFigure, vertices), 0 },
            .position_offset = offsetof (UqFigure, position),
            .reach = reach },
  .key = "figures",
  .version = 2,
  .read = read_figure,
  .write = write_figure,
  .transform = transform,
  .copy_for_players = copy_for_players,
};
