// A private PostgreSQL or NATS server on a free loopback port, for tests and chaos runs. It ends
// with the thread that started it.
#ifndef TRIALS_SERVICES_SERVICES_H
#define TRIALS_SERVICES_SERVICES_H

#include "base/error.h"

typedef struct Service Service;

// Each returns once the server answers; NULL on failure. `settings` are more lines for its
// configuration file, or NULL.
Service *service_postgres_create(const char *settings, Error *err);
Service *service_nats_create(const char *settings, Error *err);

void service_destroy(Service *service); // kills it and removes its files; accepts NULL

// postgres://felucca@127.0.0.1:PORT/postgres (a superuser with no password), or
// nats://127.0.0.1:PORT.
const char *service_url(const Service *service);
int service_port(const Service *service);
const char *service_folder(const Service *service); // PostgreSQL's files are in its data/
double service_cpu_seconds(const Service *service);

void service_kill(Service *service);                // as a crash would
bool service_start(Service *service, Error *err);   // again, with the same port and files
void service_freeze(Service *service, bool frozen); // its sockets stay open and fall silent

// service_start in two halves, for a caller that cannot wait.
typedef enum ServiceState {
    SERVICE_DOWN,
    SERVICE_STARTING,
    SERVICE_READY,
} ServiceState;

bool service_begin_start(Service *service, Error *err);
ServiceState service_poll(Service *service, Error *err); // says why it is down

#endif
