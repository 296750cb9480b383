#pragma once

#include "ui/widgets/uq-map-view.h"

/* While the table talks, this draws what the next click may reveal, and hands it to a map view. So
 * a reveal takes hardly any drawing, however large the screen and however rich the style. */
typedef struct UqDrawAhead UqDrawAhead;

/* @view must outlive it. */
UqDrawAhead *uq_draw_ahead_new (UqMapView *view);
void uq_draw_ahead_free (UqDrawAhead *self);

/* Tells it that the view now has @part of @shown, which is the players' screen of @map. */
void uq_draw_ahead_follow (UqDrawAhead *self, const UqMap *map, const UqRenderContext *shown,
                           UqMapViewPart part);
