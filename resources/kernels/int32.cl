/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Integer throughput, in CHAINS independent chains. Both recurrences are linear, so the host can jump
 * straight to their ends. Additions to one variable would be folded together, so two take turns. They
 * subtract, since Radeons have an instruction that adds three numbers, which would do two steps in one. */

#define MULTIPLY_ADD(x, y) x = x * a + y
#define ADD(x, y) x -= y, y -= x

TRIAL (NUMBER (4, uint, a) NUMBER (5, uint, b))
BEGIN
  VECTOR (uint) x[CHAINS], y[CHAINS], total = SPLAT (uint, 0);

  STAMP_START;
  UNROLLED for (uint c = 0; c < CHAINS; c++)
    {
      x[c] = START (c);
      y[c] = SPLAT (uint, b);
    }

  ROLLED for (uint pass = 0; pass < passes; pass++)
    UNROLLED for (uint step = 0; step < STEPS; step++)
      UNROLLED for (uint c = 0; c < CHAINS; c++)
        OPERATION (x[c], y[c]);

  UNROLLED for (uint c = 0; c < CHAINS; c++)
    total += (2 * c + 1) * x[c];
  REPORT (SUM (total));
  STAMP_END;
END
