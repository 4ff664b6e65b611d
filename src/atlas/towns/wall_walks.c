// The walks along the top of a wall, and the stairs up to them. By choice a stair climbs north or
// west, so that the camera sees its steps.
#include "atlas/towns/works.h"
#include "base/text.h"

enum {
    FLIGHT = WALL_STAIR_TILES - 1, // the last is the landing, a storey up
    WALK_LIFT = 10,                // above that
};

static const int16_t STEP_LIFTS[FLIGHT] = {12, 25, 37, 50};

// A stair climbs back along its stretch.
static const char *const STAIRS[DIRECTION_COUNT] = {[DIRECTION_S] = "stair_n",
                                                    [DIRECTION_W] = "stair_e",
                                                    [DIRECTION_N] = "stair_s",
                                                    [DIRECTION_E] = "stair_w"};

// `inset` tiles in from the stretch's tile `index`.
static Place beside(Curtain curtain, int32_t index, int32_t inset)
{
    return (Place){curtain.first.x + index * direction_dx(curtain.along) +
                       inset * direction_dx(curtain.inward),
                   curtain.first.y + index * direction_dy(curtain.along) +
                       inset * direction_dy(curtain.inward),
                   0};
}

static void put_part(Works *works, const char *part, DraftStatic fixture)
{
    char key[2 * KEY_SIZE];
    TEXT_FORMAT(key, "%s_%s", works->culture->wall, part);
    settlement_add(&works->site, key, fixture);
}

void walls_put_walk(Works *works, Curtain curtain, int32_t foot)
{
    uint8_t livery = (uint8_t)(works->culture->variant - 1);
    for (int32_t i = 0; i < curtain.length; i++) {
        Place top = beside(curtain, i, 0);
        top.level = 1;
        put_part(works, "walk", (DraftStatic){.place = top, .lift = WALK_LIFT, .variant = livery});
    }
    Place start = beside(curtain, foot, 1);
    draft_mark(works->site.draft, tile_box_around(start.x, start.y, 0), DRAFT_KEPT_CLEAR);
    for (int32_t i = 0; i < WALL_STAIR_TILES; i++) {
        Place at = beside(curtain, foot - 1 - i, 1);
        works_claim(works, tile_box_around(at.x, at.y, 0), USE_WALL);
        if (i < FLIGHT) {
            put_part(works, STAIRS[curtain.along],
                     (DraftStatic){.place = at,
                                   .lift = STEP_LIFTS[i],
                                   .variant = (uint8_t)(livery * FLIGHT + i)});
        } else {
            put_part(works, "buttress", (DraftStatic){.place = at, .variant = livery});
            at.level = 1;
            put_part(works, "walk", (DraftStatic){.place = at, .variant = livery});
        }
    }
}

// It starts from a street, and where it stands on one it leaves a way past.
static bool has_room_for_stair(const Works *works, Curtain curtain, int32_t foot)
{
    for (int32_t i = -1; i <= WALL_STAIR_TILES; i++) {
        Place at = beside(curtain, foot - i, 1), past = beside(curtain, foot - i, 2);
        Use use = works_use(works, at.x, at.y);
        bool on_street = use == USE_STREET && works_use(works, past.x, past.y) == USE_STREET;
        if (!on_street && (i == 0 || use != USE_FREE))
            return false;
    }
    return true;
}

static bool try_walk(Works *works, Curtain curtain)
{
    for (int32_t foot = curtain.length - 1; foot >= WALL_STAIR_TILES; foot--) {
        if (has_room_for_stair(works, curtain, foot)) {
            walls_put_walk(works, curtain, foot);
            return true;
        }
    }
    return false;
}

void walls_open_walks(Works *works)
{
    ARRAY_FOR_EACH (const Curtain, curtain, &works->curtains) {
        Curtain reversed = {beside(*curtain, curtain->length - 1, 0),
                            direction_turned(curtain->along, 4), curtain->inward, curtain->length};
        if (works->culture->climbable && !try_walk(works, *curtain))
            try_walk(works, reversed);
    }
}
