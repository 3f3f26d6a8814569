/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "system/flw-sensor-reading.h"

/* One GPU in NVIDIA's management library, which is loaded at run time. */
typedef struct FlwNvml FlwNvml;

/* NULL where the library is absent, or knows no GPU at this address. Free it with g_free(). */
FlwNvml *flw_nvml_open (const char *pci_address);

/* Sets the members of READING that the library gives. */
void flw_nvml_read (const FlwNvml *nvml, FlwSensorReading *reading);
