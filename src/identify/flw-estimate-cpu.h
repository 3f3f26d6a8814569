/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "results/flw-identity.h"

/* A processor's cores and vector units, without a clock. Where they can't be known, it is FALSE. NOTE is set
 * to a static sentence on that or on a doubt, or to NULL. */
gboolean flw_estimate_cpu (const FlwDeviceInfo *info, FlwSpec *spec, const char **note);
