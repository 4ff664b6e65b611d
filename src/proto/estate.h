// Claims, the pieces that stand on them, and the commands of those who hold land.
#ifndef PROTO_ESTATE_H
#define PROTO_ESTATE_H

#include "base/json_writer.h"
#include "proto/field.h"

enum {
    PROTO_CLAIM_SIDE_MAX = 64,
    PROTO_CLAIM_HEIGHT_MAX = 30000,
    PROTO_COLOUR_MAX = 3,
    PROTO_CLAIM_MARGIN = 10, // a client is told of the claims this much further than it can see
};

// clang-format off
#define PROTO_TILE_FIELDS(F) \
    F(INT, x, 0, PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT, y, 0, PROTO_COORDINATE_MAX, PROTO_REQUIRED)

#define PROTO_EXTENT_FIELDS(F) \
    F(INT, width, 0, PROTO_CLAIM_SIDE_MAX, PROTO_OPTIONAL) \
    F(INT, depth, 0, PROTO_CLAIM_SIDE_MAX, PROTO_OPTIONAL)

#define PROTO_RIGHTS_FIELDS(F) \
    F(BOOL, enter,  0, 1, PROTO_OPTIONAL) \
    F(BOOL, store,  0, 1, PROTO_OPTIONAL) \
    F(BOOL, build,  0, 1, PROTO_OPTIONAL) \
    F(BOOL, manage, 0, 1, PROTO_OPTIONAL)

// What anyone may know of a claim. Its ground floors lie at `height`. In an update, `whole` means
// that its pieces follow from none, and `gone` that it is to be forgotten.
#define PROTO_CLAIM_FIELDS(F) \
    F(ID,   id,      1, PROTO_ID_MAX,         PROTO_REQUIRED) \
    F(TEXT, name,    0, PROTO_NAME_MAX,       PROTO_OPTIONAL) \
    F(ID,   owner,   1, PROTO_ID_MAX,         PROTO_OPTIONAL) \
    F(TEXT, holder,  0, PROTO_NAME_MAX,       PROTO_OPTIONAL) \
    PROTO_TILE_FIELDS(F) \
    PROTO_EXTENT_FIELDS(F) \
    F(INT,  height,  -PROTO_CLAIM_HEIGHT_MAX, PROTO_CLAIM_HEIGHT_MAX, PROTO_OPTIONAL) \
    F(INT,  stone_x, 0, PROTO_COORDINATE_MAX, PROTO_OPTIONAL) \
    F(INT,  stone_y, 0, PROTO_COORDINATE_MAX, PROTO_OPTIONAL) \
    F(BOOL, plot,    0, 1,                    PROTO_OPTIONAL) \
    F(BOOL, lapsed,  0, 1,                    PROTO_OPTIONAL) \
    F(INT,  tier,    0, 15,                   PROTO_OPTIONAL) \
    F(BOOL, raided,  0, 1,                    PROTO_OPTIONAL) \
    F(BOOL, whole,   0, 1,                    PROTO_OPTIONAL) \
    F(BOOL, gone,    0, 1,                    PROTO_OPTIONAL)

// One piece; or a row of like ones, `width` eastwards or `depth` southwards. A step's colour is its
// place in the flight, and `item` is the container that a chest or a stall is.
#define PROTO_PIECE_FIELDS(F) \
    F(ID,        claim,   1, PROTO_ID_MAX,        PROTO_OPTIONAL) \
    F(TEXT,      key,     1, PROTO_KEY_MAX,       PROTO_REQUIRED) \
    PROTO_TILE_FIELDS(F) \
    F(INT,       level,   0, PROTO_LEVEL_MAX,     PROTO_OPTIONAL) \
    PROTO_EXTENT_FIELDS(F) \
    F(DIRECTION, way,     0, DIRECTION_COUNT - 1, PROTO_OPTIONAL) \
    F(INT,       colour,  0, PROTO_COLOUR_MAX,    PROTO_OPTIONAL) \
    F(INT,       damage,  0, UINT16_MAX,          PROTO_OPTIONAL) \
    F(BOOL,      planned, 0, 1,                   PROTO_OPTIONAL) \
    F(BOOL,      ruined,  0, 1,                   PROTO_OPTIONAL) \
    F(BOOL,      shut,    0, 1,                   PROTO_OPTIONAL) \
    F(BOOL,      locked,  0, 1,                   PROTO_OPTIONAL) \
    F(ID,        item,    1, PROTO_ID_MAX,        PROTO_OPTIONAL) \
    F(BOOL,      gone,    0, 1,                   PROTO_OPTIONAL)

// To a character or to a group.
#define PROTO_GRANT_FIELDS(F) \
    F(ID,   who,   1, PROTO_ID_MAX,   PROTO_OPTIONAL) \
    F(TEXT, name,  1, PROTO_NAME_MAX, PROTO_OPTIONAL) \
    F(TEXT, group, 1, PROTO_KEY_MAX,  PROTO_OPTIONAL) \
    PROTO_RIGHTS_FIELDS(F)

// The asker's rights and, if it has any, the claim's accounts. `upkeep` is gold for a term, and
// `gratis` says that building there takes no materials.
#define PROTO_TENURE_FIELDS(F) \
    PROTO_RIGHTS_FIELDS(F) \
    F(LONG, coffer,     0, JSON_INT_MAX, PROTO_OPTIONAL) \
    F(INT,  upkeep,     0, INT32_MAX,    PROTO_OPTIONAL) \
    F(LONG, paid_until, 0, JSON_INT_MAX, PROTO_OPTIONAL) \
    F(LONG, falls_at,   0, JSON_INT_MAX, PROTO_OPTIONAL) \
    F(BOOL, gratis,     0, 1,            PROTO_OPTIONAL) \
    F(INT,  undos,      0, INT32_MAX,    PROTO_OPTIONAL)

// A material: how much lies in the claim's chests, and how much its plans and repairs need.
#define PROTO_SUPPLY_FIELDS(F) \
    F(TEXT, key,    1, PROTO_KEY_MAX,    PROTO_REQUIRED) \
    F(INT,  stored, 0, PROTO_AMOUNT_MAX, PROTO_OPTIONAL) \
    F(INT,  needed, 0, PROTO_AMOUNT_MAX, PROTO_OPTIONAL)

// In every command, no `claim` means the one that the tile, or else the character, is in.
#define PROTO_ESTATE_FIELDS(F) \
    F(ID, claim, 1, PROTO_ID_MAX, PROTO_OPTIONAL)

#define PROTO_FOUND_FIELDS(F) \
    PROTO_TILE_FIELDS(F) \
    F(TEXT, name, 1, PROTO_NAME_MAX, PROTO_OPTIONAL)

#define PROTO_CLAIM_GROW_FIELDS(F) \
    PROTO_ESTATE_FIELDS(F) \
    PROTO_TILE_FIELDS(F) \
    PROTO_EXTENT_FIELDS(F)

// Less than nothing draws gold out.
#define PROTO_CLAIM_PAY_FIELDS(F) \
    PROTO_ESTATE_FIELDS(F) \
    F(INT, gold, -PROTO_AMOUNT_MAX, PROTO_AMOUNT_MAX, PROTO_REQUIRED)

#define PROTO_CLAIM_GRANT_FIELDS(F) \
    PROTO_ESTATE_FIELDS(F) \
    F(TEXT, name,  1, PROTO_NAME_MAX, PROTO_OPTIONAL) \
    F(TEXT, group, 1, PROTO_KEY_MAX,  PROTO_OPTIONAL) \
    PROTO_RIGHTS_FIELDS(F)

#define PROTO_CLAIM_NAME_FIELDS(F) \
    PROTO_ESTATE_FIELDS(F) \
    F(TEXT, name, 1, PROTO_NAME_MAX, PROTO_REQUIRED)

// Floors and the like fill the box. An edge runs from the tile's north-west corner: `width` east,
// `depth` south, round the box with both, and with neither along the side `way`.
#define PROTO_SPOT_FIELDS(F) \
    PROTO_ESTATE_FIELDS(F) \
    PROTO_TILE_FIELDS(F) \
    F(INT,       level, 0, PROTO_LEVEL_MAX,     PROTO_OPTIONAL) \
    PROTO_EXTENT_FIELDS(F) \
    F(DIRECTION, way,   0, DIRECTION_COUNT - 1, PROTO_OPTIONAL)

#define PROTO_BUILD_FIELDS(F) \
    PROTO_SPOT_FIELDS(F) \
    F(TEXT, key,    1, PROTO_KEY_MAX,    PROTO_REQUIRED) \
    F(INT,  colour, 0, PROTO_COLOUR_MAX, PROTO_OPTIONAL) \
    F(BOOL, plan,   0, 1,                PROTO_OPTIONAL)

// Whatever is where `key` would be built; with no key, all in the box from that level up. With
// `plan`, only what is planned or ruined.
#define PROTO_DEMOLISH_FIELDS(F) \
    PROTO_SPOT_FIELDS(F) \
    F(TEXT, key,  1, PROTO_KEY_MAX, PROTO_OPTIONAL) \
    F(BOOL, plan, 0, 1,             PROTO_OPTIONAL)

// With no width, the whole claim.
#define PROTO_DELIVER_FIELDS(F) \
    PROTO_ESTATE_FIELDS(F) \
    F(INT, x, 0, PROTO_COORDINATE_MAX, PROTO_OPTIONAL) \
    F(INT, y, 0, PROTO_COORDINATE_MAX, PROTO_OPTIONAL) \
    PROTO_EXTENT_FIELDS(F)

#define PROTO_LOCK_FIELDS(F) \
    PROTO_SPOT_FIELDS(F) \
    F(BOOL, on, 0, 1, PROTO_REQUIRED)

// A kind and a style of building. No width or depth selects its least.
#define PROTO_BLUEPRINT_FIELDS(F) \
    F(TEXT,      key,   1, PROTO_KEY_MAX,       PROTO_OPTIONAL) \
    F(TEXT,      style, 1, PROTO_KEY_MAX,       PROTO_OPTIONAL) \
    PROTO_EXTENT_FIELDS(F) \
    F(DIRECTION, way,   0, DIRECTION_COUNT - 1, PROTO_OPTIONAL) \
    F(INT,       seed,  0, INT32_MAX,           PROTO_OPTIONAL)

// What the generator can draw: a kind with its sizes, or a style with none.
#define PROTO_DRAWING_FIELDS(F) \
    F(TEXT, key,       1, PROTO_KEY_MAX,        PROTO_REQUIRED) \
    F(TEXT, name,      1, PROTO_NAME_MAX,       PROTO_OPTIONAL) \
    PROTO_EXTENT_FIELDS(F) \
    F(INT,  max_width, 0, PROTO_CLAIM_SIDE_MAX, PROTO_OPTIONAL) \
    F(INT,  max_depth, 0, PROTO_CLAIM_SIDE_MAX, PROTO_OPTIONAL)

// `stall` is the stall's container, and `item` lies in it. A price is in gold, for each.
#define PROTO_STALL_FIELDS(F) \
    F(ID, stall, 1, PROTO_ID_MAX, PROTO_REQUIRED)

#define PROTO_STALL_PRICE_FIELDS(F) \
    PROTO_STALL_FIELDS(F) \
    F(ID,  item,  1, PROTO_ID_MAX,     PROTO_REQUIRED) \
    F(INT, price, 0, PROTO_AMOUNT_MAX, PROTO_REQUIRED)

#define PROTO_STALL_BUY_FIELDS(F) \
    PROTO_STALL_PRICE_FIELDS(F) \
    F(INT, amount, 1, PROTO_AMOUNT_MAX, PROTO_OPTIONAL)

typedef struct ProtoClaim { PROTO_CLAIM_FIELDS(PROTO_MEMBER) } ProtoClaim;
typedef struct ProtoPiece { PROTO_PIECE_FIELDS(PROTO_MEMBER) } ProtoPiece;
typedef struct ProtoGrant { PROTO_GRANT_FIELDS(PROTO_MEMBER) } ProtoGrant;
typedef struct ProtoTenure { PROTO_TENURE_FIELDS(PROTO_MEMBER) } ProtoTenure;
typedef struct ProtoSupply { PROTO_SUPPLY_FIELDS(PROTO_MEMBER) } ProtoSupply;
typedef struct ProtoDrawing { PROTO_DRAWING_FIELDS(PROTO_MEMBER) } ProtoDrawing;
// clang-format on

// Each as one JSON object, in the form that the protocol and the store share.
void proto_claim_write(const ProtoClaim *claim, JsonWriter *json);
bool proto_claim_read(JsonValue object, ProtoClaim *claim, Error *err);
void proto_piece_write(const ProtoPiece *piece, JsonWriter *json);
bool proto_piece_read(JsonValue object, ProtoPiece *piece, Error *err);
void proto_grant_write(const ProtoGrant *grant, JsonWriter *json);
bool proto_grant_read(JsonValue object, ProtoGrant *grant, Error *err);

// The compact form for the bus.
void proto_claim_pack(const ProtoClaim *claim, Buffer *out);
bool proto_claim_unpack(Reader *in, ProtoClaim *claim);
void proto_grant_pack(const ProtoGrant *grant, Buffer *out);
bool proto_grant_unpack(Reader *in, ProtoGrant *grant);
void proto_piece_pack(const ProtoPiece *piece, Buffer *out);
bool proto_piece_unpack(Reader *in, ProtoPiece *piece);

#endif
