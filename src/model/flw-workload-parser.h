/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/flw-workload.h"

/* Errors are FLW_ERROR_INPUT, with the line and column. */
FlwWorkload *flw_workload_parse (const char *text, GError **error);
