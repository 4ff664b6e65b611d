// An event loop. Every callback runs on the thread that called loop_run. Native only.
#ifndef NET_LOOP_H
#define NET_LOOP_H

#include "base/error.h"

typedef struct Loop Loop;

typedef struct LoopDesc {
    void *context;
    int tick_ms;
    // Keeps to a fixed beat, however long each call takes. Beats that were missed are skipped.
    void (*tick)(void *context);
    void (*woken)(void *context);
    void (*interrupted)(
        void *context); // SIGINT or SIGTERM while running; NULL leaves the signals alone
} LoopDesc;

Loop *loop_create(const LoopDesc *desc, Error *err);
void loop_destroy(Loop *loop); // close its listeners first; accepts NULL

void loop_run(Loop *loop);  // until loop_stop; it can be run again
void loop_stop(Loop *loop); // from a callback

// From any thread: `woken` is called soon, perhaps once for several wakes.
void loop_wake(Loop *loop);

// Leaves the sockets unread for up to `ms`, or until the next tick or loop_wake. One turn then
// reads all that has come, where each message would have cost a turn and a switch of threads.
void loop_gather(Loop *loop, int ms);

// For the rest of net.
enum {
    LOOP_READ_SIZE = 32 * 1024
};
struct uv_loop_s *loop_uv(Loop *loop);
char *loop_read_buffer(struct uv_loop_s *uv); // every socket is read into this one in turn

#endif
