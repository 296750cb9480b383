#pragma once

#include "base/geometry/uq-grid.h"
#include "base/uq-limits.h"
#include "model/uq-cell.h"

/* The records that a level keeps by id: areas, symbols and labels. An empty text is stored as NULL.
 * None of these structs has padding, because a store compares them as bytes. */

typedef enum
{
  UQ_AREA_ROOM,
  UQ_AREA_CORRIDOR,
  UQ_AREA_SPOT /* a place in the key that has no floor of its own, only a pin */
} UqAreaKind;

typedef enum
{
  UQ_ROLE_ROOM,
  UQ_ROLE_ENTRANCE,
  UQ_ROLE_BOSS
} UqRole;

typedef enum
{
  UQ_OUTLINE_SQUARE,
  UQ_OUTLINE_ROUND,
  UQ_OUTLINE_OCTAGON,
  UQ_OUTLINE_CAVE
} UqOutline;

typedef enum
{
  UQ_AUDIENCE_EVERYONE,
  UQ_AUDIENCE_GM
} UqAudience;

/* What a label is written in. The style decides the exact colours. */
typedef enum
{
  UQ_INK_PLAIN,
  UQ_INK_RED,
  UQ_INK_BLUE,
  UQ_INK_GREEN
} UqInk;

/* Whether an area is on the players' handout. */
typedef enum
{
  UQ_REVEAL_AUTO,
  UQ_REVEAL_NEVER,
  UQ_REVEAL_ALWAYS
} UqReveal;

/* What an area's floor is made of. */
typedef enum
{
  UQ_MATERIAL_AUTO,
  UQ_MATERIAL_FLAGSTONES,
  UQ_MATERIAL_BRICK,
  UQ_MATERIAL_PLANKS,
  UQ_MATERIAL_MOSAIC,
  UQ_MATERIAL_EARTH,
  UQ_MATERIAL_SAND,
  UQ_MATERIAL_GRASS,
  UQ_N_MATERIALS
} UqMaterial;

/* The spellings in files, indexed by the enums above. */
extern const char *const uq_material_ids[UQ_N_MATERIALS + 1];
extern const char *const uq_area_kind_ids[4];
extern const char *const uq_role_ids[4];
extern const char *const uq_outline_ids[5];
extern const char *const uq_audience_ids[3];
extern const char *const uq_audience_labels[3];
extern const char *const uq_reveal_ids[4];
extern const char *const uq_ink_ids[5];
extern const char *const uq_ink_labels[5];

typedef struct
{
  UqId id;
  UqAreaKind kind;
  UqRole role;
  int number;      /* in the key; 0 for none */
  gboolean pinned; /* it stays when the rest is rerolled */
  UqOutline outline;
  UqRect frame; /* what a round or octagonal outline is fitted into */
  UqReveal reveal;
  gboolean explored;
  gboolean is_number_placed; /* the user has moved its number */
  UqPosition number_offset;  /* of a moved number, from the middle of the area's extent */
  gboolean is_built; /* part of a building: it has walls against open ground, and no hatching */
  UqMaterial material;
  UqId faction;          /* the line of the adventure whose territory this is, or 0 */
  gboolean is_described; /* the stocker wrote its read-aloud text, which follows the drawing */
  int unused;            /* in place of padding */
  const char *name;
  const char *read_aloud;
  const char *notes;
} UqArea;

/* Where stairs lead: a symbol on another level, which links back. Both are 0 for none. */
typedef struct
{
  UqId level;
  UqId symbol;
} UqStairLink;

/* The value of UqSymbol.opens for a key whose room is not on its level. */
#define UQ_OPENS_NOTHING ((UqId) UQ_MAX_ID)

enum
{
  UQ_MAX_NUMBER_OFFSET = UQ_MAX_LEVEL_SIDE * UQ_UNITS
};

typedef struct
{
  UqId id;
  UqPosition position; /* of its middle, in UQ_UNITS */
  int rotation;        /* degrees clockwise */
  int size;            /* in UQ_UNITS */
  UqAudience audience;
  int hit_points; /* 0 for none */
  UqId opens; /* for a key: the area whose locked doors it fits; 0 for all, or UQ_OPENS_NOTHING */
  UqStairLink link;
  UqPosition stretch; /* its width and height before rotation, or both 0 if they are its size */
  UqId content;       /* what it is the token or the mark of, or 0 */
  int unused;         /* in place of padding */
  const char *name;
  const char *variant; /* such as the hero's class */
} UqSymbol;

typedef struct
{
  UqId id;
  UqPosition position; /* of its middle, in UQ_UNITS */
  int rotation;
  int size; /* of the font, in UQ_UNITS */
  UqAudience audience;
  UqInk ink;
  gboolean is_bold;
  gboolean has_halo; /* a rim of the floor's colour, which keeps it legible over anything */
  UqId handout;      /* the one that shows it although it is the game master's, or 0 */
  const char *text;
} UqLabel;

static inline gboolean
uq_outline_has_frame (UqOutline outline)
{
  return outline == UQ_OUTLINE_ROUND || outline == UQ_OUTLINE_OCTAGON;
}

/* Every room and spot appears in the key. A corridor does only if it has a name, notes or
 * read-aloud text. */
static inline gboolean
uq_area_is_in_key (const UqArea *area)
{
  return area->kind != UQ_AREA_CORRIDOR || area->name != NULL || area->notes != NULL
         || area->read_aloud != NULL;
}

/* Returns a new string for users to read, such as "Room 4". */
char *uq_area_describe (const UqArea *area);

/* A symbol one cell large in the middle of @cell, with its top towards @top. */
UqSymbol uq_symbol_in_cell (const char *name, UqPoint cell, UqDirection top);

/* The width and height of @symbol before it is rotated, in cells. */
static inline UqVector
uq_symbol_extent (const UqSymbol *symbol)
{
  if (symbol->stretch.x != 0)
    return uq_position_vector (symbol->stretch);
  return uq_position_vector ((UqPosition){ symbol->size, symbol->size });
}

/* Sets the width and height, which are in cells, and keeps the weight of the lines. */
void uq_symbol_set_extent (UqSymbol *symbol, UqVector extent);

/* These return every cell that the record can draw on, however it is turned. */
UqRect uq_symbol_reach (const UqSymbol *symbol);
UqRect uq_label_reach (const UqLabel *label);

/* Never returns UQ_MATERIAL_AUTO. @area may be NULL. */
UqMaterial uq_area_material (const UqArea *area);
