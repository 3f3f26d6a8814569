/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/flw-view.h"

/* The card browser beside the formula panel, and the commands that act on them. */
#define FLW_TYPE_CARDS_PAGE (flw_cards_page_get_type ())
G_DECLARE_FINAL_TYPE (FlwCardsPage, flw_cards_page, FLW, CARDS_PAGE, FlwView)
