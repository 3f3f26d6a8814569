/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define FLW_DEVICE_ERROR (flw_device_error_quark ())

typedef enum
{
  FLW_DEVICE_ERROR_DRIVER,      /* A call failed, or the device was lost. */
  FLW_DEVICE_ERROR_MEMORY,      /* A buffer was refused. */
  FLW_DEVICE_ERROR_BUILD,       /* See flw_device_get_build_log(). */
  FLW_DEVICE_ERROR_WRONG,       /* A kernel's output shows that its work was not done. */
  FLW_DEVICE_ERROR_UNSUPPORTED, /* The device lacks a feature. */
  FLW_DEVICE_ERROR_MISTAKEN,    /* It is not the device that was asked for. */
} FlwDeviceError;

GQuark flw_device_error_quark (void);

/* Sets FLW_DEVICE_ERROR_WRONG unless RIGHT, and returns RIGHT. */
gboolean flw_device_check (gboolean right, GError **error);
