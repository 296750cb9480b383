#include "formats/export/uq-tabletop.h"

#include <glib/gi18n.h>

UqLevel *
uq_tabletop_restore_doors (const UqExport *export, const UqExportSource *source)
{
  UqLevel *level = uq_level_copy (uq_map_level (source->map, source->level));
  gboolean splits = uq_option_switch (&uq_option_split, uq_export_values (export));
  g_auto (UqExportSource) gm_source = { 0 };
  g_autoptr (GArray) doors = NULL;
  const UqLevel *gm_level;

  if (source->view != UQ_VIEW_TABLETOP)
    return level;
  if (!uq_export_build_source (export, UQ_VIEW_GM, splits, &gm_source, NULL))
    return level;

  gm_level = uq_map_level (gm_source.map, gm_source.level);
  doors = uq_level_list_edges (gm_level, UQ_EDGE_DOOR);
  UQ_FOR_EACH_IN (UqSide, side, doors)
    uq_level_set_edge (level, *side, uq_level_edge (gm_level, *side));
  uq_store_clear (&level->portals);
  uq_store_init_copy (&level->portals, &gm_level->portals);
  return level;
}

void
uq_tabletop_check_size (const UqExport *export, const UqExportSource *source)
{
  /* All of these are in pixels. */
  enum
  {
    FOUNDRY_LONGEST_SIDE = 16383, /* its importer turns the picture into WebP */
    OWLBEAR_LONGEST_SIDE = 8400,
    LEAST_USEFUL_CELL_SIZE = 20
  };

  g_autoptr (UqRenderContext) context = uq_export_source_make_context (source, export, NULL);
  int squares = context != NULL ? MAX (context->frame.width, context->frame.height) : 0;
  int side = squares * source->map->cell_size;
  g_autofree char *problem = NULL;
  g_autofree char *advice = NULL;

  if (side <= OWLBEAR_LONGEST_SIDE)
    return;
  if (side > FOUNDRY_LONGEST_SIDE)
    problem = g_strdup_printf (_ ("The picture is %d pixels long. Foundry’s importer fails on it, "
                                  "and Owlbear Rodeo shrinks it off its walls."),
                               side);
  else
    problem = g_strdup_printf (
        _ ("The picture is %d pixels long. Owlbear Rodeo may shrink it off its walls."), side);
  if (OWLBEAR_LONGEST_SIDE / squares >= LEAST_USEFUL_CELL_SIZE)
    advice =
        g_strdup_printf (_ ("%d pixels a square work everywhere."), OWLBEAR_LONGEST_SIDE / squares);
  else
    advice = g_strdup_printf (_ ("Export it in parts of at most %d squares a side."),
                              OWLBEAR_LONGEST_SIDE / source->map->cell_size);
  uq_export_notify (export, g_strjoin (" ", problem, advice, NULL));
}

void
uq_tabletop_append (GString *text, json_t *element)
{
  gboolean is_first = text->str[text->len - 1] == '[';

  g_string_append (text, is_first ? "\n  " : ",\n  ");
  uq_json_append (text, element, 0);
  json_decref (element);
}
