/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "results/flw-identity.h"

/* Which card INFO describes. CHOSEN is the card that the user named, or NULL. It reads nothing of this
 * machine, so it serves for another machine's runs too. */
FlwIdentity *flw_identify (const FlwDeviceInfo *info, const FlwSpec *chosen);
