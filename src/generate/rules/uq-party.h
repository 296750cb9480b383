#pragma once

#include "base/uq-option.h"
#include "model/adventure/uq-adventure.h"

/* Whom a map is stocked for. A member that is zero stands for the map's own, or else the default.
 */
typedef struct
{
  const char *system; /* an interned string, so a party can be copied freely */
  int size;
  int level;
  const char *foes; /* the interned id of the kin that they are to face */
} UqParty;

extern const UqOption uq_option_system;
extern const UqOption uq_option_party;
extern const UqOption uq_option_party_level;
extern const UqOption uq_option_foes;
extern const UqOption *const uq_party_options[];

/* An option that is not set gives zero. */
UqParty uq_party_from_values (const UqValues *values);
void uq_party_to_values (UqParty self, UqValues *values);

/* Fills in the members that are zero from @adventure. */
UqParty uq_party_complete (UqParty self, const UqAdventure *adventure);

/* Whether @adventure was stocked for just this party, and with its foes if it names any. */
gboolean uq_party_matches (UqParty self, const UqAdventure *adventure);

/* Returns the party that @adventure was stocked for, or else @fallback, made complete. */
UqParty uq_party_for (const UqAdventure *adventure, UqParty fallback);
