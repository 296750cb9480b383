/* The two formats for virtual tabletops: Universal VTT, and Foundry's own scene. */

#include "formats/uq-format.h"
#include "formats/uq-png.h"
#include "formats/uq-sightlines.h"
#include "model/uq-conceal.h"
#include "model/uq-error.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  USUAL_CELL_SIZE = 100,
  LEAST_FOUNDRY_CELL_SIZE = 20
};

/* The subject's level with the locks and secret doors that its picture leaves out, which the
 * tabletop keeps from the players by itself. A handout gets none. */
static UqLevel *
restore_doors (const UqExport *export, const UqSubject *subject)
{
  UqLevel *level = uq_level_copy (uq_map_level (subject->map, subject->level));
  g_auto (UqSubject) whole = { 0 };
  g_autoptr (GArray) doors = NULL;

  if (subject->view != UQ_VIEW_TABLETOP
      || !uq_export_look (export, UQ_VIEW_GM,
                          uq_option_switch (&uq_option_split, uq_export_values (export)), &whole,
                          NULL))
    return level;
  doors = uq_level_list_edges (uq_map_level (whole.map, whole.level), UQ_EDGE_DOOR);
  UQ_FOR_EACH_IN (UqSide, side, doors)
    uq_level_set_edge (level, *side, uq_level_edge (uq_map_level (whole.map, whole.level), *side));
  return level;
}

static gboolean
is_passage (UqEdge door)
{
  return door.kind == UQ_DOOR_ARCHWAY && !uq_edge_is_concealed (door);
}

static gboolean
walls_up_secrets (const UqExport *export)
{
  return uq_option_choice (&uq_option_secret_doors, uq_export_values (export)) == 0;
}

static char *
warn_of_secrets (const UqExport *export, const UqSubject *subject)
{
  g_autoptr (UqLevel) level = restore_doors (export, subject);
  g_autoptr (GArray) doors = uq_level_list_edges (level, UQ_EDGE_DOOR);
  int count = 0;

  UQ_FOR_EACH_IN (UqSide, side, doors)
    count +=
        uq_edge_is_concealed (uq_level_edge (level, *side))
        && (uq_rect_is_empty (subject->region) || uq_rect_contains (subject->region, side->cell)
            || uq_rect_contains (subject->region, uq_side_beyond (*side)));
  if (count == 0)
    return NULL;
  return g_strdup_printf (
      walls_up_secrets (export)
          ? ngettext ("Universal VTT has no secret doors, so %d became wall. Open it up in the "
                      "tabletop when it is found.",
                      "Universal VTT has no secret doors, so %d became wall. Open them up in the "
                      "tabletop when they are found.",
                      count)
          : ngettext ("Universal VTT has no secret doors, so %d became an ordinary door. Make it "
                      "secret in the tabletop before play.",
                      "Universal VTT has no secret doors, so %d became ordinary doors. Make them "
                      "secret in the tabletop before play.",
                      count),
      count);
}

static json_t *
point_json (UqVector point)
{
  return json_pack ("{so so}", "x", uq_json_number (point.x), "y", uq_json_number (point.y));
}

/* One element to a line, so that no tree of the whole list is ever built. */
static void
append_element (GString *text, json_t *element)
{
  uq_json_append (g_string_append (text, text->str[text->len - 1] == '[' ? "\n  " : ",\n  "),
                  element, 0);
  json_decref (element);
}

static void
append_lines (GString *text, const GPtrArray *lines)
{
  for (guint i = 0; i < lines->len; i++)
    {
      const GArray *line = lines->pdata[i];
      json_t *points = json_array ();

      UQ_FOR_EACH_IN (UqVector, point, line)
        json_array_append_new (points, point_json (*point));
      append_element (text, points);
    }
}

static void
append_portals_and_lights (GString *text, const UqSightlines *sight)
{
  g_string_append (text, "],\n \"portals\": [");
  /* Most importers take an open portal for a window. */
  UQ_FOR_EACH_IN (UqDoorway, doorway, sight->doorways)
    if (!is_passage (doorway->door))
      append_element (
          text,
          json_pack ("{so s[oo] so sb sb}", "position",
                     point_json (uq_vector_mix (doorway->ends[0], doorway->ends[1], 0.5)), "bounds",
                     point_json (doorway->ends[0]), point_json (doorway->ends[1]), "rotation",
                     uq_json_number (doorway->ends[0].y == doorway->ends[1].y ? 0 : 1.570796),
                     "closed", TRUE, "freestanding", FALSE));
  g_string_append (text, "],\n \"lights\": [");
  UQ_FOR_EACH_IN (UqLamp, lamp, sight->lamps)
    append_element (text,
                    json_pack ("{so si si ss sb}", "position", point_json (lamp->place), "range",
                               lamp->range, "intensity", 1, "color", "ffffad58", "shadows", TRUE));
}

typedef struct
{
  UqOutput *output;
  int state, saved;
} Base64;

static void
write_base64 (gpointer data, const void *bytes, gsize size)
{
  Base64 *stream = data;
  g_autofree char *letters = g_malloc ((size / 3 + 1) * 4 + 4);

  uq_output_write (
      stream->output, letters,
      g_base64_encode_step (bytes, size, FALSE, letters, &stream->state, &stream->saved));
}

static gboolean
write_universal (const UqExport *export, const UqSubject *subject, UqOutput *output, GError **error)
{
  g_autoptr (UqStage) stage = uq_subject_stage (subject, export, error);
  g_autoptr (UqLevel) level = restore_doors (export, subject);
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (UqSightlines) sight = { 0 };
  Base64 stream = { output };
  char tail[8];

  if (stage == NULL)
    return FALSE;
  if (walls_up_secrets (export))
    uq_level_wall_up_secrets (level, NULL);
  sight = uq_sightlines_trace (level, stage->frame);
  g_string_append_printf (
      text,
      "{\n \"format\": 0.3,\n \"resolution\": {\"map_origin\": {\"x\": 0, \"y\": 0}, "
      "\"map_size\": {\"x\": %d, \"y\": %d}, \"pixels_per_grid\": %d},\n"
      " \"line_of_sight\": [",
      stage->frame.width, stage->frame.height, stage->map->cell_size);
  append_lines (text, sight.walls);
  append_lines (g_string_append (text, "],\n \"objects_line_of_sight\": ["), sight.columns);
  append_portals_and_lights (text, &sight);
  uq_output_drain (output,
                   g_string_append (text, "],\n \"environment\": {\"baked_lighting\": false, "
                                          "\"ambient_light\": \"ffffffff\"},\n \"image\": \""));
  if (!uq_png_write (stage, export, write_base64, &stream, error))
    return FALSE;
  uq_output_write (output, tail, g_base64_encode_close (FALSE, tail, &stream.state, &stream.saved));
  uq_output_drain (output, g_string_append (text, "\"\n}\n"));
  return TRUE;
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
  int sight = door == 1 && edge.kind == UQ_DOOR_PORTCULLIS ? NOTHING : BLOCKS;
  const int pixels[] = { (int) lround (ends[0].x * size), (int) lround (ends[0].y * size),
                         (int) lround (ends[1].x * size), (int) lround (ends[1].y * size) };

  if (pixels[0] != pixels[2] || pixels[1] != pixels[3])
    append_element (text,
                    json_pack ("{s[iiii] si si si si si si si}", "c", pixels[0], pixels[1],
                               pixels[2], pixels[3], "door", door, "ds",
                               door != 0 && (edge.flags & UQ_DOOR_LOCKED) != 0 ? LOCKED : 0, "move",
                               BLOCKS, "sight", sight, "light", sight, "sound", sight, "dir", 0));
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
append_scene (GString *text, const UqExport *export, const UqStage *stage, const char *picture)
{
  const UqMap *map = stage->map;
  g_autofree char *name =
      export->map->levels->len > 1
          ? g_strdup_printf (_ ("%s, %s"), uq_map_display_title (map), stage->level->name)
          : g_strdup (uq_map_display_title (map));
  g_autoptr (json_t) scene = json_pack (
      "{ss si si si s{ss} s{si si so ss} sb}", "name", name, "width",
      stage->frame.width * map->cell_size, "height", stage->frame.height * map->cell_size,
      "padding", 0, "background", "src", picture, "grid", "type", 1, "size", map->cell_size,
      "distance", uq_json_number (map->scale), "units", map->unit, "tokenVision", TRUE);

  uq_json_append (text, scene, JSON_EMBED);
}

static gboolean
write_foundry (const UqExport *export, const UqSubject *subject, UqOutput *output, GError **error)
{
  g_autoptr (UqStage) stage = uq_subject_stage (subject, export, error);
  g_autoptr (UqLevel) level = restore_doors (export, subject);
  g_autoptr (GString) text = g_string_new ("{");
  UqOutput *picture =
      stage != NULL ? uq_output_add_companion (output, uq_format_foundry.companion, error) : NULL;
  g_autofree char *name = picture != NULL ? uq_output_name (picture) : NULL;
  g_auto (UqSightlines) sight = { 0 };
  int size = subject->map->cell_size;

  if (picture == NULL)
    return FALSE;
  if (size < LEAST_FOUNDRY_CELL_SIZE)
    return uq_fail (error, UQ_ERROR_IMPOSSIBLE, _ ("Foundry needs at least %d pixels a square"),
                    LEAST_FOUNDRY_CELL_SIZE);
  sight = uq_sightlines_trace (level, stage->frame);
  append_scene (text, export, stage, name);
  append_walls (g_string_append (text, ",\n \"walls\": ["), sight.walls, size);
  append_walls (text, sight.columns, size);
  UQ_FOR_EACH_IN (UqDoorway, doorway, sight.doorways)
    if (!is_passage (doorway->door))
      append_wall (text, doorway->ends, size, doorway->door);
  g_string_append (text, "],\n \"lights\": [");
  UQ_FOR_EACH_IN (UqLamp, lamp, sight.lamps)
    append_element (text,
                    json_pack ("{si si s{so so ss sf}}", "x", (int) lround (lamp->place.x * size),
                               "y", (int) lround (lamp->place.y * size), "config", "dim",
                               uq_json_number (lamp->range * subject->map->scale), "bright",
                               uq_json_number (lamp->range * subject->map->scale / 2), "color",
                               "#ffad58", "alpha", 0.25));
  uq_output_drain (output, g_string_append (text, "]\n}\n"));
  return uq_png_write (stage, export, uq_output_sink, picture, error);
}

static char *
tell_of_picture (const UqExport *export, const UqSubject *subject)
{
  return g_strdup (_ ("The scene’s picture is written beside it. Upload that to Foundry, and "
                      "choose it as the scene’s background."));
}

const UqFormat uq_format_universal_vtt = {
  "uvtt",
  N_ ("Universal VTT"),
  ".dd2vtt",
  .write = write_universal,
  .other_suffix = ".uvtt",
  .usual_view = UQ_VIEW_TABLETOP,
  .usual_cell_size = USUAL_CELL_SIZE,
  .warn = warn_of_secrets,
  .options = (const UqOption *const[]){ &uq_option_margin, &uq_option_split,
                                        &uq_option_secret_doors, NULL },
};
const UqFormat uq_format_foundry = {
  "foundry",
  N_ ("Foundry scene"),
  ".json",
  .write = write_foundry,
  .companion = "-scene.png",
  .usual_view = UQ_VIEW_TABLETOP,
  .usual_cell_size = USUAL_CELL_SIZE,
  .warn = tell_of_picture,
  .options = (const UqOption *const[]){ &uq_option_margin, &uq_option_split, NULL },
};
