/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The data that a built-in workload's kernel is given, and what it must make of them. Arrays are numbered as
 * in the description, and everything is a 4-byte word. */
typedef struct
{
  const char *name;
  guint output;        /* The array that is checked. It is the last but for backprop's. */
  gboolean is_updated; /* The output is an input too, so it does not start as zeros. */
  int integers;        /* The array that holds integers below N, or -1. */
  double (*expect) (guint n, guint word, guint launches);
} FlwRecipe;

/* NULL for a workload that has no kernel. */
const FlwRecipe *flw_recipe_find (const char *name);

/* Fills ARRAY with what it holds before the first launch. */
void flw_recipe_fill (const FlwRecipe *recipe, guint n, guint array, guint32 *words, gsize count);

/* Whether the output is right after so many LAUNCHES, by a sample of its words from the first to the last. */
gboolean flw_recipe_check (const FlwRecipe *recipe, guint n, guint launches, const guint32 *words,
                           gsize count);
