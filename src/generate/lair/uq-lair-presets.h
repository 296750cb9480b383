#pragma once

#include "generate/lair/uq-room-designs.h"
#include "generate/stock/uq-theme.h"

/* How each sort of lair is laid out. Its rooms come from the designs. Chances are in percent. */

typedef struct
{
  UqThemeId theme;

  const char *axis_width, *axis_length; /* dice for the passages of the main way */
  const char *side_width, *side_length; /* and for the others; 0 is a door in a shared wall */
  int straightness;                     /* the chance that the main way goes straight on */
  int symmetry;                         /* that a side room gets a twin */
  int bends;                            /* that a passage bends */
  int diagonals;                        /* that a bend is cut off by a diagonal */
  int curves;                           /* or else that it is rounded */
  int tunnels;                          /* that a passage to or from a cave is natural */
  gboolean shares_walls;

  UqMaterial paving;
  const char *passage_use; /* what the broad passages are furnished as, or NULL */
  gboolean has_niches;     /* along the main way */
  gboolean has_channels;   /* water runs down its broad passages */
  gboolean has_rails;

  /* What time has done to it. */
  int collapses; /* for each room */
  int squatters;
  int stream;
  int flood;
} UqLairPreset;

extern const UqLairPreset uq_lair_presets[UQ_N_LAIR_PRESETS];
