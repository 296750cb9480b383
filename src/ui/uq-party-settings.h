#pragma once

#include "generate/rules/uq-party.h"

/* The rules and the party that the user last chose. */

/* Like uq_party_options, but with the game systems as a list to choose from. */
UqOptionTable uq_party_settings_options (void);

/* Every option has a value. The caller frees them. */
UqValues *uq_party_settings_load (void);
void uq_party_settings_save (const UqValues *values);

UqParty uq_party_settings_get (void);
