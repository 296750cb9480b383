#include "generate/stock/uq-purposes.h"

/* The site's table holds one table for each level's id, and that a purpose for each area's id. */

void
uq_purposes_add (const UqSite *site, UqId area, UqPurpose purpose)
{
  GHashTable *own = g_hash_table_lookup (site->purposes, GUINT_TO_POINTER (site->level->id));

  if (own == NULL)
    {
      own = g_hash_table_new_full (NULL, NULL, NULL, g_free);
      g_hash_table_insert (site->purposes, GUINT_TO_POINTER (site->level->id), own);
    }
  g_hash_table_insert (own, GUINT_TO_POINTER (area), g_memdup2 (&purpose, sizeof purpose));
}

UqPurpose *
uq_purposes_find (const UqSite *site, UqId area)
{
  GHashTable *own = g_hash_table_lookup (site->purposes, GUINT_TO_POINTER (site->level->id));

  return own != NULL ? g_hash_table_lookup (own, GUINT_TO_POINTER (area)) : NULL;
}

void
uq_purposes_forget (const UqSite *site)
{
  g_hash_table_remove (site->purposes, GUINT_TO_POINTER (site->level->id));
}
