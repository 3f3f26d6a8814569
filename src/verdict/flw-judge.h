/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "results/flw-run.h"

/* The verdict on a run that has its identity, in the language in force. */
FlwVerdict *flw_judge (const FlwRun *run);
