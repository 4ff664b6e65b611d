#include "rules/skills/thieving.h"

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "rules/arena_state.h"
#include "rules/combat/damage.h"
#include "rules/combat/status.h"
#include "rules/items/custody.h"
#include "rules/law/law.h"
#include "rules/player.h"
#include "rules/progress/skill.h"
#include "rules/skills/hiding.h"
#include "rules/skills/subject.h"
#include "rules/trade/purse.h"

#define ROBBED "robbed" // the status of a creature whose pocket is empty

static Body *find_mark(Arena *arena, Body *player, const SkillCall *call, Outcome *outcome)
{
    Body *mark = subject_body(arena, player, call, outcome);
    if (!mark)
        return NULL;
    bool has_pockets =
        mark->player || (mark->fighter.side == SIDE_WILD &&
                         text_equal(mark->creature.species->type, arena->ruleset->roguery.pockets));
    if (mark == player)
        *outcome = (Outcome){PROTO_ERROR_BAD_STATE, "That is your own pack."};
    else if (!has_pockets)
        *outcome = (Outcome){PROTO_ERROR_BAD_STATE, "That has no pack that you can get at."};
    else if (body_is_fighting(player, arena->now))
        *outcome = (Outcome){PROTO_ERROR_BAD_STATE, "You cannot do that in the middle of a fight."};
    return outcome->error ? NULL : mark;
}

// One line of its loot, and the same whenever it is asked for. False if it has nothing.
static bool find_pocket(const Arena *arena, const Body *creature, Item *model)
{
    const SpeciesDef *species = creature->creature.species;
    Rng dice = rng_seeded(hash_mix(creature->id));
    int32_t weight = 0;
    *model = (Item){0};
    for (const LootLine *line = species->loot; line < species->loot + species->loot_count; line++) {
        if (line->tier || line->percent < 1 || (line->finished && !arena->ruleset->finished_loot))
            continue;
        weight += line->percent;
        if (rng_chance(&dice, line->percent, weight))
            *model = item_model(catalog_item(arena->desc.catalog, line->item), line->min);
    }
    return model->def && !status_find(creature, ROBBED);
}

static void tell_of_pocket(Arena *arena, const Body *player, const Body *creature)
{
    Item pocket = {0};
    if (!find_pocket(arena, creature, &pocket))
        arena_notify(arena, player, "Its pockets are empty.");
    else
        subject_tell(arena, player, "In its pocket you glimpse %d %s.", pocket.amount,
                     pocket.amount == 1 ? pocket.def->name : pocket.def->plural);
}

static bool lies_loose(const Body *mark, const Item *item)
{
    return item->container && item->container == player_backpack(mark).container;
}

// The list has the mark itself for its container.
static Outcome reply_with_pack(Arena *arena, const Body *player, const Body *mark, int64_t seq)
{
    const Holdings *holdings = &mark->player->character.holdings;
    ProtoItem *listed = MEMORY_NEW_ARRAY(ProtoItem, holdings->items.count + 1);
    size_t count = 0;
    ARRAY_FOR_EACH (const Item, item, &holdings->items) {
        if (!lies_loose(mark, item))
            continue;
        listed[count] = item_listing(item, arena->desc.catalog);
        listed[count].in.container = mark->id;
        listed[count++].label[0] = '\0'; // it would give away where a rune leads
    }
    ArenaReply reply = {player->id,
                        {.seq = seq, .has_items = true, .items = listed, .item_count = count}};
    ARRAY_PUSH(&arena->out.replies, reply);
    return (Outcome){.taken_over = true};
}

static bool goes_unnoticed(Arena *arena, const Body *player, const SkillCall *call)
{
    return rng_chance(&arena->rng, fighter_skill(player, call->skill->key),
                      arena->ruleset->roguery.never_noticed);
}

static void be_caught(Arena *arena, Body *player, Body *mark, const char *deed, bool fight)
{
    hiding_reveal(arena, player);
    arena_notify(arena, player, "You have been noticed.");
    subject_tell(arena, mark, "You catch %s %s your pack.", subject_name(player), deed);
    if (!fight) {
        law_note_snooping(arena, player, mark);
        return;
    }
    Source source = fighter_source(player);
    player->fight_until = arena->now + FIGHT_MS;
    damage_provoke(arena, mark, &source, 1);
}

Outcome thieving_snoop(Arena *arena, Body *player, const SkillCall *call)
{
    Outcome outcome;
    Body *mark = find_mark(arena, player, call, &outcome);
    if (!mark)
        return outcome;
    if (!skill_attempt(arena, player, call->skill->key, SUBJECT_LORE_LEAST, SUBJECT_MASTERY)) {
        arena_notify(arena, player, "You fail to get a look.");
        if (!goes_unnoticed(arena, player, call))
            be_caught(arena, player, mark, "peering into", !mark->player);
    } else if (mark->player) {
        return reply_with_pack(arena, player, mark, call->seq);
    } else {
        tell_of_pocket(arena, player, mark);
    }
    return outcome;
}

// How many of it one theft may take, and what those weigh. None if it cannot be stolen.
static int32_t liftable(const Arena *arena, const Body *mark, const Item *item, int32_t *weight)
{
    const RogueryDef *rules = &arena->ruleset->roguery;
    const Holdings *holdings = &mark->player->character.holdings;
    if (!item->def || !lies_loose(mark, item) || item_may_change_hands(holdings, item).error)
        return 0;
    // Coins weigh nothing, and would go by the thousand.
    int64_t each = MAX(item_weight(arena->desc.catalog, item, 1), 1);
    ARRAY_FOR_EACH (const Item, inner, &holdings->items)
        if (item_is_container(item) && holdings_depth_within(holdings, inner, item->id) > 0)
            each += item_weight(arena->desc.catalog, inner, inner->amount);
    int64_t amount = MAX((int64_t)item->amount * rules->theft_percent / 100, 1);
    amount = MIN(amount, rules->theft_weight / each);
    *weight = (int32_t)(amount * each);
    return (int32_t)amount;
}

// What is named, or else anything.
static const Item *choose_prize(Arena *arena, const Body *mark, Id named)
{
    const Item *prize = NULL;
    int32_t seen = 0, weight;
    ARRAY_FOR_EACH (const Item, item, &mark->player->character.holdings.items)
        if ((!named || item->id == named) && liftable(arena, mark, item, &weight) &&
            rng_chance(&arena->rng, 1, ++seen))
            prize = item;
    return prize;
}

static Outcome fumble(Arena *arena, Body *player, Body *mark)
{
    arena_notify(arena, player, "Your fingers slip.");
    be_caught(arena, player, mark, "reaching into", true);
    return (Outcome){0};
}

// The roll has been made, so that a full pack is told and not refused.
static Outcome pocket_it(Arena *arena, const Body *player, ProtoError refusal)
{
    arena_notify(arena, player, refusal ? "You have no room for it, and let go." : "You have it.");
    return (Outcome){.durable = !refusal};
}

static Outcome rob_player(Arena *arena, Body *player, Body *mark, const SkillCall *call)
{
    const RogueryDef *rules = &arena->ruleset->roguery;
    Source source = fighter_source(player);
    if (!law_allows(arena, &source, call->body))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "Nobody can be robbed on guarded ground."};
    if (rules->theft_lawless_only && !world_is_lawless(arena->desc.map, mark->place))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "Players can be robbed only in lawless lands."};
    const Item *prize = choose_prize(arena, mark, call->second);
    if (!prize) {
        arena_notify(arena, player, "Your fingers find nothing that they can lift.");
        return (Outcome){0};
    }
    int32_t weight = 0, amount = liftable(arena, mark, prize, &weight);
    int32_t difficulty = rules->easiest_theft + (rules->hardest_theft - rules->easiest_theft) *
                                                    weight / rules->theft_weight;
    if (!subject_attempt(arena, player, call->skill->key, difficulty))
        return fumble(arena, player, mark);
    bool is_gold = text_equal(prize->key, PURSE_COIN);
    ProtoError refusal = item_transfer(&arena->out.items, &mark->player->character.holdings,
                                       prize->id, amount, player_backpack(player));
    if (is_gold && !refusal) {
        purse_note(arena, mark, -amount, (Payment){"theft"});
        purse_note(arena, player, amount, (Payment){"theft", .party = subject_name(mark)});
    }
    Outcome outcome = pocket_it(arena, player, refusal);
    if (!goes_unnoticed(arena, player, call))
        be_caught(arena, player, mark, "stealing from", true);
    return outcome;
}

static Outcome rob_creature(Arena *arena, Body *player, Body *mark, const SkillCall *call)
{
    const StatusDef *robbed = catalog_status(arena->desc.catalog, ROBBED);
    Item pocket;
    if (!robbed || !find_pocket(arena, mark, &pocket)) {
        arena_notify(arena, player, "Its pockets are empty.");
        return (Outcome){0};
    }
    // Whoever comes unseen has only the pocket to beat, and not its owner's eyes.
    int32_t wits = fighter_skill(mark, "detecting_hidden");
    int32_t difficulty = fighter_has(player, CONDITION_HIDDEN) ? wits - SUBJECT_SPREAD : wits;
    if (!subject_attempt(arena, player, call->skill->key, difficulty))
        return fumble(arena, player, mark);
    ProtoError refusal =
        item_create(&arena->out.items, &pocket, player_backpack(player), "theft", NULL);
    if (!refusal)
        status_give(arena, mark, robbed, 0, 0, NULL);
    return pocket_it(arena, player, refusal);
}

Outcome thieving_steal(Arena *arena, Body *player, const SkillCall *call)
{
    Outcome outcome;
    Body *mark = find_mark(arena, player, call, &outcome);
    if (!mark)
        return outcome;
    return mark->player ? rob_player(arena, player, mark, call)
                        : rob_creature(arena, player, mark, call);
}
