#include "net/loop.h"

#include <signal.h>
#include <sys/resource.h>
#include <uv.h>

#include "base/memory.h"

enum {
    NANOSECONDS_PER_MS = 1000000
};

static const int stop_signals[] = {SIGINT, SIGTERM};

struct Loop {
    uv_loop_t uv;
    LoopDesc desc;
    uv_timer_t timer;
    uint64_t next_tick;
    uv_async_t waker;
    uv_mutex_t lock;
    uv_cond_t wake_signal; // for loop_gather
    bool wake_pending;
    uv_signal_t signals[COUNT_OF(stop_signals)];
    char read_buffer[LOOP_READ_SIZE];
};

static void on_timer(uv_timer_t *timer)
{
    Loop *loop = timer->loop->data;
    loop->desc.tick(loop->desc.context);

    // Always strictly later, so that sockets get their turn even when ticks overrun.
    uv_update_time(&loop->uv);
    uint64_t now = uv_now(&loop->uv);
    loop->next_tick += (uint64_t)loop->desc.tick_ms;
    if (loop->next_tick <= now)
        loop->next_tick = now + 1;
    uv_timer_start(timer, on_timer, loop->next_tick - now, 0);
}

static void on_wake(uv_async_t *waker)
{
    Loop *loop = waker->loop->data;
    uv_mutex_lock(&loop->lock);
    loop->wake_pending = false;
    uv_mutex_unlock(&loop->lock);
    loop->desc.woken(loop->desc.context);
}

static void on_signal(uv_signal_t *handle, int number)
{
    (void)number;
    Loop *loop = handle->loop->data;
    loop->desc.interrupted(loop->desc.context);
}

static void prepare_process(void)
{
    (void)signal(SIGPIPE, SIG_IGN); // a write to a peer that has gone must only fail

    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

Loop *loop_create(const LoopDesc *desc, Error *err)
{
    prepare_process();
    Loop *loop = MEMORY_NEW(Loop);
    int status = uv_loop_init(&loop->uv);
    if (status < 0) {
        error_write(err, "cannot start the event loop: %s", uv_strerror(status));
        free(loop);
        return NULL;
    }
    loop->uv.data = loop;
    loop->desc = *desc;
    ASSERT(uv_mutex_init(&loop->lock) == 0 && uv_cond_init(&loop->wake_signal) == 0);
    uv_timer_init(&loop->uv, &loop->timer);
    uv_async_init(&loop->uv, &loop->waker, on_wake);
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++)
        uv_signal_init(&loop->uv, &loop->signals[i]);
    return loop;
}

void loop_destroy(Loop *loop)
{
    if (!loop)
        return;
    uv_close((uv_handle_t *)&loop->timer, NULL);
    uv_close((uv_handle_t *)&loop->waker, NULL);
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++)
        uv_close((uv_handle_t *)&loop->signals[i], NULL);
    uv_run(&loop->uv, UV_RUN_DEFAULT); // until everything that was closed has been freed
    int status = uv_loop_close(&loop->uv);
    ASSERT(status == 0);
    uv_cond_destroy(&loop->wake_signal);
    uv_mutex_destroy(&loop->lock);
    free(loop);
}

void loop_run(Loop *loop)
{
    for (size_t i = 0; loop->desc.interrupted && i < COUNT_OF(stop_signals); i++)
        uv_signal_start(&loop->signals[i], on_signal, stop_signals[i]);
    uv_update_time(&loop->uv);
    loop->next_tick = uv_now(&loop->uv);
    uv_timer_start(&loop->timer, on_timer, 0, 0);
    uv_run(&loop->uv, UV_RUN_DEFAULT);
}

void loop_stop(Loop *loop)
{
    uv_stop(&loop->uv);
}

void loop_wake(Loop *loop)
{
    uv_mutex_lock(&loop->lock);
    loop->wake_pending = true;
    uv_async_send(&loop->waker);
    uv_cond_signal(&loop->wake_signal);
    uv_mutex_unlock(&loop->lock);
}

void loop_gather(Loop *loop, int ms)
{
    uv_update_time(&loop->uv);
    uint64_t until_tick = uv_timer_get_due_in(&loop->timer);
    uint64_t wait_ms = until_tick < (uint64_t)ms ? until_tick : (uint64_t)ms;
    uv_mutex_lock(&loop->lock);
    if (wait_ms > 0 && !loop->wake_pending)
        uv_cond_timedwait(&loop->wake_signal, &loop->lock, wait_ms * NANOSECONDS_PER_MS);
    uv_mutex_unlock(&loop->lock);
    uv_update_time(&loop->uv);
}

struct uv_loop_s *loop_uv(Loop *loop)
{
    return &loop->uv;
}

char *loop_read_buffer(struct uv_loop_s *uv)
{
    return ((Loop *)uv->data)->read_buffer;
}
