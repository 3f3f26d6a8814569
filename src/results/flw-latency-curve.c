/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "results/flw-latency-curve.h"

#include <math.h>

#include "base/flw-i18n.h"

#define SAMPLES_AN_OCTAVE 4
#define RISE 1.10       /* From one sample to the next, it is part of a step. */
#define LEAST_PLATEAU 2 /* Samples. */
#define LEAST_JUMP 1.2

/* Real curves sag by up to an eighth, and noise lifts a sample or two by any amount. */
#define LEAST_FALL 1.25
#define LEAST_HUMP 3 /* Samples. */

/* A level is borne out by the curve up to this many times its size. */
#define LEVEL_REACH 1.5

/* Real caches lie well inside these. The smallest L1 holds 8 KiB. */
#define LEAST_FIRST_BYTES (6 << 10)
#define MOST_FIRST_BYTES (1 << 20)
#define LEAST_LATER_BYTES (56 << 10)
#define MOST_BYTES 0x1p31
#define LEAST_GROWTH 1.8
#define LEAST_NS 0.4
#define MOST_NS 2000

/* A miss in a processor's first TLB adds about half of L2's latency. The end of a cache more than doubles it.
 */
#define LEAST_PROCESSOR_RISE 2

#define FALLS N_ ("The latency curve falls as the footprint grows, so it does not show the caches alone.")
#define UNREAL N_ ("The latency curve shows a level that no real cache has.")
#define GAP N_ ("The latency curve has too few points where this level ends.")

static FlwPoint *
point_at (const GArray *curve, guint index)
{
  return &g_array_index (curve, FlwPoint, index);
}

/* Noise only adds time, and latency never falls as the footprint grows. */
static GArray *
without_spikes (const GArray *curve)
{
  GArray *smooth = g_array_copy ((GArray *) curve);

  for (guint i = smooth->len; i > 1; i--)
    point_at (smooth, i - 2)->value = MIN (point_at (smooth, i - 2)->value, point_at (smooth, i - 1)->value);
  return smooth;
}

/* The point that lies the share ALONG of the way from A to B, on logarithmic axes. */
static FlwPoint
between (const FlwPoint *a, const FlwPoint *b, double along)
{
  return (FlwPoint){ a->x * pow (b->x / a->x, along), NAN, a->value * pow (b->value / a->value, along) };
}

static GArray *
resample (const GArray *curve)
{
  GArray *even = g_array_new (FALSE, FALSE, sizeof (FlwPoint));

  for (guint i = 1; i < curve->len; i++)
    {
      const FlwPoint *a = point_at (curve, i - 1), *b = point_at (curve, i);
      double x;

      while (b->x > a->x
             && (x = point_at (curve, 0)->x * exp2 ((double) even->len / SAMPLES_AN_OCTAVE)) <= b->x)
        {
          FlwPoint point = between (a, b, log (x / a->x) / log (b->x / a->x));

          g_array_append_val (even, point);
        }
    }
  return even;
}

/* Whether the curve rises in one of the WITHIN samples after INDEX. */
static gboolean
rises_soon (const GArray *even, guint index, guint within)
{
  for (guint i = index; i < index + within && i + 1 < even->len; i++)
    if (point_at (even, i + 1)->value > RISE * point_at (even, i)->value)
      return TRUE;
  return FALSE;
}

static double
find_crossing (const GArray *curve, double level)
{
  guint i = 1;

  while (i + 1 < curve->len && point_at (curve, i)->value < level)
    i++;
  return between (point_at (curve, i - 1), point_at (curve, i),
                  log (level / point_at (curve, i - 1)->value)
                      / log (point_at (curve, i)->value / point_at (curve, i - 1)->value))
      .x;
}

/* A file may hold anything. */
static gboolean
is_curve (const GArray *curve)
{
  for (guint i = 0; i < curve->len; i++)
    if (!(point_at (curve, i)->value > 0 && point_at (curve, i)->x > 0)
        || (i > 0 && point_at (curve, i)->x < point_at (curve, i - 1)->x))
      return FALSE;
  return TRUE;
}

/* Where the first stretch starts that stands above a later point, or INFINITY. */
static double
find_hump (const GArray *curve)
{
  g_autoptr (GArray) even = NULL;
  g_autoptr (GArray) smooth = NULL;

  if (!is_curve (curve))
    return 0;
  even = resample (curve);
  smooth = without_spikes (even);
  for (guint i = 0, width = 0; i < even->len; i++)
    {
      width = point_at (even, i)->value > LEAST_FALL * point_at (smooth, i)->value ? width + 1 : 0;
      if (width == LEAST_HUMP)
        return point_at (even, i + 1 - width)->x;
    }
  return INFINITY;
}

/* Whether the points on either side of BYTES are more than an octave apart. */
static gboolean
lies_in_gap (const GArray *curve, double bytes)
{
  for (guint i = 1; i < curve->len; i++)
    if (point_at (curve, i)->x >= bytes)
      return point_at (curve, i)->x > 2 * point_at (curve, i - 1)->x;
  return FALSE;
}

/* BEFORE is NULL for the first. */
static gboolean
could_be_real (const FlwCacheLevel *level, const FlwCacheLevel *before)
{
  if (level->ns < LEAST_NS || level->ns > MOST_NS || level->bytes > MOST_BYTES)
    return FALSE;
  if (before == NULL)
    return level->bytes >= LEAST_FIRST_BYTES;
  return level->bytes >= MAX (LEAST_LATER_BYTES, LEAST_GROWTH * before->bytes)
         && !(level->ns < FLW_LEAST_LEVEL_RISE * before->ns);
}

void
flw_doubt_cache_levels (GArray *levels, const GArray *curve)
{
  double hump = curve != NULL ? find_hump (curve) : INFINITY;

  for (guint i = 0; i < levels->len; i++)
    {
      FlwCacheLevel *level = &g_array_index (levels, FlwCacheLevel, i);
      const FlwCacheLevel *before = i > 0 ? level - 1 : NULL;

      if (before != NULL && before->doubt != NULL)
        level->doubt = before->doubt;
      else if (hump <= LEVEL_REACH * level->bytes)
        level->doubt = FALLS;
      else if (!could_be_real (level, before))
        level->doubt = UNREAL;
    }
}

const char *
flw_cache_level_doubt_as_first (const FlwCacheLevel *level)
{
  return level->bytes > MOST_FIRST_BYTES ? N_ ("The first level in the latency curve is too large to be L1.")
                                         : NULL;
}

/* A level ends where latency crosses the geometric mean of the plateaus beside it. */
static void
add_levels (GArray *levels, const GArray *curve)
{
  g_autoptr (GArray) smooth = without_spikes (curve);
  g_autoptr (GArray) even = resample (smooth);

  for (guint foot = 0, top; foot + 1 < even->len; foot = top + 1)
    {
      FlwCacheLevel level = { .ns = point_at (even, foot)->value };
      double above;

      for (top = foot; rises_soon (even, top, top == foot ? 1 : LEAST_PLATEAU);)
        top++;
      above = point_at (even, top)->value;
      if (above < FLW_LEAST_LEVEL_RISE * level.ns || foot < LEAST_PLATEAU || top + 1 >= even->len)
        continue;
      level.bytes = find_crossing (smooth, sqrt (level.ns * above));
      level.doubt = lies_in_gap (curve, level.bytes) ? GAP : NULL;
      g_array_append_val (levels, level);
    }
}

GArray *
flw_find_cache_levels (const GArray *curve)
{
  GArray *levels = g_array_new (FALSE, FALSE, sizeof (FlwCacheLevel));

  if (is_curve (curve))
    add_levels (levels, curve);
  flw_doubt_cache_levels (levels, curve);
  return levels;
}

void
flw_merge_tlb_steps (GArray *levels)
{
  for (guint i = levels->len; i-- > 2;)
    {
      FlwCacheLevel *level = &g_array_index (levels, FlwCacheLevel, i);

      if (level->ns < LEAST_PROCESSOR_RISE * level[-1].ns)
        {
          level->ns = level[-1].ns;
          g_array_remove_index (levels, i - 1);
        }
    }
}

const char *
flw_latency_curve_doubt (const GArray *curve)
{
  if (isfinite (find_hump (curve)))
    return FALLS;
  return curve->len > 0 && lies_in_gap (curve, point_at (curve, curve->len - 1)->x) ? GAP : NULL;
}

double
flw_latency_curve_sound_bytes (const GArray *curve)
{
  g_autoptr (GArray) levels = flw_find_cache_levels (curve);
  double sound = 0;

  for (guint i = 0; i < levels->len; i++)
    {
      if (g_array_index (levels, FlwCacheLevel, i).doubt != NULL)
        return sound;
      sound = g_array_index (levels, FlwCacheLevel, i).bytes;
    }
  return isfinite (find_hump (curve)) ? sound : INFINITY;
}

double
flw_find_jump (const GArray *curve, gboolean falling)
{
  double best = 1, second = 1, x = NAN;

  for (guint i = 1; i < curve->len; i++)
    {
      double change = pow (point_at (curve, i)->value / point_at (curve, i - 1)->value, falling ? -1 : 1);

      second = MAX (second, MIN (best, change));
      if (change > best)
        {
          best = change;
          x = point_at (curve, i)->x;
        }
    }
  return best >= LEAST_JUMP && best - 1 >= 1.5 * (second - 1) ? x : NAN;
}
