/* Whatever the user does, an edit that they were not asked about, and did not undo, is in a file
 * or in a draft.
 *
 * Each edit puts a word of its own on the map. The test keeps its own list of steps, so it knows
 * without the history's help which words the user still counts on. */

#include "formats/storage/uq-save.h"
#include "generate/uq-random.h"
#include "support/uq-ui-support.h"

#include <glib/gstdio.h>

enum
{
  SEEDS = 24,
  ACTIONS = 30,
  MOST_STEPS = ACTIONS + 1,
};

typedef struct
{
  int word;    /* 0 for a step that generates */
  int dungeon; /* which is also in the map's title, and so in questions about it */
} Step;

typedef struct
{
  UqRandom random;
  int seed;
  int last_number;
  Step steps[MOST_STEPS]; /* the first is the map that the window started from */
  int current;
  int count;
  GPtrArray *files;
  GArray *owed; /* words of histories that are gone */
  gboolean is_discarded[2 * MOST_STEPS + 1];
} Session;

static char *
title_of (int dungeon)
{
  return g_strdup_printf ("Dungeon %d.", dungeon);
}

static char *
spell (const Session *session, int word)
{
  return g_strdup_printf ("word-%d-%d.", session->seed, word);
}

static void
add_step (Session *session, Step step)
{
  session->steps[++session->current] = step;
  session->count = session->current + 1;
}

static UqMap *
make_dungeon (int number)
{
  UqMap *map = sketch ("11");

  g_free (map->title);
  map->title = title_of (number);
  return map;
}

static void
start_history (Session *session, int dungeon)
{
  session->current = -1;
  add_step (session, (Step){ .dungeon = dungeon });
}

/* The words of the present history that were neither undone nor given up. */
static void
collect_owed_words (Session *session)
{
  for (int i = 0; i <= session->current; i++)
    if (session->steps[i].word != 0 && !session->is_discarded[session->steps[i].word])
      g_array_append_val (session->owed, session->steps[i].word);
}

static void
edit_map (Session *session)
{
  Step step = { ++session->last_number, session->steps[session->current].dungeon };
  g_autofree char *word = spell (session, step.word);

  uq_level_put_label (uq_editor_begin (editor (), "Label")->level,
                      &(UqLabel){ .size = UQ_UNITS, .text = word });
  uq_editor_finish (editor (), NULL);
  add_step (session, step);
}

static void
generate_map (Session *session)
{
  g_autoptr (UqMap) map = make_dungeon (++session->last_number);

  uq_document_adopt_generated (window->document, map, FALSE);
  add_step (session, (Step){ .dungeon = session->last_number });
}

static void
undo_step (Session *session)
{
  uq_editor_undo (editor ());
  session->current = MAX (session->current - 1, 0);
}

static void
redo_step (Session *session)
{
  uq_editor_redo (editor ());
  session->current = MIN (session->current + 1, session->count - 1);
}

/* Stands in for the user at the file chooser, if one is open. */
static void
choose_new_file (Session *session)
{
  g_autofree char *name = g_strdup_printf ("map-%d-%u.uqmap", session->seed, session->files->len);

  if (g_object_get_data (G_OBJECT (window), "file-chooser") == NULL)
    return;
  g_object_set_data (G_OBJECT (window), "file-chooser", NULL);
  g_ptr_array_add (session->files, scratch_path (name));
  uq_document_save_dungeon (window->document, window->dungeon_to_save,
                            session->files->pdata[session->files->len - 1]);
}

static void
save_map (Session *session)
{
  uq_window_save (window);
  choose_new_file (session);
}

static void
discard_dungeon_named_in (Session *session, const char *question)
{
  for (int i = 0; i <= session->current; i++)
    {
      g_autofree char *title = title_of (session->steps[i].dungeon);

      if (strstr (question, title) != NULL)
        session->is_discarded[session->steps[i].word] = TRUE;
    }
}

/* Answers at random until no question is left. FALSE if one was cancelled. */
static gboolean
answer_questions (Session *session)
{
  static const char *const responses[] = { "save", "save", "discard", "discard", "cancel" };

  while (TRUE)
    {
      const char *response =
          responses[uq_random_bits (&session->random) % G_N_ELEMENTS (responses)];
      AdwMessageDialog *dialog;

      WAIT_UNTIL (!uq_document_is_saving (window->document) && window->opening == NULL);
      dialog = ADW_MESSAGE_DIALOG (find_dialog (ADW_TYPE_MESSAGE_DIALOG));
      if (dialog == NULL)
        return TRUE;
      if (g_str_equal (response, "discard"))
        discard_dungeon_named_in (session, adw_message_dialog_get_body (dialog));
      answer (adw_message_dialog_get_heading (dialog), response);
      if (g_str_equal (response, "cancel"))
        return FALSE;
      choose_new_file (session);
    }
}

static void
open_other_map (Session *session)
{
  int dungeon = ++session->last_number;
  g_autoptr (UqMap) map = make_dungeon (dungeon);
  g_autofree char *name = g_strdup_printf ("opened-%d-%d.uqmap", session->seed, dungeon);

  g_ptr_array_add (session->files, export_to (map, name));
  uq_window_open_path (window, session->files->pdata[session->files->len - 1]);
  if (!answer_questions (session))
    return;
  assert_string_equal (uq_editor_map (editor ())->title, map->title);
  collect_owed_words (session);
  start_history (session, dungeon);
}

static void
start_window (Session *session)
{
  g_autoptr (UqMap) map = make_dungeon (++session->last_number);

  window = g_object_ref (
      uq_window_open_generated (GTK_APPLICATION (g_application_get_default ()), NULL));
  uq_document_load_generated (window->document, map);
  start_history (session, session->last_number);
}

/* The window is closed or, as at a logout, taken away. */
static void
end_window (Session *session)
{
  gboolean is_closed = FALSE;

  if (uq_random_chance (&session->random, 50))
    {
      gtk_window_close (GTK_WINDOW (window));
      is_closed = answer_questions (session);
    }
  WAIT_UNTIL (!uq_document_is_saving (window->document));
  if (is_closed)
    assert_null (gtk_window_get_application (GTK_WINDOW (window)));
  else
    uq_window_abandon (window);
  g_clear_object (&window);
  collect_owed_words (session);
}

/* All that is in the session's files and in the drafts, which it takes away. */
static GString *
read_kept_work (const Session *session)
{
  GString *kept = g_string_new (NULL);
  UqRecovery *recovery;

  for (guint i = 0; i < session->files->len; i++)
    {
      g_autofree char *text = NULL;

      assert_true (g_file_get_contents (session->files->pdata[i], &text, NULL, NULL));
      g_string_append (kept, text);
    }
  while ((recovery = uq_recovery_claim ()) != NULL)
    {
      g_auto (UqOrigin) origin = { 0 };
      g_autoptr (UqMap) map = uq_recovery_read (recovery, &origin, NULL);
      g_autofree char *text = saved_text (map);

      g_string_append (kept, text);
      uq_recovery_discard (recovery);
      uq_recovery_free (recovery);
    }
  return kept;
}

static void
no_edit_is_lost_unasked (void **state)
{
  static void (*const actions[]) (Session *) = {
    edit_map,  edit_map,  edit_map,  edit_map, generate_map,   generate_map,
    undo_step, undo_step, redo_step, save_map, open_other_map,
  };
  guint checked = 0;

  for (int seed = 0; seed < SEEDS; seed++)
    {
      g_autofree char *name = g_strdup_printf ("%d", seed);
      g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (GArray) owed = g_array_new (FALSE, FALSE, sizeof (int));
      g_autoptr (GString) kept = NULL;
      Session session = { uq_random_new (name, "work"), seed, .files = files, .owed = owed };

      start_window (&session);
      for (int i = 0; i < ACTIONS; i++)
        actions[uq_random_bits (&session.random) % G_N_ELEMENTS (actions)](&session);
      end_window (&session);
      kept = read_kept_work (&session);
      UQ_FOR_EACH_IN (int, number, owed)
        {
          g_autofree char *word = spell (&session, *number);

          if (strstr (kept->str, word) == NULL)
            fail_msg ("%s is in no file and no draft", word);
        }
      checked += owed->len;
    }
  assert_true (checked > 2 * SEEDS);
}

int
main (void)
{
  const struct CMUnitTest tests[] = { cmocka_unit_test (no_edit_is_lost_unasked) };
  g_autoptr (GApplication) application = start_application ();

  return cmocka_run_group_tests (tests, NULL, NULL);
}
