// A character's designs, which are stored, and its queue of jobs, which is not: nothing is spent on
// a piece until it is done.
#ifndef RULES_CRAFTING_WORKSHOP_H
#define RULES_CRAFTING_WORKSHOP_H

#include "base/array.h"
#include "base/json_reader.h"
#include "base/json_writer.h"
#include "proto/reply.h"

typedef struct Workshop {
    ARRAY(ProtoDesign) designs; // even if the content has since dropped them
    ARRAY(ProtoJob) jobs;       // they lapse with the task that works on the first
} Workshop;

void workshop_free(Workshop *workshop);

bool workshop_knows(const Workshop *workshop, const char *design);

void workshop_write(const Workshop *workshop, JsonWriter *json);
bool workshop_read(Workshop *workshop, JsonValue state, Error *err);

#endif
