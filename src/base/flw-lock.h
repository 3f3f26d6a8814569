/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The right to change one file or folder, among all threads and processes. The system drops it when its
 * process dies, so none is ever stale. It is kept in a file beside what it guards. */
typedef struct FlwLock FlwLock;

/* Waits for PATH's lock. The error, FLW_ERROR_FAILED, says why it cannot be had. */
FlwLock *flw_lock_take (const char *path, GError **error);

/* LOCK may be NULL. */
void flw_lock_release (FlwLock *lock);

/* Whether anyone, this process included, has PATH's lock. */
gboolean flw_lock_is_held (const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlwLock, flw_lock_release)
