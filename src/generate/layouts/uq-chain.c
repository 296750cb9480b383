/* The chain generator: corridors and rooms take turns, from the left of the map to the right. */

#include "generate/passes/uq-passes.h"
#include "generate/uq-generator.h"
#include "model/records/uq-symbol-kinds.h"

static const UqOption size_option = UQ_SIZE_OPTION ("40x20");
static const UqOption room_size_option = UQ_ROOM_SIZE_OPTION ("3-6");
static const UqOption corridor_length_option = UQ_CORRIDOR_LENGTH_OPTION ("2-5");

/* A room and the corridor that leads into it from the west. */
typedef struct
{
  UqRect corridor;
  UqRect room;
} Segment;

/* Rolls the segment that starts at @start. Near the edge of the site its parts shrink to fit, but
 * never below the least that their dice can give. */
static Segment
roll_segment (const UqSite *site, UqRandom *random, UqPoint start, UqDice room_size,
              UqDice corridor_length)
{
  UqRect extent = site->extent;
  int east = extent.x + extent.width;
  int south = extent.y + extent.height;
  UqRect corridor = { start.x, start.y, uq_random_roll (random, corridor_length), 1 };
  UqRect room = uq_site_roll_room (site, random, room_size);
  int min_y, max_y;

  corridor.width = MIN (corridor.width, east - start.x - uq_dice_min (room_size));
  room.x = start.x + corridor.width;
  room.width = MIN (room.width, east - room.x);
  room.height = MIN (room.height, extent.height);

  /* The room must meet the corridor and stay inside the site. */
  min_y = MAX (start.y - room.height + 1, extent.y);
  max_y = MIN (start.y, south - room.height);
  room.y = uq_random_int (random, min_y, max_y);
  return (Segment){ corridor, room };
}

static void
add_entrance_stairs (UqSite *site, UqRect corridor)
{
  UqPoint cell = { corridor.x, corridor.y };
  UqSymbol stairs = uq_symbol_in_cell (uq_symbol_name_for (UQ_SYMBOL_STAIRS_UP), cell, UQ_EAST);

  uq_level_put_symbol (site->level, &stairs);
}

static gboolean
lay_out (UqSite *site, UqRandom *random, GError **error)
{
  UqDice room_size = uq_option_dice (&uq_option_room_size, site->values);
  UqDice corridor_length = uq_option_dice (&uq_option_corridor_length, site->values);
  UqRect extent = site->extent;
  int shortest_segment = uq_dice_min (corridor_length) + uq_dice_min (room_size);
  UqPoint next = { extent.x, extent.y + extent.height / 2 };
  /* A corridor is built only if it comes from somewhere: the last room, or the map's entrance. */
  gboolean needs_corridor = !site->is_reroll && site->above == NULL;
  int built = 0;

  if (uq_dice_min (room_size) > extent.height)
    return uq_site_check_rooms (site, 0, 1, error);

  while ((site->rooms <= 0 || built < site->rooms)
         && next.x + shortest_segment <= extent.x + extent.width)
    {
      Segment segment = roll_segment (site, random, next, room_size, corridor_length);
      UqRect room = segment.room;
      UqId id;

      next.x = room.x + room.width;
      next.y = uq_random_int (random, room.y, room.y + room.height - 1);
      if (!uq_site_rect_is_free (site, room))
        {
          needs_corridor = FALSE;
          continue;
        }

      if (needs_corridor && uq_site_rect_is_free (site, segment.corridor))
        uq_site_add_area (site, UQ_AREA_CORRIDOR, segment.corridor, UQ_OUTLINE_SQUARE);
      id = uq_site_add_area (site, UQ_AREA_ROOM, room, UQ_OUTLINE_SQUARE);
      if (built == 0)
        {
          site->entrance = id;
          if (needs_corridor)
            add_entrance_stairs (site, segment.corridor);
        }
      site->boss = id;
      built++;
      needs_corridor = TRUE;
    }
  return uq_site_check_rooms (site, built, 1, error);
}

static const UqPass layout_pass = { .name = "layout", .run = lay_out };

const UqGenerator uq_generator_chain = {
  .id = "chain",
  .label = N_ ("Chain"),
  .help = N_ ("Rooms in a row, from left to right"),
  .options =
      (const UqOption *const[]){ &size_option, &room_size_option, &corridor_length_option,
                                 &uq_option_proportions, &uq_option_doors, UQ_DOOR_FLAG_OPTIONS,
                                 &uq_option_levels, UQ_STOCK_OPTIONS, NULL },
  .theme = UQ_THEME_CRYPT,
  .passes = (const UqPass *const[]){ &layout_pass, &uq_pass_connect, UQ_DUNGEON_PASSES, NULL },
};
