// Building pieces, laid side by side, leave no texel open.
#include "support/test.h"

#include "base/files.h"
#include "base/memory.h"
#include "pack/folder.h"

enum {
    TILE = 16,
    HIP_RISE = 20,
    ROOF_CLEARANCE = 7,
};

typedef struct Laid {
    const char *part;
    int x, y, lift;
} Laid;

// Whether any piece is drawn over a point, which is given in texels from the middle of tile 0, 0.
static bool covered(Pack *pack, const char *stem, const Laid *pieces, size_t count, Laid point)
{
    for (size_t i = 0; i < count; i++) {
        const Sprite *sprite =
            pack_find_sprite(pack, files_path("%s_%s", stem, pieces[i].part).text);
        REQUIRE(sprite);
        const SpriteImage *image = pack_image(pack, sprite_frame(sprite, (uint32_t)i, 0));
        int x = point.x - pieces[i].x * TILE, y = point.y - pieces[i].y * TILE;
        if (sprite_image_at(image, x - y, x + y - (point.lift - pieces[i].lift)))
            return true;
    }
    return false;
}

TEST(a_run_of_any_wall_set_has_no_gaps)
{
    static const char *const SETS[] = {"wall_stone",  "wall_brick",      "wall_wood",
                                       "wall_log",    "wall_plaster",    "wall_sandstone",
                                       "wall_marble", "wall_fieldstone", "wall_dungeon"};
    static const Laid RUN[] = {
        {"x", 0, 0, 0}, {"window_x", 1, 0, 0}, {"slit_x", 2, 0, 0}, {"x", 3, 0, 0}, {"x", 0, 0, 62},
    };
    Pack *pack = pack_load_folder(test_art_folder(), NULL);
    REQUIRE(pack);
    for (size_t set = 0; set < COUNT_OF(SETS); set++) {
        for (int x = -TILE / 4; x < 3 * TILE; x++) {
            for (int z = 2; z < (x < TILE / 4 ? 120 : 60); z++) {
                if (!covered(pack, SETS[set], RUN, COUNT_OF(RUN), (Laid){NULL, x, -TILE / 2, z}))
                    fail_msg("%s is open at %d, %d", SETS[set], x, z);
            }
        }
    }
    pack_close(pack);
}

TEST(a_hip_roof_of_any_cover_has_no_gaps)
{
    static const char *const COVERS[] = {"hip_tile", "hip_slate", "hip_thatch"};
    static const Laid ROOF[] = {
        {"nw", 0, 0, 0}, {"n", 1, 0, 0},           {"ne", 2, 0, 0},
        {"w", 0, 1, 0},  {"peak", 1, 1, HIP_RISE}, {"e", 2, 1, 0},
        {"sw", 0, 2, 0}, {"s", 1, 2, 0},           {"se", 2, 2, 0},
    };
    Pack *pack = pack_load_folder(test_art_folder(), NULL);
    REQUIRE(pack);
    for (size_t cover = 0; cover < COUNT_OF(COVERS); cover++) {
        for (int i = 0; i < 9 * TILE * TILE; i++) {
            Laid point = {NULL, i % (3 * TILE) - TILE / 2, i / (3 * TILE) - TILE / 2, 0};
            // Whole points reach only every second texel; those one higher reach the rest.
            for (point.lift = ROOF_CLEARANCE - 1; point.lift <= ROOF_CLEARANCE; point.lift++) {
                if (!covered(pack, COVERS[cover], ROOF, COUNT_OF(ROOF), point))
                    fail_msg("%s is open above %d, %d", COVERS[cover], point.x, point.y);
            }
        }
    }
    pack_close(pack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_of_any_wall_set_has_no_gaps),
        cmocka_unit_test(a_hip_roof_of_any_cover_has_no_gaps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
