/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

typedef enum
{
  FLW_VERDICT_UNKNOWN,
  FLW_VERDICT_HEALTHY,
  FLW_VERDICT_SLOW,
  FLW_N_VERDICTS,
} FlwVerdictStatus;

/* One test, judged. */
typedef struct
{
  char *id; /* The result's. */
  FlwVerdictStatus status;
  double share;    /* Of the peak that it is judged by; NAN where there is none. */
  double expected; /* The least share that is healthy, or NAN. */
  char *text;      /* What was measured against what. */
  char *origin;    /* Where the expectation comes from. May be NULL. */
} FlwEvidence;

/* A likely reason for falling short. */
typedef struct
{
  const char *id; /* Static, such as "battery": see docs/verdict.md. */
  char *text;
  char *advice;
} FlwCause;

/* Its sentences are plain text, in the language that was in force when flw_assess_run() made it. */
typedef struct
{
  FlwVerdictStatus status;
  char *text;          /* The one sentence. */
  GPtrArray *evidence; /* FlwEvidence */
  GPtrArray *causes;   /* FlwCause, the likeliest first. */
  GPtrArray *notes;    /* Further sentences: doubts, limits, and GPUs that were not tested. */
} FlwVerdict;

FlwVerdict *flw_verdict_new (void);
FlwVerdict *flw_verdict_copy (const FlwVerdict *verdict);
void flw_verdict_free (FlwVerdict *verdict);

/* These take ownership of the sentences. */
FlwEvidence *flw_verdict_add_evidence (FlwVerdict *verdict, const char *id, FlwVerdictStatus status,
                                       char *text);
void flw_verdict_add_cause (FlwVerdict *verdict, const char *id, char *text, char *advice);

/* The cause with that id, or NULL. */
const FlwCause *flw_verdict_find_cause (const FlwVerdict *verdict, const char *id);

/* A status's name in JSON, and its translated label. */
const char *flw_verdict_status_to_string (FlwVerdictStatus status);
FlwVerdictStatus flw_verdict_status_from_string (const char *name); /* NULL, too, is unknown. */
const char *flw_verdict_status_label (FlwVerdictStatus status);

void flw_verdict_to_json (const FlwVerdict *verdict, JsonBuilder *builder, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlwVerdict, flw_verdict_free)
