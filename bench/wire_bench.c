// The time that it takes to read and write messages.
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "proto/command.h"
#include "proto/message.h"
#include "proto/update.h"

enum {
    ROUNDS = 200000,
    MOVERS = 10,
};

static void report_time(const char *what, double began)
{
    printf("%-44s %10.3f us\n", what, (clock_cpu_seconds() - began) * 1e6 / ROUNDS);
}

int main(void)
{
    static const char step[] = "{\"t\":\"step\",\"seq\":12345,\"dir\":\"ne\"}";
    double began = clock_cpu_seconds();
    for (int i = 0; i < ROUNDS; i++) {
        ProtoCommand command;
        ASSERT(proto_command_decode(step, sizeof step - 1, &command, NULL) == PROTO_OK);
    }
    report_time("wire: decode a step", began);

    ProtoUpdate update = {0};
    Buffer delta = {0};
    ProtoEntity mover = {.x = 1234, .y = 567};
    int64_t time_told = 0;
    began = clock_cpu_seconds();
    for (int i = 0; i < ROUNDS; i++) {
        buffer_clear(&delta);
        for (mover.id = 1; mover.id <= MOVERS; mover.id++)
            proto_update_add_entity(&update, &mover, PROTO_ENTITY_BIT(x) | PROTO_ENTITY_BIT(y));
        proto_update_finish_delta(&update, i, 0, &time_told, &delta);
    }
    report_time("wire: encode a delta of 10 moves", began);

    began = clock_cpu_seconds();
    for (int i = 0; i < ROUNDS; i++) {
        ProtoMessage message;
        ASSERT(proto_message_decode(buffer_text(&delta), delta.size, &message, NULL));
        proto_message_free(&message);
    }
    report_time("wire: decode that delta", began);
    proto_update_free(&update);
    buffer_free(&delta);
    return EXIT_SUCCESS;
}
