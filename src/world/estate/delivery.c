#include "world/estate/delivery.h"

#include "world/estate/support.h"

typedef struct Work {
    EstatePiece piece;
    int64_t turn;
} Work;

typedef ARRAY(Work) Works;

static int compare_turns(const void *a, const void *b)
{
    int64_t first = ((const Work *)a)->turn, second = ((const Work *)b)->turn;
    return (first > second) - (first < second);
}

static EstatePiece finished(EstatePiece piece)
{
    piece.state = PIECE_STANDING;
    piece.damage = 0;
    return piece;
}

// A storey's floor, then what bears, its roof, and its furniture; each outwards from its supports.
static Works list_works(const Estate *estate, TileBox box)
{
    Estate *complete = estate_copy(estate);
    ARRAY_FOR_EACH (EstatePiece, piece, &complete->pieces)
        piece->state = PIECE_STANDING;
    uint8_t *strains = estate_strains(complete);
    estate_destroy(complete);
    Works works = {0};
    for (size_t i = 0; i < estate->pieces.count; i++) {
        const EstatePiece *piece = &estate->pieces.items[i];
        const PieceDef *def = piece->def;
        bool stands = piece->state == PIECE_STANDING;
        if ((stands && !piece->damage) || !estate_piece_lies_in(piece, box))
            continue;
        int64_t stage = piece_def_is_floor(def)                                ? 0
                        : piece_def_is_wall(def) || def->shape == PIECE_PILLAR ? 1
                        : def->shape == PIECE_ROOF                             ? 2
                                                                               : 3;
        stage = stands ? 0 : 1 + piece->place.level * 4 + stage;
        int64_t tile = (int64_t)piece->place.y << 16 | piece->place.x;
        int64_t turn = ((stage << 8 | strains[i]) << 32 | tile) << 8 | piece->place.level << 4 |
                       estate_slot_of(piece);
        ARRAY_PUSH(&works, (Work){*piece, turn});
    }
    free(strains);
    ARRAY_SORT(&works, compare_turns);
    return works;
}

// Adds the piece's work to the bill, unless that would be more than there is.
static bool afford(Invoice *bill, const Invoice *at_hand, const EstatePiece *piece)
{
    InvoiceLine lines[PIECE_MAX_NEEDS];
    Invoice own = {lines, 0, PIECE_MAX_NEEDS};
    invoice_add_work(&own, piece);
    ARRAY_FOR_EACH (const InvoiceLine, line, &own)
        if (invoice_amount(at_hand, line->item) - invoice_amount(bill, line->item) < line->amount)
            return false;
    invoice_add_work(bill, piece);
    return true;
}

Proposal propose_delivery(const BuildSite *site, TileBox box, const Invoice *at_hand)
{
    Works works = list_works(site->estate, box);
    Estate *trial = estate_copy(site->estate);
    Invoice reserved = {0};
    bool short_of_materials = false;
    size_t chosen = 0;
    ARRAY_FOR_EACH (const Work, work, &works) {
        EstatePiece piece = finished(work->piece);
        if (work->piece.state != PIECE_STANDING && piece_check_ground(site, &piece).error)
            continue;
        if (!afford(&reserved, at_hand, &work->piece)) {
            short_of_materials = true;
            continue;
        }
        estate_put(trial, piece);
        works.items[chosen++] = *work;
    }
    uint8_t *strains = estate_strains(trial);
    Proposal proposal = {estate_copy(site->estate)};
    for (const Work *work = works.items; chosen > 0; chosen--, work++) {
        const EstatePiece *piece =
            estate_at(trial, work->piece.place, estate_slot_of(&work->piece));
        if (strains[piece - trial->pieces.items] == SUPPORT_NONE)
            continue;
        Place below = {piece->place.x, piece->place.y, piece->place.level - 1};
        const EstatePiece *roof = estate_at(proposal.after, below, ESTATE_ROOF);
        if (roof && piece_def_is_floor(piece->def))
            estate_remove(proposal.after, roof);
        estate_put(proposal.after, *piece);
        invoice_add_work(&proposal.cost, &work->piece);
    }
    if (!proposal.after->log.count) {
        proposal.error = short_of_materials ? PROTO_ERROR_NO_MATERIALS : PROTO_ERROR_BAD_STATE;
        proposal.why = short_of_materials ? "You lack the materials for what is to be done."
                       : works.count
                           ? "What is planned there has no support, or is in somebody's way."
                           : "Nothing there is planned or damaged.";
    }
    free(strains);
    estate_destroy(trial);
    ARRAY_FREE(&reserved);
    ARRAY_FREE(&works);
    return proposal;
}
