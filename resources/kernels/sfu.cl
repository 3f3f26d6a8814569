/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Special-function throughput. Four reciprocal square roots in a row give t^(1/16), and each chain sums that
 * over t, t + 1, t + 2 and so on. The host knows the sum from its integral; one root fewer is far off. */

TRIAL (NO_MORE)
BEGIN
  VECTOR (float) t[CHAINS], sum[CHAINS], total = SPLAT (float, 0);

  STAMP_START;
  UNROLLED for (uint c = 0; c < CHAINS; c++)
    {
      t[c] = CONVERT (float, START (c) + 256);
      sum[c] = SPLAT (float, 0);
    }

  ROLLED for (uint pass = 0; pass < passes; pass++)
    UNROLLED for (uint c = 0; c < CHAINS; c++)
      {
        sum[c] += RSQRT (RSQRT (RSQRT (RSQRT (t[c]))));
        t[c] += 1;
      }

  UNROLLED for (uint c = 0; c < CHAINS; c++)
    total += sum[c];
  REPORT (AS_UINT (SUM (total)));
  STAMP_END;
END
