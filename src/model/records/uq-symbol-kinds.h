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
} UqSymbolRole;

/* A built-in symbol. Its drawing is data/symbols/ID.svg, or ID-VARIANT.svg. */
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
  gboolean is_column; /* fills little of its square, and blocks sight */
  gboolean is_token;  /* a creature, which can have hit points */
  gboolean joins_levels;
  gboolean has_treads;  /* a straight flight, which gets more treads when it is stretched */
  const char *synonyms; /* untranslated; other words that a search finds it by, or NULL */
  /* The radius of its light, or 0 for none. It is a multiple of the symbol's size, so that it
   * covers the same ground after squares are split. */
  int light;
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
