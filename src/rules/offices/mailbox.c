// A player's side of the post: sending an item, and receiving or declining one.
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/commands.h"
#include "rules/items/custody.h"
#include "rules/market/clerk.h"
#include "rules/offices/addressee.h"
#include "rules/offices/letter.h"
#include "rules/offices/office.h"
#include "rules/offices/postage.h"
#include "rules/player.h"

static void tell(Arena *arena, const Body *player, ProtoEventType type, const Item *item,
                 const char *name)
{
    ProtoEvent event = {.type = type, .who = player->id, .amount = item->amount};
    TEXT_COPY(event.key, item->key);
    TEXT_COPY(event.name, name);
    arena_emit(arena, event);
}

Outcome command_send(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoSend *send = &command->send;
    Character *character = &player->player->character;
    const Item *item = holdings_find(&character->holdings, send->item);
    if (!item)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "You are not carrying that."};
    Outcome custody = item_may_change_hands(&character->holdings, item);
    if (custody.error)
        return custody;
    Addressee addressee = {0};
    Outcome outcome = addressee_find(arena, player, send->to, &addressee);
    if (outcome.error || outcome.stalled)
        return outcome;
    if (addressee.id == player->id)
        return (Outcome){PROTO_ERROR_FORBIDDEN, "You cannot send things to yourself."};

    Item posted = *item;
    posted.amount = send->amount ? send->amount : item->amount;
    Postage postage = {addressee.id, .posted_at = arena->now, .return_to = player->id};
    TEXT_COPY(postage.from, character->name);
    ProtoError refusal =
        postage_send(&postage, &arena->out.items, &character->holdings, posted.id, posted.amount,
                     (ParcelAddress){.office = office_id(OFFICE_POST, 0)});
    if (!refusal)
        tell(arena, player, PROTO_EVENT_POSTED, &posted, addressee.name);
    return (Outcome){refusal, .durable = true};
}

Outcome command_post(Arena *arena, Body *player, const ProtoCommand *command)
{
    (void)arena;
    player->player->character.declines_post = !command->post.accept;
    player->player->unsaved = true;
    return (Outcome){.durable = true};
}

static bool send_back(Arena *arena, Body *player, Parcel *parcel, Id sender)
{
    Postage postage = {sender, .posted_at = arena->now};
    TEXT_COPY(postage.from, player->player->character.name);
    if (postage_send(&postage, &arena->out.items, &parcel->contents, parcel_item(parcel)->id, 0,
                     (ParcelAddress){.character = sender}) != PROTO_OK)
        return false;
    ARRAY_PUSH(&arena->out.items.accepted, parcel->contents.parcel);
    player->player->unsaved = true; // the store gives a parcel up only to a commit of its recipient
    return true;
}

bool arena_receive_parcel(Arena *arena, Id character, Parcel *parcel)
{
    tape_note_parcel(arena, character, parcel);
    Body *player = arena_body(arena, character);
    OpenLetter letter;
    if (letter_open(parcel, &letter))
        return letter_deliver(arena, player, &letter);
    if (!player)
        return false;
    const Item *item = parcel_item(parcel);
    Docket docket;
    if (item && docket_of(parcel, &docket))
        return clerk_deliver(arena, player, parcel, &docket);
    Postage postage;
    if (!item || !postage_of(parcel, &postage))
        return false;
    if (postage.return_to && player->player->character.declines_post)
        return send_back(arena, player, parcel, postage.return_to);

    Item delivered = *item;
    bool accepted = parcel_accept(&arena->out.items, parcel, player_backpack(player)) == PROTO_OK;
    if (accepted && !postage.return_to && postage.posted_at) // none posted one from an old world
        arena_notify(arena, player, "A parcel of yours was declined, and has come back.");
    if (accepted)
        tell(arena, player, PROTO_EVENT_DELIVERED, &delivered, postage.from);
    else if (!player->player->knows_of_parcel)
        arena_notify(arena, player, "A parcel is waiting for room in your backpack.");
    player->player->knows_of_parcel = !accepted;
    return accepted;
}
