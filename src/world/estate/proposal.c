#include "world/estate/proposal.h"

#include "base/memory.h"
#include "world/estate/drag.h"
#include "world/estate/laid.h"
#include "world/estate/support.h"

void proposal_free(Proposal *proposal)
{
    estate_destroy(proposal->after);
    ARRAY_FREE(&proposal->misfits);
    ARRAY_FREE(&proposal->cost);
    ARRAY_FREE(&proposal->refund);
    *proposal = (Proposal){0};
}

static void refuse(Proposal *proposal, ProtoError error, const char *why)
{
    if (!proposal->error) {
        proposal->error = error;
        proposal->why = why;
    }
}

static void add_misfit(Proposal *proposal, Misfit misfit)
{
    ARRAY_PUSH(&proposal->misfits, misfit);
    refuse(proposal, misfit.error, misfit.why);
}

static bool is_dry(const BuildSite *site, Place at)
{
    return terrain_is_walkable(world_terrain(site->map, at.x, at.y));
}

static Misfit check_tile(const BuildSite *site, const EstatePiece *piece, Place at)
{
    const Estate *estate = site->estate;
    PieceShape shape = piece->def->shape;
    bool fills = estate_slot_of(piece) == ESTATE_OBJECT;
    if (piece->def->tier > estate->claim.tier)
        return (Misfit){*piece, PROTO_ERROR_FORBIDDEN, "That takes a greater charter."};
    if (fills && place_equal(at, claim_stone(&estate->claim)))
        return (Misfit){*piece, PROTO_ERROR_BLOCKED, "The claim stone stands there."};
    if (fills && piece->state == PIECE_STANDING && site->is_occupied &&
        site->is_occupied(site->context, at))
        return (Misfit){*piece, PROTO_ERROR_BLOCKED, "Somebody is standing there."};
    if (at.level > 0 || shape == PIECE_ROOF || shape == PIECE_HUNG || shape == PIECE_BRIDGE)
        return (Misfit){0};

    Place other = piece_def_is_edge(piece->def) ? place_toward(at, (Direction)piece->way) : at;
    bool bridged = shape != PIECE_FLOOR &&
                   (estate_at(estate, at, ESTATE_FLOOR) || estate_at(estate, other, ESTATE_FLOOR));
    if (bridged)
        return (Misfit){0};
    if (!is_dry(site, at) && !is_dry(site, other))
        return (Misfit){*piece, PROTO_ERROR_BLOCKED, "That needs firm ground, or a bridge."};
    Place dry = is_dry(site, at) ? at : other;
    bool levels = shape != PIECE_OBJECT && shape != PIECE_RUG && shape != PIECE_FENCE;
    int32_t relief = world_natural_height(site->map, dry.x, dry.y) - estate->claim.height;
    if (levels && abs(relief) > PROPOSAL_MAX_RELIEF)
        return (Misfit){*piece, PROTO_ERROR_BLOCKED,
                        relief > 0 ? "The ground there is too high. Dig it down first."
                                   : "The ground there is too low. Raise it first."};
    return (Misfit){0};
}

Misfit piece_check_ground(const BuildSite *site, const EstatePiece *piece)
{
    TileBox box = estate_footprint(piece);
    Misfit misfit = {0};
    for (int32_t i = 0; !misfit.error && i < box.width * box.depth; i++)
        misfit = check_tile(
            site, piece, (Place){box.x + i % box.width, box.y + i / box.width, piece->place.level});
    if (piece->def->shape == PIECE_BRIDGE && piece->place.level == 0 &&
        world_tile_height(site->map, box.x, box.y) > site->estate->claim.height)
        return (Misfit){*piece, PROTO_ERROR_BLOCKED, "A bridge there would be under the ground."};
    return misfit;
}

static Place upstairs(Place at, int32_t storeys)
{
    return (Place){at.x, at.y, at.level + storeys};
}

static bool has_step(const Estate *estate, Place at)
{
    const EstatePiece *piece = estate_at(estate, at, ESTATE_OBJECT);
    return piece && piece->def->shape == PIECE_STAIR;
}

// What a drag passes over: its own like, a stair's well, the openings of a wall.
static bool is_needless(const Estate *estate, const EstatePiece *piece, bool dragged)
{
    const EstatePiece *old = estate_at(estate, piece->place, estate_slot_of(piece));
    bool stands = old && old->state == PIECE_STANDING;
    if (old && (stands || piece->state != PIECE_STANDING) && old->def == piece->def &&
        old->way == piece->way && old->colour == piece->colour &&
        place_equal(old->place, piece->place))
        return true;
    if (stands && piece->state != PIECE_STANDING)
        return true;
    if (piece_def_is_floor(piece->def))
        return has_step(estate, upstairs(piece->place, -1));
    if (piece->def->shape == PIECE_ROOF)
        return estate_at(estate, upstairs(piece->place, 1), ESTATE_FLOOR) ||
               has_step(estate, piece->place);
    return dragged && stands && piece_def_is_edge(piece->def) &&
           (piece->def->shape == PIECE_WALL
                ? old->def->shape > PIECE_WALL
                : piece->def->shape < PIECE_WALL && piece_def_is_wall(old->def));
}

static Misfit check_room(const BuildSite *site, const Estate *estate, const EstatePiece *piece)
{
    EstateSlot slot = estate_slot_of(piece);
    if (piece->place.level + (piece->def->shape == PIECE_STAIR) >= ESTATE_LEVELS)
        return (Misfit){*piece, PROTO_ERROR_BLOCKED, "Nothing can be built so high."};
    if (!estate_holds(estate, piece))
        return (Misfit){*piece, PROTO_ERROR_FORBIDDEN, "That is outside your land."};
    TileBox box = estate_footprint(piece);
    for (int32_t i = 0; slot <= ESTATE_OBJECT && slot != ESTATE_FLOOR && i < box.width * box.depth;
         i++) {
        Place at = {box.x + i % box.width, box.y + i / box.width, piece->place.level};
        if (estate_standing(estate, at, slot))
            return (Misfit){*piece, PROTO_ERROR_BLOCKED, "Something already stands there."};
        if (at.level > 0 && piece->state == PIECE_STANDING &&
            !estate_standing(estate, at, ESTATE_FLOOR))
            return (Misfit){*piece, PROTO_ERROR_BLOCKED, "That needs a floor under it."};
        const EstatePiece *west = at.x > box.x ? estate_standing(estate, at, ESTATE_WEST) : NULL;
        if (west || (at.y > box.y && estate_standing(estate, at, ESTATE_NORTH)))
            return (Misfit){*piece, PROTO_ERROR_BLOCKED, "A wall is in the way."};
    }
    return piece_check_ground(site, piece);
}

static void take_away(Estate *estate, Place at, EstateSlot slot, bool if_standing)
{
    const EstatePiece *piece = estate_at(estate, at, slot);
    if (piece && (if_standing || piece->state != PIECE_STANDING))
        estate_remove(estate, piece);
}

// A storey takes the place of a roof, and a stair opens its own well.
static Misfit make_way(Estate *estate, const EstatePiece *piece)
{
    bool stands = piece->state == PIECE_STANDING;
    if (piece_def_is_floor(piece->def))
        take_away(estate, upstairs(piece->place, -1), ESTATE_ROOF, stands);
    if (piece->def->shape != PIECE_STAIR)
        return (Misfit){0};
    if (estate_standing(estate, upstairs(piece->place, 1), ESTATE_OBJECT))
        return (Misfit){*piece, PROTO_ERROR_BLOCKED, "Something stands over that stair."};
    if (!stands && estate_standing(estate, upstairs(piece->place, 1), ESTATE_FLOOR))
        return (Misfit){*piece, PROTO_ERROR_BLOCKED, "There is a floor over that stair."};
    take_away(estate, upstairs(piece->place, 1), ESTATE_FLOOR, stands);
    take_away(estate, upstairs(piece->place, 1), ESTATE_RUG, stands);
    take_away(estate, piece->place, ESTATE_ROOF, stands);
    return (Misfit){0};
}

static const char *why_it_falls(const EstatePiece *piece, bool is_new)
{
    if (!is_new)
        return "That holds up something else.";
    if (piece->def->shape == PIECE_HUNG)
        return "That hangs on a plain wall.";
    return piece_def_is_edge(piece->def) ? "That needs a wall or a firm floor under it."
                                         : "That is too far from a wall or a pillar.";
}

// What hung on a wall that has gone goes with it.
static void check_support(const BuildSite *site, Proposal *proposal)
{
    Estate *after = proposal->after;
    uint8_t *strains = estate_strains(after), *strains_before = NULL;
    EstatePieces unhung = {0};
    for (size_t i = 0; i < after->pieces.count; i++) {
        const EstatePiece *piece = &after->pieces.items[i];
        if (piece->state != PIECE_STANDING || strains[i] != SUPPORT_NONE)
            continue;
        const EstatePiece *old = estate_standing(site->estate, piece->place, estate_slot_of(piece));
        bool is_new = !old || old->def != piece->def;
        // Content may have shortened a span since it was built, and that is not this order's doing.
        strains_before = strains_before ? strains_before : estate_strains(site->estate);
        if (!is_new && strains_before[old - site->estate->pieces.items] == SUPPORT_NONE)
            continue;
        if (!is_new && piece->def->shape == PIECE_HUNG)
            ARRAY_PUSH(&unhung, *piece);
        else
            add_misfit(proposal,
                       (Misfit){*piece, PROTO_ERROR_BLOCKED, why_it_falls(piece, is_new)});
    }
    ARRAY_FOR_EACH (const EstatePiece, piece, &unhung)
        take_away(after, piece->place, estate_slot_of(piece), true);
    ARRAY_FREE(&unhung);
    free(strains);
    free(strains_before);
}

static void check_limits(const BuildSite *site, Proposal *proposal)
{
    const LandDef *land = &site->catalog->ruleset.land;
    const Estate *after = proposal->after;
    if (after->pieces.count > site->estate->pieces.count &&
        after->pieces.count > estate_piece_limit(&after->claim, land))
        refuse(proposal, PROTO_ERROR_TOO_MANY, "This claim has room for no more pieces.");
    int32_t chests = 0, added = 0;
    ARRAY_FOR_EACH (const EstatePiece, piece, &after->pieces)
        chests += piece->def->holds[0] != '\0';
    ARRAY_FOR_EACH (const EstateChange, change, &after->log)
        added += !change->piece.def->holds[0] ? 0 : change->gone ? -1 : 1;
    if (added > 0 && chests > land->chests_each)
        refuse(proposal, PROTO_ERROR_TOO_MANY, "This claim has room for no more chests.");
}

Proposal propose_building(const BuildSite *site, const ProtoBuild *order)
{
    Proposal proposal = {estate_copy(site->estate)};
    const PieceDef *def = catalog_piece(site->catalog, order->key);
    if (!def) {
        refuse(&proposal, PROTO_ERROR_NOT_FOUND, "There is no such piece.");
        return proposal;
    }
    EstatePieces pieces =
        drag_pieces(def, (TileBox){order->x, order->y, order->width, order->depth}, order->level,
                    order->way, order->colour);
    ARRAY_FOR_EACH (EstatePiece, piece, &pieces) {
        piece->state = order->plan ? PIECE_PLANNED : PIECE_STANDING;
        if (is_needless(proposal.after, piece, pieces.count > 1))
            continue;
        Misfit misfit = check_room(site, proposal.after, piece);
        misfit = misfit.error ? misfit : make_way(proposal.after, piece);
        if (misfit.error)
            add_misfit(&proposal, misfit);
        else if (!estate_put(proposal.after, *piece))
            refuse(&proposal, PROTO_ERROR_TOO_MANY, "This claim has room for no more pieces.");
    }
    ARRAY_FREE(&pieces);
    if (!proposal.after->log.count)
        refuse(&proposal, PROTO_ERROR_BAD_STATE, "There is nothing to add there.");
    check_limits(site, &proposal);
    if (!order->plan)
        check_support(site, &proposal);
    invoice_changes(&proposal.after->log, &site->catalog->ruleset.land, &proposal.cost,
                    &proposal.refund);
    return proposal;
}

// A flight goes as one.
static void demolish(Estate *estate, const EstatePiece *piece)
{
    EstatePiece step = *piece;
    estate_remove(estate, piece);
    for (int32_t i = 0; step.def->shape == PIECE_STAIR && i < ESTATE_FLIGHT; i++) {
        int32_t ahead = i - step.colour;
        Place at = {step.place.x + ahead * direction_dx((Direction)step.way),
                    step.place.y + ahead * direction_dy((Direction)step.way), step.place.level};
        const EstatePiece *other = estate_at(estate, at, ESTATE_OBJECT);
        if (other && other->def == step.def && other->way == step.way && other->colour == i)
            estate_remove(estate, other);
    }
}

Proposal propose_demolition(const BuildSite *site, const ProtoDemolish *order)
{
    Proposal proposal = {estate_copy(site->estate)};
    const PieceDef *def = catalog_piece(site->catalog, order->key);
    TileBox box = {order->x, order->y, order->width, order->depth};
    EstatePieces named = {0};
    if (def) {
        named = drag_pieces(def, box, order->level, order->way, 0);
        named.count = def->shape == PIECE_STAIR ? 1 : named.count;
    } else if (!order->key[0]) {
        box = (TileBox){box.x, box.y, MAX(box.width, 1), MAX(box.depth, 1)};
        ARRAY_FOR_EACH (const EstatePiece, piece, &site->estate->pieces)
            if (piece->place.level >= order->level && estate_piece_lies_in(piece, box))
                ARRAY_PUSH(&named, *piece);
    }
    ARRAY_FOR_EACH (const EstatePiece, each, &named) {
        const EstatePiece *piece = estate_at(proposal.after, each->place, estate_slot_of(each));
        if (piece && (!order->plan || piece->state != PIECE_STANDING))
            demolish(proposal.after, piece);
    }
    ARRAY_FREE(&named);
    if (!proposal.after->log.count)
        refuse(&proposal, PROTO_ERROR_NOT_FOUND, "There is nothing to take down there.");
    check_support(site, &proposal);
    invoice_changes(&proposal.after->log, &site->catalog->ruleset.land, &proposal.cost,
                    &proposal.refund);
    return proposal;
}

static bool is_vacant(const Estate *estate, const EstatePiece *piece)
{
    TileBox box = estate_footprint(piece);
    for (int32_t i = 0; i < box.width * box.depth; i++) {
        Place at = {box.x + i % box.width, box.y + i / box.width, piece->place.level};
        if (estate_at(estate, at, estate_slot_of(piece)))
            return false;
    }
    return true;
}

Proposal propose_undoing(const BuildSite *site, const EstateChanges *done)
{
    Proposal proposal = {estate_copy(site->estate)};
    for (size_t i = done->count; i-- > 0 && !proposal.error;) {
        EstatePiece piece = done->items[i].piece;
        const EstatePiece *now = estate_at(proposal.after, piece.place, estate_slot_of(&piece));
        bool as_it_was = done->items[i].gone
                             ? is_vacant(proposal.after, &piece)
                             : now && now->def == piece.def && now->state == piece.state &&
                                   now->damage == piece.damage;
        piece.item = 0;
        Misfit misfit = {piece, PROTO_ERROR_CHANGED, "That has changed since."};
        if (as_it_was && now)
            misfit.error = PROTO_OK;
        else if (as_it_was && estate_slot_of(&piece) == ESTATE_OBJECT && piece.place.level == 0)
            misfit = check_room(site, proposal.after, &piece);
        else if (as_it_was)
            misfit = piece_check_ground(site, &piece);
        if (misfit.error)
            add_misfit(&proposal, misfit);
        else
            estate_replay(proposal.after, &(EstateChange){piece, !done->items[i].gone});
    }
    check_limits(site, &proposal);
    if (!proposal.error)
        check_support(site, &proposal);
    return proposal;
}
