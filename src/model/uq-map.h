#pragma once

#include "base/uq-values.h"
#include "model/adventure/uq-adventure.h"
#include "model/play/uq-handout.h"
#include "model/play/uq-play.h"
#include "model/uq-image.h"
#include "model/uq-level.h"

/* A whole map: its levels, its texts and the settings that they share. */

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
  double scale; /* the length of a square's side, in the unit below */
  char *unit;
  char *style;
  UqValues *style_overrides;
  int cell_size;              /* the length of a square's side, in pixels */
  UqValues *drawings;         /* the user's own symbols: SVG by name */
  UqValues *refused_drawings; /* those in its file that cannot be drawn; kept only to be saved */
  GHashTable *images;         /* of the levels' pictures; see uq_map_image() */
  UqRecipe recipe;
  UqAdventure adventure;
  UqStore handouts;  /* of UqHandout */
  UqStore play;      /* of UqMark */
  GPtrArray *levels; /* the elements are private; see uq_map_level() */
} UqMap;

#define UQ_DEFAULT_STYLE "ink"

/* Returns a map with the default settings and no levels. */
UqMap *uq_map_new (void);
UqMap *uq_map_copy (const UqMap *self);
UqMap *uq_map_ref (const UqMap *self);
void uq_map_unref (UqMap *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqMap, uq_map_unref)

/* Appends a level of solid rock, named by its number. The map owns it; the caller may write
 * to it. */
UqLevel *uq_map_add_level (UqMap *self, UqRect bounds);
const UqLevel *uq_map_level (const UqMap *self, guint index);

/* Returns the level for writing. If another map shares it, it is copied first, so a pointer from an
 * earlier uq_map_level() may then be to the old level. */
UqLevel *uq_map_edit_level (UqMap *self, guint index);

/* Takes ownership of @level, and gives it an id that no other has. */
void uq_map_insert_level (UqMap *self, guint index, UqLevel *level);
void uq_map_remove_level (UqMap *self, guint index);
void uq_map_move_level (UqMap *self, guint from, guint to);
/* The index of the level with @id, or -1. */
int uq_map_find_level (const UqMap *self, UqId id);

/* Returns the image that a picture names, or NULL. @name may be NULL. */
const UqImage *uq_map_image (const UqMap *self, const char *name);

/* Takes a reference to @image. One that no picture uses is not saved. */
void uq_map_add_image (UqMap *self, const char *name, const UqImage *image);

/* Adds all images of @other. */
void uq_map_copy_images (UqMap *self, const UqMap *other);

/* Returns a new array with the name of each image that a picture uses, in the order of first use.
 */
GPtrArray *uq_map_list_images (const UqMap *self);

/* Gives @self a copy of the marks of @play. */
void uq_map_set_play (UqMap *self, const UqStore *play);

/* Copies @other's scale, style, cell size, own symbols and images. */
void uq_map_copy_settings (UqMap *self, const UqMap *other);

gboolean uq_recipe_equal (const UqRecipe *a, const UqRecipe *b);
gboolean uq_map_equal (const UqMap *a, const UqMap *b);

/* Reads a scale such as "10 ft" or "1,5m" into the map. */
gboolean uq_map_parse_scale (UqMap *self, const char *text, GError **error);

/* These return new strings for users to read, such as "10 ft", "50 ft" and "50 × 30 ft". */
char *uq_map_format_scale (const UqMap *self);
char *uq_map_format_length (const UqMap *self, double cells);
char *uq_map_format_size (const UqMap *self, UqRect cells);

/* Returns the title, or a translated "Untitled Map" if it is empty. */
const char *uq_map_display_title (const UqMap *self);

/* Replaces an owned string with a copy of @text. */
void uq_set_text (char **field, const char *text);

/* What a square stands for, in feet. A scale that no furniture fits, such as miles, counts as 5. */
double uq_map_feet_per_cell (const UqMap *self);

/* How many inches wide a square of @feet is at 5 ft to the inch. One of 1.5 m counts as 5 ft. */
double uq_inches_for_miniatures (double feet);
