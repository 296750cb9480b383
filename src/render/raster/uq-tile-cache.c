#include "render/raster/uq-tile-cache.h"

#include "render/raster/uq-tiles.h"

#include <string.h>

enum
{
  SPARE_TILES = 160 /* kept besides those in view */
};

typedef struct
{
  UqPoint position; /* in tiles */
  int cell_size;
} Key;

typedef struct
{
  Key key;
  cairo_surface_t *image; /* NULL until it has been drawn */
  guint drawn;            /* the revision of the render context that it shows */
  guint needed;           /* the last revision that changed it */
  guint used;             /* the frame that last showed it */
  UqRect damage;          /* the box round the pixels that are out of date */
} Tile;

struct UqTileCache
{
  UqTileCacheFunc sharpened;
  gpointer data;
  UqPainter *painter;
  guint frame;
  int backdrop_size; /* the last cell size at which a frame was final */
  GThread *worker;

  /* The worker shares the rest. */
  GMutex mutex;
  GCond has_work;
  GCond has_drawn;
  UqRenderContext *context;
  guint revision;
  GHashTable *tiles;
  GArray *wanted; /* of Key, the most wanted last */
  guint notice;   /* an idle source */
  gboolean closing;
};

static guint
key_hash (gconstpointer data)
{
  static const guint column_prime = 8191;
  static const guint row_prime = 131;
  const Key *key = data;
  guint hash = (guint) key->position.x * column_prime + (guint) key->position.y;

  return hash * row_prime + key->cell_size;
}

static gboolean
key_equal (gconstpointer a, gconstpointer b)
{
  const Key *first = a;
  const Key *second = b;

  return uq_point_equal (first->position, second->position)
         && first->cell_size == second->cell_size;
}

static void
tile_free (gpointer data)
{
  Tile *tile = data;

  g_clear_pointer (&tile->image, cairo_surface_destroy);
  g_free (tile);
}

static gboolean
is_fresh (const Tile *tile)
{
  return tile->image != NULL && tile->drawn >= tile->needed;
}

/* Each image comes with its place on the map. @from must lie within @to. */
static void
copy_pixels (cairo_surface_t *from, UqRect from_pixels, cairo_surface_t *to, UqRect to_pixels)
{
  const guint8 *source = cairo_image_surface_get_data (from);
  guint8 *target = cairo_image_surface_get_data (to);
  gsize source_stride = cairo_image_surface_get_stride (from);

  for (int y = 0; y < from_pixels.height; y++)
    {
      int row_start = uq_rect_index (to_pixels, (UqPoint){ from_pixels.x, from_pixels.y + y });

      memcpy (target + sizeof (guint32) * row_start, source + y * source_stride,
              sizeof (guint32) * from_pixels.width);
    }
  cairo_surface_mark_dirty (to);
}

/* The result is a new image, because a frame that is still being shown may refer to the old one. */
static void
patch_tile (Tile *tile, cairo_surface_t *patch, UqRect patch_pixels)
{
  UqRect pixels = uq_tile_pixels (tile->key.position);
  g_autoptr (cairo_surface_t) old = tile->image;

  if (uq_rect_equal (patch_pixels, pixels))
    {
      tile->image = cairo_surface_reference (patch);
      return;
    }
  tile->image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, UQ_TILE_SIDE, UQ_TILE_SIDE);
  copy_pixels (old, pixels, tile->image, pixels);
  copy_pixels (patch, patch_pixels, tile->image, pixels);
}

/* While a patch was drawn, the other thread may have drawn the tile, or dropped it. If it was
 * dropped and then wanted again, only a patch of the whole tile is of use. */
static gboolean
needs_patch (const Tile *tile, UqRect patch_pixels, guint revision)
{
  if (tile == NULL)
    return FALSE;
  if (tile->image == NULL)
    return uq_rect_equal (patch_pixels, uq_tile_pixels (tile->key.position));
  return tile->drawn < revision;
}

/* Draws the damaged part of a tile. Called and left with the mutex held; draws without it. */
static void
draw_tile (UqTileCache *self, UqPainter *painter, Key key)
{
  g_autoptr (UqRenderContext) context = uq_render_context_ref (self->context);
  g_autoptr (cairo_surface_t) patch = NULL;
  Tile *tile = g_hash_table_lookup (self->tiles, &key);
  UqRect damage = tile->damage;
  guint revision = self->revision;

  g_mutex_unlock (&self->mutex);
  patch = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, damage.width, damage.height);
  uq_painter_paint_image (painter, context, key.cell_size, (UqPixel){ damage.x, damage.y }, patch);
  g_mutex_lock (&self->mutex);

  tile = g_hash_table_lookup (self->tiles, &key);
  if (!needs_patch (tile, damage, revision))
    return;
  patch_tile (tile, patch, damage);
  tile->drawn = revision;
  if (is_fresh (tile))
    tile->damage = (UqRect){ 0 };
}

static gboolean
give_notice (gpointer data)
{
  UqTileCache *self = data;

  g_mutex_lock (&self->mutex);
  self->notice = 0;
  g_mutex_unlock (&self->mutex);
  self->sharpened (self->data);
  return G_SOURCE_REMOVE;
}

/* Takes the next wanted tile that still needs drawing off the list. */
static gboolean
take_wanted (UqTileCache *self, Key *key)
{
  while (self->wanted->len > 0)
    {
      const Tile *tile;

      *key = g_array_index (self->wanted, Key, self->wanted->len - 1);
      g_array_set_size (self->wanted, self->wanted->len - 1);
      tile = g_hash_table_lookup (self->tiles, key);
      if (tile != NULL && !is_fresh (tile))
        return TRUE;
    }
  return FALSE;
}

static gpointer
work (gpointer data)
{
  UqTileCache *self = data;
  g_autoptr (UqPainter) painter = uq_painter_new ();
  Key key;

  g_mutex_lock (&self->mutex);
  while (!self->closing)
    {
      if (!take_wanted (self, &key))
        {
          g_cond_wait (&self->has_work, &self->mutex);
          continue;
        }
      draw_tile (self, painter, key);
      g_cond_signal (&self->has_drawn);
      if (self->notice == 0)
        self->notice = g_idle_add (give_notice, self);
    }
  g_mutex_unlock (&self->mutex);
  return NULL;
}

UqTileCache *
uq_tile_cache_new (UqTileCacheFunc sharpened, gpointer data)
{
  UqTileCache *self = g_new0 (UqTileCache, 1);

  self->sharpened = sharpened;
  self->data = data;
  self->painter = uq_painter_new ();
  self->tiles = g_hash_table_new_full (key_hash, key_equal, NULL, tile_free);
  self->wanted = g_array_new (FALSE, FALSE, sizeof (Key));
  g_mutex_init (&self->mutex);
  g_cond_init (&self->has_work);
  g_cond_init (&self->has_drawn);
  self->worker = g_thread_new ("tiles", work, self);
  return self;
}

void
uq_tile_cache_free (UqTileCache *self)
{
  g_mutex_lock (&self->mutex);
  self->closing = TRUE;
  g_cond_signal (&self->has_work);
  g_mutex_unlock (&self->mutex);
  g_thread_join (self->worker);

  g_clear_handle_id (&self->notice, g_source_remove);
  g_clear_pointer (&self->context, uq_render_context_unref);
  g_hash_table_unref (self->tiles);
  g_array_unref (self->wanted);
  uq_painter_free (self->painter);
  g_mutex_clear (&self->mutex);
  g_cond_clear (&self->has_work);
  g_cond_clear (&self->has_drawn);
  g_free (self);
}

void
uq_tile_cache_set_context (UqTileCache *self, const UqRenderContext *context)
{
  g_autoptr (GArray) regions = g_array_new (FALSE, FALSE, sizeof (UqRect));
  g_autoptr (UqRenderContext) last = self->context;
  gboolean is_local = last != NULL && uq_render_context_diff (last, context, regions);
  GHashTableIter iter;
  gpointer value;

  g_mutex_lock (&self->mutex);
  self->context = uq_render_context_ref (context);
  self->revision++;
  g_hash_table_iter_init (&iter, self->tiles);
  while (g_hash_table_iter_next (&iter, NULL, &value))
    {
      Tile *tile = value;
      UqRect damage = is_local
                          ? uq_tile_find_damage (tile->key.position, tile->key.cell_size, regions)
                          : uq_tile_pixels (tile->key.position);

      if (!uq_rect_is_empty (damage))
        tile->needed = self->revision;
      tile->damage = uq_rect_union (tile->damage, damage);
    }
  g_mutex_unlock (&self->mutex);
}

static Tile *
use_tile (UqTileCache *self, Key key)
{
  Tile *tile = g_hash_table_lookup (self->tiles, &key);

  if (tile == NULL)
    {
      tile = g_new (Tile, 1);
      *tile =
          (Tile){ .key = key, .needed = self->revision, .damage = uq_tile_pixels (key.position) };
      g_hash_table_insert (self->tiles, &tile->key, tile);
    }
  tile->used = self->frame;
  return tile;
}

void
uq_tile_cache_take_ready (UqTileCache *self, const UqReadyTiles *ready)
{
  g_autoptr (GArray) found = uq_ready_tiles_find (ready, self->context);

  g_mutex_lock (&self->mutex);
  UQ_FOR_EACH_IN (UqReadyTile, drawn, found)
    {
      Tile *tile = use_tile (self, (Key){ drawn->position, drawn->cell_size });

      if (is_fresh (tile))
        continue;
      patch_tile (tile, drawn->image, uq_tile_pixels (drawn->position));
      tile->drawn = self->revision;
      tile->damage = (UqRect){ 0 };
    }
  g_mutex_unlock (&self->mutex);
}

static int
compare_farthest_first (gconstpointer a, gconstpointer b, gpointer middle)
{
  return uq_point_distance (((const Key *) b)->position, *(UqPoint *) middle)
         - uq_point_distance (((const Key *) a)->position, *(UqPoint *) middle);
}

/* Lists what the frame lacks, and with the worker draws as much of it as there is time for. */
static void
catch_up (UqTileCache *self, UqRect shown, int cell_size, gint64 time_limit)
{
  gint64 deadline = g_get_monotonic_time () + time_limit;
  UqPoint middle = uq_rect_center (shown);
  Key key;

  g_array_set_size (self->wanted, 0);
  UQ_FOR_EACH_CELL (position, shown)
    {
      key = (Key){ position, cell_size };
      if (!is_fresh (use_tile (self, key)))
        g_array_append_val (self->wanted, key);
    }
  g_array_sort_with_data (self->wanted, compare_farthest_first, &middle);
  g_cond_signal (&self->has_work);
  while (g_get_monotonic_time () < deadline && take_wanted (self, &key))
    draw_tile (self, self->painter, key);
  /* The worker's last tile is waited for, so that an edit shows all at once. */
  UQ_FOR_EACH_CELL (position, shown)
    while (!is_fresh (use_tile (self, (Key){ position, cell_size }))
           && g_get_monotonic_time () < deadline
           && g_cond_wait_until (&self->has_drawn, &self->mutex, deadline))
      continue;
}

static void
show_tile (const Tile *tile, double scale, UqShowTileFunc show, gpointer data)
{
  UqRect pixels = uq_tile_pixels (tile->key.position);
  UqShownTile shown = {
    .image = tile->image,
    .place = { pixels.x * scale, pixels.y * scale, UQ_TILE_SIDE * scale, UQ_TILE_SIDE * scale },
  };

  show (&shown, data);
}

/* The positions of the tiles from the last finished zoom that cover @missing. It is empty when they
 * are of no use. */
static UqRect
find_stand_ins (const UqTileCache *self, Key missing)
{
  enum
  {
    MOST_SHRINKING = 16
  };

  UqRect pixels = uq_tile_pixels (missing.position);
  double scale = (double) MAX (self->backdrop_size, 1) / missing.cell_size;
  UqPoint first = uq_vector_cell ((UqVector){ pixels.x * scale, pixels.y * scale });
  UqPoint last = uq_vector_cell (
      (UqVector){ (pixels.x + UQ_TILE_SIDE) * scale, (pixels.y + UQ_TILE_SIDE) * scale });

  /* Through a transparent map, the stand-ins would show under the finished tiles. */
  if (scale == 1 || scale >= MOST_SHRINKING || self->context->is_transparent)
    return (UqRect){ 0 };
  return uq_rect_coarsen (uq_rect_spanning (first, last), UQ_TILE_SIDE);
}

static Tile *
find_stand_in (const UqTileCache *self, UqPoint position)
{
  Tile *tile = g_hash_table_lookup (self->tiles, &(Key){ position, self->backdrop_size });

  return tile != NULL && is_fresh (tile) ? tile : NULL;
}

static gboolean
leaves_gap (const UqTileCache *self, const Tile *tile)
{
  UqRect positions;

  if (tile->image != NULL)
    return FALSE;
  positions = find_stand_ins (self, tile->key);
  UQ_FOR_EACH_CELL (position, positions)
    if (find_stand_in (self, position) == NULL)
      return TRUE;
  return uq_rect_is_empty (positions);
}

static void
show_stand_ins (UqTileCache *self, Key missing, UqShowTileFunc show, gpointer data)
{
  UqRect positions = find_stand_ins (self, missing);

  UQ_FOR_EACH_CELL (position, positions)
    {
      Tile *tile = find_stand_in (self, position);

      /* One that stands in for several missing tiles is shown once. */
      if (tile == NULL || tile->used == self->frame)
        continue;
      tile->used = self->frame;
      show_tile (tile, (double) missing.cell_size / self->backdrop_size, show, data);
    }
}

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  return (int) (((const Tile *) a)->used - ((const Tile *) b)->used);
}

/* A quick zoom passes tiles that never get drawn. They must not push out those that stand in. */
static gboolean
was_passed_undrawn (gpointer key, gpointer value, gpointer data)
{
  const UqTileCache *self = data;
  const Tile *tile = value;

  return tile->image == NULL && tile->used != self->frame;
}

static void
drop_old_tiles (UqTileCache *self, guint keep)
{
  g_autoptr (GList) tiles = NULL;

  g_hash_table_foreach_remove (self->tiles, was_passed_undrawn, self);
  if (g_hash_table_size (self->tiles) <= keep)
    return;
  tiles = g_list_sort (g_hash_table_get_values (self->tiles), compare_ages);
  for (GList *link = tiles; link != NULL && g_hash_table_size (self->tiles) > keep;
       link = link->next)
    g_hash_table_remove (self->tiles, link->data);
}

gboolean
uq_tile_cache_show (UqTileCache *self, UqRect view, int cell_size, gint64 time_limit,
                    UqShowTileFunc show, gpointer data)
{
  UqRect positions = uq_rect_coarsen (view, UQ_TILE_SIDE);
  gboolean is_final = TRUE;

  g_mutex_lock (&self->mutex);
  self->frame++;
  catch_up (self, positions, cell_size, time_limit);
  /* Gaps come first, then stand-ins, then tiles: each covers what the last draws too much. */
  UQ_FOR_EACH_CELL (position, positions)
    {
      const Tile *tile = use_tile (self, (Key){ position, cell_size });

      if (leaves_gap (self, tile))
        show_tile (tile, 1, show, data);
    }
  UQ_FOR_EACH_CELL (position, positions)
    {
      Key key = { position, cell_size };

      if (use_tile (self, key)->image == NULL)
        show_stand_ins (self, key, show, data);
    }
  UQ_FOR_EACH_CELL (position, positions)
    {
      const Tile *tile = use_tile (self, (Key){ position, cell_size });

      if (!is_fresh (tile))
        is_final = FALSE;
      if (tile->image != NULL)
        show_tile (tile, 1, show, data);
    }
  if (is_final)
    self->backdrop_size = cell_size;
  drop_old_tiles (self, uq_rect_area (positions) + SPARE_TILES);
  g_mutex_unlock (&self->mutex);
  return is_final;
}
