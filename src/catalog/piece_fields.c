// The field tables of pieces and of the ruleset's land.
#include "base/text.h"
#include "catalog/field_tables.h"
#include "catalog/fields.h"
#include "catalog/pieces.h"

static const char *const SHAPES[PIECE_SHAPE_COUNT] = {
    "object", "pillar", "rug",     "hung", "stair",  "floor",   "bridge",
    "roof",   "fence",  "parapet", "wall", "window", "doorway", "door"};

const PieceDef *catalog_piece(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_PIECES), key);
}

const PropDef *piece_def_prop(const Catalog *catalog, const PieceDef *def, Direction way)
{
    const char *suffix = way == DIRECTION_E ? "e" : "s";
    if (piece_def_is_edge(def))
        suffix = way == DIRECTION_W ? "y" : "x";
    else if (def->shape == PIECE_STAIR)
        suffix = direction_name(way);
    else if (def->shape == PIECE_ROOF)
        suffix = "peak";
    char key[2 * KEY_SIZE];
    TEXT_FORMAT(key, "%s_%s", def->prop, suffix);
    const PropDef *prop = catalog_prop(catalog, key);
    return prop ? prop : catalog_prop(catalog, def->prop);
}

bool piece_def_check(const Catalog *catalog, const PieceDef *def, Error *err)
{
    for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way += 2) {
        const PropDef *prop = piece_def_prop(catalog, def, way);
        if (!prop)
            return error_set(err, "there is no prop \"%s\" for each way that it turns", def->prop);
        bool turned = way == DIRECTION_E;
        if (prop->size_x != (turned ? def->out : def->along) ||
            prop->size_y != (turned ? def->along : def->out))
            return error_set(err, "along and out must be the size of \"%s\"", prop->key);
        if (def->shape == PIECE_DOOR && !prop->toggles[0])
            return error_set(err, "\"%s\" does not open and shut", prop->key);
    }
    const ItemDef *holds = catalog_item(catalog, def->holds);
    if (holds && (!holds->fixed || !holds->container.max_items))
        return error_set(err, "holds: \"%s\" must be a fixed container", def->holds);
    return holds || !def->sells || error_set(err, "it sells, so it must hold something");
}

static const SchemaField NEED_FIELDS[] = {
    {FIELD_KEY(PieceNeed, item), .refers_to = SECTION_ITEMS},
    {FIELD_INT(PieceNeed, amount, 1, 1000), .optional = true, .fallback = 1},
};
static const Schema NEED = {SCHEMA_OF(PieceNeed, "need", NEED_FIELDS)};

static const SchemaField PIECE_FIELDS[] = {
    {FIELD_KEY(PieceDef, key)},
    {FIELD_NAME(PieceDef, name)},
    {FIELD_NAME(PieceDef, group)},
    {FIELD_INT(PieceDef, rank, 0, MAX_AMOUNT), .optional = true},
    {FIELD_CHOICE(PieceDef, shape, SHAPES), .optional = true},
    {FIELD_KEY(PieceDef, prop)},
    {FIELD_INT(PieceDef, along, 1, 4), .optional = true, .fallback = 1},
    {FIELD_INT(PieceDef, out, 1, 4), .optional = true, .fallback = 1},
    {FIELD_BOOL(PieceDef, coloured)},
    {FIELD_LIST(PieceDef, needs, &NEED)},
    {FIELD_INT(PieceDef, hits, 1, MAX_HITS)},
    {FIELD_BOOL(PieceDef, masonry)},
    {FIELD_INT(PieceDef, span, 0, PIECE_MAX_SPAN), .optional = true, .fallback = PIECE_MAX_SPAN},
    {FIELD_KEY(PieceDef, rubble), .optional = true, .refers_to = SECTION_PROPS},
    {FIELD_KEY(PieceDef, post), .optional = true, .refers_to = SECTION_PROPS},
    {FIELD_KEY(PieceDef, frame), .optional = true},
    {FIELD_BOOL(PieceDef, plinth)},
    {FIELD_KEY(PieceDef, gabled), .optional = true},
    {FIELD_BOOL(PieceDef, flue)},
    {FIELD_KEY(PieceDef, holds), .optional = true, .refers_to = SECTION_ITEMS},
    {FIELD_BOOL(PieceDef, sells)},
    {FIELD_BOOL(PieceDef, bed)},
    {FIELD_INT(PieceDef, tier, 0, CHARTER_MAX_TIERS - 1), .optional = true},
};
const Schema piece_schema = {SCHEMA_OF(PieceDef, "piece", PIECE_FIELDS)};

static const SchemaField LAND_FIELDS[] = {
    {FIELD_KEY(LandDef, stone), .refers_to = SECTION_ITEMS},
    {FIELD_KEY(LandDef, stone_prop), .refers_to = SECTION_PROPS},
    {FIELD_KEY(LandDef, plot_prop), .refers_to = SECTION_PROPS},
    {FIELD_INT(LandDef, holding_radius, 2, CLAIM_REACH)},
    {FIELD_INT(LandDef, holdings_each, 0, 100)},
    {FIELD_INT(LandDef, plots_each, 0, 100)},
    {FIELD_INT(LandDef, plot_gold, 0, 100)},
    {FIELD_INT(LandDef, land_gold, 0, 100)},
    {FIELD_INT(LandDef, pieces_per_tile, 1, 50)},
    {FIELD_INT(LandDef, chests_each, 0, 100)},
    {FIELD_INT(LandDef, upkeep_hours, 1, 24 * 30)},
    {FIELD_INT(LandDef, upkeep_gold, 0, MAX_AMOUNT)},
    {FIELD_INT(LandDef, tiles_per_gold, 1, MAX_AMOUNT)},
    {FIELD_INT(LandDef, pieces_per_gold, 1, MAX_AMOUNT)},
    {FIELD_INT(LandDef, free_terms, 1, 1000)},
    {FIELD_INT(LandDef, ruin_terms, 1, 1000)},
    {FIELD_INT(LandDef, refund_percent, 0, 100)},
    {FIELD_INT(LandDef, undo_seconds, 0, MAX_SECONDS)},
    {FIELD_INT(LandDef, quiet_seconds, 0, MAX_SECONDS)},
    {FIELD_INT(LandDef, fall_damage, 0, MAX_DAMAGE)},
};
const Schema land_schema = {SCHEMA_OF(LandDef, "land", LAND_FIELDS)};
