/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/flw-view.h"

/* The search, the filters and the list of cards. The card that the user selects, or that a search
 * puts first, becomes the one on show. */
#define FLW_TYPE_CARD_BROWSER (flw_card_browser_get_type ())
G_DECLARE_FINAL_TYPE (FlwCardBrowser, flw_card_browser, FLW, CARD_BROWSER, FlwView)

/* The cards that are listed now, in their order. */
GPtrArray *flw_card_browser_get_shown (FlwCardBrowser *self);

GtkSearchEntry *flw_card_browser_get_search (FlwCardBrowser *self);
