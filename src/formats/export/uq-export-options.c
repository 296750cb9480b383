/* The options that the command line and the export dialog offer for every format. */

#include "base/uq-limits.h"
#include "formats/export/uq-export.h"

#include <glib/gi18n.h>

const UqOption uq_option_view = {
  "view",
  N_ ("View"),
  N_ ("Who it is for. Battle maps and virtual tabletops start from the tabletop view"),
  UQ_OPTION_CHOICE,
  NULL,
  .choices = uq_view_ids,
  .choice_labels =
      (const char *const[]){ N_ ("Game master"), N_ ("Player handout"), N_ ("Tabletop"), NULL }
};
const UqOption uq_option_all_levels = { "all-levels", NULL,
                                        N_ ("Every level: in one PDF, or else in a file each"),
                                        UQ_OPTION_SWITCH, "off" };
const UqOption uq_option_explored = { "explored", NULL,
                                      N_ ("Only the rooms that are marked as explored"),
                                      UQ_OPTION_SWITCH, "off" };
const UqOption uq_option_margin = {
  "margin",          N_ ("Margin"), N_ ("Whole squares round the floor in a picture"),
  UQ_OPTION_INTEGER, "1",           0,
  UQ_MAX_MARGIN
};
const UqOption uq_option_split = { "split-squares", N_ ("Split squares"),
                                   N_ ("Draws each square as four of half the size: 10 ft as 5 ft"),
                                   UQ_OPTION_SWITCH, "off" };
const UqOption uq_option_transparent = { "transparent", N_ ("Transparent rock"),
                                         N_ ("Leaves the background out"), UQ_OPTION_SWITCH,
                                         "off" };
const UqOption uq_option_layout = {
  "layout",
  N_ ("Layout"),
  N_ ("A PDF’s pages: the map with its key, true-scale sheets for miniatures, or both and a "
      "handout"),
  UQ_OPTION_CHOICE,
  "sheet",
  .choices = (const char *const[]){ "sheet", "battle", "pack", NULL },
  .choice_labels = (const char *const[]){ N_ ("One-page dungeon"), N_ ("Battle map"),
                                          N_ ("Game night pack"), NULL }
};
const UqOption uq_option_pieces = { "pieces", N_ ("Cut-out rooms"),
                                    N_ ("Battle map: each room as a piece of its own"),
                                    UQ_OPTION_SWITCH, "off" };

const UqOption uq_option_secret_doors = {
  "secret-doors",
  N_ ("Secret doors"),
  N_ ("Universal VTT has none: they become wall, or doors that players can find"),
  UQ_OPTION_CHOICE,
  "wall",
  .choices = (const char *const[]){ "wall", "door", NULL },
  .choice_labels = (const char *const[]){ N_ ("As wall"), N_ ("As doors"), NULL }
};

const UqOption *const uq_export_options[] = {
  &uq_option_view,   &uq_option_all_levels,  &uq_option_explored,     &uq_option_margin,
  &uq_option_split,  &uq_option_transparent, &uq_option_layout,       &uq_option_paper,
  &uq_option_square, &uq_option_pieces,      &uq_option_secret_doors, NULL,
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
