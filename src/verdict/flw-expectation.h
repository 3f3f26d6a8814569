/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "results/flw-run.h"

/* What a healthy card reaches in one test. */
typedef struct
{
  const char *id;
  const char *label;    /* Show it through _(). */
  gboolean is_decisive; /* Falling short here makes the verdict "slow"; elsewhere it is only pointed out. */
  double share;         /* The least, of what the kernel can reach; NAN if nothing can be expected. */
  const char *origin;   /* Where that comes from, with a %s for the share. Show it through _(). */
} FlwExpectation;

/* The INDEXth test that is judged, for RUN on SPEC, which may be NULL. FALSE past the last. */
gboolean flw_expectation_get (guint index, const FlwRun *run, const FlwSpec *spec,
                              FlwExpectation *expectation);
