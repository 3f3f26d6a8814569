/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "verdict/flw-causes.h"

#include <math.h>

#include "base/flw-i18n.h"

/* Where most cards start to lower their clocks. */
#define HOT_CELSIUS 83
#define LEAST_CELSIUS_MARGIN 5
#define NEAR_POWER_LIMIT 0.97
#define BUSY_SHARE 0.2

static void
add (FlwFindings *findings, const char *id, const char *text, const char *advice)
{
  flw_verdict_add_cause (findings->verdict, id, g_strdup (text), g_strdup (advice));
}

static double
highest_detail (const FlwRun *run, const char *name)
{
  double highest = NAN;

  for (guint i = 0; i < run->results->len; i++)
    highest = fmax (highest, flw_result_get_number (run->results->pdata[i], name));
  return highest;
}

static double
highest_reading (const FlwRun *run, const char *detail, const char *curve_id)
{
  const FlwResult *curve = flw_run_find (run, curve_id);
  double highest = highest_detail (run, detail);

  for (guint i = 0; curve != NULL && i < curve->points->len; i++)
    highest = fmax (highest, g_array_index (curve->points, FlwPoint, i).value);
  return highest;
}

static gboolean
driver_blames (const FlwRun *run, const char *reason)
{
  for (guint i = 0; i < run->results->len; i++)
    if (g_strcmp0 (flw_result_get_text (run->results->pdata[i], FLW_DETAIL_THROTTLE), reason) == 0)
      return TRUE;
  return FALSE;
}

/* A card that tells its hottest spot and its own limits needs no rule of thumb. */
static gboolean
reads_hot (const FlwRun *run)
{
  double margin = NAN;

  for (guint i = 0; i < run->results->len; i++)
    margin = fmin (margin, flw_result_get_number (run->results->pdata[i], FLW_DETAIL_CELSIUS_MARGIN));
  if (margin <= LEAST_CELSIUS_MARGIN)
    return TRUE;
  return (isnan (margin) || isnan (highest_detail (run, FLW_DETAIL_JUNCTION_CELSIUS)))
         && highest_reading (run, FLW_DETAIL_CELSIUS, FLW_ID_SUSTAIN_TEMPERATURE) >= HOT_CELSIUS;
}

static void
add_heat_and_power (FlwFindings *findings, const FlwRun *run)
{
  double watts = fmax (highest_reading (run, FLW_DETAIL_WATTS, FLW_ID_SUSTAIN_POWER),
                       highest_detail (run, FLW_DETAIL_PACKAGE_WATTS));
  gboolean is_hot = driver_blames (run, "heat") || reads_hot (run);
  gboolean is_capped =
      driver_blames (run, "power") || watts >= NEAR_POWER_LIMIT * highest_detail (run, FLW_DETAIL_WATT_LIMIT);
  const char *cool = _ ("Clean the fans and vents, give the computer more air, and test again.");

  if (is_hot)
    add (findings, "heat", _ ("The GPU is hot enough to slow itself down."), cool);
  if (is_capped)
    add (findings, "power-limit", _ ("The GPU is held at its power limit."),
         _ ("Check its power cables or the charger, and any power limit that a tuning tool has set."));
  if (is_hot || is_capped)
    return;
  if (driver_blames (run, "hardware"))
    add (findings, "heat-or-power",
         _ ("The hardware cut its own clock, because of heat or its power supply."),
         _ ("Check the cooling, the power cables and the power supply, and test again."));
  else if (findings->drop > 0)
    add (findings, "heat-or-power", _ ("Slowing down over time points to heat or a power limit."), cool);
}

static void
add_power_saving (FlwFindings *findings, const FlwConditions *conditions)
{
  static const char *const saving[] = { "low-power", "power-saver", "quiet", "cool", NULL };

  if (conditions->on_battery)
    add (findings, "battery", _ ("The computer is running on its battery."),
         _ ("Plug it in and test again."));
  if (conditions->power_profile != NULL && g_strv_contains (saving, conditions->power_profile))
    add (findings, "power-profile", _ ("A power-saving profile is on."),
         _ ("Choose the balanced or performance profile and test again."));
}

static void
add_busy (FlwFindings *findings, const char *text)
{
  add (findings, "busy", text, _ ("Close games, videos and other busy programs, and test again."));
}

static void
add_driver (FlwFindings *findings, const FlwRun *run)
{
  FlwDriver driver = flw_driver_of (run->device);

  /* On a current Radeon, rusticl is level with AMD's own driver. nouveau leaves most cards at a low clock. */
  if (driver == FLW_DRIVER_RUSTICL ? flw_device_info_vendor (run->device) == FLW_VENDOR_NVIDIA
                                   : driver != FLW_DRIVER_VENDOR)
    add (findings, "driver", _ ("This OpenCL driver is often slower than the vendor’s own."),
         _ ("Install the vendor’s OpenCL driver, and compare the two runs."));
}

static void
add_emulation (FlwFindings *findings)
{
  flw_verdict_add_cause (
      findings->verdict, "emulated",
      g_strdup_printf (_ ("%s seems to be emulated by the driver, not done by the hardware."),
                       findings->emulated_label),
      g_strdup (_ ("Use FP32 where you can, or try another driver.")));
}

static void
add_link (FlwFindings *findings, const FlwConditions *conditions)
{
  gboolean is_slots_best =
      conditions->slot_link_gts > 0 && conditions->slot_link_width > 0
      && conditions->link_gts >= fmin (conditions->slot_link_gts, conditions->max_link_gts)
      && conditions->link_width >= fmin (conditions->slot_link_width, conditions->max_link_width);

  if (is_slots_best)
    add (findings, "slow-link", _ ("The PCIe slot is much slower than the card supports."),
         _ ("The link is as fast as this slot allows. Move the card to a faster slot, if there is one."));
  else
    add (findings, "slow-link", _ ("The PCIe link is much slower than the card supports."),
         _ ("Seat the card in the main slot, without a riser, and check the link’s speed in the firmware."));
}

static void
add_shortfall_causes (FlwFindings *findings, const FlwRun *run)
{
  gboolean fp32_is_short = findings->fp32 != NULL && findings->fp32->status == FLW_VERDICT_SLOW;
  gboolean may_be_clock =
      findings->has_low_clock || findings->drop > 0 || (fp32_is_short && isnan (findings->mhz));

  if (may_be_clock || findings->has_short_memory)
    add_power_saving (findings, &run->conditions);
  if (may_be_clock)
    add_heat_and_power (findings, run);
  if (findings->has_low_clock)
    add (
        findings, "low-clock", _ ("The clock stays below the card’s range under load."),
        _ ("Check the cooling and the power settings, and undo any clock limit that a tuning tool has set."));
  if (findings->short_label != NULL && run->conditions.busy_share > BUSY_SHARE)
    add_busy (findings, _ ("Another program was using the GPU."));
  if (findings->short_label != NULL)
    add_driver (findings, run);
  if (findings->emulated_label != NULL)
    add_emulation (findings);
  if (findings->has_short_memory && !findings->has_short_compute && !findings->has_low_clock)
    add (
        findings, "memory", _ ("Only the memory falls short: its clock may be low, or ECC may be on."),
        _ ("Check the memory’s clock and type. Some cards are sold with slower memory under the same name."));
  if (findings->has_slow_link)
    add_link (findings, &run->conditions);
}

/* With no other evidence: a card at its right clock that does too little is being shared, and one whose clock
 * is unknown may have a low one. */
static void
add_fallback_causes (FlwFindings *findings)
{
  if (isnan (findings->mhz))
    add (
        findings, "low-clock", _ ("The clock may be low, which could not be checked."),
        _ ("Check the cooling and the power settings, and undo any clock limit that a tuning tool has set."));
  add_busy (findings, _ ("Another program may be using the device."));
}

void
flw_findings_add_causes (FlwFindings *findings, const FlwRun *run)
{
  if (run->identity->is_software)
    add (findings, "software-device", _ ("The tests ran on the processor, not on a GPU."),
         _ ("To test a GPU, choose it as the device, or install its OpenCL driver."));
  if (findings->noisy_label != NULL)
    add_busy (findings, run->conditions.busy_share > BUSY_SHARE
                            ? _ ("Another program was using the GPU.")
                            : _ ("Another program may be using the device."));
  else if (findings->verdict->status == FLW_VERDICT_SLOW)
    {
      add_shortfall_causes (findings, run);
      if (findings->verdict->causes->len == 0)
        add_fallback_causes (findings);
    }
}
