#pragma once

#include "model/walls/uq-walls.h"
#include "render/raster/uq-texture.h"
#include "render/uq-render-context.h"
#include "render/uq-text-layout.h"

/* A scene lists what to draw for a region of a level, in layers of simple items that are measured
 * in cells. The same scene can be painted on an image or a page, or written as SVG. */

/* From the bottom up. */
typedef enum
{
  UQ_LAYER_PAPER,
  UQ_LAYER_HATCHING,
  UQ_LAYER_FLOOR,
  UQ_LAYER_WATER,
  UQ_LAYER_PICTURES,
  UQ_LAYER_SHADOW,
  UQ_LAYER_GRID,
  UQ_LAYER_DETAILS,
  UQ_LAYER_WALLS,
  UQ_LAYER_DOORS,
  UQ_LAYER_SYMBOLS,
  UQ_LAYER_LIGHT,
  UQ_LAYER_PEN,
  UQ_LAYER_NUMBERS,
  UQ_LAYER_LABELS,
  UQ_N_LAYERS
} UqLayer;

typedef struct
{
  const char *id;
  const char *label;
} UqLayerInfo;

extern const UqLayerInfo uq_layers[UQ_N_LAYERS];

typedef enum
{
  UQ_ITEM_FILL,
  UQ_ITEM_STROKE,
  UQ_ITEM_FLECKS, /* short separate lines with round ends, on a lattice of UQ_FLECK_UNITS a cell */
  UQ_ITEM_SYMBOL,
  UQ_ITEM_TEXT, /* one line, centred on its position, which is on the baseline */
  UQ_ITEM_PICTURE,
  UQ_ITEM_GLOW,  /* sheds light on what its path encloses, from its position as far as its size */
  UQ_ITEM_LIGHT, /* shows the light of the glows before it, in its pen's colour */

  /* Only a scene with objects has these. The items between them are one object, named by the text.
   */
  UQ_ITEM_OBJECT_START,
  UQ_ITEM_OBJECT_END,
} UqItemType;

enum
{
  UQ_FLECK_UNITS = 128
};

typedef struct
{
  int x0, y0, x1, y1;
} UqFleck;

/* A join whose miter would be longer than this many line widths is bevelled. */
#define UQ_MITER_LIMIT 2.0

/* Joins are round with round caps, and mitred with the others. */
typedef enum
{
  UQ_CAP_ROUND,
  UQ_CAP_SQUARE,
  UQ_CAP_BUTT
} UqCap;

typedef struct
{
  UqColor color;
  double width;
  UqCap cap;
  double dash, gap; /* both 0 for a solid line */
  /* Only a painted style has these. */
  UqTexture texture;
  gboolean is_soft; /* the line fades out towards its edges */
} UqPen;

typedef struct
{
  UqItemType type;
  UqPen pen; /* a fill uses the colour alone; with a width, a text is outlined and not filled */
  UqPath *path;
  UqPath *clips[3];  /* it shows only inside these; unused ones are NULL and come last */
  UqPath *hidden_by; /* a later item covers this, so painting may skip it; or NULL */
  GArray *flecks;    /* of UqFleck */
  char *text;        /* for a symbol, the name of its drawing */
  UqFace face;
  UqVector position;
  double size;
  int rotation;             /* in degrees clockwise */
  const UqPicture *picture; /* of the scene's level; the pen's colour gives its opacity */
} UqItem;

typedef struct
{
  UqRenderContext *context;
  const UqLevel *level; /* as drawn */
  const UqLevel *flat;
  gboolean has_objects;
  const UqResolvedStyle *style;
  UqRect region;
  int cell_size; /* in pixels: small cells get less detail, and the grid is set on whole pixels */
  UqWalls walls;
  GPtrArray *figures; /* those that reach the region */
  UqPath *ground; /* round the floor and the open ground; NULL until uq_scene_ground() is called */
  GArray *layers[UQ_N_LAYERS]; /* of UqItem */
} UqScene;

/* The scene is complete within @region, where it looks the same whichever region was asked for.
 * Outside it, things may be missing. The scene holds a reference to @context. */
UqScene *uq_scene_new (const UqRenderContext *context, UqRect region, int cell_size);

/* The same, with a named object for each room and door. It is for writers, and cannot be painted.
 */
UqScene *uq_scene_new_with_objects (const UqRenderContext *context, UqRect region, int cell_size);

void uq_scene_free (UqScene *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqScene, uq_scene_free)

/* The least cell sizes, in pixels, at which things are drawn. */
enum
{
  UQ_SHOWS_SYMBOLS = 4,
  UQ_SHOWS_GRID = 7,
  UQ_SHOWS_DETAILS = 10
};

/* These add an item to a layer, unless it is empty. The scene takes its own reference to each path
 * and array, and its own copy of a text. */
void uq_scene_add (UqScene *self, UqLayer layer, UqItem item);
void uq_scene_fill (UqScene *self, UqLayer layer, UqPath *path, UqColor color);
void uq_scene_stroke (UqScene *self, UqLayer layer, UqPath *path, UqPen pen);
void uq_scene_fleck (UqScene *self, UqLayer layer, GArray *flecks, UqColor color, double width);
void uq_scene_write (UqScene *self, UqLayer layer, const char *text, UqVector position, double size,
                     UqFace face);

/* These add an item that shows only on the floor and on open ground. */
void uq_scene_fill_on_ground (UqScene *self, UqLayer layer, UqPath *path, UqColor color);
void uq_scene_stroke_on_ground (UqScene *self, UqLayer layer, UqPath *path, UqPen pen);
UqPath *uq_scene_ground (UqScene *self);

void uq_scene_start_object (UqScene *self, UqLayer layer, const char *name);
void uq_scene_end_object (UqScene *self, UqLayer layer);

gboolean uq_scene_has_cave (const UqScene *self);

/* Whether figures change @cell or a neighbour, so that its walls may not follow the grid. */
gboolean uq_scene_is_near_figure (const UqScene *self, UqPoint cell);

/* Adds short lines at right angles to @line, about @spacing apart. They reach @length to its right,
 * or to its left if that is negative, and every other one is shorter. */
void uq_path_add_ticks (UqPath *path, const UqPolyline *line, double spacing, double length);

GArray *uq_flecks_new (void);
void uq_flecks_add (GArray *flecks, UqVector from, UqVector to);

/* uq_scene_new() calls these, each of which has its own file. */
void uq_scene_add_hatching (UqScene *self);
void uq_scene_add_landscape (UqScene *self);
void uq_scene_add_roads (UqScene *self);
void uq_scene_add_rooms (UqScene *self);
void uq_scene_add_water (UqScene *self);
void uq_scene_add_rivers (UqScene *self);
void uq_scene_add_heights (UqScene *self);
void uq_scene_add_stairs (UqScene *self);
void uq_scene_add_lines (UqScene *self);
void uq_scene_add_pen (UqScene *self);
void uq_scene_add_pictures (UqScene *self);
void uq_scene_add_grid (UqScene *self);
void uq_scene_add_corner_marks (UqScene *self);
void uq_scene_add_walls (UqScene *self);
void uq_scene_add_shadows (UqScene *self);
void uq_scene_add_doors (UqScene *self);
void uq_scene_add_symbols (UqScene *self);
void uq_scene_add_title (UqScene *self);
void uq_scene_add_floors (UqScene *self);
void uq_scene_add_masonry (UqScene *self);
void uq_scene_add_cave_rocks (UqScene *self);
void uq_scene_add_painted_trees (UqScene *self);
void uq_scene_add_lights (UqScene *self);
void uq_scene_add_hexes (UqScene *self, UqPen pen);
void uq_scene_add_worn_paper (UqScene *self);

/* The texture of a painted style for a fill of @color on @layer. */
UqTexture uq_scene_choose_texture (const UqScene *self, UqLayer layer, UqColor color);
/* Paints @water with a wet bank round it and shallows inside its shore, within @clips. */
void uq_scene_add_painted_water (UqScene *self, UqPath *water, UqPath *const clips[2]);

/* Paints @walls in masonry, as thick as an outer wall. */
void uq_scene_add_stone_course (UqScene *self, UqLayer layer, UqPath *walls);

/* Whether @symbol is drawn by uq_scene_add_stairs(), and not from its drawing. */
gboolean uq_scene_is_flight (const UqScene *self, const UqSymbol *symbol);

/* Whether the walls near @cell of a flat level are laid in stone, and are not a cave's. */
gboolean uq_cell_is_masonry (UqPoint cell, gconstpointer flat);
