/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps one work-item busy, so that the driver's event timer can be compared with the host's clock. A round is
 * long because some software drivers end a loop after 65,535 of them. */
ROUTINE (uint, state, NUMBER (1, uint, rounds))
BEGIN
  uint x = state[0];

  for (uint i = 0; i < rounds; i++)
    UNROLLED for (uint step = 0; step < 128; step++)
      x = (x * x + i) ^ rounds;
  state[0] = x;
END
