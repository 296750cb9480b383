#pragma once

#include "model/uq-map.h"

/* The commands of underquill-cli. Each takes the words after its name, ending with NULL. An error
 * with the code UQ_ERROR_USAGE means that the command was used wrongly, and any other error that
 * its job failed. */

gboolean uq_command_generate (char **words, GError **error);
gboolean uq_command_export (char **words, GError **error);
gboolean uq_command_reroll (char **words, GError **error);
gboolean uq_command_add_level (char **words, GError **error);
gboolean uq_command_restock (char **words, GError **error);
gboolean uq_command_info (char **words, GError **error);
gboolean uq_command_check (char **words, GError **error);
gboolean uq_command_list (char **words, GError **error);
gboolean uq_command_thumbnail (char **words, GError **error);
