#pragma once

#include "base/uq-limits.h"
#include "base/uq-option.h"

#include <glib/gi18n.h>

/* The options that generators share, so that the same setting has the same flag in all of them.
 * A generator that wants another default defines its own UqOption with one of these macros. Values
 * are stored by key, so a pass can read either through the shared uq_option_* constant. */

enum
{
  UQ_MAX_ROOMS_ASKED = 5000,
  UQ_MAX_TOKENS_OF_A_KIND = 100000
};

#define UQ_SIZE_OPTION(default_value)                                                              \
  {                                                                                                \
    .key = "size", .label = N_ ("Map size"),                                                       \
    .help = N_ ("Width and height in squares, such as 40x30"), .type = UQ_OPTION_SIZE,             \
    .default_text = (default_value), .min = 2, .max = UQ_MAX_LEVEL_SIDE,                           \
  }

#define UQ_ROOMS_OPTION(least)                                                                     \
  {                                                                                                \
    .key = "rooms", .label = N_ ("Rooms"),                                                         \
    .help = N_ ("How many rooms; when left out, as many as suit the map size"),                    \
    .type = UQ_OPTION_DICE, .min = (least), .max = UQ_MAX_ROOMS_ASKED,                             \
  }

#define UQ_ROOM_SIZE_OPTION(default_value)                                                         \
  {                                                                                                \
    .key = "room-size", .label = N_ ("Room size"),                                                 \
    .help = N_ ("Squares along each side of a room"), .type = UQ_OPTION_DICE,                      \
    .default_text = (default_value), .min = 1, .max = 100, .advanced = TRUE,                       \
  }

#define UQ_CORRIDOR_LENGTH_OPTION(default_value)                                                   \
  {                                                                                                \
    .key = "corridor-length", .label = N_ ("Corridor length"),                                     \
    .help = N_ ("Squares from one room to the next"), .type = UQ_OPTION_DICE,                      \
    .default_text = (default_value), .min = 1, .max = 100, .advanced = TRUE,                       \
  }

#define UQ_LOOPS_OPTION(default_value)                                                             \
  {                                                                                                \
    .key = "loops", .label = N_ ("Loops"),                                                         \
    .help = N_ ("How many of the possible extra ways round are built"), .type = UQ_OPTION_PERCENT, \
    .default_text = (default_value), .min = 0, .max = 100, .advanced = TRUE,                       \
  }

#define UQ_DOORS_OPTION(default_value)                                                             \
  {                                                                                                \
    .key = "doors", .label = N_ ("Doors"), .help = N_ ("The chance that a doorway has a door"),    \
    .type = UQ_OPTION_PERCENT, .default_text = (default_value), .min = 0, .max = 100,              \
    .advanced = TRUE,                                                                              \
  }

#define UQ_WATER_OPTION(default_value)                                                             \
  {                                                                                                \
    .key = "water", .label = N_ ("Flooding"),                                                      \
    .help = N_ ("Roughly how much of the floor is under water"), .type = UQ_OPTION_PERCENT,        \
    .default_text = (default_value), .min = 0, .max = 100, .advanced = TRUE,                       \
  }

#define UQ_ENEMIES_OPTION(default_value, is_advanced)                                              \
  {                                                                                                \
    .key = "enemies", .label = N_ ("Enemies"), .help = N_ ("How many enemies"),                    \
    .type = UQ_OPTION_DICE, .default_text = (default_value), .min = 0,                             \
    .max = UQ_MAX_TOKENS_OF_A_KIND, .advanced = (is_advanced),                                     \
  }

#define UQ_CHESTS_OPTION(default_value, is_advanced)                                               \
  {                                                                                                \
    .key = "chests", .label = N_ ("Chests"), .help = N_ ("How many chests"),                       \
    .type = UQ_OPTION_DICE, .default_text = (default_value), .min = 0,                             \
    .max = UQ_MAX_TOKENS_OF_A_KIND, .advanced = (is_advanced),                                     \
  }

#define UQ_HOLES_OPTION(default_value, is_advanced)                                                \
  {                                                                                                \
    .key = "holes", .label = N_ ("Holes"), .help = N_ ("How many holes in the floor"),             \
    .type = UQ_OPTION_DICE, .default_text = (default_value), .min = 0,                             \
    .max = UQ_MAX_TOKENS_OF_A_KIND, .advanced = (is_advanced),                                     \
  }

#define UQ_HIT_POINTS_OPTION(default_value)                                                        \
  {                                                                                                \
    .key = "hit-points", .label = N_ ("Hit points"),                                               \
    .help = N_ ("Rolled once for each enemy and shown under its token"), .type = UQ_OPTION_DICE,   \
    .default_text = (default_value), .min = 1, .max = UQ_MAX_AMOUNT, .advanced = TRUE,             \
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

/* These are in the order of the bits of UqDoorFlags. */
#define UQ_DOOR_FLAG_OPTIONS                                                                       \
  &uq_option_locked, &uq_option_stuck, &uq_option_secret, &uq_option_trapped
#define UQ_STOCK_OPTIONS                                                                           \
  &uq_option_stock, &uq_option_enemies, &uq_option_chests, &uq_option_holes, &uq_option_ghosts,    \
      &uq_option_hit_points
