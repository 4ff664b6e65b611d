#include "base/isolate.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    EXIT_REFUSED = 42, // what was sent is an error's text
    WALL_PER_CPU = 10, // the limit on waiting, for a child that is stuck and uses no CPU
    READ_SIZE = 1 << 16,
};

static size_t mapped_bytes(void)
{
    char pages[64] = "";
    FILE *file = fopen("/proc/self/statm", "r");
    if (file && !fgets(pages, sizeof pages, file))
        pages[0] = '\0';
    if (file)
        (void)fclose(file);
    return strtoull(pages, NULL, 10) * (size_t)sysconf(_SC_PAGESIZE);
}

static _Noreturn void be_the_child(const IsolateDesc *desc, int pipe_end)
{
    rlim_t seconds = (rlim_t)desc->cpu_seconds, memory = mapped_bytes();
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds + 1});
    if (memory > 0)
        setrlimit(RLIMIT_AS, &(struct rlimit){memory + desc->extra_bytes, RLIM_INFINITY});
    alarm((unsigned)desc->cpu_seconds * WALL_PER_CPU);
    // Its last words and the parent's crash handlers would only confuse.
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    const int deaths[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    for (size_t i = 0; i < sizeof deaths / sizeof *deaths; i++)
        (void)signal(deaths[i], SIG_DFL);

    Buffer out = {0};
    Error err = {""};
    bool worked = desc->work(desc->context, &out, &err);
    const void *bytes = worked ? (const void *)out.bytes : err.text;
    size_t size = worked ? out.size : strlen(err.text);
    FILE *stream = fdopen(pipe_end, "wb");
    bool sent = stream && (size == 0 || fwrite(bytes, size, 1, stream) == 1) && fflush(stream) == 0;
    _exit(!sent ? EXIT_FAILURE : worked ? EXIT_SUCCESS : EXIT_REFUSED);
}

static void read_to_end(int pipe_end, Buffer *out)
{
    for (ssize_t got = 1; got > 0 || (got < 0 && errno == EINTR);) {
        size_t size = out->size;
        got = read(pipe_end, buffer_extend(out, READ_SIZE), READ_SIZE);
        buffer_truncate(out, size + (got > 0 ? (size_t)got : 0));
    }
}

bool isolate_run(const IsolateDesc *desc, Buffer *out, Error *err)
{
    int ends[2];
    if (pipe(ends) != 0)
        return error_set(err, "cannot start %s: %s", desc->what, strerror(errno));
    pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        be_the_child(desc, ends[1]);
    }
    int reason = errno;
    close(ends[1]);
    buffer_clear(out);
    read_to_end(ends[0], out);
    close(ends[0]);
    if (child < 0)
        return error_set(err, "cannot start %s: %s", desc->what, strerror(reason));

    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_SUCCESS)
        return true;
    if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_REFUSED)
        return error_set(err, "%s", buffer_text(out));
    if (WIFSIGNALED(status) && (WTERMSIG(status) == SIGXCPU || WTERMSIG(status) == SIGALRM))
        return error_set(err, "%s had not finished after %d s", desc->what, desc->cpu_seconds);
    return error_set(err, "it is damaged, or too large: %s broke down on it", desc->what);
}
