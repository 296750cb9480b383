#pragma once

#include <glib.h>

/* Settings as text, sorted by key. An option table gives them meaning; see uq-option.h. Keys that
 * no table knows are kept, so they survive saving. */
typedef struct UqValues UqValues;

UqValues *uq_values_new (void);
UqValues *uq_values_copy (const UqValues *self);
void uq_values_free (UqValues *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqValues, uq_values_free)

/* Returns NULL if @key is unset. The text is borrowed until that key is next set. */
const char *uq_values_get (const UqValues *self, const char *key);

/* Stores a copy of @text, or removes @key if @text is NULL. */
void uq_values_set (UqValues *self, const char *key, const char *text);

void uq_values_set_integer (UqValues *self, const char *key, int number);
/* Sets every key that @other has. */
void uq_values_merge (UqValues *self, const UqValues *other);
guint uq_values_count (const UqValues *self);
const char *uq_values_key (const UqValues *self, guint index);
gboolean uq_values_equal (const UqValues *a, const UqValues *b);
