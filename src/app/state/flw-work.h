/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Work that is too slow for the main thread. DATA is the work's alone until it is done. */
typedef struct
{
  /* Called in another thread. It sets ERROR if it fails. */
  void (*run) (gpointer data, GError **error);

  /* Called in the main thread, unless the owner has been disposed of. ERROR may be NULL. */
  void (*done) (gpointer owner, gpointer data, const GError *error);

  /* Called last, in the main thread. May be NULL. */
  GDestroyNotify free;

  /* It changes files, so the application stays until it has ended. */
  gboolean writes;
} FlwWork;

/* OWNER is a GObject, which the work does not keep alive. */
void flw_work_start (const FlwWork *work, gpointer owner, gpointer data);

/* Whether any work has yet to be done with. */
gboolean flw_work_is_pending (void);
