#include "sdk/live_view.h"

#include "support/sketch.h"
#include "support/test.h"

#define ADA "{'id':17,'kind':'player','name':'Ada','x':5,'y':6,'level':0,'facing':'s','hits':60}"

// Single quotes stand for double ones.
static void apply(LiveView *view, WorldMap *map, const char *text)
{
    Buffer json = {0};
    for (; *text; text++)
        buffer_put_u8(&json, *text == '\'' ? '"' : (uint8_t)*text);
    ProtoMessage message;
    REQUIRE(proto_message_decode(buffer_text(&json), json.size, &message, NULL));
    live_view_apply(view, &message, map);
    proto_message_free(&message);
    buffer_free(&json);
}

TEST(deltas_change_known_entities_and_leave_no_ghosts)
{
    LiveView view = {0};
    WorldMap *map = world_map_create();
    apply(&view, map, "{'t':'snapshot','tick':1,'entities':[" ADA "]}");
    apply(&view, map,
          "{'t':'delta','tick':2,'entities':[{'id':17,'x':7},{'id':9,'x':1}],'gone':[3]}");
    const ProtoEntity *ada = live_view_entity(&view, 17);
    REQUIRE(ada);
    assert_int_equal(ada->x, 7);
    assert_int_equal(ada->hits, 60);
    assert_int_equal(view.entities.count, 1);

    apply(&view, map, "{'t':'snapshot','tick':3,'entities':[]}");
    assert_null(live_view_entity(&view, 17));
    live_view_free(&view);
    world_map_destroy(map);
}

TEST(held_events_add_change_and_remove_items)
{
    LiveView view = {0};
    WorldMap *map = world_map_create();
    apply(&view, map,
          "{'t':'delta','tick':1,'events':[{'e':'held','item':5,'key':'gold','amount':9,'in':2},"
          "{'e':'held','item':6,'key':'gold','amount':1,'in':3},"
          "{'e':'held','item':5,'key':'gold','amount':20,'in':2}]}");
    assert_int_equal(item_list_total(&view.held, "gold"), 21);
    apply(&view, map,
          "{'t':'delta','tick':2,'events':[{'e':'held','item':5,'key':'gold','amount':0}]}");
    assert_null(item_list_find(&view.held, 5));
    assert_int_equal(view.held.count, 1);
    live_view_free(&view);
    world_map_destroy(map);
}

TEST(a_snapshot_replaces_the_patches)
{
    LiveView view = {0};
    Draft *draft = sketch_create();
    Place barrel = {8, 8, 0};
    draft_put(draft, &SKETCH_BARREL, barrel);
    WorldMap *map = sketch_finish(draft);
    apply(&view, map,
          "{'t':'delta','tick':1,'patches':"
          "[{'x':8,'y':8,'level':0,'key':'barrel','damage':3,'broken':true}]}");
    assert_true(world_can_stand(map, barrel));
    apply(&view, map, "{'t':'snapshot','tick':2,'entities':[]}");
    assert_false(world_can_stand(map, barrel));
    live_view_free(&view);
    world_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deltas_change_known_entities_and_leave_no_ghosts),
        cmocka_unit_test(held_events_add_change_and_remove_items),
        cmocka_unit_test(a_snapshot_replaces_the_patches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
