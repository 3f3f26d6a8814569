/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "results/flw-run.h"

/* A copy of RUN in which the caches that its own figures speak against are inconclusive, each with the
 * reason. It is for showing and for reckoning with; a stored run keeps what was measured. */
FlwRun *flw_run_copy_doubting_caches (const FlwRun *run);
