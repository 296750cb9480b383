#include "support/uq-script.h"

#include "base/geometry/uq-pieces.h"
#include "model/analysis/uq-walking.h"
#include "model/figures/uq-flat.h"
#include "model/key/uq-key.h"
#include "model/walls/uq-sightlines.h"

UqVector
parse_point (const char *word)
{
  char *comma = NULL;
  UqVector point = { .x = g_ascii_strtod (word, &comma) };

  point.y = g_ascii_strtod (comma + 1, NULL);
  return point;
}

static void
press_and_move (UqEditor *editor, char **points, guint count, UqPress press)
{
  uq_editor_move_pointer (editor, parse_point (points[0]));
  uq_editor_press (editor, parse_point (points[0]), press);
  for (guint i = 1; i < count; i++)
    uq_editor_move_pointer (editor, parse_point (points[i]));
  uq_editor_release (editor);
}

void
play_step (UqEditor *editor, const char *step)
{
  g_auto (GStrv) words = g_strsplit (step, " ", -1);
  const char *verb = words[0];
  char **rest = words + 1;

  if (g_str_equal (verb, "click") || g_str_equal (verb, "right"))
    for (; *rest != NULL; rest++)
      press_and_move (editor, rest, 1,
                      g_str_equal (verb, "click") ? UQ_PRESS_PLAIN : UQ_PRESS_SECONDARY);
  else if (g_str_equal (verb, "drag"))
    press_and_move (editor, rest, g_strv_length (rest), UQ_PRESS_PLAIN);
  else if (g_str_equal (verb, "shift-drag"))
    press_and_move (editor, rest, g_strv_length (rest), UQ_PRESS_SHIFTED);
  else if (g_str_equal (verb, "tool"))
    assert_true (uq_editor_choose_tool (editor, rest[0]));
  else if (g_str_equal (verb, "do"))
    run (editor, rest[0]);
  else if (g_str_equal (verb, "furnish"))
    uq_editor_furnish (editor, rest[0]);
  else if (g_str_equal (verb, "link"))
    uq_editor_link_stairs (editor, atoi (rest[0]) - 1);
  else if (g_str_equal (verb, "set"))
    set_property (editor, rest[0], step + strlen ("set ") + strlen (rest[0]) + 1);
  else
    {
      const UqOption *option = uq_option_find (editor->tool->options, rest[0]);

      assert_string_equal (verb, "option");
      assert_ok (option != NULL && uq_option_set (option, editor->tool_options, rest[1], NULL),
                 NULL);
    }
}

void
play (UqEditor *editor, const char *script)
{
  g_auto (GStrv) steps = g_strsplit (script, ";", -1);

  for (char **step = steps; *step != NULL; step++)
    if (*g_strstrip (*step) != '\0')
      play_step (editor, *step);
}

UqEditor *
draw (const char *script)
{
  g_autoptr (UqMap) map = uq_map_new ();
  UqEditor *editor;

  map->scale = 5;
  uq_map_add_level (map, (UqRect){ 0, 0, 30, 20 });
  editor = uq_editor_new (map, FALSE, NULL, NULL);
  play (editor, script);
  assert_map_is_sound (uq_editor_map (editor));
  return editor;
}

char *
exits_of (const UqEditor *editor, int number)
{
  g_autoptr (GArray) key = uq_key_list (uq_editor_map (editor), editor->level);

  UQ_FOR_EACH_IN (UqKeyEntry, entry, key)
    if (entry->area->number == number)
      return g_strjoinv ("; ", entry->exits);
  fail_with ("The key has no such entry", NULL);
}

int
steps_between (const UqEditor *editor, UqPoint from, UqPoint to)
{
  g_auto (UqWalking) walking = uq_walking_new (uq_editor_level (editor));
  int steps = 0;
  g_autoptr (GArray) way = uq_walking_find_way (&walking, from, to, &steps);

  return way != NULL ? steps : -1;
}

gboolean
can_see (const UqEditor *editor, UqVector from, UqVector to)
{
  g_autoptr (UqLevel) flat = uq_flat_new (uq_editor_level (editor));
  g_auto (UqSightlines) lines = uq_sightlines_trace (flat, (UqRect){ 0, 0, 64, 64 });

  return !uq_pieces_cross_any (lines.walls, from, to)
         && !uq_pieces_cross_any (lines.curtains, from, to);
}

GArray *
list_doorways (const UqEditor *editor)
{
  g_autoptr (UqLevel) flat = uq_flat_new (uq_editor_level (editor));

  return uq_doorway_list (flat);
}

UqImage *
make_image (int side)
{
  g_autoptr (GdkPixbuf) pixels = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, side, side);
  g_autoptr (GdkPixbuf) left = gdk_pixbuf_new_subpixbuf (pixels, 0, 0, side / 2, side);

  gdk_pixbuf_fill (pixels, 0x0000ffff);
  gdk_pixbuf_fill (left, 0xff0000ff);
  return uq_image_new_from_pixels (pixels);
}
