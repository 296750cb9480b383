#pragma once

#include "generate/adventure/uq-stock.h"
#include "generate/rules/uq-party.h"
#include "generate/uq-site.h"

/* Makes maps from seeds. A generator is a table of options and a list of passes, which run in turn
 * on each level. The first pass lays the level out; most of the others are shared. */

typedef struct
{
  const char *id;
  const char *label; /* untranslated, as is help */
  const char *help;
  UqOptionTable options;
  UqThemeId theme;
  int usual_rooms;           /* the room count when neither a count nor a size is given */
  gboolean makes_all_levels; /* its layout adds the further levels itself */
  gboolean open_ground;      /* a reroll builds right up to kept cells, without corridors to them */
  /* Fills in values that follow from others. May be NULL. */
  void (*prepare) (UqSite *site, UqRandom *random);
  /* The level's bounds when no size is given. NULL when the size has a default. */
  UqRect (*choose_bounds) (const UqSite *site);
  /* Rerolls @region in place of the early passes, and marks what it keeps. May be NULL. */
  gboolean (*rework) (UqSite *site, UqRect region, GError **error);

  const UqPass *const *passes; /* ends with NULL */
} UqGenerator;

/* All generators, ending with NULL. The first is the default. */
extern const UqGenerator *const uq_generators[];

/* Returns the generator with this @id, ignoring case, or NULL. */
const UqGenerator *uq_generator_find (const char *id);

typedef struct
{
  const UqGenerator *generator;
  const char *seed;
  const UqValues *values; /* checked against the generator's table */
  double feet_per_cell;   /* of the scale that the map will get, or 0 if it keeps its own */
  const UqMap *continued; /* the map that the result will be a further level of, or NULL */
  UqParty party;
} UqGenerateRequest;

/* Returns a new map, or NULL with @error set. The same request gives the same map on every machine.
 * It may be called from any thread. */
UqMap *uq_generate (const UqGenerateRequest *request, GCancellable *cancellable, GError **error);

/* Runs the generator that the editor starts with, with its default options and a new seed. */
UqMap *uq_generate_default (double feet_per_cell, UqParty party, GError **error);

/* The two halves of uq_generate(), for code that works on an existing map. */

/* Sets the site's seed, theme, option values and room count. Call it before uq_site_open(). The
 * site borrows the request's seed. */
void uq_generate_prepare_site (const UqGenerateRequest *request, UqSite *site);

/* Runs all of the generator's passes on an open site. */
gboolean uq_generate_run_passes (const UqGenerateRequest *request, UqSite *site, GError **error);
gboolean uq_generate_run_late_passes (const UqGenerateRequest *request, UqSite *site,
                                      GError **error);

/* Stocks the rooms of @map that @chooses, which may be NULL, as the request's options say. The
 * theme follows from @theme_seed. */
gboolean uq_generate_stock (const UqGenerateRequest *request, const char *theme_seed, UqMap *map,
                            UqRoomChoice chooses, gconstpointer data, GCancellable *cancellable,
                            GError **error);
