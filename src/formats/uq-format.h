#pragma once

#include "formats/uq-output.h"
#include "model/uq-json.h"
#include "render/uq-stage.h"

/* A file's content, as far as it could be made out. */
typedef struct
{
  const char *text;
  json_t *json; /* NULL unless the text is a JSON object */
} UqInput;

typedef struct
{
  const UqMap *map;
  guint level;
  int margin;
  GCancellable *cancellable;
} UqExport;

typedef struct
{
  const char *id;
  const char *label; /* untranslated */
  const char *suffix;
  /* NULL for a format that is only written. */
  gboolean (*recognize) (const UqInput *input);
  UqMap *(*read) (const UqInput *input, GError **error);
  /* NULL for one that is only read. */
  gboolean (*write) (const UqExport *export, UqOutput *output, GError **error);
} UqFormat;

/* Ends with NULL. */
extern const UqFormat *const uq_formats[];

extern const UqFormat uq_format_native;

const UqFormat *uq_format_find (const char *id);

/* The format that is written under this file name, or NULL. */
const UqFormat *uq_format_for_path (const char *path);

/* Reads any format, which it knows by content and puts into @format (may be NULL). */
UqMap *uq_map_parse (const char *text, const UqFormat **format, GError **error);

/* Errors from these three name the file. */
UqMap *uq_map_load (const char *path, const UqFormat **format, GError **error);

/* Writes all but leaves the committing to the caller, who may have more files to write. */
UqOutput *uq_export_stage (const UqExport *export, const UqFormat *format, const char *path,
                           GError **error);
gboolean uq_export (const UqExport *export, const UqFormat *format, const char *path,
                    GError **error);

/* The stage for a picture, unless it would be past the limit. */
UqStage *uq_export_stage_picture (const UqExport *export, GError **error);

/* A file name made from the map's title, such as "sunken-crypt.png". */
char *uq_suggest_file_name (const UqMap *map, const UqFormat *format);
