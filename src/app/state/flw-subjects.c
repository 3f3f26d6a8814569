/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/state/flw-subjects.h"

#include "app/state/flw-work.h"

typedef struct
{
  GStrv keys;
  FlwSubject *subjects;
  GError **errors;
  FlwSubjectFunc each;
  void (*end) (gpointer owner);
} Loading;

static void
load (gpointer data, GError **error)
{
  Loading *loading = data;

  for (guint i = 0; loading->keys[i] != NULL; i++)
    flw_subject_load (&loading->subjects[i], loading->keys[i], &loading->errors[i]);
}

static void
on_loaded (gpointer owner, gpointer data, const GError *error)
{
  Loading *loading = data;

  for (guint i = 0; loading->keys[i] != NULL; i++)
    loading->each (owner, &loading->subjects[i], loading->errors[i]);
  if (loading->end != NULL)
    loading->end (owner);
}

static void
loading_free (gpointer data)
{
  Loading *loading = data;

  for (guint i = 0; loading->keys[i] != NULL; i++)
    {
      flw_subject_clear (&loading->subjects[i]);
      g_clear_error (&loading->errors[i]);
    }
  g_strfreev (loading->keys);
  g_free (loading->subjects);
  g_free (loading->errors);
  g_free (loading);
}

void
flw_load_subjects (gpointer owner, const char *const *keys, FlwSubjectFunc each, void (*end) (gpointer owner))
{
  static const FlwWork work = { load, on_loaded, loading_free };
  guint count = g_strv_length ((GStrv) keys);
  Loading *loading = g_new (Loading, 1);

  *loading =
      (Loading){ g_strdupv ((GStrv) keys), g_new0 (FlwSubject, count), g_new0 (GError *, count), each, end };
  for (guint i = 0; i < count; i++)
    if (flw_subject_key_is_run (keys[i]))
      {
        flw_work_start (&work, owner, loading);
        return;
      }
  load (loading, NULL);
  on_loaded (owner, loading, NULL);
  loading_free (loading);
}
