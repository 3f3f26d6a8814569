/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "device/flw-device-info.h"

/* When two reports are of the same device. There are two questions, and every part asks them here. */

/* Whether they are of one piece of hardware under one driver, perhaps at different times: so an update of the
 * driver does not count, and nor does a fact that either leaves unknown. */
gboolean flw_device_is_same (const FlwDeviceInfo *a, const FlwDeviceInfo *b);

/* A copy of only what that compares. */
FlwDeviceInfo *flw_device_dup_identifying (const FlwDeviceInfo *info);

typedef enum
{
  FLW_HARDWARE_DIFFERENT,
  FLW_HARDWARE_SAME,
  FLW_HARDWARE_UNSETTLED, /* Only the catalogue could tell, from the names. */
} FlwHardwareMatch;

/* Whether two entries of one list are one piece of hardware, whatever the drivers. Twin cards are not. */
FlwHardwareMatch flw_device_match_hardware (const FlwDeviceInfo *a, const FlwDeviceInfo *b);

/* What flw_device_is_same() compares of the hardware, as text under which to store something about it. */
char *flw_device_hardware_key (const FlwDeviceInfo *info);

/* A device as one line for the settings, and as much of it back as flw_device_is_same() needs. */
char *flw_device_to_setting (const FlwDeviceInfo *info);
FlwDeviceInfo *flw_device_from_setting (const char *setting);
