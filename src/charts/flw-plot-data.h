/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "charts/flw-plot-point.h"
#include "charts/flw-scale.h"

typedef struct
{
  FlwPlotPoint point;
  const char *text; /* Of its mark. */
} FlwKeptPoint;

typedef struct
{
  const char *name;
  FlwStyle style;
  int color;
  GArray *points; /* Of FlwKeptPoint. */
} FlwSeries;

typedef enum
{
  FLW_LAYER_BAND,     /* From A to B. */
  FLW_LAYER_RULE,     /* At A. */
  FLW_LAYER_DIAGONAL, /* With tolerance A. */
  FLW_LAYER_ROOF,     /* With peak A and slope B. */
  FLW_LAYER_FIT,      /* A + B x, on the projected axes. */
} FlwLayerKind;

typedef struct
{
  FlwLayerKind kind;
  FlwDirection direction;
  double a, b;
  const char *label;
  const char *tag;
  FlwStyle style;
  int color;
} FlwLayer;

typedef struct
{
  FlwFigure figure;
  FlwAxis axes[2];
  GArray *series;
  GArray *layers;
  double aspect;
  gboolean zoomable;
  double zoom;      /* 1 shows everything. */
  double centre[2]; /* Of what is shown, as shares of each axis's whole range. */
  FlwRect area;     /* Where the plot area was last drawn on screen. */
} FlwPlot;

/* The scales of what is shown, without their positions. */
void flw_plot_fit_scales (const FlwPlot *plot, FlwScale scales[2]);
