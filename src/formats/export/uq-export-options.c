/* The options that the command line and the export dialog offer for every format. */

#include "base/uq-error.h"
#include "base/uq-limits.h"
#include "formats/export/uq-export.h"
#include "model/key/uq-room-numbers.h"

#include <glib/gi18n.h>

const UqOption uq_option_view = {
  .key = "view",
  .label = N_ ("View"),
  .help = N_ ("Who it is for. Battle maps and virtual tabletops start from the tabletop view"),
  .type = UQ_OPTION_CHOICE,
  .choices = uq_view_ids,
  .choice_labels =
      (const char *const[]){ N_ ("Game master"), N_ ("Player handout"), N_ ("Tabletop"), NULL },
};

const UqOption uq_option_all_levels = {
  .key = "all-levels",
  .help = N_ ("Every level: in one PDF, or else in a file each"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

const UqOption uq_option_explored = {
  .key = "explored",
  .help = N_ ("Only what is marked as explored, or was revealed in play"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

const UqOption uq_option_margin = {
  .key = "margin",
  .label = N_ ("Margin"),
  .help = N_ ("Whole squares round the floor in a picture"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "1",
  .min = 0,
  .max = UQ_MAX_MARGIN,
};

const UqOption uq_option_split = {
  .key = "split-squares",
  .label = N_ ("Split squares"),
  .help = N_ ("Draws each square as four of half the size: 10 ft as 5 ft"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

const UqOption uq_option_transparent = {
  .key = "transparent",
  .label = N_ ("Transparent rock"),
  .help = N_ ("Leaves the background out"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

const UqOption uq_option_layout = {
  .key = "layout",
  .label = N_ ("Layout"),
  .help =
      N_ ("A PDF’s pages: the map with its key, true-scale sheets for miniatures, or both and a "
          "handout"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "sheet",
  .choices = (const char *const[]){ "sheet", "battle", "pack", NULL },
  .choice_labels = (const char *const[]){ N_ ("One-page dungeon"), N_ ("Battle map"),
                                          N_ ("Game night pack"), NULL },
};

const UqOption uq_option_pieces = {
  .key = "pieces",
  .label = N_ ("Cut-out rooms"),
  .help = N_ ("Battle map: each room as a piece of its own"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

const UqOption uq_option_miniatures = {
  .key = "miniatures",
  .label = N_ ("5 ft to the inch"),
  .help = N_ ("Battle maps fit miniatures, whatever the map’s scale"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

const char *const uq_battle_rooms_ids[UQ_BATTLE_ROOMS_LISTED + 1] = { "fights", "all", "none",
                                                                      NULL };

static gboolean
check_battle_rooms (const char *text, GError **error)
{
  if (uq_room_numbers_check (text, NULL) || uq_find_id (uq_battle_rooms_ids, text) >= 0)
    return TRUE;
  return uq_fail (error, UQ_ERROR_USAGE,
                  _ ("“%s” is not all, fights, none or room numbers such as 1,4,7"), text);
}

const UqOption uq_option_battle_rooms = {
  .key = "battle-rooms",
  .help = N_ ("Pack: which battle maps it holds: all, fights, none, or rooms such as 1,4,7"),
  .type = UQ_OPTION_TEXT,
  .default_text = "all",
  .check = check_battle_rooms,
};

const UqOption uq_option_with_adventure = {
  .key = "adventure",
  .label = N_ ("Adventure"),
  .help = N_ ("Pack: the game master’s map and key"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "on",
};

const UqOption uq_option_with_handouts = {
  .key = "handouts",
  .label = N_ ("Handouts"),
  .help = N_ ("Pack: the players’ map, and each handout that the map keeps"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "on",
};

const UqOption uq_option_with_tokens = {
  .key = "paper-tokens",
  .label = N_ ("Paper tokens"),
  .help = N_ ("Pack: the creatures and the party, to cut out"),
  .type = UQ_OPTION_SWITCH,
  .default_text = "off",
};

const UqOption uq_option_handout = {
  .key = "handout",
  .help = N_ ("The name of one of the handouts that the map keeps"),
  .type = UQ_OPTION_TEXT,
};

const UqOption uq_option_secret_doors = {
  .key = "secret-doors",
  .label = N_ ("Secret doors"),
  .help = N_ ("Universal VTT has none: they become wall, or doors that players can find"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "wall",
  .choices = (const char *const[]){ "wall", "door", NULL },
  .choice_labels = (const char *const[]){ N_ ("As wall"), N_ ("As doors"), NULL },
};

const UqOption *const uq_export_options[] = {
  &uq_option_view,         &uq_option_all_levels,     &uq_option_explored,
  &uq_option_margin,       &uq_option_split,          &uq_option_transparent,
  &uq_option_layout,       &uq_option_paper,          &uq_option_square,
  &uq_option_pieces,       &uq_option_secret_doors,   &uq_option_miniatures,
  &uq_option_battle_rooms, &uq_option_with_adventure, &uq_option_with_handouts,
  &uq_option_with_tokens,  &uq_option_handout,        NULL,
};

static gpointer
make_defaults (gpointer data)
{
  return uq_values_new ();
}

const UqValues *
uq_export_values (const UqExport *export)
{
  static GOnce defaults = G_ONCE_INIT;

  return export->options != NULL ? export->options : g_once (&defaults, make_defaults, NULL);
}
