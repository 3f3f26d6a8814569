/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/state/flw-run-item.h"

struct _FlwRunItem
{
  GObject parent_instance;
  FlwHistoryEntry *entry;
};

G_DEFINE_FINAL_TYPE (FlwRunItem, flw_run_item, G_TYPE_OBJECT)

FlwRunItem *
flw_run_item_new (FlwHistoryEntry *entry)
{
  FlwRunItem *self = g_object_new (FLW_TYPE_RUN_ITEM, NULL);

  self->entry = flw_history_entry_ref (entry);
  return self;
}

const FlwHistoryEntry *
flw_run_item_get_entry (FlwRunItem *self)
{
  return self->entry;
}

static void
flw_run_item_finalize (GObject *object)
{
  flw_history_entry_unref (FLW_RUN_ITEM (object)->entry);
  G_OBJECT_CLASS (flw_run_item_parent_class)->finalize (object);
}

static void
flw_run_item_class_init (FlwRunItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = flw_run_item_finalize;
}

static void
flw_run_item_init (FlwRunItem *self)
{
}
