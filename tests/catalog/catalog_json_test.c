#include "catalog/catalog_json.h"

#include <string.h>

#include "base/folders.h"
#include "base/memory.h"
#include "content/content.h"
#include "support/test.h"

static Catalog *shipped_catalog(void)
{
    Catalog *catalog = content_load(folders_content().text, NULL);
    REQUIRE(catalog);
    return catalog;
}

// Decodes the shipped catalog's document with the first `old` in it replaced.
static Catalog *decode_edited(const char *old, const char *replacement, Error *err)
{
    Catalog *shipped = shipped_catalog();
    Buffer document = {0};
    catalog_encode(shipped, &document);
    const char *text = buffer_text(&document);
    const char *found = strstr(text, old);
    REQUIRE(found);

    Buffer edited = {0};
    buffer_append(&edited, text, (size_t)(found - text));
    buffer_printf(&edited, "%s%s", replacement, found + strlen(old));
    Catalog *decoded = catalog_decode(buffer_text(&edited), edited.size, err);
    buffer_free(&edited);
    buffer_free(&document);
    catalog_destroy(shipped);
    return decoded;
}

TEST(a_client_gets_what_the_shard_has)
{
    Catalog *shard = shipped_catalog();
    Catalog *client = decode_edited("{", "{", NULL);
    REQUIRE(client);
    assert_int_equal(catalog_hash(client), catalog_hash(shard));
    assert_memory_equal(&client->ruleset, &shard->ruleset, sizeof(Ruleset));
    assert_memory_equal(client->items, shard->items, shard->item_count * sizeof(ItemDef));
    assert_memory_equal(client->props, shard->props, shard->prop_count * sizeof(PropDef));
    assert_memory_equal(client->species, shard->species, shard->species_count * sizeof(SpeciesDef));

    client->species[0].hits--;
    assert_int_not_equal(catalog_hash(client), catalog_hash(shard));
    catalog_destroy(client);
    catalog_destroy(shard);
}

TEST(fields_of_a_newer_shard_are_skipped)
{
    Catalog *catalog = decode_edited("\"key\":\"gold\"", "\"key\":\"gold\",\"shine\":[1]", NULL);
    REQUIRE(catalog);
    assert_non_null(catalog_item(catalog, "gold"));
    catalog_destroy(catalog);
}

TEST(a_bad_document_is_refused_with_the_cause)
{
    static const struct {
        const char *old, *replacement, *message;
    } EDITS[] = {
        {"\"format\":1", "\"format\":2", "it has format 2"},
        {"\"key\":\"gold\"", "\"key\":\"../gold\"", "must be a small letter"},
        {"\"key\":\"gold\"", "\"key\":\"fur\"", "item \"fur\" is defined twice"},
        {"\"key\":\"fur\"", "\"key\":\"pelt\"", "there is no item \"fur\""},
        {"\"name\":\"gold coin\"", "\"name\":\"gold\\u001b\"", "control characters"},
        {"\"day_minutes\":", "\"day_minutes\":0,\"was\":", "day_minutes"},
        {"\"behaviour\":\"prey\"", "\"behaviour\":\"pack\"", "only prey may have no attack"},
        {"\"props\":", "\"prop\":", "props"},
        {"}", "", "cannot read the catalog"},
    };
    for (size_t i = 0; i < COUNT_OF(EDITS); i++) {
        Error err = {0};
        assert_null(decode_edited(EDITS[i].old, EDITS[i].replacement, &err));
        assert_contains(err.text, EDITS[i].message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_client_gets_what_the_shard_has),
        cmocka_unit_test(fields_of_a_newer_shard_are_skipped),
        cmocka_unit_test(a_bad_document_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
