/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/flw-view.h"

#define FLW_TYPE_PREDICT_PAGE (flw_predict_page_get_type ())
G_DECLARE_FINAL_TYPE (FlwPredictPage, flw_predict_page, FLW, PREDICT_PAGE, FlwView)
