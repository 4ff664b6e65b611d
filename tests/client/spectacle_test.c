// What a fight on a whole shard puts on show.
#include "client/belongings.h"
#include "client/sitting.h"
#include "pack/folder.h"
#include "support/test.h"

static void begin(Sitting *sitting, const char *calling)
{
    sitting_begin(sitting, (TestShardDesc){0}, (RigDesc){.calling = calling});
    sitting->game.spectacle =
        (Spectacle){.book.pack = pack_load_folder(test_art_folder(), NULL), .fetched = true};
    REQUIRE(sitting->game.spectacle.book.pack);
    sitting_type(sitting, "/hold");
}

static void end(Sitting *sitting)
{
    Pack *art = sitting->game.spectacle.book.pack;
    spectacle_free(&sitting->game.spectacle);
    pack_close(art);
    sitting_end(sitting);
}

static bool is_playing(Sitting *sitting, const char *look, FxPart part)
{
    Spectacle *spectacle = &sitting->game.spectacle;
    ARRAY_FOR_EACH (const Fx, fx, &spectacle->fx) {
        if (fx->def == fx_book_find(&spectacle->book, look) && fx->part == part)
            return true;
    }
    return false;
}

static const ProtoEntity *find(const Sitting *sitting, ProtoKind kind)
{
    IDMAP_FOR_EACH (const ProtoEntity, entity, &player_view(sitting->game.player)->entities)
        if (entity->kind == kind)
            return entity;
    return NULL;
}

TEST(a_fireball_gathers_flies_bursts_and_is_gone)
{
    Sitting sitting;
    begin(&sitting, "mage");
    Game *game = &sitting.game;
    sitting_type(&sitting, "/gm set magery 100");
    sitting_type(&sitting, "/gm spawn cow");
    Id cow = find(&sitting, PROTO_KIND_CREATURE)->id;
    sitting_type(&sitting, "/gm go 90 96");
    player_cast(game->player,
                (Casting){catalog_power(game_catalog(game), "fireball"), .target = cow});
    SITTING_RUN_UNTIL(&sitting, is_playing(&sitting, "fireball", FX_GATHER));
    SITTING_RUN_UNTIL(&sitting, is_playing(&sitting, "fireball", FX_FLIGHT));
    assert_false(is_playing(&sitting, "fireball", FX_BURST));
    SITTING_RUN_UNTIL(&sitting, is_playing(&sitting, "fireball", FX_BURST));
    SITTING_RUN_UNTIL(&sitting, game->spectacle.shows.count == 0);
    end(&sitting);
}

TEST(an_aura_lasts_as_long_as_its_status)
{
    Sitting sitting;
    begin(&sitting, "warrior");
    sitting_type(&sitting, "/gm status chilled 5");
    sitting_run(&sitting, 4000);
    Spectacle *spectacle = &sitting.game.spectacle;
    REQUIRE(spectacle->shows.count == 1);
    assert_ptr_equal(spectacle->shows.items[0].fx.def, fx_book_find(&spectacle->book, "chilled"));
    sitting_run(&sitting, 2500);
    assert_int_equal(spectacle->shows.count, 0);
    end(&sitting);
}

TEST(a_breath_is_marked_on_the_ground_until_it_comes)
{
    Sitting sitting;
    begin(&sitting, "warrior");
    const TileMarks *marks = &sitting.game.spectacle.marks;
    sitting_type(&sitting, "/gm status shielded 120 5000");
    sitting_type(&sitting, "/gm spawn drake");
    SITTING_RUN_UNTIL(&sitting, marks->count > 0);
    assert_true(is_playing(&sitting, "drake_breath", FX_GATHER));
    bool underfoot = false;
    ARRAY_FOR_EACH (const TileMark, mark, marks)
        underfoot |= place_distance(mark->place, player_place(sitting.game.player)) == 0;
    assert_true(underfoot);
    SITTING_RUN_UNTIL(&sitting, is_playing(&sitting, "drake_breath", FX_BURST));
    assert_int_equal(marks->count, 0);
    end(&sitting);
}

TEST(an_item_keeps_its_tint_on_the_ground)
{
    Sitting sitting;
    begin(&sitting, "mage");
    Game *game = &sitting.game;
    sitting_type(&sitting, "/gm give spear 1 valorite");
    belongings_move(game, belongings_with_key(game, "spear")->id, 0, 0);
    SITTING_RUN_UNTIL(&sitting, find(&sitting, PROTO_KIND_ITEM));
    assert_string_equal(proto_entity_tint(find(&sitting, PROTO_KIND_ITEM)), "valorite");
    end(&sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fireball_gathers_flies_bursts_and_is_gone),
        cmocka_unit_test(an_aura_lasts_as_long_as_its_status),
        cmocka_unit_test(a_breath_is_marked_on_the_ground_until_it_comes),
        cmocka_unit_test(an_item_keeps_its_tint_on_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
