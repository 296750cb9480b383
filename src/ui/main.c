#include "base/uq-locale.h"
#include "base/uq-posix.h"
#include "ui/uq-application.h"
#include "ui/uq-settings.h"

#include <glib/gi18n.h>

int
main (int argc, char **argv)
{
  g_autoptr (UqApplication) application = NULL;

  uq_locale_set_up ();
  uq_posix_survive_file_size_limit ();
  uq_settings_look_for_schema (argv[0]);
  g_set_application_name (_ ("Underquill"));

  application = uq_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
