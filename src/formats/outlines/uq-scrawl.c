/* Imports Dungeon Scrawl. Two unrelated formats share its ending: the older app's plain JSON, and
 * the newer one's ZIP archive. */

#include "base/uq-error.h"
#include "base/uq-text-file.h"
#include "formats/outlines/uq-scrawl-nodes.h"
#include "formats/outlines/uq-zip.h"
#include "formats/uq-format.h"
#include <glib/gi18n.h>

#define MEMBER "map"
#define OLD_KEY "layerController"
#define USUAL_CELL 36.0 /* in the file's units */
#define LARGEST_CELL 1e6

enum
{
  BACKGROUND_LAYER = 0,
  DUNGEON_LAYER = 1,
  FEET_PER_SQUARE = 5
};

static gboolean
has_nodes (json_t *json)
{
  return json_object_get (json_object_get (json_object_get (json, "state"), "document"), "nodes")
         != NULL;
}

static gboolean
recognize (const UqInput *input)
{
  return json_object_get (input->json, OLD_KEY) != NULL || has_nodes (input->json)
         || uq_zip_may_have (input->bytes, MEMBER);
}

/* A layer keeps its undo history, of which only the current state counts. */
static void
read_old_layer (const UqJson *layer, UqAffine to_cells, const UqInput *input, UqScrawlPage *page)
{
  int type = uq_json_int (layer, "type", 0, G_MAXINT, DUNGEON_LAYER);
  UqJson shape = uq_json_member (layer, "shape");
  UqJson history = uq_json_member (&shape, "shapeMemory");
  int last = MAX ((int) uq_json_length (&history) - 1, 0);
  UqJson polygons =
      uq_json_element (&history, uq_json_int (&shape, "currentShapeIndex", 0, last, 0));

  if (json_is_false (json_object_get (layer->value, "visible")))
    uq_input_notify (input, g_strdup (_ ("What is hidden in Dungeon Scrawl was left out.")));
  else if (type == DUNGEON_LAYER)
    uq_scrawl_page_read_floor (page, &polygons, to_cells);
  else if (type != BACKGROUND_LAYER)
    uq_input_notify (input, g_strdup (_ ("Layers of pictures and text were left out.")));
}

static void
read_old (const UqJson *root, const UqInput *input, UqMap *map)
{
  UqOutlineBudget budget = { 0 };
  g_auto (UqScrawlPage) page = uq_scrawl_page_new (&budget);
  UqJson controller = uq_json_member (root, OLD_KEY);
  UqJson config = uq_json_member (&controller, "config");
  UqJson layers = uq_json_member (&controller, "layers");
  double cell = uq_json_real (&config, "gridCellSize", 1, LARGEST_CELL, USUAL_CELL);

  for (gsize i = 0; i < uq_json_length (&layers); i++)
    {
      UqJson layer = uq_json_element (&layers, i);

      read_old_layer (&layer, (UqAffine){ .a = 1 / cell, .d = 1 / cell }, input, &page);
    }
  if (uq_json_ok (root))
    uq_scrawl_page_build (&page, "", input, map);
}

static json_t *
unpack (GBytes *file, GError **error)
{
  g_autoptr (GBytes) member = uq_zip_read (file, MEMBER, error);
  g_autofree char *text = member != NULL ? uq_text_decode (member, error) : NULL;

  return text != NULL ? uq_json_parse (text, error) : NULL;
}

static UqMap *
read_scrawl (const UqInput *input, GError **error)
{
  g_autoptr (json_t) json =
      input->json != NULL ? json_incref (input->json) : unpack (input->bytes, error);
  g_autoptr (UqMap) map = uq_map_new ();
  GError *failure = NULL;
  UqJson root = uq_json_root (json, &failure);

  if (json == NULL)
    return NULL;
  map->scale = FEET_PER_SQUARE;
  if (json_object_get (json, OLD_KEY) != NULL)
    read_old (&root, input, map);
  else
    uq_scrawl_read_nodes (&root, input, map);
  if (map->levels->len == 0)
    uq_json_fail (&root, _ ("The map has no floor"));
  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return NULL;
    }
  uq_input_notify (input, g_strdup (_ ("The file’s own look was left out. Rooms were worked out "
                                       "from the floor, and a square is taken as 5 ft.")));
  return g_steal_pointer (&map);
}

const UqFormat uq_format_dungeon_scrawl = {
  .id = "dungeon-scrawl",
  .label = N_ ("Dungeon Scrawl"),
  .suffix = ".ds",
  .is_titled_by_name = TRUE,
  .recognize = recognize,
  .read = read_scrawl,
};
