#include "support/test.h"

#include <string.h>

#include <cglm/struct/vec3.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/rng.h"
#include "base/zlib.h"
#include "pack/index.h"
#include "pack/planes.h"

enum {
    CHUNKS = 3,
    CHUNK_CONTENT = 40, // small, so that the image and the blob each cross a border
    VERSION_OFFSET = 8,
};

static const char MOTTO[] = "a blob long enough to run on from one chunk into the next one";

// A pack as its bytes: the sprite "stone" and the blob "motto".
typedef struct Stored {
    SpriteImage image;
    Buffer index, chunks[CHUNKS];
} Stored;

static SpriteImage sample_image(void)
{
    SpriteImage image = sprite_image_make(-2, -3, 3, 3);
    for (int i = 0; i < 9; i += 2)
        image.texels[i] = (SpriteTexel){.ramp = 1,
                                        .tone = (uint8_t)(20 * i),
                                        .normal = {(int8_t)-i, (int8_t)i},
                                        .front = (int16_t)(700 - 200 * i),
                                        .thickness = (uint8_t)i,
                                        .flags = SPRITE_LEAF | SPRITE_VANISHES};
    return image;
}

static Stored store_sample(void)
{
    Stored stored = {.image = sample_image()};
    Buffer content = {0};
    planes_encode(&stored.image, &content);
    uint32_t image_size = (uint32_t)content.size;
    buffer_append(&content, MOTTO, sizeof MOTTO);

    PackIndex index = {.palette = {.count = 2, .ramps = {[1] = {"grey", {[6] = {255, 255, 255}}}}}};
    for (size_t i = 0; i < CHUNKS; i++) {
        size_t size = MIN(CHUNK_CONTENT, content.size - i * CHUNK_CONTENT);
        Buffer *chunk = &stored.chunks[i];
        zlib_compress(content.bytes + i * CHUNK_CONTENT, size, chunk);
        ARRAY_PUSH(&index.chunks, (PackChunk){hash_bytes(chunk->bytes, chunk->size, 0), size});
    }
    SpriteAnchor smoke = {"smoke", {{0, 0, 2}}};
    SpriteLight lamp = {.radius = 4, .power = 1, .glow = SPRITE_GLOW_LAMP, .ramp = 1};
    SpriteFrame frame = {.left = -2,
                         .top = -3,
                         .width = 3,
                         .height = 3,
                         .anchors = memory_copy(&smoke, sizeof smoke),
                         .lights = memory_copy(&lamp, sizeof lamp),
                         .anchor_count = 1,
                         .light_count = 1,
                         .span = {.size = image_size}};
    ARRAY_PUSH(&index.sprites,
               (Sprite){"stone", "nature", 1, 1, false, memory_copy(&frame, sizeof frame)});
    PackSpan span = {image_size / CHUNK_CONTENT, image_size % CHUNK_CONTENT, sizeof MOTTO};
    ARRAY_PUSH(&index.blobs, (PackBlob){"motto", "words", PACK_BLOB_DATA, span});
    pack_index_encode(&index, &stored.index);
    pack_index_free(&index);
    buffer_free(&content);
    return stored;
}

static void free_stored(Stored *stored)
{
    sprite_image_free(&stored->image);
    buffer_free(&stored->index);
    for (int i = 0; i < CHUNKS; i++)
        buffer_free(&stored->chunks[i]);
}

static Pack *open_stored(const Stored *stored)
{
    Pack *pack = pack_open(stored->index.bytes, stored->index.size, NULL);
    REQUIRE(pack);
    return pack;
}

static int serve_wanted(Pack *pack, const Stored *stored)
{
    int served = 0;
    for (uint32_t chunk; pack_next_wanted(pack, &chunk);) {
        const Buffer *bytes = &stored->chunks[chunk % CHUNKS];
        served += pack_give_chunk(pack, chunk, bytes->bytes, bytes->size, NULL);
    }
    return served;
}

TEST(an_image_fetches_only_its_own_chunks_and_comes_back_whole)
{
    Stored stored = store_sample();
    Pack *pack = open_stored(&stored);
    const SpriteFrame *frame = sprite_frame(pack_find_sprite(pack, "stone"), 7, 3);
    assert_string_equal(frame->anchors[0].name, "smoke");
    assert_int_equal(frame->lights[0].glow, SPRITE_GLOW_LAMP);
    assert_int_equal(pack_pending_chunks(pack), 0);

    assert_null(pack_image(pack, frame));
    assert_int_equal(pack_pending_chunks(pack), 2);
    assert_int_equal(serve_wanted(pack, &stored), 2);
    const SpriteImage *image = pack_image(pack, frame);
    REQUIRE(image);
    assert_memory_equal(image->texels, stored.image.texels, 9 * sizeof(SpriteTexel));
    assert_non_null(sprite_image_at(image, -2, -3));
    assert_null(sprite_image_at(image, -1, -3));
    assert_null(sprite_image_at(image, 1, -3));

    const PackBlob *blob = pack_find_blob(pack, PACK_BLOB_DATA, "motto");
    assert_null(pack_blob_bytes(pack, blob));
    assert_int_equal(serve_wanted(pack, &stored), 1);
    assert_string_equal((const char *)pack_blob_bytes(pack, blob), MOTTO);
    assert_null(pack_find_blob(pack, PACK_BLOB_FONT, "motto"));
    assert_null(pack_find_sprite(pack, "a_key_that_is_far_too_long_to_be_in_any_pack"));
    pack_close(pack);
    free_stored(&stored);
}

TEST(a_wrong_or_failed_chunk_is_wanted_again)
{
    Stored stored = store_sample();
    Pack *pack = open_stored(&stored);
    const SpriteFrame *frame = sprite_frame(pack_sprite_at(pack, 0), 0, 0);
    assert_null(pack_image(pack, frame));
    uint32_t first, second;
    REQUIRE(pack_next_wanted(pack, &first) && pack_next_wanted(pack, &second));
    Error err;
    assert_false(pack_give_chunk(pack, first, stored.chunks[2].bytes, stored.chunks[2].size, &err));
    assert_contains(err.text, "does not match its hash");
    pack_fail_chunk(pack, second);
    assert_int_equal(pack_pending_chunks(pack), 0);

    assert_null(pack_image(pack, frame));
    assert_int_equal(serve_wanted(pack, &stored), 2);
    assert_non_null(pack_image(pack, frame));
    pack_close(pack);
    free_stored(&stored);
}

TEST(a_cut_changed_or_newer_index_is_refused_with_the_reason)
{
    Stored stored = store_sample();
    Buffer *index = &stored.index;
    Error err;
    for (size_t size = 0; size < index->size; size++)
        assert_null(pack_open(index->bytes, size, &err));
    index->bytes[index->size / 2] ^= 1;
    assert_null(pack_open(index->bytes, index->size, &err));
    assert_contains(err.text, "damaged");
    index->bytes[VERSION_OFFSET] = PACK_FORMAT + 1;
    assert_null(pack_open(index->bytes, index->size, &err));
    assert_contains(err.text, "has format 2");
    free_stored(&stored);
}

static void read_everything(Pack *pack, const Stored *stored)
{
    pack_want_all(pack);
    serve_wanted(pack, stored);
    for (size_t i = 0; i < pack_sprite_count(pack); i++) {
        const SpriteFrame *frame = sprite_frame(pack_sprite_at(pack, i), 0, 0);
        const SpriteImage *image = pack_image(pack, frame);
        assert_true(!image || image->width == frame->width);
    }
    for (size_t i = 0; i < pack_blob_count(pack); i++) {
        const PackBlob *blob = pack_blob_at(pack, i);
        const uint8_t *bytes = pack_blob_bytes(pack, blob);
        if (bytes)
            hash_bytes(bytes, blob->span.size, 0);
    }
}

// A hostile shard can give its index a right checksum. The sanitizers judge this test.
TEST(forged_indexes_are_refused_or_harmless)
{
    Stored stored = store_sample();
    Rng rng = rng_seeded(1);
    Buffer forged = {0};
    int opened = 0, rounds = 5000;
    for (int round = 0; round < rounds; round++) {
        buffer_clear(&forged);
        buffer_append(&forged, stored.index.bytes, stored.index.size - sizeof(uint64_t));
        for (int changes = rng_range(&rng, 1, 3); changes > 0; changes--)
            forged.bytes[rng_range(&rng, 0, (int32_t)forged.size - 1)] =
                (uint8_t)rng_range(&rng, 0, rng_chance(&rng, 1, 2) ? 4 : UINT8_MAX);
        buffer_put_u64(&forged, hash_bytes(forged.bytes, forged.size, 0));
        Pack *pack = pack_open(forged.bytes, forged.size, NULL);
        if (pack)
            read_everything(pack, &stored);
        opened += pack != NULL;
        pack_close(pack);
    }
    assert_in_range(opened, 1, rounds - 1);
    buffer_free(&forged);
    free_stored(&stored);
}

TEST(an_image_with_an_unknown_ramp_or_the_wrong_length_is_malformed)
{
    SpriteImage image = sample_image();
    Buffer planes = {0};
    planes_encode(&image, &planes);
    Palette palette = {.count = 2};
    assert_true(planes_decode(planes.bytes, planes.size, &palette, &image));
    assert_false(planes_decode(planes.bytes, planes.size - 1, &palette, &image));
    planes.bytes[0] = 2;
    assert_false(planes_decode(planes.bytes, planes.size, &palette, &image));
    buffer_free(&planes);
    sprite_image_free(&image);
}

TEST(normals_survive_packing_in_every_direction)
{
    Rng rng = rng_seeded(2);
    for (int i = 0; i < 1000; i++) {
        vec3s normal;
        for (int axis = 0; axis < 3; axis++)
            normal.raw[axis] = rng_float(&rng, -1, 1);
        SpriteTexel texel;
        sprite_texel_set_normal(&texel, normal);
        assert_true(glms_vec3_dot(sprite_texel_normal(&texel), glms_vec3_normalize(normal)) >
                    0.999f);
    }
}

TEST(tones_blend_along_a_ramp_and_stop_at_its_ends)
{
    Palette palette = {.count = 2, .ramps = {[1] = {"grey", {[6] = {255, 255, 255}}}}};
    float rgb[3];
    palette_colour(&palette, palette_find(&palette, "grey"), 5.5f, rgb);
    assert_float_equal(rgb[0], 0.5f, 1e-6f);
    palette_colour(&palette, 1, 40, rgb);
    assert_float_equal(rgb[2], 1, 1e-6f);
    assert_int_equal(palette_find(&palette, "puce"), PALETTE_NO_RAMP);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_image_fetches_only_its_own_chunks_and_comes_back_whole),
        cmocka_unit_test(a_wrong_or_failed_chunk_is_wanted_again),
        cmocka_unit_test(a_cut_changed_or_newer_index_is_refused_with_the_reason),
        cmocka_unit_test(forged_indexes_are_refused_or_harmless),
        cmocka_unit_test(an_image_with_an_unknown_ramp_or_the_wrong_length_is_malformed),
        cmocka_unit_test(normals_survive_packing_in_every_direction),
        cmocka_unit_test(tones_blend_along_a_ramp_and_stop_at_its_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
