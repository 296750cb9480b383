#pragma once

#include "base/geometry/uq-path.h"
#include "model/uq-door.h"
#include "model/uq-level.h"

/* A thing is anything that can be selected: a door, a record, an area or a region. This
 * file finds things under the pointer and outlines them. */

typedef enum
{
  UQ_THING_NONE,
  UQ_THING_DOOR,
  UQ_THING_SYMBOL,
  UQ_THING_LABEL,
  UQ_THING_FIGURE,
  UQ_THING_PORTAL,
  UQ_THING_PICTURE,
  UQ_THING_AREA,
  UQ_THING_REGION
} UqThingKind;

typedef struct
{
  UqThingKind kind;
  UqId id;     /* of the record or area */
  UqSide door; /* normalized */
  UqRect region;
} UqThing;

UqThing uq_thing_of_door (UqSide side);
/* Returns UQ_THING_NONE for records that are selected only with their floor or their region. */
UqThingKind uq_thing_kind_of_records (UqKindId kind);

static inline UqThing
uq_thing_of_region (UqRect region)
{
  return (UqThing){ UQ_THING_REGION, .region = region };
}

/* Returns the thing at @position. What is drawn on top comes first. */
UqThing uq_thing_at (const UqLevel *level, UqVector position);
/* These return the id of the topmost symbol or label at @position, or 0. */
UqId uq_symbol_at (const UqLevel *level, UqVector position);
UqId uq_label_at (const UqLevel *level, UqVector position);
/* Returns the topmost picture at @position, or 0. */
UqId uq_picture_at (const UqLevel *level, UqVector position, gboolean tokens_only);

gboolean uq_thing_equal (UqThing a, UqThing b);
gboolean uq_thing_exists (UqThing thing, const UqLevel *level);
/* Adds a box round @thing, unless it is an area. */
void uq_path_add_thing (UqPath *path, UqThing thing, const UqLevel *level);
void uq_path_add_side (UqPath *path, UqSide side);
void uq_path_add_door (UqPath *path, UqDoor door);

void uq_path_add_portal (UqPath *path, const UqPortal *portal);
