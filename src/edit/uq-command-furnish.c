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

void
uq_editor_furnish (UqEditor *editor, const char *use)
{
  UqEdit *edit = uq_editor_begin (
      editor,
      N_ ("Furnish")); /* Ids are never used twice, so the last one is a new seed each time. */
  g_autofree char *seed = g_strdup_printf ("%u", edit->level->symbols.last_id);
  UqRandom random = uq_random_new (seed, use);

  UQ_FOR_EACH_IN (UqThing, thing, edit->selection)
    if (is_room (edit->level, *thing))
      uq_furnish (edit->level, thing->id, use, uq_map_feet_per_cell (edit->map), &random);
  uq_editor_finish (editor, NULL);
}
