#pragma once

#include "generate/rules/uq-party.h"
#include "model/uq-map.h"

/* Counts what is wrong with an adventure, and what it holds. The tests and the benchmark share it.
 */

typedef struct
{
  int maps, rooms, occupied;
  int dangers[UQ_DANGER_DEADLY + 1]; /* of the fights without the villain */
  int high_bosses;
  int lopsided_maps; /* with creatures in under 35% or over 55% of their rooms */

  /* All of these should stay 0. */
  int lost_goals, lost_targets, over_budget, miscounted, idle_traps, undescribed, repeats,
      missing_parts;
} UqAudit;

/* Adds @map to the counts. @log, which may be NULL, gets a line for each fault. */
void uq_audit_map (UqAudit *self, const UqMap *map, GString *log);

int uq_audit_count_faults (const UqAudit *self);

/* Appends each sentence of the rooms' notes and contents to @sentences, which owns them. */
void uq_audit_list_sentences (const UqMap *map, GPtrArray *sentences);

/* How many of @sentences are the same as an earlier one. */
int uq_audit_count_repeats (const GPtrArray *sentences, GString *log);

/* Like generate(), for @party. */
UqMap *generate_for (const char *generator, int seed, const char *options, UqParty party);
