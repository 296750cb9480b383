/* Writes a scene in Foundry VTT's own format. Unlike Universal VTT, it keeps locked and secret
 * doors. */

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
  LEAST_FOUNDRY_CELL_SIZE = 20 /* pixels */
};

/* These are Foundry's numbers for the fields of a scene. */
enum
{
  FOUNDRY_GRID_SQUARE = 1,

  FOUNDRY_DOOR_NONE = 0,
  FOUNDRY_DOOR_ORDINARY = 1,
  FOUNDRY_DOOR_SECRET = 2,

  FOUNDRY_DOOR_STATE_CLOSED = 0,
  FOUNDRY_DOOR_STATE_LOCKED = 2,

  FOUNDRY_WALL_LETS_PASS = 0,
  FOUNDRY_WALL_BLOCKS = 20,

  FOUNDRY_WALL_BOTH_WAYS = 0
};

#define LAMP_COLOR "#ffad58"
#define LAMP_ALPHA 0.25

/* The release whose fields we write. Later ones migrate a scene from the release that it names. */
#define FOUNDRY_VERSION "11.315"

/* Such a door is written as locked, since Foundry lets a player open any other with a click. */
static gboolean
resists_opening (UqEdge door)
{
  return door.kind == UQ_DOOR_BARRED || (door.flags & (UQ_DOOR_LOCKED | UQ_DOOR_STUCK)) != 0;
}

/* Returns whether more than half of the floor is outdoor terrain. */
static gboolean
is_outdoors (const UqSurvey *survey)
{
  int outdoor_cells = 0;

  for (UqTerrain terrain = 0; terrain < UQ_N_TERRAINS; terrain++)
    if (uq_terrain_is_outdoor (terrain))
      outdoor_cells += survey->terrain_cells[terrain];
  return 2 * outdoor_cells > survey->floor_cells;
}

static int
door_type_of (UqEdge edge)
{
  if (edge.type != UQ_EDGE_DOOR || uq_edge_is_window (edge))
    return FOUNDRY_DOOR_NONE;
  return uq_edge_is_concealed (edge) ? FOUNDRY_DOOR_SECRET : FOUNDRY_DOOR_ORDINARY;
}

static int
to_pixels (double cells, int cell_size)
{
  return (int) lround (cells * cell_size);
}

typedef enum
{
  STOPS_BOTH,
  STOPS_WALKING,
  STOPS_SIGHT
} Stops;

/* In Foundry, a door is a kind of wall. */
static void
append_wall (GString *text, const UqVector ends[2], int cell_size, UqEdge edge, Stops stops)
{
  UqPoint from = { to_pixels (ends[0].x, cell_size), to_pixels (ends[0].y, cell_size) };
  UqPoint to = { to_pixels (ends[1].x, cell_size), to_pixels (ends[1].y, cell_size) };
  gboolean is_locked = door_type_of (edge) != FOUNDRY_DOOR_NONE && resists_opening (edge);
  int door_state = is_locked ? FOUNDRY_DOOR_STATE_LOCKED : FOUNDRY_DOOR_STATE_CLOSED;
  int move = stops == STOPS_SIGHT ? FOUNDRY_WALL_LETS_PASS : FOUNDRY_WALL_BLOCKS;
  int sight = stops == STOPS_WALKING ? FOUNDRY_WALL_LETS_PASS : FOUNDRY_WALL_BLOCKS;
  json_t *wall;

  if (from.x == to.x && from.y == to.y)
    return;

  wall = json_object ();
  json_object_set_new (wall, "c", json_pack ("[iiii]", from.x, from.y, to.x, to.y));
  json_object_set_new (wall, "door", json_integer (door_type_of (edge)));
  json_object_set_new (wall, "ds", json_integer (door_state));
  json_object_set_new (wall, "move", json_integer (move));
  json_object_set_new (wall, "sight", json_integer (sight));
  json_object_set_new (wall, "light", json_integer (sight));
  json_object_set_new (wall, "sound", json_integer (sight));
  json_object_set_new (wall, "dir", json_integer (FOUNDRY_WALL_BOTH_WAYS));
  uq_tabletop_append (text, wall);
}

static void
append_light (GString *text, const UqLamp *lamp, const UqMap *map)
{
  int x = to_pixels (lamp->place.x, map->cell_size);
  int y = to_pixels (lamp->place.y, map->cell_size);
  double range = lamp->range * map->scale;
  json_t *config = json_pack ("{so so ss sf}", "dim", uq_json_number (range), "bright",
                              uq_json_number (range / 2), "color", LAMP_COLOR, "alpha", LAMP_ALPHA);

  uq_tabletop_append (text, json_pack ("{si si so}", "x", x, "y", y, "config", config));
}

static void
append_walls (GString *text, const GPtrArray *lines, int cell_size, Stops stops)
{
  for (guint i = 0; i < lines->len; i++)
    {
      const GArray *line = lines->pdata[i];

      for (guint j = 0; j + 1 < line->len; j++)
        append_wall (text, &g_array_index (line, UqVector, j), cell_size, UQ_WALL_EDGE, stops);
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
      "padding", 0, "background", "src", picture, "grid", "type", FOUNDRY_GRID_SQUARE, "size",
      map->cell_size, "distance", uq_json_number (map->scale), "units", map->unit, "tokenVision",
      TRUE, "globalLight", is_outdoors (context->survey), "_stats", "coreVersion", FOUNDRY_VERSION);

  uq_json_append (text, scene, JSON_EMBED);
}

static gboolean
write_foundry (const UqExport *export, const UqExportSource *source, UqOutput *output,
               GError **error)
{
  g_autoptr (UqRenderContext) context = uq_export_source_make_context (source, export, error);
  g_autoptr (UqLevel) level = uq_tabletop_restore_doors (export, source);
  g_autoptr (GString) text = g_string_new ("{");
  g_autofree char *picture_name = NULL;
  g_auto (UqSightlines) sight = { 0 };
  int cell_size = source->map->cell_size;
  UqOutput *picture;

  if (context == NULL)
    return FALSE;
  picture = uq_output_add_companion (output, uq_format_foundry.companion_suffix, error);
  if (picture == NULL)
    return FALSE;
  if (cell_size < LEAST_FOUNDRY_CELL_SIZE)
    return uq_fail (error, UQ_ERROR_IMPOSSIBLE, _ ("Foundry needs at least %d pixels a square"),
                    LEAST_FOUNDRY_CELL_SIZE);

  picture_name = uq_output_name (picture);
  sight = uq_sightlines_trace (level, context->frame);
  append_scene (text, export, context, picture_name);

  g_string_append (text, ",\n \"walls\": [");
  append_walls (text, sight.walls, cell_size, STOPS_BOTH);
  append_walls (text, sight.columns, cell_size, STOPS_BOTH);
  append_walls (text, sight.barriers, cell_size, STOPS_WALKING);
  append_walls (text, sight.curtains, cell_size, STOPS_SIGHT);
  UQ_FOR_EACH_IN (UqDoorway, doorway, sight.doorways)
    if (!uq_door_is_open_passage (doorway->door))
      append_wall (text, doorway->ends, cell_size, doorway->door,
                   uq_can_cross_edge (UQ_CROSS_BY_SIGHT, doorway->door) ? STOPS_WALKING
                                                                        : STOPS_BOTH);

  g_string_append (text, "],\n \"lights\": [");
  UQ_FOR_EACH_IN (UqLamp, lamp, sight.lamps)
    append_light (text, lamp, source->map);
  g_string_append (text, "]\n}\n");
  uq_output_drain (output, text);

  return uq_png_write (context, export, uq_output_sink, picture, error);
}

static char *
advise (const UqExport *export, const UqExportSource *source)
{
  uq_tabletop_check_size (export, source);
  return g_strdup (_ ("The scene’s picture is written beside it. Upload that to Foundry, and "
                      "choose it as the scene’s background."));
}

const UqFormat uq_format_foundry = {
  .id = "foundry",
  .label = N_ ("Foundry scene"),
  .suffix = ".json",
  .write = write_foundry,
  .companion_suffix = "-scene.png",
  .usual_view = UQ_VIEW_TABLETOP,
  .usual_cell_size = UQ_TABLETOP_CELL_SIZE,
  .advise = advise,
  .options = (const UqOption *const[]){ &uq_option_margin, &uq_option_split, NULL },
};
