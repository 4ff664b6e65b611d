// The crafts: their rules in a ring, and through the whole shard what outlasts a crash.
#include "support/test.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/text.h"
#include "catalog/crafts.h"
#include "catalog/gear.h"
#include "catalog/provenance.h"
#include "rules/arena_state.h"
#include "rules/crafting/finds.h"
#include "rules/items/exchange.h"
#include "rules/items/wear.h"
#include "support/cluster.h"
#include "support/ring.h"

TEST_WITH_CATALOG(NULL)

typedef struct Bench {
    Ring *ring;
    Body *ada;
    Holdings *holdings;
} Bench;

// Ada stands by a station with the tool of its craft.
static Bench open_bench(const Catalog *catalog, const char *key, int32_t skill)
{
    const CraftDef *craft = catalog_craft(catalog, key);
    Draft *draft = ring_draft();
    test_put(draft, catalog, craft->stations[0].prop, test_at(1, 0));
    Ring *ring = test_ring(catalog, draft);
    Body *ada = ring_add_player(ring, "Ada", RING_CENTRE);
    ring_train(ring, ada, craft->skill, skill);
    ring_train(ring, ada, "intelligence", 60);
    assert_true(!craft->tool[0] || ring_give(ring, ada, craft->tool, 1));
    return (Bench){ring, ada, &ada->player->character.holdings};
}

static void give(Bench bench, const char *key, int32_t amount)
{
    assert_true(ring_give(bench.ring, bench.ada, key, amount));
}

static Id give_piece(Bench bench, const char *key, ItemMake make)
{
    Item model = item_model(catalog_item(bench.ring->catalog, key), 1);
    model.traits.make = make;
    ItemSpot pack = {bench.holdings, holdings_in_slot(bench.holdings, SLOT_BACKPACK)->id};
    Id made = 0;
    assert_int_equal(item_create(&bench.ring->arena->out.items, &model, pack, "gm", &made), 0);
    return made;
}

static const ItemMake *make_of(Bench bench, Id piece)
{
    const Item *item = holdings_find(bench.holdings, piece);
    REQUIRE(item);
    return &item->traits.make;
}

static ProtoError ask(Bench bench, ProtoCommand command)
{
    Arena *arena = bench.ring->arena;
    ring_tick(bench.ring);
    arena_submit(arena, bench.ada, &command);
    arena_step(arena, &(ArenaInput){bench.ring->now, false, bench.ring->pathfinder});
    REQUIRE(arena->out.replies.count == 1);
    ProtoError error = arena->out.replies.items[0].reply.error;
    ring_tick(bench.ring);
    return error;
}

static ProtoError craft(Bench bench, const char *key, const char *material, int32_t amount)
{
    ProtoCommand command = {PROTO_COMMAND_CRAFT, .craft.amount = amount};
    TEXT_COPY(command.craft.key, key);
    TEXT_COPY(command.craft.material, material);
    return ask(bench, command);
}

static ProtoError rite(Bench bench, const char *key, Id piece, const char *affix)
{
    ProtoCommand command = {PROTO_COMMAND_RITE, .rite.item = piece};
    TEXT_COPY(command.rite.key, key);
    TEXT_COPY(command.rite.affix, affix);
    return ask(bench, command);
}

static void finish(Bench bench)
{
    for (int ticks = 0; bench.ada->player->working; ticks++) {
        REQUIRE(ticks < 40000);
        ring_tick(bench.ring);
    }
}

static void give_bill(Bench bench, Bill bill)
{
    for (int32_t i = 0; i < bill.count; i++)
        give(bench, bill.lines[i].item, bill.lines[i].amount);
}

// This is the test of use for Alchemy, Blacksmithy, Bowcraft, Carpentry, Cooking, Inscription,
// Tailoring and Tinkering.
static void make_every_recipe(Bench bench, const CraftDef *def)
{
    const Catalog *catalog = bench.ring->catalog;
    Id pack = holdings_in_slot(bench.holdings, SLOT_BACKPACK)->id;
    for (const RecipeDef *recipe = catalog->recipes;
         recipe < catalog->recipes + catalog->recipe_count; recipe++) {
        if (!text_equal(recipe->craft, def->key))
            continue;
        for (size_t i = bench.holdings->items.count; i-- > 0;)
            if (bench.holdings->items.items[i].id != pack)
                item_destroy(&bench.ring->arena->out.items, bench.holdings,
                             bench.holdings->items.items[i].id, "gm");
        bool has_tool = def->tool[0] && !recipe->by_hand;
        if (has_tool)
            give(bench, def->tool, 1);
        if (recipe->design[0]) {
            give(bench, recipe->design, 1);
            ask(bench,
                (ProtoCommand){PROTO_COMMAND_USE, .use = {test_item(bench.ada, recipe->design)}});
        }
        Bill bill = recipe_bill(recipe, recipe_material(catalog, recipe, ""));
        give_bill(bench, bill);
        fighter_restore(bench.ada);
        int32_t before = test_carried(bench.ada, recipe->item);
        if (craft(bench, recipe->key, "", 1) != PROTO_OK)
            fail_msg("%s was refused", recipe->key);
        finish(bench);
        assert_int_equal(test_carried(bench.ada, recipe->item) - before, recipe->amount);
        for (int32_t i = 0; i < bill.count; i++)
            assert_int_equal(test_carried(bench.ada, bill.lines[i].item), 0);
    }
}

TEST(every_recipe_of_every_craft_turns_its_bill_into_its_item)
{
    const Catalog *catalog = *state;
    assert_true(catalog->recipe_count >= 300);
    for (size_t i = 0; i < catalog->craft_count; i++) {
        Bench bench = open_bench(catalog, catalog->crafts[i].key, 1250);
        make_every_recipe(bench, &catalog->crafts[i]);
        ring_destroy(bench.ring);
    }
}

TEST(a_job_is_refused_for_its_cause_and_costs_nothing)
{
    Bench bench = open_bench(*state, "blacksmithy", 600);
    assert_int_equal(craft(bench, "dagger", "", 1), PROTO_ERROR_NO_REAGENTS);
    give(bench, "iron_ingot", 50);
    give(bench, "valorite_ingot", 50);
    assert_int_equal(craft(bench, "spork", "", 1), PROTO_ERROR_NOT_FOUND);
    assert_int_equal(craft(bench, "dagger", "silk", 1), PROTO_ERROR_BAD_FIELD);
    assert_int_equal(craft(bench, "dagger", "valorite", 1), PROTO_ERROR_NOT_KNOWN);
    assert_int_equal(craft(bench, "scimitar", "", 1), PROTO_ERROR_NOT_KNOWN);
    assert_int_equal(craft(bench, "scissors", "", 1), PROTO_ERROR_TOO_FAR);
    assert_int_equal(ask(bench, (ProtoCommand){PROTO_COMMAND_SALVAGE, .salvage = {999999}}),
                     PROTO_ERROR_NOT_FOUND);
    item_wear(bench.ring->arena, bench.ada, test_item(bench.ada, "smiths_hammer"), 1000);
    assert_int_equal(craft(bench, "dagger", "", 1), PROTO_ERROR_BAD_STATE);
    give(bench, "smiths_hammer", 1);
    while (ring_give(bench.ring, bench.ada, "gold_ring", 1)) {
    }
    assert_int_equal(craft(bench, "dagger", "", 1), PROTO_ERROR_FULL);
    assert_int_equal(test_carried(bench.ada, "iron_ingot"), 50);
    ring_destroy(bench.ring);
}

TEST(a_novice_wastes_ingots_and_learns_and_a_master_signs_fine_work)
{
    const Catalog *catalog = *state;
    int32_t ranks[2] = {0};
    for (int master = 0; master <= 1; master++) {
        Bench bench = open_bench(catalog, "blacksmithy", master * 1000);
        bench.ada->player->learns_nothing = false;
        give(bench, "iron_ingot", 400);
        assert_int_equal(craft(bench, "cleaver", "", 1), master ? PROTO_OK : PROTO_ERROR_NOT_KNOWN);
        assert_int_equal(ask(bench, (ProtoCommand){PROTO_COMMAND_STOP}), PROTO_OK);
        assert_int_equal(craft(bench, "hatchet", "", 20), PROTO_OK);
        finish(bench);
        int32_t unspent = 400 - 20 * catalog_recipe(catalog, "hatchet")->stock, made = 0;
        ARRAY_FOR_EACH (const Item, item, &bench.holdings->items) {
            if (!text_equal(item->key, "hatchet"))
                continue;
            const char *quality = item->traits.quality[0] ? item->traits.quality : "standard";
            int32_t rank = catalog_quality(catalog, quality)->rank;
            assert_string_equal(item->traits.maker_name, rank >= 3 ? "Ada" : "");
            ranks[master] += rank;
            made++;
        }
        assert_int_equal(made, 20);
        assert_int_equal(test_carried(bench.ada, "iron_ingot") == unspent, master);
        assert_true(character_skill(&bench.ada->player->character, "blacksmithy") > 0);
        assert_true(make_of(bench, test_item(bench.ada, "smiths_hammer"))->wear >= 20);
        ring_destroy(bench.ring);
    }
    assert_in_range(ranks[0], 10, 35);
    assert_in_range(ranks[1], 85, 115);
}

TEST(the_queue_runs_in_order_and_passes_over_what_it_cannot_do)
{
    Bench bench = open_bench(*state, "bowcraft", 1000);
    give(bench, "oak_board", 2);
    give(bench, "feather", 30);
    assert_int_equal(craft(bench, "shaft", "", 2), PROTO_OK);
    assert_int_equal(craft(bench, "short_bow", "", 1), PROTO_OK);
    assert_int_equal(craft(bench, "bolt", "", 1), PROTO_OK);
    for (int i = 3; i < PROTO_JOBS_MAX; i++)
        assert_int_equal(craft(bench, "arrow", "", 1), PROTO_OK);
    assert_int_equal(craft(bench, "arrow", "", 1), PROTO_ERROR_TOO_MANY);
    assert_int_equal(ask(bench, (ProtoCommand){PROTO_COMMAND_UNQUEUE, .unqueue = {3}}), PROTO_OK);
    finish(bench);
    assert_int_equal(test_carried(bench.ada, "arrow"), 10);
    assert_int_equal(test_carried(bench.ada, "shaft"), 2);
    assert_int_equal(test_carried(bench.ada, "bolt") + test_carried(bench.ada, "short_bow"), 0);

    give(bench, "oak_board", 5);
    assert_int_equal(craft(bench, "shaft", "", 5), PROTO_OK);
    assert_int_equal(ask(bench, (ProtoCommand){PROTO_COMMAND_WALK, .walk = {96, 97}}), PROTO_OK);
    ring_run(bench.ring, 6000);
    assert_int_equal(test_carried(bench.ada, "oak_board"), 5);
    assert_int_equal(ask(bench, (ProtoCommand){PROTO_COMMAND_UNQUEUE, .unqueue = {1}}),
                     PROTO_ERROR_NOT_FOUND);
    ring_destroy(bench.ring);
}

TEST(a_scribe_waits_for_mana)
{
    Bench bench = open_bench(*state, "inscription", 1200);
    for (int i = 0; i < 2; i++)
        give_bill(bench, recipe_bill(catalog_recipe(*state, "earthquake_scroll"), NULL));
    assert_int_equal(craft(bench, "earthquake_scroll", "", 2), PROTO_OK);
    ring_run(bench.ring, 8000);
    assert_int_equal(test_carried(bench.ada, "earthquake_scroll"), 1);
    finish(bench);
    assert_int_equal(test_carried(bench.ada, "earthquake_scroll"), 2);
    ring_destroy(bench.ring);
}

TEST(a_repair_costs_stock_and_scars_and_salvage_returns_part_of_it)
{
    Bench bench = open_bench(*state, "blacksmithy", 1000);
    Id sword = give_piece(bench, "longsword", (ItemMake){"bronze", .wear = 100});
    ProtoCommand repair = {PROTO_COMMAND_REPAIR, .repair = {sword}};
    assert_int_equal(ask(bench, repair), PROTO_ERROR_NO_REAGENTS);
    give(bench, "bronze_ingot", 3);
    assert_int_equal(ask(bench, repair), PROTO_OK);
    finish(bench);
    assert_int_equal(make_of(bench, sword)->wear, 0);
    assert_int_equal(make_of(bench, sword)->scars, 5);
    assert_int_equal(test_carried(bench.ada, "bronze_ingot"), 0);
    assert_int_equal(ask(bench, repair), PROTO_ERROR_BAD_STATE);

    for (int twice = 0; twice < 2; twice++)
        assert_int_equal(ask(bench, (ProtoCommand){PROTO_COMMAND_SALVAGE, .salvage = {sword}}), 0);
    finish(bench);
    assert_null(holdings_find(bench.holdings, sword));
    assert_int_equal(test_carried(bench.ada, "bronze_ingot"),
                     catalog_recipe(*state, "longsword")->stock / 2);
    ring_destroy(bench.ring);
}

static void work_rite(Bench bench, const char *key, Id piece, const char *affix)
{
    give_bill(bench, rite_bill(catalog_rite(bench.ring->catalog, key)));
    assert_int_equal(rite(bench, key, piece, affix), PROTO_OK);
    finish(bench);
}

TEST(what_is_made_or_salvaged_of_soulbound_things_is_soulbound)
{
    Bench bench = open_bench(*state, "blacksmithy", 1000);
    Id sword = give_piece(bench, "longsword", (ItemMake){.bound_to = bench.ada->id});
    assert_int_equal(ask(bench, (ProtoCommand){PROTO_COMMAND_SALVAGE, .salvage = {sword}}), 0);
    finish(bench);
    assert_int_equal(item_find_carried(bench.holdings, "iron_ingot")->traits.bound_to,
                     bench.ada->id);

    // Plain makings go first, so only the second is part bound.
    give(bench, "iron_ingot", 2 * catalog_recipe(*state, "buckler")->stock - 1);
    assert_int_equal(craft(bench, "buckler", "iron", 2), PROTO_OK);
    finish(bench);
    size_t count = 0;
    ARRAY_FOR_EACH (const Item, item, &bench.holdings->items)
        if (text_equal(item->key, "buckler"))
            assert_int_equal(item->traits.bound_to, count++ ? bench.ada->id : 0);
    assert_int_equal(count, 2);
    ring_destroy(bench.ring);
}

TEST(rites_fill_reroll_and_imprint)
{
    Bench bench = open_bench(*state, "blacksmithy", 1000);
    Id sword = give_piece(bench, "longsword", (ItemMake){"bronze", .quality = "superior"});
    assert_int_equal(rite(bench, "lesser_waking", sword, ""), PROTO_ERROR_BAD_STATE);
    assert_int_equal(rite(bench, "greater_waking", sword, ""), PROTO_ERROR_NO_REAGENTS);
    work_rite(bench, "greater_waking", sword, "");
    ItemMake filled = *make_of(bench, sword);
    assert_int_equal(make_affix_count(&filled), 1);
    assert_int_equal(rite(bench, "greater_turning", sword, "of_nothing"), PROTO_ERROR_BAD_STATE);
    work_rite(bench, "greater_turning", sword, filled.affixes[0]);
    assert_string_not_equal(make_of(bench, sword)->affixes[0], filled.affixes[0]);
    work_rite(bench, "imprint_rime", sword, "");
    assert_string_equal(make_of(bench, sword)->affixes[1], "of_rime");
    assert_int_equal(make_of(bench, sword)->bound_to, bench.ada->id);
    assert_int_equal(rite(bench, "greater_waking", sword, ""), PROTO_ERROR_BAD_STATE);
    assert_int_equal(test_carried(bench.ada, "sapphire") + test_carried(bench.ada, "shard_of_rime"),
                     0);
    ring_destroy(bench.ring);
}

TEST(an_amulet_takes_one_keystone_which_a_failure_spares)
{
    Bench bench = open_bench(*state, "tinkering", 800);
    Id ring = give_piece(bench, "ruby_ring", (ItemMake){0});
    assert_int_equal(rite(bench, "set_glass_heart", ring, ""), PROTO_ERROR_BAD_STATE);
    Id amulet = 0;
    int tries = 0;
    for (; tries < 12; tries++) {
        amulet = give_piece(bench, "sapphire_amulet", (ItemMake){0});
        work_rite(bench, "set_glass_heart", amulet, "");
    }
    int32_t set = 0;
    ARRAY_FOR_EACH (const Item, item, &bench.holdings->items) {
        set += make_affix_count(&item->traits.make);
        amulet = item->traits.bound_to ? item->id : amulet;
    }
    assert_in_range(set, 1, tries - 1);
    assert_int_equal(test_carried(bench.ada, "glass_heart"), tries - set);
    assert_int_equal(rite(bench, "set_iron_oath", amulet, ""), PROTO_ERROR_BAD_STATE);
    int32_t hits = bench.ada->fighter.max_hits;
    assert_int_equal(ask(bench, (ProtoCommand){PROTO_COMMAND_EQUIP, .equip = {amulet}}), PROTO_OK);
    assert_int_equal(bench.ada->fighter.max_hits, hits * 70 / 100);
    ring_destroy(bench.ring);
}

TEST(a_dragon_leaves_its_keystone_and_finery_now_and_then)
{
    Bench bench = open_bench(*state, "cooking", 0);
    ItemSpot pack = {bench.holdings, holdings_in_slot(bench.holdings, SLOT_BACKPACK)->id};
    const Body *dragon = test_spawn(bench.ring, "ancient_dragon", test_at(9, 9));
    const Body *wolf = test_spawn(bench.ring, "grey_wolf", test_at(-9, 9));
    size_t before = bench.holdings->items.count;
    for (int i = 0; i < 1000; i++)
        finds_leave(bench.ring->arena, wolf, pack);
    assert_int_equal(bench.holdings->items.count, before);
    for (int i = 0; i < 1000; i++)
        finds_leave(bench.ring->arena, dragon, pack);
    assert_in_range(test_carried(bench.ada, "glass_heart"), 22, 60);
    assert_in_range(test_carried(bench.ada, "court_design"), 10, 42);
    assert_int_equal(test_carried(bench.ada, "iron_oath") + test_carried(bench.ada, "red_thirst"),
                     0);
    ring_destroy(bench.ring);
}

TEST(the_proof_names_what_the_world_does_not_give)
{
    Error err = {0};
    assert_true(provenance_check(*state, &err));
    // The shield needs the moon's stone, and so does the only recipe for that.
    Catalog *catalog = test_catalog_with(
        "item { key = 'moonstone', name = 'm', plural = 'm', weight = 1, stackable = true }\n"
        "for key, item in pairs { moon_shield = 'buckler', polishing = 'moonstone' } do\n"
        "    recipe { key = key, item = item, craft = 'tinkering', group = 'Moon',\n"
        "        needs = { { item = 'iron_ingot' }, { item = 'moonstone' } } }\n"
        "end");
    assert_false(provenance_check(catalog, &err));
    assert_contains(err.text, "recipe \"moon_shield\" needs \"moonstone\"");
    catalog_destroy(catalog);
}

// The anvil is in the region east of hers.
static TestPlayer *join_by_an_anvil(const Catalog *catalog, size_t sims)
{
    Draft *draft = test_meadow();
    test_put(draft, catalog, "anvil", (Place){128, 96, 0});
    TestShardDesc desc = {.draft = draft, .start = {126, 96, 0}};
    TestShard *shard = sims ? test_cluster_create(desc, sims) : test_shard_create(desc);
    draft_destroy(draft);
    TestPlayer *ada = test_player_join(shard, "Ada");
    test_player_order(ada, "set blacksmithy 100");
    test_player_order(ada, "give smiths_hammer");
    test_player_order(ada, "give iron_ingot 100");
    return ada;
}

TEST(a_crash_keeps_designs_and_whole_pieces)
{
    TestPlayer *ada = join_by_an_anvil(*state, 0);
    const char *const bad[] = {"0", "-1", "1.5", "'2'", "1000", "1e30"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_int_equal(test_player_ask(ada, "craft", "'key':'mace','amount':%s", bad[i]),
                         PROTO_ERROR_BAD_FIELD);
    test_player_order(ada, "give curved_blade_design 2");
    Id design = test_player_item(ada, "curved_blade_design");
    assert_int_equal(test_player_ask(ada, "use", "'item':%" PRIu64, design), PROTO_OK);
    assert_int_equal(test_player_ask(ada, "use", "'item':%" PRIu64, design), PROTO_ERROR_BAD_STATE);
    int32_t stock = catalog_recipe(*state, "katana")->stock;
    for (int ms = 2900; ms <= 3200; ms += 100) {
        assert_int_equal(test_player_ask(ada, "craft", "'key':'katana','amount':9"), PROTO_OK);
        test_shard_run(ada->shard, ms);
        test_shard_crash_and_restart(ada->shard);
        test_player_rejoin(ada);
        assert_int_equal(test_player_holds(ada, "iron_ingot"),
                         100 - stock * test_player_holds(ada, "katana"));
    }
    assert_in_range(test_player_holds(ada, "katana"), 1, 3);
    test_shard_destroy(ada->shard);
}

TEST(a_queue_goes_along_to_another_sim)
{
    TestPlayer *ada = join_by_an_anvil(*state, 2);
    assert_int_equal(test_player_ask(ada, "craft", "'key':'mace','amount':2"), PROTO_OK);
    assert_int_equal(test_player_ask(ada, "craft", "'key':'cleaver'"), PROTO_OK);
    TestSim *first = test_cluster_playing(ada->shard, ada->id);
    sim_begin_stop(first->sim);
    test_shard_run(ada->shard, 4000);
    assert_ptr_not_equal(test_cluster_playing(ada->shard, ada->id), first);
    test_shard_run(ada->shard, 8000);
    assert_int_equal(test_player_holds(ada, "mace"), 2);
    assert_int_equal(test_player_holds(ada, "cleaver"), 1);
    test_shard_destroy(ada->shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_recipe_of_every_craft_turns_its_bill_into_its_item),
        cmocka_unit_test(a_job_is_refused_for_its_cause_and_costs_nothing),
        cmocka_unit_test(a_novice_wastes_ingots_and_learns_and_a_master_signs_fine_work),
        cmocka_unit_test(the_queue_runs_in_order_and_passes_over_what_it_cannot_do),
        cmocka_unit_test(a_scribe_waits_for_mana),
        cmocka_unit_test(a_repair_costs_stock_and_scars_and_salvage_returns_part_of_it),
        cmocka_unit_test(what_is_made_or_salvaged_of_soulbound_things_is_soulbound),
        cmocka_unit_test(rites_fill_reroll_and_imprint),
        cmocka_unit_test(an_amulet_takes_one_keystone_which_a_failure_spares),
        cmocka_unit_test(a_dragon_leaves_its_keystone_and_finery_now_and_then),
        cmocka_unit_test(the_proof_names_what_the_world_does_not_give),
        cmocka_unit_test(a_crash_keeps_designs_and_whole_pieces),
        cmocka_unit_test(a_queue_goes_along_to_another_sim),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
