#pragma once

#include "base/uq-dice.h"
#include "base/uq-values.h"

/* One row of an option table. The same row makes the control in the window, the command-line flag
 * with its help, the check of a value and the entry in a saved map. */

typedef enum
{
  UQ_OPTION_INTEGER,
  UQ_OPTION_PERCENT,
  UQ_OPTION_REAL,
  UQ_OPTION_DICE,
  UQ_OPTION_SIZE, /* a width and a height, each as dice, such as "40x2d6" */
  UQ_OPTION_SWITCH,
  UQ_OPTION_CHOICE,
  UQ_OPTION_COLOR,    /* #rrggbb */
  UQ_OPTION_TEXT,     /* one line, which the option's own check, if any, understands */
  UQ_OPTION_NOTATION, /* the same, but many lines: the command line takes a file */
  UQ_OPTION_VERBATIM, /* any text, even an empty one */
} UqOptionType;

typedef struct
{
  const char *key;
  const char *label; /* untranslated, as are help and choice_labels */
  const char *help;
  UqOptionType type;
  const char *default_text; /* NULL when it is worked out from other options */
  int min, max;
  double step;                /* of a real number's buttons, or 0 for a tenth */
  const char *const *choices; /* ends with NULL */
  const char *const *choice_labels;
  gboolean (*check) (const char *text, GError **error);
  /* Returns the text that one of a text option's choices stands for. The caller frees it. */
  char *(*expand) (const char *choice);
  gboolean advanced; /* its control is hidden at first */
} UqOption;

/* A table is an array of pointers that ends with NULL, so that tables can share rows. */
typedef const UqOption *const *UqOptionTable;

typedef struct
{
  double red, green, blue, alpha;
} UqColor;

const UqOption *uq_option_find (UqOptionTable table, const char *key);

/* Checks @text and stores it. An empty text, or "auto", unsets an option that has no default. */
gboolean uq_option_set (const UqOption *option, UqValues *values, const char *text, GError **error);

/* Copies from @source each value that is valid for an option in @table, and ignores the others. */
void uq_options_adopt (UqOptionTable table, UqValues *values, const UqValues *source);

/* The getters return the default for an unset option. They assume that the value was checked by
 * uq_option_set(). */
const char *uq_option_text (const UqOption *option, const UqValues *values);
int uq_option_integer (const UqOption *option, const UqValues *values);
double uq_option_real (const UqOption *option, const UqValues *values);
gboolean uq_option_switch (const UqOption *option, const UqValues *values);
int uq_option_choice (const UqOption *option, const UqValues *values);
UqColor uq_option_color (const UqOption *option, const UqValues *values);
UqDice uq_option_dice (const UqOption *option, const UqValues *values);
void uq_option_size (const UqOption *option, const UqValues *values, UqDice *width, UqDice *height);

/* Returns the index of @id in a list that ends with NULL, or -1. Case is ignored. */
int uq_find_id (const char *const *ids, const char *id);
