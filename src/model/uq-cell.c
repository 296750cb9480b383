#include "model/uq-cell.h"

#include <glib/gi18n.h>

const UqTerrainInfo uq_terrains[UQ_N_TERRAINS] = {
  [UQ_TERRAIN_SOLID] = { "solid", N_ ("Solid rock"), ' ', .blocks_walking = TRUE },
  [UQ_TERRAIN_FLOOR] = { "floor", N_ ("Floor"), '.' },
  [UQ_TERRAIN_WATER] = { "water", N_ ("Water"), '~' },
  [UQ_TERRAIN_PIT] = { "pit", N_ ("Pit"), 'X', .blocks_walking = TRUE },
  [UQ_TERRAIN_GRASS] = { "grass", N_ ("Grass"), '0' },
  [UQ_TERRAIN_LONG_GRASS] = { "long-grass", N_ ("Long grass"), '1' },
  [UQ_TERRAIN_FLOWERS] = { "flowers", N_ ("Flowers"), '2' },
  [UQ_TERRAIN_TREE] = { "tree", N_ ("Tree"), '3', .blocks_walking = TRUE },
  [UQ_TERRAIN_ROCK] = { "rock", N_ ("Rock"), '4', .blocks_walking = TRUE },
  [UQ_TERRAIN_POND] = { "water", N_ ("Water"), '5' },
  [UQ_TERRAIN_SAND] = { "sand", N_ ("Sand"), '6' },
};

const char *const uq_door_kind_ids[UQ_N_DOOR_KINDS + 1] = { "door",       "double",  "archway",
                                                            "portcullis", "barred",  "window",
                                                            "arrow-slit", "one-way", NULL };
const char *const uq_door_kind_labels[UQ_N_DOOR_KINDS + 1] = {
  N_ ("Door"),       N_ ("Double door"),  N_ ("Archway"),
  N_ ("Portcullis"), N_ ("Barred door"),  N_ ("Window"),
  N_ ("Arrow slit"), N_ ("One-way door"), NULL
};
const char *const uq_door_flag_ids[UQ_N_DOOR_FLAGS + 1] = { "locked",  "stuck", "secret",
                                                            "trapped", "found", NULL };
