#include "net/fetch.h"

#include "base/array.h"
#include "base/memory.h"
#include "base/text.h"
#include "net/http.h"
#include "net/transfer.h"

enum {
    AT_ONCE = 6,
    STALL_SECONDS = 20,
    READ_SIZE =
        256 * 1024, // libcurl reads little more than once a poll, and polls are a frame apart
};

typedef struct Request {
    Transfer transfer; // set up when its turn comes, so that waiting uses up no timeout
    char *url;
    size_t max_size;
    bool too_long;
    FetchResult result;
} Request;

struct Fetcher {
    CURLM *multi;
    ARRAY(Request *) requests; // oldest first; the first AT_ONCE are under way
};

Fetcher *fetcher_create(void)
{
    curl_global_init(CURL_GLOBAL_DEFAULT);
    Fetcher *fetcher = MEMORY_NEW(Fetcher);
    fetcher->multi = curl_multi_init();
    ASSERT(fetcher->multi);
    return fetcher;
}

static void request_destroy(Fetcher *fetcher, Request *request)
{
    if (request->transfer.curl) {
        curl_multi_remove_handle(fetcher->multi, request->transfer.curl);
        curl_easy_cleanup(request->transfer.curl);
    }
    buffer_free(&request->result.body);
    free(request->url);
    free(request);
}

void fetcher_destroy(Fetcher *fetcher)
{
    if (!fetcher)
        return;
    ARRAY_FOR_EACH (Request *, request, &fetcher->requests)
        request_destroy(fetcher, *request);
    ARRAY_FREE(&fetcher->requests);
    curl_multi_cleanup(fetcher->multi);
    free(fetcher);
    curl_global_cleanup();
}

static size_t on_body(char *bytes, size_t item_size, size_t count, void *context)
{
    Request *request = context;
    size_t size = item_size * count;
    request->too_long = size > request->max_size - request->result.body.size;
    if (request->too_long)
        return 0;
    buffer_append(&request->result.body, bytes, size);
    return size;
}

static void start(Fetcher *fetcher, Request *request)
{
    transfer_init(&request->transfer, request->url);
    CURL *curl = request->transfer.curl;
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, on_body);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, request);
    curl_easy_setopt(curl, CURLOPT_BUFFERSIZE, (long)READ_SIZE);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, (long)STALL_SECONDS);
    curl_multi_add_handle(fetcher->multi, curl);
}

void fetcher_get(Fetcher *fetcher, const char *url, size_t max_size, uint64_t tag)
{
    Request *request = MEMORY_NEW(Request);
    request->url = text_duplicate(url);
    request->max_size = max_size;
    request->result.tag = tag;
    ARRAY_PUSH(&fetcher->requests, request);
    if (fetcher->requests.count <= AT_ONCE)
        start(fetcher, request);
}

static void judge(Request *request, CURLcode outcome)
{
    FetchResult *result = &request->result;
    long status = 0;
    curl_easy_getinfo(request->transfer.curl, CURLINFO_RESPONSE_CODE, &status);
    result->status = (int)status;
    if (status != 0 && status != HTTP_CODE_OK)
        error_write(&result->error, "%s: HTTP status %ld", request->url, status);
    else if (request->too_long)
        error_write(&result->error, "%s: longer than %zu bytes", request->url, request->max_size);
    else if (outcome != CURLE_OK)
        error_write(&result->error, "%s: %s", request->url,
                    transfer_problem(&request->transfer, outcome));
    else
        result->ok = true;
}

bool fetcher_poll(Fetcher *fetcher, FetchResult *result)
{
    if (fetcher->requests.count == 0)
        return false;
    int left = 0;
    curl_multi_perform(fetcher->multi, &left);
    const CURLMsg *done = curl_multi_info_read(fetcher->multi, &left);
    if (!done)
        return false;

    size_t index = 0;
    while (fetcher->requests.items[index]->transfer.curl != done->easy_handle)
        index++;
    Request *request = fetcher->requests.items[index];
    judge(request, done->data.result);
    *result = request->result;
    request->result.body = (Buffer){0};
    request_destroy(fetcher, request);
    ARRAY_REMOVE(&fetcher->requests, index);
    if (fetcher->requests.count >= AT_ONCE)
        start(fetcher, fetcher->requests.items[AT_ONCE - 1]);
    return true;
}
