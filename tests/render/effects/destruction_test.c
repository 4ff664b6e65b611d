// Blows on a row of the game's own statics, up to what would be drawn. No graphics driver is used.
#include "support/test.h"

#include "base/text.h"
#include "pack/folder.h"
#include "render/effects/damage.h"
#include "render/effects/fracture.h"
#include "world/draft.h"
#include "world/patch.h"

enum {
    HITS = 4,
    ROW = 8,
    FIRST_X = 30,
    ROW_Y = 32
};

typedef struct Yard {
    StaticKind kind;
    WorldMap *map;
    Scenery scenery;
    Damage damage;
    Debris *debris;
    Air air;
    RenderFrame frame;
} Yard;

static Yard open_yard(const char *key)
{
    Yard yard = {.kind.hits = HITS};
    TEXT_COPY(yard.kind.key, key);
    Draft *draft = draft_create((TileBox){0, 0, 64, 64});
    for (int i = 0; i < ROW; i++)
        draft_put(draft, &yard.kind, (Place){FIRST_X + i, ROW_Y, 0});
    yard.map = draft_to_map(draft);
    draft_destroy(draft);
    Pack *pack = pack_load_folder(test_art_folder(), NULL);
    REQUIRE(pack);
    yard.scenery = (Scenery){.map = yard.map, .pack = pack, .source = likenesses_create(pack)};
    yard.debris = debris_create(yard.map);
    yard.frame.view = (View){{FIRST_X, ROW_Y, 0}, 1280, 800, 2};
    yard.frame.settings = render_settings_preset(QUALITY_HIGH);
    return yard;
}

static void close_yard(Yard *yard)
{
    air_free(&yard->air);
    debris_destroy(yard->debris);
    damage_free(&yard->damage);
    likenesses_destroy(yard->scenery.source);
    pack_close(yard->scenery.pack);
    scenery_free(&yard->scenery);
    world_map_destroy(yard->map);
}

// From the south.
static void strike(Yard *yard, int index, int damage)
{
    StaticPatch patch = {{FIRST_X + index, ROW_Y, 0}, "", (uint16_t)damage, damage >= HITS};
    TEXT_COPY(patch.key, yard->kind.key);
    REQUIRE(world_apply_patch(yard->map, &patch));
    WorldPoint from = {patch.place.x + 0.5, ROW_Y + 1.5, 0};
    damage_strike(&yard->damage, &yard->scenery,
                  &(StaticBlow){patch.place, patch.key, from, patch.broken});
}

static bool show(Yard *yard, double seconds)
{
    Camera camera = camera_of(&yard->frame.view);
    yard->frame.seconds = seconds;
    scenery_update(&yard->scenery, &camera, 0);
    ARRAY_FOR_EACH (Piece, piece, &yard->scenery.pieces)
        piece->look = (PieceLook){0};
    air_clear(&yard->air);
    debris_advance(yard->debris, seconds);
    bool complete =
        damage_update(&yard->damage, &yard->scenery, &yard->frame, yard->debris, &yard->air);
    debris_show(yard->debris, &yard->air);
    return complete;
}

static const Piece *piece_at(const Yard *yard, size_t index)
{
    REQUIRE(index < yard->scenery.pieces.count);
    return &yard->scenery.pieces.items[index];
}

static int count_crack_texels(const Piece *piece)
{
    const SpriteImage *whole = piece->likeness->image, *cracked = piece->look.image;
    REQUIRE(cracked);
    int count = 0;
    for (int i = 0; i < whole->width * whole->height; i++)
        count += whole->texels[i].tone - cracked->texels[i].tone > SPRITE_TONE_STEPS;
    return count;
}

TEST(a_blow_flashes_then_shakes_and_leaves_cracks_that_grow)
{
    Yard yard = open_yard("boulder");
    strike(&yard, 0, 1);
    show(&yard, 10);
    assert_true(piece_at(&yard, 0)->look.flashing && piece_at(&yard, 0)->look.lean > 0);
    assert_true(piece_is_plain(piece_at(&yard, 1)));
    show(&yard, 10.08);
    assert_true(!piece_at(&yard, 0)->look.flashing && piece_at(&yard, 0)->look.lean < 0);
    show(&yard, 10.4);
    assert_int_equal(piece_at(&yard, 0)->look.lean, 0);
    int few = count_crack_texels(piece_at(&yard, 0));
    strike(&yard, 0, 3);
    show(&yard, 11);
    assert_true(few > 0 && count_crack_texels(piece_at(&yard, 0)) > few);

    world_clear_all_patches(yard.map);
    show(&yard, 12);
    assert_true(piece_is_plain(piece_at(&yard, 0)));
    assert_int_equal(yard.damage.cracked.count, 0);
    close_yard(&yard);
}

// The frontmost texel of the shards, laid back in place.
static const SpriteTexel *front_of(const Shards *shards, int x, int y, float *height)
{
    const SpriteTexel *front = NULL;
    ARRAY_FOR_EACH (const Shard, shard, shards) {
        const SpriteTexel *texel = sprite_image_at(&shard->image, x - shard->x, y - shard->y);
        if (texel && (!front || sprite_texel_front(texel) + (float)shard->height > *height)) {
            front = texel;
            *height = sprite_texel_front(texel) + (float)shard->height;
        }
    }
    return front;
}

TEST(shards_fit_back_together)
{
    Yard yard = open_yard("barrel");
    show(&yard, 0);
    const SpriteImage *whole = piece_at(&yard, 0)->likeness->image;
    CrackPattern pattern = crack_pattern(whole, 9);
    Shards shards = fracture_image(whole, &pattern);
    assert_in_range(shards.count, 5, 60);
    for (int i = 0; i < whole->width * whole->height; i++) {
        float height = 0;
        const SpriteTexel *texel = &whole->texels[i];
        const SpriteTexel *front = front_of(&shards, whole->left + i % whole->width,
                                            whole->top + i / whole->width, &height);
        assert_int_equal(front ? front->ramp : 0, texel->ramp);
        assert_int_equal(front ? front->tone : 0, texel->tone);
        assert_float_equal(height, sprite_texel_front(texel), 0.01f);
    }
    ARRAY_FOR_EACH (Shard, shard, &shards)
        sprite_image_free(&shard->image);
    ARRAY_FREE(&shards);
    close_yard(&yard);
}

TEST(a_quarter_turn_takes_the_top_to_the_right)
{
    SpriteImage pillar = sprite_image_make(0, -3, 1, 3);
    pillar.texels[0].ramp = 1;
    sprite_texel_set_normal(&pillar.texels[0], (vec3s){{-0.5f, -0.5f, 0.7071f}}); // up the screen
    SpriteImage turned = fracture_turned(&pillar);
    const SpriteTexel *tip = sprite_image_at(&turned, 2, 0);
    REQUIRE(tip);
    assert_float_equal(sprite_texel_normal(tip).x, 0.7071f, 0.03f);
    assert_float_equal(sprite_texel_normal(tip).y, -0.7071f, 0.03f);
    sprite_image_free(&pillar);
    sprite_image_free(&turned);
}

TEST(chunks_fly_from_the_attacker_then_rest_then_go)
{
    Yard yard = open_yard("boulder");
    strike(&yard, 0, HITS);
    show(&yard, 0);
    assert_int_equal(yard.scenery.pieces.count, ROW - 1);
    show(&yard, 2.4);
    assert_true(yard.air.sprites.count > 5);
    double northward = 0;
    ARRAY_FOR_EACH (const StageSprite, chunk, &yard.air.sprites) {
        assert_true(chunk->position.height >= 0 && chunk->position.height < 10);
        northward += ROW_Y + 0.5 - chunk->position.y;
    }
    assert_true(northward > 0);
    show(&yard, 5);
    assert_int_equal(yard.air.sprites.count + yard.air.specks.count + yard.air.motes.count, 0);
    close_yard(&yard);
}

static WorldPoint first_chunk_after_a_second(int frames)
{
    Yard yard = open_yard("barrel");
    strike(&yard, 0, HITS);
    for (int frame = 0; frame <= frames; frame++)
        show(&yard, (double)frame / frames);
    REQUIRE(yard.air.sprites.count > 0);
    WorldPoint position = yard.air.sprites.items[0].position;
    close_yard(&yard);
    return position;
}

TEST(the_frame_rate_does_not_change_where_chunks_go)
{
    WorldPoint slow = first_chunk_after_a_second(7), fast = first_chunk_after_a_second(144);
    assert_true(slow.x == fast.x && slow.y == fast.y && slow.height == fast.height);
}

TEST(felling_a_row_of_trees_at_once_is_spread_over_frames_and_capped)
{
    Yard yard = open_yard("oak");
    for (int i = 0; i < ROW; i++)
        strike(&yard, i, HITS);
    for (int frame = 1; frame < ROW; frame++) {
        assert_false(show(&yard, 0));
        assert_int_equal(yard.damage.blows.count, ROW - frame);
    }
    assert_true(show(&yard, 0));
    assert_in_range(yard.air.sprites.count, ROW, DEBRIS_MAX_CHUNKS);
    assert_in_range(yard.air.specks.count, DEBRIS_MAX_BITS / 2, DEBRIS_MAX_BITS);
    close_yard(&yard);
}

TEST(with_the_effects_off_a_static_just_goes)
{
    Yard yard = open_yard("oak");
    yard.frame.settings = render_settings_preset(QUALITY_LOW);
    strike(&yard, 0, HITS);
    assert_true(show(&yard, 0));
    assert_int_equal(yard.air.sprites.count + yard.air.specks.count + yard.air.motes.count, 0);
    close_yard(&yard);
}

TEST(blows_on_nothing_and_floods_of_blows_are_passed_over)
{
    Yard yard = open_yard("barrel");
    damage_strike(&yard.damage, &yard.scenery, &(StaticBlow){{FIRST_X, ROW_Y, 0}, "anvil"});
    damage_strike(&yard.damage, &yard.scenery, &(StaticBlow){{9000, 9000, 0}, "barrel"});
    assert_int_equal(yard.damage.blows.count, 0);
    for (int i = 0; i < 4 * DAMAGE_MAX_BLOWS; i++)
        strike(&yard, 0, 1);
    assert_int_equal(yard.damage.blows.count, DAMAGE_MAX_BLOWS);
    close_yard(&yard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_flashes_then_shakes_and_leaves_cracks_that_grow),
        cmocka_unit_test(shards_fit_back_together),
        cmocka_unit_test(a_quarter_turn_takes_the_top_to_the_right),
        cmocka_unit_test(chunks_fly_from_the_attacker_then_rest_then_go),
        cmocka_unit_test(the_frame_rate_does_not_change_where_chunks_go),
        cmocka_unit_test(felling_a_row_of_trees_at_once_is_spread_over_frames_and_capped),
        cmocka_unit_test(with_the_effects_off_a_static_just_goes),
        cmocka_unit_test(blows_on_nothing_and_floods_of_blows_are_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
