/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <math.h>

#include "charts/flw-axis.h"
#include "charts/flw-figure.h"

/* What the charts share for working out coordinates, apart from drawing. */

typedef struct
{
  double min, max;
} FlwRange;

#define FLW_RANGE_EMPTY ((FlwRange){ INFINITY, -INFINITY })

/* Maps an axis's values to positions. LOW and HIGH are in the scale's own terms: doublings, if logarithmic.
 */
typedef struct
{
  const FlwAxis *axis;
  double low, high;
  double start, end;
} FlwScale;

typedef struct
{
  double position;
  char *text;
  FlwRect size;
} FlwTick;

void flw_range_include (FlwRange *range, double value);

/* A value in the scale's own terms, and back. It is NAN if the axis can't show it. */
double flw_axis_project (const FlwAxis *axis, double value);
double flw_axis_unproject (const FlwAxis *axis, double projected);

/* Adds VALUE, projected, to RANGE. */
void flw_axis_include (const FlwAxis *axis, FlwRange *range, double value);

/* The scale that covers the projected RANGE and the axis's own, with MARGIN, a share of that, at each end.
 * Its positions are still to be set. */
FlwScale flw_scale_fit (const FlwAxis *axis, FlwRange range, gboolean from_zero, double margin);

/* A position, which is NAN if the axis can't show VALUE, and the value at a position. */
double flw_scale_place (const FlwScale *scale, double value);
double flw_scale_value_at (const FlwScale *scale, double position);

/* Round values, as an array of FlwTick, as many as leave room between their labels. */
GArray *flw_scale_make_ticks (const FlwScale *scale, FlwCanvas *canvas, gboolean upright);

/* Draws level TICKS and the axis's title from Y down, inside BOUNDS's width, and returns their height. */
double flw_scale_draw_footer (const FlwScale *scale, GArray *ticks, FlwCanvas *canvas, FlwRect bounds,
                              double y);
