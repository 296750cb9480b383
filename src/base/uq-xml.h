#pragma once

#include <glib.h>

/* Helpers for the formats that write XML as text. */

/* Appends users' text so that it is safe in an element or an attribute. */
void uq_xml_append (GString *xml, const char *text);
/* Appends a number with a decimal point, whatever the locale, between two pieces of markup. */
void uq_xml_append_real (GString *xml, const char *before, double value, const char *after);
