/* SPDX-License-Identifier: GPL-3.0-or-later */

#define _GNU_SOURCE
#define _DARWIN_C_SOURCE

#include "base/flw-lock.h"

#include <errno.h>
#include <glib/gstdio.h>

#ifdef G_OS_WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

#include "base/flw-file.h"
#include "base/flw-i18n.h"

#define PATIENCE_SECONDS 30
#define RETRY_MILLISECONDS 5

struct FlwLock
{
  char *file;
  gintptr handle;
};

/* Each of these two opens a lock's file and returns 0, or else an errno, which is EAGAIN if it is held. */

#ifdef G_OS_WIN32

static int
open_file (FlwLock *lock, DWORD access, DWORD sharing, DWORD creation, DWORD flags)
{
  g_autofree wchar_t *name = g_utf8_to_utf16 (lock->file, -1, NULL, NULL, NULL);
  HANDLE handle = CreateFileW (name, access, sharing, NULL, creation, flags, NULL);

  lock->handle = (gintptr) handle;
  if (handle != INVALID_HANDLE_VALUE)
    return 0;
  return GetLastError () == ERROR_SHARING_VIOLATION ? EAGAIN : EACCES;
}

static int
open_alone (FlwLock *lock)
{
  return open_file (lock, GENERIC_WRITE, 0, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL);
}

static int
open_shared (FlwLock *lock)
{
  return open_file (lock, GENERIC_READ, FILE_SHARE_READ, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL);
}

/* Windows refuses to remove a file that another has opened meanwhile. */
static void
close_file (FlwLock *lock, gboolean remove)
{
  CloseHandle ((HANDLE) lock->handle);
  if (remove)
    g_unlink (lock->file);
}

#else

static void
close_file (FlwLock *lock, gboolean remove)
{
  if (remove)
    g_unlink (lock->file);
  close ((int) lock->handle);
}

static int
open_file (FlwLock *lock, int flags, int operation)
{
  int fd = open (lock->file, flags | O_CLOEXEC, 0600), cause = 0;
  struct stat opened, named;

  if (fd < 0)
    return errno;
  lock->handle = fd;
  if (flock (fd, operation | LOCK_NB) != 0)
    cause = errno == EWOULDBLOCK ? EAGAIN : errno;

  /* The last holder may have removed the file since it was opened, and a lock on that guards nothing. */
  else if (operation == LOCK_EX
           && (fstat (fd, &opened) != 0 || stat (lock->file, &named) != 0 || opened.st_ino != named.st_ino))
    cause = EAGAIN;
  if (cause != 0)
    close (fd);
  return cause;
}

static int
open_alone (FlwLock *lock)
{
  return open_file (lock, O_RDWR | O_CREAT, LOCK_EX);
}

static int
open_shared (FlwLock *lock)
{
  return open_file (lock, O_RDONLY, LOCK_SH);
}

#endif

static char *
file_for (const char *path)
{
  return g_strconcat (path, ".lock", NULL);
}

FlwLock *
flw_lock_take (const char *path, GError **error)
{
  gint64 give_up = g_get_monotonic_time () + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
  FlwLock lock = { file_for (path) };
  int cause;

  /* Earlier versions locked the user's cards with a folder of this name, and left it when they were killed.
   */
  g_rmdir (lock.file);
  while ((cause = open_alone (&lock)) == EAGAIN && g_get_monotonic_time () < give_up)
    g_usleep (RETRY_MILLISECONDS * G_TIME_SPAN_MILLISECOND);
  if (cause == 0)
    return g_memdup2 (&lock, sizeof lock);

  g_free (lock.file);
  flw_file_cannot_write (error, path,
                         cause == EAGAIN ? _ ("Another program is changing it") : g_strerror (cause));
  return NULL;
}

void
flw_lock_release (FlwLock *lock)
{
  if (lock == NULL)
    return;
  close_file (lock, TRUE);
  g_free (lock->file);
  g_free (lock);
}

/* Those who only look share the file, so that they don't take each other for its holder. */
gboolean
flw_lock_is_held (const char *path)
{
  g_autofree char *file = file_for (path);
  FlwLock lock = { file };
  int cause = open_shared (&lock);

  if (cause == 0)
    close_file (&lock, FALSE);
  return cause == EAGAIN;
}
