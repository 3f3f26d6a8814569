/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "verdict/flw-throttling.h"

#include <math.h>
#include <stdlib.h>

#include "base/flw-samples.h"

#define LEAST_POINTS 6

/* Boost clocks give up a few per cent as any card warms up. */
#define LEAST_DROP 0.1
#define MOST_JITTER 0.1

static double
median (const double *values, guint count)
{
  g_autoptr (GArray) samples = flw_samples_new ();

  return flw_samples_median (g_array_append_vals (samples, values, count));
}

/* The usual step from one sample to the next, which a slow decline or a single fall hardly moves. */
static double
jitter (const double *values, guint count)
{
  g_autofree double *steps = g_new (double, count - 1);

  for (guint i = 1; i < count; i++)
    steps[i - 1] = fabs (values[i] - values[i - 1]);
  return median (steps, count - 1);
}

/* The first moment from which three samples in a row are below LEVEL. */
static double
onset (const GArray *points, const double *values, double level)
{
  for (guint i = 1; i < points->len; i++)
    if (values[i] < level && values[MIN (i + 1, points->len - 1)] < level
        && values[MIN (i + 2, points->len - 1)] < level)
      return g_array_index (points, FlwPoint, i).x;
  return NAN;
}

gboolean
flw_throttling_of (const FlwResult *sustain, FlwThrottling *throttling)
{
  g_autofree double *values = NULL;
  guint count = sustain != NULL && sustain->status != FLW_STATUS_FAILED ? sustain->points->len : 0;
  guint tail = MAX (count / 4, 3);
  double first, last, noise;

  if (count < LEAST_POINTS)
    return FALSE;
  values = g_new (double, count);
  for (guint i = 0; i < count; i++)
    values[i] = g_array_index (sustain->points, FlwPoint, i).value;

  /* The start is kept short, since a laptop may hold its clock for only seconds of a long test. */
  first = median (values, CLAMP (count / 20, 3, 9));
  last = median (values + count - tail, tail);
  noise = jitter (values, count);
  if (!(first > 0))
    return FALSE;

  *throttling = (FlwThrottling){ .first = first, .last = last, .onset_seconds = NAN };
  throttling->is_throttled = first - last > MAX (LEAST_DROP * first, 3 * noise);
  throttling->is_noisy = !throttling->is_throttled && noise > MOST_JITTER * first;
  if (throttling->is_throttled)
    throttling->onset_seconds = onset (sustain->points, values, first * (1 - LEAST_DROP));
  return TRUE;
}
