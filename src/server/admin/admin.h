// The admin port: health, metrics, state, drain and shutdown. It has no login, so it belongs on
// loopback or a private network.
#ifndef SERVER_ADMIN_ADMIN_H
#define SERVER_ADMIN_ADMIN_H

#include "base/histogram.h"
#include "net/listener.h"
#include "server/gateway/gateway.h"
#include "server/sim/sim.h"
#include "server/staff/backups.h"

// What the port reports on and acts on. Its owner keeps the last four fields current.
typedef struct AdminSubject {
    const char *role;
    const StoreQueue *store;
    // Each is NULL on a node that has none.
    const Sim *sim;
    const char *sim_name;
    const Gateway *gateway;
    const Listener *listener;
    const Bus *nats;
    const Backups *backups;

    void *context;
    void (*drain)(void *context);
    void (*shut_down)(void *context);

    const char *phase; // "starting", "serving", "draining", ...
    bool serving;
    Histogram tick_seconds, tick_cpu_seconds;
} AdminSubject;

HttpRoutes admin_routes(AdminSubject *subject); // borrows it

// Appends Prometheus's text format.
void admin_write_metrics(const AdminSubject *subject, Buffer *out);

#endif
