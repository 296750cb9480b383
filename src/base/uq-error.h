#pragma once

#include <glib.h>

/* The error domain for every failure that is Underquill's own, and not the system's. */

#define UQ_ERROR (uq_error_quark ())

typedef enum
{
  UQ_ERROR_USAGE,      /* an option's name or value is wrong */
  UQ_ERROR_DAMAGED,    /* a file cannot be understood */
  UQ_ERROR_NEWER,      /* a file comes from a later release */
  UQ_ERROR_LIMIT,      /* past a limit of uq-limits.h */
  UQ_ERROR_IMPOSSIBLE, /* the request is valid, but nothing satisfies it */
} UqError;

GQuark uq_error_quark (void);

/* Sets @error and returns FALSE, so that a check and its exit are one statement. */
#define uq_fail(error, code, ...) (g_set_error (error, UQ_ERROR, code, __VA_ARGS__), FALSE)
