#include "generate/rules/uq-party.h"

#include "base/uq-limits.h"

#include <glib/gi18n.h>

const UqOption uq_option_system = {
  .key = "system",
  .label = N_ ("Rules"),
  .help = N_ ("The game whose numbers the key gives; none suits any game"),
  .type = UQ_OPTION_TEXT,
  .default_text = UQ_NO_SYSTEM,
  .choices = (const char *const[]){ UQ_NO_SYSTEM, "5e", NULL },
};

const UqOption uq_option_party = {
  .key = "party",
  .label = N_ ("Characters"),
  .help = N_ ("How many are in the party"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "4",
  .min = 1,
  .max = UQ_MAX_PARTY,
};

const UqOption uq_option_party_level = {
  .key = "party-level",
  .label = N_ ("Party level"),
  .help = N_ ("Fights, traps, locks and treasure suit characters of this level"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "3",
  .min = 1,
  .max = UQ_MAX_PARTY_LEVEL,
};

/* These are the kins that both of the game systems that ship have. */
const UqOption uq_option_foes = {
  .key = "foes",
  .label = N_ ("Held by"),
  .help = N_ ("Who the villain’s followers are"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "any",
  .choices =
      (const char *const[]){ "any", "outlaws", "smugglers", "soldiers", "cult", "undead", "goblins",
                             "wererats", "drowned", "wizards", "deep", "fey", NULL },
  .choice_labels =
      (const char *const[]){ N_ ("Anyone"), N_ ("Outlaws"), N_ ("Smugglers"), N_ ("Soldiers"),
                             N_ ("A cult"), N_ ("The undead"), N_ ("Goblins"), N_ ("Wererats"),
                             N_ ("Water dwellers"), N_ ("Spellcasters"), N_ ("Cave dwellers"),
                             N_ ("Forest folk"), NULL },
};

const UqOption *const uq_party_options[] = { &uq_option_system, &uq_option_party,
                                             &uq_option_party_level, &uq_option_foes, NULL };

static int
read_if_set (const UqOption *option, const UqValues *values)
{
  return uq_values_get (values, option->key) != NULL ? uq_option_integer (option, values) : 0;
}

UqParty
uq_party_from_values (const UqValues *values)
{
  int foes = uq_option_choice (&uq_option_foes, values);

  return (UqParty){
    .system = g_intern_string (uq_values_get (values, uq_option_system.key)),
    .size = read_if_set (&uq_option_party, values),
    .level = read_if_set (&uq_option_party_level, values),
    .foes = foes > 0 ? g_intern_string (uq_option_foes.choices[foes]) : NULL,
  };
}

void
uq_party_to_values (UqParty self, UqValues *values)
{
  uq_values_set (values, uq_option_system.key, self.system);
  uq_values_set_integer (values, uq_option_party.key, self.size);
  uq_values_set_integer (values, uq_option_party_level.key, self.level);
}

UqParty
uq_party_complete (UqParty self, const UqAdventure *adventure)
{
  if (self.system == NULL)
    self.system = g_intern_string (adventure->system != NULL ? adventure->system : UQ_NO_SYSTEM);
  if (self.size == 0)
    self.size = adventure->party;
  if (self.level == 0)
    self.level = adventure->party_level;
  return self;
}

gboolean
uq_party_matches (UqParty self, const UqAdventure *adventure)
{
  UqParty own = uq_party_complete ((UqParty){ 0 }, adventure);
  const UqContent *gang = uq_adventure_find_topic (adventure, "line-gang");

  if (self.foes != NULL && gang != NULL && g_strcmp0 (gang->stats, self.foes) != 0)
    return FALSE;
  return g_ascii_strcasecmp (self.system, own.system) == 0 && self.size == own.size
         && self.level == own.level;
}

UqParty
uq_party_for (const UqAdventure *adventure, UqParty fallback)
{
  return uq_party_complete (adventure->system != NULL ? (UqParty){ 0 } : fallback, adventure);
}
