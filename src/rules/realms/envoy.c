#include "rules/realms/envoy.h"

#include "base/hash.h"
#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/commands.h"
#include "rules/estate/tenure.h"
#include "rules/offices/petition.h"
#include "rules/player.h"
#include "rules/realms/court.h"
#include "rules/realms/realm.h"
#include "rules/social/chat.h"
#include "rules/social/contacts.h"
#include "rules/trade/purse.h"

enum {
    TRIBUTE_MS = 30000,
    IDS_FOR_A_GRANT = 64, // for its stacks
};

static Outcome send_plea(Arena *arena, Body *player, const ProtoRealmDeed *asked, int32_t gold)
{
    if (arena->store_failing || arena_ids_left(arena) < 2)
        return (Outcome){PROTO_ERROR_UNAVAILABLE, COMMAND_STORE_FAILING};
    Outcome paid = purse_pay(arena, player, gold, (Payment){"realm"});
    if (paid.error)
        return paid;
    Letter letter;
    JsonWriter *json = letter_begin(&letter, LETTER_PLEA);
    stored_put_int(json, "who", (int64_t)player->id);
    stored_put_key(json, "signed", player->player->character.name);
    stored_put_int(json, "gold", gold);
    stored_put_key(json, "deed", asked->deed);
    stored_put_key(json, "name", asked->name);
    stored_put_int(json, "amount", asked->amount);
    stored_put_int(json, "banner", asked->banner);
    return (Outcome){letter_send(&letter, &arena->out.items, COURT_ADDRESS), .durable = true};
}

// What moves a player's gold must happen exactly once, so it goes by letter. It is judged here
// first, so that nearly every refusal is the command's own.
static Outcome plead_by_letter(Arena *arena, Body *player, const ProtoCommand *command)
{
    ArenaReply answer = {player->id, {command->seq}, .owns_message = true};
    Plea plea = {NULL,       arena->desc.gazette, arena->desc.gazette, &arena->ruleset->realms,
                 arena->now, {player->id},        &command->realm,     &answer.reply};
    TEXT_COPY(plea.asker.name, player->player->character.name);
    court_hear(&plea);
    if (!answer.reply.error && purse_count(player) < plea.price)
        office_refuse(&answer.reply, PROTO_ERROR_NO_GOLD, "That takes %d gold, from your pack.",
                      plea.price);
    if (!answer.reply.error)
        return send_plea(arena, player, &command->realm, plea.price);
    ARRAY_PUSH(&arena->out.replies, answer);
    return (Outcome){.taken_over = true};
}

Outcome command_realm(Arena *arena, Body *player, const ProtoCommand *command)
{
    if (!command->realm.deed[0]) {
        ArenaReply answer = {player->id, {command->seq}};
        envoy_list(arena, player, &answer.reply);
        ARRAY_PUSH(&arena->out.replies, answer);
        return (Outcome){.taken_over = true};
    }
    // Nearly every deed is a line in others' chat, so it counts as one.
    Outcome outcome = petition_is_pending(player) ? (Outcome){0} : chat_admit(arena, player);
    if (outcome.error)
        return outcome;
    return court_takes_by_letter(command->realm.deed)
               ? plead_by_letter(arena, player, command)
               : petition_send(arena, player, office_id(OFFICE_REALMS, 0));
}

// What is owed waits for as long as no gold is carried.
static void pay_tribute(Arena *arena, Body *player, const ProtoOath *liege)
{
    Circle *circle = &player->player->character.circle;
    circle->tribute_due_at = arena->now + TRIBUTE_MS;
    int32_t gold = (int32_t)MIN(circle->owed / 100, purse_count(player));
    if (!gold || arena->store_failing || arena_ids_left(arena) < 2 ||
        purse_pay(arena, player, gold, (Payment){"tribute", .party = liege->name}).error)
        return;
    circle->owed -= gold * 100;
    Letter letter;
    JsonWriter *json = letter_begin(&letter, LETTER_TRIBUTE);
    stored_put_int(json, "who", (int64_t)player->id);
    stored_put_int(json, "gold", gold);
    letter_send(&letter, &arena->out.items, COURT_ADDRESS);
}

bool envoy_is_for(const Arena *arena, const Body *player, const ProtoOverture *overture)
{
    if (overture->to == player->id)
        return !circle_ignores(&player->player->character.circle, overture->from);
    return overture->to == realm_of(arena, player->id);
}

static uint64_t digest_of(const Arena *arena, const Body *player, const ProtoOath *oath)
{
    uint64_t digest = 0;
    const ProtoRealm *realm = oath ? realm_record(arena->desc.gazette, oath->realm) : NULL;
    if (realm)
        digest = hash_mix(hash_mix(realm->id) + (uint64_t)realm->revision) + oath->liege +
                 hash_mix(proto_oath_powers(oath));
    GAZETTE_FOR_EACH (ProtoOverture, overture, arena->desc.gazette, GAZETTE_OVERTURE)
        if (envoy_is_for(arena, player, overture))
            digest = hash_mix(digest) + overture->id;
    return digest;
}

void envoy_watch(Arena *arena, Body *player)
{
    Circle *circle = &player->player->character.circle;
    const ProtoOath *oath = oath_of(arena->desc.gazette, player->id);
    uint64_t digest = digest_of(arena, player, oath);
    if (digest != circle->realm_told)
        contacts_tell_changed(arena, player, "realm");
    circle->realm_told = digest;
    if (circle->realm != (oath ? oath->realm : 0) ||
        (oath && !text_equal(circle->peerage, oath->title))) {
        circle->realm = oath ? oath->realm : 0;
        TEXT_COPY(circle->peerage, oath ? oath->title : "");
        player->fighter.unshown = true;
    }
    const ProtoOath *liege = oath ? oath_of(arena->desc.gazette, oath->liege) : NULL;
    if (liege && circle->owed >= 100 && arena->now >= circle->tribute_due_at)
        pay_tribute(arena, player, liege);
}

ProtoError envoy_send_grant(ItemBook *book, Id character, const char *item, int32_t amount)
{
    if (amount <= 0)
        return PROTO_OK;
    Letter letter;
    JsonWriter *json = letter_begin(&letter, LETTER_GRANT);
    stored_put_key(json, "item", item);
    stored_put_int(json, "amount", amount);
    return letter_send(&letter, book, (ParcelAddress){character});
}

// What does not fit goes round again.
bool envoy_take_grant(Arena *arena, Body *player, const OpenLetter *letter)
{
    char key[KEY_SIZE] = "";
    int32_t amount = 0;
    stored_get_key(letter->label, "item", key, NULL);
    stored_get_int32(letter->label, "amount", &amount, NULL);
    const ItemDef *def = catalog_item(arena->desc.catalog, key);
    if (!def || letter->item || arena_ids_left(arena) < IDS_FOR_A_GRANT)
        return false;
    Item goods = item_model(def, MIN(amount, arena->ruleset->stack_limit));
    while (goods.amount > 0 &&
           item_create(&arena->out.items, &goods, player_backpack(player), "realm", NULL))
        goods.amount /= 2;
    if (goods.amount <= 0 && !player->player->knows_of_parcel)
        arena_notify(arena, player, "Goods from your realm are waiting for room in your backpack.");
    player->player->knows_of_parcel = goods.amount <= 0;
    if (goods.amount <= 0)
        return false;
    if (text_equal(key, PURSE_COIN))
        purse_note(arena, player, goods.amount, (Payment){"realm"});
    envoy_send_grant(&arena->out.items, player->id, key, amount - goods.amount);
    return true;
}

bool envoy_take_forfeit(Arena *arena, Body *nobody, const OpenLetter *letter)
{
    (void)nobody;
    Id claim = 0, victor = 0;
    int32_t percent = 0;
    stored_get_id(letter->label, "claim", &claim, NULL);
    stored_get_id(letter->label, "who", &victor, NULL);
    stored_get_int32(letter->label, "percent", &percent, NULL);
    Tenure *tenure = tenure_find(arena, claim);
    if (letter->item || !tenure || !victor)
        return !letter->item;
    Estate *estate = tenure->estate;
    if (json_get_string(letter->label, "name", estate->claim.holder, sizeof estate->claim.holder,
                        NULL)) {
        estate->claim.owner = victor;
        estate->grants.count = 0;
    } else {
        int32_t gold = (int32_t)MIN(tenure->coffer * maths_clamp(percent, 0, 100) / 100, INT32_MAX);
        if (gold && realm_pay_in(arena, victor, gold, "plunder"))
            return false;
        tenure->coffer -= gold;
    }
    tenure_touch(arena, tenure);
    return true;
}
