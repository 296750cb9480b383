#pragma once

#include "model/analysis/uq-number-place.h"
#include "model/analysis/uq-survey.h"
#include "render/uq-style.h"
#include "render/uq-title-layout.h"

/* A render context holds one level of one snapshot of a map, with everything that is worked out
 * once for any number of scenes. It never changes, so threads may share it. */

typedef struct
{
  UqMap *map;
  UqLevel *level; /* flat */
  gboolean
      shows_tracing; /* it is for the editor, which alone shows pictures that are traced over */
  UqResolvedStyle style;
  UqSurvey *survey;
  UqRect things_extent; /* round all records; empty when there are none */
  UqRect frame;         /* of the picture: the floor and its margin, and the things beyond that */
  gboolean is_cropped;  /* the frame was given, and may cut through the floor */
  gboolean is_transparent;
  UqTitleLayout title_layout;
} UqRenderContext;

enum
{
  UQ_DEFAULT_MARGIN = 1 /* cells */
};

UqRenderContext *uq_render_context_new (const UqMap *map, guint level, int margin);

typedef struct
{
  int margin;
  UqRect region;           /* the frame, or empty to fit the frame round the map */
  gboolean is_transparent; /* without the paper */
  gboolean is_bare;        /* without title, scale bar and compass */
  gboolean shows_tracing;
} UqFraming;

UqRenderContext *uq_render_context_new_framed (const UqMap *map, guint level, UqFraming framing);

/* Makes a context with the default margin for @map, which is an edit of @earlier's map. It reuses
 * what has not changed, so it is quick however large the map is. @earlier may be NULL. */
UqRenderContext *uq_render_context_new_after (const UqRenderContext *earlier, const UqMap *map,
                                              guint level);
UqRenderContext *uq_render_context_ref (const UqRenderContext *self);
void uq_render_context_unref (UqRenderContext *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UqRenderContext, uq_render_context_unref)

/* Appends to @regions (of UqRect) all cells that may look different in the two. Returns FALSE,
 * having appended nothing, if the whole picture may differ. */
gboolean uq_render_context_diff (const UqRenderContext *a, const UqRenderContext *b,
                                 GArray *regions);
