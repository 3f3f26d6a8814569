/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>
#include <string.h>

#include "base/flw-error.h"
#include "base/flw-i18n.h"
#include "base/flw-text.h"
#include "cards/catalogue/flw-catalogue.h"
#include "config.h"
#include "model/flw-calibration.h"
#include "model/flw-model-data.h"
#include "model/gpgpusim/flw-gpgpusim.h"

#define WARP 32
#define LINE_BYTES 128
#define VOLTA 70
#define MAX_TESTED_UNITS 80
#define MAX_ALU_LATENCY 511

/* A kind of memory as the simulator's own configurations set it, with timings in cycles of MHZ. */
typedef struct
{
  int width, burst, ratio;
  double mhz;
  int timings[10];
  const char *mapping;
} Dram;

static const char *const timing_names[] = {
  "RRD", "RCD", "RAS", "RP", "RC", "CL", "WL", "CDLR", "WR", "RTPL"
};
static const Dram hbm = { 16, 2, 2, 850, { 3, 12, 28, 12, 40, 12, 2, 3, 10, 3 }, "RBBBCCCB.CCCSSSSS" };
static const Dram gddr6 = { 2, 16, 4, 3500, { 12, 24, 55, 24, 78, 24, 8, 10, 24, 4 }, "RBBBCCCC.BCCSSSSS" };
static const Dram gddr5 = { 4, 8, 4, 2500, { 8, 16, 37, 16, 52, 16, 6, 7, 16, 3 }, "RBBBCCCC.BCCSSSSS" };
static const Dram ddr = { 4, 8, 2, 800, { 8, 12, 25, 10, 35, 10, 7, 6, 11, 3 }, "RBBBCCCC.BCCSSSSS" };

typedef struct
{
  FlwMachine machine;
  int capability;
  int schedulers;
  GHashTable *lines; /* From an option's name to the rest of its line. */
  GString *notes;
  GPtrArray *warnings;
} Export;

static int
whole (const Export *export, FlwParam param)
{
  return (int) CLAMP (round (export->machine.values[param]), 0, G_MAXINT / 1024);
}

/* The value rests on PARAM, or with FLW_N_PARAMS on what is usual in the family. */
G_GNUC_PRINTF (4, 5)
static void
set (Export *export, const char *option, FlwParam param, const char *format, ...)
{
  FlwOrigin origin = param < FLW_N_PARAMS ? export->machine.origins[param] : FLW_ORIGIN_DEFAULT;
  const char *mark = origin <= FLW_ORIGIN_ESTIMATE   ? "family default"
                     : origin == FLW_ORIGIN_MEASURED ? "measured"
                                                     : "known";
  g_autofree char *value = NULL;
  va_list args;

  va_start (args, format);
  value = g_strdup_vprintf (format, args);
  va_end (args);
  g_hash_table_insert (export->lines, (gpointer) option, g_strdup_printf ("%s  # %s", value, mark));
}

/* TEXT is marked with N_(), and has no more than one %s. It goes to the user and, in English, into the file.
 */
static void
remark (Export *export, const char *text, const char *argument)
{
  g_autofree char *clean = flw_text_clean (argument != NULL ? argument : "");

  g_string_append (export->notes, "# ");
  g_string_append_printf (export->notes, text, clean);
  g_string_append (export->notes, ".\n");
  g_ptr_array_add (export->warnings, g_strdup_printf (_ (text), clean));
}

static void
set_version (Export *export)
{
  int capability = export->capability;

  set (export, "gpgpu_compute_capability_major", FLW_PARAM_FP32_RATE, "%d", capability / 10);
  set (export, "gpgpu_compute_capability_minor", FLW_PARAM_FP32_RATE, "%d", capability % 10);
  set (export, "gpgpu_ptx_force_max_capability", FLW_PARAM_FP32_RATE, "%d", capability);
  set (export, "gpgpu_occupancy_sm_number", FLW_PARAM_FP32_RATE, "%d", capability);
  set (export, "gpgpu_coalesce_arch", FLW_PARAM_FP32_RATE, "%d", MAX (capability, 13));
}

static void
set_occupancy (Export *export)
{
  static const char *const local_sizes[] = { "gpgpu_shmem_size", "gpgpu_shmem_sizeDefault",
                                             "gpgpu_shmem_size_PrefL1", "gpgpu_shmem_size_PrefShared" };
  int local_bytes = whole (export, FLW_PARAM_LOCAL_KIB) * 1024;

  set (export, "gpgpu_n_clusters", FLW_PARAM_UNITS, "%d", whole (export, FLW_PARAM_UNITS));
  set (export, "gpgpu_shader_core_pipeline", FLW_PARAM_MAX_ITEMS, "%d:%d",
       CLAMP (whole (export, FLW_PARAM_MAX_ITEMS) / WARP, 1, 64) * WARP, WARP);
  set (export, "gpgpu_shader_cta", FLW_PARAM_MAX_GROUPS, "%d",
       MIN (whole (export, FLW_PARAM_MAX_GROUPS), 32));
  set (export, "gpgpu_shader_registers", FLW_PARAM_REGISTERS, "%d", whole (export, FLW_PARAM_REGISTERS));
  set (export, "gpgpu_registers_per_block", FLW_PARAM_REGISTERS, "%d",
       MIN (whole (export, FLW_PARAM_REGISTERS), 65536));
  set (export, "gpgpu_shmem_per_block", FLW_PARAM_LOCAL_KIB, "%d", MIN (local_bytes, 49152));
  set (export, "gpgpu_shmem_num_banks", FLW_N_PARAMS, "%d", export->capability < 20 ? 16 : 32);
  for (gsize i = 0; i < G_N_ELEMENTS (local_sizes); i++)
    set (export, local_sizes[i], FLW_PARAM_LOCAL_KIB, "%d", local_bytes);
}

/* The cycles between two warps in each of PIPES pipelines, for them to have the rate of PARAM together. */
static int
initiation (const Export *export, FlwParam param, int pipes)
{
  return (int) CLAMP (round (pipes * WARP / export->machine.values[param]), 1, 256);
}

static void
set_other_pipes (Export *export, int int_pipes)
{
  int pipes = export->schedulers;
  int integer = initiation (export, FLW_PARAM_INT_RATE, int_pipes);
  int fp64 = initiation (export, FLW_PARAM_FP64_RATE, pipes), fp64_latency = MAX (fp64, 8);
  int sfu = initiation (export, FLW_PARAM_SFU_RATE, pipes);
  int latency =
      CLAMP (whole (export, FLW_PARAM_ALU_LATENCY), MIN (integer, MAX_ALU_LATENCY), MAX_ALU_LATENCY);

  set (export, "ptx_opcode_initiation_int", FLW_PARAM_INT_RATE, "%d,%d,%d,%d,8,4", integer, integer, integer,
       integer);
  set (export, "ptx_opcode_latency_int", FLW_PARAM_ALU_LATENCY, "%d,%d,%d,%d,145,32", latency,
       MAX (latency, 13), latency, latency);
  set (export, "ptx_opcode_latency_fp", FLW_PARAM_ALU_LATENCY, "%d,%d,%d,%d,39", latency, MAX (latency, 13),
       latency, latency);
  set (export, "gpgpu_num_dp_units", FLW_PARAM_FP64_RATE, "%d",
       export->machine.values[FLW_PARAM_FP64_RATE] > 0 ? pipes : 0);
  set (export, "ptx_opcode_initiation_dp", FLW_PARAM_FP64_RATE, "%d,%d,%d,%d,130", fp64, fp64, fp64, fp64);
  set (export, "ptx_opcode_latency_dp", FLW_N_PARAMS, "%d,%d,%d,%d,330", fp64_latency, MAX (fp64_latency, 19),
       fp64_latency, fp64_latency);
  set (export, "gpgpu_num_sfu_units", FLW_PARAM_SFU_RATE, "%d", pipes);
  set (export, "ptx_opcode_initiation_sfu", FLW_PARAM_SFU_RATE, "%d", sfu);
  set (export, "ptx_opcode_latency_sfu", FLW_N_PARAMS, "%d", MAX (sfu, 21));
}

/* One FP32 pipeline for each scheduler, where the lanes divide so; the sub-core model needs that. */
static void
set_pipes (Export *export)
{
  int lanes = MAX (whole (export, FLW_PARAM_FP32_RATE), 1), width = export->schedulers;
  int cycles = (width * WARP + lanes - 1) / lanes, pipes;
  int int_width = export->capability >= VOLTA ? width : 0;
  int fp64_width = export->machine.values[FLW_PARAM_FP64_RATE] > 0 ? width : 0;
  g_autofree char *widths = NULL;

  while (lanes * cycles % WARP != 0)
    cycles++;
  pipes = lanes * cycles / WARP;
  widths = g_strdup_printf ("%d,%d,%d,%d,%d", pipes, fp64_width, int_width, width, width);
  set (export, "gpgpu_num_sp_units", FLW_PARAM_FP32_RATE, "%d", pipes);
  set (export, "ptx_opcode_initiation_fp", FLW_PARAM_FP32_RATE, "%d,%d,%d,%d,%d", cycles, MAX (cycles, 2),
       cycles, cycles, MAX (cycles, 4));
  set (export, "gpgpu_num_sched_per_core", FLW_N_PARAMS, "%d", width);
  set (export, "gpgpu_sub_core_model", FLW_N_PARAMS, "%d", export->capability >= 50 && pipes == width);
  set (export, "gpgpu_pipeline_widths", FLW_N_PARAMS, "%s,%s,%d%s", widths, widths, 2 * pipes,
       int_width > 0 ? ",4,4" : "");
  set_other_pipes (export, int_width > 0 ? int_width : pipes);
}

static void
set_l1 (Export *export)
{
  static const char *const caches[] = { "gpgpu_cache:dl1", "gpgpu_cache:dl1PrefL1",
                                        "gpgpu_cache:dl1PrefShared" };
  int kib = whole (export, FLW_PARAM_L1_KIB), local_kib = whole (export, FLW_PARAM_LOCAL_KIB);
  int own_kib = kib > 0 ? kib : export->capability < 50 ? 16 : export->capability < 60 ? 24 : 48;
  g_autoptr (GString) carve_outs = g_string_new ("0");

  for (int size = 8; size < local_kib; size *= 2)
    g_string_append_printf (carve_outs, ",%d", size);
  set (export, "gpgpu_gmem_skip_L1D", FLW_PARAM_L1_KIB, "%d", kib == 0);
  set (export, "gpgpu_shmem_option", FLW_PARAM_LOCAL_KIB, "%s,%d", carve_outs->str, local_kib);
  /* The unified size must be a multiple of the 32 KiB that the cache's own line gives. */
  set (export, "gpgpu_unified_l1d_size", FLW_PARAM_L1_KIB, "%d", (MAX (kib, local_kib + 1) + 31) / 32 * 32);
  for (gsize i = 0; i < G_N_ELEMENTS (caches); i++)
    if (export->capability >= VOLTA)
      set (export, caches[i], FLW_N_PARAMS, "S:4:128:64,L:T:m:L:L,A:512:8,16:0,32");
    else
      set (export, caches[i], FLW_PARAM_L1_KIB, "S:4:128:%d,L:L:s:N:L,A:256:8,16:0,32", 2 * own_kib);
}

/* Each stage is given what it adds to the one before. */
static void
set_latencies (Export *export)
{
  const double *values = export->machine.values;
  int l1 = CLAMP (whole (export, FLW_PARAM_L1_LATENCY), 1, MAX (whole (export, FLW_PARAM_L2_LATENCY) - 1, 1));
  int l2 = MAX (whole (export, FLW_PARAM_L2_LATENCY), l1 + 1);

  set (export, "gpgpu_smem_latency", FLW_PARAM_LOCAL_LATENCY, "%d",
       MAX (whole (export, FLW_PARAM_LOCAL_LATENCY), 2));
  set (export, "gpgpu_l1_latency", FLW_PARAM_L1_LATENCY, "%d", l1);
  set (export, "gpgpu_l2_rop_latency", FLW_PARAM_L2_LATENCY, "%d", l2 - l1);
  set (export, "dram_latency", FLW_PARAM_DRAM_LATENCY, "%d",
       MAX (whole (export, FLW_PARAM_DRAM_LATENCY) - l2, 1));
  set (export, "gpgpu_kernel_launch_latency", FLW_PARAM_LAUNCH_US, "%.0f",
       MIN (values[FLW_PARAM_LAUNCH_US] * values[FLW_PARAM_CLOCK_MHZ], 1e9));
}

/* Whether an L2 of LINES divides evenly among CHANNELS. */
static gboolean
set_l2 (Export *export, gint64 lines, int channels)
{
  int rounded = 1 << g_bit_storage (channels - 1);

  for (int slices = 2; slices >= 1; slices--)
    for (int sets = 64; sets >= 16; sets /= 2)
      {
        gint64 ways = lines / (channels * slices * sets);
        int indexed = rounded * slices;

        if (ways * channels * slices * sets != lines || (ways < 8 && sets > 16 && lines > 0))
          continue;
        if (lines == 0)
          set (export, "gpgpu_cache:dl2", FLW_PARAM_L2_KIB, "none");
        else
          set (export, "gpgpu_cache:dl2", FLW_PARAM_L2_KIB, "S:%d:128:%d,L:B:m:L:P,A:192:4,32:0,32", sets,
               (int) ways);
        set (export, "gpgpu_n_sub_partition_per_mchannel", FLW_N_PARAMS, "%d", slices);
        set (export, "gpgpu_memory_partition_indexing", FLW_N_PARAMS, "%d",
             indexed >= 16 && indexed <= 64 ? 2 : 0);
        return TRUE;
      }
  return FALSE;
}

/* The count nearest to the real one that gives the L2 its exact size. One channel always does. */
static int
choose_channels (Export *export, const Dram *dram)
{
  double bits = flw_spec_get (&export->machine.spec, FLW_FIELD_BUS_BITS);
  int real = (int) CLAMP (round ((bits > 0 ? bits : 128) / 8 / dram->width), 1, 1024);
  gint64 lines = (gint64) (whole (export, FLW_PARAM_L2_KIB) + 1) / 2 * 2048 / LINE_BYTES;
  int channels = real;

  for (int step = 1; !set_l2 (export, lines, channels); step++)
    channels = real + (step % 2 != 0 ? -(step + 1) / 2 : step / 2);
  if (channels != real)
    remark (
        export,
        N_ ("The L2 does not divide among the real channels, so their number differs and the DRAM clock makes up for it"),
        NULL);
  set (export, "gpgpu_n_mem", channels == real ? FLW_PARAM_DRAM_GBS : FLW_N_PARAMS, "%d", channels);
  return channels;
}

static const Dram *
choose_dram (const FlwSpec *spec)
{
  const char *type = spec->memory_type != NULL ? spec->memory_type : "GDDR5";

  if (g_str_has_prefix (type, "HBM"))
    return &hbm;
  if (g_str_has_prefix (type, "GDDR6") || g_str_has_prefix (type, "GDDR7"))
    return &gddr6;
  return g_str_has_prefix (type, "GDDR5") ? &gddr5 : &ddr;
}

static void
set_timings (Export *export, const Dram *dram, double mhz)
{
  int burst_cycles = dram->burst / dram->ratio;
  g_autoptr (GString) timings = g_string_new (NULL);

  g_string_printf (timings, "nbk=16:CCD=%d", burst_cycles);
  for (gsize i = 0; i < G_N_ELEMENTS (timing_names); i++)
    {
      if (g_str_equal (timing_names[i], "RTPL"))
        g_string_append_printf (timings, ":nbkgrp=4:CCDL=%d", burst_cycles + MIN (burst_cycles, 2));
      g_string_append_printf (timings, ":%s=%.0f", timing_names[i],
                              ceil (dram->timings[i] * mhz / dram->mhz));
    }
  set (export, "gpgpu_dram_timing_opt", FLW_N_PARAMS, "%s", timings->str);
}

static void
set_memory (Export *export)
{
  const double *values = export->machine.values;
  const Dram *dram = choose_dram (&export->machine.spec);
  double mhz =
      values[FLW_PARAM_DRAM_GBS] * 1000 / (choose_channels (export, dram) * dram->width * dram->ratio);
  char core[G_ASCII_DTOSTR_BUF_SIZE], memory[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (core, sizeof core, "%.10g", values[FLW_PARAM_CLOCK_MHZ]);
  g_ascii_formatd (memory, sizeof memory, "%.10g", mhz);
  set (export, "gpgpu_clock_domains", FLW_PARAM_DRAM_GBS, "%s:%s:%s:%s", core, core, core, memory);
  set (export, "gpgpu_dram_buswidth", FLW_N_PARAMS, "%d", dram->width);
  set (export, "gpgpu_dram_burst_length", FLW_N_PARAMS, "%d", dram->burst);
  set (export, "dram_data_command_freq_ratio", FLW_N_PARAMS, "%d", dram->ratio);
  set (export, "dram_dual_bus_interface", FLW_N_PARAMS, "%d", dram == &hbm);
  set (export, "gpgpu_mem_addr_mapping", FLW_N_PARAMS,
       "dramid@8;00000000.00000000.00000000.00000000.0000RRRR.RRRRRRRR.%s", dram->mapping);
  set_timings (export, dram, mhz);
}

static void
take_latencies (Export *export, const FlwRun *run)
{
  FlwMachine measured = export->machine;
  gboolean any = FALSE;

  flw_machine_calibrate (&measured, run);
  for (FlwParam param = FLW_PARAM_LOCAL_LATENCY; param <= FLW_PARAM_LAUNCH_US; param++)
    if (measured.origins[param] == FLW_ORIGIN_MEASURED)
      {
        flw_machine_set (&export->machine, param, measured.values[param], FLW_ORIGIN_MEASURED);
        any = TRUE;
      }
  if (!any)
    remark (
        export,
        N_ ("The run has no memory figures that can be trusted. A full run on an idle machine measures them"),
        NULL);
  else if (run->identity->card == NULL || g_strcmp0 (run->identity->card->id, measured.spec.id) != 0)
    remark (export, N_ ("The run was made on another device: %s"), run->identity->title);
}

static void
remark_on_limits (Export *export)
{
  const FlwSpec *spec = &export->machine.spec;

  if (whole (export, FLW_PARAM_UNITS) > MAX_TESTED_UNITS)
    remark (export, N_ ("GPGPU-Sim sizes its address windows for 80 SMs, and this card has more"), NULL);
  if (flw_spec_gpus (spec, FLW_COUNT_HEADLINE) > 1)
    remark (export, N_ ("This is one of the board’s GPUs"), NULL);
  if (flw_spec_operations (spec, FLW_PRECISION_FP32, FLW_COUNT_HEADLINE) > 2)
    remark (export, N_ ("GPGPU-Sim has no extra MUL, so it counts 2 FLOP a cycle"), NULL);
}

/* A line of the template is a comment, or an option with one setting, or with one for before Volta and one
 * for since. A setting of * is worked out for the card, and - leaves the option out. */
static void
append_line (const Export *export, const char *line, GString *text)
{
  g_auto (GStrv) words = g_strsplit (line, " ", 3);
  const char *setting;

  if (*line != '-')
    {
      g_string_append_printf (text, "%s\n", line);
      return;
    }
  setting = words[2] != NULL && export->capability >= VOLTA ? words[2] : words[1];
  if (g_str_equal (setting, "*"))
    setting = g_hash_table_lookup (export->lines, words[0] + 1);
  if (!g_str_equal (setting, "-"))
    g_string_append_printf (text, "%s %s\n", words[0], setting);
}

static char *
fill_template (const Export *export)
{
  g_auto (GStrv) lines = g_strsplit (flw_model_text ("gpgpusim-template.txt"), "\n", -1);
  g_autofree char *name = flw_text_clean (flw_spec_title (&export->machine.spec));
  GString *text = g_string_new (NULL);

  g_string_printf (
      text, FLW_GPGPUSIM_NAME_LINE "%s\n# Written by Flopwise %s, with the defaults of the %s family.\n%s",
      name, APP_VERSION, export->machine.family, export->notes->str);
  for (char **line = lines; line[1] != NULL; line++)
    append_line (export, *line, text);
  return g_string_free (text, FALSE);
}

/* An architecture names no target where its chips differ, and a card of the user's has only that. */
static int
find_capability (const FlwSpec *spec)
{
  const GPtrArray *chips = flw_catalogue_chips ();
  const char *target = spec->target;

  for (guint i = 0; i < chips->len && target == NULL && spec->architecture != NULL; i++)
    if (g_strcmp0 (((const FlwSpec *) chips->pdata[i])->architecture, spec->architecture) == 0)
      target = ((const FlwSpec *) chips->pdata[i])->target;
  return target != NULL && g_str_has_prefix (target, "sm_") ? (int) g_ascii_strtoll (target + 3, NULL, 10)
                                                            : 0;
}

char *
flw_gpgpusim_export (const FlwMachine *machine, const FlwRun *run, GPtrArray *warnings, GError **error)
{
  g_autoptr (GHashTable) lines = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GString) notes = g_string_new (NULL);
  int capability = find_capability (&machine->spec);
  Export export = { *machine, capability, capability < 20 ? 1 : capability < 30 || capability == 60 ? 2 : 4,
                    lines,    notes,      warnings };

  if (capability == 0)
    {
      flw_refuse (error, _ ("GPGPU-Sim models only NVIDIA’s GPUs, and %s is not known to be one"),
                  flw_spec_title (&machine->spec));
      return NULL;
    }
  /* The file gives the card as it is sold, even where the model assumes a lower clock. */
  if (machine->origins[FLW_PARAM_CLOCK_MHZ] == FLW_ORIGIN_CATALOGUE)
    export.machine.values[FLW_PARAM_CLOCK_MHZ] = flw_spec_clock_mhz (&machine->spec, FLW_COUNT_HEADLINE);
  if (run != NULL)
    take_latencies (&export, run);
  remark_on_limits (&export);
  set_version (&export);
  set_occupancy (&export);
  set_pipes (&export);
  set_l1 (&export);
  set_latencies (&export);
  set_memory (&export);
  return fill_template (&export);
}
