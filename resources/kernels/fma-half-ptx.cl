/* SPDX-License-Identifier: GPL-3.0-or-later */

/* FP16 throughput on NVIDIA, whose OpenCL C has no arithmetic on half. It is the loop of fma.cl, in inline
 * PTX, with two halves in each 32-bit register. */

#if !HAS_PTX
#error This kernel needs inline PTX.
#endif

#define LITERAL 1
#define VARIABLE 2

#define PACK(pair, low, high)                                                                    \
  asm ("{ .reg .f16 l, h; cvt.rn.f16.s32 l, %1; cvt.rn.f16.s32 h, %2; mov.b32 %0, {l, h}; }"    \
       : "=r"(pair) : "r"((int) (low)), "r"((int) (high)))
#define UNPACK(pair, low, high)                                                                  \
  asm ("{ .reg .f16 l, h; mov.b32 {l, h}, %2; cvt.rzi.u32.f16 %0, l; cvt.rzi.u32.f16 %1, h; }"  \
       : "=r"(low), "=r"(high) : "r"(pair))

/* The bits of a whole number from 512 to 1023, in both halves. */
#define PAIR_OF(n) ((0x6000u + 2 * ((n) - 512)) * 0x10001u)

TRIAL (NUMBER (4, uint, one))
BEGIN
  const uint p = 682 + (ADDEND == VARIABLE ? one - 1 : 0);
  const uint even = PAIR_OF (p), odd = PAIR_OF (p + 3), last = PAIR_OF (p + 1 - 3 * (STEPS / 2 - 1));

  /* Two halves of -1. Were the compiler to see that they are equal, it would read one half twice, and on
   * A100 and H100 that rules out HFMA2.MMA, the instruction that does half of the work. */
  const uint a = 0xbc00bc00 * one;
  uint x[CHAINS], total = 0;

  STAMP_START;
  UNROLLED for (uint c = 0; c < CHAINS; c++)
    {
      uint2 start = START (c);

      PACK (x[c], start.x, start.y);
    }

  ROLLED for (uint pass = 0; pass < passes; pass++)
    UNROLLED for (uint step = 0; step < STEPS; step++)
      UNROLLED for (uint c = 0; c < CHAINS; c++)
        asm ("fma.rn.f16x2 %0, %0, %1, %2;"
             : "+r"(x[c]) : "r"(a), "r"(step == STEPS - 1 ? last : step % 2 ? odd : even));

  UNROLLED for (uint c = 0; c < CHAINS; c++)
    {
      uint low, high;

      UNPACK (x[c], low, high);
      total += (2 * c + 1) * (low + high);
    }
  REPORT (total);
  STAMP_END;
END
