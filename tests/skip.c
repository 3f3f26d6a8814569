/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Stands in for a test program that can't run here, so that it is counted, with its reason. */

#include <stdio.h>

int
main (int argc, char **argv)
{
  printf ("1..0 # SKIP %s\n", argv[argc - 1]);
  return 0;
}
