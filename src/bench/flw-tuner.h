/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bench/flw-trial.h"

/* Finds the fastest of a test's trials, and measures it. */

/* A median rate and its spread, and the clock that went with it or NAN. */
typedef struct
{
  double value;
  double spread;
  double mhz;
  double mhz_spread;
  const char *clock_path;
} FlwMeasurement;

/* How long a measured launch lasts on this device. */
double flw_launch_seconds (const FlwBench *bench);

/* Races TRIALS briefly, and then the winner with each of GROUPINGS, which ends with zeros and may be NULL.
 * Returns the winner, which TRIALS still owns. A shape that did not build or is never right is left out; any
 * other wrong answer is an error. */
FlwTrial *flw_tune (GPtrArray *trials, const FlwGrouping *groupings, GError **error);

/* Measures TRIAL with care, and gives RESULT its value and details. FIGURE may be NULL. */
gboolean flw_measure (FlwTrial *trial, FlwResult *result, FlwMeasurement *figure, GError **error);

/* flw_tune() and then flw_measure(). */
FlwTrial *flw_tune_and_measure (GPtrArray *trials, const FlwGrouping *groupings, FlwResult *result,
                                GError **error);

/* Measures TRIAL briefly, from a tiny start, and adds the point to RESULT. Y may be NAN. The result's value
 * is that of its highest point. */
gboolean flw_measure_point (FlwTrial *trial, FlwResult *result, double x, double y, GError **error);

/* Names TRIAL's shape, and those that its race left out, in RESULT's details. */
void flw_describe_trial (const FlwTrial *trial, FlwResult *result);

/* Notes in RESULT's details the most heat and power that have been read, and any reason for a low clock. */
void flw_describe_reading (const FlwSensorReading *reading, FlwResult *result);
