#include "render/uq-style-choices.h"

#include "render/uq-style.h"

void
uq_option_offer_styles (UqOption *option, const char *first_label)
{
  const GPtrArray *styles = uq_styles ();
  const char **ids;
  const char **labels;
  guint count = 0;

  if (option->choices != NULL)
    return;

  /* There is room for the default, and for the NULL at the end. */
  ids = g_new0 (const char *, styles->len + 2);
  labels = g_new0 (const char *, styles->len + 2);
  if (first_label != NULL)
    {
      ids[count] = option->default_text;
      labels[count] = first_label;
      count++;
    }
  for (guint i = 0; i < styles->len; i++)
    {
      const UqStyle *style = styles->pdata[i];

      ids[count] = style->id;
      labels[count] = style->label;
      count++;
    }
  option->choices = ids;
  option->choice_labels = labels;
}
