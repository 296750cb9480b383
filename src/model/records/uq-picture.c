#include "model/records/uq-picture.h"

#include "model/records/uq-record-kind.h"

UQ_ASSERT_NO_PADDING (UqPicture, 10, 1);

/* These are in cells. */
#define SHORTEST_SIDE 0.1
#define GRAZING 0.005 /* a picture that reaches only this far into a cell does not cover it */

const char *const uq_picture_role_ids[4] = { "tracing", "map", "token", NULL };

void
uq_picture_set_size (UqPicture *self, UqVector size)
{
  size.x = CLAMP (size.x, SHORTEST_SIDE, UQ_MAX_LEVEL_SIDE);
  size.y = CLAMP (size.y, SHORTEST_SIDE, UQ_MAX_LEVEL_SIDE);
  self->size = uq_vector_position (size);
}

UqVector
uq_picture_point (const UqPicture *self, UqVector share)
{
  UqVector size = uq_position_vector (self->size);
  UqVector offset = { (share.x - 0.5) * size.x, (share.y - 0.5) * size.y };

  if (self->is_mirrored)
    offset.x = -offset.x;
  return uq_vector_add (uq_position_vector (self->position),
                        uq_vector_rotate (offset, self->rotation));
}

UqPolyline *
uq_picture_outline (const UqPicture *self)
{
  static const UqVector corners[] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { 0, 0 } };
  UqPolyline *outline = uq_polyline_new ();

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    uq_polyline_add (outline, uq_picture_point (self, corners[i]));
  return outline;
}

UqRect
uq_picture_cells (const UqPicture *self)
{
  UqVector middle = uq_position_vector (self->position);
  UqVector first = uq_vector_sub (uq_picture_point (self, (UqVector){ 0, 0 }), middle);
  UqVector second = uq_vector_sub (uq_picture_point (self, (UqVector){ 1, 0 }), middle);
  UqVector half = { MAX (fabs (first.x), fabs (second.x)) - GRAZING,
                    MAX (fabs (first.y), fabs (second.y)) - GRAZING };

  return uq_rect_spanning (uq_vector_cell (uq_vector_sub (middle, half)),
                           uq_vector_cell (uq_vector_add (middle, half)));
}

static UqRect
reach (gconstpointer picture)
{
  return uq_rect_grow (uq_picture_cells (picture), 1);
}

static void
read_picture (const UqJson *entry, gpointer record)
{
  UqPicture *picture = record;
  UqVector size;

  uq_json_require (entry, "image");
  picture->image = uq_json_string (entry, "image", NULL);
  size.x = uq_json_real (entry, "width", SHORTEST_SIDE, UQ_MAX_LEVEL_SIDE, 1);
  size.y = uq_json_real (entry, "height", SHORTEST_SIDE, UQ_MAX_LEVEL_SIDE, 1);
  uq_picture_set_size (picture, size);
  picture->rotation = uq_json_int (entry, "rotation", 0, 359, 0);
  picture->is_mirrored = uq_json_boolean (entry, "mirrored");
  picture->role = uq_json_choice (entry, "role", uq_picture_role_ids, UQ_PICTURE_TRACING);
  picture->audience = uq_json_choice (entry, "audience", uq_audience_ids, UQ_AUDIENCE_EVERYONE);
}

static void
write_picture (UqJsonWriter *writer, gconstpointer record)
{
  const UqPicture *picture = record;

  uq_json_write_text (writer, "image", picture->image);
  uq_json_write_word (writer, "role", uq_picture_role_ids[picture->role]);
  uq_json_write_hundredths (writer, "width", picture->size.x);
  uq_json_write_hundredths (writer, "height", picture->size.y);
  uq_json_write_unless_zero (writer, "rotation", picture->rotation);
  uq_json_write_flag (writer, "mirrored", picture->is_mirrored);
  uq_json_write_choice (writer, "audience", uq_audience_ids, picture->audience);
}

static void
transform (gpointer record, UqRecordChange change)
{
  UqPicture *picture = record;

  uq_picture_set_size (picture, uq_vector_scale (uq_position_vector (picture->size), change.scale));

  /* A token's face stays upright when its room is turned. */
  if (picture->role == UQ_PICTURE_TOKEN && change.has_floor)
    return;
  picture->rotation = uq_record_change_rotation (change, picture->rotation);
  if (change.mirrored)
    picture->is_mirrored = !picture->is_mirrored;
}

static gboolean
copy_for_players (gconstpointer record, gpointer copy)
{
  const UqPicture *picture = record;

  *(UqPicture *) copy = (UqPicture){
    .size = picture->size,
    .rotation = picture->rotation,
    .is_mirrored = picture->is_mirrored,
    .role = picture->role,
    .image = picture->image,
  };
  return picture->audience == UQ_AUDIENCE_EVERYONE && picture->role != UQ_PICTURE_TRACING;
}

const UqRecordKind uq_pictures_kind = {
  .type = { .size = sizeof (UqPicture),
            .string_offsets = (const gsize[]){ offsetof (UqPicture, image), 0 },
            .position_offset = offsetof (UqPicture, position),
            .reach = reach },
  .key = "pictures",
  .version = 2,
  .read = read_picture,
  .write = write_picture,
  .transform = transform,
  .copy_for_players = copy_for_players,
};
