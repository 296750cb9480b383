#pragma once

#include "generate/stock/uq-tables.h"
#include "model/adventure/uq-adventure.h"

/* A game's rules, as far as stocking needs them: budgets, creatures, and tables that put numbers to
 * traps, locks and treasure. help/reference/systems.md describes their files. */

/* These are the sides of creatures' spaces, in feet. */
enum
{
  UQ_USUAL_SPACE = 5,
  UQ_LARGEST_USUAL_SPACE = 20
};

/* How a creature thinks, which decides what it may be found doing. */
typedef enum
{
  UQ_MIND_FOLK,
  UQ_MIND_MONSTER,
  UQ_MIND_DEAD,
  UQ_MIND_BEAST,
  UQ_MIND_THING
} UqMind;

extern const char *const uq_mind_ids[UQ_MIND_THING + 2];

typedef struct
{
  const char *name;
  const char *statistics; /* one line; may be NULL */
  const char *seen_as; /* what it is taken for at a glance: NULL for itself, and "" for nothing */
  int threat;
  int least_level; /* of a party that may meet it */
  int space;       /* the side of its space, in feet */
  UqMind mind;
  guint themes; /* where it strays by itself: a bit for each UqThemeId */
  UqNeeds needs;
} UqCreature;

/* The ids of two kins that form no faction. They lend their numbers to those who only talk. */
#define UQ_KIN_PEOPLE "people"
#define UQ_KIN_GHOSTS "ghosts"

/* Creatures that band together. */
typedef struct
{
  const char *id;
  const char *label; /* in the tables' language, such as "goblins and their wolves" */
  guint themes;
  GPtrArray *members, *leaders; /* of UqCreature */
} UqKin;

typedef struct
{
  const char *id;
  const char *notice;                                  /* may be NULL */
  const char *threat_unit;                             /* may be NULL */
  int budgets[UQ_MAX_PARTY_LEVEL][UQ_N_FIGHT_BUDGETS]; /* for each character */
  int n_levels;                                        /* a higher one counts as the last */
  GPtrArray *creatures;
  GHashTable *creatures_by_name;
  GPtrArray *kins;
  UqTables *tables; /* its own, and under them the common ones */
} UqSystem;

UqSystem *uq_system_new (const char *id, const UqTables *common);
void uq_system_free (UqSystem *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqSystem, uq_system_free)

/* Adds what one file has. A creature replaces an earlier one of its name, and a kin adds to one. */
gboolean uq_system_add (UqSystem *self, json_t *document, GError **error);

/* These return NULL if there is none. Case is ignored. @name and @id may be NULL. */
const UqCreature *uq_system_find_creature (const UqSystem *self, const char *name);
const UqKin *uq_system_find_kin (const UqSystem *self, const char *id);

/* The most threat that a fight of @danger may have. */
int uq_system_budget (const UqSystem *self, UqDanger danger, int party, int party_level);

/* Gives @content the numbers of @creature, which may be NULL. */
void uq_content_set_creature (UqContent *content, const UqCreature *creature);
