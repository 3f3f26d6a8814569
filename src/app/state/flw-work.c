/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/state/flw-work.h"

typedef struct
{
  const FlwWork *work;
  gpointer owner; /* Weak. */
  gpointer data;
  GApplication *held;
  GError *error;
} Started;

static guint pending;

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Started *started = data;

  started->work->run (started->data, &started->error);
  g_task_return_boolean (task, TRUE);
}

/* The task owns nothing, since it may be freed in either thread and a widget must not be. */
static void
on_ended (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Started *started = data;
  g_autoptr (GError) error = started->error;
  g_autoptr (GApplication) held = started->held;

  if (started->owner != NULL)
    started->work->done (started->owner, started->data, error);
  g_clear_weak_pointer (&started->owner);
  if (started->work->free != NULL)
    started->work->free (started->data);
  if (held != NULL)
    g_application_release (held);
  pending--;
}

void
flw_work_start (const FlwWork *work, gpointer owner, gpointer data)
{
  Started *started = g_memdup2 (&(Started){ work, .data = data }, sizeof (Started));
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_ended, started);

  g_set_weak_pointer (&started->owner, owner);
  if (work->writes && g_set_object (&started->held, g_application_get_default ()))
    g_application_hold (started->held);
  pending++;
  g_task_set_task_data (task, started, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

gboolean
flw_work_is_pending (void)
{
  return pending > 0;
}
