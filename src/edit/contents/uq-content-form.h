#pragma once

#include "generate/rules/uq-party.h"
#include "model/uq-map.h"

/* One content as an option table with values, for a dialog. Its choices are those of one map. */
typedef struct UqContentForm UqContentForm;

/* @content is new if its id is 0. @party gives the rules of a map that has none. */
UqContentForm *uq_content_form_new (const UqMap *map, guint level, const UqContent *content,
                                    UqParty party);
void uq_content_form_free (UqContentForm *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqContentForm, uq_content_form_free)

/* These are borrowed. The text is among the values, but not in the table. */
UqOptionTable uq_content_form_get_table (const UqContentForm *self);
const UqValues *uq_content_form_get_values (const UqContentForm *self);

#define UQ_CONTENT_TEXT_KEY "text"

/* Takes the user's @values for the table, and their @text. */
void uq_content_form_fill (UqContentForm *self, const UqValues *values, const char *text);

/* Fills the form from the tables. */
gboolean uq_content_form_roll (UqContentForm *self, const char *seed, GError **error);

/* Returns the content as it is filled in. Its strings are borrowed until the form next changes. */
UqContent uq_content_form_read (const UqContentForm *self);
