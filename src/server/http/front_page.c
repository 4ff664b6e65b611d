#include "server/http/front_page.h"

#include <string.h>

#include "base/text.h"

static void append_escaped(Buffer *out, const char *text)
{
    for (; *text; text++) {
        if (strchr("<>&\"'", *text))
            buffer_printf(out, "&#%d;", *text);
        else
            buffer_put_u8(out, (uint8_t)*text);
    }
}

void front_page_answer(const ProtoShardInfo *info, const HttpRequest *request,
                       HttpResponse *response)
{
    const char *host = http_headers_find(request->headers, "Host");
    const char *scheme = http_headers_find(request->headers, "X-Forwarded-Proto");
    response->content_type = "text/html; charset=utf-8";
    http_response_add_header(response, "Content-Security-Policy",
                             "default-src 'none'; style-src 'unsafe-inline'");

    Buffer *page = &response->body;
    buffer_append_text(page,
                       "<!doctype html>\n<html lang=\"en\">\n"
                       "<meta name=\"viewport\" content=\"width=device-width\">\n"
                       "<style>\n"
                       "body { max-width: 36em; margin: 4em auto; padding: 0 1em;\n"
                       "       font: 1.15em/1.5 serif; background: #1b1a17; color: #e6dcc3 }\n"
                       "pre { padding: 1em; background: #0f0e0c; overflow-x: auto }\n"
                       "a { color: #d9b25f }\n"
                       "</style>\n<title>");
    append_escaped(page, info->name);
    buffer_append_text(page, "</title>\n<h1>");
    append_escaped(page, info->name);
    buffer_append_text(page, "</h1>\n<p>");
    append_escaped(page, info->welcome);
    buffer_printf(page,
                  "\n<p>This is a shard of Felucca, a sandbox role-playing game. To join:\n"
                  "<pre>felucca --server %s://",
                  scheme && text_equal(scheme, "https") ? "wss" : "ws");
    append_escaped(page, host ? host : "HOST:PORT");
    buffer_printf(page,
                  "/ws</pre>\n<p>Programs of your own can play too, starting from "
                  "<a href=\"shard.json\">shard.json</a>.\n<p>Version %s, protocol %d.\n</html>\n",
                  info->version, (int)info->protocol);
}
