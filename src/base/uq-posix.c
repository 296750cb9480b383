#include "base/uq-posix.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gstdio.h>
#include <locale.h>
#include <signal.h>
#include <sys/file.h>
#include <unistd.h>

gpointer
uq_posix_use_c_locale (void)
{
  static locale_t c_locale;

  if (g_once_init_enter (&c_locale))
    g_once_init_leave (&c_locale, newlocale (LC_ALL_MASK, "C", NULL));
  return uselocale (c_locale);
}

void
uq_posix_restore_locale (gpointer previous)
{
  uselocale (previous);
}

void
uq_posix_survive_file_size_limit (void)
{
  signal (SIGXFSZ, SIG_IGN);
}

UqStopSignals
uq_posix_watch_for_stop (GSourceFunc func, gpointer data)
{
  static const int numbers[] = { SIGHUP, SIGINT, SIGTERM };
  UqStopSignals watch = { { 0 } };

  G_STATIC_ASSERT (G_N_ELEMENTS (numbers) == G_N_ELEMENTS (watch.sources));
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      struct sigaction action;

      sigaction (numbers[i], NULL, &action);
      if (action.sa_handler != SIG_IGN)
        watch.sources[i] = g_unix_signal_add (numbers[i], func, data);
    }
  return watch;
}

void
uq_posix_end_watch (UqStopSignals *watch)
{
  for (guint i = 0; i < G_N_ELEMENTS (watch->sources); i++)
    g_clear_handle_id (&watch->sources[i], g_source_remove);
}

void
uq_posix_copy_permissions (const char *path, int descriptor)
{
  GStatBuf status;
  gboolean keeps_group;
  mode_t kept_bits = S_IRWXU | S_IRWXO;

  if (g_stat (path, &status) != 0)
    return;
  /* Only root can keep the owner, and anyone in the group can keep the group. */
  keeps_group = fchown (descriptor, status.st_uid, status.st_gid) == 0
                || fchown (descriptor, (uid_t) -1, status.st_gid) == 0;
  /* The permissions of the old group must not pass to a different one. */
  if (keeps_group)
    kept_bits |= S_IRWXG;
  fchmod (descriptor, status.st_mode & kept_bits);
}

gboolean
uq_posix_lock_folder (const char *path, int *descriptor)
{
  *descriptor = g_open (path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (*descriptor < 0)
    return FALSE;
  if (flock (*descriptor, LOCK_EX | LOCK_NB) == 0)
    return TRUE;
  /* Any other error means that the file system has no locks. */
  return errno != EWOULDBLOCK;
}
