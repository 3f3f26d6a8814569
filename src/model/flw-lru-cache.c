/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/flw-lru-cache.h"

#include <string.h>

#include "model/flw-expression.h"

#define WAYS 16
#define SECTOR_BITS 4
#define SECTOR_MASK 0xf

/* An entry is a line's number and then its sectors; 0 is empty. In a set, the latest stands first. */
struct FlwLruCache
{
  guint64 *entries;
  guint sets;
  double allocations;
};

FlwLruCache *
flw_lru_cache_new (guint lines)
{
  FlwLruCache *cache = g_new0 (FlwLruCache, 1);

  cache->sets = MAX (lines / WAYS, 1);
  cache->entries = g_new0 (guint64, (gsize) cache->sets * WAYS);
  return cache;
}

void
flw_lru_cache_free (FlwLruCache *cache)
{
  g_free (cache->entries);
  g_free (cache);
}

void
flw_lru_cache_clear (FlwLruCache *cache)
{
  memset (cache->entries, 0, sizeof (guint64) * cache->sets * WAYS);
}

guint
flw_lru_cache_touch (FlwLruCache *cache, guint64 line, guint sectors)
{
  /* This spreads strides over the sets, yet a run of lines meets no conflict until the cache is full. */
  guint64 *set = cache->entries + (line + (flw_mix (line / cache->sets) >> 8)) % cache->sets * WAYS;
  guint way = 0, present = 0;

  while (way < WAYS - 1 && set[way] >> SECTOR_BITS != line)
    way++;
  if (set[way] >> SECTOR_BITS == line)
    present = set[way] & SECTOR_MASK;
  cache->allocations += present == 0;
  memmove (set + 1, set, way * sizeof (guint64));
  set[0] = line << SECTOR_BITS | present | sectors;
  return sectors & ~present;
}

double
flw_lru_cache_get_turnover (const FlwLruCache *cache)
{
  return cache->allocations / cache->sets / WAYS;
}
