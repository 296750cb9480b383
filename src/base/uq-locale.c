#include "base/uq-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

void
uq_locale_set_up (void)
{
  const char *folder = g_getenv ("UQ_LOCALE_DIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : UQ_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
