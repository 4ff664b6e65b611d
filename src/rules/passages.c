// The commands that list passages and take one.
#include "world/passages.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/commands.h"
#include "rules/movement.h"

enum {
    LISTED_RADIUS = 48 // with the overhang, still inside the regions that the map must hold
};

Outcome command_passages(Arena *arena, Body *player, const ProtoCommand *command)
{
    Passages near = passages_near(arena->desc.map, player->place, LISTED_RADIUS);
    ARRAY(ProtoPassage) listed = {0};
    for (size_t i = 0; i < near.count; i++) {
        const Passage *passage = near.items[i];
        Place from = passage->from, to = passage->to;
        ProtoPassage row = {.x = from.x,
                            .y = from.y,
                            .level = from.level,
                            .to_x = to.x,
                            .to_y = to.y,
                            .to_level = to.level};
        TEXT_COPY(row.kind, passage_kind_key(passage->kind));
        TEXT_COPY(row.name, passage->name);
        ARRAY_PUSH(&listed, row);
    }
    ARRAY_FREE(&near);
    arena_reply(arena, player, command->seq, PROTO_OK, NULL);
    ProtoReply *reply = &ARRAY_LAST(&arena->out.replies)->reply;
    reply->has_passages = true;
    reply->passages = listed.items;
    reply->passage_count = listed.count;
    return (Outcome){.taken_over = true};
}

static Outcome find(const Arena *arena, const Body *player, const ProtoPass *pass,
                    const Passage **found)
{
    Place place = {pass->x, pass->y, player->place.level};
    if (place_distance(place, player->place) > LISTED_RADIUS)
        return (Outcome){PROTO_ERROR_TOO_FAR};
    Passages there = passages_near(arena->desc.map, place, 0);
    size_t matches = 0;
    for (size_t i = 0; i < there.count; i++) {
        if (pass->name[0] ? matches == 0 && text_equal(there.items[i]->name, pass->name) : true) {
            *found = there.items[i];
            matches++;
        }
    }
    ARRAY_FREE(&there);
    if (matches == 0)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "No such passage begins there."};
    if (matches > 1)
        return (Outcome){PROTO_ERROR_BAD_FIELD, "Several passages begin there: name one."};
    return (Outcome){0};
}

Outcome command_pass(Arena *arena, Body *player, const ProtoCommand *command)
{
    // The jump began on an earlier tick, and the answer waits until the player is there.
    Player *state = player->player;
    if (state->stalled_until)
        return (Outcome){.stalled = state->jumping};

    const Passage *passage = NULL;
    Outcome outcome = find(arena, player, &command->pass, &passage);
    if (outcome.error || !passage)
        return outcome;
    if (!passage_is_in_reach(arena->desc.map, passage, player->place))
        return (Outcome){PROTO_ERROR_TOO_FAR};
    if (MAX(passage->to.x, passage->to.y) >= arena->desc.world_size)
        return (Outcome){PROTO_ERROR_NO_ROUTE, "That passage leads out of the world."};
    // One may flee up a ladder, but not out of the country.
    bool leads_far = passage->kind == PASSAGE_FERRY || passage->kind == PASSAGE_GATE;
    if (leads_far && body_is_fighting(player, arena->now))
        return (Outcome){PROTO_ERROR_BAD_STATE, "You cannot travel in the middle of a fight."};
    movement_jump(arena, player, passage->to);
    state->unsaved = true;
    return (Outcome){.stalled = state->jumping};
}
