#include "base/crash.h"

#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/text.h"

enum {
    FRAMES_MAX = 64,
    HANDLER_STACK_SIZE = 64 * 1024
};

static const struct {
    int number;
    const char *name;
} crashes[] = {
    {SIGSEGV, "SIGSEGV"}, {SIGBUS, "SIGBUS"},   {SIGILL, "SIGILL"},
    {SIGFPE, "SIGFPE"},   {SIGABRT, "SIGABRT"},
};

// A signal handler takes no context, so this is static. It is filled once, before any thread
// starts.
static struct {
    FilePath path;
    char heading[128];
    struct sigaction previous[COUNT_OF(crashes)];
    char stack[HANDLER_STACK_SIZE]; // the crash may be the main stack running out
} note;

// From here to the handler, only calls that are safe in one: no allocation and no stdio.

static void put(int file, const char *text)
{
    if (write(file, text, strlen(text)) < 0)
        return; // there is nobody left to tell
}

static void put_number(int file, unsigned long long number)
{
    char digits[sizeof "18446744073709551615"] = {0};
    size_t first = sizeof digits - 1;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    put(file, digits + first);
}

static int open_note(void)
{
    FilePath folder = note.path;
    for (char *slash = strchr(folder.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(folder.text, S_IRWXU);
        *slash = '/';
    }
    return open(note.path.text, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR);
}

static void describe(int file, const char *signal_name)
{
    put(file, note.heading);
    put(file, " crashed with ");
    put(file, signal_name);
    put(file, " at Unix time ");
    put_number(file, (unsigned long long)time(NULL));
    put(file, "\n");
    void *frames[FRAMES_MAX];
    backtrace_symbols_fd(frames, backtrace(frames, FRAMES_MAX), file);
}

static void on_crash(int number, siginfo_t *cause, void *machine_state)
{
    (void)machine_state;
    size_t index = 0;
    while (index + 1 < COUNT_OF(crashes) && crashes[index].number != number)
        index++;
    sigaction(number, &note.previous[index], NULL);

    describe(STDERR_FILENO, crashes[index].name);
    int file = open_note();
    if (file >= 0) {
        describe(file, crashes[index].name);
        put(file, "\n");
        close(file);
        put(STDERR_FILENO, "This was also written to ");
        put(STDERR_FILENO, note.path.text);
        put(STDERR_FILENO, "\n");
    }
    // A fault happens again on return, and so reaches the core dump or the sanitiser as it was.
    bool was_sent = cause->si_code <= 0;
    if (was_sent)
        (void)raise(number);
}

void crash_note_install(const char *path, const char *heading)
{
    note.path = files_path("%s", path);
    TEXT_COPY(note.heading, heading);
    void *frame = NULL;
    backtrace(&frame, 1); // its first call loads a library, which a handler must not do

    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = note.stack, .ss_size = sizeof note.stack}, NULL);
    struct sigaction action = {.sa_sigaction = on_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (size_t i = 0; i < COUNT_OF(crashes); i++)
        sigaction(crashes[i].number, &action, &note.previous[i]);
}
