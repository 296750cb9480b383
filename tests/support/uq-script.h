#pragma once

#include "support/uq-support.h"

/* A script is a list of steps, each a verb and its words. A point is "x,y" in cells.
 *
 *   tool ID            option KEY VALUE     set KEY VALUE     do COMMAND     link LEVEL
 *   click POINT...     right POINT...       drag POINT...     shift-drag POINT...   furnish USE */

/* Plays steps that are parted by semicolons. */
void play (UqEditor *editor, const char *script);
void play_step (UqEditor *editor, const char *step);

/* Returns an editor on a blank page, after @script. A square stands for 5 ft. */
UqEditor *draw (const char *script);

UqVector parse_point (const char *word);

/* Returns the exits of the entry with @number in the key, parted by semicolons. */
char *exits_of (const UqEditor *editor, int number);

/* Returns the steps of the shortest walk between two cells, or -1 if there is none. */
int steps_between (const UqEditor *editor, UqPoint from, UqPoint to);

/* Whether nothing that blocks sight at a virtual tabletop lies between two points. */
gboolean can_see (const UqEditor *editor, UqVector from, UqVector to);

/* Returns a new array of UqDoorway. */
GArray *list_doorways (const UqEditor *editor);

/* Returns a picture whose left half is red and whose right half is blue. */
UqImage *make_image (int side);
