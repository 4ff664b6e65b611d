#include "base/clock.h"

#include <time.h>

static double read_seconds(clockid_t which)
{
    struct timespec now = {0};
    clock_gettime(which, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int64_t read_system(const void *context)
{
    (void)context;
    return clock_monotonic_ms();
}

static int64_t read_fake(const void *context)
{
    return *(const int64_t *)context;
}

Clock clock_system(void)
{
    return (Clock){.read_ms = read_system};
}

Clock clock_fake(const int64_t *now_ms)
{
    return (Clock){.read_ms = read_fake, .context = now_ms};
}

int64_t clock_now_ms(Clock clock)
{
    return clock.read_ms(clock.context);
}

int64_t clock_monotonic_ms(void)
{
    return (int64_t)(clock_monotonic_seconds() * 1000);
}

double clock_monotonic_seconds(void)
{
    return read_seconds(CLOCK_MONOTONIC);
}

double clock_cpu_seconds(void)
{
    return read_seconds(CLOCK_PROCESS_CPUTIME_ID);
}

int64_t clock_unix_seconds(void)
{
    return (int64_t)read_seconds(CLOCK_REALTIME);
}

void clock_sleep_ms(int64_t ms)
{
    struct timespec span = {.tv_sec = (time_t)(ms / 1000), .tv_nsec = (long)(ms % 1000) * 1000000};
    nanosleep(&span, NULL);
}

ClockText clock_utc(int64_t unix_seconds)
{
    ClockText out = {0};
    time_t moment = (time_t)unix_seconds;
    struct tm parts;
    if (!gmtime_r(&moment, &parts) || !strftime(out.text, sizeof out.text, "%F %T", &parts))
        return (ClockText){"?"};
    return out;
}
