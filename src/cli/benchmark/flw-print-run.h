/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "results/flw-run.h"

/* An assessed run as text for a terminal: the device, a table of the results, their remarks, what they mean
 * and, if asked for, the verdict. */
char *flw_run_to_terminal (const FlwRun *run, gboolean with_verdict);
