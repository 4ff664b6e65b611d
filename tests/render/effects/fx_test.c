// The game's own effects, painted without a graphics driver.
#include "support/test.h"

#include <math.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "pack/folder.h"
#include "render/fx/book.h"
#include "render/fx/particles.h"

enum {
    VIEW_TEXELS = 480, // to each side
    CROWD = 100,
};

static const WorldPoint CASTER = {97.5, 100.5, 0}, TARGET = {100.5, 100.5, 0};

typedef struct Stand {
    FxBook book;
    Easel easel;
    Air air;
    FxPainter painter;
} Stand;

static Stand *open_stand(void)
{
    Stand *stand = MEMORY_NEW(Stand);
    stand->book.pack = pack_load_folder(test_art_folder(), NULL);
    REQUIRE(stand->book.pack);
    return stand;
}

static void close_stand(Stand *stand)
{
    fx_book_free(&stand->book);
    pack_close(stand->book.pack);
    easel_free(&stand->easel);
    air_free(&stand->air);
    free(stand);
}

static void begin_frame(Stand *stand)
{
    TexelPoint at = camera_project(TARGET);
    easel_begin(&stand->easel, texel_rect_grown((TexelRect){at.x, at.y, at.x, at.y}, VIEW_TEXELS));
    air_clear(&stand->air);
    stand->painter = (FxPainter){&stand->easel, &stand->air, stand->book.pack};
}

static Fx playing(const FxDef *def, FxPart part, double age)
{
    REQUIRE(def);
    return (Fx){def,
                part,
                7,
                age,
                .lasts = 1,
                .ends = fx_part_lasts(part) ? 1 : INFINITY,
                {CASTER, FX_PERSON_STATURE},
                {TARGET, FX_PERSON_STATURE},
                def->form,
                def->reach + 0.5f};
}

static bool shows(Stand *stand, Fx fx)
{
    begin_frame(stand);
    fx_paint(&stand->painter, &fx);
    return stand->easel.used + stand->air.washes.count + stand->air.motes.count > 0;
}

static uint64_t picture_of(Stand *stand, Fx fx)
{
    REQUIRE(shows(stand, fx));
    uint64_t hash = 0;
    for (size_t i = 0; i < stand->easel.used; i++) {
        const EaselPage *page = stand->easel.pages.items[i];
        hash = hash_bytes(page->texels, sizeof page->texels, hash);
    }
    return hash;
}

static void require_what_it_names(const Pack *pack, const char *key, const FxDef *def)
{
    for (const FxLayer *layer = def->layers; layer < def->layers + def->layer_count; layer++) {
        if ((layer->shape == FX_SPRITE && !pack_find_sprite(pack, layer->name)) ||
            (layer->shape == FX_SOUND && !pack_find_blob(pack, PACK_BLOB_SOUND, layer->name)))
            fail_msg("'%s' names '%s', which is not in the art", key, layer->name);
    }
}

TEST(every_effect_has_its_sprites_and_sounds_shows_and_leaves_nothing_behind)
{
    Stand *stand = open_stand();
    int count = 0;
    for (size_t i = 0; i < pack_blob_count(stand->book.pack); i++) {
        const char *key = fx_key_of_blob(pack_blob_at(stand->book.pack, i));
        if (!key || text_equal(key, "none"))
            continue;
        const FxDef *def = fx_book_find(&stand->book, key);
        REQUIRE(def);
        require_what_it_names(stand->book.pack, key, def);
        bool seen = false;
        for (FxPart part = 0; part < FX_PART_COUNT; part++) {
            Fx fx = playing(def, part, fx_part_lasts(part) ? 0.7 : 0.1);
            seen = seen || shows(stand, fx) || shows(stand, playing(def, part, 0.5));
            fx.age = (fx_part_lasts(part) ? fx.ends : 0) + fx_def_seconds(def, part) + 0.01;
            if (!fx_is_over(&fx) || shows(stand, fx))
                fail_msg("part %d of '%s' outstays its time", part, key);
        }
        if (!seen)
            fail_msg("'%s' shows nothing", key);
        count++;
    }
    assert_true(count > 200);
    close_stand(stand);
}

TEST(a_picture_follows_from_the_seed_and_the_age_alone)
{
    Stand *stand = open_stand();
    Fx fx = playing(fx_book_find(&stand->book, "explosion"), FX_BURST, 0.3), later = fx, other = fx;
    later.age += 0.1;
    other.seed++;
    uint64_t first = picture_of(stand, fx);
    assert_true(picture_of(stand, later) != first);
    assert_true(picture_of(stand, other) != first);
    assert_true(picture_of(stand, fx) == first);
    close_stand(stand);
}

static bool adds_to_frame(Stand *stand, const Fx *fx)
{
    size_t before = stand->easel.work;
    fx_paint(&stand->painter, fx);
    return stand->easel.work > before;
}

TEST(a_great_battle_shows_whole_but_a_frame_has_an_end)
{
    Stand *stand = open_stand();
    Fx mega = playing(fx_book_find(&stand->book, "mega_explosion"), FX_BURST, 0.4);
    Fx fireball = playing(fx_book_find(&stand->book, "fireball"), FX_BURST, 0.2);
    REQUIRE(shows(stand, mega));
    for (int i = 0; i < CROWD; i++)
        assert_true(adds_to_frame(stand, &fireball));
    for (int i = 0; i < CROWD; i++)
        fx_paint(&stand->painter, &mega);
    assert_false(adds_to_frame(stand, &fireball));
    close_stand(stand);
}

TEST(a_damaged_effect_is_refused_or_plays_harmlessly)
{
    Stand *stand = open_stand();
    const PackBlob *blob = pack_find_blob(stand->book.pack, PACK_BLOB_DATA, "fx_swing_slashing");
    REQUIRE(blob);
    size_t size = blob->span.size;
    uint8_t *bytes = memory_alloc(size, 1);
    for (size_t at = 0; at < size; at++) {
        Error err;
        memcpy(bytes, pack_blob_bytes(stand->book.pack, blob), size);
        assert_null(fx_def_decode(bytes, at, &err));
        bytes[at] ^= (uint8_t)(hash_mix(at) | 1);
        FxDef *def = fx_def_decode(bytes, size, &err);
        if (def)
            shows(stand, playing(def, FX_BURST, 0.1));
        free(def);
    }
    free(bytes);
    close_stand(stand);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_effect_has_its_sprites_and_sounds_shows_and_leaves_nothing_behind),
        cmocka_unit_test(a_picture_follows_from_the_seed_and_the_age_alone),
        cmocka_unit_test(a_great_battle_shows_whole_but_a_frame_has_an_end),
        cmocka_unit_test(a_damaged_effect_is_refused_or_plays_harmlessly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
