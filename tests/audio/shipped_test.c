// The game's own sounds and score, as the test runner baked them.
#include <math.h>
#include <stdlib.h>

#include "audio/music.h"
#include "base/folders.h"
#include "base/idmap.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "content/content.h"
#include "pack/folder.h"
#include "support/test.h"

typedef struct Shipped {
    Pack *pack;
    Mixer *mixer;
    Score score;
} Shipped;

static int load(void **state)
{
    Shipped *shipped = *state = MEMORY_NEW(Shipped);
    shipped->pack = pack_load_folder(test_art_folder(), NULL);
    shipped->mixer = mixer_create();
    REQUIRE(shipped->pack);
    const PackBlob *blob = pack_find_blob(shipped->pack, PACK_BLOB_DATA, SCORE_BLOB_KEY);
    REQUIRE(blob);
    const uint8_t *bytes = pack_blob_bytes(shipped->pack, blob);
    for (size_t size = 0; size < blob->span.size; size += 7)
        REQUIRE(!score_decode(bytes, size, &shipped->score, NULL));
    return !score_decode(bytes, blob->span.size, &shipped->score, NULL);
}

static int unload(void **state)
{
    Shipped *shipped = *state;
    score_free(&shipped->score);
    mixer_destroy(shipped->mixer);
    pack_close(shipped->pack);
    free(shipped);
    return 0;
}

static const Sound *need(Shipped *shipped, const char *first, const char *second)
{
    FilePath key = files_path("%s%s", first, second);
    const Sound *sound = mixer_find_sound(shipped->mixer, shipped->pack, key.text);
    if (!sound)
        test_fail(key.text, __FILE__, __LINE__);
    return sound;
}

static void need_weapon(Shipped *shipped, const AttackDef *attack)
{
    bool is_conjured = attack->missile[0] && !attack->sound[0]; // its effect has the sounds
    if (attack->ap == 0 || is_conjured)
        return;
    need(shipped, "swing_", attack->sound);
    need(shipped, "hit_", attack->sound);
}

TEST(every_sound_that_content_names_exists)
{
    Shipped *shipped = *state;
    Catalog *catalog = content_load(folders_content().text, NULL);
    REQUIRE(catalog);
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        assert_true(need(shipped, "step_", terrain_key(terrain))->take_count > 2);
    need_weapon(shipped, &catalog->ruleset.fists);
    for (const ItemDef *item = catalog->items; item < catalog->items + catalog->item_count;
         item++) {
        need_weapon(shipped, &item->weapon);
        need(shipped, "item_", item->sound[0] ? item->sound : "cloth");
    }
    for (size_t i = 0; i < catalog->species_count; i++) {
        need_weapon(shipped, &catalog->species[i].attack);
        need(shipped, catalog->species[i].sound, "_call");
        need(shipped, catalog->species[i].sound, "_hurt");
        need(shipped, catalog->species[i].sound, "_death");
    }
    for (const PropDef *prop = catalog->props; prop < catalog->props + catalog->prop_count; prop++)
        if (prop->sound[0] || prop->role == PROP_ROLE_FLOOR)
            need(shipped, prop->hits > 0 ? "break_" : "step_", prop->sound);
    ARRAY_FOR_EACH (const Ambient, ambient, &shipped->score.ambients) {
        assert_true(need(shipped, ambient->sound, "")->loops == (ambient->every == 0));
        for (int i = 0; i < ambient->prop_count; i++)
            assert_non_null(catalog_prop(catalog, ambient->props[i]));
    }
    catalog_destroy(catalog);
}

static bool is_clean(const SoundTake *take, bool loops)
{
    const int16_t *samples = take->samples;
    double sum = 0, steepest = 0, peak = 0;
    for (uint32_t i = 1; i < take->count; i++) {
        sum += samples[i];
        steepest = fmax(steepest, abs(samples[i] - samples[i - 1]));
        peak = fmax(peak, abs(samples[i]));
    }
    double scale = take->gain / INT16_MAX;
    int first = samples[0], last = samples[take->count - 1];
    bool ends_well = loops ? abs(first - last) < steepest * 0.6 : abs(first) + abs(last) < 700;
    return ends_well && peak * scale < 0.92 && fabs(sum) / take->count * scale < 0.001;
}

TEST(no_sound_clips_or_has_an_offset_or_a_click_at_its_ends)
{
    Shipped *shipped = *state;
    for (size_t i = 0; i < pack_blob_count(shipped->pack); i++) {
        const PackBlob *blob = pack_blob_at(shipped->pack, i);
        const Sound *sound = blob->type == PACK_BLOB_SOUND ? need(shipped, blob->key, "") : NULL;
        for (int take = 0; sound && take < sound->take_count; take++)
            if (!is_clean(&sound->takes[take], sound->loops))
                fail_msg("take %d of '%s' is not clean", take + 1, blob->key);
    }
}

static Placement heard(Shipped *shipped, Situation situation, const char *sound)
{
    Placement placements[SCORE_MAX_AMBIENTS], loudest = {0};
    surround_survey(&shipped->score, &situation, placements);
    for (size_t i = 0; i < shipped->score.ambients.count; i++)
        if (text_equal(shipped->score.ambients.items[i].sound, sound) &&
            placements[i].gain > loudest.gain)
            loudest = placements[i];
    return loudest;
}

TEST(ambience_follows_the_hour_the_weather_the_land_and_the_roof)
{
    Shipped *shipped = *state;
    WorldMap *map = world_map_create();
    Region *region = region_create(0);
    for (int i = 0; i < REGION_TILE_COUNT; i++)
        region->terrain[i] = i % REGION_TILES >= 52 ? TERRAIN_WATER : TERRAIN_GRASS;
    world_map_add(map, region);

    Situation noon = {map, {20, 30, 0, 0}, .hour = 12}, night = noon, wet = noon, bank = noon;
    night.hour = 1;
    wet.rain = 1;
    bank.ear.x = 50;
    Situation sheltered = wet, below = wet;
    sheltered.ear.building = 3;
    below.ear.level = -1;
    assert_true(heard(shipped, noon, "blackbird").gain > 0.5f);
    assert_true(heard(shipped, noon, "crickets").gain == 0);
    assert_true(heard(shipped, night, "blackbird").gain == 0);
    assert_true(heard(shipped, night, "crickets").gain > 0.5f);
    assert_true(heard(shipped, noon, "rain").gain == 0 && heard(shipped, wet, "rain").gain > 0.9f);
    assert_true(heard(shipped, wet, "blackbird").gain < 0.1f);
    assert_true(heard(shipped, noon, "shore").gain == 0 && heard(shipped, noon, "fire").gain == 0);
    assert_true(heard(shipped, bank, "shore").gain > 0.8f);
    assert_true(heard(shipped, bank, "shore").pan > 0.2f);
    assert_true(heard(shipped, sheltered, "rain").muffle > 0.8f);
    assert_true(heard(shipped, below, "rain").gain == 0);
    assert_true(heard(shipped, below, "cavern").gain > 0.9f);
    world_map_destroy(map);
}

// A hash of the tune's intervals, so that the same tune in another key is not taken for a new one.
static uint64_t check_piece(Shipped *shipped, const Mood *mood, const MusicNotes *notes)
{
    uint64_t tune = 0;
    unsigned classes = 0;
    int last = 0;
    ARRAY_FOR_EACH (const MusicNote, note, notes) {
        const Instrument *instrument = &mood->instruments[note->role];
        assert_int_equal(need(shipped, instrument->sound, "")->bus, SOUND_BUS_MUSIC);
        assert_true(abs(note->pitch - instrument->note) <= 26);
        classes |= 1U << note->pitch % 12;
        if (note->role != MUSIC_MELODY)
            continue;
        tune = hash_mix(tune + (uint64_t)(last ? note->pitch - last : 0));
        last = note->pitch;
    }
    assert_in_range(__builtin_popcount(classes), 5, MOOD_SCALE_SIZE);
    assert_in_range(maths_wrap(last - mood->root + 2, 12), 0, 4); // it comes home
    assert_in_range((int)ARRAY_LAST(notes)->at, 40, 100);
    return tune;
}

TEST(every_piece_keeps_to_its_scale_and_none_comes_twice)
{
    Shipped *shipped = *state;
    Rng rng = rng_seeded(9);
    MusicNotes notes = {0};
    IdMap tunes = {0};
    REQUIRE(shipped->score.moods.count > 0);
    ARRAY_FOR_EACH (Mood, mood, &shipped->score.moods) {
        for (int piece = 0; piece < 100; piece++) {
            composer_write(mood, &rng, &notes);
            idmap_put(&tunes, check_piece(shipped, mood, &notes), mood);
        }
    }
    assert_int_equal(tunes.count, 100 * shipped->score.moods.count);
    idmap_free(&tunes);
    ARRAY_FREE(&notes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sound_that_content_names_exists),
        cmocka_unit_test(no_sound_clips_or_has_an_offset_or_a_click_at_its_ends),
        cmocka_unit_test(ambience_follows_the_hour_the_weather_the_land_and_the_roof),
        cmocka_unit_test(every_piece_keeps_to_its_scale_and_none_comes_twice),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
