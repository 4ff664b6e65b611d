#include "rules/social/rolls.h"

#include "base/hash.h"
#include "base/rng.h"
#include "base/text.h"
#include "rules/offices/dispatch.h"
#include "rules/offices/office_state.h"
#include "rules/social/records.h"
#include "rules/social/spoils.h"

enum {
    DIE = 100
};

// Need beats any greed, and greed any pass.
static int32_t weight_of(const char *choice)
{
    return text_equal(choice, "need") ? 2 : text_equal(choice, "greed") ? 1 : 0;
}

static void add_voters(Office *office, Id roll, JsonValue voters)
{
    size_t count = 0;
    for (JsonValue each = json_first(voters); json_exists(each) && count++ < PROTO_PARTY_MAX;
         each = json_next(each)) {
        LootVote vote = {office_take_id(office), roll};
        if (stored_get_id(each, "id", &vote.voter, NULL) && vote.voter &&
            json_get_string(each, "name", vote.name, sizeof vote.name, NULL))
            office_publish(office, GAZETTE_VOTE, &vote);
    }
}

bool rolls_open(Office *office, const OpenLetter *letter)
{
    const Item *item = letter->item;
    Place place = {0};
    if (!text_equal(letter->kind, SPOILS_OFFERED) || !item ||
        office_ids_left(office) < PROTO_PARTY_MAX || !stored_get_place(letter->label, &place, NULL))
        return false;
    LootRoll roll = {item->id,          .amount = item->amount,
                     item->traits.make, office->now + office->ruleset->roll_seconds * INT64_C(1000),
                     place.x,           place.y,
                     place.level};
    TEXT_COPY(roll.key, item->key);
    if (item_transfer(&office->out.items, letter->contents, roll.id, 0,
                      (ItemSpot){&office->holdings}))
        return false;
    office_publish(office, GAZETTE_ROLL, &roll);
    add_voters(office, roll.id, json_member(letter->label, "voters"));
    return true;
}

void rolls_vote(Office *office, Id character, const ProtoRoll *roll, ProtoReply *reply)
{
    if (!weight_of(roll->choice) && !text_equal(roll->choice, "pass")) {
        office_refuse(reply, PROTO_ERROR_BAD_FIELD, "The choice is need, greed or pass.");
        return;
    }
    GAZETTE_FOR_EACH (LootVote, each, office->own, GAZETTE_VOTE) {
        if (each->roll != roll->item || each->voter != character)
            continue;
        LootVote vote = *each;
        TEXT_COPY(vote.choice, roll->choice);
        if (each->choice[0] && !text_equal(each->choice, vote.choice))
            office_refuse(reply, PROTO_ERROR_BAD_STATE, "You have chosen already.");
        else
            office_publish(office, GAZETTE_VOTE, &vote);
        return;
    }
    office_refuse(reply, PROTO_ERROR_NOT_FOUND, "That is not being rolled for.");
}

typedef struct Ballot {
    LootVote votes[PROTO_PARTY_MAX];
    size_t count, cast;
} Ballot;

static Ballot ballot_of(const Office *office, Id roll)
{
    Ballot ballot = {0};
    GAZETTE_FOR_EACH (LootVote, vote, office->own, GAZETTE_VOTE) {
        if (vote->roll == roll && ballot.count < PROTO_PARTY_MAX) {
            ballot.votes[ballot.count++] = *vote;
            ballot.cast += vote->choice[0] != '\0';
        }
    }
    return ballot;
}

// No two throw the same, so there is no tie to break.
static int32_t throw_die(Rng *dice, bool thrown[DIE + 1])
{
    int32_t pips;
    do
        pips = rng_range(dice, 1, DIE);
    while (thrown[pips]);
    thrown[pips] = true;
    return pips;
}

static ProtoEvent decide(const Office *office, const LootRoll *roll, const Ballot *ballot)
{
    ProtoEvent result = {PROTO_EVENT_ROLLED, .item = roll->id, .amount = roll->amount,
                         .make = roll->make, .how = "pass"};
    TEXT_COPY(result.key, roll->key);
    Rng dice = rng_seeded(hash_mix(roll->id ^ office->seed) + (uint64_t)roll->until);
    bool thrown[DIE + 1] = {0};
    Buffer throws = {0};
    int32_t best = 0;
    for (const LootVote *vote = ballot->votes; vote < ballot->votes + ballot->count; vote++) {
        int32_t weight = weight_of(vote->choice), pips = weight ? throw_die(&dice, thrown) : 0;
        buffer_printf(&throws, "%s%s %s", throws.size ? ", " : "", vote->name,
                      weight ? vote->choice : "pass");
        if (weight)
            buffer_printf(&throws, " %d", pips);
        if (weight * DIE + pips <= best)
            continue;
        best = weight * DIE + pips;
        result.target = vote->voter;
        TEXT_COPY(result.name, vote->name);
        TEXT_COPY(result.how, vote->choice);
    }
    TEXT_COPY(result.text, buffer_text(&throws));
    buffer_free(&throws);
    return result;
}

static void settle(Office *office, LootRoll roll, const Ballot *ballot)
{
    ProtoEvent result = decide(office, &roll, ballot);
    Place place = {roll.x, roll.y, roll.level};
    Letter letter;
    stored_put_place(letter_begin(&letter, result.target ? SPOILS_WON : SPOILS_UNWANTED), place);
    ParcelAddress to = {result.target, result.target ? 0 : region_id_of(place)};
    if (letter_send_item(&letter, &office->out.items, to, &office->holdings, roll.id, 0))
        return;
    office_withdraw(office, GAZETTE_ROLL, roll.id);
    for (size_t i = 0; i < ballot->count; i++) {
        office_withdraw(office, GAZETTE_VOTE, ballot->votes[i].id);
        dispatch_event(&office->out, ballot->votes[i].voter, &result);
    }
}

void rolls_step(Office *office)
{
    Id last = 0;
    for (const LootRoll *roll; (roll = gazette_after(office->own, GAZETTE_ROLL, last));) {
        last = roll->id;
        Ballot ballot = ballot_of(office, roll->id);
        if (ballot.cast == ballot.count || office->now >= roll->until)
            settle(office, *roll, &ballot);
    }
}
