#pragma once

#include "generate/stock/uq-tables.h"
#include "generate/uq-site.h"

/* What a layout meant an area to be. The late passes name and furnish it accordingly. */
typedef struct
{
  const char *const *names;   /* to choose from; NULL for a passage */
  const char *use;            /* may be NULL */
  const GArray *wishes;       /* of UqWish; may be NULL */
  UqVector axis;              /* towards its head, or 0 */
  gboolean has_fixed_hearths; /* it gets none but those at the building's chimneys */
  const UqEntry *kind; /* the room of that name in the tables, once it is furnished; or NULL */
} UqPurpose;

/* These are for the site's level. A later purpose replaces an earlier one. */
void uq_purposes_add (const UqSite *site, UqId area, UqPurpose purpose);
UqPurpose *uq_purposes_find (const UqSite *site, UqId area);

/* Forgets those of the site's level, before it is laid out again. */
void uq_purposes_forget (const UqSite *site);
