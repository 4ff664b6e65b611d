#include "sdk/crafting.h"

#include "base/text.h"

enum {
    MAX_DESIGNS = 1024 // more than an honest shard sends
};

void crafting_free(Crafting *crafting)
{
    ARRAY_FREE(&crafting->designs);
    ARRAY_FREE(&crafting->jobs);
}

bool crafting_knows(const Crafting *crafting, const char *design)
{
    ARRAY_FOR_EACH (const ProtoDesign, known, &crafting->designs)
        if (text_equal(known->key, design))
            return true;
    return !design[0];
}

void crafting_take_update(Crafting *crafting, const ProtoMessage *update, Id self)
{
    crafting->stale |= update->type == PROTO_MESSAGE_SNAPSHOT;
    for (size_t i = 0; i < update->event_count; i++) {
        const ProtoEvent *event = &update->events[i];
        bool moved_on = event->who == self && crafting->jobs.count > 0 &&
                        (event->type == PROTO_EVENT_WORKING || event->type == PROTO_EVENT_WORKED);
        crafting->stale |= moved_on || event->type == PROTO_EVENT_CRAFTED;
    }
}

void crafting_take_reply(Crafting *crafting, const ProtoReply *reply)
{
    if (!reply->has_crafts) {
        // These pass, so it is asked again.
        crafting->stale |= reply->error == PROTO_ERROR_CANCELLED ||
                           reply->error == PROTO_ERROR_RETRY ||
                           reply->error == PROTO_ERROR_NO_ANSWER;
        return;
    }
    crafting->designs.count = crafting->jobs.count = 0;
    for (size_t i = 0; i < reply->design_count && i < MAX_DESIGNS; i++)
        ARRAY_PUSH(&crafting->designs, reply->designs[i]);
    for (size_t i = 0; i < reply->job_count && i < PROTO_JOBS_MAX; i++)
        ARRAY_PUSH(&crafting->jobs, reply->jobs[i]);
}
