/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* One program that has opencl.cl, common.cl and then FILE once for each of SHAPES, as the kernels shape0,
 * shape1 and so on. Where NVIDIA_SM is not 0, they may use that generation's PTX. */
char *flw_cl_source (const char *file, guint nvidia_sm, const char *const *shapes);
