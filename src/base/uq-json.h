#pragma once

#include "base/geometry/uq-grid.h"
#include "base/uq-values.h"

#include <jansson.h>

/* Parses JSON with jansson, and reads values out of it with checks whose errors say where in the
 * document the fault is. */

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)

/* Checks the depth of nesting and the number of values, without parsing. This has to come first,
 * because a parsed tree takes many times as much memory as its text. */
gboolean uq_json_check_limits (const char *text, GError **error);

/* Checks the limits and parses @text. The caller owns the result. Errors give the line. */
json_t *uq_json_parse (const char *text, GError **error);

/* Appends @value, with a decimal point whatever the locale. @flags are jansson's. */
void uq_json_append (GString *text, const json_t *value, size_t flags);

/* Returns a new JSON number. It is an integer if @value is whole, so that 10 is not
 * written 10.0. */
json_t *uq_json_number (double value);

/* A place in a document that is being read. Every getter checks type and range. The first failure
 * is kept in the error with the path to its place, and from then on the getters give fallbacks and
 * empty lists, so a reader needs to look at the error only before it relies on a value. */
typedef struct UqJson UqJson;

struct UqJson
{
  json_t *value; /* NULL when absent */
  const UqJson *parent;
  const char *key; /* or NULL for an element */
  gsize index;
  GError **error; /* never NULL */
};

static inline UqJson
uq_json_root (json_t *value, GError **error)
{
  return (UqJson){ .value = value, .error = error };
}

static inline gboolean
uq_json_ok (const UqJson *self)
{
  return *self->error == NULL;
}

/* The result points to @self, and must not outlive it. */
UqJson uq_json_member (const UqJson *self, const char *key);
UqJson uq_json_element (const UqJson *self, gsize index);

/* Returns the length of a list, or 0 if it is absent or anything has failed. */
gsize uq_json_length (const UqJson *self);

/* Calls @read for each element of the list at @key, until one fails. */
void uq_json_read_each (const UqJson *self, const char *key,
                        void (*read) (const UqJson *element, gpointer data), gpointer data);

/* Sets the error, with the path to @self in front of the message, unless it is set already. */
void uq_json_fail (const UqJson *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Fails unless it is an object, or absent. */
void uq_json_expect_object (const UqJson *self);
/* Fails unless the object has @key. */
void uq_json_require (const UqJson *self, const char *key);

/* These read the member @key, or the value itself if @key is NULL. A string is borrowed from the
 * document. */
int uq_json_int (const UqJson *self, const char *key, int min, int max, int fallback);
int uq_json_required_int (const UqJson *self, const char *key, int min, int max);
double uq_json_real (const UqJson *self, const char *key, double min, double max, double fallback);
gboolean uq_json_boolean (const UqJson *self, const char *key);
const char *uq_json_string (const UqJson *self, const char *key, const char *fallback);
int uq_json_choice (const UqJson *self, const char *key, const char *const *ids, int fallback);

/* Returns a bit for each of the @ids that the list at @key names, or @fallback if it is empty. */
guint uq_json_choice_set (const UqJson *self, const char *key, const char *const *ids,
                          guint fallback);

/* Reads the members "x" and "y", which are both required. */
UqPoint uq_json_cell (const UqJson *self);

/* Adds to @values each member of the object at @key. They must all be strings. */
void uq_json_read_values (const UqJson *self, const char *key, UqValues *values);
