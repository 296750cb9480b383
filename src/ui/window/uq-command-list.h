#pragma once

#include <gtk/gtk.h>

/* Every command of the window by name, gathered from the shortcuts, the tools and the menus. */

typedef struct
{
  char *label;          /* translated */
  char *action;         /* detailed, such as "win.tool::room" */
  char *keys;           /* in GTK's spelling; may be NULL */
  const char *synonyms; /* translated; may be NULL */
} UqListedCommand;

/* Returns a new array of UqListedCommand, sorted by label. */
GArray *uq_command_list_new (void);
