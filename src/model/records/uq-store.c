#include "model/records/uq-store.h"

#include "model/records/uq-record-index.h"

#include <string.h>

/* A record's id gives its page and its slot in that page. An empty slot is all zero, and a page
 * that was never written is NULL.
 *
 *     store --> list --> page 0 <-- list <-- copy of the store,
 *                 |                  |       after a write to page 1
 *                 +----> page 1      +-----> page 1'
 *
 * The list, the pages and the records' strings are all reference-counted. A write copies the list
 * and the one page that it touches, if they are shared, and nothing else. */

enum
{
  PAGE_SIZE = 64 /* in records */
};

typedef struct
{
  gatomicrefcount references;
  const UqRecordType *type;
  guint8 records[];
} Page;

/* The list of pages is shared too, so a store that is not written costs nothing to copy. */
struct UqStorePages
{
  gatomicrefcount references;
  GPtrArray *list;
  UqRecordIndex *index; /* made when it is first wanted, and dropped by a write */
};

static gpointer
page_record (Page *page, UqId id)
{
  return page->records + id % PAGE_SIZE * page->type->size;
}

/* @offset is one of the string offsets of the record's type. */
static char *
record_string (gconstpointer record, gsize offset)
{
  return G_STRUCT_MEMBER (char *, record, offset);
}

static void
record_clear (const UqRecordType *type, gpointer record)
{
  for (const gsize *offset = type->string_offsets; *offset != 0; offset++)
    g_clear_pointer (&G_STRUCT_MEMBER (char *, record, *offset), g_ref_string_release);
  memset (record, 0, type->size);
}

static void
page_unref (gpointer data)
{
  Page *page = data;

  if (page == NULL || !g_atomic_ref_count_dec (&page->references))
    return;
  for (UqId i = 0; i < PAGE_SIZE; i++)
    record_clear (page->type, page_record (page, i));
  g_free (page);
}

static gpointer
page_ref (gconstpointer data, gpointer user_data)
{
  Page *page = (Page *) data;

  if (page != NULL)
    g_atomic_ref_count_inc (&page->references);
  return page;
}

static UqStorePages *
pages_new (GPtrArray *list)
{
  UqStorePages *pages = g_new (UqStorePages, 1);

  g_atomic_ref_count_init (&pages->references);
  pages->list = list;
  pages->index = NULL;
  return pages;
}

/* Only the stores that were indexed last keep their indexes. Otherwise every snapshot in the
 * history would hold one, which costs far more than the edit did. */
enum
{
  MOST_INDEXES = 16
};

static GQueue indexed_pages; /* of UqStorePages, the oldest first */
static GMutex index_mutex;   /* guards that queue, and the index of every UqStorePages */

static void
drop_index (UqStorePages *pages)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&index_mutex);

  if (pages->index == NULL)
    return;
  g_queue_remove (&indexed_pages, pages);
  g_clear_pointer (&pages->index, uq_record_index_unref);
}

static void
pages_unref (UqStorePages *pages)
{
  if (!g_atomic_ref_count_dec (&pages->references))
    return;
  drop_index (pages);
  g_ptr_array_unref (pages->list);
  g_free (pages);
}

static Page *
page_at (const UqStore *self, guint index)
{
  return index < self->pages->list->len ? g_ptr_array_index (self->pages->list, index) : NULL;
}

/* Returns a page of empty slots. */
static Page *
page_new (const UqRecordType *type)
{
  Page *page = g_malloc0 (sizeof (Page) + PAGE_SIZE * type->size);

  g_atomic_ref_count_init (&page->references);
  page->type = type;
  return page;
}

static Page *
page_copy (const Page *original)
{
  const UqRecordType *type = original->type;
  Page *page = page_new (type);

  memcpy (page->records, original->records, PAGE_SIZE * type->size);
  for (UqId i = 0; i < PAGE_SIZE; i++)
    for (const gsize *offset = type->string_offsets; *offset != 0; offset++)
      {
        char *string = record_string (page_record (page, i), *offset);

        if (string != NULL)
          g_ref_string_acquire (string);
      }
  return page;
}

static void
unshare_page_list (UqStore *self)
{
  UqStorePages *pages = self->pages;

  if (g_atomic_ref_count_compare (&pages->references, 1))
    return;
  self->pages = pages_new (g_ptr_array_copy (pages->list, page_ref, NULL));
  pages_unref (pages);
}

/* Returns the page at @index, after making sure that it exists and that no other store
 * shares it. */
static Page *
writable_page (UqStore *self, guint index)
{
  Page *existing = page_at (self, index);
  Page *page;

  unshare_page_list (self);
  drop_index (self->pages);
  if (existing != NULL && g_atomic_ref_count_compare (&existing->references, 1))
    return existing;

  page = existing != NULL ? page_copy (existing) : page_new (self->type);
  page_unref (existing);
  if (index >= self->pages->list->len)
    g_ptr_array_set_size (self->pages->list, (int) index + 1);
  self->pages->list->pdata[index] = page;
  return page;
}

void
uq_store_init (UqStore *self, const UqRecordType *type)
{
  *self = (UqStore){
    .type = type,
    .pages = pages_new (g_ptr_array_new_with_free_func (page_unref)),
  };
}

void
uq_store_init_copy (UqStore *self, const UqStore *other)
{
  *self = *other;
  g_atomic_ref_count_inc (&self->pages->references);
}

void
uq_store_clear (UqStore *self)
{
  g_clear_pointer (&self->pages, pages_unref);
}

gconstpointer
uq_store_get (const UqStore *self, UqId id)
{
  Page *page = page_at (self, id / PAGE_SIZE);

  if (page == NULL || uq_record_id (page_record (page, id)) == 0)
    return NULL;
  return page_record (page, id);
}

static UqId
last_id_on_same_page (UqId id)
{
  return id - id % PAGE_SIZE + (PAGE_SIZE - 1);
}

gconstpointer
uq_store_next (const UqStore *self, UqId *id)
{
  for ((*id)++; *id <= self->last_id; (*id)++)
    {
      Page *page = page_at (self, *id / PAGE_SIZE);

      if (page == NULL)
        *id = last_id_on_same_page (*id);
      else if (uq_record_id (page_record (page, *id)) != 0)
        return page_record (page, *id);
    }
  return NULL;
}

static UqRecordIndex *
make_index (const UqStore *self)
{
  g_autoptr (GPtrArray) records = g_ptr_array_sized_new (self->count);
  gconstpointer record;
  UqId id = 0;

  while ((record = uq_store_next (self, &id)) != NULL)
    g_ptr_array_add (records, (gpointer) record);
  return uq_record_index_new (self->type, records);
}

/* Threads may share a store, so only the first to ask makes the index. This returns a reference,
 * because another thread may push the index out while it is being searched. */
static UqRecordIndex *
ref_index (const UqStore *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&index_mutex);

  if (self->pages->index == NULL)
    {
      self->pages->index = make_index (self);
      g_queue_push_tail (&indexed_pages, self->pages);
    }
  if (indexed_pages.length > MOST_INDEXES)
    {
      UqStorePages *oldest = g_queue_pop_head (&indexed_pages);

      g_clear_pointer (&oldest->index, uq_record_index_unref);
    }
  return uq_record_index_ref (self->pages->index);
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return (int) uq_record_id (*(const gconstpointer *) a)
         - (int) uq_record_id (*(const gconstpointer *) b);
}

GPtrArray *
uq_store_find_reaching (const UqStore *self, UqRect cells)
{
  g_autoptr (UqRecordIndex) index = ref_index (self);
  GPtrArray *found = g_ptr_array_new ();

  uq_record_index_find (index, cells, found);
  g_ptr_array_sort (found, compare_ids);
  return found;
}

GPtrArray *
uq_store_find_within (const UqStore *self, UqRect cells)
{
  g_autoptr (GPtrArray) reaching = uq_store_find_reaching (self, cells);
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < reaching->len; i++)
    if (uq_rect_contains (cells, uq_record_cell (self->type, reaching->pdata[i])))
      g_ptr_array_add (found, reaching->pdata[i]);
  return found;
}

gboolean
uq_store_has_any_within (const UqStore *self, UqRect cells)
{
  g_autoptr (GPtrArray) found = uq_store_find_within (self, cells);

  return found->len > 0;
}

UqId
uq_store_highest_id (const UqStore *self)
{
  UqId id = self->last_id;

  while (id > 0 && uq_store_get (self, id) == NULL)
    id--;
  return id;
}

/* Adds @record to the store's totals if @sign is 1, or subtracts it if @sign is -1. An empty slot
 * counts for nothing. */
static void
count_record (UqStore *self, gconstpointer record, int sign)
{
  if (uq_record_id (record) != 0)
    self->count += sign;
  for (const gsize *offset = self->type->string_offsets; *offset != 0; offset++)
    {
      char *string = record_string (record, *offset);

      if (string != NULL)
        self->text_bytes += sign * (gssize) g_ref_string_length (string);
    }
}

UqId
uq_store_put (UqStore *self, gconstpointer record)
{
  UqId id = uq_record_id (record) != 0 ? uq_record_id (record) : self->last_id + 1;
  gpointer copy = g_alloca (self->type->size);
  Page *page;
  gpointer slot;

  /* @record may borrow its strings from the one that it replaces, so they are copied first. */
  memcpy (copy, record, self->type->size);
  uq_record_set_id (copy, id);
  for (const gsize *offset = self->type->string_offsets; *offset != 0; offset++)
    {
      char **string = &G_STRUCT_MEMBER (char *, copy, *offset);

      *string = *string != NULL && **string != '\0' ? g_ref_string_new (*string) : NULL;
    }
  page = writable_page (self, id / PAGE_SIZE);
  slot = page_record (page, id);
  count_record (self, slot, -1);
  count_record (self, copy, 1);
  record_clear (self->type, slot);
  memcpy (slot, copy, self->type->size);
  self->last_id = MAX (self->last_id, id);
  return id;
}

void
uq_store_remove (UqStore *self, UqId id)
{
  if (uq_store_get (self, id) == NULL)
    return;
  count_record (self, uq_store_get (self, id), -1);
  record_clear (self->type, page_record (writable_page (self, id / PAGE_SIZE), id));
}

gboolean
uq_store_is_shared (const UqStore *a, const UqStore *b)
{
  return a->pages == b->pages;
}

static gboolean
records_equal (const UqRecordType *type, gconstpointer a, gconstpointer b)
{
  gsize first_string = type->string_offsets[0];
  gsize bytes_before_strings = first_string != 0 ? first_string : type->size;

  for (const gsize *offset = type->string_offsets; *offset != 0; offset++)
    if (g_strcmp0 (record_string (a, *offset), record_string (b, *offset)) != 0)
      return FALSE;
  return memcmp (a, b, bytes_before_strings) == 0;
}

void
uq_store_diff (const UqStore *a, const UqStore *b, GArray *ids)
{
  guint n_pages;

  if (uq_store_is_shared (a, b))
    return;
  n_pages = MAX (a->pages->list->len, b->pages->list->len);
  for (guint index = 0; index < n_pages; index++)
    {
      if (page_at (a, index) == page_at (b, index))
        continue;
      for (UqId id = index * PAGE_SIZE; id < (index + 1) * PAGE_SIZE; id++)
        {
          gconstpointer first = uq_store_get (a, id);
          gconstpointer second = uq_store_get (b, id);

          if (first == second)
            continue;
          if (first == NULL || second == NULL || !records_equal (a->type, first, second))
            g_array_append_val (ids, id);
        }
    }
}

static gsize
measure_unshared_strings (const UqStore *self, const UqStore *other, UqId id)
{
  gconstpointer record = uq_store_get (self, id);
  gconstpointer counterpart = uq_store_get (other, id);
  gsize bytes = 0;

  if (record == NULL)
    return 0;
  for (const gsize *offset = self->type->string_offsets; *offset != 0; offset++)
    {
      char *string = record_string (record, *offset);
      gboolean is_shared = counterpart != NULL && string == record_string (counterpart, *offset);

      if (string != NULL && !is_shared)
        bytes += g_ref_string_length (string);
    }
  return bytes;
}

gsize
uq_store_measure_unshared (const UqStore *self, const UqStore *other)
{
  gsize bytes = self->pages->list->len * sizeof (Page *);

  if (uq_store_is_shared (self, other))
    return 0;
  for (guint index = 0; index < self->pages->list->len; index++)
    {
      if (page_at (self, index) == NULL || page_at (self, index) == page_at (other, index))
        continue;
      bytes += PAGE_SIZE * self->type->size;
      for (UqId id = index * PAGE_SIZE; id < (index + 1) * PAGE_SIZE; id++)
        bytes += measure_unshared_strings (self, other, id);
    }
  return bytes;
}
