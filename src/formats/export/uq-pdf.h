#pragma once

#include "formats/export/uq-export.h"

/* The pages of an export, for a PDF or a printer. */
UqPages *uq_export_lay_out (const UqExport *export, GError **error);
