#pragma once

#include <glib.h>

/* Whether @file is a ZIP archive that has a member called @name, or is too damaged to tell. */
gboolean uq_zip_may_have (GBytes *file, const char *name);

/* Returns that member, unless it unpacks to more than UQ_MAX_UNPACKED_BYTES. */
GBytes *uq_zip_read (GBytes *file, const char *name, GError **error);
