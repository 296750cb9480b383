#pragma once

#include "support/uq-support.h"

/* Makes one edit with any tool, command or property. It may come to nothing. */
void edit_at_random (UqEditor *editor, UqRandom *random);

/* Draws with any tool within a few cells of @place. */
void use_tool_near (UqEditor *editor, const UqTool *tool, UqVector place, UqRandom *random);

/* Puts a figure of any kind in @cells. Its corners are on half cells, so that they often
 * coincide with each other or with the grid. It may cross itself or have no extent. */
UqId put_random_figure (UqLevel *level, UqRect cells, UqRandom *random);
