#include "base/uq-json.h"

#include "base/uq-error.h"
#include "base/uq-limits.h"
#include "base/uq-option.h"
#include "base/uq-posix.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  SIGNIFICANT_DIGITS = 12 /* of a real number that is written */
};

/* Returns the last character of the string that opens at @quote. That is its closing quote, unless
 * the text is cut short. */
static const char *
find_string_end (const char *quote)
{
  const char *cursor = quote + 1;

  while (TRUE)
    {
      cursor += strcspn (cursor, "\"\\");
      if (*cursor == '\0')
        return cursor - 1;
      if (*cursor == '"' || cursor[1] == '\0')
        return cursor;
      cursor += 2; /* a backslash and the character that it escapes */
    }
}

gboolean
uq_json_check_limits (const char *text, GError **error)
{
  int line = 1;
  int depth = 0;
  int values = 0;

  for (const char *letter = text; *letter != '\0'; letter++)
    {
      switch (*letter)
        {
        case '"':
          letter = find_string_end (letter);
          break;
        case '\n':
          line++;
          break;
        case '[':
        case '{':
          depth++;
          values++;
          break;
        case ']':
        case '}':
          depth--;
          break;
        case ',':
          values++;
          break;
        default:
          break;
        }
      if (depth > UQ_MAX_NESTING)
        return uq_fail (error, UQ_ERROR_LIMIT,
                        _ ("line %d: Lists and objects can be nested at most %d deep"), line,
                        UQ_MAX_NESTING);
      if (values > UQ_MAX_JSON_VALUES)
        return uq_fail (error, UQ_ERROR_LIMIT, _ ("line %d: A file can hold at most %d values"),
                        line, UQ_MAX_JSON_VALUES);
    }
  return TRUE;
}

json_t *
uq_json_parse (const char *text, GError **error)
{
  gpointer previous;
  json_error_t problem;
  json_t *value;

  if (!uq_json_check_limits (text, error))
    return NULL;
  /* jansson reads and writes numbers by the thread's locale, but JSON always has a point. */
  previous = uq_posix_use_c_locale ();
  value = json_loads (text, JSON_REJECT_DUPLICATES, &problem);
  uq_posix_restore_locale (previous);
  if (value == NULL)
    {
      g_autofree char *cause = g_utf8_make_valid (problem.text, -1);

      g_set_error (error, UQ_ERROR, UQ_ERROR_DAMAGED,
                   _ ("line %d, column %d: The JSON is damaged or cut short (%s)"), problem.line,
                   problem.column, cause);
    }
  return value;
}

static int
append_bytes (const char *bytes, size_t size, void *text)
{
  g_string_append_len (text, bytes, (gssize) size);
  return 0;
}

void
uq_json_append (GString *text, const json_t *value, size_t flags)
{
  gpointer previous = uq_posix_use_c_locale ();

  json_dump_callback (value, append_bytes, text,
                      flags | JSON_ENCODE_ANY | JSON_REAL_PRECISION (SIGNIFICANT_DIGITS));
  uq_posix_restore_locale (previous);
}

json_t *
uq_json_number (double value)
{
  return value == floor (value) ? json_integer ((json_int_t) value) : json_real (value);
}

static void
append_path (GString *path, const UqJson *place)
{
  if (place->parent == NULL)
    return;
  append_path (path, place->parent);
  if (place->key != NULL)
    g_string_append_printf (path, path->len > 0 ? ".%s" : "%s", place->key);
  else
    g_string_append_printf (path, "[%" G_GSIZE_FORMAT "]", place->index);
}

void
uq_json_fail (const UqJson *self, const char *format, ...)
{
  g_autoptr (GString) message = NULL;
  va_list arguments;

  if (!uq_json_ok (self))
    return;
  message = g_string_new (NULL);
  append_path (message, self);
  if (message->len > 0)
    g_string_append (message, ": ");
  va_start (arguments, format);
  g_string_append_vprintf (message, format, arguments);
  va_end (arguments);
  g_set_error_literal (self->error, UQ_ERROR, UQ_ERROR_DAMAGED, message->str);
}

static json_t *
unless_null (json_t *value)
{
  return json_is_null (value) ? NULL : value;
}

void
uq_json_expect_object (const UqJson *self)
{
  if (self->value != NULL && !json_is_object (self->value))
    uq_json_fail (self, _ ("Expected an object in { }"));
}

UqJson
uq_json_member (const UqJson *self, const char *key)
{
  UqJson member = { .parent = self, .key = key, .error = self->error };

  if (key == NULL)
    return *self;
  uq_json_expect_object (self);
  if (uq_json_ok (self))
    member.value = unless_null (json_object_get (self->value, key));
  return member;
}

UqJson
uq_json_element (const UqJson *self, gsize index)
{
  return (UqJson){
    .value = json_array_get (self->value, index),
    .parent = self,
    .index = index,
    .error = self->error,
  };
}

gsize
uq_json_length (const UqJson *self)
{
  if (self->value != NULL && !json_is_array (self->value))
    uq_json_fail (self, _ ("Expected a list in [ ]"));
  return uq_json_ok (self) ? json_array_size (self->value) : 0;
}

void
uq_json_require (const UqJson *self, const char *key)
{
  if (uq_json_member (self, key).value == NULL)
    uq_json_fail (self, _ ("“%s” is missing"), key);
}

int
uq_json_int (const UqJson *self, const char *key, int min, int max, int fallback)
{
  UqJson place = uq_json_member (self, key);
  double number = json_number_value (place.value);

  if (place.value == NULL)
    return fallback;
  if (json_is_number (place.value) && number >= min && number <= max && number == floor (number))
    return (int) number;
  uq_json_fail (&place, _ ("Expected a whole number from %d to %d"), min, max);
  return fallback;
}

int
uq_json_required_int (const UqJson *self, const char *key, int min, int max)
{
  uq_json_require (self, key);
  return uq_json_int (self, key, min, max, CLAMP (0, min, max));
}

double
uq_json_real (const UqJson *self, const char *key, double min, double max, double fallback)
{
  UqJson place = uq_json_member (self, key);
  double number = json_number_value (place.value);

  if (place.value == NULL)
    return fallback;
  if (json_is_number (place.value) && number >= min && number <= max)
    return number;
  uq_json_fail (&place, _ ("Expected a number from %.10g to %.10g"), min, max);
  return fallback;
}

gboolean
uq_json_boolean (const UqJson *self, const char *key)
{
  UqJson place = uq_json_member (self, key);

  if (place.value != NULL && !json_is_boolean (place.value))
    uq_json_fail (&place, _ ("Expected true or false"));
  return json_is_true (place.value);
}

const char *
uq_json_string (const UqJson *self, const char *key, const char *fallback)
{
  UqJson place = uq_json_member (self, key);

  if (place.value != NULL && !json_is_string (place.value))
    uq_json_fail (&place, _ ("Expected text in quotes"));
  return json_is_string (place.value) ? json_string_value (place.value) : fallback;
}

int
uq_json_choice (const UqJson *self, const char *key, const char *const *ids, int fallback)
{
  UqJson place = uq_json_member (self, key);
  const char *id = uq_json_string (&place, NULL, NULL);
  int choice = id != NULL ? uq_find_id (ids, id) : fallback;
  g_autofree char *list = NULL;

  if (id == NULL || choice >= 0)
    return choice;
  list = g_strjoinv (", ", (char **) ids);
  uq_json_fail (&place, _ ("“%s” is not one of: %s"), id, list);
  return fallback;
}

guint
uq_json_choice_set (const UqJson *self, const char *key, const char *const *ids, guint fallback)
{
  UqJson list = uq_json_member (self, key);
  guint set = 0;

  for (gsize i = 0; i < uq_json_length (&list); i++)
    {
      UqJson element = uq_json_element (&list, i);

      set |= 1U << uq_json_choice (&element, NULL, ids, 0);
    }
  return set != 0 ? set : fallback;
}

UqPoint
uq_json_cell (const UqJson *self)
{
  int x = uq_json_required_int (self, "x", -UQ_MAX_COORDINATE, UQ_MAX_COORDINATE);
  int y = uq_json_required_int (self, "y", -UQ_MAX_COORDINATE, UQ_MAX_COORDINATE);

  return (UqPoint){ x, y };
}

void
uq_json_read_each (const UqJson *self, const char *key,
                   void (*read) (const UqJson *element, gpointer data), gpointer data)
{
  UqJson list = uq_json_member (self, key);

  for (gsize i = 0; i < uq_json_length (&list); i++)
    {
      UqJson element = uq_json_element (&list, i);

      read (&element, data);
    }
}

void
uq_json_read_values (const UqJson *self, const char *key, UqValues *values)
{
  UqJson object = uq_json_member (self, key);
  const char *name;
  json_t *value;

  uq_json_expect_object (&object);
  json_object_foreach (object.value, name, value)
    {
      UqJson place = uq_json_member (&object, name);

      uq_values_set (values, name, uq_json_string (&place, NULL, NULL));
    }
}
