#pragma once

#include "generate/uq-site.h"

/* Encounter sites for the wilds generator: a road, a stream, a camp, ruins and a glade. */

extern const UqOption uq_option_site;
extern const UqOption uq_option_road, uq_option_stream, uq_option_camp, uq_option_ruins,
    uq_option_glade;

/* Whoever is stocked at the spot of this name lies in wait. */
#define UQ_AMBUSH_SPOT "Ambush Thicket"

#define UQ_ENCOUNTER_OPTIONS                                                                       \
  &uq_option_road, &uq_option_stream, &uq_option_camp, &uq_option_ruins, &uq_option_glade,         \
      &uq_option_site

/* Turns on the switches that the site option stands for, and sets the site's variety if any is on.
 */
void uq_encounter_prepare (UqSite *site);

gboolean uq_encounter_lay_out (UqSite *site, GError **error);
