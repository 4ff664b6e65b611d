#include "base/memory.h"
#include "net/stream.h"
#include "net/transfer.h"

typedef struct CurlStream {
    Stream stream; // first, so that its methods can find the rest
    CURLM *multi;
    Transfer transfer;
} CurlStream;

static StreamState dial(Stream *stream, Error *err)
{
    CurlStream *self = (CurlStream *)stream;
    int left = 0;
    curl_multi_perform(self->multi, &left);
    const CURLMsg *done = curl_multi_info_read(self->multi, &left);
    if (!done)
        return STREAM_DIALLING;
    if (done->data.result == CURLE_OK)
        return STREAM_OPEN;
    error_write(err, "%s", transfer_problem(&self->transfer, done->data.result));
    return STREAM_FAILED;
}

static bool read_some(Stream *stream, void *out, size_t size, size_t *moved)
{
    *moved = 0;
    CURLcode result = curl_easy_recv(((CurlStream *)stream)->transfer.curl, out, size, moved);
    return result == CURLE_AGAIN || *moved > 0;
}

static size_t write_some(Stream *stream, const void *bytes, size_t size)
{
    size_t moved = 0;
    CURLcode result = curl_easy_send(((CurlStream *)stream)->transfer.curl, bytes, size, &moved);
    return result == CURLE_OK ? moved : 0;
}

static void destroy(Stream *stream)
{
    CurlStream *self = (CurlStream *)stream;
    curl_multi_remove_handle(self->multi, self->transfer.curl);
    curl_easy_cleanup(self->transfer.curl);
    curl_multi_cleanup(self->multi);
    curl_global_cleanup();
    free(self);
}

Stream *stream_open_curl(const Url *url)
{
    static const StreamMethods methods = {dial, read_some, write_some, destroy};
    CurlStream *self = MEMORY_NEW(CurlStream);
    self->stream.methods = &methods;

    char base[URL_SIZE];
    url_format_http_base(url, base);
    curl_global_init(CURL_GLOBAL_DEFAULT);
    transfer_init(&self->transfer, base);
    curl_easy_setopt(self->transfer.curl, CURLOPT_CONNECT_ONLY, 1L);
    curl_easy_setopt(self->transfer.curl, CURLOPT_HTTPPROXYTUNNEL, 1L);
    curl_easy_setopt(self->transfer.curl, CURLOPT_HTTP_VERSION, (long)CURL_HTTP_VERSION_1_1);
    self->multi = curl_multi_init();
    curl_multi_add_handle(self->multi, self->transfer.curl);
    return &self->stream;
}
