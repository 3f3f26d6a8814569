/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/state/flw-card-store.h"
#include "app/state/flw-device-store.h"
#include "app/state/flw-history-store.h"
#include "app/state/flw-job.h"

/* All the state of a window that more than one widget needs: four models, and how they affect each other. */
#define FLW_TYPE_SESSION (flw_session_get_type ())
G_DECLARE_FINAL_TYPE (FlwSession, flw_session, FLW, SESSION, GObject)

struct _FlwSession
{
  GObject parent_instance;
  FlwCardStore *cards;
  FlwDeviceStore *devices;
  FlwHistoryStore *history;
  FlwJob *job;
};
