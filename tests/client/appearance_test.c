// The shipped person, dressed and posed as the client does it.
#include "client/appearance.h"

#include "base/memory.h"
#include "base/projection.h"
#include "base/text.h"
#include "client/puppet.h"
#include "client/riding.h"
#include "pack/figure_format.h"
#include "pack/folder.h"
#include "raster/figure_bones.h"
#include "support/shard.h"
#include "support/test.h"

enum {
    MALE = 1,
    FEMALE = 2,
    BEARD_TRAIT = 5,
    FARTHEST = 64 // texels from the feet
};

typedef struct Wardrobe {
    Catalog *catalog;
    Pack *pack;
    Figure *person, *horse;
    FigureRaster *raster;
} Wardrobe;

static Figure *load(Pack *pack, const char *key)
{
    const PackBlob *blob = pack_find_blob(pack, PACK_BLOB_FIGURE, key);
    REQUIRE(blob);
    return figure_decode(pack_blob_bytes(pack, blob), blob->span.size, NULL);
}

static Wardrobe open_wardrobe(void)
{
    Pack *pack = pack_load_folder(test_art_folder(), NULL);
    REQUIRE(pack);
    return (Wardrobe){test_catalog(), pack, load(pack, PERSON_FIGURE), load(pack, "horse"),
                      figure_raster_create()};
}

static void close_wardrobe(Wardrobe *wardrobe)
{
    figure_raster_destroy(wardrobe->raster);
    figure_destroy(wardrobe->person);
    figure_destroy(wardrobe->horse);
    pack_close(wardrobe->pack);
    catalog_destroy(wardrobe->catalog);
}

static ProtoEntity born(const Wardrobe *wardrobe, size_t people, int body)
{
    ProtoEntity entity = {.kind = PROTO_KIND_PLAYER, .look = body};
    const Catalog *catalog = wardrobe->catalog;
    TEXT_COPY(entity.people, catalog->peoples[people % catalog->people_count].key);
    return entity;
}

static FigureLook look_of(const Wardrobe *wardrobe, const ProtoEntity *entity)
{
    return appearance_of(entity, 7, wardrobe->person, wardrobe->catalog,
                         pack_palette(wardrobe->pack));
}

static SpriteImage draw(const Wardrobe *wardrobe, const ProtoEntity *entity)
{
    FigurePose pose = {wardrobe->person, look_of(wardrobe, entity), .facing = DIRECTION_SE};
    pose.clip = figure_find_clip(pose.figure, &pose.look, "idle");
    SpriteImage image;
    REQUIRE(figure_raster_draw(wardrobe->raster, &pose, &image, NULL));
    return image;
}

typedef struct Difference {
    int outline, colour; // texels
} Difference;

static Difference compare(const SpriteImage *one, const SpriteImage *other)
{
    Difference difference = {0};
    for (int y = -FARTHEST; y < FARTHEST; y++) {
        for (int x = -FARTHEST / 2; x < FARTHEST / 2; x++) {
            const SpriteTexel *a = sprite_image_at(one, x, y), *b = sprite_image_at(other, x, y);
            difference.outline += !a != !b;
            difference.colour += a && b && (a->ramp != b->ramp || a->tone != b->tone);
        }
    }
    return difference;
}

TEST(every_people_stands_on_the_ground_under_its_label_with_an_outline_of_its_own)
{
    Wardrobe wardrobe = open_wardrobe();
    SpriteImage images[2 * 10];
    assert_int_equal(2 * wardrobe.catalog->people_count, COUNT_OF(images));
    for (size_t i = 0; i < COUNT_OF(images); i++) {
        ProtoEntity entity = born(&wardrobe, i / 2, i % 2 ? FEMALE : MALE);
        FigureLook look = look_of(&wardrobe, &entity);
        images[i] = draw(&wardrobe, &entity);
        assert_in_range(images[i].top + images[i].height, 0, 4);
        assert_in_range((int)figure_height(wardrobe.person, &look) + images[i].top, 0, 12);
        for (size_t other = 0; other < i; other++)
            assert_in_range(compare(&images[i], &images[other]).outline,
                            other / 2 == i / 2 ? 30 : 80, INT32_MAX);
    }
    for (size_t i = 0; i < COUNT_OF(images); i++)
        sprite_image_free(&images[i]);
    close_wardrobe(&wardrobe);
}

TEST(everything_worn_shows_and_a_dye_changes_its_colour_alone)
{
    Wardrobe wardrobe = open_wardrobe();
    Buffer wrong = {0};
    for (size_t i = 0; i < wardrobe.catalog->item_count; i++) {
        const ItemDef *item = &wardrobe.catalog->items[i];
        if (item->slot <= SLOT_BACKPACK || item->slot == SLOT_FOCUS) // a rune is not seen
            continue;
        // A beard or a muzzle may well hide a necklace.
        ProtoEntity entity = born(&wardrobe, i, i % 3 ? MALE : FEMALE);
        if (item->slot == SLOT_NECK || item->slot == SLOT_RING)
            entity = (ProtoEntity){.people = "karrish", .look = FEMALE};
        SpriteImage bare = draw(&wardrobe, &entity);
        TEXT_COPY(entity.worn.keys[0], item->key);
        entity.worn.count = 1;
        SpriteImage plain = draw(&wardrobe, &entity);
        entity.tints = (ProtoKeys){1, {"pink"}};
        SpriteImage dyed = draw(&wardrobe, &entity);

        Difference worn = compare(&bare, &plain), tinted = compare(&plain, &dyed);
        if (worn.outline + worn.colour == 0 || tinted.outline > 0 || tinted.colour == 0)
            buffer_printf(&wrong, "%s on %s; ", item->key, entity.people);
        sprite_image_free(&bare);
        sprite_image_free(&plain);
        sprite_image_free(&dyed);
    }
    assert_string_equal(buffer_text(&wrong), "");
    buffer_free(&wrong);
    close_wardrobe(&wardrobe);
}

TEST(choices_follow_the_people_and_the_body_but_never_the_gear)
{
    Wardrobe wardrobe = open_wardrobe();
    const FigureTrait *beards = &wardrobe.person->traits[BEARD_TRAIT];
    ProtoEntity durn = {.people = "durn", .look = MALE | 1 << 4 * FIGURE_CHOICE_BITS};
    FigureLook bare = look_of(&wardrobe, &durn);
    assert_string_equal(beards->choices[bare.choices[BEARD_TRAIT]].name, "short");

    durn.worn = (ProtoKeys){1, {"great_helm"}};
    FigureLook helmed = look_of(&wardrobe, &durn);
    assert_memory_equal(bare.choices, helmed.choices, sizeof bare.choices);
    assert_false(
        layer_sets_meet(&helmed.layers, &beards->choices[bare.choices[BEARD_TRAIT]].layers));

    durn.look += FEMALE - MALE;
    assert_string_equal(beards->choices[look_of(&wardrobe, &durn).choices[BEARD_TRAIT]].name,
                        "none");
    ProtoEntity stranger = {.people = "martian", .look = PROTO_LOOK_MAX};
    assert_int_equal(look_of(&wardrobe, &stranger).choices[0], 0);
    close_wardrobe(&wardrobe);
}

static const char *clip_at(const Wardrobe *wardrobe, Puppet *puppet, double now)
{
    Actor actor = {.figure = wardrobe->person};
    puppet_dress(puppet, actor.figure, wardrobe->catalog, pack_palette(wardrobe->pack));
    puppet_pose(puppet, now, now, &actor);
    return actor.figure->clips[actor.clip].clip.name;
}

TEST(an_emote_plays_once_and_a_sitter_sits_down_first)
{
    Wardrobe wardrobe = open_wardrobe();
    ProtoEntity entity = born(&wardrobe, 0, MALE);
    Puppet *puppet = puppet_create(&entity);
    puppet_perform(puppet, "wave", 10);
    assert_string_equal(clip_at(&wardrobe, puppet, 10.5), "wave");
    assert_string_equal(clip_at(&wardrobe, puppet, 15), "idle");
    puppet->entity.sitting = true;
    puppet->sat_at = 20;
    assert_string_equal(clip_at(&wardrobe, puppet, 20.1), "sit_down");
    assert_string_equal(clip_at(&wardrobe, puppet, 25), "sit");
    free(puppet);
    close_wardrobe(&wardrobe);
}

static float height_of_seat(const Actor *actor)
{
    FigurePose pose = {actor->figure, actor->look, actor->clip, actor->frame, actor->facing};
    vec3s seat;
    REQUIRE(figure_locate_bone(&pose, "seat", &seat));
    return actor->position.height + seat.z * TEXELS_PER_METRE;
}

TEST(a_rider_of_any_height_sits_in_the_saddle)
{
    Wardrobe wardrobe = open_wardrobe();
    Actor horse = {.figure = wardrobe.horse, .look = figure_look(wardrobe.horse, 0, NULL, 0)};
    horse.clip = figure_find_clip(horse.figure, &horse.look, "run");
    for (size_t i = 0; i < wardrobe.catalog->people_count; i++) {
        ProtoEntity entity = born(&wardrobe, i, MALE);
        Actor rider = {.figure = wardrobe.person, .look = look_of(&wardrobe, &entity)};
        horse.frame = (int)i % horse.figure->clips[horse.clip].frame_count;
        assert_true(riding_seat(&rider, &horse));
        assert_string_equal(rider.figure->clips[rider.clip].clip.name, "ride_run");
        assert_float_equal(height_of_seat(&rider), height_of_seat(&horse), 0.01f);
        assert_false(riding_seat(&horse, &rider));
    }
    close_wardrobe(&wardrobe);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_people_stands_on_the_ground_under_its_label_with_an_outline_of_its_own),
        cmocka_unit_test(everything_worn_shows_and_a_dye_changes_its_colour_alone),
        cmocka_unit_test(choices_follow_the_people_and_the_body_but_never_the_gear),
        cmocka_unit_test(an_emote_plays_once_and_a_sitter_sits_down_first),
        cmocka_unit_test(a_rider_of_any_height_sits_in_the_saddle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
