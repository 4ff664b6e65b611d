// The browser's own requests. It queues and caches them itself.
#include "net/fetch.h"

#include <emscripten/fetch.h>

#include "base/array.h"
#include "base/memory.h"
#include "base/text.h"
#include "net/http.h"

typedef struct Request {
    emscripten_fetch_t *fetch;
    bool done;
    size_t max_size;
    uint64_t tag;
} Request;

struct Fetcher {
    ARRAY(Request *) requests;
};

Fetcher *fetcher_create(void)
{
    return MEMORY_NEW(Fetcher);
}

static void request_destroy(Request *request)
{
    emscripten_fetch_close(request->fetch); // calls on_done if it was still under way
    free(request);
}

void fetcher_destroy(Fetcher *fetcher)
{
    if (!fetcher)
        return;
    ARRAY_FOR_EACH (Request *, request, &fetcher->requests)
        request_destroy(*request);
    ARRAY_FREE(&fetcher->requests);
    free(fetcher);
}

static void on_done(emscripten_fetch_t *fetch)
{
    ((Request *)fetch->userData)->done = true;
}

void fetcher_get(Fetcher *fetcher, const char *url, size_t max_size, uint64_t tag)
{
    Request *request = MEMORY_NEW(Request);
    *request = (Request){.max_size = max_size, .tag = tag};
    emscripten_fetch_attr_t attributes;
    emscripten_fetch_attr_init(&attributes);
    TEXT_COPY(attributes.requestMethod, "GET");
    attributes.attributes = EMSCRIPTEN_FETCH_LOAD_TO_MEMORY | EMSCRIPTEN_FETCH_REPLACE;
    attributes.userData = request;
    attributes.onsuccess = attributes.onerror = on_done;
    request->fetch = emscripten_fetch(&attributes, url);
    ASSERT(request->fetch);
    ARRAY_PUSH(&fetcher->requests, request);
}

static FetchResult result_of(const Request *request)
{
    const emscripten_fetch_t *fetch = request->fetch;
    FetchResult result = {.tag = request->tag, .status = fetch->status};
    if (fetch->status == 0) {
        error_write(&result.error, "%s: no answer", fetch->url);
    } else if (fetch->status != HTTP_CODE_OK) {
        error_write(&result.error, "%s: HTTP status %d", fetch->url, fetch->status);
    } else if (fetch->numBytes > request->max_size) {
        error_write(&result.error, "%s: longer than %zu bytes", fetch->url, request->max_size);
    } else {
        buffer_append(&result.body, fetch->data, (size_t)fetch->numBytes);
        result.ok = true;
    }
    return result;
}

bool fetcher_poll(Fetcher *fetcher, FetchResult *result)
{
    for (size_t i = 0; i < fetcher->requests.count; i++) {
        Request *request = fetcher->requests.items[i];
        if (request->done) {
            *result = result_of(request);
            request_destroy(request);
            ARRAY_REMOVE(&fetcher->requests, i);
            return true;
        }
    }
    return false;
}
