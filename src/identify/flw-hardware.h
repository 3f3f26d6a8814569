/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "device/flw-device-list.h"

/* What only the catalogue can tell of a list of devices. */

/* Whether two descriptions are of one piece of hardware under two drivers. Twin cards are not. */
gboolean flw_same_hardware (const FlwDeviceInfo *a, const FlwDeviceInfo *b);

/* Sorts DEVICES, an array of FlwDeviceInfo, into one array for each piece of hardware, with the driver that
 * is usually fastest first. The inner arrays point into DEVICES. */
GPtrArray *flw_group_devices (const GPtrArray *devices);

/* The fastest-looking GPU of DEVICES under its best driver, or else the best other device; NULL if empty. */
const FlwDeviceInfo *flw_fastest_device (const GPtrArray *devices);

/* The device that a person means by TYPED, the value of --device; with NULL, the fastest-looking one. */
const FlwDeviceInfo *flw_choose_device (const FlwDeviceList *list, const char *typed, GError **error);
