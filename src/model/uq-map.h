#pragma once

#include "base/uq-values.h"
#include "model/uq-level.h"

/* Where a map came from. It plays no part in opening one: the file holds the map itself. */
typedef struct
{
  char *generator; /* NULL for a map that was drawn or imported */
  char *seed;
  UqValues *options;
} UqRecipe;

/* A map is written only by whoever made or copied it, and only until it is shared. From then on
 * it is a snapshot, passed as const, that any thread may read. */
typedef struct
{
  char *title;
  char *story;
  double scale; /* units a square */
  char *unit;
  char *style;
  UqValues *style_overrides;
  int cell_size;              /* pixels a square */
  UqValues *drawings;         /* the user's own symbols: SVG by name */
  UqValues *refused_drawings; /* those in its file that cannot be drawn; kept only to be saved */
  UqRecipe recipe;
  GPtrArray *levels; /* of UqLevel, shared between snapshots; see uq_map_edit_level() */
} UqMap;

#define UQ_DEFAULT_STYLE "ink"

/* With default settings and no level. */
UqMap *uq_map_new (void);
UqMap *uq_map_copy (const UqMap *self);
UqMap *uq_map_ref (const UqMap *self);
void uq_map_unref (UqMap *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqMap, uq_map_unref)

/* Adds a level of solid rock, named by its number, and lends it for writing. */
UqLevel *uq_map_add_level (UqMap *self, UqRect bounds);
const UqLevel *uq_map_level (const UqMap *self, guint index);
UqLevel *uq_map_edit_level (UqMap *self, guint index);

/* Takes over @level, and gives it an id that no other has. */
void uq_map_insert_level (UqMap *self, guint index, UqLevel *level);
void uq_map_remove_level (UqMap *self, guint index);
void uq_map_move_level (UqMap *self, guint from, guint to);
/* The index of the level with @id, or -1. */
int uq_map_find_level (const UqMap *self, UqId id);

/* Takes over @other's scale, style, cell size and own symbols. */
void uq_map_copy_settings (UqMap *self, const UqMap *other);

gboolean uq_recipe_equal (const UqRecipe *a, const UqRecipe *b);
gboolean uq_map_equal (const UqMap *a, const UqMap *b);

/* Reads a scale such as "10 ft" or "1,5m" into the map. */
gboolean uq_map_parse_scale (UqMap *self, const char *text, GError **error);
char *uq_map_format_scale (const UqMap *self);
/* Such as "50 ft". */
char *uq_map_format_length (const UqMap *self, double cells);
/* Such as "50 × 30 ft". */
char *uq_map_format_size (const UqMap *self, UqRect cells);
/* Its title or, when it has none, words that say so. */
const char *uq_map_display_title (const UqMap *self);

/* Replaces an owned string with a copy of @text. */
void uq_set_text (char **field, const char *text);
