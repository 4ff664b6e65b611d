// Time. Servers and the SDK read it only through a Clock, so that tests can run it fast.
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdint.h>

typedef struct Clock {
    int64_t (*read_ms)(const void *context); // never goes back; its zero means nothing
    const void *context;
} Clock;

Clock clock_system(void);
Clock clock_fake(const int64_t *now_ms); // shows whatever *now_ms holds
int64_t clock_now_ms(Clock clock);

int64_t clock_monotonic_ms(void);
double clock_monotonic_seconds(void);
double clock_cpu_seconds(void); // of the whole process, summed over its threads
int64_t clock_unix_seconds(void);

typedef struct ClockText {
    char text[sizeof "2031-05-04 18:02:59"];
} ClockText;

ClockText clock_utc(int64_t unix_seconds);

void clock_sleep_ms(int64_t ms);

#endif
