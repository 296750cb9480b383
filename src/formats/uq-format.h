#pragma once

#include "formats/export/uq-export.h"
#include "formats/import/uq-input.h"

typedef struct UqFormat UqFormat;

typedef struct
{
  const UqFormat *format;
  GPtrArray *notices;
} UqImport;

void uq_import_clear (UqImport *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqImport, uq_import_clear)

/* What one file holds. */
typedef enum
{
  UQ_FORMAT_PICTURE, /* of one level, within a frame */
  UQ_FORMAT_LEVEL,
  UQ_FORMAT_WHOLE_MAP,
  UQ_FORMAT_PAGES, /* its writer gets no source, since its pages may be for several audiences */
} UqFormatKind;

struct UqFormat
{
  const char *id;
  const char *label; /* untranslated */
  const char *suffix;
  /* NULL for a format that is only written. */
  gboolean (*recognize) (const UqInput *input);
  UqMap *(*read) (const UqInput *input, GError **error);
  /* NULL for one that is only read. */
  gboolean (*write) (const UqExport *export, const UqExportSource *source, UqOutput *output,
                     GError **error);
  UqFormatKind kind;
  const char *other_suffix; /* may be NULL */
  const char *companion;    /* in place of the suffix, names a picture that is written beside it */
  UqView usual_view;
  int usual_cell_size; /* 0 for the map's own */
  /* What the user should know about this export, or NULL. May be NULL itself. */
  char *(*advise) (const UqExport *export, const UqExportSource *source);
  UqOptionTable options; /* those of uq_export_options that are worth a control; may be NULL */
};

/* Ends with NULL. */
extern const UqFormat *const uq_formats[];

extern const UqFormat uq_format_native, uq_format_foundry, uq_format_pdf, uq_format_png,
    uq_format_tmx;

const UqFormat *uq_format_find (const char *id);

gboolean uq_format_has_ending (const UqFormat *self, const char *path);
/* The format that is written under this file name, or NULL. */
const UqFormat *uq_format_for_path (const char *path);

/* These read any format, which they know by content. @import may be NULL. */
UqMap *uq_map_read (GBytes *bytes, UqImport *import, GError **error);
UqMap *uq_map_parse (const char *text, UqImport *import, GError **error);
/* Errors name the file. */
UqMap *uq_map_load (const char *path, UqImport *import, GError **error);
