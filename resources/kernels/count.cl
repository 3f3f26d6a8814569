/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Launch latency: as little work as still proves that each launch ran. */

ROUTINE (uint, launches, NO_MORE)
BEGIN
  launches[0]++;
END
