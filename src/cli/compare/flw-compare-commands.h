/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/flw-cli.h"

extern const FlwCommand flw_compare_commands[];
