#pragma once

#include "formats/export/uq-export.h"

/* Lays out the pages of an export, for a PDF or a printer. The caller owns the result. */
UqPages *uq_export_lay_out (const UqExport *export, GError **error);
