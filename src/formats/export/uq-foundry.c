/* Foundry's own scene, which keeps locked and secret doors. */

#include "base/uq-error.h"
#include "formats/export/uq-exporter.h"
#include "formats/export/uq-png.h"
#include "formats/export/uq-tabletop.h"
#include "model/uq-crossing.h"
#include "model/walls/uq-sightlines.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  LEAST_FOUNDRY_CELL_SIZE = 20
};

/* The release whose fields we write. Later ones migrate a scene from the release that it names. */
#define FOUNDRY_VERSION "11.315"

/* Foundry opens any other door at a player's click. */
static gboolean
resists_opening (UqEdge door)
{
  return door.kind == UQ_DOOR_BARRED || (door.flags & (UQ_DOOR_LOCKED | UQ_DOOR_STUCK)) != 0;
}

static gboolean
is_outdoors (const UqSurvey *survey)
{
  int outdoor_cells = 0;

  for (UqTerrain terrain = 0; terrain < UQ_N_TERRAINS; terrain++)
    if (uq_terrain_is_outdoor (terrain))
      outdoor_cells += survey->terrain_cells[terrain];
  return 2 * outdoor_cells > survey->floor_cells;
}

static void
append_wall (GString *text, const UqVector ends[2], int size, UqEdge edge)
{
  enum
  {
    NOTHING = 0,
    BLOCKS = 20,
    LOCKED = 2
  };

  int door = edge.type != UQ_EDGE_DOOR ? 0 : uq_edge_is_concealed (edge) ? 2 : 1;
  int sight = uq_can_cross_edge (UQ_CROSS_BY_SIGHT, edge) ? NOTHING : BLOCKS;
  const int pixels[] = { (int) lround (ends[0].x * size), (int) lround (ends[0].y * size),
                         (int) lround (ends[1].x * size), (int) lround (ends[1].y * size) };

  if (pixels[0] != pixels[2] || pixels[1] != pixels[3])
    uq_tabletop_append (text,
                        json_pack ("{s[iiii] si si si si si si si}", "c", pixels[0], pixels[1],
                                   pixels[2], pixels[3], "door", door, "ds",
                                   door != 0 && resists_opening (edge) ? LOCKED : 0, "move", BLOCKS,
                                   "sight", sight, "light", sight, "sound", sight, "dir", 0));
}

static void
append_walls (GString *text, const GPtrArray *lines, int size)
{
  for (guint i = 0; i < lines->len; i++)
    {
      const GArray *line = lines->pdata[i];

      for (guint j = 0; j + 1 < line->len; j++)
        append_wall (text, &g_array_index (line, UqVector, j), size, UQ_WALL_EDGE);
    }
}

static void
append_scene (GString *text, const UqExport *export, const UqRenderContext *context,
              const char *picture)
{
  const UqMap *map = context->map;
  g_autofree char *name =
      uq_export_caption (export, uq_export_audience (export, &uq_format_foundry));
  g_autoptr (json_t) scene = json_pack (
      "{ss si si si s{ss} s{si si so ss} sb sb s{ss}}", "name", name, "width",
      context->frame.width * map->cell_size, "height", context->frame.height * map->cell_size,
      "padding", 0, "background", "src", picture, "grid", "type", 1, "size", map->cell_size,
      "distance", uq_json_number (map->scale), "units", map->unit, "tokenVision", TRUE,
      "globalLight", is_outdoors (context->survey), "_stats", "coreVersion", FOUNDRY_VERSION);

  uq_json_append (text, scene, JSON_EMBED);
}

static gboolean
write_foundry (const UqExport *export, const UqExportSource *source, UqOutput *output,
               GError **error)
{
  g_autoptr (UqRenderContext) context = uq_export_source_frame (source, export, error);
  g_autoptr (UqLevel) level = uq_tabletop_restore_doors (export, source);
  g_autoptr (GString) text = g_string_new ("{");
  UqOutput *picture =
      context != NULL ? uq_output_add_companion (output, uq_format_foundry.companion, error) : NULL;
  g_autofree char *name = picture != NULL ? uq_output_name (picture) : NULL;
  g_auto (UqSightlines) sight = { 0 };
  int size = source->map->cell_size;

  if (picture == NULL)
    return FALSE;
  if (size < LEAST_FOUNDRY_CELL_SIZE)
    return uq_fail (error, UQ_ERROR_IMPOSSIBLE, _ ("Foundry needs at least %d pixels a square"),
                    LEAST_FOUNDRY_CELL_SIZE);
  sight = uq_sightlines_trace (level, context->frame);
  append_scene (text, export, context, name);
  append_walls (g_string_append (text, ",\n \"walls\": ["), sight.walls, size);
  append_walls (text, sight.columns, size);
  UQ_FOR_EACH_IN (UqDoorway, doorway, sight.doorways)
    if (!uq_door_is_open_passage (doorway->door))
      append_wall (text, doorway->ends, size, doorway->door);
  g_string_append (text, "],\n \"lights\": [");
  UQ_FOR_EACH_IN (UqLamp, lamp, sight.lamps)
    uq_tabletop_append (
        text, json_pack ("{si si s{so so ss sf}}", "x", (int) lround (lamp->place.x * size), "y",
                         (int) lround (lamp->place.y * size), "config", "dim",
                         uq_json_number (lamp->range * source->map->scale), "bright",
                         uq_json_number (lamp->range * source->map->scale / 2), "color", "#ffad58",
                         "alpha", 0.25));
  uq_output_drain (output, g_string_append (text, "]\n}\n"));
  return uq_png_write (context, export, uq_output_sink, picture, error);
}

static char *
tell_of_picture (const UqExport *export, const UqExportSource *source)
{
  uq_tabletop_check_size (export, source);
  return g_strdup (_ ("The scene’s picture is written beside it. Upload that to Foundry, and "
                      "choose it as the scene’s background."));
}

const UqFormat uq_format_foundry = {
  "foundry",
  N_ ("Foundry scene"),
  ".json",
  .write = write_foundry,
  .companion = "-scene.png",
  .usual_view = UQ_VIEW_TABLETOP,
  .usual_cell_size = UQ_TABLETOP_CELL_SIZE,
  .advise = tell_of_picture,
  .options = (const UqOption *const[]){ &uq_option_margin, &uq_option_split, NULL },
};
