#pragma once

#include "generate/uq-site.h"

/* The passes that generators share, in the order in which they run. */

/* Digs a corridor from every anchor, and then between unconnected parts until all are joined. */
extern const UqPass uq_pass_connect;

/* Covers part of the new floor with water. */
extern const UqPass uq_pass_flood;

/* Marks the entrance with stairs, picks the boss's room and numbers the rooms. */
extern const UqPass uq_pass_route;

/* Adds doors, keeps one way to the boss open, and hides a key if the boss's room is locked. */
extern const UqPass uq_pass_doors;

/* Names and furnishes the areas that the layout gave a purpose. */
extern const UqPass uq_pass_furnish;

/* Adds tokens, furniture, room names and notes, and the map's title and story. */
extern const UqPass uq_pass_stock;

#define UQ_DUNGEON_PASSES &uq_pass_route, &uq_pass_doors, &uq_pass_stock

/* Returns the node of @graph for the boss's room, or -1. Among the deepest new rooms, it is the one
 * that the layout proposed, or else the largest. @depths is from uq_graph_measure_depths(). */
int uq_choose_boss (const UqSite *site, const UqGraph *graph, const int *depths);
