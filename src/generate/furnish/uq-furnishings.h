#pragma once

#include "model/uq-level.h"

/* Groups of furniture, and what a room of each use has. They are read from data/furnishings.json,
 * which help/reference/furniture.md describes. Lengths are in feet. */

typedef struct
{
  const char *id;
  const char *label; /* untranslated */
} UqNamed;

/* Both lists end with a NULL id. */
extern const UqNamed uq_groups[];
extern const UqNamed uq_uses[];

typedef struct
{
  const char *piece;
  UqVector place; /* from the group's middle */
  int rotation;
} UqGroupPart;

enum
{
  UQ_MOST_GROUP_PARTS = 12
};

/* Like a single piece, a group has its back to the north. */
typedef struct
{
  UqGroupPart parts[UQ_MOST_GROUP_PARTS];
  int n_parts; /* 0 if there is no such group */
  UqVector size;
  gboolean lies_flat;
} UqGroup;

/* @name is that of a group, or of one piece of furniture. */
UqGroup uq_group_find (const char *name);

/* Puts the group's pieces on @level, with its middle on the point @middle, which is in cells. */
void uq_group_put (const UqGroup *self, UqLevel *level, UqVector middle, int rotation,
                   double feet_per_cell, guint32 roll);

typedef enum
{
  UQ_WHERE_WALL,
  UQ_WHERE_ALONG,
  UQ_WHERE_HEAD,
  UQ_WHERE_MIDDLE,
  UQ_WHERE_ROWS,
  UQ_WHERE_CORNER,
  UQ_WHERE_SCATTER
} UqWhere;

typedef struct
{
  const char *groups; /* names to choose from, parted by spaces */
  UqWhere where;
  int most;
  double square_feet_each; /* 0 if the room's size does not matter */
  gboolean is_mirrored;
} UqWish;

/* Returns a new array of UqWish, the most important first. It is empty for an unknown @use. */
GArray *uq_use_list_wishes (const char *use);

UqMaterial uq_use_material (const char *use);
