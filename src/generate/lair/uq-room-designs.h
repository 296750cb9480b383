#pragma once

#include "base/uq-dice.h"
#include "generate/furnish/uq-furnishings.h"

/*
 * What the rooms of a lair can be: their purposes, sizes and shapes. They are read from
 * data/designs.json and the user's own files, which help/reference/designs.md describes.
 */

typedef enum
{
  UQ_LAIR_CRYPT,
  UQ_LAIR_TEMPLE,
  UQ_LAIR_FORTRESS,
  UQ_LAIR_MINE,
  UQ_LAIR_SEWER,
  UQ_LAIR_HIDEOUT,
  UQ_LAIR_PRISON,
  UQ_LAIR_SANCTUM,
  UQ_LAIR_CAVERN,
  UQ_LAIR_RUIN,
  UQ_N_LAIR_PRESETS
} UqLairPresetId;

/* "any", and then the spellings of those. */
extern const char *const uq_lair_preset_choices[UQ_N_LAIR_PRESETS + 2];

typedef enum
{
  UQ_ZONE_APPROACH,
  UQ_ZONE_GUARD,
  UQ_ZONE_LIVING,
  UQ_ZONE_SERVICE,
  UQ_ZONE_SANCTUM,
  UQ_N_ZONES
} UqZone;

typedef enum
{
  UQ_FORM_RECTANGLE,
  UQ_FORM_L,
  UQ_FORM_T,
  UQ_FORM_CROSS,
  UQ_FORM_NICHED,
  UQ_FORM_CLOISTER,
  UQ_FORM_BAYS,
  /* The walls of these leave the grid. */
  UQ_FORM_ROUND,
  UQ_FORM_OCTAGON,
  UQ_FORM_CHAMFERED,
  UQ_FORM_DIAMOND,
  UQ_FORM_HEXAGON,
  UQ_FORM_APSE,
  UQ_FORM_CAVE,
  UQ_N_FORMS
} UqForm;

typedef enum
{
  UQ_CENTERPIECE_NONE,
  UQ_CENTERPIECE_DAIS,
  UQ_CENTERPIECE_SUNKEN,
  UQ_CENTERPIECE_POOL,
  UQ_CENTERPIECE_PIT,
  UQ_CENTERPIECE_CHASM,
  UQ_CENTERPIECE_LEDGE,
  UQ_N_CENTERPIECES
} UqCenterpiece;

typedef struct
{
  GStrv names;
  guint presets; /* a bit for each UqLairPresetId */
  UqZone zone;
  gboolean is_on_axis;
  guint forms; /* a bit for each UqForm */
  UqDice width, depth;
  const char *use;
  const char *beside; /* the use of a room that it would like to open off, or NULL */
  GArray *wishes;     /* of UqWish, which come before those of its use */
  UqCenterpiece centerpiece;
  gboolean has_columns;
  int weight;
  int most; /* on one level, for as long as there are others to choose */
} UqRoomDesign;

typedef struct
{
  GArray *designs;      /* of UqRoomDesign */
  GPtrArray *documents; /* which they borrow texts from */
} UqRoomDesigns;

UqRoomDesigns *uq_room_designs_new (void);
void uq_room_designs_free (UqRoomDesigns *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqRoomDesigns, uq_room_designs_free)

/* Adds the designs of one file. Errors give their place in it. */
gboolean uq_room_designs_add (UqRoomDesigns *self, const char *text, GError **error);

/* Returns those that ship and the user's. They are read once and shared, so do not free them. */
const UqRoomDesigns *uq_room_designs_get (GError **error);
