/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the kernels share under every API. A test compiles its file once for each shape, with the shape's names
 * defined as -D would define them. */

#define JOIN_NOW(a, b) a##b
#define JOIN(a, b) JOIN_NOW (a, b)

/* Vectors of WIDTH lanes, where a width of 1 is a scalar. LANES numbers them from 0. */
#define VECTOR(type) JOIN (type, WIDTH)
#define LANES VECTOR (lanes)
#define SUM(x) VECTOR (sum_) (x)

/* Random bits from a counter, for scalars and vectors. The host has the same function. */
#define SCRAMBLE(x) ((((x) * 0x9e3779b1u) ^ (((x) * 0x9e3779b1u) >> 15)) * 0x85ebca6bu)

/* A whole number below 256 at which a chain starts. It differs by launch, work-item, chain and lane. */
#define START(chain) ((SCRAMBLE (ITEM + seed) >> 25) + 3 * (chain) + LANES)

/* Ends a kernel with the proof of its work. One work-item in each 2^SHIFT, chosen by the seed, hands its
 * value to the host, which knows what it must be. The others store nothing, but the compiler can't drop
 * their work, since their value might equal the seed. */
#define REPORT(result)                                                                    \
  {                                                                                       \
    const uint reported = result, part = ITEM >> shift;                                   \
    const bool is_chosen = ((ITEM + part * 0x9e3779b1u + seed) & ((1u << shift) - 1)) == 0; \
                                                                                          \
    if ((CAST (uint, is_chosen) | CAST (uint, reported == seed)) != 0)                    \
      proof[is_chosen ? 8 + part : 4] = reported ^ seed;                                  \
  }
