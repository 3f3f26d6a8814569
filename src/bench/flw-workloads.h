/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bench/flw-tests.h"
#include "model/flw-workload.h"

/* The built-in workloads of the model as tests, with the ids "workload.NAME". Each result has a point for
 * each size that was timed, in seconds, and keeps them if it fails at the next. */

/* An array of const FlwTest, in the order of flw_workload_built_in(). */
const GPtrArray *flw_workload_tests (void);

/* The test with this id, and its workload; or NULL. */
const FlwTest *flw_workload_test_find (const char *id);
FlwWorkload *flw_workload_of_test (const char *id);
