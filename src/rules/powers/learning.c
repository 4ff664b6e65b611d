#include "rules/powers/learning.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/orders.h"
#include "rules/commands.h"
#include "rules/powers/casting.h"
#include "rules/quests/quests.h"

static bool species_knows(const SpeciesDef *species, const PowerDef *power)
{
    for (int32_t i = 0; i < species->powers_count; i++)
        if (text_equal(species->powers[i].power, power->key))
            return true;
    return false;
}

static Outcome check_school(const Catalog *catalog, const Character *character,
                            const PowerDef *power)
{
    static const char *const TOO_LOW[PILLAR_COUNT] = {
        [PILLAR_MIGHT] = "That takes more Might.",
        [PILLAR_FINESSE] = "That takes more Finesse.",
        [PILLAR_ARCANA] = "That takes more Arcana.",
    };
    const SchoolDef *school = catalog_school(catalog, power->school);
    const PeopleDef *people = catalog_people(catalog, character->people);
    if (school->exclusive && (!people || people->faction != school->faction))
        return (Outcome){PROTO_ERROR_NOT_KNOWN, "Only the other faction teaches that."};
    if (!quests_may_study(catalog, character, school->key))
        return (Outcome){PROTO_ERROR_NOT_KNOWN, "Only an order teaches that, to its members."};
    if (character->pillars[school->pillar] < power->tier * 10)
        return (Outcome){PROTO_ERROR_NOT_KNOWN, TOO_LOW[school->pillar]};
    return (Outcome){0};
}

// An ability that no school teaches and no item grants.
static bool is_innate(const Catalog *catalog, const PowerDef *power)
{
    bool innate = power->kind == POWER_ABILITY;
    for (size_t i = 0; innate && i < catalog->item_count; i++)
        innate = !text_equal(catalog->items[i].grants, power->key);
    return innate;
}

Outcome learning_check(const Arena *arena, const Body *body, const PowerDef *power)
{
    if (!body->player)
        return (Outcome){species_knows(body->creature.species, power) ? PROTO_OK
                                                                      : PROTO_ERROR_NOT_KNOWN};
    const Character *character = &body->player->character;
    bool has_book = false;
    ARRAY_FOR_EACH (const Item, item, &character->holdings.items) {
        if (!item->def || !(item->def->spellbook || item->def->grants[0]) ||
            holdings_is_banked(&character->holdings, item))
            continue;
        if (item_has_spell(item, power) || text_equal(item->def->grants, power->key))
            return (Outcome){0};
        has_book = has_book || item->def->spellbook;
    }
    if (power->school[0])
        return check_school(arena->desc.catalog, character, power);
    if (!power->page)
        return (Outcome){is_innate(arena->desc.catalog, power) ? PROTO_OK : PROTO_ERROR_NOT_KNOWN};
    return (Outcome){PROTO_ERROR_NOT_KNOWN,
                     has_book ? "That spell is not in your spellbook." : "You carry no spellbook."};
}

Outcome learning_copy(Arena *arena, Holdings *from, const Item *scroll, Holdings *to,
                      const Item *book)
{
    const PowerDef *spell =
        scroll->def ? catalog_power(arena->desc.catalog, scroll->def->use.power) : NULL;
    if (!spell || !spell->page)
        return (Outcome){PROTO_ERROR_BAD_MOVE, "Only a scroll can be copied into a spellbook."};
    if (item_has_spell(book, spell))
        return (Outcome){PROTO_ERROR_BAD_MOVE, "That spell is already in the book."};
    ItemTraits traits = book->traits;
    item_traits_add_page(&traits, spell->page);
    item_set_traits(&arena->out.items, to, book->id, &traits);
    item_consume(&arena->out.items, from, scroll->id, 1, "copied");
    return (Outcome){.durable = true};
}

static ProtoPower describe(const Arena *arena, const Body *player, const PowerDef *power)
{
    Order order = {ORDER_POWER, .power = power};
    Outcome outcome = learning_check(arena, player, power);
    ProtoPower row = {.known = !outcome.error};
    TEXT_COPY(row.key, power->key);
    if (row.known) {
        const char *missing = casting_missing_reagent(player, power);
        TEXT_COPY(row.lacks, missing ? missing : "");
        row.chance = casting_success_percent(player, &order);
        outcome = body_is_dead(player) || fighter_has(player, CONDITION_STUNNED)
                      ? order_check(arena, player, &order)
                      : casting_check_means(arena, player, &order);
    }
    if (outcome.error) {
        TEXT_COPY(row.code, proto_error_code(outcome.error));
        TEXT_COPY(row.message,
                  outcome.message ? outcome.message : proto_error_message(outcome.error));
    }
    return row;
}

Outcome command_powers(Arena *arena, Body *player, const ProtoCommand *command)
{
    const Catalog *catalog = arena->desc.catalog;
    ARRAY(ProtoPower) rows = {0};
    for (size_t i = 0; i < catalog->power_count; i++) {
        const PowerDef *power = &catalog->powers[i];
        if (power->page || power->school[0] || !learning_check(arena, player, power).error)
            ARRAY_PUSH(&rows, describe(arena, player, power));
    }
    ProtoReply reply = {
        .seq = command->seq, .has_powers = true, .powers = rows.items, .power_count = rows.count};
    ARRAY_PUSH(&arena->out.replies, (ArenaReply){.character = player->id, .reply = reply});
    return (Outcome){.taken_over = true};
}
