#include "generate/building/uq-programs.h"

#define NEEDS(...)                                                                                 \
  (const UqRoomNeed[])                                                                             \
  {                                                                                                \
    __VA_ARGS__, { .use = NULL }                                                                   \
  }

enum
{
  PUBLIC = UQ_ROOM_PUBLIC,
  HEARTH = UQ_ROOM_HEARTH,
  BACK_DOOR = UQ_ROOM_BACK_DOOR,
  BAY = UQ_ROOM_BAY,
  APSE = UQ_ROOM_APSE,
  DARK = UQ_ROOM_DARK,
  OPTIONAL = UQ_ROOM_OPTIONAL,
  LOCK = UQ_ROOM_LOCK,
  KITCHEN = PUBLIC | HEARTH | BACK_DOOR
};

/* clang-format off */
const UqProgram uq_programs[] = {
  [UQ_BUILDING_INN] = {
    .sizes = { { "12-15", "7-9" }, { "6-8", "4-5" } },
    .has_landings = TRUE,
    .levels = "3",
    .ground = NEEDS (
      { { "Common Room" }, "tavern", 66, PUBLIC | HEARTH | BAY },
      { { "Snug" }, "parlour", 17, HEARTH, .off = "tavern" },
      { { "Innkeeper's Room" }, "guest-room", 13 },
      { { "Buttery" }, "cellar", 9, OPTIONAL | DARK, .off = "tavern" },
      { { "Kitchen" }, "kitchen", 70, KITCHEN, UQ_BLOCK_WING, .off = "tavern" },
      { { "Pantry" }, "pantry", 30, DARK, UQ_BLOCK_WING, .off = "kitchen" }),
    .upper = { NEEDS (
      { { "Best Room", "Blue Room" }, "bedroom", 16 },
      { { "Carters' Room" }, "dormitory", 18 },
      { { "Corner Room", "Back Room", "Garret Room", "Guest Chamber" }, "guest-room", 10 },
      { { "Back Room", "Garret Room", "Guest Chamber", "Corner Room" }, "guest-room", 10 },
      { { "Garret Room", "Guest Chamber", "Corner Room", "Back Room" }, "guest-room", 10 },
      { { "Servants' Room" }, "guest-room", 9 },
      { { "Box Room" }, "loft", 7 }) },
    .cellar = NEEDS (
      { { "Beer Cellar" }, "cellar", 60, PUBLIC },
      { { "Root Cellar" }, "pantry", 20 },
      { { "Wine Cellar" }, "cellar", 20, LOCK | OPTIONAL }),
    .outbuildings = NEEDS ({ { "Stable" }, "stable", 7 }, { { "Privy" }, "privy", 1 }),
  },
  [UQ_BUILDING_HOUSE] = {
    .sizes = { { "6-8", "7" }, { "4-6", "3-4" } },
    .yard = UQ_YARD_GARDEN,
    .has_landings = TRUE,
    .levels = "3",
    .ground = NEEDS (
      { { "Living Room" }, "living-room", 50, PUBLIC | HEARTH },
      { { "Workshop" }, "workshop", 28, .off = "living-room" },
      { { "Pantry" }, "pantry", 12, DARK, .off = "kitchen" },
      { { "Kitchen" }, "kitchen", 100, KITCHEN, UQ_BLOCK_WING, .off = "living-room" }),
    .upper = { NEEDS (
      { { "Master Bedchamber", "Bedchamber" }, "bedroom", 16 },
      { { "Children's Room", "Guest Chamber" }, "guest-room", 12 },
      { { "Bedchamber", "Servants' Room" }, "guest-room", 10 },
      { { "Box Room" }, "loft", 7 }) },
    .cellar = NEEDS (
      { { "Root Cellar" }, "pantry", 60, PUBLIC },
      { { "Storeroom" }, "storeroom", 40, OPTIONAL }),
    .outbuildings = NEEDS ({ { "Woodshed" }, "shed", 3 }, { { "Privy" }, "privy", 1 }),
  },
  [UQ_BUILDING_MANOR] = {
    .sizes = { { "16-19", "9-10" }, { "5-6", "6-7" }, { "5-6", "5-7" } },
    .corners = { UQ_CORNERS_ONE_TURRET, UQ_CORNERS_SQUARE },
    .has_landings = TRUE,
    .levels = "3-4",
    .ground = NEEDS (
      { { "Entrance Hall" }, "vestibule", 30, PUBLIC },
      { { "Dining Room" }, "dining", 26, PUBLIC | HEARTH, .off = "vestibule" },
      { { "Parlour" }, "parlour", 18, PUBLIC | HEARTH | BAY, .off = "vestibule" },
      { { "Library" }, "library", 17, PUBLIC },
      { { "Study" }, "study", 10, OPTIONAL, .off = "library" },
      { { "Kitchen" }, "kitchen", 66, KITCHEN, UQ_BLOCK_WING, .off = "dining" },
      { { "Pantry" }, "pantry", 17, DARK, UQ_BLOCK_WING, .off = "kitchen" },
      { { "Scullery" }, "scullery", 17, 0, UQ_BLOCK_WING, .off = "kitchen" },
      { { "Solar" }, "parlour", 60, PUBLIC | BAY, UQ_BLOCK_OTHER_WING },
      { { "Servants' Room" }, "dormitory", 40, 0, UQ_BLOCK_OTHER_WING }),
    .upper = { NEEDS (
      { { "Master Bedchamber", "Lord's Chamber" }, "bedroom", 24 },
      { { "Bedchamber", "Blue Room" }, "bedroom", 16 },
      { { "Guest Chamber", "Corner Room" }, "bedroom", 16 },
      { { "Children's Room", "Garret Room" }, "guest-room", 14 },
      { { "Bath Chamber" }, "washroom", 10 },
      { { "Study" }, "study", 12 },
      { { "Box Room" }, "loft", 8 }) },
    .cellar = NEEDS (
      { { "Wine Cellar" }, "cellar", 50, PUBLIC },
      { { "Storeroom" }, "storeroom", 25, PUBLIC },
      { { "Root Cellar" }, "pantry", 15 },
      { { "Strongroom" }, "treasury", 10, LOCK }),
    .outbuildings = NEEDS ({ { "Stable" }, "stable", 7 }, { { "Coach House" }, "coach-house", 4 }),
  },
  [UQ_BUILDING_TOWER] = {
        .sizes = { { "8-9", "8-9" } },
    .corners = { UQ_CORNERS_ROUND, UQ_CORNERS_SQUARE },
    .yard = UQ_YARD_GARDEN,
    .levels = "4-5",
    .ground = NEEDS (
      { { "Entrance Hall" }, "parlour", 60, PUBLIC },
      { { "Kitchen" }, "kitchen", 40, KITCHEN }),
    .upper = {
      NEEDS ({ { "Library" }, "library", 60, PUBLIC }, { { "Apprentice's Room" }, "guest-room", 40 }),
      NEEDS ({ { "Laboratory" }, "laboratory", 60, PUBLIC }, { { "Bedchamber" }, "bedroom", 40 }),
      NEEDS ({ { "Observatory" }, "observatory", 100, PUBLIC }),
    },
    .cellar = NEEDS ({ { "Summoning Room" }, "ritual", 100, PUBLIC }),
    .outbuildings = NEEDS ({ { "Woodshed" }, "shed", 3 }, { { "Privy" }, "privy", 1 }),
  },
  [UQ_BUILDING_KEEP] = {
    .sizes = { { "11-13", "10-12" }, [UQ_BLOCK_PORCH] = { "3-4", "2" } },
    .corners = { UQ_CORNERS_TURRETS, UQ_CORNERS_ONE_TURRET },
    .yard = UQ_YARD_BAILEY,
    .levels = "4",
    .ground = NEEDS (
      { { "Guardroom" }, "guardroom", 36, PUBLIC },
      { { "Barracks" }, "barracks", 26 },
      { { "Kitchen" }, "kitchen", 22, KITCHEN },
      { { "Armoury" }, "armoury", 16, LOCK, .off = "guardroom" },
      { { "Porch" }, "hallway", 100, PUBLIC, UQ_BLOCK_PORCH, .off = "guardroom" }),
    .upper = {
      NEEDS (
        { { "Great Hall" }, "hall", 68, PUBLIC },
        { { "Buttery" }, "cellar", 13 },
        { { "Side Chapel" }, "chapel", 19 }),
      NEEDS (
        { { "Council Room" }, "council", 42, PUBLIC },
        { { "Lord's Chamber" }, "bedroom", 26 },
        { { "Guest Chamber" }, "guest-room", 18 },
        { { "Strongroom" }, "treasury", 12, LOCK | DARK }),
    },
    .cellar = NEEDS (
      { { "Storeroom" }, "storeroom", 45, PUBLIC },
      { { "Well Room" }, "well", 25, PUBLIC },
      { { "Dungeon" }, "cells", 30, LOCK }),
    .outbuildings = NEEDS ({ { "Stable" }, "stable", 7 }, { { "Smithy" }, "smithy", 4 }),
  },
  [UQ_BUILDING_CHAPEL] = {
    .sizes = { { "7", "10-13" }, { "3-4", "5-6" }, { "3-4", "4-5" }, { "5", "4" } },
    .has_side_wings = TRUE,
    .yard = UQ_YARD_GRAVES,
    .levels = "3",
    .ground = NEEDS (
      { { "Porch" }, "hallway", 100, PUBLIC, UQ_BLOCK_PORCH },
      { { "Nave" }, "temple", 100, PUBLIC | APSE },
      { { "Vestry" }, "vestry", 50, PUBLIC | BACK_DOOR, UQ_BLOCK_WING, .off = "temple" },
      { { "Priest's Room" }, "guest-room", 50, HEARTH, UQ_BLOCK_WING, .off = "vestry" },
      { { "Side Chapel" }, "memorial", 100, OPTIONAL, UQ_BLOCK_OTHER_WING }),
    .upper = { NEEDS ({ { "Bell Loft" }, "belfry", 100, PUBLIC, UQ_BLOCK_PORCH }) },
    .cellar = NEEDS (
      { { "Ossuary" }, "ossuary", 100, PUBLIC, UQ_BLOCK_PORCH },
      { { "Crypt" }, "crypt", 75, PUBLIC },
      { { "Strongroom" }, "treasury", 25, LOCK | OPTIONAL }),
    .outbuildings = NEEDS ({ { "Woodshed" }, "shed", 3 }),
  },
};

/* clang-format on */

static const UqRoomNeed *
find_in (const UqRoomNeed *needs, const char *name)
{
  for (const UqRoomNeed *need = needs; need != NULL && need->use != NULL; need++)
    if (g_strv_contains (need->names, name))
      return need;
  return NULL;
}

const UqRoomNeed *
uq_programs_find_need (const char *name)
{
  for (int i = 0; i < UQ_N_BUILDINGS; i++)
    {
      const UqProgram *program = &uq_programs[i];
      const UqRoomNeed *const lists[] = { program->ground,   program->upper[0],
                                          program->upper[1], program->upper[2],
                                          program->cellar,   program->outbuildings };

      for (guint j = 0; j < G_N_ELEMENTS (lists); j++)
        {
          const UqRoomNeed *need = find_in (lists[j], name);

          if (need != NULL)
            return need;
        }
    }
  return NULL;
}
