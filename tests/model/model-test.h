/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/flw-library.h"
#include "flw-test.h"
#include "model/flw-prediction.h"
#include "model/flw-workload-library.h"
#include "model/flw-workload-parser.h"

#define MAXWELL "geforce-gtx-titan-x"
#define VOLTA "tesla-v100"

static inline FlwMachine
machine_of (const char *id)
{
  g_autoptr (GError) error = NULL;
  FlwMachine machine;

  g_assert_nonnull (flw_library_lookup (id));
  flw_machine_init (&machine, flw_library_lookup (id), &error);
  g_assert_no_error (error);
  return machine;
}

/* WORKLOAD is a built-in name, or the text of a description. */
static inline FlwWorkload *
workload_of (const char *workload)
{
  g_autoptr (GError) error = NULL;
  FlwWorkload *found = flw_workload_lookup (workload) != NULL ? flw_workload_find (workload, &error)
                                                              : flw_workload_parse (workload, &error);

  g_assert_no_error (error);
  return found;
}

static inline FlwPrediction
predict_on (FlwMachine machine, const char *workload, double size, gboolean warm)
{
  g_autoptr (FlwWorkload) found = workload_of (workload);
  g_autoptr (GError) error = NULL;
  FlwPrediction prediction;

  flw_predict (&machine, found, size, warm, &prediction, &error);
  g_assert_no_error (error);
  return prediction;
}

static inline FlwPrediction
predict (const char *card, const char *workload, double size)
{
  return predict_on (machine_of (card), workload, size, FALSE);
}
