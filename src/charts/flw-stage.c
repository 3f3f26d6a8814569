/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "charts/flw-stage.h"

FlwXy
flw_stage_place (const FlwStage *stage, double x, double y)
{
  return (FlwXy){ flw_scale_place (&stage->scales[FLW_X], x), flw_scale_place (&stage->scales[FLW_Y], y) };
}

FlwXy
flw_stage_place_point (const FlwStage *stage, const FlwPlotPoint *point)
{
  return flw_stage_place (stage, point->x + point->nudge, point->y);
}

gboolean
flw_stage_shows (const FlwStage *stage, FlwXy point)
{
  return flw_rect_contains (stage->area, (FlwRect){ point.x, point.y });
}

/* The strip of the plot area between two positions on one axis. It is empty if they lie outside. */
static FlwRect
strip (const FlwStage *stage, FlwDirection direction, double a, double b)
{
  const FlwScale *scale = &stage->scales[direction];
  double low = fmax (fmin (a, b), fmin (scale->start, scale->end));
  double size = fmax (fmin (fmax (a, b), fmax (scale->start, scale->end)) - low, 0);

  if (direction == FLW_X)
    return (FlwRect){ low, stage->area.y, size, stage->area.height };
  return (FlwRect){ stage->area.x, low, stage->area.width, size };
}

FlwRect
flw_stage_band_area (const FlwStage *stage, const FlwLayer *layer)
{
  const FlwScale *scale = &stage->scales[layer->direction];
  double first = flw_scale_value_at (scale, scale->start), last = flw_scale_value_at (scale, scale->end);

  return strip (stage, layer->direction, flw_scale_place (scale, CLAMP (layer->a, first, last)),
                flw_scale_place (scale, CLAMP (layer->b, first, last)));
}

gboolean
flw_stage_rule_ends (const FlwStage *stage, const FlwLayer *layer, FlwXy ends[2])
{
  double at = flw_scale_place (&stage->scales[layer->direction], layer->a);
  FlwRect area = stage->area;

  ends[0] = layer->direction == FLW_X ? (FlwXy){ at, area.y } : (FlwXy){ area.x, at };
  ends[1] =
      layer->direction == FLW_X ? (FlwXy){ at, area.y + area.height } : (FlwXy){ area.x + area.width, at };
  return flw_stage_shows (stage, ends[0]);
}
