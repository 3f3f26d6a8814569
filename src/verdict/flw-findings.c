/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "verdict/flw-findings.h"

#include <math.h>

#include "base/flw-format.h"
#include "base/flw-i18n.h"
#include "verdict/flw-expectation.h"
#include "verdict/flw-peaks.h"
#include "verdict/flw-throttling.h"

#define MOST_SPREAD 0.1
#define CLOCK_TOLERANCE 0.95
#define EMULATED_SHARE 0.2

/* A card of one generation in a slot of the one before is common, and halves the link. */
#define SLOW_LINK_SHARE 0.26

typedef struct
{
  FlwFindings *findings;
  const FlwRun *run;
  const FlwSpec *spec;
  gboolean is_estimate;
} Case;

static void
add_note (const Case *self, char *note)
{
  g_ptr_array_add (self->findings->verdict->notes, note);
}

static void
keep_first (const char **label, const char *another)
{
  if (*label == NULL)
    *label = another;
}

static char *
describe (const Case *self, const FlwResult *result, const char *label, const FlwPeaks *peaks)
{
  g_autofree char *value = flw_format_quantity (result->value, result->unit);
  g_autofree char *rated = flw_format_percent (result->value / peaks->rated);
  g_autofree char *running = flw_format_percent (result->value / peaks->running);

  if (self->is_estimate && !(isnan (peaks->running) && isnan (peaks->rated)))
    return g_strdup_printf (_ ("%s: %s is %s of the estimated peak."), label, value,
                            isnan (peaks->running) ? rated : running);

  /* Translators: a test's name, a figure such as "20,100 GFLOPS", and percentages. */
  if (!isnan (peaks->running) && !isnan (peaks->rated))
    return g_strdup_printf (_ ("%s: %s is %s of the peak at the running clock, and %s of the rated peak."),
                            label, value, running, rated);
  if (!isnan (peaks->running))
    return g_strdup_printf (_ ("%s: %s is %s of the peak at the running clock."), label, value, running);
  if (!isnan (peaks->rated))
    return g_strdup_printf (_ ("%s: %s is %s of the rated peak."), label, value, rated);
  return g_strdup_printf (_ ("%s: %s, with no peak to compare it with."), label, value);
}

/* Without a running clock, the card may be at any clock of its range. */
static double
expected_share (const Case *self, const FlwExpectation *expectation, const FlwPeaks *peaks)
{
  double share = expectation->share * peaks->plain;

  if (!isnan (peaks->running) || !g_str_has_prefix (expectation->id, FLW_IDS_COMPUTE))
    return share;
  return share * flw_lowest_mhz (self->spec) / flw_spec_clock_mhz (self->spec, FLW_COUNT_HEADLINE);
}

static char *
describe_origin (const FlwExpectation *expectation, const FlwEvidence *evidence, const FlwPeaks *peaks)
{
  g_autofree char *least = flw_format_percent (evidence->expected);

  if (peaks->plain < 1)
    return g_strdup_printf (
        _ ("The vendor’s peak counts dual issue, which this run’s kernel and driver may not reach, so %s is healthy."),
        least);
  return g_strdup_printf (_ (expectation->origin), least);
}

static void
record_shortfall (const Case *self, const FlwExpectation *expectation, const FlwEvidence *evidence)
{
  FlwFindings *findings = self->findings;
  const char *label = _ (expectation->label);
  gboolean is_compute = g_str_has_prefix (expectation->id, FLW_IDS_COMPUTE);

  if (is_compute && findings->fp32 != NULL && evidence->share < EMULATED_SHARE * findings->fp32->share)
    keep_first (&findings->emulated_label, label);
  if (!expectation->is_decisive)
    {
      add_note (self, g_strdup_printf (
                          _ ("%s is below what was expected, which does not decide the verdict."), label));
      return;
    }
  if (findings->short_label == NULL)
    findings->short_share = evidence->share;
  keep_first (&findings->short_label, label);
  findings->has_short_compute |= is_compute;
  findings->has_short_memory |= !is_compute;
}

static void
set_origin (FlwEvidence *evidence, const char *origin)
{
  g_free (evidence->origin);
  evidence->origin = g_strdup (origin);
}

static void
weigh (const Case *self, const FlwExpectation *expectation, const FlwResult *result, FlwEvidence *evidence)
{
  const char *decisive = expectation->is_decisive ? _ (expectation->label) : NULL;
  gboolean is_clocked = !isnan (flw_peaks_of (self->run, self->spec, result).running);

  if (self->run->identity->is_contradicted)
    g_clear_pointer (&evidence->origin, g_free);
  else if (flw_exceeds_limit (self->run, self->spec, result))
    {
      keep_first (&self->findings->impossible_label, decisive);
      set_origin (evidence, _ ("That is more than this card can do, so the figure is not believed."));
    }
  else if (result->spread > MOST_SPREAD)
    {
      keep_first (&self->findings->noisy_label, decisive);
      set_origin (evidence, _ ("Its samples differ too much for it to be judged."));
    }
  else if (evidence->share >= evidence->expected)
    evidence->status = FLW_VERDICT_HEALTHY;
  else if (evidence->share < evidence->expected && (is_clocked || !self->is_estimate))
    {
      evidence->status = FLW_VERDICT_SLOW;
      record_shortfall (self, expectation, evidence);
    }
}

static void
judge_figure (const Case *self, const FlwExpectation *expectation, const FlwResult *result)
{
  FlwPeaks peaks = flw_peaks_of (self->run, self->spec, result);
  double peak = isnan (peaks.running) ? peaks.rated : peaks.running;
  FlwEvidence *evidence;

  if (isnan (peak) && !expectation->is_decisive)
    return;
  evidence = flw_verdict_add_evidence (self->findings->verdict, result->id, FLW_VERDICT_UNKNOWN,
                                       describe (self, result, _ (expectation->label), &peaks));
  evidence->share = result->value / peak;
  if (!isnan (peak))
    evidence->expected = expected_share (self, expectation, &peaks);
  if (!isnan (evidence->expected))
    evidence->origin = describe_origin (expectation, evidence, &peaks);
  if (g_str_equal (result->id, FLW_ID_FP32))
    self->findings->fp32 = evidence;
  weigh (self, expectation, result, evidence);
}

static void
judge_tests (const Case *self)
{
  FlwExpectation expectation;

  for (guint i = 0; flw_expectation_get (i, self->run, self->spec, &expectation); i++)
    {
      const FlwResult *result = flw_run_find (self->run, expectation.id);

      if (result != NULL && result->status == FLW_STATUS_OK)
        judge_figure (self, &expectation, result);
      else if (result != NULL && result->status == FLW_STATUS_FAILED && expectation.is_decisive)
        keep_first (&self->findings->failed_label, _ (expectation.label));
    }
  if (self->spec != NULL && flw_spec_get (self->spec, FLW_FIELD_FP64_RATE) == 0
      && flw_run_value (self->run, FLW_ID_FP64) > 0)
    keep_first (&self->findings->emulated_label, _ ("FP64"));
}

static void
judge_clock (const Case *self)
{
  double mhz = self->findings->mhz;
  double rated = flw_spec_clock_mhz (self->spec, FLW_COUNT_HEADLINE);
  g_autofree char *running = flw_format_quantity (mhz, "MHz");
  g_autofree char *lowest = flw_format_quantity (flw_lowest_mhz (self->spec), "MHz");
  g_autofree char *highest = flw_format_quantity (rated, "MHz");
  FlwEvidence *evidence;

  self->findings->has_low_clock = mhz < CLOCK_TOLERANCE * flw_lowest_mhz (self->spec);
  evidence = flw_verdict_add_evidence (
      self->findings->verdict, FLW_ID_CLOCK,
      self->findings->has_low_clock ? FLW_VERDICT_SLOW : FLW_VERDICT_HEALTHY,
      g_strdup_printf (_ ("Clock: %s under load. The card is rated at %s."), running, highest));
  evidence->share = mhz / rated;
  evidence->expected = CLOCK_TOLERANCE * flw_lowest_mhz (self->spec) / rated;
  evidence->origin = mhz > 1.02 * rated
                         ? g_strdup (_ ("A card that is cool enough boosts past its rated clock, and so can "
                                        "exceed its rated peak."))
                         : g_strdup_printf (_ ("The card’s range of clocks starts at %s."), lowest);
}

static void
judge_clock_or_say_why (const Case *self)
{
  if (self->spec == NULL || self->is_estimate || self->run->identity->is_contradicted
      || isnan (flw_spec_clock_mhz (self->spec, FLW_COUNT_HEADLINE)))
    return;
  if (!isnan (self->findings->mhz))
    judge_clock (self);
  else if (self->findings->fp32 != NULL)
    add_note (self,
              g_strdup (_ ("The running clock could not be measured, so the card is judged by its rated "
                           "range of clocks alone.")));
}

static void
judge_sustain (const Case *self)
{
  const FlwResult *result = flw_run_find (self->run, FLW_ID_SUSTAIN);
  g_autofree char *first = NULL;
  g_autofree char *last = NULL;
  FlwThrottling throttling;
  FlwEvidence *evidence;

  if (!flw_throttling_of (result, &throttling))
    return;
  first = flw_format_quantity (throttling.first, result->unit);
  last = flw_format_quantity (throttling.last, result->unit);
  evidence = flw_verdict_add_evidence (
      self->findings->verdict, result->id, FLW_VERDICT_HEALTHY,
      g_strdup_printf (_ ("Sustained: %s at the start, and %s at the end."), first, last));
  evidence->share = throttling.last / throttling.first;
  evidence->origin =
      g_strdup (_ ("A few per cent are lost as any card warms up; more than a tenth is throttling."));
  if (throttling.is_noisy)
    {
      evidence->status = FLW_VERDICT_UNKNOWN;
      keep_first (&self->findings->noisy_label, _ ("Sustained"));
    }
  else if (throttling.is_throttled)
    {
      evidence->status = FLW_VERDICT_SLOW;
      self->findings->drop = 1 - evidence->share;
    }
}

static double
best_transfer (const FlwRun *run)
{
  double best = NAN;

  for (guint i = 0; i < run->results->len; i++)
    {
      const FlwResult *result = run->results->pdata[i];

      if (g_str_has_prefix (result->id, FLW_IDS_TRANSFER)
          && !(flw_result_get_number (result, FLW_DETAIL_ZERO_COPY) > 0))
        best = fmax (best, result->value);
    }
  return best;
}

/* An idle link slows down and may narrow, so only a transfer can confirm what the system says of it. */
static void
judge_link (const Case *self)
{
  const FlwConditions *conditions = &self->run->conditions;
  double link = flw_link_gbs (conditions->link_gts, conditions->link_width);
  double most = flw_link_gbs (conditions->max_link_gts, conditions->max_link_width);
  double measured = best_transfer (self->run);
  g_autofree char *now = flw_format_quantity (link, "GB/s");
  g_autofree char *best = flw_format_quantity (most, "GB/s");
  FlwEvidence *evidence;

  if (!(link > 0 && most > 0) || measured > link
      || (isnan (measured) && conditions->link_width > SLOW_LINK_SHARE * conditions->max_link_width))
    return;
  evidence = flw_verdict_add_evidence (
      self->findings->verdict, "link", isnan (measured) ? FLW_VERDICT_UNKNOWN : FLW_VERDICT_HEALTHY,
      g_strdup_printf (_ ("PCIe link: it carries %s, and the card supports %s."), now, best));
  evidence->share = link / most;
  evidence->expected = SLOW_LINK_SHARE;
  evidence->origin =
      g_strdup (_ ("The link limits only transfers. A slot with half the card’s speed is common."));
  self->findings->has_slow_link = !isnan (measured) && evidence->share < SLOW_LINK_SHARE;
  if (self->findings->has_slow_link)
    evidence->status = FLW_VERDICT_SLOW;
}

void
flw_findings_init (FlwFindings *findings, const FlwRun *run, const FlwSpec *spec, gboolean is_estimate)
{
  Case self = { findings, run, spec, is_estimate };

  *findings = (FlwFindings){
    .verdict = flw_verdict_new (),
    .mhz = flw_running_mhz (run, spec, flw_run_find (run, FLW_ID_FP32)),
  };
  judge_tests (&self);
  judge_clock_or_say_why (&self);
  judge_sustain (&self);
  judge_link (&self);
}

void
flw_findings_clear (FlwFindings *findings)
{
  g_clear_pointer (&findings->verdict, flw_verdict_free);
}

gboolean
flw_findings_fall_short (const FlwFindings *findings)
{
  return findings->short_label != NULL || findings->has_low_clock || findings->drop > 0
         || findings->has_slow_link;
}
