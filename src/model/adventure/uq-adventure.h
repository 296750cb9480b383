#pragma once

#include "base/uq-values.h"
#include "model/records/uq-content.h"

/* What belongs to a map's adventure as a whole. It carries all that the key needs of the game's
 * rules, so a map prints the same where their files are missing. */

typedef enum
{
  UQ_DANGER_LOW,
  UQ_DANGER_MODERATE,
  UQ_DANGER_HIGH,
  UQ_DANGER_DEADLY /* past every budget */
} UqDanger;

enum
{
  UQ_N_FIGHT_BUDGETS = UQ_DANGER_DEADLY,
  UQ_USUAL_PARTY = 4,
  UQ_USUAL_PARTY_LEVEL = 3
};

#define UQ_NO_SYSTEM "none"

typedef struct
{
  char *system; /* NULL until the map is stocked */
  char *theme;
  int party;
  int party_level;
  int budgets[UQ_N_FIGHT_BUDGETS]; /* the most threat that a fight of each danger may have */
  char *threat_unit;               /* such as "XP"; NULL if the rules do not show threat */
  char *notice;                    /* that the rules' licence requires; may be NULL */
  UqValues *cast;                  /* the names that are the same all over it, such as "villain" */
  UqStore lines;                   /* of UqContent */
} UqAdventure;

extern const char *const uq_danger_ids[UQ_DANGER_DEADLY + 2];

void uq_adventure_init (UqAdventure *self);
void uq_adventure_init_copy (UqAdventure *self, const UqAdventure *other);
void uq_adventure_clear (UqAdventure *self);
gboolean uq_adventure_equal (const UqAdventure *a, const UqAdventure *b);

static inline gboolean
uq_adventure_is_empty (const UqAdventure *self)
{
  return self->system == NULL && self->lines.count == 0;
}

/* These return NULL if there is no such line. */
const UqContent *uq_adventure_find_topic (const UqAdventure *self, const char *topic);
const UqContent *uq_adventure_find_statistics (const UqAdventure *self, const char *name);

UqDanger uq_adventure_rate (const UqAdventure *self, gint64 threat);

/* Adds up the threat of the creatures among a room's @contents, which may be NULL. */
gint64 uq_contents_sum_threat (const GPtrArray *contents);

/* These read and write the member "adventure" of a saved map. */
void uq_adventure_read (UqAdventure *self, const UqJson *map);
void uq_adventure_write (const UqAdventure *self, UqJsonWriter *writer);
