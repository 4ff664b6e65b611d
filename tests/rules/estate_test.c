// Where land may be had, what keeping it costs, and what stands on it.
#include "support/test.h"

#include <string.h>

#include "atlas/towns/building_lore.h"
#include "base/folders.h"
#include "base/text.h"
#include "buildings/building.h"
#include "rules/arena_state.h"
#include "rules/estate/commands.h"
#include "rules/estate/drawings.h"
#include "rules/estate/harm.h"
#include "sdk/blueprint.h"
#include "support/ring.h"
#include "world/estate/laid.h"
#include "world/estate/siting.h"
#include "world/step.h"

#define DAY_MS (INT64_C(24) * 3600 * 1000)

TEST_WITH_CATALOG(NULL)

typedef struct Yard {
    Ring *ring;
    Body *owner;
    Tenure *tenure;
} Yard;

// The stone is just north of RING_CENTRE.
static Yard open_yard(const Catalog *catalog, Draft *draft, int32_t radius)
{
    Yard yard = {test_ring(catalog, draft)};
    yard.owner = ring_add_player(yard.ring, "Ada", RING_CENTRE);
    ring_tick(yard.ring);
    assert_int_equal(founding_by_decree(yard.ring->arena, yard.owner, radius).error, PROTO_OK);
    yard.tenure = yard.ring->arena->tenures.list.items[0];
    ring_tick(yard.ring);
    return yard;
}

static ProtoError order(Yard yard, ProtoCommand command)
{
    Arena *arena = yard.ring->arena;
    arena_submit(arena, yard.owner, &command);
    do {
        ring_take_output(yard.ring);
        arena_step(arena,
                   &(ArenaInput){yard.ring->now += ARENA_TICK_MS, false, yard.ring->pathfinder});
        arena_report(arena);
    } while (!arena->out.replies.count);
    REQUIRE(arena->out.replies.count == 1);
    ProtoError error = arena->out.replies.items[0].reply.error;
    ring_take_output(yard.ring);
    return error;
}

static ProtoError build(Yard yard, const char *key, TileBox box, int32_t level)
{
    ProtoCommand command = {
        PROTO_COMMAND_BUILD,
        .build = {0, RING_CENTRE.x + box.x, RING_CENTRE.y + box.y, level, box.width, box.depth}};
    TEXT_COPY(command.build.key, key);
    return order(yard, command);
}

static size_t count_pieces(Yard yard, PieceState state)
{
    size_t count = 0;
    ARRAY_FOR_EACH (const EstatePiece, piece, &yard.tenure->estate->pieces)
        count += piece->state == state;
    return count;
}

static const char *objection_at(const Catalog *catalog, const WorldMap *map,
                                const WorldManifest *world, int32_t x, int32_t y)
{
    ProtoClaim claim = siting_claim(map, world, &catalog->ruleset.land, x, y);
    const char *why = siting_objection(map, world, &claim, (TileBox){0});
    return why ? why : "free";
}

static void no_claim_takes_a_road_a_town_or_the_only_way(void **state)
{
    Draft *draft = draft_create((TileBox){0, 0, 256, 256});
    draft_paint(draft, (TileBox){150, 0, 60, 256}, TERRAIN_WATER);
    draft_paint(draft, (TileBox){150, 95, 60, 9}, TERRAIN_GRASS);
    WorldMap *map = draft_to_map(draft);
    WorldManifest world = {.size = 256};
    road_map_add(&world.roads, (Place){20, 0}, true);
    road_map_add(&world.roads, (Place){20, 250}, false);
    townships_add_town(&world.townships, "Town", (Place){90, 200}, 20);
    ARRAY_PUSH(&world.lots, (Lot){.box = {85, 195, 9, 6}});

    assert_contains(objection_at(*state, map, &world, 30, 100), "road");
    assert_contains(objection_at(*state, map, &world, 34, 100), "free");
    assert_contains(objection_at(*state, map, &world, 100, 185), "town's land");
    assert_contains(objection_at(*state, map, &world, 180, 99), "seal a way");
    assert_contains(objection_at(*state, map, &world, 145, 40), "free"); // on the shore
    assert_contains(objection_at(*state, map, &world, 180, 40), "firm ground");
    assert_contains(objection_at(*state, map, &world, 250, 40), "edge of the world");
    const LandDef *land = &((const Catalog *)*state)->ruleset.land;
    ProtoClaim plot = siting_claim(map, &world, land, 89, 201);
    assert_true(plot.plot && !siting_objection(map, &world, &plot, (TileBox){0}));
    assert_int_equal(siting_price(land, &plot, (TileBox){0}), 9 * 6 * 2);
    world_manifest_free(&world);
    world_map_destroy(map);
    draft_destroy(draft);
}

static void a_footing_levels_and_clears_the_ground_until_it_is_gone(void **state)
{
    Draft *draft = ring_draft();
    draft_tile(draft, RING_CENTRE.x + 3, RING_CENTRE.y + 3)->height = 12;
    draft_tile(draft, RING_CENTRE.x - 5, RING_CENTRE.y)->height = 90;
    test_put(draft, *state, "barrel", test_at(4, 4));
    Yard yard = open_yard(*state, draft, 10);
    const WorldMap *map = yard.ring->map;
    assert_int_equal(build(yard, "boards_floor", (TileBox){-6, 0, 3, 3}, 0), PROTO_ERROR_BLOCKED);
    assert_int_equal(build(yard, "boards_floor", (TileBox){2, 2, 4, 4}, 0), PROTO_OK);
    assert_int_equal(world_tile_height(map, RING_CENTRE.x + 3, RING_CENTRE.y + 3), 0);
    assert_true(world_can_stand(map, test_at(4, 4)));
    assert_int_equal(order(yard, (ProtoCommand){PROTO_COMMAND_UNDO}), PROTO_OK);
    assert_int_equal(world_tile_height(map, RING_CENTRE.x + 3, RING_CENTRE.y + 3), 12);
    assert_false(world_can_stand(map, test_at(4, 4)));
    ring_destroy(yard.ring);
}

static void a_claim_holds_only_so_many_pieces_and_chests(void **state)
{
    Yard yard = open_yard(*state, NULL, 3);
    assert_int_equal(build(yard, "chest", (TileBox){-3, 1, 7, 2}, 0), PROTO_ERROR_TOO_MANY);
    ProtoCommand plan = {PROTO_COMMAND_BUILD, .build = {0, RING_CENTRE.x - 3, RING_CENTRE.y - 4, 0,
                                                        7, 7, .key = "boards_floor", .plan = true}};
    for (; plan.build.level < ESTATE_LEVELS; plan.build.level++)
        assert_int_equal(order(yard, plan), PROTO_OK);
    assert_int_equal(order(yard, plan), PROTO_ERROR_BLOCKED);
    assert_int_equal(build(yard, "fence", (TileBox){0, 0, 1, 0}, 0), PROTO_ERROR_TOO_MANY);
    assert_int_equal(yard.tenure->estate->pieces.count, 7 * 7 * 6);
    ring_destroy(yard.ring);
}

static void a_vast_order_makes_the_next_wait(void **state)
{
    Yard yard = open_yard(*state, NULL, 24);
    ProtoCommand plan = {PROTO_COMMAND_BUILD,
                         .build = {0, RING_CENTRE.x - 20, RING_CENTRE.y - 20, 1, 40, 40,
                                   .key = "boards_floor", .plan = true}};
    assert_int_equal(order(yard, plan), PROTO_OK);
    int64_t then = yard.ring->now;
    assert_int_equal(order(yard, (ProtoCommand){PROTO_COMMAND_UNDO}), PROTO_OK);
    assert_in_range(yard.ring->now - then, 3 * ARENA_TICK_MS, 4 * ARENA_TICK_MS);
    ring_destroy(yard.ring);
}

static void an_undo_does_not_destroy_what_another_has_built_since(void **state)
{
    Yard yard = open_yard(*state, NULL, 8), friend = yard;
    friend.owner = ring_add_player(yard.ring, "Bo", test_at(-2, 0));
    ARRAY_PUSH(&yard.tenure->estate->grants, (ProtoGrant){friend.owner->id, .build = true});
    assert_int_equal(build(yard, "wood_wall", (TileBox){2, 2, 4, 4}, 0), PROTO_OK);
    assert_int_equal(build(yard, "boards_floor", (TileBox){2, 2, 4, 4}, 1), PROTO_OK);
    assert_int_equal(build(yard, "long_table", (TileBox){3, 3}, 1), PROTO_OK);
    ProtoCommand demolish = {PROTO_COMMAND_DEMOLISH,
                             .demolish = {0, RING_CENTRE.x + 3, RING_CENTRE.y + 3, 1}};
    TEXT_COPY(demolish.demolish.key, "long_table");
    assert_int_equal(order(yard, demolish), PROTO_OK);
    assert_int_equal(build(friend, "stool", (TileBox){4, 3}, 1), PROTO_OK);
    assert_int_equal(order(yard, (ProtoCommand){PROTO_COMMAND_UNDO}), PROTO_ERROR_CHANGED);
    ring_destroy(yard.ring);
}

static void masonry_bridges_a_gap_of_two_and_falls_over_three(void **state)
{
    Yard yard = open_yard(*state, NULL, 10);
    for (int32_t level = 0; level < 3; level++)
        assert_int_equal(build(yard, "stone_wall", (TileBox){-4, 4, 9, 0}, level), PROTO_OK);
    for (int32_t x = -1; x <= 1; x++) {
        assert_int_equal(count_pieces(yard, PIECE_RUINED), x + 1);
        harm_piece(yard.ring->arena, yard.tenure,
                   estate_at(yard.tenure->estate, test_at(x, 4), ESTATE_NORTH), 90, &(Source){0});
    }
    assert_int_equal(count_pieces(yard, PIECE_RUINED), 3 + 2);
    ring_tick(yard.ring);
    assert_true(world_step(yard.ring->map, test_at(0, 4), DIRECTION_N, NULL));
    assert_false(world_step(yard.ring->map, test_at(2, 4), DIRECTION_N, NULL));
    assert_true(test_stands(yard.ring, catalog_piece(*state, "stone_wall")->rubble, test_at(0, 4)));
    assert_int_equal(build(yard, "stone_wall", (TileBox){0, 4}, 0), PROTO_ERROR_BAD_STATE);
    ring_destroy(yard.ring);
}

static void pass_days(Yard yard, int64_t days)
{
    yard.ring->now += days * DAY_MS;
    ring_run(yard.ring, 1000);
}

static void a_claim_that_goes_unpaid_lapses_cracks_and_falls(void **state)
{
    Yard yard = open_yard(*state, NULL, 10);
    assert_int_equal(build(yard, "log_wall", (TileBox){2, 2, 5, 5}, 0), PROTO_OK);
    assert_int_equal(build(yard, "chest", (TileBox){1, 0}, 0), PROTO_OK);
    const Estate *estate = yard.tenure->estate;
    assert_true(ring_give(yard.ring, yard.owner, "gold", 500) &&
                ring_give(yard.ring, yard.owner, "ashlar", 9));
    ProtoMove stow = {test_item(yard.owner, "ashlar"),
                      .into = estate_at(estate, test_at(1, 0), ESTATE_OBJECT)->item};
    assert_int_equal(order(yard, (ProtoCommand){PROTO_COMMAND_MOVE, .move = stow}), PROTO_OK);
    const int32_t upkeep = 10 + 21 * 21 / 25 + 1;
    ProtoCommand pay = {PROTO_COMMAND_CLAIM_PAY, .claim_pay.gold = 2 * upkeep};
    assert_int_equal(order(yard, pay), PROTO_OK);
    pass_days(yard, 7 + 1);
    assert_true(yard.tenure->coffer == 0 && !estate->claim.lapsed);

    pass_days(yard, 1 + 7);
    assert_true(estate->claim.lapsed);
    assert_int_equal(world_find_static(yard.ring->map, test_at(2, 2), "wall_log_x")->damage,
                     40 / 2);
    assert_int_equal(build(yard, "table", (TileBox){3, 3}, 0), PROTO_ERROR_BAD_STATE);
    pay.claim_pay.gold = 8 * upkeep;
    assert_int_equal(order(yard, pay), PROTO_OK);
    assert_int_equal(order(yard, (ProtoCommand){PROTO_COMMAND_DELIVER}), PROTO_OK);
    assert_int_equal(world_find_static(yard.ring->map, test_at(2, 2), "wall_log_x")->damage, 0);

    pass_days(yard, 1 + 14);
    assert_int_equal(world_estate_count(yard.ring->map), 0);
    assert_null(world_find_static(yard.ring->map, test_at(2, 2), "wall_log_x"));
    const Holdings *ground = &yard.ring->arena->ground;
    assert_true(ground->items.count == 1 && ground->items.items[0].amount == 9);
    ring_destroy(yard.ring);
}

// Its floors and stairs are the generator's, and every step on every storey is as open or as shut.
static void assert_built_alike(const WorldMap *built, const Draft *draft, TileBox plot)
{
    ARRAY_FOR_EACH (const DraftStatic, fixture, &draft->statics)
        if (fixture->kind.traits & STATIC_FLOOR)
            assert_non_null(world_find_static(built, fixture->place, fixture->kind.key));
    WorldMap *generated = draft_to_map(draft);
    for (int32_t i = 0; i < plot.width * plot.depth * ESTATE_LEVELS; i++) {
        Place at = {plot.x + i % plot.width, plot.y + i / plot.width % plot.depth,
                    i / plot.width / plot.depth};
        if (!world_can_stand(generated, at))
            continue;
        if (!world_can_stand(built, at))
            fail_msg("%d,%d,%d is blocked", at.x, at.y, at.level);
        for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way += 2) {
            // Furniture that no player can build is left out.
            Place to = place_toward(at, way);
            if (world_can_stand(built, to) == world_can_stand(generated, to) &&
                world_step(built, at, way, NULL) != world_step(generated, at, way, NULL))
                fail_msg("the step %s from %d,%d,%d differs", direction_name(way), at.x, at.y,
                         at.level);
        }
    }
    world_map_destroy(generated);
}

static void raise_drawing(const Catalog *catalog, const BuildingLore *lore, BuildingKind kind,
                          BuildingStyle style)
{
    ProtoBlueprint asked = {.seed = 5};
    TEXT_COPY(asked.key, kind.key);
    TEXT_COPY(asked.style, style.key);
    ProtoReply reply = {0};
    assert_int_equal(drawings_answer(lore, catalog, &asked, &reply).error, PROTO_OK);
    Blueprint drawn = blueprint_of_pieces(catalog, reply.pieces, reply.piece_count), saved;
    Buffer file = {0};
    blueprint_write(&drawn, &file);
    assert_true(blueprint_read(&saved, catalog, buffer_text(&file), file.size, NULL));
    ProtoPiece first = reply.pieces[0];
    Place corner = {RING_CENTRE.x + 1, RING_CENTRE.y + 1};

    Yard yard = open_yard(catalog, NULL, CLAIM_REACH);
    BuildOrders orders = {0};
    blueprint_list_orders(&saved, catalog, 0, corner.x + first.x - saved.pieces.items[0].x,
                          corner.y + first.y - saved.pieces.items[0].y, &orders);
    BuildSite site = {yard.ring->map, catalog, yard.tenure->estate};
    ARRAY_FOR_EACH (const ProtoBuild, each, &orders) {
        Proposal proposal = propose_building(&site, each);
        assert_int_equal(proposal.error, PROTO_OK);
        ARRAY_FOR_EACH (const EstateChange, change, &proposal.after->log)
            tenure_change(yard.ring->arena, yard.tenure, *change);
        proposal_free(&proposal);
    }
    assert_int_equal(order(yard, (ProtoCommand){PROTO_COMMAND_DELIVER}), PROTO_OK);
    assert_int_equal(count_pieces(yard, PIECE_PLANNED), 0);

    style.cut_corners = style.bays = 0;
    kind.uncut = true;
    Draft *draft = ring_draft();
    BuildingSpec spec = {
        &kind, &style, {corner.x, corner.y, kind.min_frontage, kind.min_depth}, .seed = 5};
    assert_true(building_stamp(lore, &spec, 1, draft, &(BuildingResult){0}, NULL));
    assert_built_alike(yard.ring->map, draft, spec.plot);
    draft_destroy(draft);
    ring_destroy(yard.ring);
    ARRAY_FREE(&orders);
    buffer_free(&file);
    blueprint_free(&drawn);
    blueprint_free(&saved);
    proto_reply_free(&reply);
}

static void every_kind_of_building_is_raised_from_its_blueprint(void **state)
{
    BuildingLore *lore = building_lore_load(folders_content().text, *state, NULL);
    REQUIRE(lore);
    for (size_t i = 0; i < lore->kinds.count; i++)
        raise_drawing(*state, lore, lore->kinds.items[i],
                      lore->styles.items[i % lore->styles.count]);
    building_lore_destroy(lore);

    Blueprint bad;
    Error err;
    const char *text = "{\"blueprint\":1,\"pieces\":[{\"key\":\"moon\",\"x\":0,\"y\":0}]}";
    assert_false(blueprint_read(&bad, *state, text, strlen(text), &err));
    assert_contains(err.text, "no piece \"moon\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_claim_takes_a_road_a_town_or_the_only_way),
        cmocka_unit_test(a_footing_levels_and_clears_the_ground_until_it_is_gone),
        cmocka_unit_test(a_claim_holds_only_so_many_pieces_and_chests),
        cmocka_unit_test(a_vast_order_makes_the_next_wait),
        cmocka_unit_test(an_undo_does_not_destroy_what_another_has_built_since),
        cmocka_unit_test(masonry_bridges_a_gap_of_two_and_falls_over_three),
        cmocka_unit_test(a_claim_that_goes_unpaid_lapses_cracks_and_falls),
        cmocka_unit_test(every_kind_of_building_is_raised_from_its_blueprint),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
