// Recipes baked into a pack, and the sounds' format.
#include <math.h>
#include <string.h>

#include "art/art.h"
#include "base/folders.h"
#include "base/memory.h"
#include "base/rng.h"
#include "pack/folder.h"
#include "pack/sound.h"
#include "support/test.h"

#define KIT "local kit = require('sounds.kit.sound')\n"
#define PING(hz)                                                                           \
    KIT "kit.sound('ping', { loudness = -20 }, function() return kit.sine { hz = " hz ", " \
        "seconds = 1 } end)"

static void write_script(const char *root, const char *name, const char *text)
{
    FilePath path = files_path("%s/%s", root, name);
    REQUIRE(files_make_folder(files_parent(path.text).text, NULL));
    REQUIRE(files_write(path.text, text, strlen(text), FILE_WRITE_CACHE, NULL));
}

static FilePath make_content(void)
{
    const char *const borrowed[] = {"art/palette.lua", "sounds/kit/sound.lua"};
    FilePath root = test_make_folder();
    Buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(borrowed); i++) {
        FilePath path = files_path("%s/%s", folders_content().text, borrowed[i]);
        REQUIRE(files_read(path.text, 1 << 20, &text, NULL));
        write_script(root.text, borrowed[i], buffer_text(&text));
    }
    buffer_free(&text);
    return root;
}

// How many scripts were run, or -1.
static int bake(const char *root, Error *err)
{
    FilePath pack = files_path("%s/pack", root);
    ArtBakeReport report;
    ArtBakeDesc desc = {.content_folder = root, .pack_folder = pack.text, .quiet = true};
    return art_bake(&desc, &report, err) ? (int)report.baked : -1;
}

static Sound load(const char *root, const char *key)
{
    Pack *pack = pack_load_folder(files_path("%s/pack", root).text, NULL);
    const PackBlob *blob = pack ? pack_find_blob(pack, PACK_BLOB_SOUND, key) : NULL;
    Sound sound = {0};
    REQUIRE(blob && sound_decode(pack_blob_bytes(pack, blob), blob->span.size, &sound, NULL));
    pack_close(pack);
    return sound;
}

static void assert_ping(const char *root, int hz)
{
    Sound sound = load(root, "ping");
    const SoundTake *take = &sound.takes[0];
    int rises = 0;
    double power = 0;
    for (uint32_t i = 1; i < take->count; i++) {
        rises += take->samples[i - 1] < 0 && take->samples[i] >= 0;
        power += pow((double)take->samples[i] * take->gain / INT16_MAX, 2) / take->count;
    }
    assert_in_range(rises, hz - 3, hz + 3);
    assert_true(fabs(10 * log10(power) + 20) < 0.3);
    sound_free(&sound);
}

TEST(a_recipe_gives_its_pitch_and_loudness_and_is_baked_again_only_when_it_changes)
{
    FilePath root = make_content();
    write_script(root.text, "sounds/one.lua", PING("440"));
    write_script(root.text, "sounds/other.lua",
                 KIT "kit.sound('hiss', { loudness = -30 }, function() return kit.noise { "
                     "decay = 0.1 } end)");
    assert_int_equal(bake(root.text, NULL), 2);
    assert_ping(root.text, 440);
    assert_int_equal(bake(root.text, NULL), 0);
    write_script(root.text, "sounds/one.lua", PING("{ 200, 400 }"));
    assert_int_equal(bake(root.text, NULL), 1);
    assert_ping(root.text, 300);
}

TEST(a_mistake_in_a_recipe_is_named_with_its_line)
{
    const char *const cases[][2] = {
        {PING("0/0"), "one.lua:2: 'hz' must be a number"},
        {PING("{}"), "'hz' must have 1 to 16 values"},
        {PING("nil"), "a layer of sine needs 'hz'"},
        {PING("440, dekay = 1"), "one.lua:2: a layer has no field 'dekay'"},
        {PING("440, at = 20"), "lasts at most 20 seconds"},
        {PING("440, level = 0"), "'ping' is silent"},
        {PING("440, bands = { 3 }"), "expected a table"},
        {KIT "kit.sound('x', { loudness = -20 }, function() return {} end)", "1 to 400 layers"},
        {KIT "kit.sound('x', { loudness = -20, loops = true }, function() return kit.noise { "
             "seconds = 1 } end)",
         "a loop lasts at least"},
    };
    FilePath root = make_content();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error err;
        write_script(root.text, "sounds/one.lua", cases[i][0]);
        assert_int_equal(bake(root.text, &err), -1);
        assert_contains(err.text, cases[i][1]);
    }
}

static Sound tone_and_noise(float noise)
{
    Rng rng = rng_seeded(1);
    SoundTake take = {MEMORY_NEW_ARRAY(int16_t, 1000), 1000, 1};
    for (uint32_t i = 0; i < take.count; i++)
        take.samples[i] =
            (int16_t)(32000 * ((1 - noise) * sin(i / 9.0) + noise * rng_float(&rng, -1, 1)));
    return (Sound){.reach = 10, .takes = {take}, .take_count = 1};
}

TEST(encoding_loses_little_of_a_tone_or_of_noise)
{
    for (int noise = 0; noise <= 1; noise++) {
        Sound sound = tone_and_noise((float)noise), decoded = {0};
        Buffer bytes = {0};
        sound_encode(&sound, &bytes);
        REQUIRE(sound_decode(bytes.bytes, bytes.size, &decoded, NULL));
        double signal = 0, error = 0;
        for (uint32_t i = 0; i < sound.takes[0].count; i++) {
            signal += pow(sound.takes[0].samples[i], 2);
            error += pow(sound.takes[0].samples[i] - decoded.takes[0].samples[i], 2);
        }
        assert_true(10 * log10(signal / error) > (noise ? 32 : 44));
        buffer_free(&bytes);
        sound_free(&sound);
        sound_free(&decoded);
    }
}

TEST(a_sound_cut_short_is_refused_and_a_garbled_one_is_safe)
{
    Sound sound = tone_and_noise(0.5f);
    Buffer bytes = {0};
    sound_encode(&sound, &bytes);
    sound_free(&sound);
    for (size_t i = 0; i < bytes.size; i++) {
        assert_false(sound_decode(bytes.bytes, i, &sound, NULL));
        bytes.bytes[i] ^= 0xFF;
        if (sound_decode(bytes.bytes, bytes.size, &sound, NULL))
            assert_true(sound.bus < SOUND_BUS_COUNT && sound.takes[0].gain <= 1);
        sound_free(&sound);
        bytes.bytes[i] ^= 0xFF;
    }
    buffer_free(&bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_recipe_gives_its_pitch_and_loudness_and_is_baked_again_only_when_it_changes),
        cmocka_unit_test(a_mistake_in_a_recipe_is_named_with_its_line),
        cmocka_unit_test(encoding_loses_little_of_a_tone_or_of_noise),
        cmocka_unit_test(a_sound_cut_short_is_refused_and_a_garbled_one_is_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
