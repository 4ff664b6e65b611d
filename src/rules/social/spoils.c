#include "rules/social/spoils.h"

#include "rules/arena_state.h"
#include "rules/offices/office.h"
#include "rules/player.h"
#include "rules/social/party.h"
#include "rules/social/records.h"

enum {
    ROLLS_MAX = 6 // from one boss; the rest is the party's to take
};

// Gear comes before any stack.
static const Item *best_within(const Arena *arena, Id remains)
{
    const Item *best = NULL;
    int64_t most = -1;
    ARRAY_FOR_EACH (const Item, item, &arena->ground.items) {
        if (item->container != remains || !item->def)
            continue;
        int64_t worth =
            (int64_t)item->def->value * item->amount + (item->def->stackable ? 0 : INT32_MAX);
        if (worth > most) {
            most = worth;
            best = item;
        }
    }
    return best;
}

static void write_voters(const Arena *arena, const Id *voters, size_t count, JsonWriter *json)
{
    json_begin_array(json, "voters");
    for (size_t i = 0; i < count; i++) {
        const PartyMember *member = gazette_find(arena->desc.gazette, GAZETTE_MEMBER, voters[i]);
        json_begin_object(json, NULL);
        stored_put_int(json, "id", (int64_t)member->id);
        stored_put_key(json, "name", member->name);
        json_end_object(json);
    }
    json_end_array(json);
}

void spoils_offer(Arena *arena, Id remains)
{
    const Item *corpse = holdings_find(&arena->ground, remains), *item;
    Place place = corpse->place;
    Id voters[PROTO_PARTY_MAX];
    size_t count = party_near(arena, corpse->remains.looter, place, voters);
    for (int rolls = 0; count > 1 && rolls < ROLLS_MAX && (item = best_within(arena, remains));
         rolls++) {
        Letter letter;
        JsonWriter *json = letter_begin(&letter, SPOILS_OFFERED);
        stored_put_place(json, place);
        write_voters(arena, voters, count, json);
        if (letter_send_item(&letter, &arena->out.items,
                             (ParcelAddress){.office = office_id(OFFICE_PARTIES, 0)},
                             &arena->ground, item->id, 0))
            return;
    }
}

bool spoils_take_prize(Arena *arena, Body *player, const OpenLetter *letter)
{
    bool taken = letter->item && !item_transfer(&arena->out.items, letter->contents,
                                                letter->item->id, 0, player_backpack(player));
    if (!taken && !player->player->knows_of_parcel)
        arena_notify(arena, player, "What you have won is waiting for room in your backpack.");
    player->player->knows_of_parcel = !taken;
    return taken;
}

bool spoils_take_back(Arena *arena, Body *nobody, const OpenLetter *letter)
{
    (void)nobody;
    ItemSpot spot = {&arena->ground};
    if (!letter->item || !stored_get_place(letter->label, &spot.place, NULL))
        return false;
    spot.decays_at = arena->now + arena->ruleset->decay_seconds * INT64_C(1000);
    return !item_transfer(&arena->out.items, letter->contents, letter->item->id, 0, spot);
}
