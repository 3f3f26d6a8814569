/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "system/flw-gpus.h"

/* The machine's GPUs, as FlwSystemGpu, that none of DEVICES, an array of FlwDeviceInfo or NULL, is. */
GPtrArray *flw_missed_gpus (const GPtrArray *devices);
