#pragma once

#include "generate/uq-site.h"

/* Neighbour rules for outdoor terrain. help/reference/terrain-rules.md gives the notation. */
typedef struct UqRules UqRules;

/* The names of the rule sets that ship. Ends with NULL. */
extern const char *const uq_rule_set_ids[];

/* The text of one of them. */
char *uq_rule_set_read (const char *id);

/* @text is the rules themselves, or one of those names. Errors give the line. */
UqRules *uq_rules_parse (const char *text, GError **error);
void uq_rules_free (UqRules *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqRules, uq_rules_free)

/* How many passes the rules ask for. */
int uq_rules_passes (const UqRules *self);

enum
{
  UQ_MAX_RULE_PASSES = 100
};

/* Runs them over the site's free outdoor cells. */
void uq_rules_run (const UqRules *self, UqSite *site, UqRandom *random, int passes);
