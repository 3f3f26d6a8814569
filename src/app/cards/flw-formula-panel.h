/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/flw-view.h"
#include "formula/flw-derivation.h"

/* The derivation, unit diagram, what-if controls and specifications of the card on show. */
#define FLW_TYPE_FORMULA_PANEL (flw_formula_panel_get_type ())
G_DECLARE_FINAL_TYPE (FlwFormulaPanel, flw_formula_panel, FLW, FORMULA_PANEL, FlwView)

/* What is shown, whose spec has the what-if's figures. */
const FlwDerivation *flw_formula_panel_get_derivation (FlwFormulaPanel *self);
