#pragma once

#include "model/records/uq-records.h"

/* The table of built-in symbols, and what the program knows about each besides its drawing. */

/* Code that treats a symbol specially goes by its role, not its name. Each role except
 * UQ_SYMBOL_PLAIN belongs to exactly one kind. */
typedef enum
{
  UQ_SYMBOL_PLAIN,
  UQ_SYMBOL_STAIRS_UP,
  UQ_SYMBOL_STAIRS_DOWN,
  UQ_SYMBOL_STEPS,
  UQ_SYMBOL_LADDER,
  UQ_SYMBOL_TRAPDOOR,
  UQ_SYMBOL_KEY,
  UQ_SYMBOL_BRIDGE,
  UQ_SYMBOL_BOSS,
  UQ_SYMBOL_HERO,
  UQ_SYMBOL_COLUMN,
  UQ_SYMBOL_TREASURE,
  UQ_SYMBOL_ENEMY,
  UQ_SYMBOL_GHOST,
  UQ_SYMBOL_PERSON,
  UQ_SYMBOL_TRAP,
  UQ_SYMBOL_CHEST,
  UQ_SYMBOL_HOLE,
} UqSymbolRole;

/* Where the palette lists a symbol. */
typedef enum
{
  UQ_CATEGORY_MARKS,
  UQ_CATEGORY_HOME,
  UQ_CATEGORY_TAVERN,
  UQ_CATEGORY_KITCHEN,
  UQ_CATEGORY_STORES,
  UQ_CATEGORY_LIGHTS,
  UQ_CATEGORY_TEMPLE,
  UQ_CATEGORY_TOMB,
  UQ_CATEGORY_STUDY,
  UQ_CATEGORY_WORKSHOP,
  UQ_CATEGORY_GUARD,
  UQ_CATEGORY_MINE,
  UQ_CATEGORY_DOCK,
  UQ_CATEGORY_CAMP,
  UQ_CATEGORY_CAVE,
  UQ_CATEGORY_ICONS, /* furniture that fills a square, whatever its true size */
  UQ_N_CATEGORIES
} UqCategory;

extern const char *const uq_category_labels[UQ_N_CATEGORIES];

/* A piece of furniture whose size is 1 stands on squares of this many feet. */
#define UQ_FURNITURE_FEET 5.0

/* A built-in symbol. Its drawing is ID.svg or ID-VARIANT.svg, in data/furniture if it has a true
 * size and in data/symbols if not. */
typedef struct
{
  const char *id;
  const char *label; /* untranslated */
  UqSymbolRole role;
  UqAudience audience; /* of a new one */
  gboolean upright;    /* drawn from the side, so it is not turned to face a wall */
  gboolean blocks_walking;
  char mark; /* in text maps; 0 for none */
  const char *usual_variant;
  gboolean is_column; /* it blocks sight, and as an icon fills little of its square */
  gboolean is_token;  /* a creature, which can have hit points */
  gboolean joins_levels;
  gboolean has_treads;  /* a straight flight, which gets more treads when it is stretched */
  const char *synonyms; /* untranslated; other words that a search finds it by, or NULL */
  /* The radius of its light, or 0 for none. It is a multiple of the symbol's size, so that it
   * covers the same ground after squares are split. */
  int light;
  UqCategory category;
  UqVector feet;  /* its true width and depth, or 0 if it is an icon */
  int n_variants; /* of furniture; those after the first are named "2", "3" and so on */
  gboolean lies_flat;
  const char *in_color; /* the furniture that an icon is drawn as, in a style with colours */
} UqSymbolKind;

/* Sorted by id. */
extern const UqSymbolKind uq_symbol_kinds[];
extern const guint uq_n_symbol_kinds;

/* Never returns NULL. A name that is not built in gives a placeholder with the id "unknown". */
const UqSymbolKind *uq_symbol_kind (const char *name);

UqSymbolRole uq_symbol_role (const UqSymbol *symbol);

/* Returns the name of the kind that has @role. */
const char *uq_symbol_name_for (UqSymbolRole role);

/* Returns the translated label, or @name itself if it is not built in. */
const char *uq_symbol_label (const char *name);

/* Returns the distance from the middle of @symbol to the edge of what is drawn, in cells. */
double uq_symbol_radius (const UqSymbol *symbol);

/* Returns half the width and height of what is drawn, before rotation, in cells. */
UqVector uq_symbol_half_size (const UqSymbol *symbol);

static inline gboolean
uq_symbol_kind_has_true_size (const UqSymbolKind *kind)
{
  return kind->feet.x > 0;
}

/* Whether it furnishes a room, and is no token, mark, column or way to another level. */
static inline gboolean
uq_symbol_kind_is_furniture (const UqSymbolKind *kind)
{
  return kind->category != UQ_CATEGORY_MARKS && !kind->is_column;
}

/* Gives furniture its true size on squares of @feet_per_cell, and the variant that @roll picks.
 * Any other symbol is left as it is. */
void uq_symbol_make_true (UqSymbol *symbol, double feet_per_cell, guint32 roll);
