#include "support/ring.h"

#include <string.h>

#include "base/folders.h"
#include "base/text.h"
#include "content/content.h"
#include "rules/combat/status.h"
#include "support/test.h"
#include "world/props.h"

enum {
    PATIENCE_MS = 60000
};

static const char DUMMY[] =
    "status { key = 'nailed_down', name = 'nailed down', stuns = true }\n"
    "species { key = 'dummy', name = 'dummy', figure = 'deer', behaviour = 'prey', danger = 1,\n"
    "    hits = 1000, skill = 0, aggro_range = 0, leash_range = 20, walk_step_ms = 500,\n"
    "    run_step_ms = 500, respawn_seconds = 1 }\n";

static void copy(const char *from, const char *to)
{
    if (!files_is_folder(from)) {
        Buffer text = {0};
        REQUIRE(files_read(from, 1 << 20, &text, NULL));
        REQUIRE(files_write(to, buffer_text(&text), text.size, FILE_WRITE_CACHE, NULL));
        buffer_free(&text);
        return;
    }
    static const char *const NOT_RULES[] = {"art", "atlas", "dressing", "sounds"};
    FilePaths names = {0};
    REQUIRE(files_make_folder(to, NULL) && files_list(from, &names, NULL));
    ARRAY_FOR_EACH (const FilePath, name, &names) {
        bool wanted = true;
        for (size_t i = 0; i < sizeof NOT_RULES / sizeof *NOT_RULES; i++)
            wanted = wanted && !text_equal(name->text, NOT_RULES[i]);
        if (wanted)
            copy(files_path("%s/%s", from, name->text).text,
                 files_path("%s/%s", to, name->text).text);
    }
    ARRAY_FREE(&names);
}

Catalog *test_catalog_with(const char *lua)
{
    FilePath folder = test_make_folder();
    copy(folders_content().text, folder.text);
    Buffer text = {0};
    buffer_printf(&text, "%s\n%s", lua ? lua : "", DUMMY);
    REQUIRE(files_write(files_path("%s/powers/test.lua", folder.text).text, text.bytes, text.size,
                        FILE_WRITE_CACHE, NULL));
    buffer_free(&text);
    Error err = {0};
    Catalog *catalog = content_load(folder.text, &err);
    if (!catalog)
        test_fail(err.text, __FILE__, __LINE__);
    return catalog;
}

Ring *test_ring(const Catalog *catalog, Draft *draft)
{
    Ring *ring = ring_create(catalog, draft, 1);
    ring->keeps_events = true;
    draft_destroy(draft);
    return ring;
}

Place test_at(int32_t east, int32_t south)
{
    return (Place){RING_CENTRE.x + east, RING_CENTRE.y + south, 0};
}

void test_put(Draft *draft, const Catalog *catalog, const char *prop, Place place)
{
    const PropDef *def = catalog_prop(catalog, prop);
    REQUIRE(def);
    StaticKind kind = prop_static_kind(def);
    draft_put(draft, &kind, place);
}

Body *test_spawn(Ring *ring, const char *species, Place place)
{
    const SpeciesDef *def = catalog_species(ring->catalog, species);
    REQUIRE(def);
    return ring_add_creature(ring, def, place);
}

Body *test_dummy(Ring *ring, Place place)
{
    Body *dummy = test_spawn(ring, "dummy", place);
    status_give(ring->arena, dummy, catalog_status(ring->catalog, "nailed_down"), 0, 0, NULL);
    return dummy;
}

static Order casting(const Ring *ring, const char *power)
{
    Order order = {ORDER_POWER, .power = catalog_power(ring->catalog, power)};
    REQUIRE(order.power);
    return order;
}

ProtoError test_cast(Ring *ring, Body *body, const char *power, Id target)
{
    Order order = casting(ring, power);
    order.target = target;
    return order_give(ring->arena, body, order).error;
}

ProtoError test_cast_at(Ring *ring, Body *body, const char *power, Place place)
{
    Order order = casting(ring, power);
    order.placed = true;
    order.at.place = place;
    return order_give(ring->arena, body, order).error;
}

ProtoError test_attack(Ring *ring, Body *body, const Body *target)
{
    return order_give(ring->arena, body, (Order){ORDER_ATTACK, .target = target->id}).error;
}

size_t test_count(const Ring *ring, ProtoEventType type, Id who)
{
    size_t count = 0;
    ARRAY_FOR_EACH (const ProtoEvent, event, &ring->events)
        count += event->type == type && (!who || event->who == who);
    return count;
}

const ProtoEvent *test_last(const Ring *ring, ProtoEventType type, Id who)
{
    for (size_t i = ring->events.count; i-- > 0;)
        if (ring->events.items[i].type == type && (!who || ring->events.items[i].who == who))
            return &ring->events.items[i];
    return NULL;
}

const ProtoEvent *test_await(Ring *ring, ProtoEventType type, Id who)
{
    int64_t end = ring->now + PATIENCE_MS;
    for (size_t next = ring->events.count;; next++) {
        while (next == ring->events.count) {
            REQUIRE(ring->now < end);
            ring_tick(ring);
        }
        const ProtoEvent *event = &ring->events.items[next];
        if (event->type == type && (!who || event->who == who))
            return event;
    }
}

int32_t test_lost(const Body *body)
{
    return body->fighter.max_hits - body->hits;
}

int32_t test_carried(const Body *player, const char *key)
{
    int32_t amount = 0;
    ARRAY_FOR_EACH (const Item, item, &player->player->character.holdings.items)
        amount += text_equal(item->key, key) ? item->amount : 0;
    return amount;
}

Id test_item(const Body *player, const char *key)
{
    ARRAY_FOR_EACH (const Item, item, &player->player->character.holdings.items)
        if (text_equal(item->key, key))
            return item->id;
    return 0;
}

bool test_stands(const Ring *ring, const char *prop, Place place)
{
    const Static *fixture = world_find_static(ring->map, place, prop);
    return fixture && !fixture->broken;
}
