#include "base/uq-values.h"

#include <string.h>

/* Both strings are GRefStrings, because every snapshot of a map copies its values, and a text can
 * be as large as a whole drawing. */
typedef struct
{
  char *key;
  char *text;
} Entry;

struct UqValues
{
  GArray *entries;
};

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  g_ref_string_release (entry->key);
  g_clear_pointer (&entry->text, g_ref_string_release);
}

static Entry *
entry_at (const UqValues *self, guint index)
{
  return &g_array_index (self->entries, Entry, index);
}

/* A binary search. Sets @index to where @key is, or to where it would be inserted. */
static gboolean
find (const UqValues *self, const char *key, guint *index)
{
  guint end = self->entries->len;

  *index = 0;
  while (*index < end)
    {
      guint middle = (*index + end) / 2;

      if (strcmp (entry_at (self, middle)->key, key) < 0)
        *index = middle + 1;
      else
        end = middle;
    }
  return *index < self->entries->len && g_str_equal (entry_at (self, *index)->key, key);
}

UqValues *
uq_values_new (void)
{
  UqValues *self = g_new (UqValues, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, entry_clear);
  return self;
}

UqValues *
uq_values_copy (const UqValues *self)
{
  UqValues *copy = uq_values_new ();

  for (guint i = 0; i < self->entries->len; i++)
    {
      Entry entry = { g_ref_string_acquire (entry_at (self, i)->key),
                      g_ref_string_acquire (entry_at (self, i)->text) };

      g_array_append_val (copy->entries, entry);
    }
  return copy;
}

void
uq_values_free (UqValues *self)
{
  g_array_unref (self->entries);
  g_free (self);
}

const char *
uq_values_get (const UqValues *self, const char *key)
{
  guint index;

  return find (self, key, &index) ? entry_at (self, index)->text : NULL;
}

void
uq_values_set (UqValues *self, const char *key, const char *text)
{
  Entry entry = { g_ref_string_new (key), text != NULL ? g_ref_string_new (text) : NULL };
  guint index;

  if (find (self, key, &index))
    g_array_remove_index (self->entries, index);
  if (entry.text != NULL)
    g_array_insert_val (self->entries, index, entry);
  else
    entry_clear (&entry);
}

guint
uq_values_count (const UqValues *self)
{
  return self->entries->len;
}

const char *
uq_values_key (const UqValues *self, guint index)
{
  return entry_at (self, index)->key;
}

gboolean
uq_values_equal (const UqValues *a, const UqValues *b)
{
  if (a->entries->len != b->entries->len)
    return FALSE;
  for (guint i = 0; i < a->entries->len; i++)
    if (!g_str_equal (entry_at (a, i)->key, entry_at (b, i)->key)
        || !g_str_equal (entry_at (a, i)->text, entry_at (b, i)->text))
      return FALSE;
  return TRUE;
}

void
uq_values_set_integer (UqValues *self, const char *key, int number)
{
  g_autofree char *digits = g_strdup_printf ("%d", number);

  uq_values_set (self, key, digits);
}

void
uq_values_merge (UqValues *self, const UqValues *other)
{
  for (guint i = 0; i < uq_values_count (other); i++)
    {
      const char *key = uq_values_key (other, i);

      uq_values_set (self, key, uq_values_get (other, key));
    }
}
