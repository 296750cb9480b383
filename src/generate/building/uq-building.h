#pragma once

#include "generate/building/uq-storey.h"
#include "generate/uq-site.h"

/* The steps of the building generator. */

/* A building's outline. The top left of its main block is at 0, 0. */
typedef struct
{
  const UqProgram *program;
  UqRect blocks[UQ_N_BLOCKS]; /* empty for those that it lacks */
  UqRect extent;
  UqCorners corners;
  UqRect grounds;       /* the whole level */
  gboolean is_mirrored; /* its yard is to the west */
  UqPoint stairs;       /* the western of two cells, which the flights use in turn */
  UqDirection stairs_wall;
  gboolean allows_strips; /* long thin rooms, once plans without them have failed */
  GArray *chimneys;       /* of UqSide: the wall behind the first of the two cells of each hearth */
  UqSide front_door, back_door;
} UqHouse;

typedef enum
{
  UQ_STOREY_GROUND,
  UQ_STOREY_UPPER,
  UQ_STOREY_CELLAR
} UqStoreyKind;

/* Puts the new rooms of @storey on the site's level, with their walls and doors. */
void uq_storey_build_rooms (UqSite *site, UqStorey *storey, gboolean is_built);

/* Adds what lies in its outer walls: corners, hearths, bays, outer doors and windows. */
void uq_house_build_shell (UqHouse *house, UqSite *site, const UqStorey *storey, UqStoreyKind kind,
                           UqRandom *random);

/* The cells of a round tower's corners, which figures stand in for. */
gboolean uq_house_is_cut_off (const UqHouse *house, UqPoint cell);

/* Adds the road, the yard with its outbuildings, and the trees. */
void uq_house_add_grounds (const UqHouse *house, UqSite *site, UqRandom *random);

/* Plans the rooms within @region afresh, and leaves the outer walls. See UqGenerator.rework. */
gboolean uq_building_rework (UqSite *site, UqRect region, GError **error);
