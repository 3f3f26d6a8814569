/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formula/flw-derivation.h"

/* For a derivation whose result is positive. */
void flw_derivation_add_alternatives (FlwDerivation *derivation);
