/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/flw-machine.h"
#include "results/flw-run.h"
#include "verdict/flw-subject.h"

/* Replaces MACHINE's parameters with those that RUN measured, but for figures that are noisy, impossible or
 * at odds with the rest. It counts as calibrated only once it has the memory's rate and latency, from a full
 * run. */
void flw_machine_calibrate (FlwMachine *machine, const FlwRun *run);

/* The machine that an assessed run was made on. */
gboolean flw_machine_init_from_run (FlwMachine *machine, const FlwRun *run, GError **error);

/* The machine of a device that is attached: from the latest full run that was made on it here, if there is
 * one, or else from its card.
 */
gboolean flw_machine_init_from_device (FlwMachine *machine, const FlwDeviceInfo *device, GError **error);
