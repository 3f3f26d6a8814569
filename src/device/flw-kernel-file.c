/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "device/flw-kernel-file.h"

#include <gio/gio.h>

#include "config.h"

char *
flw_kernel_file (const char *name)
{
  const char *folder = g_str_has_prefix (name, FLW_WORKLOAD_KERNELS) ? "/" : "/kernels/";
  g_autofree char *path = g_strconcat (RESOURCE_PATH, folder, name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return bytes != NULL ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) : NULL;
}
