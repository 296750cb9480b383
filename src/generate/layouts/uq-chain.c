#include "generate/passes/uq-passes.h"
#include "generate/uq-generator.h"
#include "model/records/uq-symbol-kinds.h"

static const UqOption size_option = UQ_SIZE_OPTION ("40x20");
static const UqOption room_size_option = UQ_ROOM_SIZE_OPTION ("3-6");
static const UqOption corridor_length_option = UQ_CORRIDOR_LENGTH_OPTION ("2-5");

static gboolean
lay_out (UqSite *site, UqRandom *random, GError **error)
{
  UqDice room_size = uq_option_dice (&uq_option_room_size, site->values);
  UqDice corridor_length = uq_option_dice (&uq_option_corridor_length, site->values);
  UqRect extent = site->extent;
  int east = extent.x + extent.width;
  int south = extent.y + extent.height;
  int least_room = uq_dice_min (room_size);
  UqPoint head = { extent.x, extent.y + extent.height / 2 };
  gboolean joined = !site->is_reroll && site->above == NULL;
  int built = 0;

  while ((site->rooms <= 0 || built < site->rooms) && least_room <= extent.height
         && head.x + uq_dice_min (corridor_length) + least_room <= east)
    {
      UqRect corridor = { head.x, head.y, uq_random_roll (random, corridor_length), 1 };
      UqRect room = uq_site_roll_room (site, random, room_size);

      /* The last pieces shrink to fit, but never out of their ranges. */
      corridor.width = MIN (corridor.width, east - head.x - least_room);
      room.x = head.x + corridor.width;
      room.width = MIN (room.width, east - room.x);
      room.height = MIN (room.height, extent.height);
      room.y = uq_random_int (random, MAX (head.y - room.height + 1, extent.y),
                              MIN (head.y, south - room.height));
      head = (UqPoint){ room.x + room.width,
                        uq_random_int (random, room.y, room.y + room.height - 1) };

      if (!uq_site_rect_is_free (site, room))
        {
          joined = FALSE;
          continue;
        }
      if (joined && uq_site_rect_is_free (site, corridor))
        uq_site_add_area (site, UQ_AREA_CORRIDOR, corridor, UQ_OUTLINE_SQUARE);
      site->boss = uq_site_add_area (site, UQ_AREA_ROOM, room, UQ_OUTLINE_SQUARE);
      if (built++ == 0)
        site->entrance = site->boss;
      if (built == 1 && joined)
        {
          UqSymbol stairs = uq_symbol_in_cell (uq_symbol_name_for (UQ_SYMBOL_STAIRS_UP),
                                               (UqPoint){ corridor.x, corridor.y }, UQ_EAST);

          uq_level_put_symbol (site->level, &stairs);
        }
      joined = TRUE;
    }
  return uq_site_check_rooms (site, built, 1, error);
}

const UqGenerator uq_generator_chain = {
  .id = "chain",
  .label = N_ ("Chain"),
  .help = N_ ("Rooms in a row, from left to right"),
  .options =
      (const UqOption *const[]){ &size_option, &room_size_option, &corridor_length_option,
                                 &uq_option_proportions, &uq_option_doors, UQ_DOOR_FLAG_OPTIONS,
                                 &uq_option_levels, UQ_STOCK_OPTIONS, NULL },
  .theme = UQ_THEME_CRYPT,
  .passes = (const UqPass *const[]){ &(const UqPass){ "layout", lay_out }, &uq_pass_connect,
                                     UQ_DUNGEON_PASSES, NULL },
};
