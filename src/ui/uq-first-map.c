#include "ui/uq-first-map.h"
#include "generate/uq-generator.h"
#include "ui/canvas/uq-viewport.h"
#include "ui/uq-party-settings.h"
#include "ui/uq-preferences.h"
#include "ui/uq-settings.h"

/* What the window's bars and controls take from the canvas, in pixels. They depend on the font, so
 * these err on the large side. */
enum
{
  TOOLS_WIDTH = 100,
  SIDEBAR_WIDTH = 410,
  BARS_HEIGHT = 150
};

/* It is empty if the window's size is not known yet. */
static UqViewport
guess_viewport (void)
{
  GSettings *settings = uq_settings_get ();
  int sidebar = g_settings_get_boolean (settings, "window-sidebar") ? SIDEBAR_WIDTH : 0;

  if (g_settings_get_boolean (settings, "window-maximized"))
    return (UqViewport){ 0 };
  return (UqViewport){ .width =
                           g_settings_get_int (settings, "window-width") - TOOLS_WIDTH - sidebar,
                       .height = g_settings_get_int (settings, "window-height") - BARS_HEIGHT };
}

typedef struct
{
  UqRenderContext *context;
  UqViewport viewport;
} Drawing;

static gpointer
draw (gpointer data)
{
  g_autofree Drawing *drawing = data;
  g_autoptr (UqRenderContext) context = drawing->context;
  g_autoptr (GPtrArray) expected = g_ptr_array_new ();
  UqReadyRequest request = { .expected = expected,
                             .view = uq_viewport_pixels (&drawing->viewport),
                             .cell_size = drawing->viewport.cell_size };

  g_ptr_array_add (expected, context);
  return uq_ready_tiles_new (&request, NULL);
}

/* The window needs the map before it is laid out, but the tiles only when it is painted. */
static void
start_drawing (UqFirstMap *self, UqViewport viewport)
{
  Drawing *drawing = g_new (Drawing, 1);

  drawing->context = uq_render_context_new_after (NULL, self->map, 0);
  uq_viewport_fit (&viewport, drawing->context->frame, UQ_MAX_CELL_SIZE, 0);
  drawing->viewport = viewport;
  self->cell_size = viewport.cell_size;
  self->drawing = g_thread_new ("first-tiles", draw, drawing);
}

static gpointer
make (gpointer data)
{
  g_autofree UqViewport *viewport = data;
  UqFirstMap *self = g_new0 (UqFirstMap, 1);

  self->map = uq_generate_default (uq_preferences_feet_per_cell (), uq_party_settings_get (), NULL);
  if (self->map != NULL && viewport->width > 0 && viewport->height > 0)
    start_drawing (self, *viewport);
  return self;
}

GThread *
uq_first_map_start (void)
{
  UqViewport viewport = guess_viewport ();

  return g_thread_new ("first-map", make, g_memdup2 (&viewport, sizeof viewport));
}

UqFirstMap *
uq_first_map_finish (GThread *thread)
{
  return g_thread_join (thread);
}

void
uq_first_map_free (UqFirstMap *self)
{
  g_clear_pointer (&self->map, uq_map_unref);
  if (self->drawing != NULL)
    uq_ready_tiles_unref (g_thread_join (self->drawing));
  g_free (self);
}
