#pragma once

#include "base/uq-dice.h"

/* What each sort of building needs: its blocks, and the rooms of each storey. */

typedef enum
{
  UQ_BUILDING_INN,
  UQ_BUILDING_HOUSE,
  UQ_BUILDING_MANOR,
  UQ_BUILDING_TOWER,
  UQ_BUILDING_KEEP,
  UQ_BUILDING_CHAPEL,
  UQ_N_BUILDINGS
} UqBuildingId;

/* The front of a building is to the south. Only its main block, or its porch tower, has upper
 * floors. */
typedef enum
{
  UQ_BLOCK_MAIN,
  UQ_BLOCK_WING,
  UQ_BLOCK_OTHER_WING,
  UQ_BLOCK_PORCH,
  UQ_N_BLOCKS
} UqBlock;

typedef enum
{
  UQ_ROOM_PUBLIC = 1 << 0, /* other rooms may be reached through it */
  UQ_ROOM_HEARTH = 1 << 1,
  UQ_ROOM_BACK_DOOR = 1 << 2,
  UQ_ROOM_BAY = 1 << 3,
  UQ_ROOM_APSE = 1 << 4,
  UQ_ROOM_DARK = 1 << 5,     /* it has no windows */
  UQ_ROOM_OPTIONAL = 1 << 6, /* half of such buildings do without it */
  UQ_ROOM_LOCK = 1 << 7
} UqRoomFlags;

enum
{
  UQ_MOST_NAMES = 6,
  UQ_MOST_UPPER_PLANS = 3
};

typedef struct
{
  const char *names[UQ_MOST_NAMES + 1];
  const char *use;
  int share;   /* of its block's floor */
  guint flags; /* UqRoomFlags */
  UqBlock block;
  const char *off; /* the use of the room that its door should open off, or NULL */
} UqRoomNeed;

typedef enum
{
  UQ_CORNERS_SQUARE,
  UQ_CORNERS_ONE_TURRET,
  UQ_CORNERS_TURRETS,
  UQ_CORNERS_ROUND
} UqCorners;

typedef enum
{
  UQ_YARD_COURT, /* for horses and carts */
  UQ_YARD_GARDEN,
  UQ_YARD_BAILEY, /* its wall guards the front door too */
  UQ_YARD_GRAVES
} UqYard;

/* A list of needs ends with one that has no use. The first room of a storey has the stairs. */
typedef struct
{
  const char *sizes[UQ_N_BLOCKS][2]; /* dice for the width and depth of each block that it has */
  gboolean has_side_wings;           /* and not wings at the back */
  UqCorners corners[2];              /* the usual ones, and the rarer */
  gboolean has_landings;             /* the rooms upstairs open off a passage */
  UqYard yard;
  const char *levels; /* dice; the cellar counts */
  const UqRoomNeed *ground;
  const UqRoomNeed *upper[UQ_MOST_UPPER_PLANS]; /* taken in turn */
  const UqRoomNeed *cellar;
  const UqRoomNeed *outbuildings; /* whose share is their width */
} UqProgram;

extern const UqProgram uq_programs[UQ_N_BUILDINGS];

/* Returns a need that has @name, or NULL. */
const UqRoomNeed *uq_programs_find_need (const char *name);
