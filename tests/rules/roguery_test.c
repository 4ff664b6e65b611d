// The rogue's skills and the skills of knowing, in one arena.
#include "support/test.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/damage.h"
#include "rules/items/wear.h"
#include "rules/movement.h"
#include "rules/player.h"
#include "rules/progress/task.h"
#include "support/magic.h"

TEST_WITH_CATALOG(NULL)

enum {
    SURE = 1500, // of any skill: past every window, and never noticed
    PATIENCE = 60,
};

static Body *expert(Ring *ring, const char *skill, int32_t tenths)
{
    Body *player = test_bystander(ring, RING_CENTRE);
    ring_train(ring, player, skill, tenths);
    return player;
}

// It waits out neither the delay of the last use nor any work that this one begins.
static ProtoError begin(Ring *ring, Body *player, ProtoSkill asked)
{
    player->fighter.cooldowns.count = 0;
    ring->events.count = 0;
    return test_command(ring, player, (ProtoCommand){PROTO_COMMAND_SKILL, .skill = asked});
}

static ProtoError use_on(Ring *ring, Body *player, const char *skill, Id target, Id second)
{
    ProtoSkill asked = {.target = target, .second = second};
    TEXT_COPY(asked.key, skill);
    ProtoError error = begin(ring, player, asked);
    for (int64_t end = ring->now + 600000; task_of(player); ring_tick(ring))
        REQUIRE(ring->now < end);
    return error;
}

static void use(Ring *ring, Body *player, const char *skill, Id target)
{
    assert_int_equal(use_on(ring, player, skill, target, 0), PROTO_OK);
}

// Since the last use.
static bool was_told(const Ring *ring, const Body *player, const char *part)
{
    ARRAY_FOR_EACH (const ProtoEvent, event, &ring->events)
        if (event->type == PROTO_EVENT_NOTICE && event->who == player->id &&
            strstr(event->text, part))
            return true;
    return false;
}

static bool is_hidden(const Body *body)
{
    return fighter_has(body, CONDITION_HIDDEN);
}

static const Item *on_ground(const Ring *ring, const char *key)
{
    ARRAY_FOR_EACH (const Item, item, &ring->arena->ground.items)
        if (text_equal(item->key, key))
            return item;
    return NULL;
}

static Id give(Ring *ring, Body *player, const char *key, int32_t amount)
{
    REQUIRE(ring_give(ring, player, key, amount));
    return test_item(player, key);
}

static void strip(Ring *ring, Body *player)
{
    Holdings *holdings = &player->player->character.holdings;
    for (size_t i = holdings->items.count; i-- > 0;)
        if (holdings->items.items[i].slot != SLOT_BACKPACK)
            item_destroy(&ring->arena->out.items, holdings, holdings->items.items[i].id, "test");
    ring_tick(ring);
}

static Ring *ring_with(const Catalog *catalog, const Spawn *spawns, size_t count)
{
    Draft *draft = ring_draft();
    for (size_t i = 0; i < count; i++)
        draft_add_spawn(draft, spawns[i]);
    Ring *ring = test_ring(catalog, draft);
    ring_run(ring, 1000);
    return ring;
}

// Its lock is of 55.
static Ring *ring_with_chest(const Catalog *catalog, Chest **chest, Id *container)
{
    Spawn spawn = {"treasure_chest_s", test_at(1, 0), 1, .kind = SPAWN_CHEST, .danger = 4};
    Ring *ring = ring_with(catalog, &spawn, 1);
    *chest = ring->arena->spawns.chests.items;
    (*chest)->trapped = true;
    *container = on_ground(ring, spawn.species)->id;
    return ring;
}

static Id slay(Ring *ring, const Body *slayer, const char *species)
{
    Source source = fighter_source(slayer);
    Body *victim = test_spawn(ring, species, test_at(1, 0));
    damage_inflict(ring->arena, victim, &(Harm){&source, 10000, DAMAGE_FIRE, MANNER_LINGERING});
    ring_tick(ring);
    return on_ground(ring, "corpse")->id;
}

TEST(hiding_lasts_until_a_step_and_fails_before_a_foe_in_a_fight)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = expert(ring, "hiding", SURE);
    use(ring, ada, "hiding", 0);
    Body *wolf = test_spawn(ring, "grey_wolf", test_at(2, 0));
    ring_run(ring, 5000);
    assert_true(is_hidden(ada) && !wolf->target);
    assert_true(movement_step(ring->arena, ada, DIRECTION_W));
    assert_false(is_hidden(ada));

    test_await(ring, PROTO_EVENT_SWING, wolf->id);
    ring_run(ring, 500);
    use(ring, ada, "hiding", 0);
    assert_true(!is_hidden(ada) && was_told(ring, ada, "while you are watched"));
    ring_destroy(ring);
}

static int32_t steps_unseen(Ring *ring, Body *player)
{
    int32_t steps = 0;
    for (int tries = 0; tries < 20; tries++) {
        use(ring, player, "hiding", 0);
        use(ring, player, "stealth", 0);
        for (int i = 0; i < 100 && is_hidden(player); i++, steps++)
            assert_true(movement_step(ring->arena, player, steps % 2 ? DIRECTION_E : DIRECTION_W));
    }
    return steps;
}

TEST(stealth_moves_the_hidden_and_armour_spoils_it)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = expert(ring, "stealth", 800);
    strip(ring, ada);
    assert_int_equal(use_on(ring, ada, "stealth", 0, 0), PROTO_ERROR_FORBIDDEN);
    ring_train(ring, ada, "hiding", SURE);
    assert_int_equal(use_on(ring, ada, "stealth", 0, 0), PROTO_ERROR_BAD_STATE);
    assert_int_equal(steps_unseen(ring, ada), 2000);
    assert_true(ada->fighter.pace_percent > 100);
    test_afflict(ring, ada, "polymorph", 0);
    assert_in_range(steps_unseen(ring, ada), 1, 1500);
    ring_destroy(ring);
}

TEST(detecting_hidden_finds_the_less_skilled_within_its_range_and_traps)
{
    Chest *chest;
    Id container;
    Ring *ring = ring_with_chest(*state, &chest, &container);
    Body *ada = expert(ring, "detecting_hidden", 1000);
    Body *near = test_bystander(ring, test_at(0, 12)), *far = test_bystander(ring, test_at(0, 13));
    Body *master = test_bystander(ring, test_at(0, 1));
    ring_train(ring, master, "hiding", SURE);
    test_afflict(ring, near, "invisible", 0);
    test_afflict(ring, far, "hiding", 0);
    test_afflict(ring, master, "hiding", 0);
    use(ring, ada, "detecting_hidden", 0);
    assert_true(!is_hidden(near) && was_told(ring, near, "found"));
    assert_true(is_hidden(far) && is_hidden(master));
    const ProtoEvent *trap = test_last(ring, PROTO_EVENT_TRACKED, ada->id);
    assert_true(trap && text_equal(trap->how, "trap") && trap->x == chest->place.x);
    ring_destroy(ring);
}

TEST(tracking_finds_the_nearest_haunt_of_each_species_and_people_who_hide)
{
    const Spawn spawns[] = {{"grey_wolf", test_at(44, 0), 1},
                            {"deer", test_at(0, 45), 1},
                            {"grey_wolf", test_at(-40, 0), 1},
                            {"skeleton", test_at(0, -42), 1}};
    Ring *ring = ring_with(*state, spawns, COUNT_OF(spawns));
    Body *ada = expert(ring, "tracking", 1000);
    begin(ring, ada, (ProtoSkill){"tracking", .choice = "animals"});
    assert_int_equal(test_count(ring, PROTO_EVENT_TRACKED, ada->id), 2);
    assert_string_equal(ring->events.items[0].key, "grey_wolf");
    assert_int_equal(ring->events.items[0].x, spawns[2].place.x);
    assert_string_equal(ring->events.items[1].key, "deer");
    begin(ring, ada, (ProtoSkill){"tracking", .choice = "monsters"});
    assert_string_equal(test_last(ring, PROTO_EVENT_TRACKED, ada->id)->key, "skeleton");

    Body *bo = test_bystander(ring, test_at(9, 9));
    test_afflict(ring, bo, "hiding", 0);
    begin(ring, ada, (ProtoSkill){"tracking", .choice = "people"});
    assert_int_equal(test_last(ring, PROTO_EVENT_TRACKED, ada->id)->y, bo->place.y);

    // A novice reaches 30 tiles, and never those who hide.
    ring_train(ring, ada, "tracking", 0);
    for (int i = 0; i < PATIENCE; i++) {
        ProtoSkill asked = {"tracking"};
        TEXT_COPY(asked.choice, i % 2 ? "people" : "animals");
        assert_int_equal(begin(ring, ada, asked), PROTO_OK);
        assert_int_equal(test_count(ring, PROTO_EVENT_TRACKED, ada->id), 0);
    }
    ring_destroy(ring);
}

TEST(snooping_shows_the_pocket_that_stealing_empties_once)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = expert(ring, "stealing", SURE);
    ring_train(ring, ada, "snooping", SURE);
    strip(ring, ada);
    test_afflict(ring, ada, "hiding", 0);
    Body *thug = test_spawn(ring, "bandit_thug", test_at(1, 0));
    Body *wolf = test_spawn(ring, "grey_wolf", test_at(0, 1));
    test_afflict(ring, thug, "rooted", 0);
    assert_int_equal(use_on(ring, ada, "stealing", wolf->id, 0), PROTO_ERROR_BAD_STATE);
    assert_int_equal(use_on(ring, ada, "snooping", ada->id, 0), PROTO_ERROR_BAD_STATE);

    use(ring, ada, "snooping", thug->id);
    ProtoEvent glimpse = *test_last(ring, PROTO_EVENT_NOTICE, ada->id);
    use(ring, ada, "stealing", thug->id);
    const Holdings *holdings = &ada->player->character.holdings;
    REQUIRE(holdings->items.count == 2);
    assert_contains(glimpse.text, holdings->items.items[1].def->name);
    assert_true(is_hidden(ada));
    use(ring, ada, "stealing", thug->id);
    assert_true(was_told(ring, ada, "empty"));
    assert_int_equal(holdings->items.items[1].amount, 1);
    ring_destroy(ring);
}

TEST(stealing_takes_a_tenth_of_a_stack_and_nothing_worn_bagged_bound_heavy_or_guarded)
{
    Draft *draft = ring_draft();
    draft_mark(draft, (TileBox){RING_CENTRE.x, RING_CENTRE.y + 1, 1, 1}, DRAFT_GUARDED);
    Ring *ring = test_ring(*state, draft);
    Body *ada = expert(ring, "stealing", SURE), *bo = test_bystander(ring, test_at(1, 0));
    strip(ring, ada);
    strip(ring, bo);
    Holdings *holdings = &bo->player->character.holdings;
    ItemBook *book = &ring->arena->out.items;
    Id gold = give(ring, bo, "gold", 500), bag = give(ring, bo, "bag", 1);
    Id ingots = give(ring, bo, "iron_ingot", 120), dagger = give(ring, bo, "dagger", 1);
    assert_int_equal(item_transfer(book, holdings, ingots, 0, (ItemSpot){holdings, bag}), PROTO_OK);
    item_set_traits(book, holdings, dagger, &(ItemTraits){.bound_to = bo->id});
    REQUIRE(ring_wear(ring, bo, "longsword"));
    const Id safe[] = {bag,  ingots, dagger, test_item(bo, "longsword"), test_item(bo, "backpack"),
                       77777};
    for (size_t i = 0; i < COUNT_OF(safe); i++) {
        assert_int_equal(use_on(ring, ada, "stealing", bo->id, safe[i]), PROTO_OK);
        assert_true(was_told(ring, ada, "nothing that they can lift"));
    }
    assert_int_equal(use_on(ring, ada, "stealing", bo->id, gold), PROTO_OK);
    use(ring, ada, "stealing", bo->id);
    assert_int_equal(test_carried(ada, "gold"), 50 + 45);
    assert_int_equal(test_carried(bo, "gold"), 405);
    assert_false(was_told(ring, bo, "catch"));

    give(ring, bo, "gold", 50000);
    use(ring, ada, "stealing", bo->id);
    assert_int_equal(test_carried(ada, "gold"), 195);

    Body *sheltered = test_bystander(ring, test_at(0, 1));
    assert_int_equal(use_on(ring, ada, "stealing", sheltered->id, 0), PROTO_ERROR_FORBIDDEN);

    ring_train(ring, ada, "stealing", 0);
    test_afflict(ring, ada, "hiding", 0);
    use(ring, ada, "stealing", bo->id);
    assert_true(was_told(ring, bo, "You catch") && !is_hidden(ada));
    assert_int_equal(test_carried(ada, "gold"), 195);
    assert_int_equal(use_on(ring, ada, "stealing", bo->id, 0), PROTO_ERROR_BAD_STATE);
    ring_destroy(ring);
}

TEST(lockpicking_works_at_a_chest_until_it_gives_and_leaves_its_trap)
{
    Chest *chest;
    Id container;
    Ring *ring = ring_with_chest(*state, &chest, &container);
    Body *ada = expert(ring, "lockpicking", 290);
    assert_int_equal(use_on(ring, ada, "lockpicking", container, 0), PROTO_ERROR_BAD_STATE);
    give(ring, ada, "lockpick", 100);
    assert_int_equal(use_on(ring, ada, "lockpicking", container, 0), PROTO_ERROR_FORBIDDEN);
    ring_train(ring, ada, "lockpicking", 400);
    test_afflict(ring, ada, "hiding", 0);
    use(ring, ada, "lockpicking", container);
    assert_true(!chest->lock && chest->trapped && is_hidden(ada));
    assert_int_equal(use_on(ring, ada, "lockpicking", container, 0), PROTO_ERROR_BAD_STATE);
    ring_destroy(ring);
}

TEST(remove_trap_disarms_a_chest_and_leaves_its_lock)
{
    Chest *chest;
    Id container;
    Ring *ring = ring_with_chest(*state, &chest, &container);
    Body *ada = expert(ring, "remove_trap", 290);
    assert_int_equal(use_on(ring, ada, "remove_trap", container, 0), PROTO_ERROR_FORBIDDEN);
    ring_train(ring, ada, "remove_trap", 800);
    use(ring, ada, "remove_trap", container);
    ring_run(ring, 2000);
    assert_true(chest->lock && !chest->trapped && !test_lost(ada));

    // At the foot of the window no try succeeds, so sooner or later one slips.
    ring_train(ring, ada, "remove_trap", 300);
    chest->trapped = true;
    use(ring, ada, "remove_trap", container);
    ring_run(ring, 2000);
    assert_true(!chest->trapped && test_lost(ada) > 0);
    ring_destroy(ring);
}

TEST(a_practice_lock_teaches_both_skills_from_nothing_and_only_so_far)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_bystander(ring, RING_CENTRE);
    ada->player->learns_nothing = false;
    Id lock = give(ring, ada, "practice_lock", 1);
    begin(ring, ada, (ProtoSkill){"remove_trap", .target = lock});
    ring_run(ring, 10000);
    assert_true(fighter_skill(ada, "remove_trap") > 0);
    ring_train(ring, ada, "lockpicking", 448);
    use(ring, ada, "lockpicking", lock);
    assert_int_equal(fighter_skill(ada, "lockpicking"), 450);
    assert_int_equal(use_on(ring, ada, "lockpicking", test_item(ada, "backpack"), 0),
                     PROTO_ERROR_BAD_STATE);
    ring_destroy(ring);
}

TEST(poisoning_coats_a_blade_for_so_many_blows)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = expert(ring, "poisoning", 690);
    Id venom = give(ring, ada, "deadly_venom", 2), sword = test_item(ada, "longsword");
    assert_int_equal(use_on(ring, ada, "poisoning", venom, sword), PROTO_ERROR_FORBIDDEN);
    ring_train(ring, ada, "poisoning", SURE);
    assert_int_equal(use_on(ring, ada, "poisoning", sword, venom), PROTO_ERROR_BAD_STATE);
    assert_int_equal(use_on(ring, ada, "poisoning", venom, give(ring, ada, "mace", 1)),
                     PROTO_ERROR_BAD_STATE);
    assert_int_equal(use_on(ring, ada, "poisoning", venom, sword), PROTO_OK);
    assert_int_equal(test_carried(ada, "deadly_venom"), 1);
    const Holdings *holdings = &ada->player->character.holdings;
    assert_string_equal(item_listing(holdings_find(holdings, sword), *state).label,
                        "envenomed (10)");

    Body *dummy = test_dummy(ring, test_at(1, 0));
    assert_int_equal(test_attack(ring, ada, dummy), PROTO_OK);
    int blows = 0;
    while (holdings_find(holdings, sword)->traits.doses > 0) {
        blows += !test_await(ring, PROTO_EVENT_HIT, ada->id)->cause[0];
        assert_non_null(status_find(dummy, "deadly_poison"));
    }
    assert_in_range(blows, 9, 10);
    assert_string_equal(holdings_find(holdings, sword)->traits.venom, "");
    ring_destroy(ring);
}

TEST(taste_identification_finds_the_one_poisoned_apple)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = expert(ring, "taste_identification", SURE);
    ring_train(ring, ada, "poisoning", SURE);
    strip(ring, ada);
    Id apples = give(ring, ada, "apple", 3), venom = give(ring, ada, "venom", 1);
    assert_int_equal(use_on(ring, ada, "poisoning", venom, apples), PROTO_OK);
    const Item *last = ARRAY_LAST(&ada->player->character.holdings.items);
    assert_true(last->id != apples && last->amount == 1 && test_carried(ada, "apple") == 3);
    assert_string_equal(item_listing(last, *state).label, "");
    Id tainted = last->id;
    use(ring, ada, "taste_identification", apples);
    assert_true(was_told(ring, ada, "wholesome"));
    use(ring, ada, "taste_identification", tainted);
    assert_true(was_told(ring, ada, "vial of venom"));

    test_wound(ring, ada, 5);
    assert_int_equal(
        test_command(ring, ada, (ProtoCommand){PROTO_COMMAND_USE, .use.item = tainted}), PROTO_OK);
    assert_non_null(status_find(ada, "poison"));
    ring_destroy(ring);
}

TEST(anatomy_and_evaluating_intelligence_tell_stats_and_weaknesses)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = expert(ring, "anatomy", 1000);
    ring_train(ring, ada, "evaluating_intelligence", 1000);
    Body *skeleton = test_spawn(ring, "skeleton", test_at(6, 0));
    char text[64];
    use(ring, ada, "anatomy", skeleton->id);
    TEXT_FORMAT(text, "Skeleton: Strength %d,", skeleton->creature.species->strength);
    assert_true(was_told(ring, ada, text) && was_told(ring, ada, "weakness is bludgeoning"));
    use(ring, ada, "evaluating_intelligence", skeleton->id);
    TEXT_FORMAT(text, "Intelligence %d,", skeleton->creature.species->intelligence);
    assert_true(was_told(ring, ada, text) && was_told(ring, ada, "weakness is radiant"));

    ring_train(ring, ada, "anatomy", 0);
    int told = 0;
    for (int i = 0; i < PATIENCE; i++) {
        ada->hits = ada->fighter.max_hits;
        use(ring, ada, "anatomy", skeleton->id);
        told += was_told(ring, ada, "Strength");
        assert_false(was_told(ring, ada, "weakness"));
    }
    assert_in_range(told, 1, PATIENCE / 2);
    ring_destroy(ring);
}

TEST(arms_lore_judges_a_weapon_and_halves_its_wear)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = test_bystander(ring, RING_CENTRE);
    int32_t untrained = wear_permille(ring->arena, ada);
    ring_train(ring, ada, "arms_lore", 1000);
    assert_int_equal(wear_permille(ring->arena, ada), untrained / 2);
    use(ring, ada, "arms_lore", give(ring, ada, "dagger", 1));
    assert_true(was_told(ring, ada, "Dagger: about ") && was_told(ring, ada, "more blows"));
    assert_int_equal(use_on(ring, ada, "arms_lore", give(ring, ada, "apple", 1), 0),
                     PROTO_ERROR_BAD_STATE);
    ring_destroy(ring);
}

TEST(item_identification_tells_the_worth_and_the_best_market)
{
    Draft *draft = ring_draft();
    const char *const names[] = {"Mine", "Port", "Vale"};
    const int32_t iron[] = {100, 0, 50};
    for (int32_t i = 0; i < 3; i++) {
        Place square = {500 + 100 * i, 500, 0};
        township_set_plenty(townships_add_town(&draft->townships, names[i], square, 9), "iron",
                            iron[i]);
        townships_add_workplace(&draft->townships, "blacksmith", square, DIRECTION_S);
    }
    Ring *ring = test_ring(*state, draft);
    Body *ada = expert(ring, "item_identification", 1000);
    use(ring, ada, "item_identification", give(ring, ada, "iron_ingot", 2));
    char text[64];
    TEXT_FORMAT(text, "worth %d gold apiece", catalog_item(*state, "iron_ingot")->value);
    assert_true(was_told(ring, ada, text) && was_told(ring, ada, "of Port pays most"));
    ring_destroy(ring);
}

TEST(forensic_evaluation_reads_when_how_and_by_whom_even_from_another_s_kill)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = expert(ring, "forensic_evaluation", 1000);
    Id corpse = slay(ring, ring_add_player(ring, "Cain", test_at(2, 0)), "grey_wolf");
    ring_run(ring, 30000);
    use(ring, ada, "forensic_evaluation", corpse);
    assert_true(was_told(ring, ada, "30 seconds ago, by fire") && was_told(ring, ada, "of Cain."));
    assert_int_equal(use_on(ring, ada, "forensic_evaluation", test_item(ada, "backpack"), 0),
                     PROTO_ERROR_BAD_STATE);

    Item stored = {0};
    char *details = item_details_write(on_ground(ring, "corpse"));
    assert_true(item_details_read(&stored, details, NULL));
    assert_memory_equal(&stored.remains.demise, &on_ground(ring, "corpse")->remains.demise,
                        sizeof(Demise));
    free(details);
    ring_destroy(ring);
}

TEST(spirit_speak_draws_hits_and_mana_from_remains_once)
{
    Ring *ring = test_ring(*state, NULL);
    Body *ada = expert(ring, "spirit_speak", 1000);
    ring_train(ring, ada, "intelligence", 100);
    Id corpse = slay(ring, ada, "grey_wolf");
    test_wound(ring, ada, 40);
    ada->fighter.mana = 0;
    use(ring, ada, "spirit_speak", corpse);
    assert_int_equal(test_last(ring, PROTO_EVENT_HEALED, ada->id)->amount, 24);
    assert_true(ada->fighter.mana >= 24);
    assert_int_equal(use_on(ring, ada, "spirit_speak", corpse, 0), PROTO_ERROR_BAD_STATE);
    ring_destroy(ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hiding_lasts_until_a_step_and_fails_before_a_foe_in_a_fight),
        cmocka_unit_test(stealth_moves_the_hidden_and_armour_spoils_it),
        cmocka_unit_test(detecting_hidden_finds_the_less_skilled_within_its_range_and_traps),
        cmocka_unit_test(tracking_finds_the_nearest_haunt_of_each_species_and_people_who_hide),
        cmocka_unit_test(snooping_shows_the_pocket_that_stealing_empties_once),
        cmocka_unit_test(
            stealing_takes_a_tenth_of_a_stack_and_nothing_worn_bagged_bound_heavy_or_guarded),
        cmocka_unit_test(lockpicking_works_at_a_chest_until_it_gives_and_leaves_its_trap),
        cmocka_unit_test(remove_trap_disarms_a_chest_and_leaves_its_lock),
        cmocka_unit_test(a_practice_lock_teaches_both_skills_from_nothing_and_only_so_far),
        cmocka_unit_test(poisoning_coats_a_blade_for_so_many_blows),
        cmocka_unit_test(taste_identification_finds_the_one_poisoned_apple),
        cmocka_unit_test(anatomy_and_evaluating_intelligence_tell_stats_and_weaknesses),
        cmocka_unit_test(arms_lore_judges_a_weapon_and_halves_its_wear),
        cmocka_unit_test(item_identification_tells_the_worth_and_the_best_market),
        cmocka_unit_test(forensic_evaluation_reads_when_how_and_by_whom_even_from_another_s_kill),
        cmocka_unit_test(spirit_speak_draws_hits_and_mana_from_remains_once),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
