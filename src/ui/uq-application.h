#pragma once

#include <adwaita.h>

#define UQ_TYPE_APPLICATION (uq_application_get_type ())
G_DECLARE_FINAL_TYPE (UqApplication, uq_application, UQ, APPLICATION, AdwApplication)

UqApplication *uq_application_new (void);
