#pragma once

#include "base/uq-option.h"

/* The options that generators share, so that one meaning has one flag. A generator that wants
 * another default makes its own row with the macro; passes read either through the plain row. */

#include "base/uq-limits.h"

#include <glib/gi18n.h>

#define UQ_SIZE_OPTION(preset)                                                                     \
  {                                                                                                \
    "size", N_ ("Map size"), N_ ("Width and height in squares, such as 40x30"), UQ_OPTION_SIZE,    \
        preset, 2, UQ_MAX_LEVEL_SIDE                                                               \
  }
#define UQ_ROOMS_OPTION(least)                                                                     \
  {                                                                                                \
    "rooms", N_ ("Rooms"), N_ ("How many rooms; when left out, as many as suit the map size"),     \
        UQ_OPTION_DICE, NULL, least, 5000                                                          \
  }
#define UQ_ROOM_SIZE_OPTION(preset)                                                                \
  {                                                                                                \
    "room-size", N_ ("Room size"), N_ ("Squares along each side of a room"), UQ_OPTION_DICE,       \
        preset, 1, 100                                                                             \
  }
#define UQ_CORRIDOR_LENGTH_OPTION(preset)                                                          \
  {                                                                                                \
    "corridor-length", N_ ("Corridor length"), N_ ("Squares from one room to the next"),           \
        UQ_OPTION_DICE, preset, 1, 100                                                             \
  }
#define UQ_LOOPS_OPTION(preset)                                                                    \
  {                                                                                                \
    "loops", N_ ("Loops"), N_ ("How many of the possible extra ways round are built"),             \
        UQ_OPTION_PERCENT, preset, 0, 100                                                          \
  }
#define UQ_DOORS_OPTION(preset)                                                                    \
  {                                                                                                \
    "doors", N_ ("Doors"), N_ ("The chance that a doorway has a door"), UQ_OPTION_PERCENT, preset, \
        0, 100, .advanced = TRUE                                                                   \
  }
#define UQ_WATER_OPTION(preset)                                                                    \
  {                                                                                                \
    "water", N_ ("Flooding"), N_ ("Roughly how much of the floor is under water"),                 \
        UQ_OPTION_PERCENT, preset, 0, 100, .advanced = TRUE                                        \
  }
#define UQ_ENEMIES_OPTION(preset, fold)                                                            \
  {                                                                                                \
    "enemies", N_ ("Enemies"), N_ ("How many enemies"), UQ_OPTION_DICE, preset, 0, 100000,         \
        .advanced = (fold)                                                                         \
  }
#define UQ_CHESTS_OPTION(preset, fold)                                                             \
  {                                                                                                \
    "chests", N_ ("Chests"), N_ ("How many chests"), UQ_OPTION_DICE, preset, 0, 100000,            \
        .advanced = (fold)                                                                         \
  }
#define UQ_HOLES_OPTION(preset, fold)                                                              \
  {                                                                                                \
    "holes", N_ ("Holes"), N_ ("How many holes in the floor"), UQ_OPTION_DICE, preset, 0, 100000,  \
        .advanced = (fold)                                                                         \
  }
#define UQ_HIT_POINTS_OPTION(preset)                                                               \
  {                                                                                                \
    "hit-points", N_ ("Hit points"), N_ ("Rolled once for each enemy and shown under its token"),  \
        UQ_OPTION_DICE, preset, 1, UQ_MAX_AMOUNT, .advanced = TRUE                                 \
  }

extern const UqOption uq_option_map_size;
extern const UqOption uq_option_levels;
extern const UqOption uq_option_rooms;
extern const UqOption uq_option_room_size;
extern const UqOption uq_option_corridor_length;
extern const UqOption uq_option_proportions; /* its choices are those of UqCorrelation */
extern const UqOption uq_option_loops;
extern const UqOption uq_option_water;
extern const UqOption uq_option_doors;
extern const UqOption uq_option_locked;
extern const UqOption uq_option_stuck;
extern const UqOption uq_option_secret;
extern const UqOption uq_option_trapped;
extern const UqOption uq_option_stock;
extern const UqOption uq_option_enemies;
extern const UqOption uq_option_chests;
extern const UqOption uq_option_holes;
extern const UqOption uq_option_ghosts;
extern const UqOption uq_option_hit_points;

#define UQ_DOOR_FLAG_OPTIONS                                                                       \
  &uq_option_locked, &uq_option_stuck, &uq_option_secret, &uq_option_trapped
#define UQ_STOCK_OPTIONS                                                                           \
  &uq_option_stock, &uq_option_enemies, &uq_option_chests, &uq_option_holes, &uq_option_ghosts,    \
      &uq_option_hit_points
