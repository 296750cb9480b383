#include "edit/uq-command.h"
#include "generate/furnish/uq-furnish.h"

#include <glib/gi18n.h>

static gboolean
is_room (const UqLevel *level, UqThing thing)
{
  return thing.kind == UQ_THING_AREA && uq_level_area (level, thing.id)->kind == UQ_AREA_ROOM;
}

gboolean
uq_editor_can_furnish (const UqEditor *editor)
{
  UQ_FOR_EACH_IN (UqThing, thing, editor->selection)
    if (uq_thing_exists (*thing, uq_editor_level (editor))
        && is_room (uq_editor_level (editor), *thing))
      return TRUE;
  return FALSE;
}

/* A name that the user or the tables gave stays. */
static void
name_after_use (UqLevel *level, UqId id, const char *use)
{
  UqArea room = *uq_level_area (level, id);
  gboolean is_free = room.name == NULL;
  const char *name = NULL;

  for (const UqNamed *each = uq_uses; each->id != NULL; each++)
    {
      is_free = is_free || (room.notes == NULL && g_str_equal (room.name, _ (each->label)));
      name = g_str_equal (each->id, use) ? _ (each->label) : name;
    }
  room.name = name;
  if (is_free && name != NULL)
    uq_level_put_area (level, &room);
}

void
uq_editor_furnish (UqEditor *editor, const char *use)
{
  UqEdit *edit = uq_editor_begin (editor, N_ ("Furnish"));
  /* Ids are never used twice, so the last one is a new seed each time. */
  g_autofree char *seed = g_strdup_printf ("%u", edit->level->symbols.last_id);
  UqRandom random = uq_random_new (seed, use);

  UQ_FOR_EACH_IN (UqThing, thing, edit->selection)
    if (is_room (edit->level, *thing))
      {
        uq_furnish (edit->level, thing->id, use, uq_map_feet_per_cell (edit->map), &random);
        name_after_use (edit->level, thing->id, use);
      }
  uq_editor_finish (editor, NULL);
}
