#include <math.h>
#include <string.h>

#include "base/clock.h"
#include "base/hash.h"
#include "base/maths.h"
#include "base/text.h"
#include "net/fetch.h"
#include "proto/names.h"
#include "proto/shard_info.h"
#include "trials/swarm/state.h"
#include "world/manifest.h"

enum {
    DEFAULT_RAMP = 500,
    DEFAULT_GROUP = 10,
    SHARE_MAX = 1000000,
    EDGE = 8, // tiles at the rim of the world where nobody has a home
    FETCH_PAUSE_MS = 2,
    FETCH_LIMIT_MS = 10000,
};

static const SwarmMix default_mix = {{[DRONE_WALKER] = 10,
                                      [DRONE_FIGHTER] = 3,
                                      [DRONE_PASSER] = 2,
                                      [DRONE_TALKER] = 2,
                                      [DRONE_IDLER] = 3}};

// Copies the list's first part and moves past it. The list is NULL after its last.
static void take_part(const char **list, char out[URL_SIZE])
{
    const char *part = *list + strspn(*list, " ");
    size_t length = strcspn(part, ",");
    text_format(out, URL_SIZE, "%.*s", (int)length, part);
    *list = part[length] ? part + length + 1 : NULL;
}

static int64_t total_shares(const SwarmMix *mix)
{
    int64_t total = 0;
    for (int kind = 0; kind < DRONE_KIND_COUNT; kind++)
        total += mix->shares[kind];
    return total;
}

bool swarm_parse_mix(const char *text, SwarmMix *mix, Error *err)
{
    *mix = (SwarmMix){0};
    while (text) {
        char name[URL_SIZE];
        take_part(&text, name);
        char *equals = strchr(name, '=');
        int64_t share = 1;
        if (equals)
            *equals = '\0';
        int kind = 0;
        while (kind < DRONE_KIND_COUNT && !text_equal(name, drone_kind_name(kind)))
            kind++;
        if (kind == DRONE_KIND_COUNT)
            return error_set(
                err, "\"%s\" is none of walker, fighter, passer, talker, idler and pacer", name);
        if (equals && !text_parse_int(equals + 1, 0, SHARE_MAX, &share))
            return error_set(err, "the share of %s is a whole number from 0 to %d, not \"%s\"",
                             name, SHARE_MAX, equals + 1);
        mix->shares[kind] = (int32_t)share;
    }
    return total_shares(mix) > 0 || error_set(err, "every share is 0");
}

// Replaces `body`.
static bool fetch(const Url *gateway, const char *path, Buffer *body, Error *err)
{
    char base[URL_SIZE];
    char url[URL_SIZE + URL_PATH_SIZE];
    url_format_http_base(gateway, base);
    TEXT_FORMAT(url, "%s%s", base, path);
    Fetcher *fetcher = fetcher_create();
    fetcher_get(fetcher, url, WORLD_MANIFEST_MAX_SIZE, 0);
    FetchResult result = {0};
    error_write(&result.error, "%s: no answer", url);
    int64_t deadline = clock_monotonic_ms() + FETCH_LIMIT_MS;
    while (!fetcher_poll(fetcher, &result) && clock_monotonic_ms() < deadline)
        clock_sleep_ms(FETCH_PAUSE_MS);
    fetcher_destroy(fetcher);
    buffer_free(body);
    *body = result.body;
    return result.ok || error_set(err, "%s", result.error.text);
}

static bool survey(Plan *plan, const Url *gateway, Error *err)
{
    Buffer body = {0};
    ProtoShardInfo info = {0};
    WorldManifest manifest;
    char path[URL_PATH_SIZE];
    bool known = fetch(gateway, "/shard.json", &body, err) &&
                 proto_shard_info_decode(buffer_text(&body), body.size, &info, err);
    TEXT_FORMAT(path, "/world/%s/world.json", info.world);
    known = known && fetch(gateway, path, &body, err) &&
            world_manifest_parse(&manifest, buffer_text(&body), body.size, err);
    buffer_free(&body);
    if (!known)
        return false;
    plan->dev = info.dev;
    plan->world_size = manifest.size;
    plan->start = manifest.start;
    world_manifest_free(&manifest);
    return true;
}

static bool take_names(Plan *plan, const SwarmDesc *desc, Error *err)
{
    char name[NAME_SIZE];
    if (!TEXT_COPY(plan->prefix, desc->prefix ? desc->prefix : "Bot"))
        return error_set(err, "the prefix is at most %d letters", DRONE_PREFIX_MAX);
    drone_name(plan->prefix, DRONE_FIGHTER, 0, name);
    if (!proto_check_character_name(name, err))
        return error_prefix(err, "the prefix makes the name \"%s\"", name);
    if (!TEXT_COPY(plan->password, desc->password ? desc->password : "one of many") ||
        strlen(plan->password) < PROTO_PASSWORD_MIN)
        return error_set(err, "a password is %d to %d bytes", PROTO_PASSWORD_MIN,
                         PROTO_PASSWORD_MAX);
    return true;
}

bool swarm_check(const SwarmDesc *desc, Error *err)
{
    Plan plan = {0};
    bool valid =
        take_names(&plan, desc, err) && url_parse_websockets(desc->servers, &plan.gateways, err);
    plan_free(&plan);
    return valid;
}

bool plan_init(Plan *plan, const SwarmDesc *desc, Error *err)
{
    ASSERT(desc->servers && desc->count > 0 && desc->count <= SWARM_BOTS_MAX);
    plan->desc = (SwarmDesc){
        .count = desc->count,
        .mix = total_shares(&desc->mix) ? desc->mix : default_mix,
        .seed = desc->seed,
        .ramp = desc->ramp ? desc->ramp : DEFAULT_RAMP,
        .spread = desc->spread,
        .group = desc->group ? desc->group : DEFAULT_GROUP,
        .roam = desc->roam,
    };
    if (!take_names(plan, desc, err) || !url_parse_websockets(desc->servers, &plan->gateways, err))
        return false;
    bool known = false;
    for (size_t i = 0; !known && i < plan->gateways.count; i++)
        known = survey(plan, &plan->gateways.items[i], err);
    if (!known)
        return false;
    if (!plan->dev && desc->spread)
        return error_set(err, "bots spread out by `gm go`, which needs a shard run with --dev");
    return plan->dev || desc->password ||
           error_set(err, "the shard is not run with --dev, so the bots need a password");
}

void plan_free(Plan *plan)
{
    ARRAY_FREE(&plan->gateways);
}

// Deals the kinds so that any run of bots, and so any group, has close to the whole mix.
static DroneKind next_kind(Plan *plan)
{
    int chosen = 0;
    for (int kind = 0; kind < DRONE_KIND_COUNT; kind++) {
        plan->credit[kind] += plan->desc.mix.shares[kind];
        if (plan->credit[kind] > plan->credit[chosen])
            chosen = kind;
    }
    plan->credit[chosen] -= total_shares(&plan->desc.mix);
    return (DroneKind)chosen;
}

static DroneArea spread_area(const Plan *plan)
{
    int32_t side = MIN(plan->desc.spread, plan->world_size - 2 * EDGE);
    int32_t last = plan->world_size - EDGE - side;
    return (DroneArea){maths_clamp(plan->start.x - side / 2, EDGE, last),
                       maths_clamp(plan->start.y - side / 2, EDGE, last), side};
}

DroneDesc plan_next_drone(Plan *plan, int32_t index)
{
    const SwarmDesc *desc = &plan->desc;
    int32_t group = index / desc->group;
    int32_t groups = (desc->count - 1) / desc->group + 1;
    int32_t columns = (int32_t)ceil(sqrt(groups));
    int32_t rows = (groups - 1) / columns + 1;
    DroneArea area = spread_area(plan);
    Place home = {area.west + (2 * (group % columns) + 1) * area.side / (2 * columns),
                  area.north + (2 * (group / columns) + 1) * area.side / (2 * rows), 0};
    return (DroneDesc){
        .kind = next_kind(plan),
        .seed = hash_bytes(&index, sizeof index, desc->seed),
        .roam = desc->roam,
        .game_master = plan->dev,
        .home = home,
        .area = area,
        .area_seed = hash_bytes(&group, sizeof group, ~desc->seed),
    };
}
