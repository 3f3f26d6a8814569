/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "device/flw-backend.h"

/* Where a device was listed and what it was, as one word that a parent hands to its child. */
typedef struct
{
  const FlwBackend *backend;
  char *driver;          /* The file of the only driver to load, or NULL. */
  FlwDeviceInfo *device; /* Its two indices, and what flw_device_is_same() compares. */
} FlwAddress;

char *flw_address_write (const FlwBackend *backend, const char *driver, const FlwDeviceInfo *device);

/* FALSE if TEXT is no address. Clear ADDRESS either way. */
gboolean flw_address_read (FlwAddress *address, const char *text);
void flw_address_clear (FlwAddress *address);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlwAddress, flw_address_clear)
