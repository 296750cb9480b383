#pragma once

#include "formats/outlines/uq-scrawl-page.h"

/* Reads the tree of nodes that the newer Dungeon Scrawl saves, and adds a level to @map for each
 * page that has floor. */
void uq_scrawl_read_nodes (const UqJson *root, const UqInput *input, UqMap *map);
