#include "render/print/uq-legend.h"

#include "model/records/uq-symbol-kinds.h"

#include <glib/gi18n.h>

/* Lengths are in points. */
#define ICON_SIZE 13.0
#define ROW_HEIGHT 14.0
#define LEAST_COLUMN_WIDTH 68.0
#define LABEL_SIZE 7.2
#define LABEL_GRAY 0.1
#define LABEL_INDENT 3.0  /* from the icon */
#define LABEL_DROP 3.0    /* from the top of the row */
#define LABEL_MARGINS 4.0 /* the indent, and a little space before the next column */

/* A door lies on its cell's edge with its badges above it, so its icon is taken from lower down. */
#define DOOR_SAMPLE_DROP 0.4 /* cells */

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

/* Returns the middle cell of the sample @index. */
static UqPoint
sample_cell (int index)
{
  return (UqPoint){ PITCH * index + 1, 1 };
}

/* Adds three by three cells of @terrain, and returns the middle one. A pit takes only that one, so
 * that its rim shows. */
static UqPoint
add_sample (const Samples *samples, const char *label, UqTerrain terrain)
{
  UqPoint middle = sample_cell ((int) samples->labels->len);
  UqRect patch = uq_rect_grow (uq_rect_of_cell (middle), 1);
  UqTerrain surroundings = terrain == UQ_TERRAIN_PIT ? UQ_TERRAIN_FLOOR : terrain;

  uq_level_include (samples->level, patch);
  UQ_FOR_EACH_CELL (cell, patch)
    uq_level_set_cell (samples->level, cell, uq_point_equal (cell, middle) ? terrain : surroundings,
                       0);
  g_ptr_array_add (samples->labels, g_strdup (label));
  return middle;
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
  gboolean has_kind[UQ_N_DOOR_KINDS] = { FALSE };
  guint flags = 0;

  UQ_FOR_EACH_IN (UqSide, side, sides)
    {
      UqEdge door = uq_level_edge (context->level, *side);

      if (!uq_rect_contains (context->frame, side->cell)
          && !uq_rect_contains (context->frame, uq_side_beyond (*side)))
        continue;
      /* A concealed single door looks like a wall, so only its trait needs explaining. */
      if (!uq_edge_is_concealed (door) || door.kind != UQ_DOOR_SINGLE)
        has_kind[door.kind] = TRUE;
      flags |= door.flags;
    }
  for (UqDoorKind kind = 0; kind < UQ_N_DOOR_KINDS; kind++)
    if (has_kind[kind])
      add_door (samples, _ (uq_door_kind_labels[kind]), kind, 0);
  for (int i = 0; i < UQ_N_DOOR_TRAITS; i++)
    {
      UqDoorFlags trait = 1 << i;

      if ((flags & trait) != 0)
        add_door (samples, _ (traits[i]), UQ_DOOR_SINGLE, trait);
    }
}

static void
add_terrains (const Samples *samples, const UqRenderContext *context)
{
  UqRect cells = uq_rect_intersect (context->frame, context->level->bounds);
  gboolean is_present[UQ_N_TERRAINS] = { FALSE };

  UQ_FOR_EACH_CELL (cell, cells)
    is_present[uq_level_terrain (context->level, cell)] = TRUE;
  for (UqTerrain terrain = UQ_TERRAIN_WATER; terrain < UQ_N_TERRAINS; terrain++)
    if (is_present[terrain])
      add_sample (samples, _ (uq_terrains[terrain].label), terrain);
}

static int
compare_labels (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (uq_symbol_label (((const UqSymbol *) a)->name),
                         uq_symbol_label (((const UqSymbol *) b)->name));
}

/* Furniture at its true size looks like what it is, and would crowd out the marks. */
static gboolean
needs_explaining (const UqSymbol *symbol)
{
  return !uq_symbol_kind_has_true_size (uq_symbol_kind (symbol->name));
}

static void
add_symbols (const Samples *samples, const UqRenderContext *context)
{
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GList) sorted = NULL;
  g_autoptr (GPtrArray) symbols = uq_store_find_within (&context->level->symbols, context->frame);

  UQ_FOR_EACH_FOUND (UqSymbol, symbol, symbols)
    if (g_hash_table_size (by_name) < MOST_SYMBOLS && needs_explaining (symbol))
      g_hash_table_insert (by_name, (gpointer) symbol->name, (gpointer) symbol);
  sorted = g_list_sort (g_hash_table_get_values (by_name), compare_labels);
  for (const GList *link = sorted; link != NULL; link = link->next)
    {
      const UqSymbol *used = link->data;
      UqPoint cell = add_sample (samples, uq_symbol_label (used->name), UQ_TERRAIN_FLOOR);
      UqSymbol sample = uq_symbol_in_cell (used->name, cell, UQ_NORTH);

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
  /* A map on worn paper is a prop, and whoever drew it left no legend. */
  if (!context->style.worn_paper)
    {
      add_doors (&samples, context);
      add_symbols (&samples, context);
      add_terrains (&samples, context);
    }
  return (UqLegend){ uq_render_context_new_framed (map, 0, (UqFraming){ .is_bare = TRUE }),
                     samples.labels };
}

void
uq_legend_clear (UqLegend *self)
{
  g_clear_pointer (&self->samples, uq_render_context_unref);
  g_clear_pointer (&self->labels, g_ptr_array_unref);
}

static void
place_entry (const UqLegend *self, int index, UqPage *page, UqVector corner, double width)
{
  UqPoint cell = sample_cell (index);
  UqVector sample_corner = uq_point_vector (cell);
  UqBox icon = { corner.x, corner.y, ICON_SIZE, ICON_SIZE };
  UqVector label_corner = { corner.x + ICON_SIZE + LABEL_INDENT, corner.y + LABEL_DROP };
  UqLettering lettering = { .font = self->samples->style.font,
                            .size = LABEL_SIZE,
                            .gray = LABEL_GRAY };

  if (uq_level_edge (self->samples->level, (UqSide){ cell, UQ_SOUTH }).type == UQ_EDGE_DOOR)
    sample_corner.y += DOOR_SAMPLE_DROP;
  uq_page_show_map (page, self->samples, sample_corner, ICON_SIZE, icon);
  uq_page_write (page, self->labels->pdata[index], lettering, label_corner,
                 width - ICON_SIZE - LABEL_MARGINS, 0);
}

double
uq_legend_place (const UqLegend *self, UqPage *page, UqVector corner, double width)
{
  int count = (int) self->labels->len;
  int columns = MAX ((int) (width / LEAST_COLUMN_WIDTH), 1);
  int rows = (count + columns - 1) / columns;

  if (page != NULL)
    for (int i = 0; i < count; i++)
      {
        int row = i / columns;
        int column = i % columns;
        UqVector place = { corner.x + column * width / columns, corner.y + row * ROW_HEIGHT };

        place_entry (self, i, page, place, width / columns);
      }
  return rows * ROW_HEIGHT;
}
