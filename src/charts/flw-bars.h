/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "charts/flw-axis.h"
#include "charts/flw-bar.h"
#include "charts/flw-figure.h"

/* Horizontal bars, one a row, each with its value in writing, and optionally against a peak:
 *
 *   FlwFigure *bars = flw_bars_new (_("Compute"), &(FlwAxis){ .title = _("Throughput"), .unit = "GFLOPS" });
 *   flw_bars_add (bars, &(FlwBar){ .label = "FP32", .value = 1540, .spread = 0.004, .peak = 1581.1 });
 */
FlwFigure *flw_bars_new (const char *title, const FlwAxis *axis);
void flw_bars_add (FlwFigure *figure, const FlwBar *bar);

/* Puts a heading over the bars that follow. With an AXIS they get a scale of their own; with NULL they share
 * the one before. */
void flw_bars_add_group (FlwFigure *figure, const char *heading, const FlwAxis *axis);

/* Makes every peak the same length, so that the axis is the share of peak and rows may differ in unit and
 * size. A bar with no peak then has only its text. */
void flw_bars_set_relative (FlwFigure *figure, gboolean relative);
