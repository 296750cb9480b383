#include "model/records/uq-record-index.h"

/* The plane is cut into blocks, and each record is filed under the block that its middle is in.
 * Blocks share a fixed number of buckets, so records that lie far apart cost no memory. One more
 * bucket has the records that reach too far from their middles, and every search looks at those. */

enum
{
  BLOCK_SIDE = 16,        /* in cells */
  SMALL_REACH = 2,        /* in cells; a record that reaches further goes in the extra bucket */
  RECORDS_PER_BUCKET = 8, /* on average */
  /* This is a prime above the number of blocks across the largest level, so that nearby blocks tend
   * to fall in different buckets. */
  BLOCKS_PER_ROW = 131
};

struct UqRecordIndex
{
  const UqRecordType *type;
  guint n_buckets;        /* not counting the extra one, which has this index */
  guint *starts;          /* where each bucket starts in the records, and where the last ends */
  gconstpointer *records; /* bucket by bucket */
  UqRect *far_reaches;    /* of the records in the extra bucket */
};

static UqPoint
block_of (const UqRecordIndex *self, gconstpointer record)
{
  UqPoint cell = uq_record_cell (self->type, record);

  return (UqPoint){ uq_floor_divide (cell.x, BLOCK_SIDE), uq_floor_divide (cell.y, BLOCK_SIDE) };
}

static guint
bucket_of_block (const UqRecordIndex *self, UqPoint block)
{
  return ((guint) block.y * BLOCKS_PER_ROW + (guint) block.x) % self->n_buckets;
}

static guint
bucket_of_record (const UqRecordIndex *self, gconstpointer record)
{
  UqRect near = uq_rect_grow (uq_rect_of_cell (uq_record_cell (self->type, record)), SMALL_REACH);

  if (!uq_rect_encloses (near, self->type->reach (record)))
    return self->n_buckets;
  return bucket_of_block (self, block_of (self, record));
}

static guint
count_far_reaching (const UqRecordIndex *self)
{
  return self->starts[self->n_buckets + 1] - self->starts[self->n_buckets];
}

static gconstpointer
far_reaching_record (const UqRecordIndex *self, guint index)
{
  return self->records[self->starts[self->n_buckets] + index];
}

UqRecordIndex *
uq_record_index_new (const UqRecordType *type, const GPtrArray *records)
{
  UqRecordIndex *self = g_atomic_rc_box_new (UqRecordIndex);
  g_autofree guint *buckets = g_new (guint, records->len + 1);

  self->type = type;
  self->n_buckets = records->len / RECORDS_PER_BUCKET + 1;
  self->starts = g_new0 (guint, self->n_buckets + 2);
  self->records = g_new (gconstpointer, records->len + 1);

  /* A counting sort: each start first becomes its bucket's end, and moves back as that fills. */
  for (guint i = 0; i < records->len; i++)
    {
      buckets[i] = bucket_of_record (self, records->pdata[i]);
      self->starts[buckets[i]]++;
    }
  for (guint bucket = 1; bucket <= self->n_buckets + 1; bucket++)
    self->starts[bucket] += self->starts[bucket - 1];
  for (guint i = 0; i < records->len; i++)
    {
      guint *start = &self->starts[buckets[i]];

      (*start)--;
      self->records[*start] = records->pdata[i];
    }

  self->far_reaches = g_new (UqRect, count_far_reaching (self) + 1);
  for (guint i = 0; i < count_far_reaching (self); i++)
    self->far_reaches[i] = type->reach (far_reaching_record (self, i));
  return self;
}

UqRecordIndex *
uq_record_index_ref (UqRecordIndex *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
index_clear (gpointer data)
{
  UqRecordIndex *self = data;

  g_free (self->starts);
  g_free (self->far_reaches);
  g_free ((gpointer) self->records);
}

void
uq_record_index_unref (UqRecordIndex *self)
{
  g_atomic_rc_box_release_full (self, index_clear);
}

/* If @block is not NULL, only its records count. That keeps a record from being found twice when
 * two blocks of one search share a bucket. */
static void
search_bucket (const UqRecordIndex *self, guint bucket, const UqPoint *block, UqRect cells,
               GPtrArray *found)
{
  for (guint i = self->starts[bucket]; i < self->starts[bucket + 1]; i++)
    {
      gconstpointer record = self->records[i];

      if ((block == NULL || uq_point_equal (block_of (self, record), *block))
          && uq_rect_overlaps (self->type->reach (record), cells))
        g_ptr_array_add (found, (gpointer) record);
    }
}

void
uq_record_index_find (const UqRecordIndex *self, UqRect cells, GPtrArray *found)
{
  UqRect blocks = uq_rect_coarsen (uq_rect_grow (cells, SMALL_REACH), BLOCK_SIDE);

  /* For a large rectangle it is quicker to search every bucket once. */
  if ((gint64) blocks.width * blocks.height >= self->n_buckets)
    {
      for (guint bucket = 0; bucket < self->n_buckets; bucket++)
        search_bucket (self, bucket, NULL, cells, found);
    }
  else
    {
      UQ_FOR_EACH_CELL (block, blocks)
        search_bucket (self, bucket_of_block (self, block), &block, cells, found);
    }
  for (guint i = 0; i < count_far_reaching (self); i++)
    if (uq_rect_overlaps (self->far_reaches[i], cells))
      g_ptr_array_add (found, (gpointer) far_reaching_record (self, i));
}
