/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formula/flw-derivation.h"

/* For a derivation whose result is positive. */
void flw_derivation_add_steps (FlwDerivation *derivation);

/* The lanes of one VLIW bundle, or 0 if the spec has none. */
int flw_spec_bundle_width (const FlwSpec *spec);
