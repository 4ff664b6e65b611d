// All that comes before the window opens: two hosts, two towns, their oaths and their war.
#include "base/memory.h"
#include "base/text.h"
#include "trials/siege/soldier.h"
#include "world/estate/laid.h"

enum {
    STEP_MS = 50,
    PATIENCE_MS = 60000,
    POST_MS = 2000, // for a letter to reach an office, and its news to come back
    VASSALS_EACH = 4,
    GOLD = 20000,
    WAR_CHEST = 5000,
    COFFER = 2000,
    CHARTERS = 2, // to a hamlet, and then to a village
};

static Soldier **host_of(const Battle *battle, Host host)
{
    return battle->soldiers.items + (host == HOST_DEFENCE ? battle->desc.hosts[HOST_ATTACK] : 0);
}

// Until every command is answered, and at least that long. Any refusal is a failure.
static bool settle(Battle *battle, int64_t at_least_ms, Error *err)
{
    for (int64_t waited = 0; waited < PATIENCE_MS; waited += STEP_MS) {
        battle_advance(battle, STEP_MS);
        player_update(battle->herald);
        if (player_failure(battle->herald))
            return error_set(err, "%s", player_failure(battle->herald));
        bool busy = waited < at_least_ms || !player_self(battle->herald);
        for (size_t i = 0; i < battle->soldiers.count; i++) {
            const Soldier *soldier = battle->soldiers.items[i];
            if (soldier->refusal.text[0])
                return error_set(err, "%s", soldier->refusal.text);
            if (session_state(soldier->session) == SESSION_FAILED)
                return error_set(err, "%s: %s", soldier->name, session_problem(soldier->session));
            busy |= !soldier_self(soldier) || session_is_waiting(soldier->session);
        }
        if (!busy)
            return true;
    }
    return error_set(err, "the shard did not answer the hosts in time");
}

// The squads with a count come first, and then the others take turns.
static const Squad *squad_for(const SiegePlan *plan, Host host, int32_t number, int32_t *rank)
{
    int32_t sharing = 0;
    ARRAY_FOR_EACH (const Squad, squad, &plan->squads) {
        *rank = number;
        if (squad->host == host && number < squad->count)
            return squad;
        number -= squad->host == host ? squad->count : 0;
        sharing += squad->host == host && !squad->count;
    }
    ASSERT(sharing);
    *rank = number / sharing;
    const Squad *squad = plan->squads.items;
    for (int32_t turn = number % sharing; squad->host != host || squad->count || turn-- > 0;)
        squad++;
    return squad;
}

static void enlist(Battle *battle, Host host, int32_t number)
{
    static const char *const firsts[] = {"Ash", "Bran", "Cor", "Dag", "Ed",
                                         "Fen", "Gar",  "Hal", "Os",  "Tor"};
    static const char *const lasts[HOST_COUNT][10] = {
        {"ak", "gar", "grim", "mund", "ok", "rek", "stag", "ulf", "var", "zog"},
        {"ael", "eth", "fyn", "iel", "or", "rys", "sey", "thas", "wen", "yth"}};
    const Catalog *catalog = battle->desc.catalog;
    int32_t rank = 0;
    const Squad *squad = squad_for(battle->desc.plan, host, number, &rank);
    char name[NAME_SIZE];
    TEXT_FORMAT(name, "%s%s", firsts[number % 10], lasts[host][number / 10]);
    const PeopleDef *people = &catalog->peoples[(size_t)number % catalog->people_count];
    for (size_t i = 0; (int)people->faction != (int)host && i < catalog->people_count; i++)
        people = &catalog->peoples[((size_t)number + i) % catalog->people_count];
    Soldier *soldier =
        soldier_create(battle, number ? name : battle->desc.plan->holdings[host].lord, people->key,
                       catalog_build(catalog, squad->build)->calling);
    TileBox post = plan_tiles(squad->post);
    int32_t tiles = post.width * post.depth;
    int32_t spot = squad->count ? rank % tiles : rank * 7 % tiles; // spread along a line
    soldier->squad = squad;
    soldier->duty = squad->duty;
    soldier->rank = rank;
    soldier->leader = squad->count && rank ? (*ARRAY_LAST(&battle->soldiers))->leader : soldier;
    soldier->post =
        (Place){post.x + spot % post.width, post.y + spot / post.width, squad->post.level};
    ARRAY_PUSH(&battle->soldiers, soldier);
}

static bool arm(Battle *battle, Error *err)
{
    static const char *const livery[] = {"surcoat", "cloak"};
    for (size_t i = 0; i < battle->soldiers.count; i++) {
        Soldier *soldier = battle->soldiers.items[i];
        const Squad *squad = soldier->squad;
        soldier_gm(soldier, "build %s", squad->build);
        for (size_t piece = 0; piece < COUNT_OF(livery); piece++)
            soldier_gm(soldier, "give %s 1 %s", livery[piece],
                       battle->desc.plan->holdings[squad->host].dye);
        if (squad->duty == DUTY_ARCHER && squad->kit[0])
            soldier_gm(soldier, "give %s 3", squad->kit);
    }
    if (!settle(battle, POST_MS, err))
        return false;
    for (size_t i = 0; i < battle->soldiers.count; i++) {
        Soldier *soldier = battle->soldiers.items[i];
        for (size_t piece = 0; piece < COUNT_OF(livery); piece++)
            soldier_send(soldier, (ProtoCommand){PROTO_COMMAND_EQUIP,
                                                 .equip = {soldier_item(soldier, livery[piece])}});
    }
    return settle(battle, 0, err);
}

static bool build(Battle *battle, Host host, Error *err)
{
    const SiegePlan *plan = battle->desc.plan;
    const Holding *holding = &plan->holdings[host];
    Soldier *lord = host_of(battle, host)[0];
    Place stone = plan_corner(holding->stone);
    ProtoCommand name = {PROTO_COMMAND_CLAIM_NAME};
    TEXT_COPY(name.claim_name.name, holding->name);
    soldier_gm(lord, "go %d %d", stone.x, stone.y);
    soldier_gm(lord, "give gold %d", GOLD);
    if (!settle(battle, 0, err))
        return false;
    soldier_gm(lord, "land %d", holding->stone.width);
    if (!settle(battle, 2 * POST_MS, err))
        return false;
    soldier_send(lord, name);
    ARRAY_FOR_EACH (const ProtoBuild, order, &plan->works[host]) {
        soldier_send(lord, (ProtoCommand){PROTO_COMMAND_BUILD, .build = *order});
        if (!settle(battle, 0, err))
            return error_prefix(err, "%s at %d, %d, %d", order->key, order->x - PLAN_STONE.x,
                                order->y - PLAN_STONE.y, order->level);
    }
    return true;
}

static void ask_realm(Soldier *soldier, const char *deed, const char *name, ProtoRealmDeed more)
{
    ProtoCommand command = {PROTO_COMMAND_REALM, .realm = more};
    TEXT_COPY(command.realm.deed, deed);
    TEXT_COPY(command.realm.name, name);
    soldier_send(soldier, command);
}

// A generation at a time, so that the oaths make a tree.
static bool swear(Battle *battle, Host host, Error *err)
{
    Soldier **soldiers = host_of(battle, host);
    int32_t count = battle->desc.hosts[host];
    ask_realm(soldiers[0], "found", battle->desc.plan->holdings[host].realm, (ProtoRealmDeed){0});
    bool ok = settle(battle, POST_MS, err);
    for (int32_t from = 1; ok && from < count; from = from * VASSALS_EACH + 1) {
        int32_t to = MIN(from * VASSALS_EACH + 1, count);
        for (int32_t i = from; i < to; i++)
            ask_realm(soldiers[i], "swear", soldiers[(i - 1) / VASSALS_EACH]->name,
                      (ProtoRealmDeed){0});
        ok = settle(battle, POST_MS / 2, err);
        for (int32_t i = from; ok && i < to; i++)
            ask_realm(soldiers[(i - 1) / VASSALS_EACH], "accept", soldiers[i]->name,
                      (ProtoRealmDeed){0});
        ok = ok && settle(battle, POST_MS / 2, err);
        battle->report.vassals += to - from;
    }
    return ok;
}

static bool take_charter(Battle *battle, Host host, Error *err)
{
    Soldier **soldiers = host_of(battle, host);
    ProtoCommand grant = {PROTO_COMMAND_CLAIM_GRANT, .claim_grant = {.enter = true, .build = true}};
    TEXT_COPY(grant.claim_grant.name, soldiers[1]->name);
    soldier_send(soldiers[0], grant);
    soldier_send(soldiers[0], (ProtoCommand){PROTO_COMMAND_CLAIM_PAY, .claim_pay.gold = COFFER});
    bool ok = settle(battle, POST_MS, err);
    for (int i = 0; ok && i < CHARTERS; i++) {
        soldier_send(soldiers[0], (ProtoCommand){PROTO_COMMAND_CHARTER, .charter.deed = "raise"});
        ok = settle(battle, POST_MS, err);
    }
    battle->report.towns += ok;
    return ok;
}

static bool bury_treasure(Battle *battle, Error *err)
{
    const Estate *castle = battle_castle(battle);
    TileBox tower = plan_tiles(battle->desc.plan->holdings[HOST_DEFENCE].tower);
    Soldier *lord = host_of(battle, HOST_DEFENCE)[0];
    if (!castle)
        return error_set(err, "the herald does not see the castle");
    EstatePiece chest = {0};
    ARRAY_FOR_EACH (const EstatePiece, piece, &castle->pieces)
        if (piece->item && tile_box_contains(tower, piece->place.x, piece->place.y))
            chest = *piece;
    battle->report.pieces = (int32_t)castle->pieces.count;
    soldier_gm(lord, "go %d %d %d", chest.place.x, chest.place.y + 1, chest.place.level);
    soldier_gm(lord, "give " BATTLE_TREASURE " %d", BATTLE_TREASURE_AMOUNT);
    if (!settle(battle, POST_MS / 2, err))
        return false;
    soldier_send(lord,
                 (ProtoCommand){PROTO_COMMAND_MOVE,
                                .move = {soldier_item(lord, BATTLE_TREASURE), .into = chest.item}});
    return settle(battle, 0, err);
}

static bool shut_gates(Battle *battle, Error *err)
{
    Soldier *lord = host_of(battle, HOST_DEFENCE)[0];
    ARRAY_FOR_EACH (const ProtoBuild, order, &battle->desc.plan->works[HOST_DEFENCE]) {
        const PieceDef *def = catalog_piece(battle->desc.catalog, order->key);
        if (!text_ends_with(def->key, "_gate") || order->way != DIRECTION_S)
            continue;
        ProtoCommand shut = {PROTO_COMMAND_DOOR, .door = {order->x, order->y + 1}};
        TEXT_COPY(shut.door.key, piece_def_prop(battle->desc.catalog, def, DIRECTION_N)->key);
        soldier_gm(lord, "go %d %d 0", order->x, order->y);
        soldier_send(lord, shut);
        if (!settle(battle, POST_MS / 2, err))
            return false;
    }
    return true;
}

static void count_nodes(Battle *battle)
{
    TileBox box = claim_box(&battle_castle(battle)->claim);
    unsigned nodes = 0;
    for (int32_t y = box.y / REGION_TILES; y <= (box.y + box.depth - 1) / REGION_TILES; y++) {
        for (int32_t x = box.x / REGION_TILES; x <= (box.x + box.width - 1) / REGION_TILES; x++) {
            RegionId region = region_id_of((Place){x * REGION_TILES, y * REGION_TILES, 0});
            int sim = pocket_sim_running(battle->pocket, region);
            battle->report.regions++;
            battle->report.nodes += sim >= 0 && !(nodes >> sim & 1);
            nodes |= sim >= 0 ? 1U << sim : 0;
        }
    }
}

static bool declare_war(Battle *battle, Error *err)
{
    Soldier *attacker = host_of(battle, HOST_ATTACK)[0],
            *defender = host_of(battle, HOST_DEFENCE)[0];
    ask_realm(attacker, "deposit", "", (ProtoRealmDeed){.amount = WAR_CHEST});
    for (size_t i = 0; i < battle->soldiers.count; i++) {
        Soldier *soldier = battle->soldiers.items[i];
        soldier_gm(soldier, "go %d %d %d", soldier->post.x, soldier->post.y, soldier->post.level);
    }
    if (!settle(battle, POST_MS, err))
        return false;
    ask_realm(attacker, "declare", battle->desc.plan->holdings[HOST_DEFENCE].realm,
              (ProtoRealmDeed){.key = "plunder"});
    if (!settle(battle, POST_MS, err))
        return false;
    count_nodes(battle);
    ask_realm(defender, "muster", "", (ProtoRealmDeed){0});
    return settle(battle, 0, err);
}

bool battle_prepare(Battle *battle, Error *err)
{
    battle->report.balanced = true;
    if (!settle(battle, POST_MS, err))
        return false;
    battle_direct(battle);
    player_set_view_radius(battle->herald, PROTO_VIEW_MAX);
    for (Host host = 0; host < HOST_COUNT; host++)
        for (int32_t i = 0; i < battle->desc.hosts[host]; i++)
            enlist(battle, host, i);
    bool ok = settle(battle, 0, err) && arm(battle, err);
    for (Host host = 0; host < HOST_COUNT; host++)
        ok = ok && build(battle, host, err) && take_charter(battle, host, err) &&
             swear(battle, host, err);
    return ok && bury_treasure(battle, err) && shut_gates(battle, err) && declare_war(battle, err);
}
