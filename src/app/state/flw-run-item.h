/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "results/flw-history-entry.h"

/* A saved run as an item of a list. */
#define FLW_TYPE_RUN_ITEM (flw_run_item_get_type ())
G_DECLARE_FINAL_TYPE (FlwRunItem, flw_run_item, FLW, RUN_ITEM, GObject)

/* It adds a reference to ENTRY. */
FlwRunItem *flw_run_item_new (FlwHistoryEntry *entry);
const FlwHistoryEntry *flw_run_item_get_entry (FlwRunItem *self);
