/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "report/benchmark/flw-overlay.h"

/* Every fact, figure and point as one table. Call it in a neutral scope. */
char *flw_report_csv (const FlwOverlay *overlay);
