#pragma once

#include "base/uq-option.h"
#include "model/uq-map.h"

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

/* Style files give widths in pixels of a cell this large. */
#define UQ_STYLE_CELL 16.0

/* A style's settings with a map's overrides, ready for drawing. Widths are in cells. */
typedef struct
{
  UqColor paper, floor, ink, grid_color, shade, secret, water, grass, forest, sand;
  gboolean is_gray; /* all of those are */
  double wall_width, grid_width;
  UqGridKind grid;
  UqCornerMarks corner_marks;
  gboolean numbers, hatching, shadow, weathering, title, scale_bar, compass;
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

/* Those that ship, then the user's (UqStyle). Read once. */
const GPtrArray *uq_styles (void);

/* Messages about user's style files that could not be read. Ends with NULL. */
const char *const *uq_styles_problems (void);

const UqStyle *uq_style_find (const char *id);

/* Gives the map another style. Of its overrides, those stay that say what is shown, not how. */
void uq_style_choose (UqMap *map, const UqStyle *style);

/* The map's style, or the default where this machine lacks it, with the map's overrides. */
UqValues *uq_style_values_of (const UqMap *map);
UqResolvedStyle uq_style_resolve (const UqMap *map);

UqColor uq_color_mix (UqColor a, UqColor b, double share);
UqColor uq_color_fade (UqColor color, double alpha);

typedef struct
{
  char text[8];
} UqColorName;

/* As #rrggbb. */
UqColorName uq_color_name (UqColor color);
