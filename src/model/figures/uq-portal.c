#include "model/figures/uq-portal.h"

#include "base/uq-limits.h"
#include "model/records/uq-record-kind.h"

UQ_ASSERT_NO_PADDING (UqPortal, 8, 0);

/* Lengths are in cells. */
#define LEAST_WIDTH 0.4
#define LEAST_DEPTH 0.1
#define DEPTH_PER_WIDTH 0.15
#define MOST_DEPTH 0.75

/* The cosine of the largest angle between a door and a wall that it opens. */
#define LEAST_ALIGNMENT 0.6

/* A door's swing and its badges reach this many cells from it. */
enum
{
  DECORATION_REACH = 2
};

double
uq_portal_depth (const UqPortal *self)
{
  return MIN (LEAST_DEPTH + DEPTH_PER_WIDTH * uq_portal_width (self), MOST_DEPTH);
}

/* Sets the direction and the width. The slack keeps a rounded width from being changed again. */
static void
set_hinge (UqPortal *self, UqVector to_hinge)
{
  static const double slack = 0.02;
  double width = 2 * uq_vector_length (to_hinge);

  if (width < LEAST_WIDTH - slack || width > UQ_MAX_FIGURE_WIDTH + slack)
    to_hinge = uq_vector_scale (uq_vector_towards ((UqVector){ 0, 0 }, to_hinge),
                                CLAMP (width, LEAST_WIDTH, UQ_MAX_FIGURE_WIDTH) / 2);
  self->to_hinge = uq_vector_position (to_hinge);
}

void
uq_portal_set_ends (UqPortal *self, UqVector hinge, UqVector free_end)
{
  UqVector middle = uq_vector_mix (hinge, free_end, 0.5);

  self->position = uq_vector_position (middle);
  set_hinge (self, uq_vector_sub (hinge, middle));
}

gboolean
uq_portal_opens (const UqPortal *self, UqVector point, UqVector along)
{
  UqVector offset = uq_vector_sub (point, uq_position_vector (self->position));
  UqVector own = uq_portal_along (self);

  return fabs (uq_vector_dot (offset, own)) < uq_portal_width (self) / 2
         && fabs (uq_vector_cross (own, offset)) < uq_portal_depth (self)
         && fabs (uq_vector_dot (along, own)) > LEAST_ALIGNMENT;
}

/* Returns @direction or its opposite, whichever is more like @wanted. */
static UqDirection
align (UqDirection direction, UqVector wanted)
{
  return uq_vector_dot (uq_direction_vector (direction), wanted) >= 0
             ? direction
             : uq_direction_opposite (direction);
}

UqEdge
uq_portal_edge (const UqPortal *self, UqSide side)
{
  return (UqEdge){
    .type = UQ_EDGE_DOOR,
    .kind = self->kind,
    .flags = self->flags,
    .swing = align (side.direction, uq_portal_swing (self)),
    .hinge = align (uq_direction_turn (side.direction, 1), uq_position_vector (self->to_hinge)),
  };
}

static UqRect
reach (gconstpointer portal)
{
  UqRect cells = uq_rect_spanning (uq_vector_cell (uq_portal_hinge (portal)),
                                   uq_vector_cell (uq_portal_free_end (portal)));

  return uq_rect_grow (cells, DECORATION_REACH);
}

static void
read_portal (const UqJson *entry, gpointer record)
{
  UqPortal *portal = record;
  UqVector to_hinge;

  uq_json_require (entry, "hinge_dx");
  uq_json_require (entry, "hinge_dy");
  to_hinge.x = uq_json_real (entry, "hinge_dx", -UQ_MAX_FIGURE_WIDTH, UQ_MAX_FIGURE_WIDTH, 0);
  to_hinge.y = uq_json_real (entry, "hinge_dy", -UQ_MAX_FIGURE_WIDTH, UQ_MAX_FIGURE_WIDTH, 0);
  set_hinge (portal, to_hinge);
  portal->kind = uq_json_choice (entry, "kind", uq_door_kind_ids, UQ_DOOR_SINGLE);
  portal->swings_left = uq_json_boolean (entry, "swings_left");
  for (int i = 0; i < UQ_N_DOOR_FLAGS; i++)
    if (uq_json_boolean (entry, uq_door_flag_ids[i]))
      portal->flags |= 1 << i;
}

static void
write_portal (UqJsonWriter *writer, gconstpointer record)
{
  const UqPortal *portal = record;

  uq_json_write_word (writer, "kind", uq_door_kind_ids[portal->kind]);
  uq_json_write_hundredths (writer, "hinge_dx", portal->to_hinge.x);
  uq_json_write_hundredths (writer, "hinge_dy", portal->to_hinge.y);
  uq_json_write_flag (writer, "swings_left", portal->swings_left);
  for (int i = 0; i < UQ_N_DOOR_FLAGS; i++)
    uq_json_write_flag (writer, uq_door_flag_ids[i], (portal->flags & (1 << i)) != 0);
}

static void
transform (gpointer record, UqRecordChange change)
{
  UqPortal *portal = record;

  set_hinge (portal, uq_record_change_offset (change, uq_position_vector (portal->to_hinge)));
  if (change.mirrored)
    portal->swings_left = !portal->swings_left;
}

/* A door's flags, such as locked or trapped, are not copied. */
static gboolean
copy_for_players (gconstpointer record, gpointer copy)
{
  const UqPortal *portal = record;

  *(UqPortal *) copy = (UqPortal){
    .to_hinge = portal->to_hinge,
    .kind = portal->kind,
    .swings_left = portal->swings_left,
  };
  return !uq_portal_is_concealed (portal);
}

const UqRecordKind uq_portals_kind = {
  .type = { .size = sizeof (UqPortal),
            .string_offsets = (const gsize[]){ 0 },
            .position_offset = offsetof (UqPortal, position),
            .reach = reach },
  .key = "portals",
  .version = 2,
  .read = read_portal,
  .write = write_portal,
  .transform = transform,
  .copy_for_players = copy_for_players,
};

UqPolyline *
uq_portal_line (const UqPortal *self)
{
  const UqVector ends[] = { uq_portal_hinge (self), uq_portal_free_end (self) };

  return g_array_append_vals (uq_polyline_new (), ends, G_N_ELEMENTS (ends));
}
