/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/flw-view.h"

/* The run on show, in full: its verdict, achieved against peak, and a section for each family of tests, with
 * the buttons that overlay, export, rename and delete it. */
#define FLW_TYPE_RUN_VIEW (flw_run_view_get_type ())
G_DECLARE_FINAL_TYPE (FlwRunView, flw_run_view, FLW, RUN_VIEW, FlwView)
