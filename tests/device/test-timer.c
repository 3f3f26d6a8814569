/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The choice of timer, on simulated devices. */

#include "device/flw-timer.h"
#include "flw-test.h"

#define SEEDS 100
#define LAUNCHES 300

typedef struct
{
  const char *name;
  double overhead, most_overhead; /* Of each launch, in seconds. */
  double waking;                  /* More, after a launch of over 100 microseconds. */
  double late_share;              /* Of launches, after which a busy host is up to 20 ms late. */
  double rate;                    /* Of the event timer where it is wrong, or 0 if it never is. */
  double over, under;             /* It is wrong on launches between these lengths, */
  guint after;                    /* once so many have been made for their own sake. */
  double least;                   /* The length of an empty launch. */
} Device;

typedef struct
{
  const Device *device;
  GRand *rand;
  double round_seconds;
  guint launches, probes;
  double longest_probe;
} Simulation;

static FlwTiming
simulate (Simulation *simulation, double seconds)
{
  const Device *device = simulation->device;
  gboolean is_wrong = device->rate != 0 && simulation->launches >= device->after && seconds > device->over
                      && (device->under == 0 || seconds < device->under);
  double host = seconds + g_rand_double_range (simulation->rand, device->overhead, device->most_overhead);

  if (seconds > 100e-6)
    host += device->waking;
  if (g_rand_double (simulation->rand) < device->late_share)
    host += 0.02 * pow (g_rand_double (simulation->rand), 2);
  return (FlwTiming){ is_wrong ? device->rate * seconds : seconds, host };
}

static gboolean
probe (guint32 rounds, FlwTiming *timing, gpointer data)
{
  Simulation *simulation = data;
  double seconds = 2e-6 + simulation->device->least + rounds * simulation->round_seconds;

  simulation->probes++;
  simulation->longest_probe = MAX (simulation->longest_probe, seconds);
  *timing = simulate (simulation, seconds);
  return TRUE;
}

/* Launches last from 5 microseconds to 10 ms. Returns whether the timer is trusted at the end. */
static gboolean
run (Simulation *simulation, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  FlwTimer timer;

  simulation->rand = rand;
  simulation->round_seconds = g_rand_double_range (rand, 0.1e-6, 10e-6);
  flw_timer_start (&timer, probe, simulation);
  while (simulation->launches < LAUNCHES)
    {
      FlwTiming timing = simulate (simulation, 5e-6 * pow (2000, g_rand_double (rand)));
      double chosen = flw_timer_choose (&timer, timing);

      g_assert_cmpfloat (chosen, ==, timer.is_trusted ? timing.event : timing.host);
      simulation->launches++;
    }
  flw_timer_audit (&timer);
  simulation->rand = NULL;
  return timer.is_trusted;
}

static void
test_device (gconstpointer data)
{
  const Device *device = data;

  for (guint32 seed = 0; seed < SEEDS; seed++)
    {
      Simulation simulation = { device };

      g_assert_cmpint (run (&simulation, seed), ==, device->rate == 0);
      g_assert_cmpfloat (simulation.longest_probe, <, 0.03);
    }
}

static void
test_few_probes (void)
{
  Simulation simulation = { &(Device){ "quiet", 10e-6, 100e-6 } };

  g_assert_true (run (&simulation, 1));
  g_assert_cmpuint (simulation.probes, <, 60);
}

static void
test_single_readings (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Simulation simulation = { &(Device){ "quiet", 10e-6, 20e-6 }, rand, 1e-6 };
  FlwTimer timer = { 0 };

  g_assert_cmpfloat (flw_timer_choose (&timer, (FlwTiming){ 0.00999, 0.01 }), ==, 0.01);
  flw_timer_start (&timer, probe, &simulation);
  g_assert_cmpfloat (flw_timer_choose (&timer, (FlwTiming){ 5e-6, 20e-6 }), ==, 5e-6);
  g_assert_cmpfloat (flw_timer_choose (&timer, (FlwTiming){ 1e-4, 0.3 }), ==, 1e-4);
  g_assert_cmpfloat (flw_timer_choose (&timer, (FlwTiming){ NAN, 0.01 }), ==, 0.01);
  g_assert_cmpfloat (flw_timer_choose (&timer, (FlwTiming){ 0.011, 0.01 }), ==, 0.01);
  g_assert_cmpfloat (flw_timer_choose (&timer, (FlwTiming){ 0.00999, 0.01 }), ==, 0.01);

  flw_timer_start (&timer, probe, &simulation);
  simulation.device = &(Device){ "stopped", 10e-6, 20e-6, .rate = 1e-6 };
  g_assert_cmpfloat (flw_timer_choose (&timer, (FlwTiming){ 1e-8, 0.012 }), ==, 0.012);
}

int
main (int argc, char **argv)
{
  static const Device devices[] = {
    { "/honest/prompt", 10e-6, 11e-6 },
    { "/honest/uneven", 10e-6, 100e-6 },
    { "/honest/slow-to-wake", 10e-6, 20e-6, 100e-6 },
    { "/honest/slow-to-launch", 400e-6, 600e-6 },
    { "/honest/never-short", 10e-6, 100e-6, .least = 2e-3 },
    { "/honest/busy", 10e-6, 100e-6, .late_share = 0.5 },
    { "/honest/very-busy", 10e-6, 100e-6, .late_share = 0.95 },
    { "/wrong/slow", 10e-6, 100e-6, .rate = 0.7 },
    { "/wrong/a-little-slow", 10e-6, 100e-6, .rate = 0.93 },
    { "/wrong/fast", 10e-6, 100e-6, .rate = 1.05 },
    { "/wrong/stopped", 10e-6, 100e-6, .rate = 1e-6 },
    { "/wrong/short-launches", 10e-6, 100e-6, .rate = 0.7, .under = 2e-3 },
    { "/wrong/long-launches-later", 10e-6, 100e-6, .rate = 0.7, .over = 4e-3, .after = 60 },
    { "/wrong/later", 10e-6, 100e-6, .rate = 0.7, .after = 60 },
    { "/wrong/last-launch", 10e-6, 100e-6, .rate = 0.7, .after = LAUNCHES - 1 },
    { "/wrong/short-launches-later-and-busy", 10e-6, 100e-6, .late_share = 0.5, .rate = 0.7, .under = 2e-3,
      .after = 60 },
  };

  flw_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (devices); i++)
    g_test_add_data_func (devices[i].name, &devices[i], test_device);
  g_test_add_func ("/few-probes", test_few_probes);
  g_test_add_func ("/single-readings", test_single_readings);
  return g_test_run ();
}
