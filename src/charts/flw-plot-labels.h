/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "charts/flw-stage.h"

/* Labels the layers and the points, once all ink is down. POINTS is how many are scattered in sight. */
void flw_stage_draw_labels (const FlwStage *stage, guint points);
