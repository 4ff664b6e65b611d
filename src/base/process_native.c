#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <grp.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/memory.h"

enum {
    NOBODY = 65534,
    EXIT_CANNOT_RUN = 127,
    EXIT_SIGNALLED = 128,
    WAIT_STEP_MS = 2,
    KILL_LIMIT_MS = 10000,
    STATM_SIZE_MAX = 256,
};

static const int INTERRUPTS[] = {SIGINT, SIGTERM, SIGHUP};

struct Process {
    pid_t id;
    int kill_signal;
    int status;
};

// Other threads may hold locks, so only system calls are safe between fork and exec.
static _Noreturn void become(const ProcessDesc *desc, const Process *process, int log, pid_t parent)
{
    sigset_t none;
    sigemptyset(&none);
    int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    bool ready = sigprocmask(SIG_SETMASK, &none, NULL) == 0 && setpgid(0, 0) == 0 &&
                 dup2(nothing, STDIN_FILENO) >= 0 && dup2(log, STDOUT_FILENO) >= 0 &&
                 dup2(log, STDERR_FILENO) >= 0;
    if (ready && desc->unprivileged_folder && geteuid() == 0)
        ready = chown(desc->unprivileged_folder, NOBODY, NOBODY) == 0 &&
                chdir(desc->unprivileged_folder) == 0 && setgroups(0, NULL) == 0 &&
                setgid(NOBODY) == 0 && setuid(NOBODY) == 0;
    // A change of user clears this, so it comes last.
    if (ready && prctl(PR_SET_PDEATHSIG, process->kill_signal) == 0 && getppid() == parent)
        execv(desc->arguments[0], (char *const *)desc->arguments);
    _exit(EXIT_CANNOT_RUN);
}

Process *process_start(const ProcessDesc *desc, Error *err)
{
    if (access(desc->arguments[0], X_OK) != 0) {
        error_write(err, "cannot run %s: %s", desc->arguments[0], strerror(errno));
        return NULL;
    }
    int log = open(desc->log, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0644);
    if (log < 0) {
        error_write(err, "cannot write %s: %s", desc->log, strerror(errno));
        return NULL;
    }
    Process process = {.kill_signal = desc->kill_signal ? desc->kill_signal : SIGKILL,
                       .status = PROCESS_RUNNING};
    pid_t parent = getpid();
    process.id = fork();
    if (process.id == 0)
        become(desc, &process, log, parent);
    if (process.id < 0)
        error_write(err, "cannot start %s: %s", desc->arguments[0], strerror(errno));
    close(log);
    return process.id < 0 ? NULL : memory_copy(&process, sizeof process);
}

void process_destroy(Process *process)
{
    if (!process)
        return;
    process_signal(process, process->kill_signal);
    process_freeze(process, false);
    while (process_wait(process, KILL_LIMIT_MS) == PROCESS_RUNNING)
        process_signal(process, SIGKILL);
    free(process);
}

void process_signal(Process *process, int number)
{
    if (process->status == PROCESS_RUNNING)
        kill(process->id, number);
}

static pid_t parent_of(const char *stat_path)
{
    char line[512] = "";
    FILE *file = fopen(stat_path, "re");
    if (!file)
        return 0;
    const char *name_end = fgets(line, sizeof line, file) ? strrchr(line, ')') : NULL;
    (void)fclose(file);
    return name_end ? (pid_t)strtol(name_end + strlen(") S "), NULL, 10) : 0;
}

typedef ARRAY(pid_t) ProcessIds;

static ProcessIds children_of(const Process *process)
{
    ProcessIds children = {0};
    glob_t all;
    if (process->status != PROCESS_RUNNING ||
        glob("/proc/[0-9]*/stat", GLOB_NOSORT, NULL, &all) != 0)
        return children;
    for (size_t i = 0; i < all.gl_pathc; i++)
        if (parent_of(all.gl_pathv[i]) == process->id)
            ARRAY_PUSH(&children, (pid_t)strtol(all.gl_pathv[i] + strlen("/proc/"), NULL, 10));
    globfree(&all);
    return children;
}

void process_freeze(Process *process, bool frozen)
{
    if (frozen)
        process_signal(process, SIGSTOP); // first, so that it starts no more children
    ProcessIds children = children_of(process);
    ARRAY_FOR_EACH (const pid_t, child, &children)
        kill(*child, frozen ? SIGSTOP : SIGCONT);
    ARRAY_FREE(&children);
    if (!frozen)
        process_signal(process, SIGCONT);
}

int process_wait(Process *process, int64_t limit_ms)
{
    int64_t deadline_ms = clock_monotonic_ms() + limit_ms;
    while (process->status == PROCESS_RUNNING) {
        int status = 0;
        if (waitpid(process->id, &status, WNOHANG) == process->id)
            process->status =
                WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_SIGNALLED + WTERMSIG(status);
        else if (clock_monotonic_ms() >= deadline_ms)
            break;
        else
            clock_sleep_ms(WAIT_STEP_MS);
    }
    return process->status;
}

static double cpu_seconds_of(pid_t id)
{
    clockid_t clock = 0;
    struct timespec used;
    if (clock_getcpuclockid(id, &clock) != 0 || clock_gettime(clock, &used) != 0)
        return 0;
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

double process_cpu_seconds(const Process *process)
{
    double seconds = process->status == PROCESS_RUNNING ? cpu_seconds_of(process->id) : 0;
    ProcessIds children = children_of(process);
    ARRAY_FOR_EACH (const pid_t, child, &children)
        seconds += cpu_seconds_of(*child);
    ARRAY_FREE(&children);
    return seconds;
}

int64_t process_resident_bytes(const Process *process)
{
    FilePath path = files_path("/proc/%d/statm", process->id);
    char pages[STATM_SIZE_MAX] = ""; // mapped, resident, and more
    FILE *file = process->status == PROCESS_RUNNING ? fopen(path.text, "re") : NULL;
    if (!file)
        return 0;
    const char *resident = fgets(pages, sizeof pages, file) ? strchr(pages, ' ') : NULL;
    (void)fclose(file);
    return resident ? strtoll(resident, NULL, 10) * sysconf(_SC_PAGESIZE) : 0;
}

void process_read_log_tail(const char *log, char *out, size_t out_size)
{
    memset(out, 0, out_size);
    File *file = file_open(log, NULL);
    if (!file)
        return;
    size_t size = MIN(file_size(file), out_size - 1);
    uint64_t offset = file_size(file) - size;
    file_read_at(file, offset, out, size, NULL);
    file_close(file);
    const char *line_end = strchr(out, '\n');
    if (offset > 0 && line_end && line_end[1]) {
        const char *whole_lines = line_end + 1;
        memmove(out, whole_lines, strlen(whole_lines) + 1);
    }
}

void process_defer_interrupts(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < COUNT_OF(INTERRUPTS); i++)
        sigaddset(&signals, INTERRUPTS[i]);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
}

bool process_is_interrupted(void)
{
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; i < COUNT_OF(INTERRUPTS); i++)
        if (sigismember(&pending, INTERRUPTS[i]))
            return true;
    return false;
}

bool process_find_program(const char *name, const char *folder_pattern, FilePath *out)
{
    for (const char *folder = getenv("PATH"); folder && *folder;) {
        int length = (int)strcspn(folder, ":");
        *out = files_path("%.*s/%s", length, folder, name);
        if (folder[0] == '/' && access(out->text, X_OK) == 0)
            return true;
        folder += length + (folder[length] == ':');
    }
    glob_t matches;
    FilePath pattern = files_path("%s/%s", folder_pattern, name);
    if (glob(pattern.text, 0, NULL, &matches) != 0)
        return false;
    *out = files_path("%s", matches.gl_pathv[matches.gl_pathc - 1]);
    globfree(&matches);
    return true;
}

FilePath process_own_folder(void)
{
    FilePath program = {0};
    if (readlink("/proc/self/exe", program.text, sizeof program.text - 1) < 0)
        return files_path(".");
    return files_parent(program.text);
}

void process_machine_name(char *out, size_t out_size)
{
    memset(out, 0, out_size);
    gethostname(out, out_size - 1); // a name that is cut short is still a name
}

static bool is_open_to_all(const char *folder)
{
    struct stat about;
    if (folder[0] != '/' || stat(folder, &about) != 0 || !(about.st_mode & S_IXOTH))
        return false;
    FilePath parent = files_parent(folder);
    return parent.text[0] != '/' || strlen(parent.text) >= strlen(folder) ||
           is_open_to_all(parent.text);
}

bool process_make_scratch_folder(const char *name, FilePath *out, Error *err)
{
    const char *root = getenv("TMPDIR");
    if (!root || root[0] != '/' || (geteuid() == 0 && !is_open_to_all(root)))
        root = "/tmp";
    *out = files_path("%s/felucca-%s-XXXXXX", root, name);
    if (mkdtemp(out->text))
        return true;
    error_write(err, "cannot make a folder in %s: %s", root, strerror(errno));
    *out = (FilePath){0};
    return false;
}

void process_replace(char *const *arguments, Error *err)
{
    execvp(arguments[0], arguments);
    error_write(err, "cannot start %s again: %s", arguments[0], strerror(errno));
}
