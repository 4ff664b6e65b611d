#include "render/scene/reveal.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/projection.h"
#include "base/text.h"
#include "world/estate/laid.h"

enum {
    FOOTING_HEIGHT = 16, // texels of an opened building's near walls that stay
    BODY_HEIGHT = 40,    // texels, of the viewer
    HIDDEN_POINTS = 3,   // of a body's five, from which it counts as hidden
    BUILDING_SALT = 1,
    PEEPHOLE_SALT = 2,
};

static const float fade_seconds = 0.3f;

// A figure that may need a peephole.
typedef struct Candidate {
    const Actor *actor;
    int distance; // squared, from the middle of the view
} Candidate;

// The pieces that can hide a candidate.
typedef ARRAY(const Piece *) Screens;

void reveal_free(Reveal *reveal)
{
    ARRAY_FREE(&reveal->openings);
}

static Opening *find_opening(const Reveal *reveal, uint64_t key)
{
    ARRAY_FOR_EACH (Opening, opening, &reveal->openings) {
        if (opening->key == key)
            return opening;
    }
    return NULL;
}

static float amount_of(const Reveal *reveal, uint64_t key)
{
    const Opening *opening = find_opening(reveal, key);
    return opening ? opening->amount : 0;
}

static void want_open(Reveal *reveal, uint64_t key)
{
    Opening *opening = find_opening(reveal, key);
    if (!opening) {
        ARRAY_PUSH(&reveal->openings, (Opening){.key = key});
        opening = ARRAY_LAST(&reveal->openings);
    }
    // It closes by one step every frame, so opening takes two.
    if (!opening->wanted)
        opening->amount = MIN(opening->amount + 2 * reveal->elapsed / fade_seconds, 1);
    opening->wanted = true;
}

static void begin_frame(Reveal *reveal, double seconds)
{
    // When time stands still or jumps, fades end at once.
    double elapsed = seconds - reveal->seconds;
    reveal->elapsed = elapsed > 0 && elapsed < (double)fade_seconds ? (float)elapsed : fade_seconds;
    reveal->seconds = seconds;
    for (size_t i = reveal->openings.count; i-- > 0;) {
        Opening *opening = &reveal->openings.items[i];
        opening->amount = MAX(opening->amount - reveal->elapsed / fade_seconds, 0);
        if (opening->amount == 0 && !opening->wanted)
            ARRAY_SWAP_REMOVE(&reveal->openings, i);
        else
            opening->wanted = false;
    }
}

static uint8_t dither_level(float amount)
{
    return (uint8_t)maths_round(amount * TEXEL_DITHER_LEVELS);
}

static uint64_t building_key(uint32_t id)
{
    return hash_cell((int32_t)id, 0, BUILDING_SALT);
}

static bool is_inside(const WorldMap *map, const Static *fixture, int dx, int dy)
{
    Place place = {fixture->place.x + dx, fixture->place.y + dy, fixture->place.level};
    const Building *building = world_building_at(map, place);
    return building && building->id == fixture->building;
}

// South and east walls stand on the tiles just outside their room. A diagonal across the corner
// between them stands on the last tile inside.
static bool is_near_wall(const WorldMap *map, const Static *fixture)
{
    if ((fixture->kind->traits & STATIC_WALL) && (fixture->kind->traits & STATIC_BLOCKS_TILE))
        return !is_inside(map, fixture, 0, 1) && !is_inside(map, fixture, 1, 0);
    return !(fixture->kind->traits & STATIC_FLOOR) && !is_inside(map, fixture, 0, 0) &&
           (is_inside(map, fixture, 0, -1) || is_inside(map, fixture, -1, 0) ||
            is_inside(map, fixture, -1, -1));
}

// Whether a partition, or what hangs on it, stands between the camera and a room.
static bool hides_room(const Building *room, const Static *fixture)
{
    const char *key = fixture->kind->key;
    Place at = fixture->place;
    if (!room || room->id != fixture->building || !(fixture->kind->traits & STATIC_WALL) ||
        tile_box_contains(room->box, at.x, at.y))
        return false;
    bool along_x = text_ends_with(key, "_x") || text_ends_with(key, "_s");
    bool along_y = text_ends_with(key, "_y") || text_ends_with(key, "_e");
    return tile_box_contains(room->box, at.x - !along_x, at.y - !along_y) ||
           tile_box_contains(room->box, at.x - 1, at.y - 1);
}

static void open_building(const Reveal *reveal, const WorldMap *map, const RenderFrame *frame,
                          const Building *room, Piece *piece)
{
    const Static *fixture = piece->fixture;
    bool roof = fixture->kind->traits & STATIC_ROOF;
    float open = amount_of(reveal, building_key(fixture->building));
    if ((roof && frame->settings.roofs != ROOFS_AUTO) ||
        (fixture->place.level > MAX(frame->viewer_level, 0) &&
         frame->settings.roofs == ROOFS_GROUND_FLOOR))
        piece->look.dissolved = TEXEL_DITHER_LEVELS;
    else if (roof || fixture->place.level > frame->viewer_level)
        piece->look.dissolved = dither_level(open);
    else if (open > 0 && fixture->place.level == frame->viewer_level &&
             (is_near_wall(map, fixture) || hides_room(room, fixture)))
        piece->look.cut = maths_round(maths_lerp(STOREY_TEXELS, FOOTING_HEIGHT, open));
}

static bool is_floored(const WorldMap *map, Place at)
{
    const Estate *estate = world_estate_at(map, at.x, at.y);
    return world_building_at(map, at) || (estate && estate_standing(estate, at, ESTATE_FLOOR));
}

// A wall is in the way of the floor behind it, or of one that is yet to be laid.
static bool is_in_the_way(const WorldMap *map, const Static *wall, Cutaway cutaway)
{
    const char *key = wall->kind->key;
    Place at = wall->place, behind = at;
    behind.x -= !text_ends_with(key, "_x") && !text_ends_with(key, "_s");
    behind.y -= !text_ends_with(key, "_y") && !text_ends_with(key, "_e");
    if (is_floored(map, behind))
        return cutaway == CUT_PARTITIONS || !is_floored(map, at);
    return cutaway == CUT_PARTITIONS && !is_floored(map, at) &&
           !is_floored(map, (Place){behind.x, at.y, at.level}) &&
           !is_floored(map, (Place){at.x, behind.y, at.level});
}

static void slice_through(const WorldMap *map, const Slice *slice, Piece *piece)
{
    const Static *fixture = piece->fixture;
    int above = fixture->place.level - slice->level;
    if (slice_hides(slice, fixture))
        piece->look.dissolved = TEXEL_DITHER_LEVELS;
    else if (slice->cutaway >= CUT_NEAR_WALLS && above == 0 &&
             (fixture->kind->traits & STATIC_WALL) && is_in_the_way(map, fixture, slice->cutaway))
        piece->look.cut = FOOTING_HEIGHT;
}

static Peephole peephole_around(WorldPoint feet, int body_height)
{
    TexelPoint at = camera_project(feet);
    int height = maths_round(feet.height);
    return (Peephole){at.x, at.y - body_height / 2, PEEPHOLE_RADIUS, height, at.y + height};
}

// A bit for each of five points of a body that a piece hides.
static unsigned hidden_points(const Piece *piece, const Peephole *body, int half_height)
{
    static const TexelPoint eighths[] = {{0, -6}, {0, 0}, {0, 5}, {-2, -2}, {2, -2}};
    unsigned hidden = 0;
    for (size_t i = 0; i < COUNT_OF(eighths); i++) {
        int x = body->x + eighths[i].x * half_height / 8;
        int y = body->y + eighths[i].y * half_height / 8;
        SceneTexel texel;
        if (piece_texel(piece, x, y, &texel) && peephole_is_behind(body, y, &texel))
            hidden |= 1U << i;
    }
    return hidden;
}

static void bare_crown(Reveal *reveal, const RenderFrame *frame, Piece *piece)
{
    if (frame->settings.crowns == CROWNS_HIDDEN) {
        piece->look.bared = TEXEL_DITHER_LEVELS;
        return;
    }
    Peephole body = peephole_around(frame->viewer, BODY_HEIGHT);
    if (frame->settings.crowns == CROWNS_AUTO && frame->has_viewer &&
        texel_rect_contains(piece->rect, body.x, body.y)) {
        // A bare tree stays so until the viewer is well clear, or it would flicker at the edge.
        bool bare = find_opening(reveal, piece->id) != NULL;
        int points = __builtin_popcount(hidden_points(piece, &body, BODY_HEIGHT / 2));
        if (points >= HIDDEN_POINTS ||
            (bare && (points > 0 || hidden_points(piece, &body, BODY_HEIGHT))))
            want_open(reveal, piece->id);
    }
    piece->look.bared = dither_level(amount_of(reveal, piece->id));
}

static bool is_hidden(const Reveal *reveal, const Screens *screens, const Peephole *body,
                      int half_height, int threshold)
{
    unsigned hidden = 0;
    TexelRect rect = peephole_rect(body);
    ARRAY_FOR_EACH (const Piece *const, screen, screens) {
        const Piece *piece = *screen;
        if (!texel_rects_overlap(piece->rect, rect))
            continue;
        // Judge what is fading by how it will end, so that no hole blinks open meanwhile.
        Piece settled = *piece;
        const Opening *crown = piece->look.bared > 0 ? find_opening(reveal, piece->id) : NULL;
        if (crown && crown->wanted)
            settled.look.bared = TEXEL_DITHER_LEVELS;
        hidden |= hidden_points(&settled, body, half_height);
    }
    return __builtin_popcount(hidden) >= threshold;
}

static int compare_candidates(const void *a, const void *b)
{
    const Candidate *first = a;
    const Candidate *second = b;
    if (first->distance != second->distance)
        return first->distance < second->distance ? -1 : 1;
    return (first->actor > second->actor) - (first->actor < second->actor);
}

static Screens find_screens(const Scenery *scenery, TexelRect rect)
{
    Screens screens = {0};
    ARRAY_FOR_EACH (const Piece, piece, &scenery->pieces) {
        if (texel_rects_overlap(piece->rect, rect) && piece->look.dissolved == 0 &&
            piece_is_tall(piece))
            ARRAY_PUSH(&screens, piece);
    }
    return screens;
}

static void cut_peepholes(Reveal *reveal, Scenery *scenery, const Camera *camera,
                          const RenderFrame *frame)
{
    ARRAY(Candidate) candidates = {0};
    for (size_t i = 0; i < frame->actor_count; i++) {
        const Actor *actor = &frame->actors[i];
        TexelPoint at = camera_project(actor->position);
        if (!actor->revealed || !texel_rect_contains(camera->rect, at.x, at.y))
            continue;
        int dx = at.x - (camera->rect.left + camera->rect.right) / 2;
        int dy = at.y - (camera->rect.top + camera->rect.bottom) / 2;
        ARRAY_PUSH(&candidates, (Candidate){actor, dx * dx + dy * dy});
    }
    ARRAY_SORT(&candidates, compare_candidates);
    Screens screens = find_screens(scenery, camera->rect);
    for (size_t i = 0; i < MIN(candidates.count, (size_t)SCENERY_MAX_PEEPHOLES); i++) {
        const Actor *actor = candidates.items[i].actor;
        int height =
            actor->figure ? maths_round(figure_height(actor->figure, &actor->look)) : BODY_HEIGHT;
        Peephole hole = peephole_around(actor->position, height);
        uint64_t key = hash_mix(actor->id) + PEEPHOLE_SALT;
        if (is_hidden(reveal, &screens, &hole, height / 2,
                      find_opening(reveal, key) ? 1 : HIDDEN_POINTS))
            want_open(reveal, key);
        hole.radius = maths_round(amount_of(reveal, key) * PEEPHOLE_RADIUS);
        if (hole.radius > 0)
            scenery->peepholes[scenery->peephole_count++] = hole;
    }
    ARRAY_FREE(&screens);
    ARRAY_FREE(&candidates);
}

const Building *reveal_viewers_building(const WorldMap *map, const RenderFrame *frame)
{
    Place place = {maths_floor((float)frame->viewer.x), maths_floor((float)frame->viewer.y),
                   frame->viewer_level};
    return frame->has_viewer ? world_building_at(map, place) : NULL;
}

void reveal_update(Reveal *reveal, Scenery *scenery, const Camera *camera, const RenderFrame *frame)
{
    begin_frame(reveal, frame->seconds);
    const Building *building = reveal_viewers_building(scenery->map, frame);
    if (building)
        want_open(reveal, building_key(building->id));
    ARRAY_FOR_EACH (Piece, piece, &scenery->pieces) {
        piece->look = (PieceLook){0};
        Place at = piece->fixture->place;
        bool sliced = tile_box_contains(frame->slice.box, at.x, at.y);
        if (sliced && piece->fixture->built)
            slice_through(scenery->map, &frame->slice, piece);
        else if (sliced && piece->likeness->bare)
            piece->look.bared = TEXEL_DITHER_LEVELS;
        else if (piece->fixture->building != 0)
            open_building(reveal, scenery->map, frame, building, piece);
        else if (piece->likeness->bare)
            bare_crown(reveal, frame, piece);
    }
    scenery->peephole_count = 0;
    if (frame->settings.effects[EFFECT_SEE_THROUGH])
        cut_peepholes(reveal, scenery, camera, frame);
}
