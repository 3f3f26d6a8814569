/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The bandwidth of local, constant or image memory: every work-item reads a small table over and over. In
 * each pass it moves on by one column, and reads that column in STEPS rows.
 *
 * Neighbouring work-items are STRIDE columns apart. At 0 they all read the same word, as constant memory
 * likes; at 32 they all ask one bank of local memory for different words. Rows start PITCH apart, and may
 * overlap. */

#define LOCAL 1
#define CONSTANT 2
#define IMAGE 3

#if SPACE == IMAGE
#define TABLE PICTURE (4, table)
#define FETCH(column, row) TEXEL (table, column, row)
#elif SPACE == CONSTANT
#define TABLE CONSTANTS (4, VECTOR (uint), table)
#define FETCH(column, row) WORD_AT (table, column, row * PITCH)
#else
#define TABLE INPUT (4, VECTOR (uint), source)
#define FETCH(column, row) WORD_AT (table, column, row * PITCH)
#endif

TRIAL (TABLE NUMBER (5, uint, stride))
#if SPACE == LOCAL
SHARED (VECTOR (uint), table[COLUMNS + (STEPS - 1) * PITCH]);
#endif
BEGIN
  const uint lane = ITEM_IN_GROUP;
  VECTOR (uint) total = SPLAT (uint, lane);

#if SPACE == IMAGE
  SAMPLER;
#elif SPACE == LOCAL
  for (uint i = lane; i < COLUMNS + (STEPS - 1) * PITCH; i += GROUP_SIZE)
    table[i] = source[i];
  BARRIER;
#endif

  ROLLED for (uint pass = 0; pass < passes; pass++)
    {
      const uint column = (SPACE == CONSTANT ? pass : lane * stride + pass) % COLUMNS;

      UNROLLED for (uint row = 0; row < STEPS; row++)
        total += FETCH (column, row);
    }
  REPORT (SUM (total));
END
