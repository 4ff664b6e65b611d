#include "support/cluster.h"

#include "support/test.h"

TestShard *test_cluster_create(TestShardDesc desc, size_t sims)
{
    desc.clustered = true;
    TestShard *shard = test_shard_create(desc);
    for (size_t i = 0; i < sims; i++)
        test_shard_add_sim(shard, (char[]){(char)('a' + i), 0});
    test_shard_run(shard, 2000);
    for (size_t i = 0; i < sims; i++)
        assert_int_equal(sim_status(shard->sims.items[i]->sim).sims, sims);
    return shard;
}

static bool lists(const Sim *sim, const Place *place, Id character)
{
    SimListing listing = {0};
    sim_list(sim, &listing);
    bool found = false;
    ARRAY_FOR_EACH (const SimListedRegion, region, &listing.regions)
        found |= place && region->id == region_id_of(*place);
    ARRAY_FOR_EACH (const SimListedPlayer, player, &listing.players)
        found |= player->id == character;
    ARRAY_FREE(&listing.regions);
    ARRAY_FREE(&listing.players);
    return found;
}

static TestSim *find_one(const TestShard *shard, const Place *place, Id character)
{
    TestSim *found = NULL;
    for (size_t i = 0; i < shard->sims.count; i++) {
        TestSim *node = shard->sims.items[i];
        if (node->sim && !node->paused && lists(node->sim, place, character)) {
            REQUIRE(!found);
            found = node;
        }
    }
    return found;
}

TestSim *test_cluster_running(const TestShard *shard, Place place)
{
    return find_one(shard, &place, 0);
}

TestSim *test_cluster_playing(const TestShard *shard, Id character)
{
    return find_one(shard, NULL, character);
}

TestSim *test_cluster_hosting(const TestShard *shard, OfficeKind office)
{
    TestSim *found = NULL;
    for (size_t i = 0; i < shard->sims.count; i++) {
        TestSim *node = shard->sims.items[i];
        if (node->sim && !node->paused && sim_status(node->sim).office_kinds >> office & 1) {
            REQUIRE(!found);
            found = node;
        }
    }
    return found;
}

Place test_cluster_find_seam(TestPlayer *scout)
{
    for (Place east = {REGION_TILES, REGION_TILES * 3 / 2};; east.x += REGION_TILES) {
        REQUIRE(east.x < TEST_WORLD_SIZE);
        test_player_order(scout, "go %d %d", east.x, east.y);
        test_shard_run(scout->shard, 1000);
        const TestSim *west = test_cluster_running(scout->shard, place_toward(east, DIRECTION_W));
        if (west != test_cluster_running(scout->shard, east))
            return east;
    }
}

SimStatus test_cluster_status(const TestShard *shard)
{
    SimStatus sum = {0};
    for (size_t i = 0; i < shard->sims.count; i++) {
        if (!shard->sims.items[i]->sim)
            continue;
        SimStatus each = sim_status(shard->sims.items[i]->sim);
        sum.commits += each.commits;
        sum.reloads += each.reloads;
        sum.transfers += each.transfers;
        sum.migrations += each.migrations;
        sum.regions += each.regions;
        sum.players += each.players;
        sum.creatures += each.creatures;
    }
    return sum;
}
