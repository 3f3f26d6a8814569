/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formula/flw-derivation.h"

FlwDerivation *flw_derivation_new (const FlwSpec *spec, FlwTopic topic);
