#include "apps/client/trace.h"

#include "base/json_writer.h"

static void put_bodies(JsonWriter *json, const Stage *stage)
{
    json_begin_array(json, "bodies");
    IDMAP_FOR_EACH (const Puppet, puppet, &stage->puppets) {
        if (puppet->entity.kind == PROTO_KIND_ITEM || puppet->presence == 0)
            continue;
        json_begin_object(json, NULL);
        json_put_int(json, "id", (int64_t)puppet->entity.id);
        json_put_number(json, "x", puppet->glide.x);
        json_put_number(json, "y", puppet->glide.y);
        json_end_object(json);
    }
    json_end_array(json);
}

void trace_write_frame(FILE *file, const Player *player, const Stage *stage)
{
    const Session *session = player_session(player);
    SessionLink link = session_link(session);
    Buffer line = {0};
    JsonWriter json = {.out = &line};
    json_begin_object(&json, NULL);
    json_put_number(&json, "seconds", stage->now);
    json_put_int(&json, "you", (int64_t)session_character(session));
    json_put_string(&json, "link",
                    session_state(session) != SESSION_PLAYING ? "resuming"
                    : link.stalled                            ? "stalled"
                                                              : "up");
    json_put_int(&json, "round_trip_ms", link.round_trip_ms);
    json_put_int(&json, "jitter_ms", link.jitter_ms);
    json_put_int(&json, "steps", player_prediction(player)->steps);
    json_put_int(&json, "corrections", player_prediction(player)->corrections);
    put_bodies(&json, stage);
    json_end_object(&json);
    fprintf(file, "%s\n", buffer_text(&line));
    fflush(file); // it may be read as it grows
    buffer_free(&line);
}
