/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "report/benchmark/flw-overlay.h"

/* A few lines of plain text to paste into a forum, in the user's language. */
char *flw_report_summary (const FlwOverlay *overlay);
