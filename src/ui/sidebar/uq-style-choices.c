#include "ui/sidebar/uq-style-choices.h"

#include "render/uq-style.h"

void
uq_option_offer_styles (UqOption *option, const char *first_label)
{
  const GPtrArray *styles = uq_styles ();
  const char **ids, **labels;

  if (option->choices != NULL)
    return;
  option->choices = ids = g_new0 (const char *, styles->len + 2);
  option->choice_labels = labels = g_new0 (const char *, styles->len + 2);
  if (first_label != NULL)
    {
      *ids++ = option->default_text;
      *labels++ = first_label;
    }
  for (guint i = 0; i < styles->len; i++)
    {
      ids[i] = ((const UqStyle *) styles->pdata[i])->id;
      labels[i] = ((const UqStyle *) styles->pdata[i])->label;
    }
}
