#include "ui/widgets/uq-painted-node.h"
#include "render/uq-painter.h"

GskRenderNode *
uq_painted_node_new (GtkWidget *widget, UqPaintFunc paint, gpointer data)
{
  cairo_rectangle_t whole = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  g_autoptr (cairo_surface_t) recording =
      cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &whole);
  g_autoptr (cairo_t) recorder = cairo_create (recording);
  g_autoptr (cairo_t) cr = NULL;
  cairo_rectangle_t ink;
  GskRenderNode *node;

  paint (recorder, data);
  cairo_recording_surface_ink_extents (recording, &ink.x, &ink.y, &ink.width, &ink.height);
  if (ink.width <= 0 || ink.height <= 0)
    return NULL;
  node = gsk_cairo_node_new (
      &GRAPHENE_RECT_INIT ((float) ink.x, (float) ink.y, (float) ink.width, (float) ink.height));
  cr = gsk_cairo_node_get_draw_context (node);
  cairo_set_source_surface (cr, recording, 0, 0);
  cairo_paint (cr);
  return node;
}
