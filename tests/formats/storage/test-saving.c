#include "formats/storage/uq-recovery.h"
#include "formats/storage/uq-save.h"
#include "support/uq-support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static UqMap *
titled (const char *title)
{
  UqMap *map = sketch ("11c22");

  uq_set_text (&map->title, title);
  return map;
}

static gboolean
save_titled (const char *title, const char *path, GError **error)
{
  g_autoptr (UqMap) map = titled (title);

  return uq_save_map (map, path, NULL, error);
}

static void
assert_holds (const char *path, const char *title)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UqMap) map = uq_map_load (path, NULL, &error);

  assert_ok (map != NULL, error);
  assert_string_equal (map->title, title);
}

static void
the_version_before_is_kept_unless_it_is_damaged (void **state)
{
  g_autofree char *path = scratch_path ("kept.uqmap");
  g_autofree char *backup = uq_backup_path (path);
  GStatBuf status;

  assert_true (save_titled ("First", path, NULL));
  assert_false (g_file_test (backup, G_FILE_TEST_EXISTS));
  g_chmod (path, 0640);
  assert_true (save_titled ("Second", path, NULL));
  assert_holds (backup, "First");
  assert_int_equal (g_stat (backup, &status), 0);
  assert_int_equal (status.st_mode & 0777, 0640);
  assert_int_equal (truncate (path, 40), 0);
  assert_true (save_titled ("Third", path, NULL));
  assert_holds (path, "Third");
  assert_holds (backup, "First");
}

static void
a_link_survives_even_when_it_leads_to_no_file_yet (void **state)
{
  g_autofree char *link = scratch_path ("link.uqmap");
  g_autofree char *target = scratch_path ("target.uqmap");

  assert_int_equal (symlink ("target.uqmap", link), 0);
  assert_true (save_titled ("First", link, NULL) && save_titled ("Second", link, NULL));
  assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  assert_holds (target, "Second");
}

/* Runs in a process of its own, where a file can grow to @room bytes only. */
static int
save_with_room (const char *path, rlim_t room, gboolean is_killed)
{
  int status = 0;
  pid_t child = fork ();

  if (child == 0)
    {
      setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
      setrlimit (RLIMIT_FSIZE, &(struct rlimit){ room, room });
      signal (SIGXFSZ, is_killed ? SIG_DFL : SIG_IGN);
      _exit (!save_titled ("New", path, NULL));
    }
  waitpid (child, &status, 0);
  return status;
}

/* The old file is the longer one, so the later rounds fail in the backup, which the save outlives.
 */
static void
a_full_disk_or_a_kill_at_any_byte_leaves_a_whole_file (void **state)
{
  g_autofree char *path = scratch_path ("full.uqmap");
  g_autofree char *backup = uq_backup_path (path);
  g_autofree char *old = g_strnfill (200, 'o');
  int outcomes[2] = { 0, 0 };

  for (rlim_t room = 0; room < 1000; room += 23)
    {
      int status;

      assert_true (save_titled (old, path, NULL) && save_titled (old, path, NULL));
      status = save_with_room (path, room, room % 2 == 0);
      assert_holds (path, status == 0 ? "New" : old);
      assert_holds (backup, old);
      outcomes[status == 0]++;
    }
  assert_true (outcomes[0] > 10 && outcomes[1] > 0);
}

static void
a_read_only_or_vanished_folder_is_named (void **state)
{
  g_autofree char *folder = scratch_path ("shelf");
  g_autofree char *path = g_build_filename (folder, "map.uqmap", NULL);
  g_autoptr (GError) error = NULL;
  /* Nothing is read-only to root. */
  gboolean is_root = geteuid () == 0;
  gboolean is_saved;

  assert_false (save_titled ("Old", path, &error));
  assert_error_says (error, "shelf/map.uqmap: No such file");
  g_clear_error (&error);
  g_mkdir (folder, 0755);
  assert_true (save_titled ("Old", path, NULL));
  g_chmod (folder, 0555);
  assert_true (!is_root || seteuid (65534) == 0);
  is_saved = save_titled ("New", path, &error);
  assert_true (!is_root || seteuid (0) == 0);
  g_chmod (folder, 0755);
  assert_false (is_saved);
  assert_error_says (error, "Permission denied");
  assert_holds (path, "Old");
  g_unlink (path);
}

static void
draft (UqRecovery *recovery, const char *title)
{
  g_autoptr (UqMap) map = titled (title);

  assert_true (uq_recovery_write (
      recovery, map, &(UqOrigin){ (char *) "/maps/caf\xe9.uqmap", (char *) "tag" }, NULL));
}

static void
rewrite_draft (const char *name, const char *text)
{
  g_autofree char *drafts = g_build_filename (g_get_user_state_dir (), "underquill/drafts", NULL);
  g_autoptr (GDir) directory = g_dir_open (drafts, 0, NULL);
  g_autofree char *path = g_build_filename (drafts, g_dir_read_name (directory), name, NULL);

  assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
a_draft_is_claimed_only_when_its_owner_is_gone_and_the_last_good_one_counts (void **state)
{
  g_autoptr (UqRecovery) recovery = NULL;
  g_auto (UqOrigin) origin = { 0 };
  g_autofree char *folder = scratch_path ("state");
  g_autoptr (GError) error = NULL;
  g_autoptr (UqMap) map = NULL;

  g_setenv ("XDG_STATE_HOME", folder, TRUE);
  recovery = uq_recovery_new ();
  draft (recovery, "Good");
  draft (recovery, "Damaged");
  rewrite_draft ("map.uqmap", "{\"format\": \"under");
  assert_null (uq_recovery_claim ());
  uq_recovery_free (recovery);

  recovery = uq_recovery_claim ();
  map = uq_recovery_read (recovery, &origin, &error);
  assert_ok (map != NULL, error);
  assert_string_equal (map->title, "Good");
  assert_string_equal (origin.path, "/maps/caf\xe9.uqmap");
  assert_string_equal (origin.tag, "tag");

  /* What a later version wrote is left for it. */
  rewrite_draft ("map.uqmap", "{\"format\": \"underquill-map\", \"version\": 999}");
  assert_null (uq_recovery_read (recovery, &origin, &error));
  assert_error_says (error, "newer");
  g_clear_error (&error);
  rewrite_draft ("map.uqmap", "{\"format\": \"under");
  rewrite_draft ("map.uqmap~", "{\"format\": \"under");
  assert_null (uq_recovery_read (recovery, &origin, &error));
  assert_error_says (error, "-damaged");
  g_clear_pointer (&recovery, uq_recovery_free);
  assert_null (uq_recovery_claim ());
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_version_before_is_kept_unless_it_is_damaged),
    cmocka_unit_test (a_link_survives_even_when_it_leads_to_no_file_yet),
    cmocka_unit_test (a_full_disk_or_a_kill_at_any_byte_leaves_a_whole_file),
    cmocka_unit_test (a_read_only_or_vanished_folder_is_named),
    cmocka_unit_test (a_draft_is_claimed_only_when_its_owner_is_gone_and_the_last_good_one_counts),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
