#pragma once

#include "cli/uq-arguments.h"
#include "formats/uq-format.h"
#include "model/uq-map.h"

/* The output options of the commands that write a map, and the writing of the files that they
 * ask for. */

typedef struct
{
  UqValues *output;
  UqValues *style;
  UqImport input; /* how the map was read; all zero when it came from no file */
} UqOutputFlags;

UqOutputFlags uq_output_flags_new (void);
void uq_output_flags_clear (UqOutputFlags *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqOutputFlags, uq_output_flags_clear)

UqFlagGroup uq_output_flags_file_group (const UqOutputFlags *self);
UqFlagGroup uq_output_flags_export_group (const UqOutputFlags *self);
UqFlagGroup uq_output_flags_style_group (const UqOutputFlags *self);

/* Expands to the three groups, for use in the initialiser of an array. */
#define UQ_OUTPUT_FLAG_GROUPS(self)                                                                \
  uq_output_flags_file_group (self), uq_output_flags_export_group (self),                          \
      uq_output_flags_style_group (self)

/* Finds wrong usage before any work is done. */
gboolean uq_output_flags_check (const UqOutputFlags *self, const UqArguments *arguments,
                                GError **error);

/* What --scale makes a square stand for, or 0 if it is not given. */
double uq_output_flags_feet_per_cell (const UqOutputFlags *self);

/* Sets @level to the index of the level that was asked for. Fails if @map has no such level. */
gboolean uq_output_flags_level (const UqOutputFlags *self, const UqMap *map, guint *level,
                                GError **error);

/* Writes every output, or none. */
gboolean uq_output_flags_write (const UqOutputFlags *self, const UqArguments *arguments,
                                const UqMap *original, GError **error);
