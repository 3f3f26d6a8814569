/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/benchmark/flw-run-charts.h"

#include "base/flw-i18n.h"

static const char *const float_ids[] = { FLW_ID_FP32,   FLW_ID_FP64,       FLW_ID_FP16,
                                         FLW_ID_MATRIX, FLW_ID_MATRIX_MMA, NULL };

static FlwFigure *
draw_floats (const FlwOverlay *overlay, const char *id)
{
  return flw_chart_bars (overlay, _ ("Floating point"), &(FlwAxis){ _ ("Throughput"), "GFLOPS" }, float_ids);
}

static char *
explain_floats (const FlwRun *run, const char *id)
{
  g_autofree char *fp64 = flw_chart_compare_rates (run, FLW_ID_FP64, FLW_ID_FP32);
  g_autofree char *fp16 = flw_chart_compare_rates (run, FLW_ID_FP16, FLW_ID_FP32);
  g_autofree char *matrix = flw_chart_compare_rates (run, FLW_ID_MATRIX, FLW_ID_FP32);
  const char *operands = flw_result_get_text (flw_run_find (run, FLW_ID_MATRIX), FLW_DETAIL_OPERANDS);
  g_autofree char *stated = NULL;
  g_autofree char *clock = NULL;

  if (operands != NULL && flw_run_value (run, FLW_ID_MATRIX) > 0)
    stated = g_strdup_printf (_ ("The matrix operands were %s."), operands);
  if (flw_run_value (run, FLW_ID_CLOCK) > 0)
    clock = flw_sentence (_ ("The clock ran at %s."), flw_result_reading (flw_run_find (run, FLW_ID_CLOCK)));
  return flw_join_sentences (fp64, fp16, matrix, stated, clock);
}

static const char *const other_ids[] = { FLW_ID_INT32, FLW_ID_INT32_ADD, FLW_ID_INT8, FLW_ID_SFU, NULL };

static FlwFigure *
draw_others (const FlwOverlay *overlay, const char *id)
{
  return flw_chart_bars (overlay, _ ("Integers and special functions"),
                         &(FlwAxis){ _ ("Throughput"), "GOPS" }, other_ids);
}

static char *
explain_others (const FlwRun *run, const char *id)
{
  g_autofree char *int32 = flw_chart_compare_rates (run, FLW_ID_INT32, FLW_ID_FP32);
  g_autofree char *int8 = flw_chart_compare_rates (run, FLW_ID_INT8, FLW_ID_INT32);
  g_autofree char *special = NULL;

  /* FP32 counts two operations for each multiply-add. */
  double cost = flw_run_value (run, FLW_ID_FP32) / 2 / flw_run_value (run, FLW_ID_SFU);

  if (isfinite (cost))
    special =
        flw_sentence (_ ("A special function takes as long as %s multiply-adds."), flw_format_factor (cost));
  return flw_join_sentences (int32, int8, special);
}

const FlwRunChart flw_compute_charts[] = {
  { draw_floats, explain_floats, .compared = float_ids },
  { draw_others, explain_others, .compared = other_ids },
  { NULL },
};
