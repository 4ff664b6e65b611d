#include "server/admin/admin.h"

#include "base/json_writer.h"
#include "base/memory.h"
#include "base/text.h"
#include "bus/nats.h"

static void answer_health(const AdminSubject *subject, HttpResponse *response)
{
    if (!subject->serving)
        http_answer_text(response, HTTP_CODE_UNAVAILABLE, subject->phase);
    else if (subject->nats && !bus_nats_status(subject->nats).connected)
        http_answer_text(response, HTTP_CODE_UNAVAILABLE, "the bus is away");
    else if (subject->sim && sim_status(subject->sim).store_failing)
        http_answer_text(response, HTTP_CODE_UNAVAILABLE, "the store is failing");
    else if (subject->sim && !sim_status(subject->sim).ready)
        http_answer_text(response, HTTP_CODE_UNAVAILABLE, "the sim was evicted and is rejoining");
    else
        http_answer_text(response, HTTP_CODE_OK, "ok");
}

static void answer_metrics(const AdminSubject *subject, HttpResponse *response)
{
    response->status = HTTP_CODE_OK;
    response->content_type = "text/plain; version=0.0.4; charset=utf-8";
    admin_write_metrics(subject, &response->body);
}

static void answer_state(const AdminSubject *subject, HttpResponse *response)
{
    SimListing listing = {0};
    if (subject->sim)
        sim_list(subject->sim, &listing);
    response->status = HTTP_CODE_OK;
    response->content_type = "application/json";

    JsonWriter json = {.out = &response->body};
    json_begin_object(&json, NULL);
    json_put_string(&json, "role", subject->role);
    json_put_string(&json, "phase", subject->phase);
    if (subject->sim) {
        json_put_string(&json, "node", subject->sim_name);
        json_put_int(&json, "time", sim_status(subject->sim).shard_time_ms);
    }
    json_begin_array(&json, "regions");
    ARRAY_FOR_EACH (const SimListedRegion, region, &listing.regions) {
        char name[sizeof "65535_65535"];
        TEXT_FORMAT(name, "%d_%d", region_id_column(region->id), region_id_row(region->id));
        json_put_string(&json, NULL, name);
    }
    json_end_array(&json);
    json_begin_array(&json, "players");
    ARRAY_FOR_EACH (const SimListedPlayer, player, &listing.players)
        json_put_string(&json, NULL, player->name);
    json_end_array(&json);
    json_end_object(&json);
    ARRAY_FREE(&listing.regions);
    ARRAY_FREE(&listing.players);
}

static void answer_drain(const AdminSubject *subject, HttpResponse *response)
{
    subject->drain(subject->context);
    http_answer_text(response, HTTP_CODE_OK, "draining");
}

static void answer_shutdown(const AdminSubject *subject, HttpResponse *response)
{
    subject->shut_down(subject->context);
    http_answer_text(response, HTTP_CODE_OK, "shutting down");
}

static const struct {
    const char *method, *path;
    void (*answer)(const AdminSubject *subject, HttpResponse *response);
} routes[] = {
    {"GET", "/healthz", answer_health},     {"GET", "/metrics", answer_metrics},
    {"GET", "/state", answer_state},        {"POST", "/drain", answer_drain},
    {"POST", "/shutdown", answer_shutdown},
};

// Any web page that the operator opens can make their browser POST to loopback. Browsers name
// the page's origin when they do, and this port serves no page of its own.
static bool is_from_web_page(const HttpRequest *request)
{
    return http_headers_find(request->headers, "Origin") != NULL;
}

static void answer(void *context, const HttpRequest *request, HttpResponse *response)
{
    http_response_add_header(response, "Cache-Control", "no-store");
    if (is_from_web_page(request)) {
        http_answer_text(response, HTTP_CODE_FORBIDDEN, "Web pages may not use the admin port.");
        return;
    }
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        if (text_equal(request->path, routes[i].path)) {
            if (http_require_method(request, routes[i].method, response))
                routes[i].answer(context, response);
            return;
        }
    }
    http_answer_text(response, HTTP_CODE_NOT_FOUND,
                     "Try GET /healthz, /metrics or /state, or POST /drain or /shutdown.");
}

HttpRoutes admin_routes(AdminSubject *subject)
{
    return (HttpRoutes){subject, answer};
}
