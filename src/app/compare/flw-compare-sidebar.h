/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/flw-view.h"
#include "report/compare/flw-comparison.h"

/* Chooses what is compared and how, and keeps that in the settings. It emits "changed". */
#define FLW_TYPE_COMPARE_SIDEBAR (flw_compare_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (FlwCompareSidebar, flw_compare_sidebar, FLW, COMPARE_SIDEBAR, FlwView)

const FlwComparison *flw_compare_sidebar_get_comparison (FlwCompareSidebar *self);

/* For a card from another page: it starts a comparison of its own in place of the opening example. */
void flw_compare_sidebar_receive_card (FlwCompareSidebar *self, const FlwSpec *spec);

/* Brings back the list that a ready comparison replaced. */
void flw_compare_sidebar_undo (FlwCompareSidebar *self);
