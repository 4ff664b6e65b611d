// Build mode, from where the pointer is to what stands on a whole shard. Nothing is drawn.
#include "base/text.h"
#include "client/building/building.h"
#include "client/building/mason.h"
#include "client/sitting.h"
#include "support/test.h"

typedef struct Site {
    Sitting sitting;
    Game *game;
    Place origin; // where the character stands
} Site;

static void settle(Site *site, int ms)
{
    for (; ms > 0; ms -= 100) {
        sitting_run(&site->sitting, 100);
        mason_find_claim(site->game);
        mason_accounts(site->game);
    }
}

static void point(Site *site, double x, double y)
{
    mason_point(site->game, (Aim){site->origin.x + x, site->origin.y + y});
}

static void drag(Site *site, double x, double y, double to_x, double to_y)
{
    point(site, x, y);
    mason_press(site->game);
    point(site, to_x, to_y);
    mason_release(site->game);
    settle(site, 700);
}

static void click(Site *site, double x, double y)
{
    drag(site, x, y, x + 0.1, y);
}

static void take(Site *site, const char *key)
{
    mason_take_piece(site->game, catalog_piece(game_catalog(site->game), key));
}

static int count(const Site *site, const char *key, PieceState state)
{
    int found = 0;
    ARRAY_FOR_EACH (const EstatePiece, piece, &mason_estate(site->game)->pieces)
        found += text_equal(piece->def->key, key) && piece->state == state;
    return found;
}

static const EstatePiece *at(const Site *site, int x, int y, EstateSlot slot)
{
    const EstatePiece *piece = estate_at(mason_estate(site->game),
                                         (Place){site->origin.x + x, site->origin.y + y, 0}, slot);
    REQUIRE(piece);
    return piece;
}

static void site_begin(Site *site, const char *boards)
{
    sitting_begin(&site->sitting, (TestShardDesc){0}, (RigDesc){0});
    site->game = &site->sitting.game;
    site->game->mason = mason_create();
    site->game->mason->open = true;
    sitting_type(&site->sitting, "/gm go 40 40");
    sitting_type(&site->sitting, "/gm give claim_stone");
    sitting_type(&site->sitting, boards);
    settle(site, 1000);
    site->origin = player_place(site->game->player);
    mason_take_tool(site->game, TOOL_CLAIM);
    point(site, 0.5, 0.5);
    assert_string_equal(mason_objection(site->game).text, "Somebody is standing there.");
    click(site, 0.5, -0.5);
    settle(site, 3000);
    REQUIRE(mason_accounts(site->game));
}

static void site_end(Site *site)
{
    mason_destroy(site->game->mason);
    sitting_end(&site->sitting);
}

TEST(drags_and_clicks_build_a_cabin_for_what_the_ghost_says)
{
    Site site;
    site_begin(&site, "/gm give oak_board 140");
    take(&site, "wood_wall");
    drag(&site, 7.2, 5.8, 1.9, 2.3);
    assert_int_equal(count(&site, "wood_wall", PIECE_STANDING), 18);
    drag(&site, -2, 2, -3, 6); // a line that has wandered
    assert_int_equal(count(&site, "wood_wall", PIECE_STANDING), 22);
    building_apply(site.game, &(Intent){INTENT_ESTATE, ESTATE_UNDO});
    settle(&site, 700);
    assert_int_equal(mason_at_hand(site.game, "oak_board"), 140 - 36);

    take(&site, "boards_floor");
    point(&site, 3.5, 3.5);
    assert_int_equal(site.game->mason->sketch.ghosts.count, 20);
    assert_int_equal(invoice_amount(&site.game->mason->sketch.cost, "oak_board"), 20);
    click(&site, 3.5, 3.5);
    assert_int_equal(mason_at_hand(site.game, "oak_board"), 140 - 36 - 20);

    take(&site, "door");
    click(&site, 4.5, 5.9);
    assert_string_equal(at(&site, 4, 6, ESTATE_NORTH)->def->key, "door");
    take(&site, "dresser");
    click(&site, 2.5, 4.5);
    assert_int_equal(at(&site, 2, 4, ESTATE_OBJECT)->way, DIRECTION_E);
    take(&site, "wood_stair");
    drag(&site, 6.5, 2.5, 4, 2.9);
    assert_int_equal(at(&site, 3, 2, ESTATE_OBJECT)->way, DIRECTION_W);
    mason_climb(site.game, 1);
    take(&site, "boards_floor");
    click(&site, 3.5, 4.5);
    assert_int_equal(count(&site, "boards_floor", PIECE_STANDING), 20 + 16);

    mason_climb(site.game, -1);
    mason_take_tool(site.game, TOOL_REMOVE);
    click(&site, 2.5, 4.5);
    assert_int_equal(count(&site, "dresser", PIECE_STANDING), 0);
    site_end(&site);
}

TEST(the_ghost_says_why_and_nothing_is_built)
{
    Site site;
    site_begin(&site, "/gm give oak_board 10");
    take(&site, "boards_floor");
    drag(&site, 2.5, 2.5, 5.5, 5.5);
    assert_string_equal(site.game->journal.alert.text, "You are short of oak boards, by 6.");
    point(&site, 12.5, 2.5);
    assert_string_equal(mason_objection(site.game).text, "That is outside your land.");
    assert_int_equal(site.game->mason->sketch.ghosts.count, 1);
    mason_climb(site.game, 1);
    point(&site, 2.5, 2.5);
    assert_string_equal(mason_objection(site.game).text,
                        "That is too far from a wall or a pillar.");

    mason_climb(site.game, -1);
    point(&site, 2.5, 2.5);
    mason_press(site.game);
    assert_true(building_takes_intent(site.game, &(Intent){INTENT_CANCEL}));
    mason_release(site.game);
    settle(&site, 700);
    assert_int_equal(mason_estate(site.game)->pieces.count, 0);
    site_end(&site);
}

TEST(a_copy_is_turned_laid_as_plans_and_raised)
{
    Site site;
    site_begin(&site, "/gm give oak_board 100");
    take(&site, "wood_wall");
    drag(&site, 2, 2, 7, 4);
    take(&site, "bench");
    click(&site, 3.5, 2.5);
    mason_take_tool(site.game, TOOL_COPY);
    drag(&site, 1.5, 1.5, 8.5, 5.5);
    point(&site, 4.5, 3.5);
    assert_string_equal(mason_objection(site.game).text, "Something is built or planned there.");
    mason_turn(site.game);
    click(&site, -3.5, 4.5);
    assert_int_equal(count(&site, "wood_wall", PIECE_PLANNED), 14);
    assert_int_equal(at(&site, -5, 4, ESTATE_OBJECT)->way, DIRECTION_E);
    sketch_plans(site.game);
    assert_true(site.game->mason->plans.count > 14);

    mason_take_tool(site.game, TOOL_MEND);
    drag(&site, -8, 0.5, -1, 8);
    assert_int_equal(count(&site, "wood_wall", PIECE_STANDING), 28);
    assert_int_equal(count(&site, "bench", PIECE_STANDING), 2);
    sketch_plans(site.game);
    assert_int_equal(site.game->mason->plans.count, 0);
    site_end(&site);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drags_and_clicks_build_a_cabin_for_what_the_ghost_says),
        cmocka_unit_test(the_ghost_says_why_and_nothing_is_built),
        cmocka_unit_test(a_copy_is_turned_laid_as_plans_and_raised),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
