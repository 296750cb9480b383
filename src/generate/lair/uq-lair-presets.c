#include "generate/lair/uq-lair-presets.h"

/* clang-format off */
const UqLairPreset uq_lair_presets[] = {
  [UQ_LAIR_CRYPT] = {
    .theme = UQ_THEME_CRYPT,
    .axis_width = "2", .axis_length = "3-7", .side_width = "1", .side_length = "1-3",
    .straightness = 72, .symmetry = 90, .bends = 15, .diagonals = 70,
    .passage_use = "catacomb", .has_niches = TRUE,
    .collapses = 8, .squatters = 25, .flood = 15,
  },
  [UQ_LAIR_TEMPLE] = {
    .theme = UQ_THEME_TEMPLE,
    .axis_width = "3", .axis_length = "1-4", .side_width = "1", .side_length = "1-3",
    .straightness = 88, .symmetry = 100, .bends = 30, .diagonals = 50, .curves = 100,
    .passage_use = "passage",
    .collapses = 3, .squatters = 10, .flood = 10,
  },
  [UQ_LAIR_FORTRESS] = {
    .theme = UQ_THEME_FORTRESS,
    .axis_width = "2", .axis_length = "2-7", .side_width = "1", .side_length = "0-1",
    .straightness = 65, .symmetry = 45, .bends = 10, .diagonals = 45, .shares_walls = TRUE,
    .passage_use = "passage",
    .collapses = 3,
  },
  [UQ_LAIR_MINE] = {
    .theme = UQ_THEME_MINE,
    .axis_width = "2", .axis_length = "5-9", .side_width = "1", .side_length = "2-6",
    .straightness = 60, .bends = 55, .diagonals = 100, .tunnels = 12,
    .paving = UQ_MATERIAL_EARTH, .passage_use = "drift", .has_rails = TRUE,
    .collapses = 12, .squatters = 20, .stream = 30, .flood = 15,
  },
  [UQ_LAIR_SEWER] = {
    .theme = UQ_THEME_SEWER,
    .axis_width = "3", .axis_length = "6-9", .side_width = "1", .side_length = "1-3",
    .straightness = 55, .symmetry = 15, .bends = 40, .curves = 100, .tunnels = 100,
    .paving = UQ_MATERIAL_BRICK, .has_channels = TRUE,
    .collapses = 8,
  },
  [UQ_LAIR_HIDEOUT] = {
    .theme = UQ_THEME_HIDEOUT,
    .axis_width = "1-2", .axis_length = "2-4", .side_width = "1", .side_length = "0-2",
    .straightness = 25, .bends = 30, .diagonals = 55, .tunnels = 100, .shares_walls = TRUE,
    .paving = UQ_MATERIAL_EARTH,
    .collapses = 4, .stream = 35,
  },
  [UQ_LAIR_PRISON] = {
    .theme = UQ_THEME_PRISON,
    .axis_width = "2", .axis_length = "3-6", .side_width = "1", .side_length = "0-2",
    .straightness = 85, .symmetry = 80, .bends = 8, .diagonals = 40, .shares_walls = TRUE,
    .passage_use = "passage",
    .collapses = 3, .flood = 15,
  },
  [UQ_LAIR_SANCTUM] = {
    .theme = UQ_THEME_SANCTUM,
    .axis_width = "1", .axis_length = "1-3", .side_width = "1", .side_length = "1-4",
    .straightness = 90, .symmetry = 100, .bends = 65, .diagonals = 55, .curves = 100,
    .paving = UQ_MATERIAL_MOSAIC,
  },
  [UQ_LAIR_CAVERN] = {
    .theme = UQ_THEME_CAVE,
    .axis_width = "2-3", .axis_length = "1-4", .side_width = "1-2", .side_length = "1-4",
    .straightness = 35, .bends = 45, .diagonals = 100, .tunnels = 100,
    .squatters = 20, .stream = 75,
  },
  [UQ_LAIR_RUIN] = {
    .theme = UQ_THEME_RUIN,
    .axis_width = "2-3", .axis_length = "1-5", .side_width = "1-2", .side_length = "0-2",
    .straightness = 70, .symmetry = 30, .bends = 20, .diagonals = 70, .tunnels = 100, .shares_walls = TRUE,
    .passage_use = "decay",
    .collapses = 75, .squatters = 30, .stream = 25, .flood = 40,
  },
};
/* clang-format on */
