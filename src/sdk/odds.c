#include "sdk/odds.h"

#include "base/maths.h"
#include "base/text.h"
#include "catalog/formulas.h"
#include "world/sight.h"

enum {
    MOST_BELIEVED = 100000 // of any number that a shard tells, so that no sum overflows
};

static int32_t believed(int64_t number)
{
    return (int32_t)MIN(MAX(number, -MOST_BELIEVED), MOST_BELIEVED);
}

static int32_t own_total(const Player *player, const char *key)
{
    return believed(sheet_total(player_sheet(player), key));
}

static const SpeciesDef *species_of(const Player *player, const ProtoEntity *body)
{
    return body->kind == PROTO_KIND_CREATURE
               ? catalog_species(player_shard(player)->catalog, body->species)
               : NULL;
}

static void add_nature(StatBlock *stats, const NatureDef *nature)
{
    if (nature)
        stats_add(stats, &nature->bonus, 1);
}

StatBlock odds_stats_of(const Player *player, const ProtoEntity *body)
{
    const Catalog *catalog = player_shard(player)->catalog;
    StatBlock stats = {0};
    if (body->id == player_self(player)->id) {
        for (Stat stat = 0; stat < STAT_COUNT; stat++)
            stats.values[stat] = own_total(player, stat_key(stat));
        return stats;
    }
    const SpeciesDef *species = species_of(player, body);
    if (species) {
        stats = species->bonus;
        stats.dexterity += species->dexterity;
        stats.armour += species->armour;
        add_nature(&stats, catalog_nature(catalog, species->type));
        add_nature(&stats, catalog_nature(catalog, species->armour_class));
    }
    for (int32_t i = 0; i < body->statuses.count; i++) {
        const StatusDef *status = catalog_status(catalog, body->statuses.list[i].key);
        if (status) {
            stats_add(&stats, &status->bonus, 1);
            stats_add(&stats, &status->each, believed(body->statuses.list[i].amount));
        }
    }
    return stats;
}

const AttackDef *odds_attack_of(const Player *player, const ProtoEntity *body)
{
    const Catalog *catalog = player_shard(player)->catalog;
    const SpeciesDef *species = species_of(player, body);
    for (int32_t i = 0; !species && i < body->worn.count; i++) {
        const ItemDef *worn = catalog_item(catalog, body->worn.keys[i]);
        if (worn && worn->slot == SLOT_MAIN_HAND && worn->weapon.ap)
            return &worn->weapon;
    }
    return species ? &species->attack : &catalog->ruleset.fists;
}

static int32_t defence_of(const SpeciesDef *species)
{
    for (int32_t i = 0; i < species->skills_count; i++)
        if (text_equal(species->skills[i].skill, species->attack.skill))
            return species->skills[i].value;
    return species->skill;
}

static int32_t roll_percent(const Player *player, const char *skill, const ProtoEntity *target)
{
    const SpeciesDef *species = target ? species_of(player, target) : NULL;
    if (!species)
        return ODDS_UNKNOWN;
    return formula_hit_percent(MAX(own_total(player, skill), 0), own_total(player, "accuracy"),
                               defence_of(species), odds_stats_of(player, target).evasion);
}

static Odds follow(const Player *player, Place to, int32_t range, bool by_hand, bool flies)
{
    const ShardData *shard = player_shard(player);
    Place from = player_place(player);
    int32_t distance = place_distance(from, to);
    bool touches = world_in_melee_reach(shard->map, from, to);
    Odds odds = {range, distance <= range, touches, .past_cover_percent = 100};
    if (distance > PROTO_VIEW_MAX)
        return odds;
    if (by_hand) {
        odds.clear = touches || ((range > 1 || !odds.in_range) && from.level == to.level &&
                                 world_can_see(shard->map, from, to));
        return odds;
    }
    odds.line = world_line_of_fire(shard->map, shard->catalog, from, to);
    odds.clear = odds.line.clear;
    odds.flies = flies && distance > 1;
    if (odds.flies)
        odds.past_cover_percent = fire_line_percent(&odds.line, &shard->catalog->ruleset);
    return odds;
}

static Odds rolled(Odds odds, int32_t percent)
{
    odds.hit_percent = percent == ODDS_UNKNOWN ? percent : percent * odds.past_cover_percent / 100;
    return odds;
}

Odds odds_of_attack(const Player *player, const ProtoEntity *target)
{
    const AttackDef *attack = odds_attack_of(player, player_self(player));
    bool shoots = attack->missile[0];
    return rolled(follow(player, proto_entity_place(target), attack->reach, !shoots, shoots),
                  roll_percent(player, attack->skill, target));
}

Odds odds_of_power(const Player *player, const PowerDef *power, Place at, const ProtoEntity *target)
{
    const AttackDef *attack = odds_attack_of(player, player_self(player));
    Odds odds = follow(player, at, formula_range(power, attack), power->needs == NEEDS_MELEE,
                       power->speed > 0);
    const char *skill = power->skill[0] ? power->skill : attack->skill;
    return rolled(odds, power->can_miss ? roll_percent(player, skill, target) : 100);
}
