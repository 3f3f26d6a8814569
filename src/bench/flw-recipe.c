/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bench/flw-recipe.h"

#include <math.h>
#include <string.h>

#include "model/flw-expression.h"

#define SAMPLES 1021
#define BINS 4096
#define TOLERANCE 1e-3

/* Small whole numbers, so that most results are exact in any order of adding; none is 0. */
static double
input (guint array, guint64 word)
{
  return (double) (flw_mix (word * 8 + array) % 8 + 1);
}

static guint32
integer (guint n, guint64 word)
{
  return (guint32) (flw_mix (word) % n);
}

static double
expect_sum (guint n, guint i, guint launches)
{
  return input (0, i) + input (1, i);
}

static double
expect_dot (guint n, guint group, guint launches)
{
  double sum = 0;

  for (guint i = group * 256; i < MIN (group * 256 + 256, n); i++)
    sum += input (0, i) * input (1, i);
  return sum;
}

static double
expect_transpose (guint n, guint i, guint launches)
{
  return input (0, i % n * n + i / n);
}

static double
expect_stencil (guint n, guint i, guint launches)
{
  if (i % n == 0 || i % n == n - 1 || i / n == 0 || i / n == n - 1)
    return 0;
  return (input (0, i) + input (0, i - 1) + input (0, i + 1) + input (0, i - n) + input (0, i + n)) / 5;
}

static double
expect_product (guint n, guint i, guint launches)
{
  double sum = 0;

  for (guint k = 0; k < n; k++)
    sum += input (0, i / n * n + k) * input (1, k * n + i % n);
  return sum;
}

static double
expect_force (guint n, guint word, guint launches)
{
  guint axis = word % 4;
  double force = 0;

  for (guint body = 0; body < n && axis < 3; body++)
    {
      double apart[3], squared = 1;

      for (guint i = 0; i < 3; i++)
        {
          apart[i] = input (0, body * 4 + i) - input (0, word - axis + i);
          squared += apart[i] * apart[i];
        }
      force += apart[axis] * input (0, body * 4 + 3) / (squared * sqrt (squared));
    }
  return force;
}

static double
expect_row (guint n, guint row, guint launches)
{
  double sum = 0;

  for (guint j = 0; j < 16; j++)
    sum += input (0, j * n + row) * input (2, integer (n, j * n + row));
  return sum;
}

/* Each launch's weights depend on what the one before left in the other array, so they prove both. */
static double
expect_weight (guint n, guint i, guint launches)
{
  double weight = input (2, i), old = input (3, i);

  for (guint launch = 0; launch < launches && i % 17 > 0 && i / 17 > 0; launch++)
    {
      old = 0.3 * input (0, i % 17) * input (1, i / 17) + 0.3 * old;
      weight += old;
    }
  return weight;
}

static const FlwRecipe recipes[] = {
  { "vector-add", 2, FALSE, -1, expect_sum },
  { "dot", 2, FALSE, -1, expect_dot },
  { "histogram", 1, FALSE, 0, NULL },
  { "matrix-add", 2, FALSE, -1, expect_sum },
  { "matrix-add-strided", 2, FALSE, -1, expect_sum },
  { "transpose-naive", 1, FALSE, -1, expect_transpose },
  { "transpose-tiled", 1, FALSE, -1, expect_transpose },
  { "stencil", 1, FALSE, -1, expect_stencil },
  { "gemm-naive", 2, FALSE, -1, expect_product },
  { "gemm-strided", 2, FALSE, -1, expect_product },
  { "gemm-tiled", 2, FALSE, -1, expect_product },
  { "nbody", 1, FALSE, -1, expect_force },
  { "spmv", 3, FALSE, 1, expect_row },
  { "backprop", 2, TRUE, -1, expect_weight },
};

const FlwRecipe *
flw_recipe_find (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (recipes); i++)
    if (g_str_equal (recipes[i].name, name))
      return &recipes[i];
  return NULL;
}

void
flw_recipe_fill (const FlwRecipe *recipe, guint n, guint array, guint32 *words, gsize count)
{
  if (array == recipe->output && !recipe->is_updated)
    {
      memset (words, 0, count * sizeof *words);
      return;
    }
  for (gsize i = 0; i < count; i++)
    {
      float value = (float) input (array, i);

      if ((int) array == recipe->integers)
        words[i] = integer (recipe->expect != NULL ? n : G_MAXUINT32, i);
      else
        memcpy (&words[i], &value, sizeof value);
    }
}

static gboolean
check_histogram (guint n, guint launches, const guint32 *bins)
{
  guint32 counts[BINS] = { 0 };

  for (guint i = 0; i < n; i++)
    counts[integer (G_MAXUINT32, i) % BINS] += launches;
  return memcmp (counts, bins, sizeof counts) == 0;
}

/* A force is a sum of terms that cancel, so its error is measured against their number. */
static double
allowed_error (const FlwRecipe *recipe, guint n, double expected)
{
  return recipe->expect == expect_force ? TOLERANCE * (fabs (expected) + n / 100.0) : 1e-5 * expected;
}

gboolean
flw_recipe_check (const FlwRecipe *recipe, guint n, guint launches, const guint32 *words, gsize count)
{
  guint64 samples = MIN (count, recipe->expect == expect_force ? SAMPLES / 8 : SAMPLES);

  if (recipe->expect == NULL)
    return check_histogram (n, launches, words);
  for (guint64 sample = 0; sample < samples; sample++)
    {
      guint word = (guint) (sample * (count - 1) / MAX (samples - 1, 1));
      double expected = recipe->expect (n, word, launches);
      float found;

      memcpy (&found, &words[word], sizeof found);
      if (!(fabs (found - expected) <= allowed_error (recipe, n, expected)))
        return FALSE;
    }
  return TRUE;
}
