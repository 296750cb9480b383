/* Draws the examples "tomb" and "inn" from a blank page, with the X server's pointer. Each line of
 * a script in fixtures/drawings is a verb and its words. With UQ_UPDATE=1, the examples are
 * rewritten. */

#include "support/uq-ui-support.h"

#include "edit/selection/uq-properties.h"
#include "model/analysis/uq-check.h"
#include "support/uq-script.h"
#include "ui/canvas/uq-canvas-private.h"

enum
{
  CELL_SIZE = 16,
  MOST_GESTURES = 80
};

/* Each click, drag, choice and typed value counts as one. */
static int gestures;

static void
send (const char *words)
{
  g_autofree char *line = g_strconcat ("xdotool ", words, NULL);

  assert_true (g_spawn_command_line_sync (line, NULL, NULL, NULL, NULL));
}

static gboolean
is_pointer_at (UqVector point)
{
  const UqGesture *gesture = &editor ()->gesture;

  return gesture->points->len > 0
         && uq_vector_distance (uq_gesture_last (gesture), point) < 1.0 / CELL_SIZE;
}

static void
move_to (const char *word)
{
  UqVector point = parse_point (word);
  UqRect pixels = uq_viewport_pixels (&window->canvas->viewport);
  UqVector in_window, shadow;
  g_autofree char *command = NULL;

  gtk_widget_translate_coordinates (GTK_WIDGET (window->canvas), GTK_WIDGET (window),
                                    point.x * CELL_SIZE - pixels.x, point.y * CELL_SIZE - pixels.y,
                                    &in_window.x, &in_window.y);
  gtk_native_get_surface_transform (GTK_NATIVE (window), &shadow.x, &shadow.y);
  command = g_strdup_printf ("getactivewindow mousemove --window %%1 %ld %ld",
                             lround (in_window.x + shadow.x), lround (in_window.y + shadow.y));
  send (command);
  WAIT_UNTIL (is_pointer_at (point));
}

static void
press_and_move (char **points, guint count)
{
  move_to (points[0]);
  send ("mousedown 1");
  WAIT_UNTIL (editor ()->is_pressed);
  for (guint i = 1; i < count; i++)
    move_to (points[i]);
  send ("mouseup 1");
  WAIT_UNTIL (!editor ()->is_pressed);
  gestures++;
}

static void
follow_line (const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  const char *verb = words[0];

  if (g_str_equal (verb, "click"))
    {
      for (char **point = words + 1; *point != NULL; point++)
        press_and_move (point, 1);
      return;
    }
  if (g_str_equal (verb, "drag"))
    {
      press_and_move (words + 1, g_strv_length (words) - 1);
      return;
    }
  gestures++;
  if (g_str_equal (verb, "tool"))
    activate ("tool", words[1]);
  else if (g_str_equal (verb, "do"))
    activate (words[1], NULL);
  else
    play_step (editor (), line);
}

/* The view stays where it is, as it does once the user has zoomed. */
static void
fix_view (void)
{
  UqCanvas *canvas = window->canvas;

  uq_canvas_zoom_to (canvas, CELL_SIZE, (UqVector){ 0, 0 });
  uq_canvas_pan (canvas,
                 uq_vector_sub ((UqVector){ -CELL_SIZE, -4 * CELL_SIZE }, canvas->viewport.origin));
}

static void
draw_example (const char *name)
{
  g_autofree char *script_name = g_strdup_printf ("drawings/%s.txt", name);
  g_autofree char *script_path = fixture_path (script_name);
  g_autofree char *example_path =
      g_strdup_printf ("%s/tests/fixtures/drawings/%s.uqmap", g_getenv ("UQ_SOURCE"), name);
  g_autofree char *script = NULL;
  g_autofree char *drawn = NULL;
  g_autofree char *shipped = NULL;
  g_autoptr (GArray) problems = NULL;
  g_auto (GStrv) lines = NULL;

  WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  uq_window_start_blank (window);
  settle ();
  gestures = 0;
  assert_true (g_file_get_contents (script_path, &script, NULL, NULL));
  lines = g_strsplit (script, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    {
      fix_view ();
      if (g_str_equal (*line, "furniture"))
        {
          print_message ("%s: %d gestures before furniture\n", name, gestures);
          assert_in_range (gestures, 1, MOST_GESTURES);
        }
      else if (**line != '\0' && **line != '#')
        follow_line (*line);
    }

  drawn = saved_text (uq_editor_map (editor ()));
  if (g_getenv ("UQ_UPDATE") != NULL)
    assert_true (g_file_set_contents (example_path, drawn, -1, NULL));
  problems = uq_check_map (uq_editor_map (editor ()), NULL);
  UQ_FOR_EACH_IN (UqProblem, problem, problems)
    fail_msg ("%s", problem->message);
  assert_true (g_file_get_contents (example_path, &shipped, NULL, NULL));
  assert_string_equal (drawn, shipped);
}

static void
the_tomb_is_drawn_within_80_gestures (void **state)
{
  draw_example ("tomb");
}

static void
the_inn_is_drawn_within_80_gestures (void **state)
{
  draw_example ("inn");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test_setup_teardown (the_tomb_is_drawn_within_80_gestures, open_window,
                                     close_window),
    cmocka_unit_test_setup_teardown (the_inn_is_drawn_within_80_gestures, open_window,
                                     close_window),
  };
  g_autoptr (GApplication) application = start_application ();

  return cmocka_run_group_tests (tests, NULL, NULL);
}
