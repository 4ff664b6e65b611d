#include "sdk/blueprint.h"

#include "base/text.h"

// Keeps nothing of their state, and moves them so that the first row and column are not empty.
static Blueprint draw(const Estate *estate, TileBox box)
{
    TileBox used = {0};
    ARRAY_FOR_EACH (const EstatePiece, piece, &estate->pieces) {
        TileBox own = estate_footprint(piece);
        EstateSlot slot = estate_slot_of(piece);
        own.depth -= slot == ESTATE_NORTH || slot == ESTATE_ON_NORTH;
        own.width -= slot == ESTATE_WEST || slot == ESTATE_ON_WEST;
        if (estate_piece_lies_in(piece, box))
            used = used.width || used.depth ? tile_box_union(used, own) : own;
    }
    Estate *plain = estate_create(&(ProtoClaim){.width = used.width, .depth = used.depth});
    ARRAY_FOR_EACH (const EstatePiece, piece, &estate->pieces) {
        Place at = {piece->place.x - used.x, piece->place.y - used.y, piece->place.level};
        if (estate_piece_lies_in(piece, box))
            estate_put(plain, (EstatePiece){piece->def, .place = at, .way = piece->way,
                                            .colour = piece->colour});
    }
    Blueprint blueprint = {.width = used.width, .depth = used.depth};
    estate_list(plain, &blueprint.pieces);
    estate_destroy(plain);
    return blueprint;
}

Blueprint blueprint_of_pieces(const Catalog *catalog, const ProtoPiece *pieces, size_t count)
{
    Estate *estate = estate_create(&(ProtoClaim){.width = CLAIM_MAX_SIDE, .depth = CLAIM_MAX_SIDE});
    for (size_t i = 0; i < count; i++)
        estate_apply(estate, catalog, &pieces[i]);
    Blueprint blueprint = draw(estate, claim_box(&estate->claim));
    estate_destroy(estate);
    return blueprint;
}

Blueprint blueprint_of_estate(const Estate *estate, TileBox box)
{
    return draw(estate, box);
}

// A mirror image, and not a rotation, since objects can face only those two ways.
void blueprint_turn(Blueprint *blueprint, const Catalog *catalog)
{
    ARRAY_FOR_EACH (ProtoPiece, piece, &blueprint->pieces) {
        const PieceDef *def = catalog_piece(catalog, piece->key);
        ProtoPiece was = *piece;
        piece->x = was.y, piece->y = was.x;
        piece->width = was.depth, piece->depth = was.width;
        if (def && !piece_def_is_floor(def) && def->shape != PIECE_ROOF)
            piece->way = direction_turned(DIRECTION_W, -(int)was.way);
    }
    Blueprint turned =
        blueprint_of_pieces(catalog, blueprint->pieces.items, blueprint->pieces.count);
    blueprint_free(blueprint);
    *blueprint = turned;
}

void blueprint_free(Blueprint *blueprint)
{
    ARRAY_FREE(&blueprint->pieces);
    *blueprint = (Blueprint){0};
}

void blueprint_write(const Blueprint *blueprint, Buffer *out)
{
    buffer_printf(out, "{\"blueprint\":%d,\"pieces\":[", BLUEPRINT_FORMAT);
    for (size_t i = 0; i < blueprint->pieces.count; i++) {
        buffer_append_text(out, i ? ",\n" : "\n");
        proto_piece_write(&blueprint->pieces.items[i], &(JsonWriter){out});
    }
    buffer_append_text(out, "\n]}\n");
}

static bool read_pieces(JsonValue root, const Catalog *catalog, ProtoPieces *pieces, Error *err)
{
    int32_t format = 0;
    JsonValue list;
    if (!json_get_int32(root, "blueprint", BLUEPRINT_FORMAT, BLUEPRINT_FORMAT, &format, err) ||
        !json_get_array(root, "pieces", &list, err))
        return false;
    if (json_count(list) > CLAIM_MAX_PIECES)
        return json_fail(list, err, "may be at most %d", CLAIM_MAX_PIECES);
    for (JsonValue each = json_first(list); json_exists(each); each = json_next(each)) {
        ProtoPiece piece;
        if (!proto_piece_read(each, &piece, err))
            return false;
        if (!catalog_piece(catalog, piece.key))
            return json_fail(each, err, "this shard has no piece \"%s\"", piece.key);
        if (MAX(piece.x + piece.width, piece.y + piece.depth) > CLAIM_MAX_SIDE ||
            piece.level >= ESTATE_LEVELS)
            return json_fail(each, err, "no claim is large enough for it");
        ARRAY_PUSH(pieces, piece);
    }
    return true;
}

bool blueprint_read(Blueprint *blueprint, const Catalog *catalog, const char *text, size_t size,
                    Error *err)
{
    JsonDocument *document = json_parse(text, size, (JsonLimits){BLUEPRINT_MAX_SIZE}, err);
    ProtoPieces pieces = {0};
    bool read = document && read_pieces(json_root(document), catalog, &pieces, err);
    *blueprint = read ? blueprint_of_pieces(catalog, pieces.items, pieces.count) : (Blueprint){0};
    ARRAY_FREE(&pieces);
    json_document_destroy(document);
    return read;
}

Estate *blueprint_raise(const Blueprint *blueprint, const Catalog *catalog, int32_t x, int32_t y,
                        int32_t height)
{
    // It has no stone to show.
    Estate *estate = estate_create(&(ProtoClaim){.x = x,
                                                 .y = y,
                                                 .width = blueprint->width,
                                                 .depth = blueprint->depth,
                                                 .height = height,
                                                 .stone_x = x - 2});
    ARRAY_FOR_EACH (const ProtoPiece, each, &blueprint->pieces) {
        ProtoPiece piece = *each;
        piece.x += x;
        piece.y += y;
        estate_apply(estate, catalog, &piece);
    }
    return estate;
}

// A row of floor or roof that lies right under a like one makes that deeper.
static bool deepen(BuildOrders *orders, size_t first, const ProtoBuild *row)
{
    for (size_t i = orders->count; i-- > first;) {
        ProtoBuild *order = &orders->items[i];
        int32_t depth = MAX(order->depth, 1);
        if (order->level == row->level && order->x == row->x && order->width == row->width &&
            order->y + depth == row->y && order->colour == row->colour &&
            text_equal(order->key, row->key)) {
            order->depth = depth + 1;
            return true;
        }
    }
    return false;
}

void blueprint_list_orders(const Blueprint *blueprint, const Catalog *catalog, Id claim, int32_t x,
                           int32_t y, BuildOrders *out)
{
    size_t first = out->count;
    ARRAY_FOR_EACH (const ProtoPiece, piece, &blueprint->pieces) {
        const PieceDef *def = catalog_piece(catalog, piece->key);
        ProtoBuild order = {claim,        x + piece->x, y + piece->y, piece->level,
                            piece->width, piece->depth, piece->way,   .colour = piece->colour,
                            .plan = true};
        TEXT_COPY(order.key, piece->key);
        // The lowest step orders the flight.
        if (!def || (def->shape == PIECE_STAIR && piece->colour > 0))
            continue;
        bool fills = piece_def_is_floor(def) || def->shape == PIECE_ROOF;
        if (!fills || !deepen(out, first, &order))
            ARRAY_PUSH(out, order);
    }
}
