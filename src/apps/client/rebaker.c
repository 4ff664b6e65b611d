#include "apps/client/rebaker.h"

#include <stdatomic.h>

#include "art/art.h"
#include "base/files.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/thread.h"
#include "pack/folder.h"

#define SECONDS_BETWEEN_LOOKS 0.25

struct Rebaker {
    FilePath content, pack_folder;
    uint64_t stamp;
    double next_look;
    Thread *thread;
    atomic_bool done;
    Pack *pack; // the thread's until it is done
};

static uint64_t stamp_of(const Rebaker *rebaker)
{
    return files_stamp(files_path("%s/art", rebaker->content.text).text);
}

Rebaker *rebaker_create(const char *content_folder, const char *pack_folder)
{
    Rebaker *rebaker = MEMORY_NEW(Rebaker);
    rebaker->content = files_path("%s", content_folder);
    rebaker->pack_folder = files_path("%s", pack_folder);
    rebaker->stamp = stamp_of(rebaker);
    return rebaker;
}

void rebaker_destroy(Rebaker *rebaker)
{
    if (!rebaker)
        return;
    thread_join(rebaker->thread);
    pack_close(rebaker->pack);
    free(rebaker);
}

static void bake(void *context)
{
    Rebaker *rebaker = context;
    ArtBakeDesc desc = {rebaker->content.text, rebaker->pack_folder.text, .quiet = true};
    Error err;
    rebaker->pack = art_bake(&desc, NULL, &err) ? pack_load_folder(desc.pack_folder, &err) : NULL;
    if (!rebaker->pack)
        log_error("%s", err.text);
    rebaker->done = true;
}

Pack *rebaker_poll(Rebaker *rebaker, double now)
{
    if (rebaker->done) {
        thread_join(rebaker->thread);
        Pack *pack = rebaker->pack;
        rebaker->thread = NULL;
        rebaker->pack = NULL;
        rebaker->done = false;
        return pack;
    }
    if (rebaker->thread || now < rebaker->next_look)
        return NULL;
    rebaker->next_look = now + SECONDS_BETWEEN_LOOKS;
    uint64_t stamp = stamp_of(rebaker);
    if (stamp != rebaker->stamp)
        rebaker->thread = thread_start(bake, rebaker);
    rebaker->stamp = stamp;
    return NULL;
}
