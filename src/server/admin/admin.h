// The admin port: health, metrics, state, drain and shutdown. It has no login, so it belongs on
// loopback or a private network.
#ifndef SERVER_ADMIN_ADMIN_H
#define SERVER_ADMIN_ADMIN_H

#include "net/listener.h"
#include "server/gateway/gateway.h"
#include "server/sim/sim.h"

// What the port reports on and acts on. Its owner keeps the last four fields current.
typedef struct AdminSubject {
    const Sim *sim;
    const Gateway *gateway;
    const StoreQueue *store;
    const Listener *listener;

    void *context;
    void (*drain)(void *context);
    void (*shut_down)(void *context);

    const char *phase; // "starting", "serving", "draining", ...
    bool serving;
    double tick_seconds_total, tick_seconds_max;
} AdminSubject;

HttpRoutes admin_routes(AdminSubject *subject); // borrows it

// Appends Prometheus's text format.
void admin_write_metrics(const AdminSubject *subject, Buffer *out);

#endif
