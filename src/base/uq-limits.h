#pragma once

#include <glib.h>

/* Every limit on input. help/reference/limits.md lists them for users. */

enum
{
  UQ_KIB = 1024,
  UQ_MIB = 1024 * 1024
};

enum
{
  UQ_MAX_LEVEL_SIDE = 2048,   /* in cells */
  UQ_MAX_COORDINATE = 100000, /* in cells from the origin */
  UQ_MAX_LEVELS = 256,
  UQ_MAX_CELLS = 64 * 1024 * 1024, /* on all levels */
  UQ_MAX_THINGS = 1000000,         /* areas, symbols and labels on all levels */
  UQ_MAX_TEXT_BYTES = 256 * UQ_KIB,
  UQ_MAX_MAP_TEXT_BYTES = 40 * UQ_MIB, /* so that a map's file stays within its own limit */
  UQ_MAX_NESTING = 32,
  UQ_MAX_JSON_VALUES = 16000000,
  UQ_MAX_ID = 4000000,
  UQ_MAX_NUMBER = 9999999, /* of a room in the key */
  UQ_MAX_FILE_BYTES = 256 * UQ_MIB,
  UQ_MAX_UNPACKED_BYTES = 64 * UQ_MIB, /* of a map in a ZIP archive */
  UQ_MAX_HISTORY_BYTES = 256 * UQ_MIB, /* of earlier states, which Undo goes back to */
  UQ_MAX_DICE = 100,
  UQ_MAX_AMOUNT = 1000000, /* a roll of dice, hit points or a map's scale */
  UQ_MIN_CELL_SIZE = 4,    /* in pixels */
  UQ_MAX_CELL_SIZE = 600,
  UQ_MAX_MARGIN = 100,
  UQ_MAX_PICTURE_SIDE = 100000, /* in pixels */
  UQ_MAX_PAGES = 2000,
  UQ_MAX_SYMBOL_SIZE = 64,       /* in cells */
  UQ_MAX_CREATURE_SPACE = 50,    /* in feet */
  UQ_MAX_GROUP = 200,            /* creatures whose count is typed */
  UQ_MAX_ADVENTURE_LINES = 2000, /* rumours, factions, statistics and so on */
  UQ_MAX_STOCKED_ROOMS = 200,    /* at a time; further ones get only a feature */
  UQ_MAX_PLAY_MARKS = 500000,    /* revealed rooms and blocks of cells, doors and tokens */
  UQ_MAX_HANDOUTS = 100,
  UQ_MAX_PARTY = 12,
  UQ_MAX_PARTY_LEVEL = 20,
  UQ_MAX_DRAWING_BYTES = UQ_MIB,
  UQ_MAX_VERTICES = 2000,           /* of one figure */
  UQ_MAX_FIGURE_LENGTH = 20000,     /* in cells */
  UQ_MAX_FIGURE_WIDTH = 64,         /* in cells, for a door off the grid too */
  UQ_MAX_IMAGE_BYTES = 32 * UQ_MIB, /* of one picture that is put on a map */
  UQ_MAX_IMAGE_PIXELS = 50000000,
  UQ_MAX_IMAGE_SIDE = 16384,
  UQ_MAX_MAP_IMAGE_BYTES = 96 * UQ_MIB, /* of all pictures on a map */
  UQ_MAX_MAP_IMAGE_PIXELS = 200000000,
};

/* The shortest length that a square can stand for, in the map's own unit. */
#define UQ_LEAST_SCALE 0.001

/* Whether @text, which may be NULL, is within the limit for one text. */
gboolean uq_text_check_length (const char *text, GError **error);
