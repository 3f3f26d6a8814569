/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "charts/flw-axis.h"
#include "charts/flw-figure.h"
#include "model/flw-outlook.h"

/* The figures of an outlook, as an array of FlwFigure. Terms and traffic are those of the forecast CHOSEN. */
GPtrArray *flw_outlook_figures (const FlwOutlook *outlook, guint chosen);

/* A bar for each forecast's time, with how far to trust it. */
FlwFigure *flw_outlook_compare (const FlwOutlook *outlook);

/* The axis of sizes, which all the model's curves share. */
FlwAxis flw_size_axis (void);

/* Writes FIGURES into one file, under TITLE and a line of TEXT. */
gboolean flw_model_figures_save (const GPtrArray *figures, const char *title, const char *text,
                                 const char *path, GError **error);
