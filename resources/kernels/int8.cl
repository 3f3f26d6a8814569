/* SPDX-License-Identifier: GPL-3.0-or-later */

/* INT8 throughput: x += the dot product of x's four bytes with four weights. Each step depends on the
 * last, so nothing can be hoisted. The weights, unknown to the compiler, are 4, 0, 0 and 0: the low byte
 * then repeats after 64 steps, every pass adds the same amount, and the host knows the total. */

#define PLAIN 1
#define DP4A 2
#define AMD 3
#define KHR 4

#if PATH == DP4A && HAS_PTX
#define ADD_DOT(x) asm ("dp4a.u32.u32 %0, %0, %1, %0;" : "+r"(x) : "r"(weights))
#elif PATH == AMD && defined __AMDGCN__
#define ADD_DOT(x) x = __builtin_amdgcn_udot4 (x, weights, x, false)
#elif PATH == KHR
#define ADD_DOT(x) x += dot_4x8packed_uu_uint (x, weights)
#elif PATH == PLAIN
#define PRODUCT(x, byte) ((x >> 8 * byte & 255) * (weights >> 8 * byte & 255))
#define ADD_DOT(x) x += PRODUCT (x, 0) + PRODUCT (x, 1) + PRODUCT (x, 2) + PRODUCT (x, 3)
#else
#error This compiler has no such instruction.
#endif

TRIAL (NUMBER (4, uint, weights))
BEGIN
  VECTOR (uint) x[CHAINS], total = SPLAT (uint, 0);

  STAMP_START;
  UNROLLED for (uint c = 0; c < CHAINS; c++)
    x[c] = 2 * START (c) + 1;

  ROLLED for (uint round = 0; round < passes * (STEPS / UNROLL); round++)
    UNROLLED for (uint step = 0; step < UNROLL; step++)
      UNROLLED for (uint c = 0; c < CHAINS; c++)
        ADD_DOT (x[c]);

  UNROLLED for (uint c = 0; c < CHAINS; c++)
    total += (2 * c + 1) * x[c];
  REPORT (SUM (total));
  STAMP_END;
END
