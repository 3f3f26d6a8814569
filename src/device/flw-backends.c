/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "device/flw-backends.h"

#include "device/opencl/flw-opencl.h"

const FlwBackend *const flw_backends[] = { &flw_opencl_backend, NULL };

const FlwBackend *
flw_backend_find (const char *api)
{
  const FlwBackend *const *backend = flw_backends;

  while (*backend != NULL && g_strcmp0 ((*backend)->api, api) != 0)
    backend++;
  return *backend;
}
