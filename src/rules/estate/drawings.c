#include "rules/estate/drawings.h"

#include "base/hash.h"
#include "base/idmap.h"
#include "base/memory.h"
#include "base/text.h"
#include "buildings/building.h"
#include "world/estate/support.h"

enum {
    MARGIN = 2 // of the draft, round the plot
};

typedef struct Match {
    const PieceDef *def;
    Direction way;
} Match;

static void list_drawings(const BuildingLore *lore, ProtoReply *reply)
{
    ProtoDrawing *rows = MEMORY_NEW_ARRAY(ProtoDrawing, lore->kinds.count + lore->styles.count + 1);
    size_t count = 0;
    ARRAY_FOR_EACH (const BuildingKind, kind, &lore->kinds) {
        rows[count] = (ProtoDrawing){.width = kind->min_frontage,
                                     .depth = kind->min_depth,
                                     .max_width = kind->max_frontage,
                                     .max_depth = kind->max_depth};
        TEXT_COPY(rows[count].name, kind->name);
        text_copy(rows[count++].key, KEY_SIZE, kind->key);
    }
    ARRAY_FOR_EACH (const BuildingStyle, style, &lore->styles)
        text_copy(rows[count++].key, KEY_SIZE, style->key);
    reply->has_drawings = true;
    reply->drawings = rows;
    reply->drawing_count = count;
}

// By the hash of a prop's key. The caller frees the values too.
static IdMap index_pieces(const Catalog *catalog)
{
    static const Direction WAYS[] = {DIRECTION_S, DIRECTION_E, DIRECTION_N, DIRECTION_W};
    IdMap matches = {0};
    for (const PieceDef *def = catalog->pieces; def < catalog->pieces + catalog->piece_count;
         def++) {
        size_t first = piece_def_is_edge(def) || def->shape >= PIECE_FLOOR ? 2 : 0;
        for (size_t i = first; i < COUNT_OF(WAYS); i++) {
            uint64_t key = hash_text(piece_def_prop(catalog, def, WAYS[i])->key);
            if (!idmap_get(&matches, key))
                idmap_put(&matches, key, memory_copy(&(Match){def, WAYS[i]}, sizeof(Match)));
        }
    }
    return matches;
}

static const PieceDef *roof_for(const Catalog *catalog, const char *key)
{
    for (const PieceDef *def = catalog->pieces; def < catalog->pieces + catalog->piece_count; def++)
        if (def->shape == PIECE_ROOF && text_starts_with(key, def->prop))
            return def;
    return NULL;
}

static void add_static(Estate *estate, const Catalog *catalog, const IdMap *matches,
                       const DraftStatic *fixture)
{
    const Match *match = idmap_get(matches, hash_text(fixture->kind.key));
    Match roof = {fixture->kind.traits & STATIC_ROOF ? roof_for(catalog, fixture->kind.key) : NULL};
    match = roof.def ? &roof : match;
    if (!match)
        return;
    const PieceDef *def = match->def;
    bool has_colour = def->coloured || def->shape == PIECE_STAIR;
    EstatePiece piece = {
        def, .place = {fixture->place.x - MARGIN, fixture->place.y - MARGIN, fixture->place.level},
        .way = (uint8_t)match->way,
        .colour = has_colour ? fixture->variant % (PROTO_COLOUR_MAX + 1) : 0};
    // Railings round a stair come by themselves.
    if (def->shape != PIECE_FENCE)
        estate_put(estate, piece);
}

// The first in a palette of those with the longest span; NULL if there is none.
static const PieceDef *lightest(const Catalog *catalog, PieceShape shape)
{
    const PieceDef *best = NULL;
    for (const PieceDef *def = catalog->pieces; def < catalog->pieces + catalog->piece_count; def++)
        if (def->shape == shape && (!best || def->span > best->span ||
                                    (def->span == best->span && def->rank < best->rank)))
            best = def;
    return best;
}

static void lighten_walls(Estate *estate, const Catalog *catalog)
{
    Estate *before = estate_copy(estate);
    uint8_t *strains = estate_strains(before);
    for (size_t i = 0; i < before->pieces.count; i++) {
        EstatePiece wall = before->pieces.items[i];
        if (strains[i] == SUPPORT_NONE && piece_def_is_wall(wall.def)) {
            wall.def = lightest(catalog, wall.def->shape);
            estate_put(estate, wall);
        }
    }
    free(strains);
    estate_destroy(before);
}

// The generator knows nothing of weight. So masonry that would stand on boards becomes timber, a
// wide room gets pillars, and what still would not stand is left out.
static void prop_up(Estate *estate, const Catalog *catalog)
{
    lighten_walls(estate, catalog);
    const PieceDef *pillar = lightest(catalog, PIECE_PILLAR);
    for (bool added = pillar != NULL; added;) {
        uint8_t *strains = estate_strains(estate);
        added = false;
        for (size_t i = 0; !added && i < estate->pieces.count; i++) {
            const EstatePiece *piece = &estate->pieces.items[i];
            Place under = piece->place;
            under.level -= piece->def->shape != PIECE_ROOF;
            added = strains[i] == SUPPORT_NONE && under.level >= 0 &&
                    (piece->def->shape == PIECE_ROOF || piece_def_is_floor(piece->def)) &&
                    !estate_at(estate, under, ESTATE_OBJECT) &&
                    (under.level == 0 || estate_at(estate, under, ESTATE_FLOOR)) &&
                    estate_put(estate, (EstatePiece){pillar, .place = under, .way = DIRECTION_S});
        }
        free(strains);
    }
    uint8_t *strains = estate_strains(estate);
    for (size_t i = estate->pieces.count; i-- > 0;)
        if (strains[i] == SUPPORT_NONE)
            estate_remove(estate, &estate->pieces.items[i]);
    free(strains);
}

static void list_pieces(const Catalog *catalog, const Draft *draft, TileBox plot, ProtoReply *reply)
{
    Estate *estate = estate_create(&(ProtoClaim){.width = plot.width, .depth = plot.depth});
    IdMap matches = index_pieces(catalog);
    ARRAY_FOR_EACH (const DraftStatic, fixture, &draft->statics)
        add_static(estate, catalog, &matches, fixture);
    idmap_free_with_values(&matches);
    prop_up(estate, catalog);
    ProtoPieces pieces = {0};
    estate_list(estate, &pieces);
    estate_destroy(estate);
    reply->has_pieces = true;
    reply->pieces = pieces.items;
    reply->piece_count = pieces.count;
}

Outcome drawings_answer(const BuildingLore *lore, const Catalog *catalog,
                        const ProtoBlueprint *asked, ProtoReply *reply)
{
    if (!lore || !lore->styles.count)
        return (Outcome){PROTO_ERROR_UNAVAILABLE, "This shard has no drawings of buildings."};
    if (!asked->key[0]) {
        list_drawings(lore, reply);
        return (Outcome){0};
    }
    const BuildingKind *kind = building_kind(lore, asked->key);
    const BuildingStyle *known =
        asked->style[0] ? building_style(lore, asked->style) : lore->styles.items;
    if (!kind || !known)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "There is no such kind or style of building."};
    // Players' walls run straight.
    BuildingStyle style = *known;
    BuildingKind square = *kind;
    style.cut_corners = style.bays = 0;
    square.uncut = true;
    bool east = asked->way == DIRECTION_E;
    TileBox plot = {MARGIN, MARGIN, asked->width, asked->depth};
    plot.width = plot.width ? plot.width : east ? kind->min_depth : kind->min_frontage;
    plot.depth = plot.depth ? plot.depth : east ? kind->min_frontage : kind->min_depth;
    BuildingSpec spec = {&square, &style, plot, east ? BUILDING_FACES_EAST : BUILDING_FACES_SOUTH,
                         (uint64_t)asked->seed};
    Draft *draft = draft_create(tile_box_grown(plot, MARGIN));
    BuildingResult result;
    bool drawn = building_stamp(lore, &spec, 1, draft, &result, NULL);
    if (drawn)
        list_pieces(catalog, draft, plot, reply);
    draft_destroy(draft);
    return drawn ? (Outcome){0}
                 : (Outcome){PROTO_ERROR_BAD_FIELD, "No building of that kind fits that size."};
}
