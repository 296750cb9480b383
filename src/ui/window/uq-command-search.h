#pragma once

#include <adwaita.h>

/* A list of every command, which narrows as the user types. Those that do not apply are dimmed. */
#define UQ_TYPE_COMMAND_SEARCH (uq_command_search_get_type ())
G_DECLARE_FINAL_TYPE (UqCommandSearch, uq_command_search, UQ, COMMAND_SEARCH, AdwWindow)

GtkWindow *uq_command_search_new (GtkApplicationWindow *parent);
