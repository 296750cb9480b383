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
  "levels",       N_ ("Levels"), N_ ("How many levels, each with stairs to the next"),
  UQ_OPTION_DICE, "1",           1,
  UQ_MAX_LEVELS
};

const UqOption uq_option_proportions = {
  "proportions",
  N_ ("Room proportions"),
  N_ ("How a room’s width and length go together"),
  UQ_OPTION_CHOICE,
  "free",
  .choices = (const char *const[]){ "free", "squarish", "long", NULL },
  .choice_labels = (const char *const[]){ N_ ("Free"), N_ ("Squarish"), N_ ("Long halls"), NULL },
  .advanced = TRUE,
};

const UqOption uq_option_locked = { "locked",
                                    N_ ("Locked doors"),
                                    N_ ("The chance that a door is locked"),
                                    UQ_OPTION_PERCENT,
                                    "10",
                                    0,
                                    100,
                                    .advanced = TRUE };
const UqOption uq_option_stuck = {
  "stuck", N_ ("Stuck doors"), N_ ("The chance that a door is stuck"), UQ_OPTION_PERCENT, "6", 0,
  100,     .advanced = TRUE
};
const UqOption uq_option_secret = {
  "secret",
  N_ ("Secret doors"),
  N_ ("The chance that a door is secret; the boss can always be reached without one"),
  UQ_OPTION_PERCENT,
  "10",
  0,
  100,
  .advanced = TRUE
};
const UqOption uq_option_trapped = { "trapped",
                                     N_ ("Trapped doors"),
                                     N_ ("The chance that a door is trapped"),
                                     UQ_OPTION_PERCENT,
                                     "5",
                                     0,
                                     100,
                                     .advanced = TRUE };
const UqOption uq_option_stock = {
  "stock", N_ ("Stock it"), N_ ("Adds a title, room names, notes, furniture, enemies and treasure"),
  UQ_OPTION_SWITCH, "on"
};
const UqOption uq_option_ghosts = {
  "ghosts", N_ ("Ghosts"), N_ ("How many ghosts"), UQ_OPTION_DICE, "0", 0, 100000, .advanced = TRUE
};
