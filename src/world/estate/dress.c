#include "base/hash.h"
#include "base/memory.h"
#include "base/projection.h"
#include "base/text.h"
#include "world/estate/dresser.h"
#include "world/props.h"

enum {
    WINDOW_FROM_WITHIN = PROTO_COLOUR_MAX + 1, // the variant without shutters
    VARIANTS = 12,
    IVY_ONE_IN = 9,
    RUBBLE_OFFSET = 18,
};

void wardrobe_free(Wardrobe *wardrobe)
{
    idmap_free_with_values(&wardrobe->kinds);
}

void dressed_free(Dressed *dressed)
{
    ARRAY_FREE(&dressed->statics);
    ARRAY_FREE(&dressed->rooms);
    free(dressed->tiles);
    dressed->tiles = NULL;
}

// Its key is empty if there is no such prop.
static const StaticKind *kind_for(Wardrobe *wardrobe, const Look *look)
{
    int32_t hits = look->piece ? look->piece->def->hits : 0;
    uint64_t name = hash_mix((uintptr_t)look->stem + ((uint64_t)hits << 48));
    for (size_t i = 0; i < COUNT_OF(look->parts) && look->parts[i]; i++)
        name = hash_mix(name + (uintptr_t)look->parts[i]);
    StaticKind *kind = idmap_get(&wardrobe->kinds, name);
    if (kind)
        return kind;
    const char *const *parts = look->parts;
    char key[4 * KEY_SIZE];
    TEXT_FORMAT(key, "%s%s%s%s", look->stem, parts[0] ? parts[0] : "", parts[1] ? parts[1] : "",
                parts[2] ? parts[2] : "");
    const PropDef *prop = catalog_prop(wardrobe->catalog, key);
    kind = MEMORY_NEW(StaticKind);
    if (prop)
        *kind = prop_static_kind(prop);
    kind->hits = (uint16_t)hits;
    idmap_put(&wardrobe->kinds, name, kind);
    return kind;
}

Static *dresser_add(Dresser *dresser, Place at, Look look)
{
    const StaticKind *kind = kind_for(dresser->wardrobe, &look);
    if (!kind->key[0])
        return NULL;
    const EstatePiece *piece = look.piece;
    Static fixture = {
        .kind = kind,
        .place = at,
        .building = dresser_house_at(dresser, at),
        .height = (int16_t)(dresser->estate->claim.height + at.level * STOREY_TEXELS + look.lift),
        .variant = (uint8_t)look.variant,
        .damage = piece ? piece->damage : 0,
        .broken = piece && !dresser_shows(dresser, piece),
        .built = (uint8_t)(piece ? estate_slot_of(piece) + 1 : DRESS_TRIM),
    };
    // Walls and posts stand on the tiles south and east of their room.
    for (int i = 1; i < 4 && !fixture.building && (kind->traits & (STATIC_WALL | STATIC_ROOF)); i++)
        fixture.building = dresser_house_at(dresser, (Place){at.x - i % 2, at.y - i / 2, 0});
    ARRAY_PUSH(&dresser->out->statics, fixture);
    return ARRAY_LAST(&dresser->out->statics);
}

static int32_t any_variant(Place at)
{
    return (int32_t)(hash_cell(at.x, at.y, (uint64_t)at.level) % VARIANTS);
}

static void stand_on_ground(const Dresser *dresser, Static *fixture)
{
    if (fixture && fixture->place.level == 0 && !dresser_at(dresser, fixture->place, ESTATE_FLOOR))
        fixture->height = DRESS_ON_GROUND;
}

// How far inside a tile is, for a wall to know which of its faces is the outer.
static int shelter(const Dresser *dresser, Place at)
{
    return dresser_is_indoors(dresser, at) ? 2 : dresser_at(dresser, at, ESTATE_FLOOR) != NULL;
}

static const EstatePiece *along_edge(const Dresser *dresser, const EstatePiece *edge, int32_t tiles)
{
    Place at = edge->place;
    *(edge->way == DIRECTION_W ? &at.y : &at.x) += tiles;
    return estate_at(dresser->estate, at, estate_slot_of(edge));
}

// A door is framed like the nearest wall in its line.
static const PieceDef *framer_of(const Dresser *dresser, const EstatePiece *edge)
{
    for (int32_t i = 2; i < 8 && edge->def->shape == PIECE_DOOR; i++) {
        const EstatePiece *other = along_edge(dresser, edge, i % 2 ? i / 2 : -i / 2);
        if (other && other->def->shape != PIECE_DOOR && other->def->frame[0])
            return other->def;
    }
    return edge->def;
}

// What goes on the outer face of a ground-floor wall that the camera sees.
static void add_trims(Dresser *dresser, const EstatePiece *edge, const char *axis)
{
    Place at = edge->place;
    if (edge->def->plinth && edge->def->shape < PIECE_DOORWAY)
        dresser_add(dresser, at, (Look){"plinth", {axis}, .variant = any_variant(at)});
    if (edge->def->shape != PIECE_WALL ||
        dresser_at(dresser, at, edge->way == DIRECTION_W ? ESTATE_ON_WEST : ESTATE_ON_NORTH))
        return;
    const EstatePiece *before = along_edge(dresser, edge, -1);
    if (before && before->def->shape == PIECE_DOOR)
        dresser_add(dresser, at, (Look){"wall_lantern", {axis}});
    else if (hash_cell(at.x, at.y, edge->way) % IVY_ONE_IN == 0)
        dresser_add(dresser, at, (Look){"ivy", {axis}, .variant = any_variant(at)});
}

static void add_edge(Dresser *dresser, const EstatePiece *edge)
{
    const PieceDef *def = edge->def;
    Place at = edge->place;
    const char *axis = edge->way == DIRECTION_W ? "_y" : "_x";
    int before = shelter(dresser, at);
    int behind = shelter(dresser, place_toward(at, (Direction)edge->way));
    Look look = {def->prop, {axis}, edge, def->shape > PIECE_WALL ? edge->colour : any_variant(at)};
    if (def->shape == PIECE_WINDOW && before > 0 && before >= behind)
        look.variant = WINDOW_FROM_WITHIN;
    if (def->shape == PIECE_DOOR) {
        dresser_add(dresser, at,
                    (Look){framer_of(dresser, edge)->frame, {axis}, edge, edge->colour});
        if (edge->shut)
            look = (Look){def->prop, {"_shut", axis}, edge, edge->colour};
    }
    Static *added = dresser_add(dresser, at, look);
    if (def->shape == PIECE_FENCE)
        stand_on_ground(dresser, added);
    if (at.level == 0 && behind == 2 && before < 2 && dresser_shows(dresser, edge))
        add_trims(dresser, edge, axis);
}

static int height_class(const EstatePiece *edge)
{
    return !edge || !edge->def->post[0] ? 0 : (int)MIN(edge->def->shape, PIECE_WALL);
}

// A post stands on the tile's north-west corner wherever the tallest of the edges there turn or
// end.
static void add_post(Dresser *dresser, Place at)
{
    const EstatePiece *edges[] = {
        dresser_at(dresser, (Place){at.x - 1, at.y, at.level}, ESTATE_NORTH),
        dresser_at(dresser, at, ESTATE_NORTH),
        dresser_at(dresser, (Place){at.x, at.y - 1, at.level}, ESTATE_WEST),
        dresser_at(dresser, at, ESTATE_WEST),
    };
    const EstatePiece *tallest = NULL;
    for (size_t i = 0; i < COUNT_OF(edges); i++)
        if (height_class(edges[i]) > height_class(tallest))
            tallest = edges[i];
    int like = height_class(tallest);
    if (!tallest || MIN(height_class(edges[0]), height_class(edges[1])) == like ||
        MIN(height_class(edges[2]), height_class(edges[3])) == like)
        return;
    Static *post = dresser_add(dresser, at, (Look){framer_of(dresser, tallest)->post});
    if (like == PIECE_FENCE)
        stand_on_ground(dresser, post);
}

// The hole above a step is railed wherever a floor meets it, but for the landing.
static void add_step(Dresser *dresser, const EstatePiece *step)
{
    Place at = step->place, well = {at.x, at.y, at.level + 1};
    int32_t lift = (STOREY_TEXELS * (step->colour + 1) + ESTATE_FLIGHT / 2) / (ESTATE_FLIGHT + 1);
    dresser_add(dresser, at,
                (Look){step->def->prop,
                       {"_", direction_name((Direction)step->way)},
                       step,
                       step->colour,
                       lift});
    for (int turn = 2; turn <= 6 && dresser_shows(dresser, step); turn += 2) {
        Direction side = direction_turned((Direction)step->way, turn);
        Place beside = place_toward(well, side);
        if (!dresser_at(dresser, beside, ESTATE_FLOOR) ||
            dresser_shows(dresser, estate_edge(dresser->estate, well, side)))
            continue;
        bool own_tile = side == DIRECTION_N || side == DIRECTION_W;
        dresser_add(dresser, own_tile ? well : beside,
                    (Look){"railing", {direction_dx(side) ? "_y" : "_x"}});
    }
}

static void add_piece(Dresser *dresser, const EstatePiece *piece)
{
    const PieceDef *def = piece->def;
    Place at = piece->place;
    if (piece_def_is_edge(def)) {
        add_edge(dresser, piece);
    } else if (def->shape == PIECE_STAIR) {
        add_step(dresser, piece);
    } else if (piece_def_is_floor(def)) {
        dresser_add(dresser, at, (Look){def->prop, {0}, piece, (at.x & 3) + 4 * (at.y & 3)});
    } else if (def->shape != PIECE_ROOF) {
        Look look = {def->prop,
                     {piece->way == DIRECTION_E ? "_e" : "_s"},
                     piece,
                     def->coloured ? piece->colour : any_variant(at)};
        Static *added = dresser_add(dresser, at, look);
        look.parts[0] = NULL;
        added = added ? added : dresser_add(dresser, at, look);
        if (def->shape != PIECE_HUNG)
            stand_on_ground(dresser, added);
    }
}

// One heap to a tile, on the highest floor that is left below what fell.
static void add_rubble(Dresser *dresser, const EstatePiece *ruin, uint8_t heaped[DRESSER_TILES])
{
    Place at = ruin->place;
    at.level -= at.level > 0 && piece_def_is_floor(ruin->def);
    while (at.level > 0 && !dresser_at(dresser, at, ESTATE_FLOOR))
        at.level--;
    uint8_t *levels = &heaped[dresser_tile(dresser, at)];
    if (!ruin->def->rubble[0] || *levels >> at.level & 1)
        return;
    *levels |= (uint8_t)(1 << at.level);
    Static *heap = dresser_add(dresser, at, (Look){ruin->def->rubble, .variant = any_variant(at)});
    if (!heap)
        return;
    uint32_t dice = hash_cell(at.x, at.y, 0);
    heap->offset_x = (int8_t)((int)(dice % (2 * RUBBLE_OFFSET)) - RUBBLE_OFFSET);
    heap->offset_y = (int8_t)((int)(dice / 64 % (2 * RUBBLE_OFFSET)) - RUBBLE_OFFSET);
    stand_on_ground(dresser, heap);
}

// A pass of counting brings each tile's statics together, and then few have to move.
static void sort_statics(Dresser *dresser)
{
    Dressed *out = dresser->out;
    uint32_t *starts = MEMORY_NEW_ARRAY(uint32_t, DRESSER_TILES + 1);
    ARRAY_FOR_EACH (const Static, fixture, &out->statics)
        starts[dresser_tile(dresser, fixture->place) + 1]++;
    for (size_t i = 1; i <= DRESSER_TILES; i++)
        starts[i] += starts[i - 1];
    Static *sorted = MEMORY_NEW_ARRAY(Static, out->statics.count + 1);
    ARRAY_FOR_EACH (const Static, fixture, &out->statics)
        sorted[starts[dresser_tile(dresser, fixture->place)]++] = *fixture;
    size_t count = 0;
    for (size_t i = 0; i < out->statics.count; i++) {
        size_t at = count++;
        for (; at > 0 && static_compare(&out->statics.items[at - 1], &sorted[i]) > 0; at--)
            out->statics.items[at] = out->statics.items[at - 1];
        out->statics.items[at] = sorted[i];
    }
    free(sorted);
    free(starts);
}

static void dress_level(Dresser *dresser, int32_t level, uint8_t heaped[DRESSER_TILES])
{
    TileBox box = dresser->boxes[level];
    box.width++;
    box.depth += box.depth > 0;
    DRESSER_FOR_EACH_TILE(at, box, level)
    {
        for (EstateSlot slot = 0; slot < ESTATE_SLOT_COUNT; slot++) {
            const EstatePiece *piece = estate_at(dresser->estate, at, slot);
            if (!piece || (piece->state == PIECE_PLANNED && !dresser->plans) ||
                !place_equal(piece->place, at))
                continue;
            add_piece(dresser, piece);
            if (!dresser_shows(dresser, piece))
                add_rubble(dresser, piece, heaped);
        }
        add_post(dresser, at);
    }
    dress_roofs(dresser, level);
}

void estate_dress(const Estate *estate, Wardrobe *wardrobe, bool plans, Dressed *out)
{
    Dresser *dresser = MEMORY_NEW(Dresser);
    *dresser = (Dresser){estate, wardrobe, plans, out};
    out->statics.count = out->rooms.count = 0;
    ARRAY_FOR_EACH (const EstatePiece, piece, &estate->pieces) {
        TileBox *box = &dresser->boxes[piece->place.level];
        TileBox own = {piece->place.x, piece->place.y, 1, 1};
        *box = box->width ? tile_box_union(*box, own) : own;
    }
    dress_rooms(dresser);
    uint8_t heaped[DRESSER_TILES] = {0};
    for (int32_t level = 0; level < ESTATE_LEVELS; level++)
        dress_level(dresser, level, heaped);
    dress_ground(dresser);
    const LandDef *land = &wardrobe->catalog->ruleset.land;
    Place stone = claim_stone(&estate->claim);
    if (tile_box_contains(out->box, stone.x, stone.y))
        stand_on_ground(
            dresser, dresser_add(dresser, stone,
                                 (Look){estate->claim.plot ? land->plot_prop : land->stone_prop}));
    sort_statics(dresser);
    free(dresser);
}
