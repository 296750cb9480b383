#include "render/print/uq-legend.h"

#include "model/records/uq-symbol-kinds.h"

#include <glib/gi18n.h>

#define ICON 13.0
#define ROW 14.0
#define LEAST_COLUMN 68.0

enum
{
  PITCH = 4, /* cells from one sample to the next */
  MOST_SYMBOLS = 100
};

typedef struct
{
  UqLevel *level;
  GPtrArray *labels;
} Samples;

/* Returns the middle cell of a new patch of floor. */
static UqPoint
add_sample (const Samples *samples, const char *label, UqTerrain terrain)
{
  UqPoint cell = { PITCH * (int) samples->labels->len + 1, 1 };
  UqRect patch = uq_rect_grow (uq_rect_of_cell (cell), 1);

  uq_level_include (samples->level, patch);
  UQ_FOR_EACH_CELL (other, patch)
    uq_level_set_cell (
        samples->level, other,
        terrain == UQ_TERRAIN_PIT && !uq_point_equal (other, cell) ? UQ_TERRAIN_FLOOR : terrain, 0);
  g_ptr_array_add (samples->labels, g_strdup (label));
  return cell;
}

static void
add_door (const Samples *samples, const char *label, UqDoorKind kind, UqDoorFlags flags)
{
  UqSide side = { add_sample (samples, label, UQ_TERRAIN_FLOOR), UQ_SOUTH };
  UqEdge door = uq_door_new (uq_side_flip (side), kind);

  door.flags = flags;
  uq_level_set_edge (samples->level, side, door);
}

static void
add_doors (const Samples *samples, const UqRenderContext *context)
{
  static const char *const traits[UQ_N_DOOR_TRAITS] = { N_ ("Locked"), N_ ("Stuck"),
                                                        N_ ("Secret door"), N_ ("Trapped") };
  g_autoptr (GArray) sides = uq_level_list_edges (context->level, UQ_EDGE_DOOR);
  guint kinds = 0;
  guint flags = 0;

  UQ_FOR_EACH_IN (UqSide, side, sides)
    {
      UqEdge door = uq_level_edge (context->level, *side);

      if (!uq_rect_contains (context->frame, side->cell)
          && !uq_rect_contains (context->frame, uq_side_beyond (*side)))
        continue;
      kinds |= uq_edge_is_concealed (door) && door.kind == UQ_DOOR_SINGLE ? 0 : 1U << door.kind;
      flags |= door.flags;
    }
  for (UqDoorKind kind = 0; kind < UQ_N_DOOR_KINDS; kind++)
    if ((kinds >> kind & 1) != 0)
      add_door (samples, _ (uq_door_kind_labels[kind]), kind, 0);
  for (int i = 0; i < UQ_N_DOOR_TRAITS; i++)
    if ((flags >> i & 1) != 0)
      add_door (samples, _ (traits[i]), UQ_DOOR_SINGLE, 1 << i);
}

static void
add_terrains (const Samples *samples, const UqRenderContext *context)
{
  UqRect cells = uq_rect_intersect (context->frame, context->level->bounds);
  guint present = 0;

  UQ_FOR_EACH_CELL (cell, cells)
    present |= 1U << uq_level_terrain (context->level, cell);
  for (UqTerrain terrain = UQ_TERRAIN_WATER; terrain < UQ_N_TERRAINS; terrain++)
    if ((present >> terrain & 1) != 0)
      add_sample (samples, _ (uq_terrains[terrain].label), terrain);
}

static int
compare_labels (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (uq_symbol_label (((const UqSymbol *) a)->name),
                         uq_symbol_label (((const UqSymbol *) b)->name));
}

static void
add_symbols (const Samples *samples, const UqRenderContext *context)
{
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GList) sorted = NULL;
  g_autoptr (GPtrArray) symbols = uq_store_find_within (&context->level->symbols, context->frame);

  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    if (g_hash_table_size (by_name) < MOST_SYMBOLS)
      g_hash_table_insert (by_name, (gpointer) symbol->name, (gpointer) symbol);
  sorted = g_list_sort (g_hash_table_get_values (by_name), compare_labels);
  for (const GList *link = sorted; link != NULL; link = link->next)
    {
      const UqSymbol *used = link->data;
      UqSymbol sample = uq_symbol_in_cell (
          used->name, add_sample (samples, uq_symbol_label (used->name), UQ_TERRAIN_FLOOR),
          UQ_NORTH);

      sample.variant = used->variant;
      uq_level_put_symbol (samples->level, &sample);
    }
}

UqLegend
uq_legend_new (const UqRenderContext *context)
{
  g_autoptr (UqMap) map = uq_map_new ();
  Samples samples = { uq_map_add_level (map, (UqRect){ 0, 0, 1, 1 }),
                      g_ptr_array_new_with_free_func (g_free) };

  uq_map_copy_settings (map, context->map);
  uq_values_set (map->style_overrides, "grid", "none");
  uq_values_set (map->style_overrides, "weathering", "off");
  add_doors (&samples, context);
  add_symbols (&samples, context);
  add_terrains (&samples, context);
  return (UqLegend){ uq_render_context_new_framed (map, 0, (UqFraming){ .is_bare = TRUE }),
                     samples.labels };
}

void
uq_legend_clear (UqLegend *self)
{
  g_clear_pointer (&self->samples, uq_render_context_unref);
  g_clear_pointer (&self->labels, g_ptr_array_unref);
}

double
uq_legend_place (const UqLegend *self, UqPage *page, UqVector corner, double width)
{
  int columns = MAX ((int) (width / LEAST_COLUMN), 1);
  int rows = ((int) self->labels->len + columns - 1) / columns;

  for (int i = 0; page != NULL && i < (int) self->labels->len; i++)
    {
      UqPoint cell = { PITCH * i + 1, 1 };
      int row = i / columns;
      UqVector place = { corner.x + i % columns * width / columns, corner.y + row * ROW };
      gboolean is_door =
          uq_level_edge (self->samples->level, (UqSide){ cell, UQ_SOUTH }).type == UQ_EDGE_DOOR;

      /* A door lies on its cell's edge, with its marks above it. */
      uq_page_show_map (page, self->samples, (UqVector){ cell.x, cell.y + (is_door ? 0.4 : 0) },
                        ICON, (UqBox){ place.x, place.y, ICON, ICON });
      uq_page_write (page, self->labels->pdata[i],
                     (UqLettering){ self->samples->style.font, UQ_FACE_REGULAR, 7.2, 0.1 },
                     (UqVector){ place.x + ICON + 3, place.y + 3 }, width / columns - ICON - 4, 0);
    }
  return rows * ROW;
}
