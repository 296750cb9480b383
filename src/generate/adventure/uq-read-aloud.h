#pragma once

#include "generate/adventure/uq-sights.h"
#include "generate/rules/uq-system.h"
#include "generate/stock/uq-table-roller.h"

/* Writes what is read aloud in a room: who is there and what sort of room it is, then what is in
 * it, then its light and air. Like the tables, it is in English. */

/* What one glance takes in. */
typedef struct
{
  UqSights sights;
  char *company; /* such as "three ghouls"; NULL if nobody is in view */
  gboolean is_company_one;
} UqGlance;

/* @contents are those of the room, and may be NULL. */
UqGlance uq_glance_new (UqSights sights, const GPtrArray *contents, const UqSystem *system);
void uq_glance_clear (UqGlance *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqGlance, uq_glance_clear)

/* Returns a new text of two or three sentences. */
char *uq_read_aloud_write (UqTableRoller *roller, const UqGlance *glance);

/* Returns a copy of @text, which was written for @before, in which only the sentences that no
 * longer hold are new. */
char *uq_read_aloud_revise (UqTableRoller *roller, const char *text, const UqGlance *before,
                            const UqGlance *glance);

gboolean uq_glance_equal (const UqGlance *a, const UqGlance *b);
