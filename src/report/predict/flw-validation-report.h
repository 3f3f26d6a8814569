/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/flw-table.h"
#include "model/flw-validation.h"

/* Measurements against predictions, in words, tables, figures and JSON. */

/* A line for each kind of error that can be told: of time, of its growth and of L2 accesses. */
char *flw_validation_describe (const GArray *checks);

FlwTable *flw_validation_to_table (const GArray *checks);

/* An array of FlwFigure. */
GPtrArray *flw_validation_figures (const GArray *checks);

/* Adds the members that `validate` prints to the object that BUILDER has open. */
void flw_validation_add_json_members (const GArray *checks, JsonBuilder *builder);
