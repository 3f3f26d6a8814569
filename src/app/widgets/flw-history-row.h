/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "results/flw-history-entry.h"

/* One saved run in a list. */
#define FLW_TYPE_HISTORY_ROW (flw_history_row_get_type ())
G_DECLARE_FINAL_TYPE (FlwHistoryRow, flw_history_row, FLW, HISTORY_ROW, GtkBox)

void flw_history_row_set_entry (FlwHistoryRow *self, const FlwHistoryEntry *entry);
