/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "verdict/flw-findings.h"

/* Adds the causes that the evidence supports to the findings' verdict, once its status is set. */
void flw_findings_add_causes (FlwFindings *findings, const FlwRun *run);
