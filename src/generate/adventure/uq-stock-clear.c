/* Takes out what the stocker wrote, and leaves what the user did. */

#include "generate/adventure/uq-stock.h"

#include "model/adventure/uq-door-notes.h"
#include "model/adventure/uq-tokens.h"
#include "model/figures/uq-flat.h"

#include <string.h>

static gboolean
is_replaced (const UqStockRequest *request, const UqContent *content)
{
  return request->replaces_written || !uq_content_is (content, UQ_CONTENT_WRITTEN);
}

/* A content is known by its level's id and its own. */
static gint64 *
make_key (UqId level, UqId content)
{
  gint64 key = (gint64) level << 32 | content;

  return g_memdup2 (&key, sizeof key);
}

static void
keep_targets (GHashTable *kept, const UqStockRequest *request, const UqStore *contents, UqId home)
{
  UQ_FOR_EACH_CONTENT (content, contents)
    if (!is_replaced (request, content) && content->target.kind == UQ_TARGET_CONTENT
        && content->kind != UQ_CONTENT_PLOT)
      g_hash_table_add (kept, make_key (content->target.level != 0 ? content->target.level : home,
                                        content->target.id));
}

/* What the user's own clues and rumours point at stays, so that they remain true. */
static GHashTable *
list_kept_targets (const UqMap *map, const UqStockRequest *request)
{
  GHashTable *kept = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  keep_targets (kept, request, &map->adventure.lines, 0);
  for (guint i = 0; i < map->levels->len; i++)
    keep_targets (kept, request, &uq_map_level (map, i)->contents, uq_map_level (map, i)->id);
  return kept;
}

/* An imported room may be named after its monsters, and then loses that name with them. */
static void
forget_name (UqLevel *level, const UqArea *area, const UqContent *content)
{
  UqArea nameless = *area;

  if (content->kind != UQ_CONTENT_CREATURE || content->topic != NULL || content->name == NULL
      || uq_content_is (content, UQ_CONTENT_WRITTEN) || area->name == NULL
      || strstr (area->name, content->name) == NULL)
    return;
  nameless.name = NULL;
  uq_level_put_area (level, &nameless);
}

static void
clear_contents (UqLevel *level, guint index, const UqStockRequest *request, GHashTable *kept)
{
  g_autoptr (GHashTable) adopters = g_hash_table_new (NULL, NULL);

  UQ_FOR_EACH_CONTENT (content, &level->contents)
    {
      const UqArea *area = uq_level_area (level, content->area);
      g_autofree gint64 *key = make_key (level->id, content->id);

      if (area != NULL
          && (!uq_stock_request_chooses (request, index, area) || !is_replaced (request, content)
              || g_hash_table_contains (kept, key)))
        continue;
      if (area != NULL)
        forget_name (level, area, content);
      if (uq_content_is (content, UQ_CONTENT_ADOPTED))
        g_hash_table_add (adopters, GUINT_TO_POINTER (content->id));
      uq_store_remove (&level->contents, content->id);
    }
  UQ_FOR_EACH_SYMBOL (original, level)
    if (g_hash_table_contains (adopters, GUINT_TO_POINTER (original->content)))
      {
        UqSymbol symbol = *original;

        symbol.content = 0;
        uq_level_put_symbol (level, &symbol);
      }
  uq_tokens_remove_orphans (level);
}

static void
clear_areas (UqLevel *level, guint index, const UqStockRequest *request, gboolean is_whole)
{
  UQ_FOR_EACH_AREA (original, level)
    {
      UqArea area = *original;

      if (!uq_stock_request_chooses (request, index, &area))
        continue;
      if (area.is_described || request->replaces_written)
        area.read_aloud = NULL;
      if (request->replaces_written)
        area.notes = NULL;
      if (is_whole)
        area.faction = 0;
      area.is_described = FALSE;
      uq_level_put_area (level, &area);
    }
}

/* A note keeps its id, since clues in other rooms may point at it. */
static void
clear_door_notes (UqLevel *level, guint index, const UqStockRequest *request)
{
  g_autoptr (UqLevel) flat = NULL;

  uq_door_notes_follow (level, NULL);
  if (level->door_notes.count == 0)
    return;
  flat = uq_flat_new (level);
  UQ_FOR_EACH_DOOR_NOTE (note, flat)
    {
      UqDoorNote blank = { .id = note->id, .position = note->position };
      UqDoorPlace place;

      if (note->is_written && !request->replaces_written)
        continue;
      if (request->chooses == NULL
          || (uq_door_notes_locate (flat, note, &place)
              && uq_stock_request_chooses (request, index, place.room)))
        uq_store_put (&level->door_notes, &blank);
    }
}

gboolean
uq_stock_request_is_whole (const UqStockRequest *request, const UqMap *map)
{
  for (guint i = 0; i < map->levels->len; i++)
    UQ_FOR_EACH_AREA (area, uq_map_level (map, i))
      if (area->kind != UQ_AREA_CORRIDOR && !uq_stock_request_chooses (request, i, area))
        return FALSE;
  return !request->keeps_plot;
}

/* The contents that stay go on being who they are. */
static UqValues *
list_remaining_cast (const UqMap *map)
{
  static const char *const parts[] = { "villain", "rival", "captive", "relic", "gang", "faction" };
  UqValues *cast = uq_values_new ();
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  UQ_FOR_EACH_CONTENT (line, &map->adventure.lines)
    g_ptr_array_add (names, (gpointer) line->name);
  for (guint i = 0; i < map->levels->len; i++)
    UQ_FOR_EACH_CONTENT (content, &uq_map_level (map, i)->contents)
      g_ptr_array_add (names, (gpointer) content->name);
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      const char *member = uq_values_get (map->adventure.cast, parts[i]);

      for (guint j = 0; member != NULL && j < names->len; j++)
        if (names->pdata[j] != NULL && g_str_has_suffix (member, names->pdata[j]))
          uq_values_set (cast, parts[i], member);
    }
  /* These tell what sort of place it is, which a new adventure does not change. */
  for (guint i = 0; i < uq_values_count (map->adventure.cast); i++)
    {
      const char *key = uq_values_key (map->adventure.cast, i);

      if (g_str_equal (key, "variety") || g_str_has_prefix (key, "theme-"))
        uq_values_set (cast, key, uq_values_get (map->adventure.cast, key));
    }
  return cast;
}

static void
clear_plot (UqMap *map, const UqStockRequest *request)
{
  UqAdventure *adventure = &map->adventure;
  UqValues *cast;

  if (g_strcmp0 (map->title, uq_values_get (adventure->cast, "plot-title")) == 0)
    uq_set_text (&map->title, "");
  if (request->replaces_written
      || g_strcmp0 (map->story, uq_values_get (adventure->cast, "plot-hook")) == 0)
    uq_set_text (&map->story, "");
  UQ_FOR_EACH_CONTENT (line, &adventure->lines)
    if (line->kind != UQ_CONTENT_STATISTICS && is_replaced (request, line))
      uq_store_remove (&adventure->lines, line->id);
  cast = list_remaining_cast (map);
  uq_values_free (adventure->cast);
  adventure->cast = cast;
}

static gboolean
has_chosen_area (const UqLevel *level, guint index, const UqStockRequest *request)
{
  UQ_FOR_EACH_AREA (area, level)
    if (uq_stock_request_chooses (request, index, area))
      return TRUE;
  return FALSE;
}

void
uq_stock_clear (UqMap *map, const UqStockRequest *request)
{
  g_autoptr (GHashTable) kept = list_kept_targets (map, request);
  gboolean is_whole = uq_stock_request_is_whole (request, map);

  for (guint i = 0; i < map->levels->len; i++)
    if (has_chosen_area (uq_map_level (map, i), i, request))
      {
        UqLevel *level = uq_map_edit_level (map, i);

        clear_contents (level, i, request, kept);
        clear_areas (level, i, request, is_whole);
        clear_door_notes (level, i, request);
      }
  if (is_whole)
    clear_plot (map, request);
  uq_stock_update_statistics (map, NULL);
}
