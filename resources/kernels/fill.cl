/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fills memory with random bits, which no bus can compress. The host can work out any word of them. */

ROUTINE (uint4, data, NUMBER (1, uint, first) NUMBER (2, uint, salt))
BEGIN
  uint at = first + ITEM;

  data[at] = SCRAMBLE (4 * at + lanes4 + salt);
END
