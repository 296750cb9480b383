#pragma once

#include "base/geometry/uq-polyline.h"
#include "model/uq-map.h"

/* What is on the players' screen. It is made from a view of the revealed cells alone, so it cannot
 * depend on anything that is secret or still hidden. */

typedef struct
{
  UqMap *map;        /* the view, whose one level is no larger than its floor */
  UqId level;        /* that it is a view of */
  GArray *fog;       /* of UqSide: where revealed floor leads straight on to hidden floor */
  UqPolyline *sight; /* round what is in the party's view; NULL unless its token sees */
  UqPath *ground;    /* round the revealed cells and those beside them; it comes with the sight */
} UqScreen;

UqScreen *uq_screen_new (const UqMap *map);
void uq_screen_free (UqScreen *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqScreen, uq_screen_free)
