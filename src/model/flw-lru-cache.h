/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A set-associative LRU cache of lines, each with four sectors that are filled one by one. */
typedef struct FlwLruCache FlwLruCache;

FlwLruCache *flw_lru_cache_new (guint lines);
void flw_lru_cache_free (FlwLruCache *cache);
void flw_lru_cache_clear (FlwLruCache *cache);

/* Fills the SECTORS, a mask, of LINE, and returns those that were missing. */
guint flw_lru_cache_touch (FlwLruCache *cache, guint64 line, guint sectors);

/* How many lines it has taken in so far, as a multiple of the number that it holds. */
double flw_lru_cache_get_turnover (const FlwLruCache *cache);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlwLruCache, flw_lru_cache_free)
