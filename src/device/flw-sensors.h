/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "results/flw-device-info.h"
#include "results/flw-result.h"

/* A device's clock, temperature and power, from NVML or sysfs. NVML is part of a driver, so this is for child
 * processes only. */
typedef struct FlwSensors FlwSensors;

/* What is not to be had is NAN or NULL. */
typedef struct
{
  double mhz;
  double celsius; /* Of the chip's edge or package. */
  double watts;
  double watt_limit;
  double busy_share;
  const char *throttle; /* "heat", "power", or "hardware" for a slowdown that may be either. Static. */
  double junction_celsius;
  double memory_celsius;
  double celsius_margin; /* How far the sensor that is nearest to its critical temperature is below it. */
  double package_watts;  /* In place of WATTS, where the figure includes the processor. */
} FlwReading;

/* Never fails. SYSFS is the folder that is usually /sys, under the root of flw_system_set_root(). */
FlwSensors *flw_sensors_open (const FlwDeviceInfo *device, const char *sysfs);
void flw_sensors_free (FlwSensors *sensors);

/* Intel's cards count energy, so their power is the mean since the last reading that gave one, or since
 * flw_sensors_restart(). Call that as a load begins, to leave out what came before it. */
FlwReading flw_sensors_read (const FlwSensors *sensors);
void flw_sensors_restart (const FlwSensors *sensors);

/* Keeps in RESULT's details the extremes of the readings that only some cards give. */
void flw_reading_describe_extras (const FlwReading *reading, FlwResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlwSensors, flw_sensors_free)
