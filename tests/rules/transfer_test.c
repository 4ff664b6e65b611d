#include "support/test.h"

#include "base/rng.h"
#include "base/text.h"
#include "rules/items/transfer.h"
#include "support/shard.h"

typedef struct Scene {
    Catalog *catalog;
    ItemBook book;
    Holdings carried, ground;
    Id backpack;
} Scene;

static ItemSpot inside(Holdings *holdings, Id container)
{
    return (ItemSpot){.holdings = holdings, .container = container};
}

static ProtoError try_make(Scene *scene, const char *key, int32_t amount, ItemSpot to, Id *made)
{
    Item model = item_model(catalog_item(scene->catalog, key), amount);
    return item_create(&scene->book, &model, to, "test", made);
}

static Id make(Scene *scene, const char *key, int32_t amount, Id container)
{
    Id made = 0;
    assert_int_equal(try_make(scene, key, amount, inside(&scene->carried, container), &made),
                     PROTO_OK);
    return made;
}

static ProtoError move(Scene *scene, Id item, int32_t amount, Id container)
{
    return item_transfer(&scene->book, &scene->carried, item, amount,
                         inside(&scene->carried, container));
}

static void begin(Scene *scene)
{
    *scene = (Scene){.catalog = test_catalog(), .carried.character = 1};
    scene->book = (ItemBook){.catalog = scene->catalog, .ids = {100, 1000000}};
    ItemSpot back = {.holdings = &scene->carried, .slot = SLOT_BACKPACK};
    assert_int_equal(try_make(scene, "backpack", 1, back, &scene->backpack), PROTO_OK);
}

static void end(Scene *scene)
{
    ARRAY_FREE(&scene->book.changes);
    ARRAY_FREE(&scene->book.ledger);
    ARRAY_FREE(&scene->carried.items);
    ARRAY_FREE(&scene->ground.items);
    catalog_destroy(scene->catalog);
}

static int64_t total(const Scene *scene, const char *key)
{
    int64_t sum = 0;
    ARRAY_FOR_EACH (const Item, item, &scene->carried.items)
        sum += text_equal(item->key, key) ? item->amount : 0;
    ARRAY_FOR_EACH (const Item, item, &scene->ground.items)
        sum += text_equal(item->key, key) ? item->amount : 0;
    return sum;
}

TEST(a_container_cannot_go_into_itself_or_what_it_holds)
{
    Scene scene;
    begin(&scene);
    Id outer = make(&scene, "bag", 1, scene.backpack);
    Id middle = make(&scene, "bag", 1, outer);
    Id inner = make(&scene, "bag", 1, middle);
    assert_int_equal(move(&scene, outer, 0, outer), PROTO_ERROR_BAD_MOVE);
    assert_int_equal(move(&scene, outer, 0, inner), PROTO_ERROR_BAD_MOVE);
    assert_int_equal(move(&scene, inner, 0, outer), PROTO_OK);
    end(&scene);
}

TEST(nesting_is_capped_also_when_two_chains_are_joined)
{
    Scene scene;
    begin(&scene);
    Id deepest = scene.backpack;
    Id second_deepest = 0;
    for (int32_t depth = 1; depth < scene.catalog->ruleset.container_depth_limit; depth++) {
        second_deepest = deepest;
        deepest = make(&scene, "bag", 1, deepest);
    }
    assert_int_equal(try_make(&scene, "bag", 1, inside(&scene.carried, deepest), NULL),
                     PROTO_ERROR_BAD_MOVE);
    make(&scene, "gold", 1, deepest);

    Id pair = make(&scene, "bag", 1, scene.backpack);
    make(&scene, "bag", 1, pair);
    assert_int_equal(move(&scene, pair, 0, second_deepest), PROTO_ERROR_BAD_MOVE);
    end(&scene);
}

TEST(a_full_pack_refuses_a_split_but_allows_moves_and_merges)
{
    Scene scene;
    begin(&scene);
    Id bag = make(&scene, "bag", 1, scene.backpack);
    Id gold = make(&scene, "gold", 100, scene.backpack);
    make(&scene, "dagger", 123, scene.backpack);

    size_t changes = scene.book.changes.count;
    assert_int_equal(move(&scene, gold, 10, bag), PROTO_ERROR_FULL);
    assert_int_equal(scene.book.changes.count, changes);
    assert_int_equal(move(&scene, gold, 0, bag), PROTO_OK);
    make(&scene, "gold", 5, bag);
    assert_int_equal(holdings_find(&scene.carried, gold)->amount, 105);
    end(&scene);
}

TEST(weight_counts_against_every_container_around)
{
    Scene scene;
    begin(&scene);
    Id bag = make(&scene, "bag", 1, scene.backpack);
    make(&scene, "iron_ingot", 3900, scene.backpack);
    assert_int_equal(try_make(&scene, "iron_ingot", 100, inside(&scene.carried, bag), NULL),
                     PROTO_ERROR_FULL);
    assert_int_equal(try_make(&scene, "iron_ingot", INT32_MAX, inside(&scene.carried, bag), NULL),
                     PROTO_ERROR_FULL);
    assert_int_equal(total(&scene, "iron_ingot"), 3900);
    end(&scene);
}

TEST(stacks_stop_at_their_limit_and_only_alike_things_merge)
{
    Scene scene;
    begin(&scene);
    int32_t limit = scene.catalog->ruleset.stack_limit;
    make(&scene, "gold", 2 * limit + 1, scene.backpack);
    assert_int_equal(scene.carried.items.count, 4);

    Item marked = item_model(catalog_item(scene.catalog, "gold"), 1);
    marked.traits.maker = 7;
    item_create(&scene.book, &marked, inside(&scene.carried, scene.backpack), "test", NULL);
    assert_int_equal(scene.carried.items.count, 5);
    end(&scene);
}

TEST(a_ground_that_is_full_of_litter_still_has_room_for_remains)
{
    Scene scene;
    begin(&scene);
    Id gold = make(&scene, "gold", GROUND_MAX_ITEMS + 1, scene.backpack);
    ItemSpot ground = {.holdings = &scene.ground};
    for (int i = 0; i < GROUND_MAX_ITEMS; i++)
        assert_int_equal(item_transfer(&scene.book, &scene.carried, gold, 1, ground), PROTO_OK);
    assert_int_equal(item_transfer(&scene.book, &scene.carried, gold, 1, ground), PROTO_ERROR_FULL);

    Id corpse = 0;
    assert_int_equal(try_make(&scene, "corpse", 1, ground, &corpse), PROTO_OK);
    assert_int_equal(try_make(&scene, "gold", 9, inside(&scene.ground, corpse), NULL), PROTO_OK);
    assert_int_equal(try_make(&scene, "corpse", GROUND_SPARE_ITEMS - 1, ground, NULL),
                     PROTO_ERROR_FULL);
    end(&scene);
}

TEST(details_read_back_as_they_were_written)
{
    Item item = {.traits = {.make = {"iron", "woad", "fine", {"keen", "swift"}, "Ada", 3, 1, 42},
                            .maker = 41},
                 .remains = {"deer", DIRECTION_NW, 9000, 43, 8000}};
    char *details = item_details_write(&item);
    Item read = {0};
    Error err;
    assert_true(item_details_read(&read, details, &err));
    char *again = item_details_write(&read);
    assert_string_equal(again, details);
    assert_string_equal(read.traits.affixes[1], "swift");
    assert_int_equal(read.remains.shared_at, 8000);
    free(again);
    free(details);

    assert_null(item_details_write(&(Item){0}));
    assert_false(item_details_read(&read, "{\"format\":2}", &err));
    assert_contains(err.text, "format");
}

static Id pick(const Holdings *holdings, Rng *rng)
{
    size_t count = holdings->items.count;
    return count ? holdings->items.items[rng_next(rng) % count].id : 0;
}

TEST(random_transfers_conserve_everything_and_refusals_change_nothing)
{
    Scene scene;
    begin(&scene);
    make(&scene, "bag", 12, scene.backpack);
    make(&scene, "gold", 100000, scene.backpack);
    make(&scene, "iron_ingot", 3000, scene.backpack);
    Rng rng = rng_seeded(11);
    size_t accepted = 0;
    for (int round = 0; round < 5000; round++) {
        Holdings *from = rng_chance(&rng, 1, 2) ? &scene.carried : &scene.ground;
        Holdings *to = rng_chance(&rng, 1, 2) ? &scene.carried : &scene.ground;
        Id item = pick(from, &rng);
        Id container = rng_chance(&rng, 1, 8) ? 0 : pick(to, &rng);
        int32_t amount = rng_chance(&rng, 2, 3) ? 0 : rng_range(&rng, -1, 900);
        if (item == scene.backpack)
            continue;
        scene.book.changes.count = 0;
        bool moved = !item_transfer(&scene.book, from, item, amount, inside(to, container));
        assert_int_equal(scene.book.changes.count > 0, moved);
        accepted += moved;

        Error err;
        assert_true(holdings_check(&scene.carried, &err) && holdings_check(&scene.ground, &err));
        assert_int_equal(total(&scene, "gold"), 100000);
        assert_int_equal(total(&scene, "iron_ingot"), 3000);
        assert_int_equal(total(&scene, "bag"), 12);
        assert_true(scene.carried.items.count <= 126);
    }
    assert_true(accepted > 500);
    end(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_container_cannot_go_into_itself_or_what_it_holds),
        cmocka_unit_test(nesting_is_capped_also_when_two_chains_are_joined),
        cmocka_unit_test(a_full_pack_refuses_a_split_but_allows_moves_and_merges),
        cmocka_unit_test(weight_counts_against_every_container_around),
        cmocka_unit_test(stacks_stop_at_their_limit_and_only_alike_things_merge),
        cmocka_unit_test(a_ground_that_is_full_of_litter_still_has_room_for_remains),
        cmocka_unit_test(details_read_back_as_they_were_written),
        cmocka_unit_test(random_transfers_conserve_everything_and_refusals_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
