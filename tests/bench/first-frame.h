#pragma once

#include <adwaita.h>

/* The application whose start is timed. */
GApplication *make_application (void);
