/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/flw-view.h"

/* Runs tests and shows runs. Its actions are benchmark.run, .cancel and .delete. */
#define FLW_TYPE_BENCHMARK_PAGE (flw_benchmark_page_get_type ())
G_DECLARE_FINAL_TYPE (FlwBenchmarkPage, flw_benchmark_page, FLW, BENCHMARK_PAGE, FlwView)
