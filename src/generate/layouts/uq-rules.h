#pragma once

#include "generate/uq-site.h"

/* Parses and runs rules that change outdoor terrain according to its neighbours, like a cellular
 * automaton. help/reference/terrain-rules.md describes the notation. */
typedef struct UqRules UqRules;

/* The names of the rule sets that ship. Ends with NULL. */
extern const char *const uq_rule_set_ids[];

/* Returns the text of the built-in rule set @id. Free it with g_free(). */
char *uq_rule_set_read (const char *id);

/* @text is either the rules themselves or the name of a built-in set. On failure it returns NULL,
 * and the error names the line. */
UqRules *uq_rules_parse (const char *text, GError **error);
void uq_rules_free (UqRules *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqRules, uq_rules_free)

/* How many passes the rules ask for. */
int uq_rules_passes (const UqRules *self);

enum
{
  UQ_MAX_RULE_PASSES = 100
};

/* Runs the rules @passes times over the site's free outdoor cells. */
void uq_rules_run (const UqRules *self, UqSite *site, UqRandom *random, int passes);
