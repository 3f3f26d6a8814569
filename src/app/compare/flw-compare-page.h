/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/flw-view.h"

#define FLW_TYPE_COMPARE_PAGE (flw_compare_page_get_type ())
G_DECLARE_FINAL_TYPE (FlwComparePage, flw_compare_page, FLW, COMPARE_PAGE, FlwView)
