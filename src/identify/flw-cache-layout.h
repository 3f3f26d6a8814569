/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "device/flw-device-info.h"

/* What is known of a device's caches before they are measured. It belongs to the chip, whatever the driver.
 */
typedef struct
{
  guint line_bytes; /* 64, unless it is known to be 128. */
  gboolean lacks_l3;
  gboolean has_split_l2; /* In two halves, of which one is nearer. */

  /* A cache between each unit's own and L2, as in RDNA. */
  gboolean has_middle_level;
  gboolean may_have_middle_level;
} FlwCacheLayout;

FlwCacheLayout flw_cache_layout_of (const FlwDeviceInfo *info);
