#include "rules/offices/dispatch.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/social/chat.h"

enum {
    FLAG_TO_REGION = 1,
    FLAG_FLEETING = 2,
    FLAG_WAKES = 4
};

void dispatch_pack(const Dispatch *dispatch, Buffer *out)
{
    buffer_put_u8(out, (uint8_t)dispatch->kind);
    buffer_put_u8(out,
                  (uint8_t)(dispatch->to_region * FLAG_TO_REGION |
                            dispatch->fleeting * FLAG_FLEETING | dispatch->wakes * FLAG_WAKES));
    buffer_put_varuint(out, dispatch->to_region ? dispatch->region : dispatch->character);
    buffer_put_blob(out, dispatch->body.next, dispatch->body.left);
}

bool dispatch_unpack(Reader *in, Dispatch *dispatch)
{
    if (in->failed || in->left == 0)
        return false;
    *dispatch = (Dispatch){.kind = reader_u8(in)};
    uint8_t flags = reader_u8(in);
    dispatch->to_region = flags & FLAG_TO_REGION;
    dispatch->fleeting = flags & FLAG_FLEETING;
    dispatch->wakes = flags & FLAG_WAKES;
    if (dispatch->to_region)
        dispatch->region = (RegionId)reader_varuint(in);
    else
        dispatch->character = reader_varuint(in);
    dispatch->body = reader_blob(in);
    in->failed |= dispatch->kind >= DISPATCH_KIND_COUNT;
    return !in->failed;
}

void dispatch_send(ArenaOutput *out, Dispatch dispatch)
{
    dispatch.to_region |= dispatch.region != 0;
    dispatch_pack(&dispatch, &out->dispatches);
}

void dispatch_event(ArenaOutput *out, Id character, const ProtoEvent *event)
{
    Buffer body = {0};
    proto_event_pack(event, &body);
    if (character)
        dispatch_send(out, (Dispatch){DISPATCH_EVENT, character,
                                      .fleeting = event->type == PROTO_EVENT_COMRADE,
                                      .body = reader_over(body.bytes, body.size)});
    buffer_free(&body);
}

void dispatch_notice(ArenaOutput *out, Id character, const char *format, ...)
{
    ProtoEvent event = {.type = PROTO_EVENT_NOTICE};
    va_list args;
    va_start(args, format);
    text_format_list(event.text, sizeof event.text, format, args);
    va_end(args);
    dispatch_event(out, character, &event);
}

static void show_event(Arena *arena, Body *player, Reader body)
{
    ProtoEvent event;
    if (!player || !proto_event_unpack(&body, &event))
        return;
    event.who = player->id;
    arena_emit(arena, event);
}

// The player is NULL unless it is for a character.
static void (*const HEARERS[DISPATCH_KIND_COUNT])(Arena *arena, Body *player, Reader body) = {
    [DISPATCH_EVENT] = show_event,
    [DISPATCH_CHAT] = chat_hear,
    [DISPATCH_SIEGE] = sieges_hear,
};

void arena_hear_dispatch(Arena *arena, const Dispatch *dispatch)
{
    if (arena->tape) {
        Buffer packed = {0};
        dispatch_pack(dispatch, &packed);
        tape_note_bytes(arena, TAPE_DISPATCH, reader_over(packed.bytes, packed.size));
        buffer_free(&packed);
    }
    Body *player = dispatch->character ? arena_body(arena, dispatch->character) : NULL;
    if (!HEARERS[dispatch->kind] || (dispatch->character && (!player || !player->player)))
        return;
    tape_pause(arena, true);
    HEARERS[dispatch->kind](arena, player, dispatch->body);
    tape_pause(arena, false);
}
