#include "trials/services/launcher.h"

#include <signal.h>

#include "base/text.h"

#define PROGRAM_FOLDERS "/usr/lib/postgresql/*/bin"

enum {
    INITDB_LIMIT_MS = 120000
};

static bool make_database(const Service *service, Error *err)
{
    FilePath folder = files_parent(service->program.text);
    FilePath initdb = files_path("%s/initdb", folder.text);
    const char *arguments[] = {
        initdb.text,       "--pgdata",    service->argument.text, "--username=felucca",
        "--auth=trust",    "--no-locale", "--encoding=UTF8",      "--no-sync",
        "--wal-segsize=4", NULL};
    Process *process = process_start(&(ProcessDesc){.arguments = arguments,
                                                    .log = service->log.text,
                                                    .unprivileged_folder = service->folder.text},
                                     err);
    if (!process)
        return false;
    int status = process_wait(process, INITDB_LIMIT_MS);
    process_destroy(process);
    return status == 0 || service_blame(service, err);
}

static bool write_settings(const Service *service, const char *settings, Error *err)
{
    Buffer text = {0};
    buffer_printf(&text,
                  "listen_addresses = '127.0.0.1'\n"
                  "port = %d\n"
                  "unix_socket_directories = ''\n"
                  "shared_buffers = 32MB\n"
                  "dynamic_shared_memory_type = mmap\n" // so that a kill leaves nothing in /dev/shm
                  "%s\n",
                  service->port, settings ? settings : "");
    FilePath path = files_path("%s/postgresql.conf", service->argument.text);
    bool written = files_write(path.text, text.bytes, text.size, FILE_WRITE_CACHE, err);
    buffer_free(&text);
    return written;
}

static bool prepare(Service *service, const char *settings, Error *err)
{
    if (!process_find_program("postgres", PROGRAM_FOLDERS, &service->program))
        return error_set(err, "PostgreSQL is not installed: apt-get install postgresql");
    TEXT_FORMAT(service->url, "postgres://felucca@127.0.0.1:%d/postgres", service->port);
    service->option = "-D";
    service->argument = files_path("%s/data", service->folder.text);
    service->ready_text = "ready to accept connections";
    service->refuses_root = true;
    // Every backend quits without a checkpoint, and the next start recovers from the log.
    service->kill_signal = SIGQUIT;
    return make_database(service, err) && write_settings(service, settings, err);
}

Service *service_postgres_create(const char *settings, Error *err)
{
    Service *service = service_create("postgres", err);
    if (service && prepare(service, settings, err) && service_start(service, err))
        return service;
    service_destroy(service);
    return NULL;
}
