/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A processor's clock. Each addition and each exclusive or takes one cycle and waits for the one before, so
 * one work-item does one operation a cycle. Additions alone would be folded together. */

#define FOUR_TIMES(statement) statement statement statement statement

TRIAL (NUMBER (4, uint, a) NUMBER (5, uint, b))
BEGIN
  uint x = seed;

  ROLLED for (uint pass = 0; pass < passes; pass++)
    {
      FOUR_TIMES (FOUR_TIMES (FOUR_TIMES (FOUR_TIMES (x = (x + a) ^ b;))))
    }
  REPORT (x);
END
