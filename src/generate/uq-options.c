#include "generate/uq-options.h"

const UqOption uq_option_map_size = UQ_SIZE_OPTION (NULL);
const UqOption uq_option_rooms = UQ_ROOMS_OPTION (3);
const UqOption uq_option_room_size = UQ_ROOM_SIZE_OPTION (NULL);
const UqOption uq_option_corridor_length = UQ_CORRIDOR_LENGTH_OPTION (NULL);
const UqOption uq_option_loops = UQ_LOOPS_OPTION ("50");
const UqOption uq_option_water = UQ_WATER_OPTION (NULL);
const UqOption uq_option_doors = UQ_DOORS_OPTION ("100");
const UqOption uq_option_enemies = UQ_ENEMIES_OPTION (NULL, TRUE);
const UqOption uq_option_chests = UQ_CHESTS_OPTION (NULL, TRUE);
const UqOption uq_option_holes = UQ_HOLES_OPTION (NULL, TRUE);
const UqOption uq_option_hit_points = UQ_HIT_POINTS_OPTION (NULL);

const UqOption uq_option_levels = {
  .key = "levels",
  .label = N_ ("Levels"),
  .help = N_ ("How many levels, each with stairs to the next"),
  .type = UQ_OPTION_DICE,
  .default_text = "1",
  .min = 1,
  .max = UQ_MAX_LEVELS,
};

const UqOption uq_option_proportions = {
  .key = "proportions",
  .label = N_ ("Room proportions"),
  .help = N_ ("How a room’s width and length go together"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "free",
  .choices = (const char *const[]){ "free", "squarish", "long", NULL },
  .choice_labels = (const char *const[]){ N_ ("Free"), N_ ("Squarish"), N_ ("Long halls"), NULL },
  .advanced = TRUE,
};

const UqOption uq_option_locked = {
  .key = "locked",
  .label = N_ ("Locked doors"),
  .help = N_ ("The chance that a door is locked"),
  .type = UQ_OPTION_PERCENT,
  .default_text = "10",
  .min = 0,
  .max = 100,
  .advanced = TRUE,
};

const UqOption uq_option_stuck = {
  .key = "stuck",
  .label = N_ ("Stuck doors"),
  .help = N_ ("The chance that a door is stuck"),
  .type = UQ_OPTION_PERCENT,
  .default_text = "6",
  .min = 0,
  .max = 100,
  .advanced = TRUE,
};

const UqOption uq_option_secret = {
  .key = "secret",
  .label = N_ ("Secret doors"),
  .help = N_ ("The chance that a door is secret; the boss can always be reached without one"),
  .type = UQ_OPTION_PERCENT,
  .default_text = "10",
  .min = 0,
  .max = 100,
  .advanced = TRUE,
};

const UqOption uq_option_trapped = {
  .key = "trapped",
  .label = N_ ("Trapped doors"),
  .help = N_ ("The chance that a door is trapped"),
  .type = UQ_OPTION_PERCENT,
  .default_text = "5",
  .min = 0,
  .max = 100,
  .advanced = TRUE,
};

const UqOption uq_option_stock = {
  .key = "stock",
  .label = N_ ("Stock it"),
  .help = N_ ("Adds a title, room names, notes, furniture, enemies and treasure"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "on",
};

const UqOption uq_option_ghosts = {
  .key = "ghosts",
  .label = N_ ("Ghosts"),
  .help = N_ ("How many ghosts"),
  .type = UQ_OPTION_DICE,
  .default_text = "0",
  .min = 0,
  .max = UQ_MAX_TOKENS_OF_A_KIND,
  .advanced = TRUE,
};
