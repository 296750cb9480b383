#include "model/records/uq-symbol-kinds.h"

#include "base/geometry/uq-path.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

/* How far a drawing reaches from its middle, as a share of the symbol's size. */
#define COLUMN_RADIUS 0.22
#define FULL_RADIUS 0.5

/* clang-format off */
const UqSymbolKind uq_symbol_kinds[] = {
  { "altar", N_ ("Altar") },
  { "anvil", N_ ("Anvil"), .upright = TRUE },
  { "barrel", N_ ("Barrel") },
  { "bed", N_ ("Bed") },
  { "bench", N_ ("Bench") },
  { "bones", N_ ("Bones"), .upright = TRUE },
  /* Translators: the synonyms are words to search by, parted by spaces. */
  { "boss", N_ ("Boss"), .role = UQ_SYMBOL_BOSS, .upright = TRUE, .audience = UQ_AUDIENCE_GM, .mark = 'B',
    .is_token = TRUE, .synonyms = N_ ("monster villain") },
  { "boulder", N_ ("Boulder") },
  { "brazier", N_ ("Brazier"), .light = 4, .synonyms = N_ ("fire light torch") },
  { "bridge", N_ ("Bridge"), .role = UQ_SYMBOL_BRIDGE },
  { "cage", N_ ("Cage") },
  { "campfire", N_ ("Campfire"), .upright = TRUE, .light = 4 },
  { "candles", N_ ("Candles"), .upright = TRUE, .light = 2 },
  { "cauldron", N_ ("Cauldron"), .upright = TRUE },
  { "chair", N_ ("Chair"), .upright = TRUE },
  { "chest", N_ ("Chest"), .mark = '$' },
  { "coffin", N_ ("Coffin") },
  { "column", N_ ("Column"), .role = UQ_SYMBOL_COLUMN, .is_column = TRUE, .synonyms = N_ ("pillar") },
  { "column-broken", N_ ("Broken column"), .is_column = TRUE },
  { "column-square", N_ ("Square column"), .is_column = TRUE },
  { "crate", N_ ("Crate") },
  { "crystals", N_ ("Crystals"), .upright = TRUE },
  { "desk", N_ ("Desk") },
  { "enemy", N_ ("Enemy"), .upright = TRUE, .audience = UQ_AUDIENCE_GM, .mark = 'e',
    .is_token = TRUE, .synonyms = N_ ("monster creature guard") },
  { "fireplace", N_ ("Fireplace"), .light = 3 },
  { "fountain", N_ ("Fountain") },
  { "ghost", N_ ("Ghost"), .upright = TRUE, .audience = UQ_AUDIENCE_GM, .mark = 'g',
    .is_token = TRUE, .synonyms = N_ ("monster undead") },
  { "grate", N_ ("Grate") },
  { "hero", N_ ("Hero"), .role = UQ_SYMBOL_HERO, .upright = TRUE, .usual_variant = "warrior", .mark = '@',
    .is_token = TRUE, .synonyms = N_ ("character player") },
  { "hole", N_ ("Hole"), .blocks_walking = TRUE, .mark = 'O' },
  { "key", N_ ("Door key"), .role = UQ_SYMBOL_KEY, .upright = TRUE, .audience = UQ_AUDIENCE_GM, .mark = 'k' },
  { "ladder", N_ ("Ladder"), .role = UQ_SYMBOL_LADDER, .joins_levels = TRUE },
  { "lever", N_ ("Lever") },
  { "magic-circle", N_ ("Magic circle") },
  { "mine-cart", N_ ("Mine cart"), .upright = TRUE },
  { "mushrooms", N_ ("Mushrooms"), .upright = TRUE },
  { "pit", N_ ("Pit") },
  { "rubble", N_ ("Rubble"), .synonyms = N_ ("debris rocks") },
  { "rug", N_ ("Rug") },
  { "sacks", N_ ("Sacks"), .upright = TRUE },
  { "sarcophagus", N_ ("Sarcophagus"), .synonyms = N_ ("tomb grave") },
  { "shelf", N_ ("Shelf"), .synonyms = N_ ("books bookcase") },
  { "spikes", N_ ("Spikes"), .upright = TRUE },
  { "stairs", N_ ("Stairs up"), .role = UQ_SYMBOL_STAIRS_UP, .mark = '<', .joins_levels = TRUE,
    .has_treads = TRUE },
  { "stairs-down", N_ ("Stairs down"), .role = UQ_SYMBOL_STAIRS_DOWN, .mark = '>', .joins_levels = TRUE,
    .has_treads = TRUE },
  { "stairs-short", N_ ("Steps"), .role = UQ_SYMBOL_STEPS, .has_treads = TRUE },
  { "stairs-spiral", N_ ("Spiral stairs"), .joins_levels = TRUE },
  { "stalagmites", N_ ("Stalagmites"), .upright = TRUE },
  { "statue", N_ ("Statue"), .upright = TRUE },
  { "table", N_ ("Table") },
  { "table-round", N_ ("Round table") },
  { "tent", N_ ("Tent"), .upright = TRUE },
  { "throne", N_ ("Throne") },
  { "trap", N_ ("Trap"), .audience = UQ_AUDIENCE_GM },
  { "trapdoor", N_ ("Trapdoor"), .role = UQ_SYMBOL_TRAPDOOR, .audience = UQ_AUDIENCE_GM, .joins_levels = TRUE },
  { "treasure", N_ ("Treasure"), .role = UQ_SYMBOL_TREASURE, .upright = TRUE, .audience = UQ_AUDIENCE_GM,
    .synonyms = N_ ("loot gold coins") },
  { "urn", N_ ("Urn"), .upright = TRUE },
  { "weapon-rack", N_ ("Weapon rack") },
  { "web", N_ ("Web") },
  { "well", N_ ("Well") },
};
/* clang-format on */

const guint uq_n_symbol_kinds = G_N_ELEMENTS (uq_symbol_kinds);

static int
compare_id (const void *name, const void *kind)
{
  return strcmp (name, ((const UqSymbolKind *) kind)->id);
}

const UqSymbolKind *
uq_symbol_kind (const char *name)
{
  static const UqSymbolKind unknown = { "unknown", N_ ("Unknown symbol"), .upright = TRUE };
  const UqSymbolKind *kind =
      bsearch (name, uq_symbol_kinds, uq_n_symbol_kinds, sizeof *kind, compare_id);

  return kind != NULL ? kind : &unknown;
}

const char *
uq_symbol_label (const char *name)
{
  const UqSymbolKind *kind = uq_symbol_kind (name);

  return g_str_equal (kind->id, name) ? _ (kind->label) : name;
}

UqVector
uq_symbol_half_size (const UqSymbol *symbol)
{
  double share = uq_symbol_kind (symbol->name)->is_column ? COLUMN_RADIUS : FULL_RADIUS;

  return uq_vector_scale (uq_symbol_extent (symbol), share);
}

double
uq_symbol_radius (const UqSymbol *symbol)
{
  UqVector half = uq_symbol_half_size (symbol);

  return MAX (half.x, half.y);
}

UqSymbolRole
uq_symbol_role (const UqSymbol *symbol)
{
  return uq_symbol_kind (symbol->name)->role;
}

const char *
uq_symbol_name_for (UqSymbolRole role)
{
  const UqSymbolKind *kind = uq_symbol_kinds;

  while (kind->role != role)
    kind++;
  return kind->id;
}
