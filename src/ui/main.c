#include "base/uq-locale.h"
#include "ui/uq-application.h"

#include <glib/gi18n.h>
#include <signal.h>

int
main (int argc, char **argv)
{
  g_autoptr (UqApplication) application = NULL;

  uq_locale_set_up ();
  /* A file past the size limit is then an error like any other, which the user is told of. */
  signal (SIGXFSZ, SIG_IGN);
  g_set_application_name (_ ("Underquill"));

  application = uq_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
