/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/flw-saving.h"

#include "app/flw-actions.h"
#include "app/flw-compat.h"
#include "app/state/flw-work.h"
#include "base/flw-file.h"
#include "base/flw-i18n.h"

typedef struct
{
  char *path;
  FlwSaveFunc save;
  gpointer data;
  GDestroyNotify free_data;
} Saving;

static void
run_saving (gpointer data, GError **error)
{
  const Saving *saving = data;

  saving->save (saving->data, saving->path, error);
}

static void
on_saved (gpointer widget, gpointer data, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (((Saving *) data)->path);
  g_autofree char *message = g_strdup_printf (_ ("Saved “%s”"), name);

  if (error != NULL)
    flw_compat_alert (widget, _ ("Cannot Save"), error->message);
  else
    flw_toast (widget, message);
}

static void
saving_free (gpointer data)
{
  Saving *saving = data;

  saving->free_data (saving->data);
  g_free (saving->path);
  g_free (saving);
}

/* WIDGET may be gone by the end, as a chart is when its page changes, and a failure must still be told. */
void
flw_save_file (gpointer widget, const char *path, FlwSaveFunc save, gpointer data, GDestroyNotify free_data)
{
  static const FlwWork work = { run_saving, on_saved, saving_free, .writes = TRUE };
  Saving saving = { g_strdup (path), save, data, free_data };

  flw_work_start (&work, gtk_widget_get_root (widget), g_memdup2 (&saving, sizeof saving));
}

static gboolean
write_text (gpointer text, const char *path, GError **error)
{
  return flw_file_write (path, text, -1, error);
}

void
flw_save_text (gpointer widget, const char *path, char *text)
{
  flw_save_file (widget, path, write_text, text, g_free);
}
