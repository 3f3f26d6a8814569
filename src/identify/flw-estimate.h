/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "identify/flw-clues.h"

/* Specs for devices that are not a whole card of the library. */

/* From what all of RELATIVES, cards or chips, agree on, and the driver's units and clock. FALSE if that does
 * not settle the lanes. */
gboolean flw_estimate_gpu (const FlwClues *clues, const GPtrArray *relatives, FlwSpec *spec);

/* Cuts SPEC, a whole card, down to the slice that the driver reports. */
void flw_estimate_slice (const FlwClues *clues, FlwSpec *spec);
