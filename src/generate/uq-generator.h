#pragma once

#include "generate/uq-site.h"

typedef struct
{
  const char *id;
  const char *label; /* untranslated, as is help */
  const char *help;
  UqOptionTable options;
  UqThemeId theme;
  int usual_rooms;      /* when neither a count nor a size is given */
  gboolean open_ground; /* writes right up to kept cells, and needs no corridors to them */
  /* Fills in values that follow from others. May be NULL. */
  void (*prepare) (UqSite *site, UqRandom *random);
  /* The level's bounds when no size is given. NULL when the size has a default. */
  UqRect (*choose_bounds) (const UqSite *site);
  const UqPass *const *passes; /* ends with NULL */
} UqGenerator;

/* Ends with NULL. The first is the default. */
extern const UqGenerator *const uq_generators[];

const UqGenerator *uq_generator_find (const char *id);

typedef struct
{
  const UqGenerator *generator;
  const char *seed;
  const UqValues *values; /* checked against the generator's table */
} UqGenerateRequest;

/* The same order gives the same map everywhere. Safe in any thread. */
UqMap *uq_generate (const UqGenerateRequest *request, GCancellable *cancellable, GError **error);

/* The default generator with its defaults and a new seed. */
UqMap *uq_generate_default (GError **error);

/* For uq-reroll.c: the steps of uq_generate() before and after the site is opened. */
void uq_generate_prepare_site (const UqGenerateRequest *request, UqSite *site);
gboolean uq_generate_run_passes (const UqGenerateRequest *request, UqSite *site, GError **error);
