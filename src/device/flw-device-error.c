/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "device/flw-device-error.h"

#include "base/flw-i18n.h"

G_DEFINE_QUARK (flw_device_error, flw_device_error)

gboolean
flw_device_check (gboolean right, GError **error)
{
  if (!right)
    g_set_error_literal (error, FLW_DEVICE_ERROR, FLW_DEVICE_ERROR_WRONG,
                         _ ("The device’s output shows that it did not do all the work."));
  return right;
}
