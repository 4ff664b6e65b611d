#include "rules/trade/begging.h"

#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/progress/skill.h"
#include "rules/trade/purse.h"

enum {
    EASIEST = -200,
    HARDEST = 1000,
    LEAST_GIFT = 2,
    SKILL_PER_COIN = 100,
};

static void answer(Arena *arena, const Shop *shop, const char *words)
{
    ProtoEvent event = {.type = PROTO_EVENT_SAID, .who = shop->keeper};
    TEXT_COPY(event.text, words);
    arena_emit(arena, event);
}

Outcome begging_use(Arena *arena, Body *player, const SkillCall *call)
{
    const Shop *shop;
    Outcome outcome = keeper_attend(arena, player, call->target, &shop);
    if (outcome.error == PROTO_ERROR_BAD_STATE)
        outcome.message = "Only townsfolk give alms.";
    if (!shop)
        return outcome;
    int32_t alms = arena->ruleset->commerce.alms;
    TallyName tally = keeper_tally(arena, shop, TALLY_GIVEN, PURSE_COIN, alms);
    int32_t spare = alms - tallies_count(&arena->shops.tallies, tally, arena->now);
    if (spare <= 0) {
        answer(arena, shop, "I have given all that I can spare.");
        return outcome;
    }
    if (!skill_attempt(arena, player, call->skill->key, EASIEST, HARDEST)) {
        answer(arena, shop, "Be off, and find some honest work.");
        return outcome;
    }
    int32_t most = LEAST_GIFT + fighter_skill(player, call->skill->key) / SKILL_PER_COIN;
    int32_t gift = rng_range(&arena->rng, 1, MIN(MAX(most, 1), spare));
    outcome = purse_receive(arena, player, gift, (Payment){"alms", .party = shop->def->name});
    if (outcome.error) {
        arena_notify_refusal(arena, player, outcome);
        return (Outcome){0};
    }
    tallies_add(&arena->shops.tallies, tally, gift, arena->now);
    answer(arena, shop, "Here, poor soul. Get something to eat.");
    return outcome;
}
