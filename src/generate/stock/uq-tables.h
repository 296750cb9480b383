#pragma once

#include "generate/stock/uq-needs.h"
#include "generate/stock/uq-theme.h"
#include "generate/uq-random.h"
#include "model/records/uq-records.h"

/* Reads the stocking tables, which hold the kinds of room and the lines of text that generators
 * draw from. help/reference/tables.md describes their format. */

typedef enum
{
  UQ_PLACE_ANYWHERE,
  UQ_PLACE_WALL,
  UQ_PLACE_CENTER,
  UQ_PLACE_CORNER
} UqPlace;

typedef enum
{
  UQ_FITS_ANY,
  UQ_FITS_SMALL,
  UQ_FITS_LARGE
} UqFit;

typedef struct
{
  const char *symbol;
  UqDice count;
  UqPlace place;
} UqFurniture;

/* A line of a table, or a kind of room, whose text is then its name. */
typedef struct
{
  const char *text;
  int weight;
  guint themes; /* a bit for each UqThemeId */
  UqNeeds needs, excluded;
  int first_level, last_level; /* of the parties that it suits */
  UqValues *with;              /* further lines that belong to this one, by name; may be NULL */
  UqRole role;
  UqFit fit;
  const char *use;   /* what a room is furnished as, or NULL */
  GArray *furniture; /* of UqFurniture; NULL unless this is a room */
  GArray *notes;     /* of UqEntry; NULL unless this is a room */
} UqEntry;

typedef struct UqTables UqTables;

struct UqTables
{
  const UqTables *base; /* where a table that is not among these is looked for; may be NULL */
  GStringChunk *texts;
  GHashTable *tables; /* name to GArray of UqEntry */
  GArray *rooms;      /* of UqEntry */
};

/* @base may be NULL, and must outlive the result. */
UqTables *uq_tables_new (const UqTables *base);
void uq_tables_free (UqTables *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqTables, uq_tables_free)

/* Adds one file's entries. It may refer to its own tables and to those added before. */
gboolean uq_tables_add (UqTables *self, const char *text, GError **error);

/* Adds the "tables" and "rooms" of an object that is being read. */
void uq_tables_read (UqTables *self, const UqJson *root);

/* Returns the entries (UqEntry) of the table @name, which is in lower case, or NULL. */
const GArray *uq_tables_find (const UqTables *self, const char *name);

/* Returns the built-in tables together with the user's. They are read once and shared, so do not
 * free them. On failure it returns NULL, and the error names the user's file. */
const UqTables *uq_tables_get (GError **error);

/* Returns the kind of room that is called @name, if possible one of @theme; or NULL. */
const UqEntry *uq_tables_find_room (const UqTables *self, const char *name, UqThemeId theme);

/* Finds the next {reference} in @text. Returns its opening brace, and sets @length to its length
 * with both braces. If there is none, it returns NULL and sets @length to 0. */
const char *uq_template_next (const char *text, gsize *length);

/* What stands between a pair of braces. */
typedef struct
{
  gboolean is_fixed;    /* {=name} */
  gboolean has_capital; /* {Name} */
  char *name;           /* in lower case: a table or dice; NULL if it is a list of alternatives */
  char *argument;       /* {name:argument}; may be NULL */
} UqReference;

/* @braces and @length are as from uq_template_next(). */
UqReference uq_reference_parse (const char *braces, gsize length);
void uq_reference_clear (UqReference *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqReference, uq_reference_clear)
