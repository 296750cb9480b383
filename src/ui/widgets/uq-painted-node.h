#pragma once

#include <gtk/gtk.h>

typedef void (*UqPaintFunc) (cairo_t *cr, gpointer data);

/* Returns a new node with what @paint draws within @widget, or NULL if that is nothing. GTK draws
 * and uploads the whole of a cairo node, so this one covers only what is drawn on. */
GskRenderNode *uq_painted_node_new (GtkWidget *widget, UqPaintFunc paint, gpointer data);
