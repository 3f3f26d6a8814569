/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/flw-format.h"
#include "base/flw-i18n.h"
#include "report/benchmark/flw-run-charts.h"

/* Rates that differ by less show no cache, and no gain from pinning. */
#define CLEAR_GAIN 1.2

static FlwFigure *
draw_rates (const FlwOverlay *overlay, const char *title, const char *const *ids)
{
  return flw_chart_bars (overlay, title, &(FlwAxis){ _ ("Bandwidth"), "GB/s" }, ids);
}

static const char *const global_ids[] = { FLW_ID_READ, FLW_ID_WRITE, FLW_ID_COPY, NULL };

static FlwFigure *
draw_global (const FlwOverlay *overlay, const char *id)
{
  return draw_rates (overlay, _ ("Global memory"), global_ids);
}

static char *
explain_global (const FlwRun *run, const char *id)
{
  const FlwResult *read = flw_run_find (run, FLW_ID_READ);

  if (read == NULL || !(read->value > 0))
    return NULL;
  if (read->peak > 0)
    return flw_sentence (_ ("Reading a gigabyte takes %s, and uses %s of what the memory bus can carry."),
                         flw_format_seconds (1 / read->value), flw_format_percent (read->value / read->peak));
  return flw_sentence (_ ("Reading a gigabyte takes %s."), flw_format_seconds (1 / read->value));
}

static const char *const on_chip_ids[] = { FLW_ID_LOCAL_READ, FLW_ID_CONSTANT_READ, FLW_ID_IMAGE_READ, NULL };

static FlwFigure *
draw_on_chip (const FlwOverlay *overlay, const char *id)
{
  return draw_rates (overlay, _ ("Local, constant and image memory"), on_chip_ids);
}

static char *
explain_on_chip (const FlwRun *run, const char *id)
{
  double best = NAN;

  for (const char *const *each = on_chip_ids; *each != NULL; each++)
    best = fmax (best, flw_run_value (run, *each));
  best /= flw_run_value (run, FLW_ID_READ);
  if (!isfinite (best))
    return NULL;
  return flw_sentence (
      _ ("These hold small data close to the cores. The fastest has %s times the bandwidth of global memory."),
      flw_format_factor (best));
}

static FlwFigure *
draw_sweep (const FlwOverlay *overlay, const char *id)
{
  const FlwAxis x = { _ ("Footprint"), NULL, FLW_SCALE_LOG2, FLW_VALUES_BYTES };
  const FlwAxis y = { _ ("Bandwidth"), "GB/s" };

  return flw_chart_mark_caches (flw_chart_curves (overlay, id, _ ("Bandwidth by footprint"), &x, &y),
                                overlay);
}

static char *
explain_sweep (const FlwRun *run, const char *id)
{
  FlwExtremes sweep;

  if (!flw_chart_find_extremes (run, id, &sweep))
    return NULL;
  if (sweep.highest.value < sweep.last.value * CLEAR_GAIN)
    return g_strdup (_ ("Small data is read no faster than large data."));
  return flw_sentence (_ ("Data that fits in a cache is read faster: %s is read %s times as fast as %s."),
                       flw_format_bytes (sweep.highest.x),
                       flw_format_factor (sweep.highest.value / sweep.last.value),
                       flw_format_bytes (sweep.last.x));
}

const FlwRunChart flw_bandwidth_charts[] = {
  { draw_global, explain_global, .compared = global_ids },
  { draw_on_chip, explain_on_chip, .compared = on_chip_ids },
  { draw_sweep, explain_sweep, FLW_ID_SWEEP },
  { NULL },
};

static FlwFigure *
draw_transfers (const FlwOverlay *overlay, const char *id)
{
  static const char *const headlines[] = { FLW_ID_UPLOAD, FLW_ID_DOWNLOAD, NULL };
  static const char *const variants[] = {
    FLW_ID_UPLOAD_PAGEABLE,
    FLW_ID_UPLOAD_PINNED,
    FLW_ID_UPLOAD_MAPPED,
    FLW_ID_DOWNLOAD_PAGEABLE,
    FLW_ID_DOWNLOAD_PINNED,
    FLW_ID_DOWNLOAD_MAPPED,
    NULL,
  };

  return draw_rates (overlay, _ ("Between host and device"),
                     flw_chart_has_value (overlay, variants) ? variants : headlines);
}

static gboolean
is_zero_copy (const FlwRun *run, const char *id)
{
  return flw_result_get_number (flw_run_find (run, id), FLW_DETAIL_ZERO_COPY) > 0;
}

static char *
explain_transfers (const FlwRun *run, const char *id)
{
  double upload = flw_run_value (run, FLW_ID_UPLOAD);
  double gain = flw_run_value (run, FLW_ID_UPLOAD_PINNED) / flw_run_value (run, FLW_ID_UPLOAD_PAGEABLE);
  gboolean is_shared = is_zero_copy (run, FLW_ID_UPLOAD_MAPPED) || is_zero_copy (run, FLW_ID_DOWNLOAD_MAPPED);
  g_autofree char *time = NULL;
  g_autofree char *pinning = NULL;

  if (upload > 0)
    time = flw_sentence (_ ("Sending a gigabyte to the device takes %s."), flw_format_seconds (1 / upload));
  if (gain > CLEAR_GAIN)
    pinning =
        flw_sentence (_ ("Pinned memory is %s times as fast as ordinary memory."), flw_format_factor (gain));
  return flw_join_sentences (
      time, pinning,
      is_shared ? _ ("The device shares the host’s memory, so mapping a buffer copies nothing.") : NULL);
}

const FlwRunChart flw_transfer_charts[] = {
  { draw_transfers, explain_transfers },
  { NULL },
};
