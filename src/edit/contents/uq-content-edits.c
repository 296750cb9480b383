#include "edit/contents/uq-content-edits.h"

#include "generate/adventure/uq-stock.h"
#include "generate/rules/uq-system-files.h"
#include "model/adventure/uq-rename.h"
#include "model/adventure/uq-tokens.h"

#include <glib/gi18n.h>

static const UqContent *
find_content (const UqMap *map, guint level, UqContentKind kind, UqId id)
{
  if (uq_content_kind_is_in_room (kind))
    return uq_level_content (uq_map_level (map, level), id);
  return uq_store_get (&map->adventure.lines, id);
}

const UqContent *
uq_editor_find_content (const UqEditor *editor, UqContentKind kind, UqId id)
{
  return find_content (uq_editor_map (editor), editor->level, kind, id);
}

static void
follow_rules (UqMap *map, const UqContent *content, UqParty party)
{
  UqParty own = uq_party_for (&map->adventure, party);
  const UqSystem *system = uq_system_get (own.system, NULL);

  if (system != NULL && content->stats != NULL && map->adventure.system == NULL)
    uq_stock_set_rules (map, system, own);
  uq_stock_update_statistics (map, map->adventure.system != NULL ? system : NULL);
}

void
uq_editor_put_content (UqEditor *editor, const UqContent *content, UqParty party)
{
  const UqMap *before = uq_history_map (editor->history);
  const UqContent *old = find_content (before, editor->level, content->kind, content->id);
  UqEdit *edit =
      uq_editor_begin (editor, old != NULL ? N_ ("Change the Key") : N_ ("Add to the Key"));
  gboolean is_renamed = old != NULL && uq_content_has_proper_name (old, before)
                        && content->name != NULL && *content->name != '\0'
                        && !g_str_equal (old->name, content->name);
  UqContent stored = *content;

  /* Its own text is renamed with the others, so it is stored under the old name first. */
  stored.name = is_renamed ? old->name : content->name;
  if (!uq_content_kind_is_in_room (content->kind))
    uq_store_put (&edit->map->adventure.lines, &stored);
  else if (uq_level_area (edit->level, content->area) != NULL)
    uq_tokens_put_content (edit->level, &stored, uq_map_feet_per_cell (edit->map));
  if (is_renamed)
    uq_map_rename (edit->map, old->name, content->name);
  follow_rules (edit->map, content, party);
  uq_editor_finish (editor, NULL);
}

void
uq_editor_remove_content (UqEditor *editor, const UqContent *content)
{
  UqEdit *edit = uq_editor_begin (editor, N_ ("Remove from the Key"));

  uq_store_remove (uq_content_kind_is_in_room (content->kind) ? &edit->level->contents
                                                              : &edit->map->adventure.lines,
                   content->id);
  uq_tokens_remove_orphans (edit->level);
  uq_stock_update_statistics (edit->map, NULL);
  uq_editor_finish (editor, NULL);
}
