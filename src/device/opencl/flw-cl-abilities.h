/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "device/opencl/flw-cl.h"

/* What OpenCL can do on DEVICE, which INFO describes. */
FlwAbilities flw_cl_abilities (const FlwClDevice *device, const FlwDeviceInfo *info);
