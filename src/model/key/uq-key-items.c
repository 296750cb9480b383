#include "model/key/uq-key-items.h"

#include "model/adventure/uq-target.h"
#include "model/key/uq-exits.h"

#include <glib/gi18n.h>

char *
uq_key_describe_danger (const UqAdventure *adventure, gint64 threat)
{
  static const char *const dangers[] = { N_ ("low danger"), N_ ("moderate danger"),
                                         N_ ("high danger"), N_ ("deadly") };
  const char *danger = _ (dangers[uq_adventure_rate (adventure, threat)]);

  if (threat == 0 || adventure->budgets[UQ_DANGER_HIGH] == 0)
    return NULL;
  if (adventure->threat_unit == NULL)
    return g_strdup (danger);
  /* Translators: how hard a room's fight is, such as "low danger, 450 XP in all". */
  return g_strdup_printf (_ ("%s, %.0f %s in all"), danger, (double) threat,
                          adventure->threat_unit);
}

/* Returns a new string such as "3 × Ghoul". */
static char *
name_content (const UqContent *content)
{
  gboolean is_counted = content->count > 1 || content->kind == UQ_CONTENT_WANDERING;

  if (!is_counted)
    return g_strdup (uq_content_display_name (content));
  return g_strdup_printf ("%d × %s", content->count, uq_content_display_name (content));
}

char *
uq_key_name_area (const UqArea *area)
{
  const char *name = area->name;

  if (name == NULL && area->kind == UQ_AREA_SPOT)
    name = _ ("Spot");
  else if (name == NULL)
    name = area->kind == UQ_AREA_ROOM ? _ ("Room") : _ ("Corridor");
  if (area->number == 0)
    return g_strdup (name);
  return g_strdup_printf ("%d. %s", area->number, name);
}

static void
add_kind (GString *remark, const UqContent *content)
{
  if (content->name == NULL)
    return;
  if (content->kind == UQ_CONTENT_TRAP)
    uq_list_append (remark, _ ("trap"));
  if (content->kind == UQ_CONTENT_CLUE)
    uq_list_append (remark, _ ("clue"));
}

static char *
make_remark (const UqContent *content, const char *aside)
{
  GString *remark = g_string_new (NULL);

  if (uq_content_is (content, UQ_CONTENT_VILLAIN))
    uq_list_append (remark, _ ("the villain"));
  if (uq_content_is (content, UQ_CONTENT_GOAL))
    uq_list_append (remark, _ ("the goal"));
  if (uq_content_is (content, UQ_CONTENT_SECRET))
    uq_list_append (remark, _ ("secret"));
  if (uq_content_is (content, UQ_CONTENT_FALSE))
    uq_list_append (remark, _ ("false"));
  add_kind (remark, content);
  if (content->stats != NULL && content->kind != UQ_CONTENT_FACTION
      && g_strcmp0 (content->stats, content->name) != 0)
    uq_list_append (remark, content->stats);
  if (aside != NULL)
    uq_list_append (remark, aside);
  return g_string_free (remark, FALSE);
}

/* A feature or a rumour needs no name. */
static gboolean
shows_name (const UqContent *content)
{
  if (content->name != NULL || content->text == NULL)
    return TRUE;
  return content->kind != UQ_CONTENT_FEATURE && content->kind != UQ_CONTENT_RUMOR
         && content->kind != UQ_CONTENT_PLOT;
}

void
uq_key_add_content (GArray *blocks, const char *marker, const UqContent *content, const UqMap *map,
                    const UqLevel *home, const char *aside)
{
  g_autofree char *name = shows_name (content) ? name_content (content) : NULL;
  g_autofree char *remark = make_remark (content, aside);
  g_autofree char *text = uq_content_spell_text (content, map, home);

  guint first = blocks->len;

  uq_blocks_add_item (blocks, marker, name, remark, text);
  g_array_index (blocks, UqBlock, first).content = content->id;
  g_array_index (blocks, UqBlock, first).content_kind = content->kind;
}

static const char *
name_door (UqDirection direction, gboolean is_in_passage)
{
  static const char *const doors[] = { N_ ("North door"), N_ ("East door"), N_ ("South door"),
                                       N_ ("West door") };
  static const char *const passages[] = { N_ ("Along the north passage"),
                                          N_ ("Along the east passage"),
                                          N_ ("Along the south passage"),
                                          N_ ("Along the west passage") };

  return _ (is_in_passage ? passages[direction] : doors[direction]);
}

void
uq_key_add_door (GArray *blocks, const UqDoorNote *note, const UqDoorPlace *place)
{
  UqEdge door = place->doorway.door;
  const char *trap = (door.flags & UQ_DOOR_TRAPPED) != 0 ? note->trap : NULL;
  g_autofree char *kind = uq_exits_name_door (door);
  g_autoptr (GString) remark = g_string_new (kind);
  g_autoptr (GString) text = g_string_new (note->note);

  if (note->note == NULL && trap == NULL && !place->is_in_passage)
    return;

  if (place->is_in_passage && note->difficulty != NULL)
    uq_list_append (remark, note->difficulty);
  if (trap != NULL && text->len > 0 && g_ascii_isalnum (text->str[text->len - 1]))
    g_string_append_c (text, '.');
  if (trap != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", trap);
  uq_blocks_add_item (blocks, UQ_BULLET, name_door (place->direction, place->is_in_passage),
                      remark->str, text->str);
}
