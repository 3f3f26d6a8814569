/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Random reads of single words, after APEX-Map.
 *
 * Coalescing: a team of 2^TEAM_BITS neighbouring work-items reads adjacent words from one random start.
 * Locality: the start is r^POWER of the way through memory, for a uniform r from 0 to 1. POWER is 1 / alpha,
 * so a higher one crowds the reads at the start, where the caches hold them. r is a 32-bit fraction. */

TRIAL (INPUT (4, uint, UNALIASED data) NUMBER (5, uint, team_bits) NUMBER (6, uint, unused_bits))
BEGIN
  const uint item = ITEM, team_mask = (1u << team_bits) - 1;
  uint r = SCRAMBLE ((item >> team_bits) + seed), total = 0;

  ROLLED for (uint pass = 0; pass < passes; pass++)
    UNROLLED for (uint step = 0; step < STEPS; step++)
      {
        r = r * 747796405u + 2891336453u;

        uint r2 = MUL_HI (r, r), r4 = MUL_HI (r2, r2);
        uint share = POWER == 1 ? r : POWER == 2 ? r2 : POWER == 4 ? r4 : MUL_HI (MUL_HI (r4, r4), r2);

        total += data[((share >> unused_bits) & ~team_mask) | (item & team_mask)];
      }
  REPORT (total);
END
