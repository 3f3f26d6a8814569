/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "results/flw-run.h"

/* What a run shows if its device is one spec: the evidence, and the facts that the sentence and the causes
 * are drawn from. A label is translated, and NULL where no test is concerned. */
typedef struct
{
  FlwVerdict *verdict; /* It starts with only evidence and notes. */
  const FlwEvidence *fp32;
  const char *short_label; /* The first decisive test that falls short. */
  double short_share;
  const char *noisy_label;      /* The first whose samples disagree. */
  const char *impossible_label; /* The first beyond what the card can do. */
  const char *failed_label;
  const char *emulated_label; /* Any test that is far too slow for hardware, or that the hardware lacks. */
  gboolean has_short_compute;
  gboolean has_short_memory;
  gboolean has_low_clock;
  gboolean has_slow_link;
  double mhz;
  double drop; /* The share that was lost in a sustained test that throttled, or 0. */
} FlwFindings;

/* SPEC may be NULL. IS_ESTIMATE says that its clock is only the driver's. */
void flw_findings_init (FlwFindings *findings, const FlwRun *run, const FlwSpec *spec, gboolean is_estimate);
void flw_findings_clear (FlwFindings *findings);

gboolean flw_findings_fall_short (const FlwFindings *findings);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlwFindings, flw_findings_clear)
