/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/flw-outlook.h"

/* The choice of a workload, a size and a cold or warm cache, which it remembers. It emits "changed". */
#define FLW_TYPE_WORKLOAD_FORM (flw_workload_form_get_type ())
G_DECLARE_FINAL_TYPE (FlwWorkloadForm, flw_workload_form, FLW, WORKLOAD_FORM, AdwBin)

/* An outlook for the chosen job, with no cards yet. */
FlwOutlook *flw_workload_form_start_outlook (FlwWorkloadForm *self);

/* Reads a description, adds it to the list and chooses it; or says what is wrong with it. */
void flw_workload_form_open (GtkWidget *self, const char *path);
