#include "rules/estate/harm.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/estate/rights.h"
#include "world/estate/laid.h"
#include "world/estate/support.h"

enum {
    DAMAGE_SAVE_MS = 2000,
    FALLS_SHOWN_MAX = 48, // of one collapse, each as a blow that breaks
};

RegionId harm_owner_of(const Arena *arena, const StaticName *name)
{
    const Static *fixture = world_find_static(arena->desc.map, name->place, name->key);
    const Estate *estate = NULL;
    if (fixture && fixture->built)
        world_piece_of(arena->desc.map, fixture, &estate);
    return estate ? claim_home(&estate->claim) : region_id_of(name->place);
}

Outcome harm_check_blow(const Arena *arena, const Static *fixture, const Source *source)
{
    const Estate *estate = NULL;
    const EstatePiece *piece = world_piece_of(arena->desc.map, fixture, &estate);
    return piece ? claim_check_blow(arena, &estate->claim, piece->def, source)
                 : (Outcome){PROTO_ERROR_FORBIDDEN, "That cannot be broken."};
}

Outcome harm_check_door(const Arena *arena, const Static *door, const Body *body)
{
    const Estate *estate = NULL;
    const EstatePiece *piece = world_piece_of(arena->desc.map, door, &estate);
    Id who = body->player ? body->id : body->creature.master;
    return piece && piece->locked ? claim_check_right(arena, estate, who, RIGHT_ENTER)
                                  : (Outcome){0};
}

// The map shows a change only after the tick, so this looks in the arena's own estate.
static const EstatePiece *own_piece(const Arena *arena, const Static *fixture, Tenure **tenure)
{
    const Estate *shown = NULL;
    const EstatePiece *piece = world_piece_of(arena->desc.map, fixture, &shown);
    *tenure = piece ? tenure_find(arena, shown->claim.id) : NULL;
    return *tenure ? estate_standing((*tenure)->estate, piece->place, estate_slot_of(piece)) : NULL;
}

static void report(Arena *arena, Id striker, const EstatePiece *piece, const char *prop)
{
    ProtoEvent event = {PROTO_EVENT_STRUCK,          striker,
                        .x = piece->place.x,         .y = piece->place.y,
                        .level = piece->place.level, .broken = piece->state != PIECE_STANDING};
    event.damage = event.broken ? piece->def->hits : piece->damage;
    TEXT_COPY(event.key,
              prop ? prop : piece_def_prop(arena->desc.catalog, piece->def, piece->way)->key);
    arena_emit(arena, event);
}

static EstateChange ruin_of(const EstatePiece *piece)
{
    EstateChange change = {*piece};
    change.piece.state = PIECE_RUINED;
    change.piece.damage = 0;
    change.piece.shut = false;
    return change;
}

typedef struct Collapse {
    Arena *arena;
    const Source *source;
    TileBox box;
    EstateChanges fallen;
} Collapse;

static bool crush(void *context, const Sighting *sighting)
{
    const Collapse *collapse = context;
    Place at = sighting->place;
    if (sighting->dead || at.level < 0 || !tile_box_contains(collapse->box, at.x, at.y))
        return false;
    ARRAY_FOR_EACH (const EstateChange, change, &collapse->fallen) {
        const EstatePiece *piece = &change->piece;
        if (piece->place.x != at.x || piece->place.y != at.y ||
            piece->place.level + (piece->def->shape == PIECE_ROOF) <= at.level)
            continue;
        Effect effect = {EFFECT_HARM, *collapse->source, sighting->id,
                         .amount = collapse->arena->ruleset->land.fall_damage,
                         .fixture.key = "collapse"};
        delivery_later(collapse->arena, &effect, 0);
        break;
    }
    return false;
}

static void collapse_unsupported(Arena *arena, Tenure *tenure, const Source *source)
{
    const Estate *estate = tenure->estate;
    Collapse collapse = {arena, source};
    uint8_t *strains = estate_strains(estate);
    // Floors first, so that a chest spills onto what is left.
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < estate->pieces.count; i++) {
            const EstatePiece *piece = &estate->pieces.items[i];
            if (piece->state != PIECE_STANDING || strains[i] != SUPPORT_NONE ||
                piece_def_is_floor(piece->def) == pass)
                continue;
            TileBox own = estate_footprint(piece);
            collapse.box = collapse.fallen.count ? tile_box_union(collapse.box, own) : own;
            ARRAY_PUSH(&collapse.fallen, ruin_of(piece));
        }
    }
    free(strains);
    size_t count = collapse.fallen.count;
    for (size_t i = 0; i < count; i++) {
        tenure_change(arena, tenure, collapse.fallen.items[i]);
        if (i % (count / FALLS_SHOWN_MAX + 1) == 0)
            report(arena, source->actor, &collapse.fallen.items[i].piece, NULL);
    }
    if (count) {
        const EstatePiece *last = &ARRAY_LAST(&collapse.fallen)->piece;
        ProtoEvent event = {PROTO_EVENT_BUILT,
                            .x = collapse.box.x + collapse.box.width / 2,
                            .y = collapse.box.y + collapse.box.depth / 2,
                            .level = last->place.level,
                            .amount = (int32_t)count,
                            .how = "fell"};
        TEXT_COPY(event.key, last->def->key);
        arena_emit(arena, event);
        sighting_any(arena, crush, &collapse);
    }
    ARRAY_FREE(&collapse.fallen);
}

static void hurt(Arena *arena, Tenure *tenure, EstatePiece piece, int32_t hits,
                 const Source *source, const char *prop)
{
    tenure->hurt_at = arena->now;
    if ((int64_t)piece.damage + hits < piece.def->hits) {
        piece.damage = (uint16_t)(piece.damage + hits);
        estate_put(tenure->estate, piece);
        if (!arena->tenures.save_due_at)
            arena->tenures.save_due_at = arena->now + DAMAGE_SAVE_MS;
        report(arena, source->actor, &piece, prop);
        return;
    }
    EstateChange ruin = ruin_of(&piece);
    tenure_change(arena, tenure, ruin);
    report(arena, source->actor, &ruin.piece, NULL);
    collapse_unsupported(arena, tenure, source);
}

void harm_piece(Arena *arena, Tenure *tenure, const EstatePiece *piece, int32_t hits,
                const Source *source)
{
    if (piece->state == PIECE_STANDING && hits > 0)
        hurt(arena, tenure, *piece, hits, source, NULL);
}

void harm_take_blow(Arena *arena, const Static *fixture, const Effect *effect)
{
    Tenure *tenure = NULL;
    const EstatePiece *piece = own_piece(arena, fixture, &tenure);
    if (piece && effect->amount > 0 &&
        !claim_check_blow(arena, &tenure->estate->claim, piece->def, &effect->source).error)
        hurt(arena, tenure, *piece, effect->amount, &effect->source, fixture->kind->key);
}

void harm_work_door(Arena *arena, const Static *door, const Effect *effect)
{
    Tenure *tenure = NULL;
    const EstatePiece *piece = own_piece(arena, door, &tenure);
    const PropDef *prop = catalog_prop(arena->desc.catalog, door->kind->key);
    if (!piece || !prop || piece->def->shape != PIECE_DOOR ||
        piece->shut != (prop->blocks != PROP_BLOCKS_NOTHING))
        return;
    const Source *source = &effect->source;
    if (piece->locked &&
        !(claim_rights(arena, tenure->estate, source->master ? source->master : source->actor) &
          RIGHT_ENTER))
        return;
    EstateChange change = {*piece};
    change.piece.shut = !piece->shut;
    tenure_change(arena, tenure, change);
    ProtoEvent event = {PROTO_EVENT_DOOR, source->actor, .x = door->place.x, .y = door->place.y,
                        .level = door->place.level};
    TEXT_COPY(event.key, prop->toggles);
    TEXT_COPY(event.how, change.piece.shut ? "shut" : "opened");
    arena_emit(arena, event);
}
