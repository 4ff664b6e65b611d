#include "rules/offices/addressee.h"

#include "base/text.h"
#include "proto/names.h"
#include "rules/arena_state.h"

Outcome addressee_find(Arena *arena, Body *player, const char *name, Addressee *found)
{
    Addressee *known = &player->player->addressee;
    if (!proto_check_character_name(name, NULL))
        return (Outcome){PROTO_ERROR_BAD_NAME, "Nobody can have that name."};
    if (!text_equal(known->asked, name)) {
        Inquiry inquiry = {player->id};
        TEXT_COPY(inquiry.name, name);
        ARRAY_PUSH(&arena->out.inquiries, inquiry);
        return (Outcome){.stalled = true};
    }
    *found = *known;
    if (found->id)
        return (Outcome){0};
    *known = (Addressee){0}; // someone may take the name tomorrow
    return (Outcome){PROTO_ERROR_NOT_FOUND, "Nobody has that name."};
}

void arena_answer_inquiry(Arena *arena, Id character, const Addressee *answer)
{
    tape_note_answer(arena, character, answer);
    arena_body(arena, character)->player->addressee = *answer;
}
