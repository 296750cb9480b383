#pragma once

#include "generate/uq-site.h"

/* The passes that generators share, in the order in which they run. */

/* Digs on from every anchor, then between parts until the level is one. */
extern const UqPass uq_pass_connect;

/* Covers part of the new floor with water. */
extern const UqPass uq_pass_flood;

/* Marks the entrance with stairs, picks the boss's room and numbers the rooms. */
extern const UqPass uq_pass_route;

/* Hangs doors, keeps the way to the boss free of secret ones, and hides the key to a locked one. */
extern const UqPass uq_pass_doors;

/* Tokens, furniture and words. */
extern const UqPass uq_pass_stock;

#define UQ_DUNGEON_PASSES &uq_pass_route, &uq_pass_doors, &uq_pass_stock

/* The largest room among the deepest, as a node of @graph, or -1. */
int uq_choose_boss (const UqSite *site, const UqGraph *graph, const int *depths);
