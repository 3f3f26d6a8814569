/* SPDX-License-Identifier: GPL-3.0-or-later */

/* clock */

#include <math.h>

#include "base/flw-i18n.h"
#include "base/flw-samples.h"
#include "bench/flw-families.h"

#define LAUNCH_SECONDS 0.001
#define LAUNCHES 200
#define FASTEST 20
#define MOST_SPREAD 0.15

#define STEPS 256 /* In a pass of clock.cl. */
#define A 0x9e3779b1U
#define B 0x85ebca6bU

/* Outside these, the chain was interpreted or folded, and its rate is no clock. */
#define LEAST_MHZ 200
#define MOST_MHZ 8000

static void
prepare (FlwTrial *trial)
{
  trial->work = 2 * STEPS;
  trial->max_items = 1;
  flw_kernel_set_uint (trial->kernel, FLW_ARG, A);
  flw_kernel_set_uint (trial->kernel, FLW_ARG + 1, B);
}

static guint32
expect (const FlwTrial *trial, guint32 item)
{
  guint32 x = trial->seed;

  for (guint i = 0; i < trial->passes * STEPS; i++)
    x = (x + A) ^ B;
  return x;
}

/* Sharing a core with other programs only ever lowers the rate, so the launches are shorter than a turn on
 * it, and only the fastest count. */
static GArray *
sample_fastest (FlwTrial *trial, GError **error)
{
  g_autoptr (GArray) all = flw_samples_new ();

  while (all->len < (trial->bench->only_check ? 2 : LAUNCHES))
    {
      if (!flw_trial_launch (trial, error))
        return NULL;
      flw_samples_add (all, 1e3 * trial->rate);
      if (trial->seconds < LAUNCH_SECONDS)
        flw_trial_resize (trial, LAUNCH_SECONDS);
    }
  flw_samples_keep_highest (all, FASTEST);
  return g_steal_pointer (&all);
}

static gboolean
time_chain (FlwBench *bench, GError **error)
{
  static const FlwMethod method = { "clock.cl", prepare, .expect = expect };
  g_autoptr (FlwTrial) trial = flw_trial_build (bench, &method, "", NULL, error);
  g_autoptr (GArray) fastest = trial != NULL ? sample_fastest (trial, error) : NULL;
  double mhz;

  if (fastest == NULL)
    return FALSE;
  mhz = flw_samples_median (fastest);
  bench->clock_spread = flw_samples_spread (fastest);
  bench->clock_mhz = mhz > LEAST_MHZ && mhz < MOST_MHZ && bench->clock_spread <= MOST_SPREAD ? mhz : NAN;
  bench->clock_path = "chain";
  return TRUE;
}

/* A GPU's clock moves with its load, so it is the one that the FP32 test ran at. */
gboolean
flw_find_clock (FlwBench *bench, GError **error)
{
  g_autoptr (FlwResult) scratch = flw_result_new (FLW_ID_CLOCK, "");

  if (bench->clock_path != NULL)
    return TRUE;
  return bench->limits->is_cpu ? time_chain (bench, error) : flw_bench_fp32 (bench, scratch, error);
}

gboolean
flw_bench_clock (FlwBench *bench, FlwResult *result, GError **error)
{
  if (!flw_find_clock (bench, error))
    return FALSE;
  if (!isnan (bench->clock_mhz))
    flw_result_set_value (result, bench->clock_mhz, bench->clock_spread);
  else if (bench->clock_spread > MOST_SPREAD || bench->only_check)
    flw_result_set_status (result, FLW_STATUS_INCONCLUSIVE, FLW_REASON_NOISY);
  else
    return flw_bench_unsupported (error, N_ ("This device’s clock cannot be measured."));
  flw_result_set_text (result, FLW_DETAIL_PATH, bench->clock_path);
  if (!bench->limits->is_cpu)
    flw_result_set_text (result, FLW_DETAIL_KERNEL, "fma.cl");
  return TRUE;
}
