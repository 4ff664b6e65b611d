#include "rules/combat/fighter.h"

#include "base/maths.h"
#include "base/text.h"
#include "catalog/formulas.h"
#include "catalog/gear.h"
#include "rules/body.h"
#include "rules/law/law.h"
#include "rules/progress/bonus.h"
#include "rules/progress/experience.h"

enum {
    BREATHER_MS = 1000, // before spent stamina starts to return
    HASTE_MAX = 50,
    HITS_MAX = 1000000,
};

void fighter_free(Fighter *fighter)
{
    ARRAY_FREE(&fighter->statuses);
    ARRAY_FREE(&fighter->cooldowns);
}

static void start_from_character(Body *body, const Catalog *catalog)
{
    Character *character = &body->player->character;
    Fighter *fighter = &body->fighter;
    character_refresh(character, catalog);
    fighter->stats = character_stats(character);
    const ItemDef *shield = character_worn(character, SLOT_OFF_HAND);
    fighter->attack = character->weapon.ap ? &character->weapon : &catalog->ruleset.fists;
    fighter->has_shield = shield && shield->armour > 0;
}

static void start_from_species(Body *body, const Catalog *catalog)
{
    const SpeciesDef *species = body->creature.species;
    StatBlock *stats = &body->fighter.stats;
    *stats = species->bonus;
    stats->strength += species->strength;
    stats->dexterity += species->dexterity;
    stats->intelligence += species->intelligence;
    stats->armour += species->armour;
    const NatureDef *type = catalog_nature(catalog, species->type);
    const NatureDef *armour_class = catalog_nature(catalog, species->armour_class);
    if (type)
        stats_add(stats, &type->bonus, 1);
    if (armour_class)
        stats_add(stats, &armour_class->bonus, 1);
    body->fighter.attack = &species->attack;
}

static void note_due(Fighter *fighter, int64_t at)
{
    if (at && (!fighter->statuses_due_at || at < fighter->statuses_due_at))
        fighter->statuses_due_at = at;
}

// Returns the strongest slow.
static int32_t add_statuses(Fighter *fighter)
{
    int32_t slow = 0;
    fighter->conditions = 0;
    fighter->statuses_due_at = 0;
    ARRAY_FOR_EACH (const Status, status, &fighter->statuses) {
        const StatusDef *def = status->def;
        stats_add(&fighter->stats, &def->bonus, 1);
        stats_add(&fighter->stats, &def->each, status->amount);
        slow = MAX(slow, def->slow);
        fighter->conditions |= (def->stuns ? CONDITION_STUNNED | CONDITION_ROOTED : 0) |
                               (def->roots ? CONDITION_ROOTED : 0) |
                               (def->silences ? CONDITION_SILENCED : 0) |
                               (def->hides ? CONDITION_HIDDEN : 0);
        note_due(fighter, status->ends_at);
        note_due(fighter, status->ticks_at);
    }
    return slow;
}

// Players and pets heal with time. Another creature does so only if it has a gift for it.
static int32_t hit_ms(const Body *body, const Ruleset *ruleset)
{
    int32_t percent =
        body->fighter.stats.hits_regain + (body->player || body->collar.pet ? 100 : 0);
    int64_t ms = percent > 0 ? (int64_t)ruleset->seconds_per_hit * 1000 * 100 / percent : 0;
    return (int32_t)MIN(ms, INT32_MAX);
}

static Side side_of(const Body *body)
{
    if (body->player || body->creature.master)
        return SIDE_PLAYERS;
    return body->creature.species->tame ? SIDE_TOWN : SIDE_WILD;
}

static void bear_load(Body *player, const Ruleset *ruleset)
{
    Character *character = &player->player->character;
    character->max_load = load_limit(ruleset, player->fighter.stats.strength);
    int32_t slow = load_slow_percent(ruleset, character->load, character->max_load);
    player->fighter.pace_percent = player->fighter.pace_percent * (100 + slow) / 100;
}

void fighter_refresh(Body *body, const Catalog *catalog)
{
    Fighter *fighter = &body->fighter;
    StatBlock *stats = &fighter->stats;
    if (body->player)
        start_from_character(body, catalog);
    else
        start_from_species(body, catalog);
    int32_t slow = add_statuses(fighter);
    for (Stat stat = 0; stat <= STAT_ARMOUR; stat++)
        stats->values[stat] = MAX(stats->values[stat], 0);

    int64_t hits =
        body->player ? CHARACTER_BASE_HITS + stats->strength / 2 : body->creature.species->hits;
    hits = hits * (100 + stats->more_hits) / 100;
    fighter->max_hits = (int32_t)MIN(MAX(hits, 1), HITS_MAX);
    fighter->max_stamina = CHARACTER_BASE_STAMINA + stats->dexterity;
    fighter->max_mana = stats->intelligence;
    body->hits = MIN(body->hits, fighter->max_hits);
    fighter->stamina = MIN(fighter->stamina, fighter->max_stamina);
    fighter->mana = MIN(fighter->mana, fighter->max_mana);

    fighter->side = side_of(body);
    law_refresh(body, catalog);
    fighter->level = experience_level_of(body, &catalog->ruleset.progress);
    fighter->skill = fighter_skill(body, fighter->attack->skill);
    fighter->evasion = (int16_t)maths_clamp(stats->evasion, -100, 1000);
    fighter->pace_percent = (100 - maths_clamp(stats->haste, -100, HASTE_MAX)) * 100 / (100 - slow);
    if (body->player)
        bear_load(body, &catalog->ruleset);
    fighter->hit_ms = hit_ms(body, &catalog->ruleset);
    fighter->mana_ms = formula_mana_ms(&catalog->ruleset, stats, fighter_skill(body, "meditation"));
    fighter->unshown = true;
}

void fighter_restore(Body *body)
{
    body->hits = body->fighter.max_hits;
    body->fighter.stamina = body->fighter.max_stamina;
    body->fighter.mana = body->fighter.max_mana;
}

static int32_t own_skill(const Body *body, const char *key)
{
    if (body->player)
        return character_skill(&body->player->character, key);
    const SpeciesDef *species = body->creature.species;
    for (int32_t i = 0; i < species->skills_count; i++)
        if (text_equal(species->skills[i].skill, key))
            return species->skills[i].value;
    return species->skill;
}

int32_t fighter_skill(const Body *body, const char *key)
{
    return bonus_apply(body, key, own_skill(body, key));
}

bool fighter_has(const Body *body, Condition condition)
{
    return body->fighter.conditions & condition;
}

Source fighter_source(const Body *body)
{
    const Fighter *fighter = &body->fighter;
    return (Source){.actor = body->id,
                    .master = body->player ? 0 : body->creature.master,
                    .side = body->fighter.side,
                    .by_player = body->player != NULL,
                    .heavy = !body->player && body->creature.species->engine.crew,
                    .from = body->place,
                    .skill = fighter->skill,
                    .channel = fighter->attack->channel,
                    .max_hits = fighter->max_hits,
                    .accuracy = fighter->stats.accuracy,
                    .more_damage = fighter->stats.more_damage,
                    .leech = fighter->stats.leech,
                    .threat = fighter->stats.threat,
                    .standing = fighter->standing};
}

bool fighter_is_cooling(const Fighter *fighter, const char *key, int64_t now)
{
    ARRAY_FOR_EACH (const Cooldown, cooldown, &fighter->cooldowns)
        if (now < cooldown->ends_at && text_equal(cooldown->key, key))
            return true;
    return false;
}

void fighter_start_cooldown(Fighter *fighter, const char *key, int32_t ms, int64_t now)
{
    for (size_t i = fighter->cooldowns.count; i-- > 0;) {
        const Cooldown *old = &fighter->cooldowns.items[i];
        if (now >= old->ends_at || text_equal(old->key, key))
            ARRAY_REMOVE(&fighter->cooldowns, i);
    }
    ARRAY_PUSH(&fighter->cooldowns, (Cooldown){.ends_at = now + ms, .total_ms = ms});
    TEXT_COPY(ARRAY_LAST(&fighter->cooldowns)->key, key);
}

void fighter_spend_stamina(Fighter *fighter, int32_t amount, int64_t now)
{
    if (amount <= 0)
        return;
    fighter->stamina = MAX(fighter->stamina - amount, 0);
    fighter->rests_at = now + BREATHER_MS;
}

void fighter_set_stance(Fighter *fighter, Stance stance)
{
    fighter->unshown |= fighter->stance != stance;
    fighter->stance = stance;
}

bool sides_are_foes(Side a, Side b)
{
    return (a == SIDE_WILD) != (b == SIDE_WILD);
}
