/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "charts/flw-plot-data.h"

static void
include_points (const FlwPlot *plot, const FlwSeries *series, FlwRange ranges[2])
{
  for (guint i = 0; i < series->points->len; i++)
    {
      const FlwPlotPoint *point = &g_array_index (series->points, FlwKeptPoint, i).point;
      double spread = fmin (fmax (point->spread, 0), 0.9);

      if (!isfinite (flw_axis_project (&plot->axes[FLW_X], point->x)
                     + flw_axis_project (&plot->axes[FLW_Y], point->y)))
        continue;
      flw_axis_include (&plot->axes[FLW_X], &ranges[FLW_X], point->x + point->nudge);
      flw_axis_include (&plot->axes[FLW_Y], &ranges[FLW_Y], point->y * (1 - spread));
      flw_axis_include (&plot->axes[FLW_Y], &ranges[FLW_Y], point->y * (1 + spread));
    }
}

static void
include_layer (const FlwPlot *plot, const FlwLayer *layer, FlwRange ranges[2])
{
  const FlwAxis *x = &plot->axes[FLW_X], *y = &plot->axes[FLW_Y];

  if (layer->kind == FLW_LAYER_RULE && layer->direction == FLW_Y)
    flw_axis_include (y, &ranges[FLW_Y], layer->a);
  if (layer->kind == FLW_LAYER_ROOF)
    {
      flw_axis_include (x, &ranges[FLW_X], layer->a / layer->b / 4);
      flw_axis_include (x, &ranges[FLW_X], layer->a / layer->b * 2);
      flw_axis_include (y, &ranges[FLW_Y], layer->a / 4);
      flw_axis_include (y, &ranges[FLW_Y], layer->a * 1.2);
    }
  if (layer->kind == FLW_LAYER_DIAGONAL)
    ranges[FLW_X] = ranges[FLW_Y] = (FlwRange){ fmin (ranges[FLW_X].min, ranges[FLW_Y].min),
                                                fmax (ranges[FLW_X].max, ranges[FLW_Y].max) };
}

void
flw_plot_fit_scales (const FlwPlot *plot, FlwScale scales[2])
{
  FlwRange ranges[2] = { FLW_RANGE_EMPTY, FLW_RANGE_EMPTY };

  for (guint i = 0; i < plot->series->len; i++)
    include_points (plot, &g_array_index (plot->series, FlwSeries, i), ranges);
  for (guint i = 0; i < plot->layers->len; i++)
    include_layer (plot, &g_array_index (plot->layers, FlwLayer, i), ranges);
  for (int axis = FLW_X; axis <= FLW_Y; axis++)
    {
      FlwScale *scale = &scales[axis];
      double span;

      *scale = flw_scale_fit (&plot->axes[axis], ranges[axis], axis == FLW_Y, axis == FLW_Y ? 0.08 : 0.025);
      span = scale->high - scale->low;
      scale->low += span * (plot->centre[axis] - 0.5 / plot->zoom);
      scale->high = scale->low + span / plot->zoom;
    }
}
