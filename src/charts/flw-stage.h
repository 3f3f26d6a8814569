/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "charts/flw-placer.h"
#include "charts/flw-plot-data.h"

/* A plot while it is being drawn. */
typedef struct
{
  const FlwPlot *plot;
  FlwCanvas *canvas;
  FlwRect area;
  double header; /* The height above the area, for the names of upright bands, or else of upright rules. */
  gboolean has_bands;
  FlwScale scales[2];
  FlwPlacer *placer;
  gboolean crowded;
} FlwStage;

FlwXy flw_stage_place (const FlwStage *stage, double x, double y);
FlwXy flw_stage_place_point (const FlwStage *stage, const FlwPlotPoint *point);
gboolean flw_stage_shows (const FlwStage *stage, FlwXy point);

/* A band's box, which is empty if it is out of sight; and a rule's ends, or FALSE if it is. */
FlwRect flw_stage_band_area (const FlwStage *stage, const FlwLayer *layer);
gboolean flw_stage_rule_ends (const FlwStage *stage, const FlwLayer *layer, FlwXy ends[2]);
