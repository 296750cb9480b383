#include "generate/lair/uq-room-designs.h"

#include "base/uq-text-file.h"

#include <glib/gi18n.h>

enum
{
  SHORTEST_SIDE = 2,
  LONGEST_SIDE = 40,
  MOST_WEIGHT = 1000,
  MOST_OF_A_DESIGN = 100
};

const char *const uq_lair_preset_choices[] = { "any",     "crypt",  "temple",  "fortress",
                                               "mine",    "sewer",  "hideout", "prison",
                                               "sanctum", "cavern", "ruin",    NULL };

static const char *const zone_ids[UQ_N_ZONES + 1] = { "approach", "guard",   "living",
                                                      "service",  "sanctum", NULL };
static const char *const form_ids[UQ_N_FORMS + 1] = {
  "rectangle", "l",         "t",       "cross",   "niched", "cloister", "bays", "round",
  "octagon",   "chamfered", "diamond", "hexagon", "apse",   "cave",     NULL
};
static const char *const centerpiece_ids[UQ_N_CENTERPIECES + 1] = { "none",  "dais", "sunken",
                                                                    "pool",  "pit",  "chasm",
                                                                    "ledge", NULL };

static void
design_clear (gpointer data)
{
  UqRoomDesign *design = data;

  g_strfreev (design->names);
  g_array_unref (design->wishes);
}

UqRoomDesigns *
uq_room_designs_new (void)
{
  UqRoomDesigns *self = g_new (UqRoomDesigns, 1);

  self->designs = g_array_new (FALSE, FALSE, sizeof (UqRoomDesign));
  self->documents = g_ptr_array_new_with_free_func ((GDestroyNotify) json_decref);
  g_array_set_clear_func (self->designs, design_clear);
  return self;
}

void
uq_room_designs_free (UqRoomDesigns *self)
{
  g_array_unref (self->designs);
  g_ptr_array_unref (self->documents);
  g_free (self);
}

static GStrv
read_names (const UqJson *entry)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  UqJson list = uq_json_member (entry, "names");

  if (uq_json_length (&list) == 0)
    uq_json_fail (entry, _ ("“%s” is missing"), "names");
  for (gsize i = 0; i < uq_json_length (&list); i++)
    {
      UqJson name = uq_json_element (&list, i);

      g_strv_builder_add (names, uq_json_string (&name, NULL, ""));
    }
  return g_strv_builder_end (names);
}

static UqDice
read_side (const UqJson *entry, const char *key)
{
  UqJson side = uq_json_member (entry, key);
  g_autoptr (GError) error = NULL;
  UqDice dice = { .bonus = SHORTEST_SIDE };

  if (!json_is_string (side.value))
    dice.bonus = uq_json_required_int (entry, key, SHORTEST_SIDE, LONGEST_SIDE);
  else if (!uq_dice_parse (json_string_value (side.value), &dice, &error))
    uq_json_fail (&side, "%s", error->message);
  else if (uq_dice_min (dice) < SHORTEST_SIDE || uq_dice_max (dice) > LONGEST_SIDE)
    uq_json_fail (&side, _ ("A room’s side must be from %d to %d squares"), SHORTEST_SIDE,
                  LONGEST_SIDE);
  return dice;
}

static const char *
read_use (const UqJson *entry, const char *key)
{
  int index = uq_json_choice (entry, key, uq_use_ids (), -1);

  return index >= 0 ? uq_use_ids ()[index] : NULL;
}

static void
read_design (const UqJson *entry, gpointer designs)
{
  UqJson wishes = uq_json_member (entry, "place");
  UqRoomDesign design = { .wishes = g_array_new (FALSE, FALSE, sizeof (UqWish)) };

  design.names = read_names (entry);
  design.presets = uq_json_choice_set (entry, "presets", uq_lair_preset_choices + 1, G_MAXUINT);
  design.zone = uq_json_choice (entry, "zone", zone_ids, UQ_ZONE_LIVING);
  design.is_on_axis = uq_json_boolean (entry, "on_axis") || design.zone == UQ_ZONE_APPROACH;
  design.forms = uq_json_choice_set (entry, "shapes", form_ids, 1U << UQ_FORM_RECTANGLE);
  design.width = read_side (entry, "width");
  design.depth = read_side (entry, "depth");
  design.use = read_use (entry, "use");
  design.beside = read_use (entry, "beside");
  design.centerpiece = uq_json_choice (entry, "feature", centerpiece_ids, UQ_CENTERPIECE_NONE);
  design.has_columns = uq_json_boolean (entry, "columns");
  design.weight = uq_json_int (entry, "weight", 1, MOST_WEIGHT, 1);
  design.most = uq_json_int (entry, "most", 1, MOST_OF_A_DESIGN, 1);
  uq_wishes_read (&wishes, design.wishes);
  g_array_append_val (designs, design);
}

gboolean
uq_room_designs_add (UqRoomDesigns *self, const char *text, GError **error)
{
  json_t *document = uq_json_parse (text, error);
  g_autoptr (GError) failure = NULL;
  UqJson root = uq_json_root (document, &failure);

  if (document == NULL)
    return FALSE;
  g_ptr_array_add (self->documents, document);
  uq_json_require (&root, "designs");
  uq_json_read_each (&root, "designs", read_design, self->designs);
  if (failure == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static UqRoomDesigns *
load (GError **error)
{
  g_autoptr (UqRoomDesigns) self = uq_room_designs_new ();
  g_autofree char *shipped = uq_resource_read ("designs.json");
  g_auto (GStrv) paths = uq_user_files_list ("designs", ".json");

  if (!uq_room_designs_add (self, shipped, error))
    return NULL;
  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *text = uq_text_file_read (*path, error);

      if (text == NULL || !uq_room_designs_add (self, text, error))
        {
          uq_error_name_file (error, *path);
          return NULL;
        }
    }
  return g_steal_pointer (&self);
}

const UqRoomDesigns *
uq_room_designs_get (GError **error)
{
  static GMutex mutex;
  static UqRoomDesigns *designs;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  /* After a failure the next call tries again, so a mended file takes effect. */
  if (designs == NULL)
    designs = load (error);
  return designs;
}
