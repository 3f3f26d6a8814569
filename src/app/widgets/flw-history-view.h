/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/flw-view.h"

/* The list of saved runs, for every page. It is listed afresh whenever it comes into sight. */
#define FLW_TYPE_HISTORY_VIEW (flw_history_view_get_type ())
G_DECLARE_FINAL_TYPE (FlwHistoryView, flw_history_view, FLW, HISTORY_VIEW, FlwView)

/* Its property "role". In a menu, a click or Enter emits "run-picked" (const char *path). */
typedef enum
{
  FLW_HISTORY_SIDEBAR,     /* Its selection is the run on show. */
  FLW_HISTORY_MENU,        /* Of all the runs. */
  FLW_HISTORY_OTHERS_MENU, /* Of all but the one on show. */
} FlwHistoryRole;
