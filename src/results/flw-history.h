/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "results/flw-history-list.h"

/* Changing the saved runs. Any thread or process may do so at any time. A run that is still in progress can
 * be changed only by saving it, and every other change keeps the keys that this version does not know. */

/* Saves RUN, whole or not at all. The first call gives it a file of its own, in run->path. Call it before
 * each test, with running_test set, and last with running_test NULL, also after a cancel. */
gboolean flw_history_save (FlwRun *run, GError **error);

/* Says that nothing more will be added to RUN. Only needed where its last save had running_test set, to
 * record a crash that this process survived. */
void flw_history_finish (const FlwRun *run);

/* Names a run. NULL or "" takes the name away. */
gboolean flw_history_rename (const char *path, const char *name, GError **error);

/* Stores the chosen card of RUN, which came from the history, and what has been concluded from it. */
gboolean flw_history_save_judgement (const FlwRun *run, GError **error);

/* Deleting moves a run aside for 30 days, and restoring takes the path that it had. */
gboolean flw_history_delete (const char *path, GError **error);
gboolean flw_history_restore (const char *path, GError **error);

/* Copies a run from elsewhere into the history, unless it is there already, and returns its path there. */
char *flw_history_import (const char *path, GError **error);
