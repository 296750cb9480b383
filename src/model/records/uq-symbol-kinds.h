#pragma once

#include "model/records/uq-records.h"

/* What the code does with a symbol besides drawing it. Each role belongs to one kind. */
typedef enum
{
  UQ_SYMBOL_PLAIN,
  UQ_SYMBOL_STAIRS_UP,
  UQ_SYMBOL_STAIRS_DOWN,
  UQ_SYMBOL_LADDER,
  UQ_SYMBOL_TRAPDOOR,
  UQ_SYMBOL_KEY,
  UQ_SYMBOL_BRIDGE,
  UQ_SYMBOL_BOSS,
  UQ_SYMBOL_HERO,
  UQ_SYMBOL_COLUMN,
  UQ_SYMBOL_TREASURE,
} UqSymbolRole;

/* A symbol that ships. Its drawing is data/symbols/ID.svg, or ID-VARIANT.svg. */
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
  const char *synonyms; /* untranslated; other words that a search finds it by, or NULL */
  int light; /* how many times its own size it shines far, so that split squares keep that */
} UqSymbolKind;

/* Sorted by id. */
extern const UqSymbolKind uq_symbol_kinds[];
extern const guint uq_n_symbol_kinds;

/* For a name that is none of them, a placeholder with the id "unknown". */
const UqSymbolKind *uq_symbol_kind (const char *name);

UqSymbolRole uq_symbol_role (const UqSymbol *symbol);
/* The name of the kind that has @role. */
const char *uq_symbol_name_for (UqSymbolRole role);
/* Translated; for a name that is none of them, that name. */
const char *uq_symbol_label (const char *name);

/* From the middle of @symbol to the edge of what is drawn, in cells. */
double uq_symbol_radius (const UqSymbol *symbol);
