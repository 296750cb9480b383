#include "ui/uq-party-settings.h"

#include "generate/rules/uq-system-files.h"
#include "ui/uq-settings.h"

#define GROUP "stock"

UqOptionTable
uq_party_settings_options (void)
{
  static UqOption system;
  static const UqOption *const table[] = { &system, &uq_option_party, &uq_option_party_level,
                                           &uq_option_foes, NULL };
  static gsize is_made;

  if (g_once_init_enter (&is_made))
    {
      system = uq_option_system;
      system.type = UQ_OPTION_CHOICE;
      uq_system_list ((GStrv *) &system.choices, (GStrv *) &system.choice_labels);
      g_once_init_leave (&is_made, TRUE);
    }
  return table;
}

UqValues *
uq_party_settings_load (void)
{
  UqValues *values = uq_settings_load (GROUP, uq_party_settings_options ());

  for (UqOptionTable option = uq_party_options; *option != NULL; option++)
    if (uq_values_get (values, (*option)->key) == NULL)
      uq_values_set (values, (*option)->key, (*option)->default_text);
  return values;
}

/* The party is the same next week, but its foes are not. */
void
uq_party_settings_save (const UqValues *values)
{
  g_autoptr (UqValues) lasting = uq_values_copy (values);

  uq_values_set (lasting, uq_option_foes.key, NULL);
  uq_settings_save (GROUP, lasting);
}

UqParty
uq_party_settings_get (void)
{
  g_autoptr (UqValues) values = uq_party_settings_load ();

  return uq_party_from_values (values);
}
