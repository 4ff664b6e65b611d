#include "trials/siege/battle.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "trials/siege/soldier.h"
#include "world/estate/laid.h"

enum {
    STEP_MS = 50,
    THINK_MS = 500,
    SURVEY_MS = 1000,
    SEARCH_BUDGET = 50000,
    BOMBARDMENT_MS = 200000, // after which the attackers go in by any breach, tower or no tower
    DOWN_MS = 8000,          // for which the killed sim stays so
    RAID_FROM_MS = 40000,
    RAID_BY_MS = 100000,
    SETTLE_MS = 6000,
};

static const struct {
    const char *key, *text;
} MILESTONES[MILESTONE_COUNT] = {
    {"standard", "The standard is planted"},
    {"first_stone", "The first stone falls"},
    {"ladder", "A ladder is climbed"},
    {"sap", "A sap is fired"},
    {"breach", "The wall is breached"},
    {"tower", "The tower comes down"},
    {"crash", "The stone's node is killed"},
    {"recovery", "The other node has the castle"},
    {"assault", "The assault begins"},
    {"hold", "The attackers reach the stone"},
    {"end", "The siege is over"},
};

const char *milestone_key(Milestone milestone)
{
    return MILESTONES[milestone].key;
}

const char *milestone_text(Milestone milestone)
{
    return MILESTONES[milestone].text;
}

int64_t battle_now(const Battle *battle)
{
    return clock_now_ms(pocket_clock(battle->pocket));
}

const Estate *battle_castle(const Battle *battle)
{
    const WorldMap *map = player_shard(battle->herald)->map;
    return map ? world_estate_at(map, PLAN_STONE.x, PLAN_STONE.y) : NULL;
}

Battle *battle_create(const BattleDesc *desc, Error *err)
{
    Battle *battle = MEMORY_NEW(Battle);
    *battle = (Battle){*desc, .pathfinder = pathfinder_create(), rng_seeded(desc->seed)};
    PublicFilesDesc files = {desc->plan->holdings[HOST_DEFENCE].name, .dev = true,
                             .catalog = desc->catalog, .world = desc->plan->world,
                             .art_folder = desc->art_folder};
    battle->pocket = pocket_create(files, desc->seed, POCKET_MAX_SIMS, err);
    if (battle->pocket)
        battle->herald = player_create(&(PlayerDesc){pocket_transport(battle->pocket),
                                                     pocket_clock(battle->pocket), "Herald",
                                                     .wants_art = desc->art_folder != NULL},
                                       err);
    if (!battle->herald || !battle_prepare(battle, err)) {
        battle_destroy(battle);
        return NULL;
    }
    battle->opened_at = battle_now(battle);
    battle->raid_at = battle->opened_at + rng_range(&battle->rng, RAID_FROM_MS, RAID_BY_MS);
    return battle;
}

void battle_destroy(Battle *battle)
{
    if (!battle)
        return;
    for (size_t i = 0; i < battle->soldiers.count; i++)
        soldier_destroy(battle->soldiers.items[i]);
    ARRAY_FREE(&battle->soldiers);
    player_destroy(battle->herald);
    pocket_destroy(battle->pocket);
    pathfinder_destroy(battle->pathfinder);
    free(battle);
}

static void step_soldiers(Battle *battle)
{
    int64_t turn = battle_now(battle) / STEP_MS;
    for (size_t i = 0; i < battle->soldiers.count; i++) {
        Soldier *soldier = battle->soldiers.items[i];
        session_update(soldier->session);
        const ProtoEntity *self = soldier_self(soldier);
        if (!battle->opened_at || !self || battle_reached(battle, MILESTONE_END))
            continue;
        battle->report.fallen[soldier->squad->host] += self->dead && !soldier->down;
        soldier->down = self->dead;
        soldier->fallen |= self->dead;
        if ((turn + (int64_t)i) % (THINK_MS / STEP_MS) == 0)
            soldier_think(soldier);
    }
}

void battle_advance(Battle *battle, int64_t ms)
{
    int64_t end = battle_now(battle) + ms;
    while (battle->stepped_at + STEP_MS <= end) {
        battle->stepped_at += STEP_MS;
        pocket_advance(battle->pocket, battle->stepped_at - battle_now(battle));
        step_soldiers(battle);
    }
    pocket_advance(battle->pocket, end - battle_now(battle));
}

static void reach(Battle *battle, Milestone milestone, bool reached)
{
    if (reached && !battle_reached(battle, milestone))
        battle->report.moments[milestone] = MAX(battle->report.ms, 1);
}

static void hear(Battle *battle, const ProtoEvent *event)
{
    const ProtoEntity *who = live_view_entity(player_view(battle->herald), event->who);
    if (event->type == PROTO_EVENT_SIEGE)
        battle->news = *event;
    if (event->type == PROTO_EVENT_BURST) {
        reach(battle, MILESTONE_FIRST_STONE, strstr(event->key, "_stone") != NULL);
        reach(battle, MILESTONE_SAP, text_equal(event->key, "sap_collapse"));
    }
    reach(battle, MILESTONE_LADDER,
          event->type == PROTO_EVENT_WORKED && text_equal(event->key, "climb") &&
              text_equal(event->how, "done"));
    battle->report.engines_wrecked += event->type == PROTO_EVENT_DIED && (!who || who->master);
    battle->broken_since += event->type == PROTO_EVENT_STRUCK ? event->broken : 0;
    if (event->type == PROTO_EVENT_BUILT && text_equal(event->how, "fell"))
        battle->broken_since += event->amount;
}

static int32_t count_standing(const Estate *castle, TileBox box, int32_t from_level)
{
    int32_t count = 0;
    ARRAY_FOR_EACH (const EstatePiece, piece, &castle->pieces)
        count += piece->state == PIECE_STANDING && piece->place.level >= from_level &&
                 tile_box_contains(box, piece->place.x, piece->place.y);
    return count;
}

static bool has_way_in(Battle *battle, const Estate *castle)
{
    PathRequest way = {{PLAN_STONE.x, castle->claim.y + castle->claim.depth, 0},
                       PLAN_STONE,
                       .range = 1,
                       .budget = SEARCH_BUDGET};
    return pathfinder_find(battle->pathfinder, player_shard(battle->herald)->map, &way).outcome ==
           PATH_FOUND;
}

static bool balances(const Battle *battle, int64_t *treasure)
{
    Audit audit = pocket_audit(battle->pocket);
    bool balanced = audit.problem_count == 0;
    *treasure = audit_existing(&audit, BATTLE_TREASURE);
    audit_free(&audit);
    return balanced;
}

static void crash_and_recover(Battle *battle, const Estate *castle, int32_t standing)
{
    BattleReport *report = &battle->report;
    int running = pocket_sim_running(battle->pocket, region_id_of(PLAN_STONE));
    int64_t since = report->ms - report->moments[MILESTONE_CRASH], treasure;
    if (!battle_reached(battle, MILESTONE_CRASH) && running >= 0) {
        reach(battle, MILESTONE_CRASH, true);
        battle->killed = (size_t)running;
        battle->standing_at_crash = standing;
        battle->broken_since = 0;
        pocket_kill_sim(battle->pocket, battle->killed);
    } else if (!battle_reached(battle, MILESTONE_RECOVERY) && running >= 0 && since >= DOWN_MS) {
        reach(battle, MILESTONE_RECOVERY, true);
        report->pieces_lost = abs(report->pieces - (int32_t)castle->pieces.count) +
                              MAX(battle->standing_at_crash - battle->broken_since - standing, 0);
        report->balanced &= balances(battle, &treasure);
        pocket_start_sim(battle->pocket, battle->killed);
    }
}

static bool is_past(const Battle *battle, Milestone milestone, int64_t ms)
{
    return battle_reached(battle, milestone) &&
           battle->report.ms - battle->report.moments[milestone] >= ms;
}

void battle_direct(Battle *battle)
{
    const PlanBox engines = {12, 29}, gate = {2, 21}, tower = {15, 21}, stone = {0, 1};
    bool within = is_past(battle, MILESTONE_ASSAULT, 5 * SETTLE_MS / 2);
    bool at_gate = !is_past(battle, MILESTONE_LADDER, 3 * SETTLE_MS) ||
                   is_past(battle, MILESTONE_ASSAULT, SETTLE_MS / 2);
    battle->focus = plan_corner(within                                               ? stone
                                : !is_past(battle, MILESTONE_FIRST_STONE, SETTLE_MS) ? engines
                                : at_gate                                            ? gate
                                                                                     : tower);
    Place seat = plan_corner(within ? (PlanBox){-8, 7} : (PlanBox){20, 29});
    if (place_equal(battle->seat, seat))
        return;
    battle->seat = seat;
    ProtoCommand go = {PROTO_COMMAND_GM};
    TEXT_FORMAT(go.gm.line, "go %d %d", seat.x, seat.y);
    player_send(battle->herald, &go);
}

static void survey(Battle *battle, const Estate *castle)
{
    BattleReport *report = &battle->report;
    PlanBox tower = battle->desc.plan->holdings[HOST_DEFENCE].tower;
    int32_t standing = count_standing(castle, tile_box_grown(claim_box(&castle->claim), 1), 0);
    report->ruined = (int32_t)castle->pieces.count - standing;
    reach(battle, MILESTONE_TOWER, !count_standing(castle, plan_tiles(tower), tower.level));
    if (!battle_reached(battle, MILESTONE_BREACH))
        reach(battle, MILESTONE_BREACH, has_way_in(battle, castle));
    if (!battle_reached(battle, MILESTONE_BREACH))
        return;
    if (battle->desc.crashes)
        crash_and_recover(battle, castle, standing);
    reach(battle, MILESTONE_ASSAULT,
          battle_reached(battle, MILESTONE_TOWER) || report->ms >= BOMBARDMENT_MS);
}

void battle_observe(Battle *battle)
{
    BattleReport *report = &battle->report;
    const ProtoEvent *news = &battle->news;
    if (battle_reached(battle, MILESTONE_END))
        return;
    report->ms = battle_now(battle) - battle->opened_at;
    ARRAY_FOR_EACH (const ProtoEvent, event, &player_view(battle->herald)->events)
        hear(battle, event);
    reach(battle, MILESTONE_STANDARD, news->hits > 0);
    reach(battle, MILESTONE_HOLD, news->change > 0);
    reach(battle, MILESTONE_END, news->key[0] && !text_equal(news->key, "open"));
    report->taken = text_equal(news->key, "taken");
    const Estate *castle = battle_castle(battle);
    if (castle && report->ms - battle->surveyed_at >= SURVEY_MS) {
        battle->surveyed_at = report->ms;
        survey(battle, castle);
        battle_direct(battle);
    }
}

void battle_run(Battle *battle, int64_t until_ms)
{
    while (!battle_reached(battle, MILESTONE_END) && battle->report.ms < until_ms) {
        battle_advance(battle, STEP_MS);
        player_update(battle->herald);
        battle_observe(battle);
    }
}

void battle_audit(Battle *battle)
{
    int64_t treasure = 0;
    battle_advance(battle, SETTLE_MS);
    soldier_send(battle->soldiers.items[0], (ProtoCommand){PROTO_COMMAND_REALM});
    battle_advance(battle, SETTLE_MS / 2);
    battle->report.balanced &= balances(battle, &treasure);
    battle->report.items_lost = (int32_t)llabs(BATTLE_TREASURE_AMOUNT - treasure);
}
