// Child processes. Each has its own process group, so the terminal's Ctrl-C reaches only the
// parent, and none outlives the thread that started it. Native only.
#ifndef BASE_PROCESS_H
#define BASE_PROCESS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/files.h"

enum {
    PROCESS_RUNNING = -1
};

typedef struct Process Process;

typedef struct ProcessDesc {
    const char *const *arguments; // the program's path first, NULL last
    const char *log;              // its stdout and stderr are appended to this file
    // If we are root: the program runs as `nobody`, who is given this folder. May be NULL.
    const char *unprivileged_folder;
    int kill_signal; // ends it at once, along with its own children; 0 selects SIGKILL
} ProcessDesc;

Process *process_start(const ProcessDesc *desc, Error *err); // NULL on failure
void process_destroy(Process *process); // kills it if it still runs, and waits; accepts NULL

void process_signal(Process *process, int number); // does nothing once it has ended

// Stops or continues it and its children, as a machine that hangs would.
void process_freeze(Process *process, bool frozen);

// Its exit status, 128 plus the signal that ended it, or PROCESS_RUNNING once the time is up.
int process_wait(Process *process, int64_t limit_ms);

// What it has used, over all its threads. Both are 0 once it has ended.
double process_cpu_seconds(const Process *process); // with that of its living children
int64_t process_resident_bytes(const Process *process);

// The last lines of a log, as many as fit.
void process_read_log_tail(const char *log, char *out, size_t out_size);

// From now on SIGINT, SIGTERM and SIGHUP do not end this process, so that it can clean up first.
// Call it before starting any thread.
void process_defer_interrupts(void);
bool process_is_interrupted(void);

// Looks in the folders of $PATH, then in those that the shell pattern matches, last first.
bool process_find_program(const char *name, const char *folder_pattern, FilePath *out);

// The folder that holds the running program.
FilePath process_own_folder(void);

// Runs whatever program is now at arguments[0] in place of this one. Returns only on failure.
void process_replace(char *const *arguments, Error *err);

void process_machine_name(char *out, size_t out_size);

// A new folder in $TMPDIR, or in /tmp if `nobody` could not get there. The caller removes it.
bool process_make_scratch_folder(const char *name, FilePath *out, Error *err);

#endif
