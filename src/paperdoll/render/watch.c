#include "paperdoll/render/watch.h"

#include <stdatomic.h>

#include "base/memory.h"
#include "base/thread.h"

struct RenderWatch {
    atomic_bool cancelled, wants_passes;
    Monitor *monitor; // over the rest
    RenderProgress progress;
    RenderPasses passes;
};

RenderWatch *render_watch_create(void)
{
    RenderWatch *watch = MEMORY_NEW(RenderWatch);
    watch->monitor = monitor_create();
    return watch;
}

void render_watch_destroy(RenderWatch *watch)
{
    if (!watch)
        return;
    render_passes_free(&watch->passes);
    monitor_destroy(watch->monitor);
    free(watch);
}

void render_watch_cancel(RenderWatch *watch)
{
    watch->cancelled = true;
}

bool render_watch_is_cancelled(RenderWatch *watch)
{
    return watch->cancelled;
}

RenderProgress render_watch_progress(RenderWatch *watch)
{
    monitor_lock(watch->monitor);
    RenderProgress progress = watch->progress;
    monitor_unlock(watch->monitor);
    return progress;
}

bool render_watch_take_passes(RenderWatch *watch, RenderPasses *out)
{
    monitor_lock(watch->monitor);
    *out = watch->passes;
    watch->passes = (RenderPasses){0};
    monitor_unlock(watch->monitor);
    watch->wants_passes = true;
    return out->albedo != NULL;
}

void render_passes_free(RenderPasses *passes)
{
    free(passes->albedo);
    free(passes->detail);
    maps_free(&passes->maps);
    *passes = (RenderPasses){0};
}

void render_watch_begin(RenderWatch *watch, size_t item, RenderStage stage, size_t total)
{
    monitor_lock(watch->monitor);
    watch->progress = (RenderProgress){item, stage, 0, total};
    monitor_unlock(watch->monitor);
}

void render_watch_advance(RenderWatch *watch)
{
    monitor_lock(watch->monitor);
    watch->progress.done++;
    monitor_unlock(watch->monitor);
}

bool render_watch_claim_passes(RenderWatch *watch)
{
    return atomic_exchange(&watch->wants_passes, false);
}

void render_watch_offer_passes(RenderWatch *watch, RenderPasses *passes)
{
    monitor_lock(watch->monitor);
    render_passes_free(&watch->passes);
    watch->passes = *passes;
    monitor_unlock(watch->monitor);
    *passes = (RenderPasses){0};
}
