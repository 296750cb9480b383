/* Abuses the window: test-monkey [SEED [STEPS]]. The pointer and the keys are the X server's. */

#include "support/uq-script.h"
#include "support/uq-seeds.h"
#include "support/uq-ui-support.h"
#include "ui/export/uq-export-dialog.h"

#include <stdlib.h>

static GRand *dice;
static int seed = 1, steps = SCALED (400);

static int
roll (int sides)
{
  return g_rand_int_range (dice, 0, sides);
}

#define PICK(array) (array)[roll (G_N_ELEMENTS (array))]

static void
on_sent (GObject *process, GAsyncResult *result, gpointer is_done)
{
  *(gboolean *) is_done = TRUE;
}

G_GNUC_PRINTF (1, 2) static void xdotool (const char *format, ...)
{
  g_autofree char *line = NULL;
  g_auto (GStrv) words = NULL;
  g_autoptr (GSubprocess) process = NULL;
  gboolean is_done = FALSE;
  va_list arguments;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  words = g_strsplit (line, " ", -1);
  process = g_subprocess_newv ((const char *const *) words, G_SUBPROCESS_FLAGS_NONE, NULL);
  g_subprocess_wait_async (process, NULL, on_sent, &is_done);
  WAIT_UNTIL (is_done);
}

/* Below the title bar, and more often on the map than beside it. */
static void
move_pointer (void)
{
  int x = roll (3) > 0 ? 250 + roll (650) : 60 + roll (1280);

  xdotool ("xdotool mousemove %d %d", x, 130 + roll (700));
}

static void
use_pointer (void)
{
  static const char *const deeds[] = { "click --delay 1 1",
                                       "click --delay 1 --repeat 2 1",
                                       "click --delay 1 3",
                                       "click --delay 1 4",
                                       "click --delay 1 5",
                                       "mousedown 1",
                                       "mousedown 1",
                                       "mousedown 1",
                                       "mousedown 2",
                                       "mousedown 3",
                                       "mouseup 1",
                                       "mouseup 1 mouseup 2 mouseup 3",
                                       "mouseup 1 mouseup 2 mouseup 3" };

  move_pointer ();
  xdotool ("xdotool %s", PICK (deeds));
  move_pointer ();
}

static void
press_key (void)
{
  static const char *const keys[] = { "Left",
                                      "Down",
                                      "shift+Right",
                                      "shift+Up",
                                      "alt+Left",
                                      "ctrl+Down",
                                      "ctrl+shift+Right",
                                      "Return",
                                      "shift+Return",
                                      "Escape",
                                      "Tab",
                                      "space",
                                      "Delete",
                                      "ctrl+z",
                                      "ctrl+z",
                                      "ctrl+y",
                                      "ctrl+a",
                                      "ctrl+c",
                                      "ctrl+v",
                                      "ctrl+d",
                                      "shift+r",
                                      "Prior",
                                      "Next",
                                      "F2",
                                      "v",
                                      "d",
                                      "r",
                                      "3",
                                      "less",
                                      "ampersand",
                                      "period",
                                      "y",
                                      "j",
                                      "a",
                                      "q",
                                      "shift+e" };

  xdotool ("xdotool key --delay 1 %s", PICK (keys));
}

static void
run_action (const char *name, GVariant *parameter)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), name, parameter);
}

static void
run_any_action (void)
{
  /* These would leave the window, or make the map too large for a quick run. */
  static const char *const spared[] = { "close",   "help",          "open",        "save",
                                        "save-as", "split-squares", "add-picture", NULL };
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (window));
  const char *name = names[roll ((int) g_strv_length (names))];

  if (!g_strv_contains (spared, name)
      && g_action_group_get_action_parameter_type (G_ACTION_GROUP (window), name) == NULL)
    run_action (name, NULL);
}

static void
choose_tool (void)
{
  int count = 0;

  while (uq_tools[count] != NULL)
    count++;
  run_action ("tool", g_variant_new_string (uq_tools[roll (count)]->id));
}

static void
choose_view (void)
{
  run_action ("view", g_variant_new_string (uq_view_ids[roll (2) * roll (3)]));
  page ((UqSidebarPage) roll (4));
}

static void
undo_during_a_drag (void)
{
  move_pointer ();
  xdotool ("xdotool mouseup 1 mousedown 1");
  move_pointer ();
  run_action (roll (2) ? "undo" : "redo", NULL);
  move_pointer ();
  xdotool ("xdotool mouseup 1");
}

static void
switch_level_during_generation (void)
{
  run_action ("add-level", NULL);
  run_action (roll (2) ? "generate" : "reroll", NULL);
  run_action ("level", g_variant_new_int32 (roll (4)));
}

static void
add_picture (void)
{
  g_autoptr (UqImage) image = make_image (2 + roll (30));

  uq_editor_add_picture (editor (), image, (UqVector){ roll (30), roll (20) });
}

static void
save (void)
{
  g_autofree char *path = scratch_path ("monkey.uqmap");

  uq_document_save (window->document, path);
}

/* The dialog or, at times, the whole window. */
static void
close_during_an_export (void)
{
  static const char *const formats[] = { "png", "pdf", "svg", "uvtt", "tmx" };
  g_autofree char *path = scratch_path ("monkey-export");
  GtkWindow *dialog = uq_export_dialog_new (GTK_WINDOW (window), window->document,
                                            uq_format_find (PICK (formats)), UQ_PURPOSE_EXPORT);

  gtk_window_present (dialog);
  uq_export_dialog_write (UQ_EXPORT_DIALOG (dialog), path);
  gtk_window_close (dialog);
  if (roll (3) > 0)
    return;
  close_window (NULL);
  open_window (NULL);
}

/* A file chooser or a print dialog could reach beyond the test, so none gets any input. */
static void
tidy_dialogs (gboolean closes_all)
{
  GList *windows = gtk_window_list_toplevels ();

  g_list_foreach (windows, (GFunc) (GCallback) g_object_ref, NULL);
  for (GList *link = windows; link != NULL; link = link->next)
    if (link->data != window && gtk_widget_get_visible (link->data)
        && (closes_all || GTK_IS_DIALOG (link->data)))
      gtk_window_close (link->data);
  g_list_free_full (windows, g_object_unref);
}

/* The print dialog runs a main loop of its own, in which no step is taken. */
static gboolean
leave_print_dialog (gpointer data)
{
  if (g_main_depth () > 1)
    tidy_dialogs (FALSE);
  return G_SOURCE_CONTINUE;
}

static void
the_map_stays_sound_and_nothing_is_left_behind (void **state)
{
  static void (*const deeds[]) (void) = {
    use_pointer,    use_pointer, use_pointer, use_pointer, use_pointer,       use_pointer,
    press_key,      press_key,   press_key,   press_key,   run_any_action,    run_any_action,
    run_any_action, choose_tool, choose_tool, choose_view, undo_during_a_drag
  };
  static void (*const rare_deeds[]) (void) = { switch_level_during_generation,
                                               switch_level_during_generation, save, add_picture,
                                               close_during_an_export };
  UqDocument *document;

  dice = g_rand_new_with_seed (seed);
  g_random_set_seed (seed);
  g_timeout_add (200, leave_print_dialog, NULL);
  open_window (NULL);
  for (int step = 0; step < steps; step++)
    {
      (roll (12) > 0 ? PICK (deeds) : PICK (rare_deeds)) ();
      for (int i = 0; i < 20 && g_main_context_iteration (NULL, FALSE); i++)
        continue;
      tidy_dialogs (roll (4) == 0);
      if (step % 20 == 0)
        assert_map_is_sound (uq_history_map (editor ()->history));
    }
  xdotool ("xdotool mouseup 1 mouseup 2 mouseup 3 key Escape");
  tidy_dialogs (TRUE);
  g_rand_free (dice);
  document = window->document;
  g_object_add_weak_pointer (G_OBJECT (document), (gpointer *) &document);
  close_window (NULL);
  WAIT_UNTIL (document == NULL);
}

int
main (int argc, char **argv)
{
  const struct CMUnitTest tests[] = { cmocka_unit_test (
      the_map_stays_sound_and_nothing_is_left_behind) };
  g_autoptr (GApplication) application = start_application ();

  seed = argc > 1 ? atoi (argv[1]) : seed;
  steps = argc > 2 ? atoi (argv[2]) : steps;
  return cmocka_run_group_tests (tests, NULL, NULL);
}
