/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/flw-machine.h"
#include "verdict/flw-subject.h"

/* Where a machine comes from, as one key: that of an FlwSubject, or this prefix and a file's URI. */
#define FLW_GPGPUSIM_PREFIX "gpgpusim:"

/* The key of a run's file, or of a GPGPU-Sim one, by its PREFIX. */
char *flw_machine_key_for_file (const char *prefix, const char *path);

/* These add translated sentences to WARNINGS. A card with a run is that card with the run's measurements. */
gboolean flw_machine_init_from_subject (FlwMachine *machine, const FlwSubject *subject, GPtrArray *warnings,
                                        GError **error);
gboolean flw_machine_load (FlwMachine *machine, const char *key, GPtrArray *warnings, GError **error);

/* The GPGPU-Sim configuration of MACHINE, which KEY gave. A run's card is written as it is sold, with only
 * the latencies measured. */
char *flw_machine_to_gpgpusim (const FlwMachine *machine, const char *key, GPtrArray *warnings,
                               GError **error);
