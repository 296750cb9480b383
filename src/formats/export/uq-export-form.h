#pragma once

#include "formats/uq-format.h"

/* The rows of the export dialog, and the rules between them. It knows no widgets. */

/* The choices of uq_option_extent, in their order. */
typedef enum
{
  UQ_EXTENT_LEVEL,
  UQ_EXTENT_SELECTION,
  UQ_EXTENT_EXPLORED,
  UQ_EXTENT_ALL
} UqExtent;

extern UqOption uq_option_format;
extern const UqOption uq_option_extent, uq_option_battle_maps, uq_option_room_numbers;

/* Returns every row of the dialog. While players may be looking, the rows offer only what players
 * may see. */
UqOptionTable uq_export_form_table (gboolean shows_player_view);
/* Returns the option that a row of either table stands for. */
const UqOption *uq_export_form_option (const UqOption *row);

const UqFormat *uq_export_form_format (const UqValues *values);
/* A format of the whole map is its key, which has nothing for players. */
gboolean uq_export_form_is_for_gm_alone (const UqValues *values);

/* Makes the other choices follow one that the user has changed. */
void uq_export_form_follow (UqValues *values, const UqOption *changed);
/* For a change of format. The new format's @values keep the part of the map from @shown. They also
 * keep its view if the user chose that, or if they would otherwise have the game master's. */
void uq_export_form_carry_over (UqValues *values, const UqValues *shown, gboolean is_view_chosen);
/* Unsets each choice that the players' table does not offer. */
void uq_export_form_keep_to_players_choices (UqValues *values);
/* Whether a row bears on the export, given the other choices. */
gboolean uq_export_form_uses (const UqValues *values, const UqOption *option);

/* A named handout has its own extent and style, so those rows are hidden and must change nothing.
 */
gboolean uq_export_form_is_set_by_handout (const UqOption *option);
void uq_export_form_leave_to_handout (UqValues *values, const UqMap *map);

/* Sets the options that a pack's rows stand for. */
void uq_export_form_compose_pack (UqValues *options);

/* Gives @map the style, grid and cell size that were chosen. */
void uq_export_form_restyle (UqMap *map, const UqValues *values);
