/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The hidden command that runs tests, and its work. IDS are those of the tests. */
#define FLW_BENCH_COMMAND "bench-in-child"
G_NORETURN void flw_bench_serve (const char *address, gboolean only_check, double sustain_seconds,
                                 const char *const *ids);
