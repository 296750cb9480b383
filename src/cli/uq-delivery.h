#pragma once

#include "cli/uq-arguments.h"
#include "formats/uq-format.h"
#include "model/uq-map.h"

/* The output options that generate, export and reroll share. */
typedef struct
{
  UqValues *output;
  UqValues *style;
  UqImport input; /* how the map was read; all zero when it came from no file */
} UqDelivery;

UqDelivery uq_delivery_new (void);
void uq_delivery_clear (UqDelivery *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqDelivery, uq_delivery_clear)

UqFlagGroup uq_delivery_output_flags (const UqDelivery *self);
UqFlagGroup uq_delivery_export_flags (const UqDelivery *self);
UqFlagGroup uq_delivery_style_flags (const UqDelivery *self);

enum
{
  UQ_N_DELIVERY_GROUPS = 3
};

#define UQ_DELIVERY_FLAGS(self)                                                                    \
  uq_delivery_output_flags (self), uq_delivery_export_flags (self), uq_delivery_style_flags (self)

/* Finds wrong usage before any work is done. */
gboolean uq_delivery_check (const UqDelivery *self, const UqArguments *arguments, GError **error);

/* The level asked for, counted from 0. */
gboolean uq_delivery_level (const UqDelivery *self, const UqMap *map, guint *level, GError **error);

/* Writes every output, or none. */
gboolean uq_delivery_send (const UqDelivery *self, const UqArguments *arguments,
                           const UqMap *original, GError **error);
