/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/flw-view.h"

/* What the user should know before a run: GPUs and drivers that are missing, a test that crashed, damaged
 * files. It hides while there is nothing to say, and emits "changed" when the tests to skip change. */
#define FLW_TYPE_NOTICES (flw_notices_get_type ())
G_DECLARE_FINAL_TYPE (FlwNotices, flw_notices, FLW, NOTICES, FlwView)

/* The ids of the tests that crashed on this device, and that the user has chosen to skip. */
GStrv flw_notices_dup_skipped (FlwNotices *self);
