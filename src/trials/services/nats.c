#include "trials/services/launcher.h"

#include "base/text.h"

static bool prepare(Service *service, const char *settings, Error *err)
{
    if (!process_find_program("nats-server", "/usr/sbin", &service->program))
        return error_set(err, "nats-server is not installed: apt-get install nats-server");
    TEXT_FORMAT(service->url, "nats://127.0.0.1:%d", service->port);
    service->option = "--config";
    service->argument = files_path("%s/nats.conf", service->folder.text);
    service->ready_text = "Server is ready";

    Buffer text = {0};
    buffer_printf(&text, "listen: 127.0.0.1:%d\n%s\n", service->port, settings ? settings : "");
    bool written =
        files_write(service->argument.text, text.bytes, text.size, FILE_WRITE_CACHE, err);
    buffer_free(&text);
    return written;
}

Service *service_nats_create(const char *settings, Error *err)
{
    Service *service = service_create("nats-server", err);
    if (service && prepare(service, settings, err) && service_start(service, err))
        return service;
    service_destroy(service);
    return NULL;
}
