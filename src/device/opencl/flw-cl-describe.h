/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "device/opencl/flw-cl.h"

/* All that the driver says of DEVICE. */
FlwDeviceInfo *flw_cl_describe (cl_platform_id platform, cl_device_id device);
