#pragma once

#include "formats/text/uq-text-grid.h"

/* Classifies each place of a typed map, before the marks on it are read. People draw in several
 * ways:
 *
 *     #######    XXXXXXX    +-----+      -----     -----
 *     #..+..#    X  +  X    |  .  |      |...+#####+...|
 *     #######    XXXXXXX    +-----+      -----     -----
 *
 * So the walls are found first, by what surrounds the picture. Then come corridors of "#", the
 * space outside, and last the spaces that walls enclose. */

typedef enum
{
  UQ_PLACE_SPACE, /* a space that is enclosed, but is not floor */
  UQ_PLACE_OUTSIDE,
  UQ_PLACE_WALL,
  UQ_PLACE_FLOOR, /* floor that was typed as a space or as "#" */
  UQ_PLACE_MARK,  /* floor with any other character on it */
  UQ_PLACE_STRAY  /* a character that is not on the map */
} UqTextPlace;

typedef struct
{
  UqRect bounds;
  guint8 *places;     /* UqTextPlace */
  char own_wall;      /* the character that was taken for wall besides the usual ones, or 0 */
  gboolean has_lines; /* there is a "|" in the picture */
  gboolean has_hash_corridors; /* some "#" were read as floor */
  gboolean has_space_floor;    /* some spaces were read as floor */
} UqTextGround;

UqTextGround uq_text_ground_new (const UqTextGrid *grid);
void uq_text_ground_clear (UqTextGround *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UqTextGround, uq_text_ground_clear)

static inline UqTextPlace
uq_text_ground_at (const UqTextGround *self, UqPoint cell)
{
  return uq_rect_contains (self->bounds, cell) ? self->places[uq_rect_index (self->bounds, cell)]
                                               : UQ_PLACE_OUTSIDE;
}

static inline gboolean
uq_text_ground_is_floor (const UqTextGround *self, UqPoint cell)
{
  return uq_text_ground_at (self, cell) == UQ_PLACE_FLOOR
         || uq_text_ground_at (self, cell) == UQ_PLACE_MARK;
}

/* Whether @letter is a door when it stands in a gap of a wall. */
gboolean uq_text_is_door_letter (char letter);
