/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lays out a cycle for chase.cl: the word at each place of ORDER gets the next place. */

ROUTINE (uint, data, INPUT (1, uint, order) NUMBER (2, uint, first) NUMBER (3, uint, count))
BEGIN
  uint i = first + ITEM;

  if (i < count)
    data[order[i]] = order[i + 1 < count ? i + 1 : 0];
END
