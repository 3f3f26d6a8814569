/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bench/flw-tests.h"
#include "charts/flw-figure.h"
#include "report/benchmark/flw-overlay.h"

/* Runs as charts. Each chart's subtitle says what it means, in sentences worked out from the measurement. */

/* The charts that stand above the sections, as FlwFigure: which differences between two runs exceed their
 * spread, and achieved against peak. Those with nothing to show are left out. */
GPtrArray *flw_overlay_overview (const FlwOverlay *overlay);

/* The charts of one family of tests, likewise. */
GPtrArray *flw_overlay_section (const FlwOverlay *overlay, FlwFamily family);

/* The results of RUN in one family, as const FlwResult. */
GPtrArray *flw_run_results_in_family (const FlwRun *run, FlwFamily family);
