// Gear: how it is composed, rolled, worn out, bound, carried, banked and left to decay.
#include "support/test.h"

#include "base/memory.h"
#include "base/text.h"
#include "catalog/gear.h"
#include "rules/arena_state.h"
#include "rules/creatures/remains.h"
#include "rules/items/custody.h"
#include "rules/items/exchange.h"
#include "rules/items/rolls.h"
#include "rules/items/supplies.h"
#include "rules/items/wear.h"
#include "rules/player.h"
#include "support/magic.h"
#include "support/player.h"

TEST_WITH_CATALOG(NULL)

static ResolvedItem resolve(const Catalog *catalog, const char *key, ItemMake make)
{
    const ItemDef *def = catalog_item(catalog, key);
    REQUIRE(def && item_check_make(catalog, def, &make, NULL));
    return item_resolve(catalog, def, &make);
}

static Holdings *holdings_of(Body *player)
{
    return &player->player->character.holdings;
}

static Id give(Ring *ring, Body *player, const char *key, ItemMake make)
{
    Item model = item_model(catalog_item(ring->catalog, key), 1);
    model.traits.make = make;
    Id id = 0;
    REQUIRE(!item_create(&ring->arena->out.items, &model, player_backpack(player), "test", &id));
    return id;
}

static ProtoError equip(Ring *ring, Body *player, Id item)
{
    return test_command(ring, player, (ProtoCommand){PROTO_COMMAND_EQUIP, .equip = {item}});
}

static ProtoError drop(Ring *ring, Body *player, Id item)
{
    return test_command(ring, player, (ProtoCommand){PROTO_COMMAND_DROP, .drop = {item}});
}

static ProtoError take(Ring *ring, Body *player, Id item)
{
    return test_command(ring, player, (ProtoCommand){PROTO_COMMAND_TAKE, .take = {item}});
}

static ProtoError move(Ring *ring, Body *player, Id item, Id into)
{
    return test_command(ring, player, (ProtoCommand){PROTO_COMMAND_MOVE, .move = {item, 0, into}});
}

TEST(a_make_resolves_into_a_name_a_rarity_and_numbers)
{
    ResolvedItem sword = resolve(
        *state, "longsword",
        (ItemMake){"valorite", "", "masterful", {"of_the_bear", "keen", "of_embers", "swift"}});
    assert_string_equal(sword.name,
                        "masterful keen swift valorite longsword of the bear and embers");
    assert_int_equal(sword.rarity, RARITY_LEGENDARY);
    assert_int_equal(sword.weapon.damage_min, 15); // 10 x 125 % x 120 %
    assert_int_equal(sword.weapon.damage_max, 30);
    assert_int_equal(sword.weight, 63);
    assert_int_equal(sword.bonus.strength, 3);
    assert_int_equal(sword.value, 70 * 16 * 2 + 40 + 40 + 200 + 80);

    ResolvedItem gloves = resolve(*state, "leather_gloves", (ItemMake){"dragonscale", "", "crude"});
    assert_string_equal(gloves.name, "pair of crude dragonscale gloves");
    assert_int_equal(gloves.rarity, RARITY_UNCOMMON);
    assert_int_equal(gloves.bonus.resist_fire, 5);

    // Content may drop a material; what was made of it is then plain.
    const ItemDef *def = catalog_item(*state, "longsword");
    assert_string_equal(item_resolve(*state, def, &(ItemMake){"mithril"}).name, "longsword");
}

TEST(a_make_that_does_not_suit_is_refused_with_its_cause)
{
    static const struct {
        ItemMake make;
        const char *cause;
    } cases[] = {
        {{"silk"}, "cannot be made of silk"},
        {{"mithril"}, "no material"},
        {{"iron", "", "divine"}, "no quality"},
        {{"valorite", .affixes = {"sturdy"}}, "cannot have the affix sturdy"},
        {{"valorite", .affixes = {"keen", "keen"}}, "twice"},
        {{"iron", .affixes = {"keen"}}, "common has room for 0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error err = {0};
        assert_false(
            item_check_make(*state, catalog_item(*state, "longsword"), &cases[i].make, &err));
        assert_contains(err.text, cases[i].cause);
    }
}

TEST(whatever_is_rolled_suits_its_base_and_leaves_one_slot_for_a_crafter)
{
    const Catalog *catalog = *state;
    Rng rng = rng_seeded(1);
    int32_t by_rarity[RARITY_COUNT] = {0};
    for (size_t i = 0; i < catalog->item_count * 20; i++) {
        const ItemDef *def = &catalog->items[i / 20];
        Item model = item_model(def, 1);
        gear_roll(catalog, &rng, &model, (int32_t)(i % TIER_MAX) + 1, 7);
        if (!gear_kind(def)) {
            assert_true(make_is_plain(&model.traits.make));
            continue;
        }
        Rarity rarity = resolve(catalog, def->key, model.traits.make).rarity;
        by_rarity[rarity]++;
        assert_int_equal(affix_open_slots(catalog, def, &model.traits), rarity > RARITY_COMMON);
        for (int32_t slot = 0; slot < make_affix_count(&model.traits.make); slot++)
            assert_false(catalog_affix(catalog, model.traits.affixes[slot])->binds);
    }
    for (Rarity rarity = 0; rarity < RARITY_COUNT; rarity++)
        assert_true(by_rarity[rarity] > 0);
}

TEST(rites_fill_reroll_and_imprint_and_a_shard_binds)
{
    const ItemDef *def = catalog_item(*state, "longsword");
    const ItemDef *shard = catalog_item(*state, "shard_of_embers");
    Rng rng = rng_seeded(1);
    ItemTraits traits = {.material = "valorite"};
    assert_int_equal(affix_fill(*state, &rng, def, &traits).error, PROTO_OK);
    ItemTraits filled = traits;
    assert_int_equal(affix_reroll(*state, &rng, def, &traits, 0).error, PROTO_OK);
    assert_string_not_equal(traits.affixes[0], filled.affixes[0]);
    assert_int_equal(affix_reroll(*state, &rng, def, &traits, 1).error, PROTO_ERROR_BAD_STATE);

    assert_int_equal(affix_imprint(*state, shard, def, &traits, 7).error, PROTO_OK);
    assert_string_equal(traits.affixes[1], "of_embers");
    assert_int_equal(traits.bound_to, 7);
    assert_int_equal(affix_reroll(*state, &rng, def, &traits, 1).error, PROTO_ERROR_BAD_STATE);
    assert_int_equal(affix_fill(*state, &rng, def, &traits).error, PROTO_ERROR_FULL);
}

TEST(a_boss_leaves_rolled_gear_and_shards_and_others_only_under_the_switch)
{
    Catalog *catalog = *state;
    Ring *ring = test_ring(catalog, NULL);
    const DangerDef *danger = catalog_danger(catalog, 5);
    const SpeciesDef *orc = catalog_species(catalog, "orc");
    ItemSpot ground = {&ring->arena->ground, .place = RING_CENTRE};
    for (int round = 0; round < 3; round++) {
        catalog->ruleset.finished_loot = round == 1;
        ring->arena->ground.items.count = 0;
        for (int i = 0; i < 60; i++)
            remains_roll_loot(ring->arena, round == 2 ? danger->boss_loot : orc->loot,
                              round == 2 ? danger->boss_loot_count : orc->loot_count, ground);
        int rolled = 0, shards = 0, coins = 0;
        ARRAY_FOR_EACH (const Item, item, &ring->arena->ground.items) {
            rolled += item->traits.material[0] != '\0';
            shards += item->def->imprints[0] != '\0';
            coins += text_equal(item->key, "gold");
        }
        assert_int_equal(rolled > 0, round > 0);
        assert_int_equal(coins > 0, round == 1);
        assert_int_equal(shards > 0, round == 2);
    }
    ring_destroy(ring);
}

TEST(an_exchange_happens_wholly_or_not_at_all)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_bystander(ring, RING_CENTRE);
    ItemBook *book = &ring->arena->out.items;
    ring_give(ring, ada, "iron_ingot", 10);
    Id fine = give(ring, ada, "dagger", (ItemMake){.quality = "fine"});
    give(ring, ada, "dagger", (ItemMake){0});
    ring_tick(ring);
    ItemNeed takes[] = {{"iron_ingot", 8}, {"dagger", 1}};
    Item makes[] = {item_model(catalog_item(*state, "katana"), 1),
                    item_model(catalog_item(*state, "mace"), 1)};
    Exchange exchange = {takes, 2, makes, 2, player_backpack(ada), "test"};

    static const struct {
        int32_t daggers, maces;
        ProtoError error;
    } cases[] = {{3, 1, PROTO_ERROR_NOT_FOUND},    {0, 1, PROTO_ERROR_BAD_AMOUNT},
                 {-1, 1, PROTO_ERROR_BAD_AMOUNT},  {1, 200, PROTO_ERROR_FULL},
                 {1, INT32_MAX, PROTO_ERROR_FULL}, {1, 1, PROTO_OK}};
    IdRange ids = book->ids;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        takes[1].amount = cases[i].daggers;
        makes[1].amount = cases[i].maces;
        exchange.rehearsal = !cases[i].error;
        assert_int_equal(item_exchange(book, holdings_of(ada), &exchange), cases[i].error);
        assert_int_equal(book->changes.count + book->ledger.count, 0);
        assert_int_equal(book->ids.next, ids.next);
        assert_int_equal(item_count(holdings_of(ada), "iron_ingot"), 10);
        assert_int_equal(item_count(holdings_of(ada), "katana"), 0);
    }
    exchange.rehearsal = false;
    assert_int_equal(item_exchange(book, holdings_of(ada), &exchange), PROTO_OK);
    assert_int_equal(item_count(holdings_of(ada), "iron_ingot"), 2);
    assert_int_equal(item_count(holdings_of(ada), "katana"), 1);
    assert_non_null(holdings_find(holdings_of(ada), fine));
    ring_destroy(ring);
}

TEST(a_weapon_counts_as_it_was_made_fails_as_it_wears_and_at_last_breaks)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_bystander(ring, RING_CENTRE);
    Id sword = give(ring, ada, "longsword", (ItemMake){"valorite", .affixes = {"keen"}});
    assert_int_equal(equip(ring, ada, sword), PROTO_OK);
    assert_int_equal(ada->fighter.attack->damage_max, 25);
    assert_int_equal(ada->fighter.stats.critical, 5);

    assert_false(item_wear(ring->arena, ada, sword, 248)); // of 250
    assert_contains(test_await(ring, PROTO_EVENT_NOTICE, ada->id)->text, "badly worn");
    assert_int_equal(ada->fighter.attack->damage_max, 13);
    item_repair(&ring->arena->out.items, holdings_of(ada), sword, 247);
    ring_tick(ring);
    assert_int_equal(ada->fighter.attack->damage_max, 25);

    Body *dummy = test_dummy(ring, test_at(1, 0));
    test_attack(ring, ada, dummy);
    for (int ticks = 0; holdings_find(holdings_of(ada), sword); ticks++) {
        REQUIRE(ticks < 20000);
        fighter_restore(dummy);
        ring_tick(ring);
    }
    assert_contains(test_last(ring, PROTO_EVENT_NOTICE, ada->id)->text, "longsword has broken");
    assert_string_equal(ada->fighter.attack->skill, "wrestling");
    ring_destroy(ring);
}

TEST(blows_wear_the_armour_that_they_land_on)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_bystander(ring, RING_CENTRE);
    ring_wear(ring, ada, "plate_chest");
    Id plate = test_item(ada, "plate_chest");
    test_spawn(ring, "orc", test_at(1, 0));
    for (int ticks = 0; !holdings_find(holdings_of(ada), plate)->traits.wear; ticks++) {
        REQUIRE(ticks < 40000);
        fighter_restore(ada);
        ring_tick(ring);
    }
    ring_destroy(ring);
}

TEST(gear_asks_for_strength_and_too_much_of_it_slows)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_bystander(ring, RING_CENTRE);
    ring_train(ring, ada, "strength", 20);
    const Item *held = holdings_in_slot(holdings_of(ada), SLOT_MAIN_HAND);
    Id before = held->id;
    assert_int_equal(equip(ring, ada, give(ring, ada, "halberd", (ItemMake){0})),
                     PROTO_ERROR_FORBIDDEN);
    assert_int_equal(holdings_in_slot(holdings_of(ada), SLOT_MAIN_HAND)->id, before);

    const Character *character = &ada->player->character;
    assert_int_equal(character->max_load, 1100);
    ring_give(ring, ada, "iron_ingot", 1100 - character->load);
    ring_tick(ring);
    assert_int_equal(body_step_ms(ada, ring->now), RUN_STEP_MS);
    ring_give(ring, ada, "bronze_ingot", 550);
    ring_tick(ring);
    assert_int_equal(body_step_ms(ada, ring->now), 2 * RUN_STEP_MS);
    assert_int_equal(drop(ring, ada, test_item(ada, "bronze_ingot")), PROTO_OK);
    assert_int_equal(body_step_ms(ada, ring->now), RUN_STEP_MS);
    ring_destroy(ring);
}

TEST(a_focus_binds_when_worn_and_then_reaches_nobody_else_by_any_route)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_bystander(ring, RING_CENTRE), *bo = test_bystander(ring, test_at(1, 0));
    Id focus = give(ring, ada, "fire_focus", (ItemMake){0}),
       bag = give(ring, ada, "bag", (ItemMake){0});
    int32_t mana_ms = ada->fighter.mana_ms;
    assert_int_equal(
        item_may_change_hands(holdings_of(ada), holdings_find(holdings_of(ada), focus)).error,
        PROTO_OK);
    assert_int_equal(equip(ring, ada, focus), PROTO_OK);
    assert_int_equal(ada->fighter.stats.resist_fire, 35);
    assert_true(ada->fighter.mana_ms > mana_ms);

    assert_int_equal(move(ring, ada, focus, bag), PROTO_OK);
    ProtoCommand send = {PROTO_COMMAND_SEND, .send = {bag, .to = "Bo"}};
    assert_int_equal(test_command(ring, ada, send), PROTO_ERROR_FORBIDDEN);
    assert_int_equal(drop(ring, ada, bag), PROTO_OK);
    assert_int_equal(take(ring, bo, bag), PROTO_ERROR_FORBIDDEN);
    assert_int_equal(take(ring, bo, focus), PROTO_ERROR_FORBIDDEN);
    assert_int_equal(equip(ring, bo, focus), PROTO_ERROR_FORBIDDEN);
    assert_int_equal(take(ring, ada, bag), PROTO_OK);
    ring_destroy(ring);
}

static void drink(Ring *ring, Body *player, const char *key)
{
    REQUIRE(ring_give(ring, player, key, 1));
    ProtoCommand use = {PROTO_COMMAND_USE, .use.item = test_item(player, key)};
    assert_int_equal(test_command(ring, player, use), PROTO_OK);
    ring_run(ring, 3000);
}

TEST(elixirs_add_up_and_the_greater_of_two_wards_counts)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_bystander(ring, RING_CENTRE);
    drink(ring, ada, "might_elixir");
    drink(ring, ada, "giants_elixir");
    assert_int_equal(ada->fighter.stats.more_damage, 40);
    drink(ring, ada, "lesser_acid_ward");
    assert_int_equal(ada->fighter.stats.resist_acid, 30);
    drink(ring, ada, "greater_acid_ward");
    assert_int_equal(ada->fighter.stats.resist_acid, 60);
    ring_destroy(ring);
}

TEST(what_is_dropped_decays_after_an_hour_unless_it_was_picked_up)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_bystander(ring, RING_CENTRE);
    Id bag = give(ring, ada, "bag", (ItemMake){0}), kept = give(ring, ada, "mace", (ItemMake){0});
    move(ring, ada, give(ring, ada, "dagger", (ItemMake){0}), bag);
    drop(ring, ada, bag);
    drop(ring, ada, kept);
    ring->now += 3590 * 1000;
    ring_run(ring, 2000);
    assert_int_equal(ring->arena->ground.items.count, 3);
    assert_int_equal(take(ring, ada, kept), PROTO_OK);
    ring_run(ring, 10000);
    assert_int_equal(ring->arena->ground.items.count, 0);
    assert_int_equal(holdings_find(holdings_of(ada), kept)->decays_at, 0);
    ring_destroy(ring);
}

TEST(what_is_banked_is_neither_carried_nor_reached_away_from_a_counter)
{
    Draft *draft = ring_draft();
    test_put(draft, *state, "bank_counter_s", test_at(0, -1));
    for (int32_t y = -8; y <= 8; y++)
        test_put(draft, *state, "fence_y", test_at(2, y));
    Ring *ring = test_ring(*state, draft);
    Body *ada = test_mage(ring, RING_CENTRE), *bo = test_bystander(ring, test_at(-1, 0));
    assert_int_equal(test_command(ring, ada, (ProtoCommand){PROTO_COMMAND_BANK}), PROTO_OK);
    assert_int_equal(test_command(ring, ada, (ProtoCommand){PROTO_COMMAND_BANK}), PROTO_OK);
    assert_int_equal(test_carried(ada, "bank_box"), 1);
    Id box = test_item(ada, "bank_box"), ash = test_item(ada, "sulfurous_ash");
    Id book = test_item(ada, "full_spellbook");
    int32_t load = ada->player->character.load;
    assert_int_equal(move(ring, ada, ash, box), PROTO_OK);
    assert_int_equal(move(ring, ada, book, box), PROTO_OK);
    assert_true(ada->player->character.load < load);
    assert_false(supplies_has(ada, "sulfurous_ash", 1));
    assert_int_equal(item_count(holdings_of(ada), "sulfurous_ash"), 0);
    assert_int_equal(test_cast(ring, ada, "cunning", ada->id), PROTO_ERROR_NOT_KNOWN);
    assert_int_equal(take(ring, ada, box), PROTO_ERROR_BAD_MOVE);
    assert_int_equal(take(ring, bo, ash), PROTO_ERROR_NOT_FOUND);

    const Place away[] = {test_at(-9, 0), test_at(3, 0)}; // too far, and beyond the fence
    for (size_t i = 0; i < COUNT_OF(away); i++) {
        ada->place = away[i];
        assert_int_equal(test_command(ring, ada, (ProtoCommand){PROTO_COMMAND_BANK}),
                         PROTO_ERROR_TOO_FAR);
        assert_int_equal(take(ring, ada, ash), PROTO_ERROR_TOO_FAR);
        assert_int_equal(drop(ring, ada, ash), PROTO_ERROR_TOO_FAR);
        assert_int_equal(equip(ring, ada, book), PROTO_ERROR_TOO_FAR);
        assert_int_equal(move(ring, ada, test_item(ada, "garlic"), box), PROTO_ERROR_TOO_FAR);
        ProtoCommand send = {PROTO_COMMAND_SEND, .send = {ash, .to = "Bo"}};
        assert_int_equal(test_command(ring, ada, send), PROTO_ERROR_BAD_MOVE);
    }
    ada->place = RING_CENTRE;
    assert_int_equal(take(ring, ada, ash), PROTO_OK);
    ring_destroy(ring);
}

static const ProtoItem *listed(TestPlayer *player, const char *key)
{
    Id id = test_player_item(player, key);
    ARRAY_FOR_EACH (const ProtoItem, item, &player->items)
        if (item->id == id)
            return item;
    test_fail(key, __FILE__, __LINE__);
}

TEST(a_make_the_bank_the_belt_and_the_time_of_decay_outlast_a_crash)
{
    Draft *draft = test_meadow();
    test_put(draft, *state, "bank_counter_s", (Place){64, 96, 0}); // in the region next door
    TestShard *shard = test_shard_create((TestShardDesc){.draft = draft, .start = {62, 96, 0}});
    draft_destroy(draft);
    TestPlayer *ada = test_player_join(shard, "Ada");
    test_player_order(ada, "give katana valorite exceptional keen of_the_fox");
    assert_int_equal(test_player_ask(ada, "gm", "'line':'give katana silk'"),
                     PROTO_ERROR_BAD_FIELD);
    assert_int_equal(test_player_do(ada, "bank"), PROTO_OK);
    int katana = (int)test_player_item(ada, "katana"), box = (int)test_player_item(ada, "bank_box");
    assert_int_equal(test_player_ask(ada, "move", "'item':%d,'into':%d", katana, box), PROTO_OK);
    assert_int_equal(test_player_ask(ada, "drop", "'item':%d", (int)test_player_item(ada, "apple")),
                     PROTO_OK);

    static const char *const malformed[] = {"0", "5", "-1", "1.5", "'1'", "1e99"};
    for (size_t i = 0; i < COUNT_OF(malformed); i++)
        assert_int_equal(test_player_ask(ada, "belt", "'slot':%s", malformed[i]),
                         PROTO_ERROR_BAD_FIELD);
    assert_int_equal(test_player_ask(ada, "belt", "'slot':1,'key':'katana'"), PROTO_ERROR_BAD_MOVE);
    assert_int_equal(test_player_ask(ada, "belt", "'slot':1,'key':'pixie_dust'"),
                     PROTO_ERROR_NOT_FOUND);
    assert_int_equal(test_player_ask(ada, "belt", "'slot':3,'key':'mana_potion'"), PROTO_OK);

    test_shard_crash_and_restart(shard);
    ada->belt = (ProtoKeys){0};
    test_player_rejoin(ada);
    const ProtoItem *item = listed(ada, "katana");
    assert_int_equal(item->in.container, box);
    assert_true(make_equal(&item->make,
                           &(ItemMake){"valorite", "", "exceptional", {"keen", "of_the_fox"}}));
    assert_int_equal(ada->belt.count, 3);
    assert_string_equal(ada->belt.keys[2], "mana_potion");

    assert_int_equal(test_shard_stored(shard, "apple"), 3);
    shard->catalog->ruleset.decay_seconds = 1; // of what is dropped from now on
    test_player_order(ada, "give ruby 1");
    assert_int_equal(test_player_ask(ada, "drop", "'item':%d", (int)test_player_item(ada, "ruby")),
                     PROTO_OK);
    test_shard_crash_and_restart(shard);
    assert_int_equal(test_shard_stored(shard, "ruby"), 1);
    test_player_rejoin(ada);
    test_shard_run(shard, 4000);
    assert_int_equal(test_shard_stored(shard, "ruby"), 0);
    assert_int_equal(test_shard_stored(shard, "apple"), 3);
    test_shard_destroy(shard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_make_resolves_into_a_name_a_rarity_and_numbers),
        cmocka_unit_test(a_make_that_does_not_suit_is_refused_with_its_cause),
        cmocka_unit_test(whatever_is_rolled_suits_its_base_and_leaves_one_slot_for_a_crafter),
        cmocka_unit_test(rites_fill_reroll_and_imprint_and_a_shard_binds),
        cmocka_unit_test(a_boss_leaves_rolled_gear_and_shards_and_others_only_under_the_switch),
        cmocka_unit_test(an_exchange_happens_wholly_or_not_at_all),
        cmocka_unit_test(a_weapon_counts_as_it_was_made_fails_as_it_wears_and_at_last_breaks),
        cmocka_unit_test(blows_wear_the_armour_that_they_land_on),
        cmocka_unit_test(gear_asks_for_strength_and_too_much_of_it_slows),
        cmocka_unit_test(a_focus_binds_when_worn_and_then_reaches_nobody_else_by_any_route),
        cmocka_unit_test(elixirs_add_up_and_the_greater_of_two_wards_counts),
        cmocka_unit_test(what_is_dropped_decays_after_an_hour_unless_it_was_picked_up),
        cmocka_unit_test(what_is_banked_is_neither_carried_nor_reached_away_from_a_counter),
        cmocka_unit_test(a_make_the_bank_the_belt_and_the_time_of_decay_outlast_a_crash),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
