/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A popover in which to search for a card; give it to a GtkMenuButton. It emits "card-picked", with a
 * const FlwSpec * that lives as long as the process. */
#define FLW_TYPE_CARD_PICKER (flw_card_picker_get_type ())
G_DECLARE_FINAL_TYPE (FlwCardPicker, flw_card_picker, FLW, CARD_PICKER, GtkPopover)
