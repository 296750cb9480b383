#include "first-frame.h"
#include "ui/uq-application.h"

GApplication *
make_application (void)
{
  return G_APPLICATION (uq_application_new ());
}
