#include "store/audit.h"

#include "base/text.h"
#include "store/samples.h"
#include "support/test.h"

// Ids, which are also places in the list of items.
enum {
    PACK = 1,
    BAG,
    PURSE,
    PILE,
    ADA,
    FIRST_FREE_ID
};

// Ada has a bag of gold in her pack, and more gold lies on the ground.
static StoreContents sound_contents(void)
{
    StoreContents contents = {.next_id = FIRST_FREE_ID};
    ARRAY_PUSH(&contents.regions, (StoreRegion){.id = 0, .epoch = 1});
    ARRAY_PUSH(&contents.characters, (StoreCharacter){.id = ADA});
    ARRAY_PUSH(&contents.items,
               (StoreItem){PACK, "backpack", 1, STORE_OWNER_CHARACTER, ADA, .slot = "backpack"});
    ARRAY_PUSH(&contents.items, (StoreItem){BAG, "bag", 1, STORE_OWNER_CHARACTER, ADA, PACK});
    ARRAY_PUSH(&contents.items, (StoreItem){PURSE, "gold", 70, STORE_OWNER_CHARACTER, ADA, BAG});
    ARRAY_PUSH(&contents.items, sample_ground_item(PILE, "gold", 20, 0));
    ARRAY_PUSH(&contents.ledger, (StoreLedgerLine){"gold", "gift", .created = 100});
    ARRAY_PUSH(&contents.ledger, (StoreLedgerLine){"gold", "decay", .destroyed = 10});
    ARRAY_PUSH(&contents.ledger, (StoreLedgerLine){"backpack", "outfit", .created = 1});
    ARRAY_PUSH(&contents.ledger, (StoreLedgerLine){"bag", "gift", .created = 1});
    return contents;
}

static StoreItem *item(StoreContents *contents, Id id)
{
    return &contents->items.items[id - PACK];
}

// Frees the contents, and replaces them with sound ones.
static void assert_only_problem(StoreContents *contents, const char *problem)
{
    Audit audit = audit_contents(contents);
    REQUIRE(audit.problem_count > 0);
    assert_string_equal(audit.problems.items[0].text, problem);
    assert_int_equal(audit.problem_count, 1);
    audit_free(&audit);
    store_contents_free(contents);
    *contents = sound_contents();
}

TEST(sound_contents_balance)
{
    StoreContents contents = sound_contents();
    Audit audit = audit_contents(&contents);
    assert_int_equal(audit.problem_count, 0);
    REQUIRE(audit.totals.count == 3);
    assert_string_equal(audit.totals.items[0].key, "backpack");
    assert_int_equal(audit_existing(&audit, "gold"), 90);
    assert_int_equal(audit_existing(&audit, "bread"), 0);
    audit_free(&audit);
    store_contents_free(&contents);
}

TEST(doubled_lost_and_uncounted_things_are_found)
{
    StoreContents contents = sound_contents();
    item(&contents, PILE)->amount++;
    assert_only_problem(&contents, "gold: 100 created and 10 destroyed, but 91 exist");
    contents.items.count--;
    assert_only_problem(&contents, "gold: 100 created and 10 destroyed, but 70 exist");
    ARRAY_PUSH(&contents.items, sample_ground_item(contents.next_id++, "apple", 1, 0));
    assert_only_problem(&contents, "apple: 0 created and 0 destroyed, but 1 exist");
    ARRAY_PUSH(&contents.ledger, (StoreLedgerLine){"gold", "flood", .created = INT64_MAX});
    assert_only_problem(&contents, "gold: the ledger's count for flood is impossible");
    item(&contents, PURSE)->amount += 20;
    item(&contents, PILE)->amount = 0;
    assert_only_problem(&contents, "item 4 (gold) has no positive amount");
    store_contents_free(&contents);
}

TEST(every_item_needs_one_holder_that_exists)
{
    StoreContents contents = sound_contents();
    item(&contents, PILE)->owner = 9;
    assert_only_problem(&contents, "item 4 (gold) has an owner that does not exist");
    item(&contents, PURSE)->container = 99;
    assert_only_problem(&contents, "item 3 (gold) is in a container that does not exist");
    item(&contents, PURSE)->container = 0;
    assert_only_problem(&contents,
                        "item 3 (gold) is in none of its character's slots and containers");
    TEXT_COPY(item(&contents, PURSE)->slot, "head");
    assert_only_problem(&contents, "item 3 (gold) is both in a container and in a slot");
    TEXT_COPY(item(&contents, PILE)->slot, "head");
    assert_only_problem(&contents, "item 4 (gold) is both on the ground and in a slot");
    item(&contents, PILE)->container = BAG;
    assert_only_problem(&contents, "item 4 (gold) has another owner than its container");
    store_contents_free(&contents);
}

// Of the gold that lay on the ground.
static StoreParcel *add_parcel(StoreContents *contents)
{
    ARRAY_PUSH(&contents->parcels, (StoreParcel){9, {STORE_OWNER_CHARACTER, ADA}});
    item(contents, PILE)->owner_kind = STORE_OWNER_PARCEL;
    item(contents, PILE)->owner = 9;
    return ARRAY_LAST(&contents->parcels);
}

TEST(a_parcel_needs_a_row_a_recipient_and_contents)
{
    StoreContents contents = sound_contents();
    add_parcel(&contents)->to.id = 99;
    assert_only_problem(&contents, "parcel 9 is for nobody");
    add_parcel(&contents);
    contents.parcels.count = 0;
    assert_only_problem(&contents, "item 4 (gold) has an owner that does not exist");
    add_parcel(&contents);
    *item(&contents, PILE) = sample_ground_item(PILE, "gold", 20, 0);
    assert_only_problem(&contents, "parcel 9 is empty");
    store_contents_free(&contents);
}

TEST(ids_must_be_leased_and_distinct)
{
    StoreContents contents = sound_contents();
    item(&contents, PILE)->id = FIRST_FREE_ID;
    assert_only_problem(&contents, "item 6 (gold) has an id that was never handed out");
    item(&contents, PILE)->id = ADA;
    assert_only_problem(&contents, "item 5 (gold) shares its id");
    store_contents_free(&contents);
}

TEST(a_cycle_is_reported_once)
{
    StoreContents contents = sound_contents();
    item(&contents, BAG)->container = BAG;
    assert_only_problem(&contents, "item 2 (bag) is inside itself");
    item(&contents, PACK)->container = BAG;
    item(&contents, PACK)->slot[0] = '\0';
    assert_only_problem(&contents, "item 1 (backpack) is inside itself");
    store_contents_free(&contents);
}

TEST(a_flood_of_problems_is_counted_but_not_kept)
{
    StoreContents contents = sound_contents();
    for (int i = 0; i < 3 * AUDIT_PROBLEMS_KEPT; i++)
        ARRAY_PUSH(&contents.items, sample_ground_item(contents.next_id++, "gold", 0, 0));
    Audit audit = audit_contents(&contents);
    assert_int_equal(audit.problem_count, 3 * AUDIT_PROBLEMS_KEPT);
    assert_int_equal(audit.problems.count, AUDIT_PROBLEMS_KEPT);
    audit_free(&audit);
    store_contents_free(&contents);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_contents_balance),
        cmocka_unit_test(doubled_lost_and_uncounted_things_are_found),
        cmocka_unit_test(every_item_needs_one_holder_that_exists),
        cmocka_unit_test(a_parcel_needs_a_row_a_recipient_and_contents),
        cmocka_unit_test(ids_must_be_leased_and_distinct),
        cmocka_unit_test(a_cycle_is_reported_once),
        cmocka_unit_test(a_flood_of_problems_is_counted_but_not_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
