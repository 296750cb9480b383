#pragma once

#include <glib.h>

/* What one cell of a level holds: its terrain, its area, and the walls or doors on its north and
 * west edges. */

typedef enum
{
  UQ_TERRAIN_SOLID,
  UQ_TERRAIN_FLOOR,
  UQ_TERRAIN_WATER,
  UQ_TERRAIN_PIT,
  /* The outdoor terrains, in the order of their numbers 0 to 6. */
  UQ_TERRAIN_GRASS,
  UQ_TERRAIN_LONG_GRASS,
  UQ_TERRAIN_FLOWERS,
  UQ_TERRAIN_TREE,
  UQ_TERRAIN_ROCK,
  UQ_TERRAIN_POND,
  UQ_TERRAIN_SAND,
  UQ_N_TERRAINS
} UqTerrain;

typedef struct
{
  const char *id;
  const char *label;
  char letter; /* in saved maps and text maps */
  gboolean blocks_walking;
} UqTerrainInfo;

extern const UqTerrainInfo uq_terrains[UQ_N_TERRAINS];

/* Returns UQ_N_TERRAINS if no terrain has that letter. */
static inline UqTerrain
uq_terrain_from_letter (char letter)
{
  UqTerrain terrain = UQ_TERRAIN_SOLID;

  while (terrain < UQ_N_TERRAINS && uq_terrains[terrain].letter != letter)
    terrain++;
  return terrain;
}

static inline gboolean
uq_terrain_is_outdoor (UqTerrain terrain)
{
  return terrain >= UQ_TERRAIN_GRASS;
}

/* Whether a wall is derived where this terrain meets solid rock. */
static inline gboolean
uq_terrain_is_walled (UqTerrain terrain)
{
  return terrain != UQ_TERRAIN_SOLID && !uq_terrain_is_outdoor (terrain);
}

typedef enum
{
  UQ_EDGE_NONE,
  UQ_EDGE_WALL,
  UQ_EDGE_OPENING, /* a gap in a derived wall */
  UQ_EDGE_DOOR,
} UqEdgeType;

typedef enum
{
  UQ_DOOR_SINGLE,
  UQ_DOOR_DOUBLE,
  UQ_DOOR_ARCHWAY,
  UQ_DOOR_PORTCULLIS,
  UQ_DOOR_BARRED,
  UQ_DOOR_WINDOW,
  UQ_DOOR_ARROW_SLIT,
  UQ_DOOR_ONE_WAY, /* lets one through only in the direction of its swing */
  UQ_N_DOOR_KINDS
} UqDoorKind;

typedef enum
{
  UQ_DOOR_LOCKED = 1 << 0,
  UQ_DOOR_STUCK = 1 << 1,
  UQ_DOOR_SECRET = 1 << 2,
  UQ_DOOR_TRAPPED = 1 << 3,
  UQ_DOOR_FOUND = 1 << 4, /* the players know of this secret door */
} UqDoorFlags;

enum
{
  UQ_N_DOOR_TRAITS = 4, /* the first flags, which describe the door itself */
  UQ_N_DOOR_FLAGS
};

/* The ids are the spellings in files, and the labels are untranslated. The flag at index i has the
 * value 1 << i. */
extern const char *const uq_door_kind_ids[UQ_N_DOOR_KINDS + 1];
extern const char *const uq_door_kind_labels[UQ_N_DOOR_KINDS + 1];
extern const char *const uq_door_flag_ids[UQ_N_DOOR_FLAGS + 1];

/* What lies between two cells. Only doors use the members after the type. The directions are
 * compass directions, so an edge reads the same from both sides. */
typedef struct
{
  guint16 type : 2;       /* UqEdgeType */
  guint16 kind : 3;       /* UqDoorKind */
  guint16 flags : 5;      /* UqDoorFlags */
  guint16 swing : 2;      /* UqDirection across the edge: where the leaf opens to */
  guint16 hinge : 2;      /* UqDirection along the edge: the end it hangs on */
  guint16 is_joined : 1;  /* part of a wide door; see uq-door.h */
  guint16 is_derived : 1; /* it stands for a portal or a line; see uq-flat.h */
} UqEdge;

#define UQ_NO_EDGE ((UqEdge){ .type = UQ_EDGE_NONE })
#define UQ_WALL_EDGE ((UqEdge){ .type = UQ_EDGE_WALL })

/* Names an area or a symbol within its level. 0 is none. */
typedef guint32 UqId;

/* Packed without padding, so that chunks compare with memcmp(). */
typedef struct
{
  guint32 terrain : 8; /* UqTerrain */
  guint32 area : 24;   /* UqId */
  UqEdge north;
  UqEdge west;
} UqCell;

G_STATIC_ASSERT (sizeof (UqCell) == 8);
G_STATIC_ASSERT (UQ_N_DOOR_KINDS <= 8);

static inline gboolean
uq_edge_is_secret (UqEdge edge)
{
  return edge.type == UQ_EDGE_DOOR && (edge.flags & UQ_DOOR_SECRET) != 0;
}

/* A window is kept, placed and drawn like a door. One can see through it, but not pass. */
static inline gboolean
uq_door_kind_is_window (UqDoorKind kind)
{
  return kind == UQ_DOOR_WINDOW || kind == UQ_DOOR_ARROW_SLIT;
}

static inline gboolean
uq_edge_is_window (UqEdge edge)
{
  return edge.type == UQ_EDGE_DOOR && uq_door_kind_is_window (edge.kind);
}

static inline gboolean
uq_door_kind_swings (UqDoorKind kind)
{
  return kind == UQ_DOOR_SINGLE || kind == UQ_DOOR_DOUBLE || kind == UQ_DOOR_BARRED
         || kind == UQ_DOOR_ONE_WAY;
}

/* Whether it is a secret door that the players have not found, and so see as a wall. */
static inline gboolean
uq_edge_is_concealed (UqEdge edge)
{
  return uq_edge_is_secret (edge) && (edge.flags & UQ_DOOR_FOUND) == 0;
}
