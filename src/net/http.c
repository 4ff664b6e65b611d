#include "net/http.h"

#include <string.h>

#include "base/text.h"

void http_headers_add_name(HttpHeaders *headers, const char *piece, size_t size)
{
    if (headers->in_value)
        buffer_put_u8(&headers->text, '\0');
    headers->in_value = false;
    buffer_append(&headers->text, piece, size);
}

void http_headers_add_value(HttpHeaders *headers, const char *piece, size_t size)
{
    if (!headers->in_value)
        buffer_put_u8(&headers->text, '\0');
    headers->in_value = true;
    buffer_append(&headers->text, piece, size);
}

const char *http_headers_find(const HttpHeaders *headers, const char *name)
{
    const char *found = NULL;
    const char *at = buffer_text(&headers->text);
    const char *end = at + headers->text.size;
    while (at < end) {
        const char *value = at + strlen(at) + 1;
        if (value > end)
            break;
        if (text_equal_ignoring_case(at, name))
            found = value;
        at = value + strlen(value) + 1;
    }
    return found;
}

void http_headers_free(HttpHeaders *headers)
{
    buffer_free(&headers->text);
    headers->in_value = false;
}

void http_answer_text(HttpResponse *response, int status, const char *line)
{
    response->status = status;
    response->content_type = "text/plain; charset=utf-8";
    buffer_clear(&response->body);
    buffer_printf(&response->body, "%s\n", line);
}

bool http_require_method(const HttpRequest *request, const char *method, HttpResponse *response)
{
    if (text_equal(request->method, method))
        return true;
    http_answer_text(response, HTTP_CODE_BAD_METHOD, "That method is not allowed here.");
    http_response_add_header(response, "Allow", text_equal(method, "GET") ? "GET, HEAD" : method);
    return false;
}

void http_response_add_header(HttpResponse *response, const char *name, const char *value)
{
    buffer_printf(&response->headers, "%s: %s\r\n", name, value);
}

void http_response_free(HttpResponse *response)
{
    buffer_free(&response->headers);
    buffer_free(&response->body);
}
