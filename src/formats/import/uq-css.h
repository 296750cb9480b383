#pragma once

#include "base/uq-values.h"

#include <libxml/tree.h>

/* As much of CSS as drawing programs use: selectors of element, class and id, within one another
 * or not. A rule with any other selector is passed over. */

typedef struct UqStyleSheet UqStyleSheet;

UqStyleSheet *uq_style_sheet_new (void);
void uq_style_sheet_free (UqStyleSheet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqStyleSheet, uq_style_sheet_free)

void uq_style_sheet_add (UqStyleSheet *self, const char *css);
/* Sets what the rules, and then its style attribute, say of @element. */
void uq_style_sheet_apply (const UqStyleSheet *self, const xmlNode *element, UqValues *properties);
