#pragma once

#include "model/uq-map.h"

/* Each takes the words after its name. An error of UQ_ERROR_USAGE means wrong usage; any other
 * that the job failed. */
gboolean uq_command_generate (char **words, GError **error);
gboolean uq_command_export (char **words, GError **error);
gboolean uq_command_reroll (char **words, GError **error);
gboolean uq_command_info (char **words, GError **error);
gboolean uq_command_check (char **words, GError **error);
gboolean uq_command_list (char **words, GError **error);
gboolean uq_command_thumbnail (char **words, GError **error);
