#pragma once

#include "formats/export/uq-export.h"
#include "formats/import/uq-input.h"

/* The table of the file formats that Underquill reads and writes, and the functions that read a
 * map in any of them. */

typedef struct UqFormat UqFormat;

/* What was learnt while reading a file. */
typedef struct
{
  const UqFormat *format; /* the format that the file is in */
  GPtrArray *notices;     /* strings for the user about what was guessed or left out */
} UqImport;

void uq_import_clear (UqImport *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqImport, uq_import_clear)

/* What one file holds. */
typedef enum
{
  UQ_FORMAT_PICTURE,   /* a picture of one level, within a frame */
  UQ_FORMAT_LEVEL,     /* the contents of one level */
  UQ_FORMAT_WHOLE_MAP, /* every level */
  UQ_FORMAT_PAGES,     /* pages that may be for several audiences, so the writer gets no source */
} UqFormatKind;

struct UqFormat
{
  const char *id;
  const char *label;  /* untranslated */
  const char *suffix; /* with the dot */
  /* These two are NULL for a format that cannot be read. */
  gboolean (*recognize) (const UqInput *input);
  UqMap *(*read) (const UqInput *input, GError **error);
  /* This is NULL for a format that cannot be written. */
  gboolean (*write) (const UqExport *export, const UqExportSource *source, UqOutput *output,
                     GError **error);
  UqFormatKind kind;
  const char *other_suffixes[2]; /* those that it lacks are NULL */
  /* If a picture is written beside the file, its name has this in place of the suffix. */
  const char *companion_suffix;
  gboolean is_titled_by_name; /* a map that is read without a title gets that of its file */
  UqView usual_view;
  int usual_cell_size; /* in pixels; 0 to use the map's own */
  /* Returns a new string that tells the user something about this export, or NULL. The function
   * is optional. */
  char *(*advise) (const UqExport *export, const UqExportSource *source);
  /* Those of uq_export_options that get a control for this format. May be NULL. */
  UqOptionTable options;
};

/* Every format. The list ends with NULL. */
extern const UqFormat *const uq_formats[];

extern const UqFormat uq_format_native, uq_format_foundry, uq_format_pdf, uq_format_png,
    uq_format_tmx;

/* Returns the format with this id, or else the one that is written with it as its suffix, or NULL.
 */
const UqFormat *uq_format_find (const char *id);

gboolean uq_format_has_ending (const UqFormat *self, const char *path);
/* Returns the format to write under this file name, or NULL if there is none. */
const UqFormat *uq_format_for_path (const char *path);

/* These read a map in any format, which they recognise by its content. @import may be NULL;
 * otherwise, release it with uq_import_clear(). */
UqMap *uq_map_read (GBytes *bytes, UqImport *import, GError **error);
UqMap *uq_map_parse (const char *text, UqImport *import, GError **error);
/* The message of an error includes the file's name. */
UqMap *uq_map_load (const char *path, UqImport *import, GError **error);
