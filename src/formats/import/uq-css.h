#pragma once

#include "base/uq-values.h"

#include <libxml/tree.h>

/* The part of CSS that drawing programs use in SVG files: element, class and id selectors, joined
 * by descendant or child combinators. A rule with any other selector is ignored. */

typedef struct UqStyleSheet UqStyleSheet;

UqStyleSheet *uq_style_sheet_new (void);
void uq_style_sheet_free (UqStyleSheet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqStyleSheet, uq_style_sheet_free)

void uq_style_sheet_add (UqStyleSheet *self, const char *css);
/* Sets in @properties what the matching rules declare for @element, and then what its own style
 * attribute declares. Declarations marked !important override both. */
void uq_style_sheet_apply (const UqStyleSheet *self, const xmlNode *element, UqValues *properties);
