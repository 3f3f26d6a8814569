/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A GPU whose clock sleeps between launches, and whose thermometer takes longer than a launch to read. A test
 * reaches it by giving the layer the name of NVIDIA's management library too. */

#include <gmodule.h>

#include "layer.h"

G_MODULE_EXPORT int nvmlInit_v2 (void);
G_MODULE_EXPORT int nvmlDeviceGetHandleByPciBusId_v2 (const char *address, gconstpointer *device);
G_MODULE_EXPORT int nvmlDeviceGetClockInfo (gpointer device, int kind, guint *mhz);
G_MODULE_EXPORT int nvmlDeviceGetTemperature (gpointer device, int kind, guint *celsius);

int
nvmlInit_v2 (void)
{
  return 0;
}

int
nvmlDeviceGetHandleByPciBusId_v2 (const char *address, gconstpointer *device)
{
  *device = "sleepy";
  return 0;
}

int
nvmlDeviceGetClockInfo (gpointer device, int kind, guint *mhz)
{
  *mhz = flw_layer_is_in_flight () ? 1755 : 210;
  return 0;
}

int
nvmlDeviceGetTemperature (gpointer device, int kind, guint *celsius)
{
  g_usleep (G_USEC_PER_SEC / 25);
  *celsius = 61;
  return 0;
}
