/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "results/flw-result.h"

/* What a sustained test shows. */
typedef struct
{
  gboolean is_throttled;
  gboolean is_noisy; /* It moves too much to tell. */
  double first;      /* The rate at the start and at the end. */
  double last;
  double onset_seconds; /* When it fell, or NAN. */
} FlwThrottling;

/* FALSE if SUSTAIN, which may be NULL, has too few points. */
gboolean flw_throttling_of (const FlwResult *sustain, FlwThrottling *throttling);
