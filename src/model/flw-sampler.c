/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/flw-sampler.h"

#include <math.h>

#include "base/flw-error.h"
#include "base/flw-format.h"
#include "base/flw-i18n.h"
#include "model/flw-coalescer.h"
#include "model/flw-lru-cache.h"

/* How many accesses by single work-items a prediction may step through. */
#define BUDGET 400000.0
#define MAX_RESIDENT 32
#define SAMPLED_GROUPS 64
#define MAX_GROUPS 256
/* A stream of 4-byte elements takes this many passes to cross a line. */
#define FULL_WINDOW 32
#define ARRAY_SHIFT 54

/* A round is one unit's resident groups, run from start to end. A long loop runs for two windows of passes:
 * the first counts for itself, and the second for all the rest. */
typedef struct
{
  const FlwPlan *plan;
  FlwAccessCost *costs;
  FlwLruCache *l1;
  guint resident;
  guint stream_window; /* For the innermost loops that have global accesses. */
  guint outer_window;
  double chosen[MAX_GROUPS];
  guint n_chosen;
  guint round_groups;
  double *x, *y; /* Of each work-item of the round. */
  double local_x[FLW_MAX_GROUP_ITEMS], local_y[FLW_MAX_GROUP_ITEMS];
  guint64 addresses[FLW_MAX_GROUP_ITEMS];
  FlwScope scope;
  GError **error;
} Sampler;

static guint
window_of (const Sampler *sampler, guint loop)
{
  const FlwWorkload *workload = sampler->plan->workload;
  gboolean streams = FALSE;

  for (guint i = loop + 1; i < workload->statements[loop].end; i++)
    if (workload->statements[i].kind == FLW_STATEMENT_LOOP)
      return sampler->outer_window;
    else if (flw_statement_is_global (&workload->statements[i], workload))
      streams = TRUE;
  return streams ? sampler->stream_window : sampler->outer_window;
}

/* Local memory keeps no state that matters, so one group of a round stands for all. */
static double
work_of_round (const Sampler *sampler)
{
  const FlwPlan *plan = sampler->plan;
  double work = 1;

  for (guint i = plan->launch->first; i < plan->launch->end; i++)
    {
      const FlwStatement *statement = &plan->workload->statements[i];
      double steps = flw_statement_is_global (statement, plan->workload) ? sampler->resident : 1;

      if (!flw_statement_is_access (statement))
        continue;
      for (int loop = statement->loop; loop >= 0; loop = plan->workload->statements[loop].loop)
        steps *= MIN (plan->counts[loop], 2 * window_of (sampler, loop));
      work += steps * MAX (plan->group_items, 8 * plan->group_warps);
    }
  return work;
}

/* Gives up detail, the least telling first, until a round is within the budget. */
static void
fit_budget (Sampler *sampler)
{
  sampler->resident = (guint) MIN (MIN (sampler->plan->resident, sampler->plan->unit_groups), MAX_RESIDENT);
  sampler->stream_window = FULL_WINDOW;
  sampler->outer_window = FULL_WINDOW / 4;
  while (work_of_round (sampler) > BUDGET)
    if (sampler->outer_window > 1)
      sampler->outer_window /= 2;
    else if (sampler->resident > 1)
      sampler->resident /= 2;
    else if (sampler->stream_window > 1)
      sampler->stream_window /= 2;
    else
      break;
}

/* Groups that are left out of a round take their share of L1 with them. */
static FlwLruCache *
make_l1 (const Sampler *sampler)
{
  const FlwPlan *plan = sampler->plan;
  double bytes = MIN (plan->params[FLW_PARAM_L1_KIB], 4096) * 1024;

  if (bytes <= 0)
    return NULL;
  if (plan->params[FLW_PARAM_L1_UNIFIED] != 0)
    bytes = MAX (bytes - plan->resident * plan->local_bytes, bytes / 8);
  return flw_lru_cache_new (
      (guint) (bytes / FLW_LINE_BYTES * sampler->resident / MIN (plan->resident, plan->unit_groups)));
}

/* Units take groups as they come free, so those that share a unit are as good as drawn by lot. */
static double
choose_group (Sampler *sampler)
{
  guint64 groups = (guint64) sampler->plan->groups;
  guint64 group = flw_mix (sampler->n_chosen) % groups;

  for (guint i = 0; i < sampler->n_chosen;)
    if (sampler->chosen[i++] == (double) group)
      {
        group = (group + 1) % groups;
        i = 0;
      }
  return sampler->chosen[sampler->n_chosen++] = (double) group;
}

static void
enter_group (Sampler *sampler, guint member)
{
  const FlwPlan *plan = sampler->plan;
  double group = sampler->chosen[sampler->n_chosen - sampler->round_groups + member];
  double row = floor (group / plan->grid[0]);

  sampler->scope.values[FLW_VARIABLE_GROUP_X] = group - row * plan->grid[0];
  sampler->scope.values[FLW_VARIABLE_GROUP_Y] = row;
  sampler->scope.lanes[FLW_VARIABLE_X] = sampler->x + member * plan->group_items;
  sampler->scope.lanes[FLW_VARIABLE_Y] = sampler->y + member * plan->group_items;
}

static void
start_round (Sampler *sampler, guint groups)
{
  const FlwPlan *plan = sampler->plan;
  const double *values = sampler->scope.values;

  sampler->round_groups = groups;
  for (guint member = 0; member < groups; member++)
    choose_group (sampler);
  for (guint member = 0, at = 0; member < groups; member++)
    {
      enter_group (sampler, member);
      for (guint i = 0; i < plan->group_items; i++, at++)
        {
          sampler->x[at] = values[FLW_VARIABLE_GROUP_X] * plan->launch->group[0] + sampler->local_x[i];
          sampler->y[at] = values[FLW_VARIABLE_GROUP_Y] * plan->launch->group[1] + sampler->local_y[i];
        }
    }
}

static gboolean
refuse_index (const Sampler *sampler, const FlwStatement *statement, double index)
{
  const FlwPlan *plan = sampler->plan;
  g_autofree char *value = flw_format_trimmed (isfinite (index) ? index : NAN, 1);
  g_autofree char *length = flw_format_fixed (plan->lengths[statement->array], 0);

  flw_refuse (sampler->error, _ ("The index %s lies outside “%s”, whose length is %s"), value,
              plan->workload->arrays[statement->array].name, length);
  return flw_workload_locate_error (plan->workload, statement->line, sampler->error);
}

static gboolean
find_addresses (Sampler *sampler, const FlwStatement *statement)
{
  const FlwPlan *plan = sampler->plan;
  guint64 base = (guint64) (statement->array + 1) << ARRAY_SHIFT;
  guint element = plan->workload->arrays[statement->array].element_bytes;
  double length = plan->lengths[statement->array];
  double indices[FLW_EXPRESSION_LANES], active[FLW_EXPRESSION_LANES];

  for (guint first = 0; first < plan->group_items; first += FLW_EXPRESSION_LANES)
    {
      guint count = MIN (plan->group_items - first, FLW_EXPRESSION_LANES);

      flw_expression_evaluate (statement->value, &sampler->scope, first, count, indices);
      if (statement->condition != NULL)
        flw_expression_evaluate (statement->condition, &sampler->scope, first, count, active);
      for (guint i = 0; i < count; i++)
        if (statement->condition != NULL && active[i] == 0)
          sampler->addresses[first + i] = FLW_NO_ADDRESS;
        else if (indices[i] >= 0 && indices[i] < length)
          sampler->addresses[first + i] = base + (guint64) (gint64) indices[i] * element;
        else
          return refuse_index (sampler, statement, indices[i]);
    }
  return TRUE;
}

/* Even a broadcast takes a pass for each 8 bytes that 32 work-items receive. */
static double
count_passes (const FlwPlan *plan, const FlwStatement *statement, const FlwRequest *request)
{
  double passes = flw_request_count_passes (request);

  if (statement->kind == FLW_STATEMENT_ATOMIC)
    return passes * MAX (1.0, (double) request->n_items / flw_request_count_words (request));
  return MAX (passes, MAX (statement->bytes / 8.0, 1) * plan->warp / 32.0);
}

static void
add_path_cost (const FlwPlan *plan, const FlwStatement *statement, const FlwRequest *request, double weight,
               FlwAccessCost *cost)
{
  const double *params = plan->params;
  double passes = count_passes (plan, statement, request);
  double sectors, cycles;

  cost->items += weight * request->n_items;
  if (!flw_statement_is_global (statement, plan->workload))
    {
      cost->cycles += weight * passes * params[FLW_PARAM_LOCAL_CYCLES];
      return;
    }
  sectors = flw_request_count_sectors (request);
  cycles = MAX (request->n_lines * params[FLW_PARAM_LINE_CYCLES], sectors * params[FLW_PARAM_SECTOR_CYCLES]);
  cost->cycles +=
      weight * (params[FLW_PARAM_ACCESS_CYCLES] + MAX (cycles, passes * params[FLW_PARAM_PASS_CYCLES]));
  cost->sectors += weight * sectors;
  if (statement->kind == FLW_STATEMENT_ATOMIC)
    cost->atomic_turns +=
        weight * (sectors + MAX (0.0, (double) request->n_items - flw_request_count_words (request)));
}

/* Stores and atomics go through to L2. Returns whether anything got there. */
static gboolean
add_l2_cost (Sampler *sampler, const FlwStatement *statement, const FlwRequest *request, double weight,
             FlwAccessCost *cost)
{
  const double *params = sampler->plan->params;
  gboolean reached = FALSE;

  for (guint i = 0; i < request->n_lines; i++)
    {
      guint32 words = request->words[i];
      guint mask = flw_sectors_touched (words, FLW_SECTOR_BYTES);
      double slots;

      if (statement->kind == FLW_STATEMENT_LOAD && sampler->l1 != NULL)
        mask = flw_lru_cache_touch (sampler->l1, request->lines[i],
                                    flw_sectors_touched (words, (guint) params[FLW_PARAM_L1_FETCH]));
      if (mask == 0)
        continue;
      slots = flw_sectors_count (mask);
      cost->l2_sectors += weight * slots;
      if (statement->kind == FLW_STATEMENT_STORE)
        slots +=
            flw_sectors_count (mask & ~flw_sectors_filled (words)) * (params[FLW_PARAM_PARTIAL_WRITE] - 1);
      cost->l2_bytes += weight * MAX (slots * FLW_SECTOR_BYTES, params[FLW_PARAM_L2_SLICE_BYTES]);
      reached = TRUE;
    }
  return reached;
}

static void
step_group (Sampler *sampler, guint index, double weight)
{
  const FlwPlan *plan = sampler->plan;
  const FlwStatement *statement = &plan->workload->statements[index];
  FlwAccessCost *cost = &sampler->costs[index];
  gboolean is_global = flw_statement_is_global (statement, plan->workload);
  gboolean missed = FALSE;
  guint span = plan->warp;
  FlwRequest request;

  if (statement->kind == FLW_STATEMENT_STORE)
    span = (guint) CLAMP (span * plan->params[FLW_PARAM_MERGED_WARPS], span, 2 * FLW_EXPRESSION_LANES);
  for (guint first = 0; first < plan->group_items; first += plan->warp)
    {
      guint left = plan->group_items - first;

      flw_request_gather (&request, sampler->addresses + first, MIN (left, plan->warp), statement->bytes);
      if (request.n_items > 0)
        add_path_cost (plan, statement, &request, weight, cost);
      if (!is_global || first % span >= plan->warp)
        continue;
      if (span > plan->warp)
        flw_request_gather (&request, sampler->addresses + first, MIN (left, span), statement->bytes);
      missed |= add_l2_cost (sampler, statement, &request, weight, cost);
    }
  if (missed)
    cost->miss_share += weight / plan->groups / plan->repeats[index];
}

static gboolean
step_access (Sampler *sampler, guint index, double weight)
{
  const FlwStatement *statement = &sampler->plan->workload->statements[index];
  guint groups = flw_statement_is_global (statement, sampler->plan->workload) ? sampler->round_groups : 1;

  for (guint member = 0; member < groups; member++)
    {
      enter_group (sampler, member);
      if (!find_addresses (sampler, statement))
        return FALSE;
      step_group (sampler, index, weight * sampler->round_groups / groups);
    }
  return TRUE;
}

static gboolean step_range (Sampler *sampler, guint first, guint end, double weight);

static double
turnover (const Sampler *sampler)
{
  return sampler->l1 != NULL ? flw_lru_cache_get_turnover (sampler->l1) : 0;
}

static gboolean
step_loop (Sampler *sampler, guint index, double weight)
{
  const FlwStatement *loop = &sampler->plan->workload->statements[index];
  double *counter = &sampler->scope.values[FLW_VARIABLE_LOOP + loop->depth];
  double passes = sampler->plan->counts[index];
  guint window = window_of (sampler, index);
  double scale = MAX ((passes - window) / window, 1);
  double before = 0;

  for (guint pass = 0; pass < MIN (passes, 2 * window); pass++)
    {
      if (pass == window)
        before = turnover (sampler);
      *counter = pass;
      if (!step_range (sampler, index + 1, loop->end, pass < window ? weight : weight * scale))
        return FALSE;
    }
  *counter = 0;
  /* The passes that were left out may have swept the cache. */
  if ((turnover (sampler) - before) * (scale - 1) >= 1)
    flw_lru_cache_clear (sampler->l1);
  return TRUE;
}

static gboolean
step_range (Sampler *sampler, guint first, guint end, double weight)
{
  for (guint i = first; i < end; i++)
    {
      const FlwStatement *statement = &sampler->plan->workload->statements[i];

      if (flw_statement_is_access (statement) && !step_access (sampler, i, weight))
        return FALSE;
      if (statement->kind != FLW_STATEMENT_LOOP)
        continue;
      if (!step_loop (sampler, i, weight))
        return FALSE;
      i = statement->end - 1;
    }
  return TRUE;
}

/* A small grid is run whole if the budget allows, because its edges weigh much. */
static double
count_sampled (const Sampler *sampler)
{
  double groups = sampler->plan->groups;
  double affordable = MAX (floor (BUDGET / work_of_round (sampler)), 1) * sampler->resident;

  return MIN (affordable, groups <= MAX_GROUPS ? groups : SAMPLED_GROUPS);
}

/* Rounds follow each other in one L1 for as many waves as a unit has. The rounds that find it empty stand for
 * the first wave, and the others for the rest. */
static gboolean
run_rounds (Sampler *sampler)
{
  const FlwPlan *plan = sampler->plan;
  guint sampled = (guint) count_sampled (sampler), cold = 0;
  guint period = sampler->resident * (guint) MIN (plan->waves, MAX_GROUPS);
  double first_wave = plan->resident * plan->params[FLW_PARAM_UNITS];

  for (guint done = 0; done < sampled; done += period)
    cold += MIN (sampler->resident, sampled - done);
  while (sampler->n_chosen < sampled)
    {
      gboolean is_cold = sampler->n_chosen % period == 0;
      double weight = plan->groups / sampled;

      if (cold < sampled && sampled < plan->groups)
        weight = is_cold ? first_wave / cold : (plan->groups - first_wave) / (sampled - cold);
      if (is_cold && sampler->l1 != NULL)
        flw_lru_cache_clear (sampler->l1);
      start_round (sampler, MIN (sampler->resident, sampled - sampler->n_chosen));
      if (!step_range (sampler, plan->launch->first, plan->launch->end, weight))
        return FALSE;
    }
  return TRUE;
}

gboolean
flw_sample_launch (const FlwPlan *plan, FlwAccessCost *costs, GError **error)
{
  g_autofree Sampler *sampler = g_new0 (Sampler, 1);
  g_autofree double *positions = NULL;
  g_autoptr (FlwLruCache) l1 = NULL;

  sampler->plan = plan;
  sampler->costs = costs;
  sampler->error = error;
  fit_budget (sampler);
  sampler->l1 = l1 = make_l1 (sampler);
  sampler->x = positions = g_new (double, 2 * sampler->resident * plan->group_items);
  sampler->y = positions + sampler->resident * plan->group_items;
  for (guint i = 0; i < plan->group_items; i++)
    {
      guint row = i / plan->launch->group[0];

      sampler->local_x[i] = i % plan->launch->group[0];
      sampler->local_y[i] = row;
    }
  sampler->scope.values[FLW_VARIABLE_N] = plan->size;
  sampler->scope.lanes[FLW_VARIABLE_LOCAL_X] = sampler->local_x;
  sampler->scope.lanes[FLW_VARIABLE_LOCAL_Y] = sampler->local_y;
  return run_rounds (sampler);
}
