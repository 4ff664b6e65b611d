// A piece of work that takes time. See task.h.
#ifndef RULES_PROGRESS_WORK_H
#define RULES_PROGRESS_WORK_H

#include <stdbool.h>

#include "base/place.h"

typedef struct Task {
    char kind[KEY_SIZE];   // a row of task_kinds.c; clients play the sound task_KIND
    char clip[KEY_SIZE];   // of the figure "person"; empty for none
    char label[NAME_SIZE]; // on the progress bar
    int32_t ms;            // of each round
    int32_t rounds;        // that are left, this one included; 0 selects 1
    Place place;           // that it faces; zeros for none
    bool roams;            // steps do not end it
    bool quiet;            // it does not end hiding

    // For its kind to use as it likes.
    Id target, tool;
    char key[KEY_SIZE], detail[KEY_SIZE];
    int32_t amount;

    // These are set by task_begin.
    Place from;
    int64_t began_at, ends_at; // of this round
} Task;

#endif
