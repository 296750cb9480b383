#include "ui/play/uq-screen-view.h"
#include "edit/play/uq-game-view.h"
#include "formats/export/uq-export.h"
#include "render/uq-veils.h"
#include "ui/play/uq-draw-ahead.h"
#include "ui/widgets/uq-map-view.h"
#include "ui/widgets/uq-painted-node.h"
#include <math.h>

/* A cell size this near to whole pixels is drawn unstretched, which is sharper. */
#define UNSEEN_STRETCH 0.003
#define PING_RADIUS 2.5 /* in cells */

/* Lengths are in the widget's pixels. */
enum
{
  PING_MICROSECONDS = 900000, /* for one ring to spread */
  PING_RINGS = 3,
  PING_WIDTH = 6,
  RULER_HEIGHT = 48
};

static const GdkRGBA black = { 0, 0, 0, 1 };
static const GdkRGBA orange = { 0.96F, 0.47F, 0, 1 };

struct _UqScreenView
{
  GtkWidget parent_instance;
  UqDocument *document;
  UqMapView *map_view;
  UqDrawAhead *draw_ahead;

  /* The context is of this map, and of this handout or level. */
  UqMap *source;
  UqId handout, level;
  UqRenderContext *context;

  cairo_matrix_t to_widget; /* from cells */
  GskRenderNode *veils;     /* may be NULL */
  gboolean are_veils_stale;
  guint n_pings;
  gint64 ping_start;
  guint size_idle;
};

G_DEFINE_FINAL_TYPE (UqScreenView, uq_screen_view, GTK_TYPE_WIDGET)

static UqGame *
game_of (UqScreenView *self)
{
  return uq_document_get_game (self->document);
}

static UqRenderContext *
make_handout_context (const UqGame *game)
{
  g_autoptr (UqMap) map = uq_map_copy (game->source);
  g_auto (UqViewResult) viewing = { 0 };
  UqExport export = { 0 };

  if (!uq_export_choose_handout (&export, map, uq_store_get (&map->handouts, game->handout), NULL))
    return uq_veils_make_context (game->screen);
  viewing = uq_export_make_view (&export, UQ_VIEW_PLAYER);
  return uq_render_context_new (viewing.map, viewing.level, UQ_DEFAULT_MARGIN);
}

/* Old tiles stand in while new ones are drawn. They must not, once there is less floor. */
static void
update_context (UqScreenView *self)
{
  const UqGame *game = game_of (self);
  gboolean is_same_picture = game->handout == self->handout && game->screen->level == self->level;
  g_autoptr (UqRenderContext) last = NULL;
  g_autoptr (UqMap) last_source = NULL;

  if (game->source == self->source && is_same_picture)
    return;
  last = self->context;
  last_source = self->source;
  self->source = uq_map_ref (game->source);
  self->handout = game->handout;
  self->level = game->screen->level;
  self->context =
      game->handout != 0 ? make_handout_context (game) : uq_veils_make_context (game->screen);
  self->are_veils_stale = TRUE;
  if (!is_same_picture || last == NULL
      || self->context->survey->floor_cells < last->survey->floor_cells)
    uq_map_view_forget (self->map_view);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (widget);
  return g_get_monotonic_time () - UQ_SCREEN_VIEW (widget)->ping_start
         < (gint64) PING_RINGS * PING_MICROSECONDS;
}

static void
on_document_changed (UqScreenView *self, UqChanges changes)
{
  const UqGame *game = game_of (self);

  if (!game->is_running || (changes & (UQ_CHANGED_GAME | UQ_CHANGED_MAP)) == 0)
    return;
  update_context (self);
  if (game->is_blacked_out)
    uq_map_view_forget (self->map_view);
  else
    uq_map_view_set_context (self->map_view, self->context);
  if (game->n_pings != self->n_pings)
    {
      self->n_pings = game->n_pings;
      self->ping_start = g_get_monotonic_time ();
      gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
    }
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The game's listeners change widgets, which they may not do during an allocation. */
static void
report_size (gpointer data)
{
  UqScreenView *self = data;
  GtkWidget *widget = data;
  UqVector size = { gtk_widget_get_width (widget), gtk_widget_get_height (widget) };

  self->size_idle = 0;
  uq_game_set_screen_size (game_of (self),
                           uq_vector_scale (size, gtk_widget_get_scale_factor (widget)));
}

/* Tiles have cells of whole pixels. This is how much they must be stretched to be true. */
static double
find_stretch (const UqGame *game)
{
  double cell_size = uq_game_camera (game).cell_size;
  double stretch = cell_size / MAX (round (cell_size), 1);

  return game->handout != 0 || fabs (stretch - 1) < UNSEEN_STRETCH ? 1 : stretch;
}

/* @size is that of the map view. Returns the matrix from cells to that view. */
static cairo_matrix_t
aim_map_view (UqScreenView *self, UqPixel size)
{
  UqCamera camera = uq_game_camera (game_of (self));
  UqMapViewPart part = { .cell_size = MAX ((int) round (camera.cell_size), 1),
                         .scale = gtk_widget_get_scale_factor (GTK_WIDGET (self)),
                         .stretch = find_stretch (game_of (self)) };
  double scale = part.scale;

  part.pixels.width = size.x * part.scale;
  part.pixels.height = size.y * part.scale;
  part.pixels.x = (int) round (camera.center.x * part.cell_size) - part.pixels.width / 2;
  part.pixels.y = (int) round (camera.center.y * part.cell_size) - part.pixels.height / 2;
  uq_map_view_set_part (self->map_view, self->handout != 0 ? (UqMapViewPart){ 0 } : part);
  if (self->handout == 0 && self->context != NULL)
    uq_draw_ahead_follow (self->draw_ahead, self->source, self->context, part);
  return (cairo_matrix_t){ .xx = part.cell_size / scale,
                           .yy = part.cell_size / scale,
                           .x0 = -part.pixels.x / scale,
                           .y0 = -part.pixels.y / scale };
}

static void
follow_transform (UqScreenView *self, cairo_matrix_t to_view, GskTransform *transform)
{
  float xx, yx, xy, yy, x0, y0;
  cairo_matrix_t to_widget;

  gsk_transform_to_2d (transform, &xx, &yx, &xy, &yy, &x0, &y0);
  cairo_matrix_init (&to_widget, xx, yx, xy, yy, x0, y0);
  cairo_matrix_multiply (&to_widget, &to_view, &to_widget);
  if (to_widget.xx != self->to_widget.xx || to_widget.xy != self->to_widget.xy
      || to_widget.x0 != self->to_widget.x0 || to_widget.y0 != self->to_widget.y0)
    self->are_veils_stale = TRUE;
  self->to_widget = to_widget;
}

/* Turns a view of @size round the widget's middle. Its corner goes on a whole pixel, so that the
 * edges of its tiles can too. */
static GskTransform *
place_map_view (UqPixel widget_size, UqPixel size, int turns, double stretch)
{
  static const float quarter_turn = 90;
  UqVector to_middle = uq_vector_rotate ((UqVector){ size.x * stretch / 2, size.y * stretch / 2 },
                                         quarter_turn * (float) turns);
  graphene_point_t corner = { (float) round (widget_size.x / 2.0 - to_middle.x),
                              (float) round (widget_size.y / 2.0 - to_middle.y) };
  GskTransform *transform = gsk_transform_translate (NULL, &corner);

  transform = gsk_transform_rotate (transform, quarter_turn * (float) turns);
  return gsk_transform_scale (transform, (float) stretch, (float) stretch);
}

static void
uq_screen_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  UqScreenView *self = UQ_SCREEN_VIEW (widget);
  int turns = game_of (self)->camera.turns;
  double stretch = find_stretch (game_of (self));
  UqPixel size = { (int) ceil ((turns % 2 == 0 ? width : height) / stretch),
                   (int) ceil ((turns % 2 == 0 ? height : width) / stretch) };
  GskTransform *transform = place_map_view ((UqPixel){ width, height }, size, turns, stretch);

  follow_transform (self, aim_map_view (self, size), transform);
  gtk_widget_measure (GTK_WIDGET (self->map_view), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                      NULL);
  gtk_widget_allocate (GTK_WIDGET (self->map_view), size.x, size.y, -1, transform);
  if (self->size_idle == 0)
    self->size_idle = g_idle_add_once (report_size, self);
}

static void
paint_veils (cairo_t *cr, gpointer data)
{
  UqScreenView *self = data;

  cairo_transform (cr, &self->to_widget);
  uq_veils_paint (game_of (self)->screen, self->context->style.paper, cr);
}

static void
append_veils (UqScreenView *self, GtkSnapshot *snapshot)
{
  if (self->are_veils_stale)
    {
      g_clear_pointer (&self->veils, gsk_render_node_unref);
      self->veils = uq_painted_node_new (GTK_WIDGET (self), paint_veils, self);
      self->are_veils_stale = FALSE;
    }
  if (self->veils != NULL)
    gtk_snapshot_append_node (snapshot, self->veils);
}

static void
append_ping (UqScreenView *self, GtkSnapshot *snapshot)
{
  static const float widths[] = { PING_WIDTH, PING_WIDTH, PING_WIDTH, PING_WIDTH };
  const GdkRGBA colors[] = { orange, orange, orange, orange };
  double rings = (double) (g_get_monotonic_time () - self->ping_start) / PING_MICROSECONDS;
  double cell_size = hypot (self->to_widget.xx, self->to_widget.xy);
  float radius = (float) (PING_WIDTH + fmod (rings, 1) * PING_RADIUS * cell_size);
  UqVector middle = game_of (self)->ping;
  GskRoundedRect ring;

  if (self->ping_start == 0 || rings >= PING_RINGS)
    return;
  cairo_matrix_transform_point (&self->to_widget, &middle.x, &middle.y);
  gsk_rounded_rect_init_from_rect (&ring,
                                   &GRAPHENE_RECT_INIT ((float) middle.x - radius,
                                                        (float) middle.y - radius, 2 * radius,
                                                        2 * radius),
                                   radius);
  gtk_snapshot_append_border (snapshot, &ring, widths, colors);
}

static void
append_ruler (UqScreenView *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  float length =
      (float) uq_game_ruler_length (game_of (self)) / (float) gtk_widget_get_scale_factor (widget);
  graphene_rect_t bar = GRAPHENE_RECT_INIT (
      roundf (((float) gtk_widget_get_width (widget) - length) / 2),
      (float) (gtk_widget_get_height (widget) - RULER_HEIGHT) / 2, length, RULER_HEIGHT);

  gtk_snapshot_append_color (snapshot, &orange, &bar);
}

static void
uq_screen_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  UqScreenView *self = UQ_SCREEN_VIEW (widget);
  const UqGame *game = game_of (self);

  gtk_snapshot_append_color (snapshot, &black,
                             &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                  (float) gtk_widget_get_height (widget)));
  if (game->shows_ruler)
    append_ruler (self, snapshot);
  if (!game->is_running || game->is_blacked_out || game->shows_ruler)
    return;
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->map_view), snapshot);
  if (self->handout != 0)
    return;
  append_veils (self, snapshot);
  append_ping (self, snapshot);
}

GtkWidget *
uq_screen_view_new (UqDocument *document)
{
  UqScreenView *self = g_object_new (UQ_TYPE_SCREEN_VIEW, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  self->document = g_object_ref (document);
  self->n_pings = game_of (self)->n_pings;
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self, UQ_CHANGED_GAME);
  return GTK_WIDGET (self);
}

static void
uq_screen_view_dispose (GObject *object)
{
  UqScreenView *self = UQ_SCREEN_VIEW (object);

  g_clear_handle_id (&self->size_idle, g_source_remove);
  g_clear_pointer (&self->draw_ahead, uq_draw_ahead_free);
  if (self->map_view != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->map_view)));
  g_clear_object (&self->document);
  g_clear_pointer (&self->source, uq_map_unref);
  g_clear_pointer (&self->context, uq_render_context_unref);
  g_clear_pointer (&self->veils, gsk_render_node_unref);
  G_OBJECT_CLASS (uq_screen_view_parent_class)->dispose (object);
}

static void
uq_screen_view_class_init (UqScreenViewClass *class)
{
  G_OBJECT_CLASS (class)->dispose = uq_screen_view_dispose;
  GTK_WIDGET_CLASS (class)->size_allocate = uq_screen_view_size_allocate;
  GTK_WIDGET_CLASS (class)->snapshot = uq_screen_view_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
uq_screen_view_init (UqScreenView *self)
{
  self->map_view = g_object_new (UQ_TYPE_MAP_VIEW, NULL);
  self->draw_ahead = uq_draw_ahead_new (self->map_view);
  gtk_widget_set_parent (GTK_WIDGET (self->map_view), GTK_WIDGET (self));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Map"),
                                  -1);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_allocate), NULL);
}
