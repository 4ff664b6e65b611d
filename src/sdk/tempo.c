#include "sdk/tempo.h"

#include "base/maths.h"
#include "catalog/formulas.h"
#include "sdk/odds.h"

enum {
    LONGEST_MS = 1000 * 1000 * 1000,
    BASE_STAMINA = 50, // another's stamina is not told, so it is taken to be rested
};

int32_t tempo_until(const Player *player, int64_t shard_ms)
{
    int64_t left = shard_ms - session_shard_time(player_session(player));
    return (int32_t)MIN(MAX(left, 0), LONGEST_MS);
}

Beat tempo_of_power(const Player *player, const ProtoEntity *body, const PowerDef *power)
{
    const Ruleset *ruleset = &player_shard(player)->catalog->ruleset;
    StatBlock stats = odds_stats_of(player, body);
    return (Beat){formula_windup_ms(ruleset, power, &stats),
                  formula_recovery_ms(ruleset, power, &stats)};
}

static int32_t swing_ms(const Player *player, const ProtoEntity *body)
{
    const AttackDef *attack = odds_attack_of(player, body);
    const ProtoEntity *target = live_view_entity(player_view(player), body->target);
    if (!attack->ap || !target || body->stance[0] ||
        place_distance(proto_entity_place(body), proto_entity_place(target)) > attack->reach)
        return 0;
    StatBlock stats = odds_stats_of(player, body);
    int32_t stamina = body->max_stamina ? body->stamina : BASE_STAMINA + stats.dexterity;
    return formula_swing_ms(&player_shard(player)->catalog->ruleset, attack->ap, &stats,
                            maths_clamp(stamina, 0, LONGEST_MS));
}

Tempo tempo_of(const Player *player, const ProtoEntity *body)
{
    const Catalog *catalog = player_shard(player)->catalog;
    if (body->dead)
        return (Tempo){0};
    Tempo tempo = {.casting = catalog_power(catalog, body->casting),
                   .ready_in = tempo_until(player, body->ready_at),
                   .swing_ms = swing_ms(player, body)};
    if (tempo.casting) {
        Beat beat = tempo_of_power(player, body, tempo.casting);
        tempo.lands_in = maths_clamp(tempo.ready_in - beat.recovery_ms, 0, beat.windup_ms);
        tempo.wound = 1 - (float)tempo.lands_in / (float)MAX(beat.windup_ms, 1);
    }
    for (int32_t i = 0; i < body->statuses.count; i++) {
        const StatusDef *status = catalog_status(catalog, body->statuses.list[i].key);
        int32_t left = tempo_until(player, body->statuses.list[i].until);
        if (status && status->stuns && left > tempo.ready_in) {
            tempo.ready_in = left;
            tempo.stunned = true;
        }
    }
    return tempo;
}
