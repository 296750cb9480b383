#pragma once

#include "generate/stock/uq-theme.h"
#include "generate/uq-random.h"
#include "model/records/uq-records.h"

/* The stocking tables: ours and the user's together. help/reference/tables.md gives the format. */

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
  UqRole role;
  UqFit fit;
  GArray *furniture; /* of UqFurniture; NULL but for rooms */
  GArray *notes;     /* of UqEntry; the same */
} UqEntry;

typedef struct
{
  GStringChunk *texts;
  GHashTable *tables; /* name to GArray of UqEntry */
  GArray *rooms;      /* of UqEntry */
} UqTables;

UqTables *uq_tables_new (void);
void uq_tables_free (UqTables *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqTables, uq_tables_free)

/* Adds one file's entries. It may refer to its own tables and to those added before. */
gboolean uq_tables_add (UqTables *self, const char *text, GError **error);

/* Those that ship and the user's, read once. An error names the user's file. */
const UqTables *uq_tables_get (GError **error);

/* Finds the next {reference} in @text. Returns where it starts, or NULL. */
const char *uq_template_next (const char *text, gsize *length);
