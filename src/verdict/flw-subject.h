/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "results/flw-run.h"

/* A card or a run: what can be compared, or predicted for. Loading sets one of the two. */
typedef struct
{
  const FlwSpec *card;
  FlwRun *run; /* Assessed. */
} FlwSubject;

/* A key is a card's id, or else names a run: by a whole path, by a name that ends in .json, or by this prefix
 * and then a file's URI or what flw_history_find() takes. */
#define FLW_RUN_PREFIX "run:"
gboolean flw_subject_key_is_run (const char *key);

gboolean flw_subject_load (FlwSubject *subject, const char *key, GError **error);
void flw_subject_clear (FlwSubject *subject);

/* The run that a person means by TYPED, as flw_history_find() takes it, assessed. */
FlwRun *flw_run_load_typed (const char *typed, GError **error);

/* Assesses RUN again as CARD, or with NULL as what it is taken for, and stores that if it has a file. */
gboolean flw_run_judge_again (FlwRun *run, const FlwSpec *card, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlwSubject, flw_subject_clear)
