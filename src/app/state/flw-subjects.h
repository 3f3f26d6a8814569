/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "verdict/flw-subject.h"

/* Told of one key's card or run, whose run it may take, or else of why that could not be loaded. */
typedef void (*FlwSubjectFunc) (gpointer owner, FlwSubject *subject, const GError *error);

/* Loads what KEYS name, and calls EACH for them in order and then END, which may be NULL, unless OWNER has
 * gone. Runs are read in another thread; where there are only cards, all is done before it returns. */
void flw_load_subjects (gpointer owner, const char *const *keys, FlwSubjectFunc each,
                        void (*end) (gpointer owner));
