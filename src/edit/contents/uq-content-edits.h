#pragma once

#include "edit/uq-editor.h"
#include "generate/rules/uq-party.h"

/* The edits to a room's contents and to the adventure's lines. Each is one step in the history.
 * Contents belong to the editor's level. */

/* Returns the content or the line of @kind with @id, or NULL. */
const UqContent *uq_editor_find_content (const UqEditor *editor, UqContentKind kind, UqId id);

/* Stores @content, as a new one if its id is 0. Its tokens follow, and a new name of someone whom
 * other texts speak of changes there too. A map without rules gets those of @party if it needs
 * them.
 */
void uq_editor_put_content (UqEditor *editor, const UqContent *content, UqParty party);

void uq_editor_remove_content (UqEditor *editor, const UqContent *content);
