// What the kinds of service share.
#ifndef TRIALS_SERVICES_LAUNCHER_H
#define TRIALS_SERVICES_LAUNCHER_H

#include "base/process.h"
#include "net/url.h"
#include "trials/services/services.h"

struct Service {
    const char *name;
    FilePath folder, log;
    int port;
    Process *process; // NULL while it is down

    // Filled in by each kind.
    char url[URL_SIZE];
    FilePath program, argument;
    const char *option;     // the command is PROGRAM OPTION ARGUMENT
    const char *ready_text; // what it logs once it answers
    bool refuses_root;
    int kill_signal;
};

// With a folder and a port, and not yet started. NULL on failure.
Service *service_create(const char *name, Error *err);

// Fills `err` with the end of the log, and returns false.
bool service_blame(const Service *service, Error *err);

#endif
