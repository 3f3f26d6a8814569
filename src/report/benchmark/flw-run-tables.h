/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/flw-table.h"
#include "report/benchmark/flw-overlay.h"

/* Each result of a run against its peak; and, for two runs, each side by side with the change. */
FlwTable *flw_report_results (const FlwRun *run);
FlwTable *flw_report_differences (const FlwOverlay *overlay);

/* An FlwDerivation for each peak that the run's results are held against. */
GPtrArray *flw_report_derivations (const FlwRun *run);
