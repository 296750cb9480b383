#include "model/play/uq-play.h"
#include "base/uq-limits.h"
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

UQ_ASSERT_NO_PADDING (UqMark, 10, 0);

const UqRecordType uq_mark_type = { .size = sizeof (UqMark),
                                    .string_offsets = (const gsize[]){ 0 } };

static const char *const kind_ids[] = { "party", "room", "cells", "door", "token", NULL };

/* The flag at index i has the value 1 << i. */
static const char *const flag_ids[] = { "sees",       "found", "open",   "showed_near",
                                        "showed_far", "shown", "hidden", "moved" };

const UqMark *
uq_play_find_party (const UqStore *play)
{
  UQ_FOR_EACH_MARK (mark, play)
    if (mark->kind == UQ_MARK_PARTY)
      return mark;
  return NULL;
}

UqMark
uq_play_get_token (const UqStore *play, UqId level, UqId token)
{
  UQ_FOR_EACH_MARK (mark, play)
    if (mark->kind == UQ_MARK_TOKEN && mark->level == level && mark->subject == token)
      return *mark;
  return (UqMark){ .kind = UQ_MARK_TOKEN, .level = level, .subject = token };
}

gboolean
uq_play_has_level (const UqStore *play, UqId level)
{
  UQ_FOR_EACH_MARK (mark, play)
    if (mark->level == level)
      return TRUE;
  return FALSE;
}

gboolean
uq_play_reveals_floor (const UqStore *play, UqId level)
{
  UQ_FOR_EACH_MARK (mark, play)
    if (mark->level == level && (mark->kind == UQ_MARK_ROOM || mark->kind == UQ_MARK_CELLS))
      return TRUE;
  return FALSE;
}

/* Puts the block that a @quarter of @whole becomes. Its corner has been doubled already. */
static void
put_quarter (UqStore *play, const UqMark *whole, UqPoint quarter)
{
  const UqRect cells = { 0, 0, UQ_MARK_BLOCK_SIDE, UQ_MARK_BLOCK_SIDE };
  UqPoint offset = { quarter.x * UQ_MARK_BLOCK_SIDE, quarter.y * UQ_MARK_BLOCK_SIDE };
  UqMark block = { .kind = UQ_MARK_CELLS,
                   .level = whole->level,
                   .subject = whole->subject,
                   .position = uq_position_add (whole->position, uq_position_of_point (offset)) };

  UQ_FOR_EACH_CELL (cell, cells)
    if ((whole->rows[(offset.y + cell.y) / 2] & 1 << (offset.x + cell.x) / 2) != 0)
      block.rows[cell.y] |= 1 << cell.x;
  uq_store_put (play, &block);
}

void
uq_play_split_squares (UqStore *play)
{
  const UqRect quarters = { 0, 0, 2, 2 };
  UqStore coarse = *play;

  uq_store_init (play, &uq_mark_type);
  UQ_FOR_EACH_MARK (original, &coarse)
    {
      UqMark mark = *original;

      mark.id = 0;
      mark.position = uq_position_add (mark.position, mark.position);
      if (mark.kind != UQ_MARK_CELLS)
        uq_store_put (play, &mark);
      else
        UQ_FOR_EACH_CELL (quarter, quarters)
          put_quarter (play, &mark, quarter);
    }
  uq_store_clear (&coarse);
}

static int
read_coordinate (const UqJson *entry, const char *key)
{
  /* A block may start a little outside the furthest cell. */
  const double most = UQ_MAX_COORDINATE + 2 * UQ_MARK_BLOCK_SIDE;

  return (int) lround (UQ_UNITS * uq_json_real (entry, key, -most, most, 0));
}

static void
read_mark (const UqJson *entry, gpointer data)
{
  UqStore *play = data;
  UqJson rows = uq_json_member (entry, "rows");
  UqMark mark = { 0 };

  uq_json_expect_object (entry);
  uq_json_require (entry, "kind");
  mark.kind = uq_json_choice (entry, "kind", kind_ids, UQ_MARK_PARTY);
  mark.level = uq_json_required_int (entry, "level", 1, UQ_MAX_ID);
  mark.subject = uq_json_int (entry, "subject", 0, UQ_MAX_ID, 0);
  mark.position = (UqPosition){ read_coordinate (entry, "x"), read_coordinate (entry, "y") };
  mark.wounds = uq_json_int (entry, "wounds", 0, UQ_MAX_AMOUNT, 0);
  for (guint i = 0; i < G_N_ELEMENTS (flag_ids); i++)
    if (uq_json_boolean (entry, flag_ids[i]))
      mark.flags |= 1 << i;
  for (gsize i = 0; i < MIN (uq_json_length (&rows), UQ_MARK_BLOCK_SIDE); i++)
    {
      UqJson row = uq_json_element (&rows, i);

      mark.rows[i] = uq_json_int (&row, NULL, 0, G_MAXUINT8, 0);
    }
  if (play->count >= UQ_MAX_PLAY_MARKS)
    uq_json_fail (entry, _ ("Play can leave at most %d marks on a map"), UQ_MAX_PLAY_MARKS);
  if (uq_json_ok (entry))
    uq_store_put (play, &mark);
}

void
uq_play_read (UqStore *play, const UqJson *map)
{
  uq_json_read_each (map, "play", read_mark, play);
}

static void
write_rows (UqJsonWriter *writer, const UqMark *mark)
{
  json_t *rows = json_array ();

  for (guint i = 0; i < UQ_MARK_BLOCK_SIDE; i++)
    json_array_append_new (rows, json_integer (mark->rows[i]));
  uq_json_write_value (writer, "rows", rows);
}

static void
write_mark (UqJsonWriter *writer, const UqMark *mark)
{
  uq_json_write_open_line (writer, NULL);
  uq_json_write_word (writer, "kind", kind_ids[mark->kind]);
  uq_json_write_int (writer, "level", mark->level);
  uq_json_write_unless_zero (writer, "subject", mark->subject);
  if (!uq_position_equal (mark->position, (UqPosition){ 0, 0 }))
    {
      uq_json_write_hundredths (writer, "x", mark->position.x);
      uq_json_write_hundredths (writer, "y", mark->position.y);
    }
  uq_json_write_unless_zero (writer, "wounds", mark->wounds);
  for (guint i = 0; i < G_N_ELEMENTS (flag_ids); i++)
    uq_json_write_flag (writer, flag_ids[i], uq_mark_is (mark, 1 << i));
  if (mark->kind == UQ_MARK_CELLS)
    write_rows (writer, mark);
  uq_json_write_close_line (writer);
}

void
uq_play_write (const UqStore *play, UqJsonWriter *writer)
{
  if (play->count == 0)
    return;
  uq_json_write_open (writer, "play", '[');
  UQ_FOR_EACH_MARK (mark, play)
    write_mark (writer, mark);
  uq_json_write_close (writer, ']');
}

gboolean
uq_play_equal (const UqStore *a, const UqStore *b)
{
  UqId first_id = 0;
  UqId second_id = 0;

  if (a->count != b->count)
    return FALSE;
  for (int i = 0; i < a->count; i++)
    {
      UqMark first = *(const UqMark *) uq_store_next (a, &first_id);
      UqMark second = *(const UqMark *) uq_store_next (b, &second_id);

      first.id = second.id;
      if (memcmp (&first, &second, sizeof first) != 0)
        return FALSE;
    }
  return TRUE;
}
