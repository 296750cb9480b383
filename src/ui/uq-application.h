#pragma once

#include <adwaita.h>

/* The editor application. It opens the windows and owns the actions that they share. */
#define UQ_TYPE_APPLICATION (uq_application_get_type ())
G_DECLARE_FINAL_TYPE (UqApplication, uq_application, UQ, APPLICATION, AdwApplication)

UqApplication *uq_application_new (void);
