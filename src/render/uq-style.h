#pragma once

#include "base/uq-option.h"
#include "model/uq-map.h"

/* A style is a named set of colours, line widths and switches that says how maps are drawn. Some
 * ship with the program, users can add their own, and a map can override any setting. */

typedef enum
{
  UQ_GRID_DASHED,
  UQ_GRID_DOTTED,
  UQ_GRID_SOLID,
  UQ_GRID_NONE
} UqGridKind;

typedef enum
{
  UQ_MARKS_NONE,
  UQ_MARKS_ROOMS,
  UQ_MARKS_ALL
} UqCornerMarks;

typedef enum
{
  UQ_FURNITURE_INK,
  UQ_FURNITURE_COLOR,
  UQ_FURNITURE_NONE,
  UQ_FURNITURE_OUTDOORS /* in ink, and only where it serves as a landmark */
} UqFurnitureLook;

/* Style files give widths in pixels of a cell this large. */
#define UQ_STYLE_CELL 16.0

/* A style's settings with a map's overrides, ready for drawing. Widths are in cells. */
typedef struct
{
  UqColor paper, floor, ink, grid_color, shade, secret, water, grass, forest, sand;
  UqColor wood, brick, earth;
  gboolean is_gray; /* whether all the colours above are shades of grey */
  double wall_width, grid_width;
  UqGridKind grid;
  UqCornerMarks corner_marks;
  gboolean numbers, hatching, shadow, weathering, title, scale_bar, compass;
  gboolean textures, lights, worn_paper, has_hexes;
  double wandering; /* how far the pen strays from a wall */
  UqFurnitureLook furniture;
  const char *font; /* interned */
} UqResolvedStyle;

/* What a style file can set and a map can override. */
extern const UqOption *const uq_style_options[];

typedef struct
{
  char *id;
  char *label; /* translated */
  UqValues *values;
} UqStyle;

/* Reads a style file. Errors name the setting or the line. */
UqStyle *uq_style_parse (const char *id, const char *text, GError **error);
void uq_style_free (UqStyle *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqStyle, uq_style_free)

/* Returns the styles (UqStyle) that ship, then the user's. They are read once and never freed. */
const GPtrArray *uq_styles (void);

/* Returns a message for each of the user's style files that could not be read, and then NULL. */
const char *const *uq_styles_problems (void);

/* Ignores case, and returns NULL if there is no such style. */
const UqStyle *uq_style_find (const char *id);

/* Gives the map another style. Its overrides are dropped, except those that show or hide the room
 * numbers, title, scale bar and compass. */
void uq_style_choose (UqMap *map, const UqStyle *style);

/* Returns the settings of the map's style, or of the default style if that one is not installed,
 * with the map's overrides applied. The caller frees them. */
UqValues *uq_style_values_of (const UqMap *map);
UqResolvedStyle uq_style_resolve (const UqMap *map);

/* The width of the outer walls of buildings, in cells. */
double uq_style_built_wall_width (const UqResolvedStyle *style);

/* Returns the opaque colour that is @share of the way from @a to @b. */
UqColor uq_color_mix (UqColor a, UqColor b, double share);
UqColor uq_color_fade (UqColor color, double alpha);

typedef struct
{
  char text[8];
} UqColorName;

/* Formats the colour as #rrggbb. */
UqColorName uq_color_name (UqColor color);

/* Returns the colour of @ink. On a dark floor it is a lighter shade. */
UqColor uq_style_ink_color (const UqResolvedStyle *style, UqInk ink);

/* Whether the ink would be lost on the paper, as it is on the dark rock of a painting. */
gboolean uq_style_has_dark_paper (const UqResolvedStyle *style);

/* Whether the style needs pixels, so that a page or an SVG has to embed a picture of it. */
static inline gboolean
uq_style_is_painted (const UqResolvedStyle *style)
{
  return style->textures || style->lights;
}
