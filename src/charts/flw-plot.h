/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "charts/flw-axis.h"
#include "charts/flw-figure.h"
#include "charts/flw-plot-point.h"

/* Series over two axes, with layers: curves, scatter plots, rooflines, predicted against measured.
 *
 *   FlwFigure *plot = flw_plot_new (_("Latency"), &footprint, &latency);
 *   guint curve = flw_plot_add_series (plot, _("Global memory"), FLW_STYLE_LINE_POINTS, FLW_COLOR_BLUE);
 *   flw_plot_add_point (plot, curve, &(FlwPlotPoint){ .x = 4096, .y = 1.2 });
 *   flw_plot_add_band (plot, FLW_X, 0, 32768, "L1");
 *
 * Labels are placed where they touch no other; one that has no such place is shown on hover only. */
FlwFigure *flw_plot_new (const char *title, const FlwAxis *x, const FlwAxis *y);

/* Returns the series' number. One with a NULL name is not in the legend. */
guint flw_plot_add_series (FlwFigure *figure, const char *name, FlwStyle style, int color);
void flw_plot_add_point (FlwFigure *figure, guint series, const FlwPlotPoint *point);

/* A dashed line at VALUE on that axis, such as a cache's size or a peak. The axis grows to show a rule on y,
 * but not one on x. LABEL and TAG may be NULL. */
void flw_plot_add_rule (FlwFigure *figure, FlwDirection axis, double value, const char *label, int color,
                        const char *tag);

/* A shaded stretch of that axis, cut to the data's range: 0 and INFINITY are open ends. Neighbours differ in
 * shade. */
void flw_plot_add_band (FlwFigure *figure, FlwDirection axis, double from, double to, const char *label);

/* The line y = min (PEAK, SLOPE * x) across the plot, with a mark at its ridge. STYLE is a line or dashed. */
void flw_plot_add_roof (FlwFigure *figure, const char *name, double peak, double slope, FlwStyle style,
                        int color, const char *tag);

/* The line y = x, in a band from y = x / (1 + TOLERANCE) to x * (1 + TOLERANCE). Both axes get one range. */
void flw_plot_add_diagonal (FlwFigure *figure, const char *name, double tolerance);

/* Draws the least-squares line through all points, straight on the axes' scales. Call it after adding them.
 * flw_plot_fit_slope() gives its slope, where a logarithmic axis counts in doublings; NAN if there is none.
 */
void flw_plot_add_fit (FlwFigure *figure, const char *name);
double flw_plot_fit_slope (FlwFigure *figure);

/* The plot area's height as a share of its width; 0.5 unless set. It is kept from 13 to 26 ems. */
void flw_plot_set_aspect (FlwFigure *figure, double aspect);

/* Lets the reader zoom and pan. The rest of these are for the widget, and do nothing to other figures. */
void flw_plot_set_zoomable (FlwFigure *figure, gboolean zoomable);
gboolean flw_plot_is_zoomable (FlwFigure *figure);
gboolean flw_plot_is_zoomed (FlwFigure *figure);

/* In the coordinates of the last drawing. A FACTOR above 1 zooms in on (X, Y), or with NANs on the middle. */
void flw_plot_zoom (FlwFigure *figure, double factor, double x, double y);
void flw_plot_pan (FlwFigure *figure, double dx, double dy);
void flw_plot_reset_zoom (FlwFigure *figure);
