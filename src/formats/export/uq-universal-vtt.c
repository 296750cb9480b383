/* Writes Universal VTT: a picture with its walls, doors and lights, in one JSON file. */

#include "formats/export/uq-png.h"
#include "formats/export/uq-tabletop.h"

#include "formats/outlines/uq-universal-read.h"
#include "model/figures/uq-doorway.h"
#include "model/figures/uq-flat.h"
#include "model/views/uq-conceal.h"
#include "model/walls/uq-sightlines.h"

#include <glib/gi18n.h>

/* This is the index of "wall" among the choices of uq_option_secret_doors. */
enum
{
  SECRET_DOORS_AS_WALL = 0
};

#define STEPS_PER_RADIAN 1e6
#define LAMP_COLOR_ARGB "ffffad58"

static gboolean
walls_up_secrets (const UqExport *export)
{
  return uq_option_choice (&uq_option_secret_doors, uq_export_values (export))
         == SECRET_DOORS_AS_WALL;
}

/* An empty @region stands for the whole level. */
static gboolean
side_touches_region (UqSide side, UqRect region)
{
  return uq_rect_is_empty (region) || uq_rect_contains (region, side.cell)
         || uq_rect_contains (region, uq_side_beyond (side));
}

static char *
warn_of_secrets (const UqExport *export, const UqExportSource *source)
{
  g_autoptr (UqLevel) level = uq_tabletop_restore_doors (export, source);
  g_autoptr (UqLevel) flat = uq_flat_new (level);
  g_autoptr (GArray) doorways = uq_doorway_list (flat);
  int count = 0;

  UQ_FOR_EACH_IN (UqDoorway, doorway, doorways)
    if (uq_edge_is_concealed (doorway->door) && side_touches_region (doorway->side, source->region))
      count++;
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

/* The format has no scale, and importers take every square for 5 ft or 1.5 m. */
static char *
warn_of_scale (const UqMap *map)
{
  static const double large_in_feet = 10;
  static const double large_in_metres = 3;
  gboolean is_metric = g_ascii_tolower (*map->unit) == 'm';
  g_autofree char *scale = uq_map_format_scale (map);

  if (map->scale < (is_metric ? large_in_metres : large_in_feet))
    return NULL;
  return g_strdup_printf (_ ("Universal VTT has no scale, so these squares of %s arrive as 5 ft. "
                             "Split the squares to halve them, or set the scale in the tabletop."),
                          scale);
}

static char *
advise (const UqExport *export, const UqExportSource *source)
{
  uq_tabletop_check_size (export, source);
  uq_export_notify (export, warn_of_scale (source->map));
  return warn_of_secrets (export, source);
}

static json_t *
point_json (UqVector point)
{
  return json_pack ("{so so}", "x", uq_json_number (point.x), "y", uq_json_number (point.y));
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
      uq_tabletop_append (text, points);
    }
}

/* Most importers take an open portal for a window, so a door is always written as closed. */
static json_t *
portal_json (const UqDoorway *doorway)
{
  UqVector from = doorway->ends[0];
  UqVector to = doorway->ends[1];
  UqVector middle = uq_vector_mix (from, to, 0.5);
  double rotation =
      round (atan2 (to.y - from.y, to.x - from.x) * STEPS_PER_RADIAN) / STEPS_PER_RADIAN;

  return json_pack ("{so s[oo] so sb sb}", "position", point_json (middle), "bounds",
                    point_json (from), point_json (to), "rotation", uq_json_number (rotation),
                    "closed", !uq_edge_is_window (doorway->door), "freestanding", FALSE);
}

static json_t *
light_json (const UqLamp *lamp)
{
  return json_pack ("{so so si ss sb}", "position", point_json (lamp->place), "range",
                    uq_json_number (lamp->range), "intensity", 1, "color", LAMP_COLOR_ARGB,
                    "shadows", TRUE);
}

static void
append_as_portals (GString *text, const GPtrArray *lines, UqDoorKind kind)
{
  for (guint i = 0; i < lines->len; i++)
    {
      const UqPolyline *line = lines->pdata[i];

      for (guint j = 1; j < line->len; j++)
        {
          UqDoorway doorway = {
            .ends = { uq_polyline_at (line, j - 1), uq_polyline_at (line, j) },
            .door = { .type = UQ_EDGE_DOOR, .kind = kind },
          };

          uq_tabletop_append (text, portal_json (&doorway));
        }
    }
}

static void
append_portals_and_lights (GString *text, const UqSightlines *sight)
{
  g_string_append (text, "],\n \"portals\": [");
  UQ_FOR_EACH_IN (UqDoorway, doorway, sight->doorways)
    if (!uq_door_is_open_passage (doorway->door))
      uq_tabletop_append (text, portal_json (doorway));

  /* The format has nothing that stops only sight or only walking. A curtain is most like a door,
   * and a fence most like a window. */
  append_as_portals (text, sight->curtains, UQ_DOOR_SINGLE);
  append_as_portals (text, sight->barriers, UQ_DOOR_WINDOW);
  g_string_append (text, "],\n \"lights\": [");
  UQ_FOR_EACH_IN (UqLamp, lamp, sight->lamps)
    uq_tabletop_append (text, light_json (lamp));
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
  /* This is the room that g_base64_encode_step() asks for. */
  g_autofree char *letters = g_malloc ((size / 3 + 1) * 4 + 4);
  gsize length = g_base64_encode_step (bytes, size, FALSE, letters, &stream->state, &stream->saved);

  uq_output_write (stream->output, letters, length);
}

static void
finish_base64 (Base64 *stream)
{
  char letters[8];
  gsize length = g_base64_encode_close (FALSE, letters, &stream->state, &stream->saved);

  uq_output_write (stream->output, letters, length);
}

/* A bought picture has its light painted in, and a tabletop must not add it a second time. */
static gboolean
shows_light (const UqRenderContext *context)
{
  return context->style.lights
         || uq_level_is_under_picture (context->level, uq_rect_center (context->frame));
}

static gboolean
write_universal (const UqExport *export, const UqExportSource *source, UqOutput *output,
                 GError **error)
{
  g_autoptr (UqRenderContext) context = uq_export_source_make_context (source, export, error);
  g_autoptr (UqLevel) level = uq_tabletop_restore_doors (export, source);
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (UqSightlines) sight = { 0 };
  Base64 stream = { .output = output };

  if (context == NULL)
    return FALSE;
  if (walls_up_secrets (export))
    uq_conceal_secret_doors (level);
  sight = uq_sightlines_trace (level, context->frame);
  g_string_append_printf (
      text,
      "{\n \"format\": 0.3,\n \"resolution\": {\"map_origin\": {\"x\": 0, \"y\": 0}, "
      "\"map_size\": {\"x\": %d, \"y\": %d}, \"pixels_per_grid\": %d},\n"
      " \"line_of_sight\": [",
      context->frame.width, context->frame.height, context->map->cell_size);
  append_lines (text, sight.walls);
  /* Importers ignore objects unless they are told otherwise, so columns count as walls. */
  append_lines (text, sight.columns);
  g_string_append (text, "],\n  \"objects_line_of_sight\": [");
  append_portals_and_lights (text, &sight);
  g_string_append_printf (text,
                          "],\n \"environment\": {\"baked_lighting\": %s, "
                          "\"ambient_light\": \"ffffffff\"},\n \"image\": \"",
                          shows_light (context) ? "true" : "false");
  uq_output_drain (output, text);

  if (!uq_png_write (context, export, write_base64, &stream, error))
    return FALSE;
  finish_base64 (&stream);
  g_string_append (text, "\"\n}\n");
  uq_output_drain (output, text);
  return TRUE;
}

const UqFormat uq_format_universal_vtt = {
  .id = "uvtt",
  .label = N_ ("Universal VTT"),
  .suffix = ".dd2vtt",
  .is_titled_by_name = TRUE,
  .recognize = uq_universal_recognize,
  .read = uq_universal_read,
  .write = write_universal,
  .other_suffixes = { ".uvtt", ".df2vtt" },
  .usual_view = UQ_VIEW_TABLETOP,
  .usual_cell_size = UQ_TABLETOP_CELL_SIZE,
  .advise = advise,
  .options = (const UqOption *const[]){ &uq_option_margin, &uq_option_split,
                                        &uq_option_secret_doors, NULL },
};
