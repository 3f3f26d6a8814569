/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "device/flw-timer.h"
#include "flw-test.h"

static void
test_timer (void)
{
  FlwTimer timer = { 0 }, slow = { 0 };

  g_assert_cmpfloat (flw_timer_choose (&timer, 5e-6, 20e-6), ==, 20e-6);
  g_assert_cmpfloat (flw_timer_choose (&timer, 0.00999, 0.01), ==, 0.00999);
  g_assert_cmpfloat (flw_timer_choose (&timer, 5e-6, 20e-6), ==, 5e-6);
  g_assert_cmpfloat (flw_timer_choose (&timer, 1e-4, 0.3), ==, 1e-4);
  g_assert_cmpfloat (flw_timer_choose (&timer, NAN, 0.01), ==, 0.01);
  g_assert_cmpfloat (flw_timer_choose (&timer, 0.011, 0.01), ==, 0.01);
  g_assert_cmpfloat (flw_timer_choose (&timer, 0.00999, 0.01), ==, 0.01);
  for (guint i = 0; i < 100; i++)
    g_assert_cmpfloat (flw_timer_choose (&slow, 0.0095, 0.01), ==, 0.01);
}

int
main (int argc, char **argv)
{
  flw_test_init (&argc, &argv);
  g_test_add_func ("/timer", test_timer);
  return g_test_run ();
}
