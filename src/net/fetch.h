// A client's HTTP GETs. Nothing blocks, and nothing happens between calls: poll it once a frame.
#ifndef NET_FETCH_H
#define NET_FETCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

typedef struct Fetcher Fetcher;

typedef struct FetchResult {
    uint64_t tag;
    bool ok;     // the status was 200 and the whole body came
    int status;  // 0 if no answer came
    Buffer body; // yours to free, whatever happened
    Error error; // names the URL and the cause, unless ok
} FetchResult;

// No answer, or a proxy's 5xx, means that the server is away and may come back.
static inline bool fetch_found_nobody(const FetchResult *result)
{
    return result->status == 0 || result->status >= 500;
}

Fetcher *fetcher_create(void);
void fetcher_destroy(Fetcher *fetcher); // abandons what is under way; accepts NULL

// Starts fetching an http:// or https:// URL. Every call gets exactly one result with its `tag`.
// A body over `max_size` bytes fails. Requests share a few connections and wait their turn.
void fetcher_get(Fetcher *fetcher, const char *url, size_t max_size, uint64_t tag);

// Moves bytes, then hands over one finished request. Call it until it returns false.
bool fetcher_poll(Fetcher *fetcher, FetchResult *result);

#endif
