/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "results/flw-result.h"

/* Reads the caches off curves of latency, which are arrays of FlwPoint in the order of x. */

/* The least that latency rises from one level to the next. Less is a TLB, or a far part of the same cache. */
#define FLW_LEAST_LEVEL_RISE 1.4

typedef struct
{
  double bytes;
  double ns;
  const char *doubt; /* Why it is not believed, or NULL. Marked with N_(). */
} FlwCacheLevel;

/* An FlwCacheLevel for each clear rise between two plateaus of ns over bytes, the smallest first. */
GArray *flw_find_cache_levels (const GArray *curve);

/* For a processor's LEVELS: joins the two halves of a cache that outlasts the reach of the first TLB. */
void flw_merge_tlb_steps (GArray *levels);

/* Doubts each of LEVELS that no real cache resembles or that CURVE does not bear out, and all after it, whose
 * numbers depend on it. CURVE may be NULL, and a level's latency NAN. */
void flw_doubt_cache_levels (GArray *levels, const GArray *curve);

/* Why LEVEL can't be L1, or NULL. Where loads pass L1 by, a curve's first level is a later one. */
const char *flw_cache_level_doubt_as_first (const FlwCacheLevel *level);

/* Why CURVE may hide a level, or NULL. */
const char *flw_latency_curve_doubt (const GArray *curve);

/* The footprint up to which CURVE's latencies can be believed: 0 for none, and INFINITY for all. */
double flw_latency_curve_sound_bytes (const GArray *curve);

/* The x of the point that is the most times the one before it, or the fewest if FALLING. NAN unless that
 * change is large and stands out from the others. */
double flw_find_jump (const GArray *curve, gboolean falling);
