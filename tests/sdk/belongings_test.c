// Moves that show at once, and things that are used up, against a whole shard over a slow link.
#include "base/text.h"
#include "sdk/rig.h"
#include "support/test.h"

enum {
    LATENCY_MS = 100,
    SETTLED_MS = 800
};

typedef struct Scene {
    TestShard *shard;
    Rig *rig;
    Player *player;
} Scene;

static Scene begin(void)
{
    Scene scene = {test_shard_create((TestShardDesc){.store_delay_ms = 120})};
    scene.rig = rig_join(scene.shard, (RigDesc){.latency_ms = LATENCY_MS});
    scene.player = scene.rig->player;
    player_follow_stats(scene.player);
    rig_run(scene.rig, SETTLED_MS);
    return scene;
}

static void end(Scene *scene)
{
    rig_destroy(scene->rig);
    test_shard_destroy(scene->shard);
}

static const ItemList *shown(const Scene *scene)
{
    return &player_belongings(scene->player)->held;
}

static const ProtoItem *find(const ItemList *list, const char *key)
{
    ARRAY_FOR_EACH (const ProtoItem, item, list)
        if (text_equal(item->key, key))
            return item;
    test_fail(key, __FILE__, __LINE__);
}

static Id give(Scene *scene, const char *key, int amount)
{
    rig_gm(scene->rig, files_path("give %s %d", key, amount).text);
    rig_run(scene->rig, SETTLED_MS);
    return find(shown(scene), key)->id;
}

static void move(Scene *scene, Id item, int32_t amount, Id into)
{
    player_send(scene->player,
                &(ProtoCommand){.type = PROTO_COMMAND_MOVE, .move = {item, amount, into}});
}

static void use(Scene *scene, const char *key)
{
    player_send(scene->player, &(ProtoCommand){.type = PROTO_COMMAND_USE,
                                               .use.item = find(shown(scene), key)->id});
    rig_run(scene->rig, SETTLED_MS);
}

static void assert_refused(Scene *scene, ProtoError error)
{
    Refusal refusal;
    assert_true(player_next_refusal(scene->player, &refusal));
    assert_int_equal(refusal.error, error);
}

// The same whatever the order of the list, and whatever id a new stack has.
static uint64_t fingerprint(const ItemList *list)
{
    uint64_t sum = 0;
    ARRAY_FOR_EACH (const ProtoItem, item, list)
        sum += hash_mix(hash_text(item->key) + hash_text(item->in.slot) + (uint64_t)item->amount +
                        hash_mix(item->in.container));
    return sum;
}

// What is shown now never changes, and turns out to be what the shard says.
static void assert_foretold(Scene *scene)
{
    uint64_t foretold = fingerprint(shown(scene));
    assert_int_not_equal(foretold, fingerprint(&player_view(scene->player)->held));
    for (int ms = 0; ms < 2 * SETTLED_MS; ms += 10) {
        rig_run(scene->rig, 10);
        assert_int_equal(fingerprint(shown(scene)), foretold);
    }
    assert_int_equal(fingerprint(&player_view(scene->player)->held), foretold);
}

TEST(splitting_joining_and_swapping_show_at_once_and_never_flicker)
{
    Scene scene = begin();
    Id gold = give(&scene, "gold", 100), bag = give(&scene, "bag", 1),
       mace = give(&scene, "mace", 1);
    Id backpack = find(shown(&scene), "backpack")->id;
    move(&scene, gold, 30, backpack);
    move(&scene, gold, 20, bag);
    move(&scene, gold, 5, bag);
    assert_int_equal(item_list_find(shown(&scene), gold)->amount, 45);
    assert_foretold(&scene);

    Id part = 0;
    ARRAY_FOR_EACH (const ProtoItem, item, shown(&scene))
        part = item->amount == 30 ? item->id : part;
    move(&scene, part, 0, gold);
    player_send(scene.player, &(ProtoCommand){.type = PROTO_COMMAND_EQUIP, .equip.item = mace});
    assert_int_equal(item_list_find(shown(&scene), gold)->amount, 75);
    assert_int_equal(item_list_in_slot(shown(&scene), "main_hand")->id, mace);
    assert_int_equal(find(shown(&scene), "longsword")->in.container, backpack);
    assert_foretold(&scene);
    assert_int_equal(test_shard_stored(scene.shard, "gold"), 100);
    end(&scene);
}

TEST(a_refused_swap_rolls_back_with_its_reason_and_changes_nothing)
{
    Scene scene = begin();
    Id dagger = give(&scene, "dagger", 1);
    give(&scene, "iron_ingot", 3880); // no room is left for the longsword's weight
    uint64_t before = fingerprint(shown(&scene));
    player_send(scene.player, &(ProtoCommand){.type = PROTO_COMMAND_EQUIP, .equip.item = dagger});
    assert_int_equal(item_list_in_slot(shown(&scene), "main_hand")->id, dagger);
    rig_run(scene.rig, SETTLED_MS);
    assert_refused(&scene, PROTO_ERROR_FULL);
    assert_int_equal(fingerprint(shown(&scene)), before);
    end(&scene);
}

TEST(a_bag_out_of_reach_is_walked_to_and_its_list_follows_each_move)
{
    Scene scene = begin();
    Id gold = give(&scene, "gold", 100), bag = give(&scene, "bag", 1);
    Place there = player_place(scene.player);
    player_send(scene.player, &(ProtoCommand){.type = PROTO_COMMAND_DROP, .drop.item = bag});
    player_walk_to(scene.player, (Place){there.x + 8, there.y, 0});
    rig_run(scene.rig, 3000);
    player_approach(scene.player, bag,
                    &(ProtoCommand){.type = PROTO_COMMAND_OPEN, .open.item = bag});
    RIG_RUN_UNTIL(scene.rig, player_view(scene.player)->opened == bag);

    const ItemList *opened = &player_belongings(scene.player)->opened;
    move(&scene, gold, 40, bag);
    assert_int_equal(item_list_total(opened, "gold"), 40);
    assert_foretold(&scene);
    assert_false(moves_is_stand_in(find(opened, "gold")->id));
    player_take_all(scene.player);
    assert_int_equal(opened->count, 0);
    assert_foretold(&scene);
    assert_true(opened->count == 0 && item_list_total(shown(&scene), "gold") == 100);
    end(&scene);
}

static const ProtoModifier *modifier_from(const Scene *scene, const char *source)
{
    ARRAY_FOR_EACH (const ProtoModifier, modifier, &player_sheet(scene->player)->modifiers)
        if (text_equal(modifier->source, source))
            return modifier;
    return NULL;
}

TEST(a_stat_is_the_sum_of_its_sources_and_a_potion_lasts_through_a_restart_until_its_time)
{
    Scene scene = begin();
    const Sheet *sheet = player_sheet(scene.player);
    Id ring = give(&scene, "ruby_ring", 1);
    player_send(scene.player, &(ProtoCommand){.type = PROTO_COMMAND_EQUIP, .equip.item = ring});
    use(&scene, "strength_potion");
    rig_run(scene.rig, SETTLED_MS);
    assert_int_equal(sheet_total(sheet, "strength"), 80 + 6 + 10);
    assert_int_equal(sheet_total(sheet, "max_hits"), player_self(scene.player)->max_hits);
    assert_int_equal(sheet_total(sheet, "damage_percent"), 129);
    assert_int_equal(modifier_from(&scene, "ruby_ring")->ms, 0);
    assert_in_range(modifier_from(&scene, "strength_potion")->ms, 118000, 120000);
    assert_int_equal(test_shard_stored(scene.shard, "strength_potion"), 0);

    rig_destroy(scene.rig);
    test_shard_crash_and_restart(scene.shard);
    scene.rig = rig_join(scene.shard, (RigDesc){0});
    scene.player = scene.rig->player;
    player_follow_stats(scene.player);
    rig_run(scene.rig, SETTLED_MS);
    assert_int_equal(player_self(scene.player)->max_hits, 98);
    RIG_RUN_UNTIL(scene.rig, !modifier_from(&scene, "strength_potion"));
    rig_run(scene.rig, SETTLED_MS);
    assert_int_equal(sheet_total(player_sheet(scene.player), "strength"), 86);
    assert_int_equal(player_self(scene.player)->hits, 93);
    end(&scene);
}

static void get_hurt(Scene *scene, int32_t hits)
{
    Place place = player_place(scene->player);
    for (int i = 0; i < 3; i++)
        rig_gm(scene->rig, "spawn grey_wolf");
    RIG_RUN_UNTIL(scene->rig, player_self(scene->player)->hits <= hits);
    rig_gm(scene->rig, files_path("go %d %d", place.x + 60, place.y).text);
    rig_run(scene->rig, SETTLED_MS);
}

TEST(a_potion_heals_at_once_a_bandage_in_time_and_each_has_a_cooldown)
{
    Scene scene = begin();
    const Sheet *sheet = player_sheet(scene.player);
    use(&scene, "bandage");
    assert_refused(&scene, PROTO_ERROR_BAD_STATE);
    use(&scene, "tunic");
    assert_refused(&scene, PROTO_ERROR_BAD_STATE);

    get_hurt(&scene, 35);
    int32_t hits = player_self(scene.player)->hits;
    use(&scene, "healing_potion");
    assert_in_range(player_self(scene.player)->hits - hits, 14, 23);
    use(&scene, "healing_potion");
    assert_refused(&scene, PROTO_ERROR_NOT_READY);
    float share = 0;
    assert_in_range(sheet_cooldown(sheet, "potion", scene.rig->now_ms, &share), 8000, 9000);
    assert_true(share > 0.79f && share < 0.91f);

    hits = player_self(scene.player)->hits;
    use(&scene, "bandage");
    use(&scene, "bandage");
    assert_refused(&scene, PROTO_ERROR_NOT_READY);
    assert_string_equal(sheet->using, "bandage");
    rig_run(scene.rig, 6000);
    assert_true(player_self(scene.player)->hits <= hits + 3);
    RIG_RUN_UNTIL(scene.rig, !sheet->using[0]);
    assert_true(player_self(scene.player)->hits >= hits + 18);
    assert_int_equal(test_shard_stored(scene.shard, "bandage"), 11);
    assert_int_equal(test_shard_stored(scene.shard, "healing_potion"), 2);
    end(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(splitting_joining_and_swapping_show_at_once_and_never_flicker),
        cmocka_unit_test(a_refused_swap_rolls_back_with_its_reason_and_changes_nothing),
        cmocka_unit_test(a_bag_out_of_reach_is_walked_to_and_its_list_follows_each_move),
        cmocka_unit_test(
            a_stat_is_the_sum_of_its_sources_and_a_potion_lasts_through_a_restart_until_its_time),
        cmocka_unit_test(a_potion_heals_at_once_a_bandage_in_time_and_each_has_a_cooldown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
