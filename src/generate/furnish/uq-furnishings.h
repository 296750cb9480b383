#pragma once

#include "base/uq-json.h"
#include "model/uq-level.h"

/* Groups of furniture, and what a room of each use has. They are read from data/furnishings.json,
 * which help/reference/furniture.md describes. Lengths are in feet. */

typedef struct
{
  const char *id;
  const char *label;   /* untranslated, as is the heading */
  const char *heading; /* of this entry and those after it; or NULL */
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
  gboolean stands;  /* some part of it does */
  gboolean has_rug; /* some part lies flat */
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
  UQ_WHERE_SCATTER,
  UQ_WHERE_SPREAD,
  UQ_WHERE_NICHE,
  UQ_WHERE_WATER,
  UQ_WHERE_SIDE,
  UQ_N_WHERES
} UqWhere;

typedef struct
{
  const char *groups; /* names to choose from, parted by spaces */
  UqWhere where;
  int most;
  double square_feet_each; /* 0 if the room's size does not matter */
  int skip_percent;        /* the chance that it is passed over */
  gboolean is_mirrored;
  gboolean is_unless_present; /* it names one piece, which is not wanted if the room has one */
} UqWish;

/* Appends the wishes in @list to @wishes, which then borrow texts from the document. */
void uq_wishes_read (const UqJson *list, GArray *wishes);

/* The ids of all uses, ending with NULL. Only the common ones have a label in uq_uses. */
const char *const *uq_use_ids (void);

/* Returns a new array of UqWish, the most important first. It is empty for an unknown @use. */
GArray *uq_use_list_wishes (const char *use);

UqMaterial uq_use_material (const char *use);
