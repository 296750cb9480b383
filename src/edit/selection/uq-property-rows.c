#include "edit/selection/uq-property-rows.h"

#include <glib/gi18n.h>

const UqOption uq_option_rotation = {
  .key = "rotation",
  .label = N_ ("Rotation"),
  .help = N_ ("Degrees clockwise"),
  .type = UQ_OPTION_INTEGER,
  .default_text = "0",
  .min = 0,
  .max = 359,
};

const UqOption uq_option_audience = {
  .key = "audience",
  .label = N_ ("Seen by"),
  .help = N_ ("Handouts leave out what only the game master sees"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "everyone",
  .choices = uq_audience_ids,
  .choice_labels = uq_audience_labels,
};

const UqOption uq_option_ink = {
  .key = "color",
  .label = N_ ("Colour"),
  .help = N_ ("What it is drawn in"),
  .type = UQ_OPTION_CHOICE,
  .default_text = "ink",
  .choices = uq_ink_ids,
  .choice_labels = uq_ink_labels,
};

void
uq_values_set_switch (UqValues *values, const UqOption *option, gboolean is_on)
{
  uq_values_set (values, option->key, is_on ? "on" : "off");
}

void
uq_values_set_length (UqValues *values, const UqOption *option, double cells)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  uq_values_set (values, option->key,
                 g_ascii_formatd (text, sizeof text, "%g", round (cells * UQ_UNITS) / UQ_UNITS));
}
