#include "trials/services/launcher.h"

#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "net/ports.h"

enum {
    LOG_SIZE_MAX = 64 << 20,
    LOG_TAIL_SIZE = 400,
    START_LIMIT_MS = 60000,
    START_POLL_MS = 5,
};

Service *service_create(const char *name, Error *err)
{
    Service service = {.name = name, .port = ports_find_free()};
    if (service.port == 0) {
        error_write(err, "there is no free port for %s", name);
        return NULL;
    }
    if (!process_make_scratch_folder(name, &service.folder, err))
        return NULL;
    service.log = files_path("%s/log", service.folder.text);
    return memory_copy(&service, sizeof service);
}

void service_destroy(Service *service)
{
    if (!service)
        return;
    service_kill(service);
    files_remove(service->folder.text, NULL);
    free(service);
}

const char *service_url(const Service *service)
{
    return service->url;
}

int service_port(const Service *service)
{
    return service->port;
}

const char *service_folder(const Service *service)
{
    return service->folder.text;
}

double service_cpu_seconds(const Service *service)
{
    return service->process ? process_cpu_seconds(service->process) : 0;
}

void service_kill(Service *service)
{
    process_destroy(service->process);
    service->process = NULL;
}

void service_freeze(Service *service, bool frozen)
{
    process_freeze(service->process, frozen);
}

bool service_blame(const Service *service, Error *err)
{
    char tail[LOG_TAIL_SIZE];
    process_read_log_tail(service->log.text, tail, sizeof tail);
    return error_set(err, "%s did not start: %s", service->name, tail);
}

bool service_begin_start(Service *service, Error *err)
{
    ASSERT(!service->process);
    const char *arguments[] = {service->program.text, service->option, service->argument.text,
                               NULL};
    ProcessDesc desc = {.arguments = arguments,
                        .log = service->log.text,
                        .unprivileged_folder = service->refuses_root ? service->folder.text : NULL,
                        .kill_signal = service->kill_signal};
    if (files_remove(service->log.text, err))
        service->process = process_start(&desc, err);
    return service->process != NULL;
}

ServiceState service_poll(Service *service, Error *err)
{
    if (!service->process || process_wait(service->process, 0) != PROCESS_RUNNING) {
        service_kill(service);
        service_blame(service, err);
        return SERVICE_DOWN;
    }
    Buffer log = {0};
    bool ready = files_read(service->log.text, LOG_SIZE_MAX, &log, NULL) &&
                 strstr(buffer_text(&log), service->ready_text);
    buffer_free(&log);
    return ready ? SERVICE_READY : SERVICE_STARTING;
}

bool service_start(Service *service, Error *err)
{
    if (!service_begin_start(service, err))
        return false;
    int64_t deadline_ms = clock_monotonic_ms() + START_LIMIT_MS;
    ServiceState state;
    while ((state = service_poll(service, err)) == SERVICE_STARTING) {
        if (clock_monotonic_ms() >= deadline_ms)
            return service_blame(service, err);
        clock_sleep_ms(START_POLL_MS);
    }
    return state == SERVICE_READY;
}
