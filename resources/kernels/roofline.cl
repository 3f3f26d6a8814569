/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads memory as stream.cl does, and works on each word.
 *
 * FORMULA=ROUNDS does ROUNDS multiply-adds on it, which sets the arithmetic intensity; each adds exactly 1.
 * The other two give 1 + x + x^2 + ... + x^255: HORNER with 510 operations, and PRODUCT with 22, as
 * (1 + x) (1 + x^2) (1 + x^4) ... (1 + x^128). */

#define ROUNDS 1
#define HORNER 2
#define PRODUCT 3

#define EACH_STREAM UNROLLED for (uint s = 0; s < STREAMS; s++)

TRIAL (INPUT (4, VECTOR (uint), UNALIASED from)
       NUMBER (5, uint, rounds) NUMBER (6, uint, first) NUMBER (7, float, one))
BEGIN
  const uint size = GROUP_SIZE, chunk = first + GROUP_NUMBER;
  VECTOR (uint) total = SPLAT (uint, 0);
  VECTOR (float) sum = SPLAT (float, 0);

  for (uint load = 0; load < LOADS; load++)
    {
      const uint at = (chunk * STREAMS * LOADS + load) * size + ITEM_IN_GROUP;
      VECTOR (float) x[STREAMS], y[STREAMS];

#if FORMULA == ROUNDS
      /* These bits are 2^23 plus the word's low byte. */
      EACH_STREAM x[s] = AS_FLOATS ((from[at + s * LOADS * size] & 255) | 0x4b000000);
      ROLLED for (uint i = 0; i < rounds / 16; i++)
        UNROLLED for (uint j = 0; j < 16; j++)
          EACH_STREAM x[s] = x[s] * one + 1;
      ROLLED for (uint i = 0; i < rounds % 16; i++)
        EACH_STREAM x[s] = x[s] * one + 1;
      EACH_STREAM total += AS_UINTS (x[s]);
#else
      /* These bits are a number from 127/128 to 1. */
      EACH_STREAM x[s] = AS_FLOATS ((from[at + s * LOADS * size] & 0x1ffff) | 0x3f7e0000);
#if FORMULA == HORNER
      EACH_STREAM y[s] = SPLAT (float, one);
      ROLLED for (uint i = 0; i < 17; i++)
        UNROLLED for (uint j = 0; j < 15; j++)
          EACH_STREAM y[s] = y[s] * x[s] + 1;
#else
      EACH_STREAM y[s] = one + x[s];
      UNROLLED for (uint i = 0; i < 7; i++)
        EACH_STREAM
        {
          x[s] *= x[s];
          y[s] = y[s] * x[s] + y[s];
        }
#endif
      EACH_STREAM sum += y[s];
#endif
    }
  REPORT (FORMULA == ROUNDS ? SUM (total) : AS_UINT (SUM (sum)));
END
