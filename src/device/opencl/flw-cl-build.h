/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "device/opencl/flw-cl.h"

/* From a kernel's name to its code. A handle is an FlwClKernel. */
gboolean flw_cl_build (gpointer device, const char *name, const char *const *shapes, gpointer *kernels,
                       char **log, GError **error);
void flw_cl_free_kernel (gpointer kernel);
