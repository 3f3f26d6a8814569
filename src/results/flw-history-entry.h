/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "results/flw-run.h"

#define FLW_IMPORTED_PREFIX "imported-"

/* What a list shows of one saved run. It is reference counted, and never changes once it is listed. */
typedef struct
{
  char *path;
  char *name;            /* The user's, or NULL. */
  char *started;         /* ISO 8601 */
  gint64 unix_time;      /* The same, for sorting. */
  char *title;           /* What the device was called when the run was saved. */
  FlwDeviceInfo *device; /* Only its driver's version, and what flw_device_is_same() compares. */
  char *card;            /* The card's id, or NULL. */
  gboolean is_imported;
  gboolean complete;
  FlwVerdictStatus status;
  char *verdict;      /* The sentence as it was stored, in English. */
  char *crashed_test; /* The test that was under way when the run's process died, or NULL. */
} FlwHistoryEntry;

/* Reads the run at PATH. CRASHED_TEST is then the test under way, whether or not the run has ended. */
FlwHistoryEntry *flw_history_entry_load (const char *path, GError **error);

FlwHistoryEntry *flw_history_entry_ref (FlwHistoryEntry *entry);
void flw_history_entry_unref (FlwHistoryEntry *entry);

/* An entry without its path, as the history's index holds it. The first gives a floating reference. */
#define FLW_HISTORY_ENTRY_TYPE "(mssxsmsbumsms(msmsmsmst))"
GVariant *flw_history_entry_to_variant (const FlwHistoryEntry *entry);
FlwHistoryEntry *flw_history_entry_from_variant (const char *path, GVariant *variant);

gboolean flw_history_entry_equal (const FlwHistoryEntry *a, const FlwHistoryEntry *b);

/* Whether the run was made on this computer, on DEVICE under its present driver. */
gboolean flw_history_entry_is_of (const FlwHistoryEntry *entry, const FlwDeviceInfo *device);

/* Adds an entry as an array's element, as `history` prints it. */
void flw_history_entry_to_json (const FlwHistoryEntry *entry, JsonBuilder *builder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlwHistoryEntry, flw_history_entry_unref)
