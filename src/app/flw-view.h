/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "app/state/flw-session.h"

/* A widget that shows some of a session. Its parent's template binds its "session", once. Its own template
 * binds to the models, which are its properties "cards", "devices", "history" and "job". */
#define FLW_TYPE_VIEW (flw_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (FlwView, flw_view, FLW, VIEW, AdwBin)

struct _FlwViewClass
{
  AdwBinClass parent_class;

  /* Called when it is given its session, after the views in its template have been. May be NULL. */
  void (*attach) (FlwView *self, FlwSession *session);
};

/* The session of VIEW, an FlwView of any kind; NULL before it is given one. */
FlwSession *flw_view_get_session (gpointer view);

/* Calls FUNCTION with VIEW first at each SIGNAL of MODEL, as long as VIEW lasts. */
#define flw_view_follow(view, model, signal, function) \
  g_signal_connect_object (model, signal, G_CALLBACK (function), view, G_CONNECT_SWAPPED)
