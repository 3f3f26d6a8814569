/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "app/state/flw-card-store.h"

/* A dialog that makes or changes one of the user's cards. It closes once CARDS has saved it. */
#define FLW_TYPE_CARD_EDITOR (flw_card_editor_get_type ())
G_DECLARE_FINAL_TYPE (FlwCardEditor, flw_card_editor, FLW, CARD_EDITOR, AdwWindow)

/* It starts from the figures of SPEC, under NAME, or empty if SPEC is NULL. */
GtkWindow *flw_card_editor_new (GtkWindow *parent, FlwCardStore *cards, const FlwSpec *spec, const char *name,
                                const char *replaced_id);
