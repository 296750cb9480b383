#pragma once

#include "generate/stock/uq-needs.h"
#include "model/adventure/uq-room-floor.h"

/* What anyone sees on coming into a room. Nothing that is for the game master alone is among it. */

/* How a piece of furniture is spoken of. These are read from data/sights.json. */
typedef struct
{
  const char *one;  /* "a bookcase" */
  const char *many; /* "bookcases" */
  const char *verb; /* "stand" */
  int rank;         /* the higher, the sooner it is noticed */
  UqNeeds meets;
} UqPieceWords;

typedef enum
{
  UQ_SPOT_MIDDLE,
  UQ_SPOT_WALL,
  UQ_SPOT_CORNER,
  UQ_SPOT_WALLS,
  UQ_SPOT_ABOUT
} UqWhereabouts;

/* All the pieces in a room that go by one name, or its water, its dais and so on. */
typedef struct
{
  const UqPieceWords *words;
  int count;
  UqWhereabouts whereabouts;
  const char *side; /* such as "north" or "south-west" */
} UqSight;

enum
{
  UQ_MOST_SIGHTS = 3
};

typedef struct
{
  const char *form;  /* "plain", "long", "round", "octagon", "cave", "spot" or "road" */
  const char *size;  /* "small", "medium" or "large" */
  const char *floor; /* the id of a material, or "flooded" */
  UqSight sights[UQ_MOST_SIGHTS]; /* the most striking first; the unused ones have no words */
  UqSight light;
  UqNeeds meets;
  UqPoint places[UQ_MOST_NEEDS]; /* of a thing that meets each of those */
} UqSights;

UqSights uq_sights_observe (const UqRoomFloor *floor, const UqArea *room, double feet_per_cell);

gboolean uq_sight_equal (const UqSight *a, const UqSight *b);
