/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "cards/flw-spec.h"

/* A row of a list of cards. It emits "changed" when it comes to stand for another card. */
#define FLW_TYPE_CARD_ROW (flw_card_row_get_type ())
G_DECLARE_FINAL_TYPE (FlwCardRow, flw_card_row, FLW, CARD_ROW, GObject)

FlwCardRow *flw_card_row_new (const FlwSpec *card);
const FlwSpec *flw_card_row_get_card (FlwCardRow *self);
void flw_card_row_set_card (FlwCardRow *self, const FlwSpec *card);

/* A GListModel of FlwCardRow. GTK makes new widgets for new items, which would take longer than a keystroke
 * may, so the rows stay in place and change their cards. */
#define FLW_TYPE_CARD_LIST (flw_card_list_get_type ())
G_DECLARE_FINAL_TYPE (FlwCardList, flw_card_list, FLW, CARD_LIST, GObject)

/* CARDS holds const FlwSpec. The list keeps a reference to it. */
void flw_card_list_set_cards (FlwCardList *self, GPtrArray *cards);
GPtrArray *flw_card_list_get_cards (FlwCardList *self);

/* A factory of cells that show what DESCRIBE makes of a row's card. */
GtkListItemFactory *flw_card_cell_factory_new (char *(*describe) (const FlwSpec *card), gboolean numeric);
