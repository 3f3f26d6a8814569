/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "charts/flw-figure.h"

/* FIGURE is an FlwBars. */
double flw_bars_draw (FlwFigure *figure, FlwCanvas *canvas, double x, double y, double width);
