/* Makes contents follow their symbols. A token that is taken to another room leaves its group, and
 * joins one of the same name there or starts one. The last token takes the content itself along,
 * and so whatever points at it. */

#include "model/adventure/uq-tokens.h"

#include "model/figures/uq-flat.h"
#include "model/records/uq-symbol-kinds.h"

typedef struct
{
  UqLevel *level;
  const UqLevel *flat; /* as the edit left it */
  const UqLevel *flat_before;
  GHashTable *touched; /* the ids of the contents whose symbols have changed */
} Following;

static void
touch (const Following *self, const UqSymbol *symbol)
{
  if (symbol != NULL && symbol->content != 0)
    g_hash_table_add (self->touched, GUINT_TO_POINTER (symbol->content));
}

static void
link_symbol (const Following *self, const UqSymbol *original, UqId content)
{
  UqSymbol symbol = *original;

  touch (self, original);
  symbol.content = content;
  uq_level_put_symbol (self->level, &symbol);
  touch (self, &symbol);
}

/* Returns the room that @symbol has left its content for, or 0 if it is still with it. */
static UqId
find_new_home (const Following *self, const UqSymbol *symbol, const UqContent *content)
{
  const UqSymbol *earlier = uq_level_symbol (self->flat_before, symbol->id);
  UqId home = uq_area_find_home (self->flat, symbol->position);

  if (home == content->area)
    return 0;
  /* The tokens of a spot may stand in a room. */
  if (earlier != NULL && uq_level_area (self->level, content->area) != NULL
      && uq_area_find_home (self->flat_before, earlier->position) == home)
    return 0;
  return home;
}

static gboolean
has_symbol_left (const Following *self, const UqContent *content)
{
  UQ_FOR_EACH_SYMBOL (symbol, self->level)
    if (symbol->content == content->id && find_new_home (self, symbol, content) == 0)
      return TRUE;
  return FALSE;
}

/* If @name is NULL, any name will do. */
static UqId
find_group (const UqLevel *level, UqId area, const char *name)
{
  UQ_FOR_EACH_CONTENT (content, &level->contents)
    if (content->area == area && content->kind == UQ_CONTENT_CREATURE
        && !uq_content_is (content, UQ_CONTENT_UNIQUE)
        && (name == NULL || g_strcmp0 (content->name, name) == 0))
      return content->id;
  return 0;
}

static void
move_symbol (const Following *self, const UqSymbol *symbol, UqContent content, UqId home)
{
  gboolean is_ordinary = content.kind == UQ_CONTENT_CREATURE && content.name != NULL
                         && !uq_content_is (&content, UQ_CONTENT_UNIQUE);
  UqId group = is_ordinary ? find_group (self->level, home, content.name) : 0;

  if (group == 0)
    {
      if (has_symbol_left (self, &content))
        {
          content.id = 0;
          content.flags &= ~UQ_CONTENT_UNIQUE;
        }
      content.area = home;
      group = uq_store_put (&self->level->contents, &content);
    }
  link_symbol (self, symbol, group);
}

/* An enemy that is put in a room is one more of those who are there. Any other token, and the first
 * enemy, is a new content. */
static void
adopt_token (const Following *self, const UqSymbol *token)
{
  UqSymbolRole role = uq_symbol_role (token);
  UqContent content = { .kind = role == UQ_SYMBOL_PERSON ? UQ_CONTENT_PERSON : UQ_CONTENT_CREATURE,
                        .area = uq_area_find_home (self->flat, token->position),
                        .flags = UQ_CONTENT_WRITTEN,
                        .count = 1,
                        .name = uq_symbol_label (token->name) };
  UqId group;

  if (!uq_symbol_kind (token->name)->is_token || role == UQ_SYMBOL_HERO || content.area == 0)
    return;
  group = find_group (self->level, content.area, role == UQ_SYMBOL_ENEMY ? NULL : content.name);
  link_symbol (self, token, group != 0 ? group : uq_store_put (&self->level->contents, &content));
}

static void
follow_symbol (const Following *self, const UqSymbol *symbol)
{
  const UqContent *content = uq_level_content (self->level, symbol->content);
  UqId home = content != NULL ? find_new_home (self, symbol, content) : 0;

  if (home != 0)
    move_symbol (self, symbol, *content, home);
  else if (content == NULL && uq_level_symbol (self->flat_before, symbol->id) == NULL)
    adopt_token (self, symbol);
}

static void
drop_contents_of_lost_rooms (UqLevel *level)
{
  UQ_FOR_EACH_CONTENT (content, &level->contents)
    if (uq_level_area (level, content->area) == NULL)
      uq_store_remove (&level->contents, content->id);
}

/* A content goes with its last symbol, except a trap or a treasure that the user wrote. */
static void
recount_content (UqLevel *level, UqContent content, int n_symbols)
{
  gboolean has_tokens = uq_content_has_tokens (&content);

  if (n_symbols == 0 && (has_tokens || !uq_content_is (&content, UQ_CONTENT_WRITTEN)))
    uq_store_remove (&level->contents, content.id);
  else if (has_tokens && content.count != n_symbols)
    {
      content.count = n_symbols;
      uq_store_put (&level->contents, &content);
    }
}

static void
recount (const Following *self)
{
  UqLevel *level = self->level;
  g_autofree int *counts = g_new0 (int, level->contents.last_id + 1);
  g_autoptr (GList) touched = g_hash_table_get_keys (self->touched);

  UQ_FOR_EACH_SYMBOL (symbol, level)
    if (symbol->content <= level->contents.last_id)
      counts[symbol->content]++;
  for (const GList *link = touched; link != NULL; link = link->next)
    {
      const UqContent *content = uq_level_content (level, GPOINTER_TO_UINT (link->data));

      if (content != NULL)
        recount_content (level, *content, counts[content->id]);
    }
  UQ_FOR_EACH_SYMBOL (symbol, self->flat)
    if (symbol->content != 0
        && uq_level_content (level, uq_level_symbol (level, symbol->id)->content) == NULL)
      link_symbol (self, symbol, 0);
}

/* A pasted room may have come without some of its tokens. */
static void
touch_new_groups (const Following *self, const UqLevel *before)
{
  g_autoptr (GArray) changed = g_array_new (FALSE, FALSE, sizeof (UqId));

  uq_store_diff (&self->level->contents, &before->contents, changed);
  UQ_FOR_EACH_IN (UqId, id, changed)
    if (uq_level_content (before, *id) == NULL
        && uq_content_has_tokens (uq_level_content (self->level, *id)))
      g_hash_table_add (self->touched, GUINT_TO_POINTER (*id));
}

static void
follow (UqLevel *level, const UqLevel *before, gboolean follows_moves)
{
  g_autoptr (GArray) changed = g_array_new (FALSE, FALSE, sizeof (UqId));
  g_autoptr (GHashTable) touched = g_hash_table_new (NULL, NULL);
  g_autoptr (UqLevel) flat = NULL;
  g_autoptr (UqLevel) flat_before = NULL;
  Following self = { .level = level, .touched = touched };

  uq_store_diff (&level->symbols, &before->symbols, changed);
  if (changed->len == 0 && level->contents.count == 0)
    return;
  self.flat = flat = uq_flat_new (level);
  self.flat_before = flat_before = uq_flat_new (before);
  UQ_FOR_EACH_IN (UqId, id, changed)
    {
      touch (&self, uq_level_symbol (before, *id));
      touch (&self, uq_level_symbol (level, *id));
    }
  touch_new_groups (&self, before);
  if (follows_moves)
    UQ_FOR_EACH_SYMBOL (symbol, flat)
      if (symbol->content != 0 || changed->len > 0)
        follow_symbol (&self, symbol);
  /* A large map has tens of thousands of contents and symbols, and most edits concern none. */
  if (!uq_store_is_shared (&level->areas, &before->areas)
      || !uq_store_is_shared (&level->contents, &before->contents))
    drop_contents_of_lost_rooms (level);
  if (g_hash_table_size (touched) > 0 || !uq_store_is_shared (&level->contents, &before->contents))
    recount (&self);
}

void
uq_tokens_follow_edit (UqLevel *level, const UqLevel *before)
{
  follow (level, before, TRUE);
}

void
uq_tokens_drop_lost (UqLevel *level, const UqLevel *before)
{
  follow (level, before, FALSE);
}
