#include "formats/uq-tabletop.h"

UqLevel *
uq_tabletop_restore_doors (const UqExport *export, const UqSubject *subject)
{
  UqLevel *level = uq_level_copy (uq_map_level (subject->map, subject->level));
  g_auto (UqSubject) whole = { 0 };
  g_autoptr (GArray) doors = NULL;

  if (subject->view != UQ_VIEW_TABLETOP
      || !uq_export_view (export, UQ_VIEW_GM,
                          uq_option_switch (&uq_option_split, uq_export_values (export)), &whole,
                          NULL))
    return level;
  doors = uq_level_list_edges (uq_map_level (whole.map, whole.level), UQ_EDGE_DOOR);
  UQ_FOR_EACH_IN (UqSide, side, doors)
    uq_level_set_edge (level, *side, uq_level_edge (uq_map_level (whole.map, whole.level), *side));
  return level;
}

void
uq_tabletop_append (GString *text, json_t *element)
{
  uq_json_append (g_string_append (text, text->str[text->len - 1] == '[' ? "\n  " : ",\n  "),
                  element, 0);
  json_decref (element);
}
