#include "server/gateway/estates.h"

static void free_estate(WatchedEstate *estate)
{
    buffer_free(&estate->pieces);
    buffer_free(&estate->new_pieces);
}

void watched_estates_free(WatchedEstates *estates)
{
    ARRAY_FOR_EACH (WatchedEstate, estate, estates)
        free_estate(estate);
    ARRAY_FREE(estates);
}

static WatchedEstate *estate_for(WatchedEstates *estates, const ProtoClaim *claim)
{
    ARRAY_FOR_EACH (WatchedEstate, estate, estates)
        if (estate->claim.id == claim->id)
            return estate;
    if (!claim->whole)
        return NULL;
    ARRAY_PUSH(estates, (WatchedEstate){.claim.gone = true});
    return ARRAY_LAST(estates);
}

static void add_pieces(Buffer *list, Id claim, const ProtoPiece *pieces, size_t count)
{
    JsonWriter json = {list, list->size > 0};
    for (size_t i = 0; i < count; i++) {
        ProtoPiece piece = pieces[i];
        piece.claim = claim;
        proto_piece_write(&piece, &json);
    }
}

static void apply_claim(WatchedEstate *estate, const ClaimNews *news, const ProtoPiece *pieces,
                        bool trusted)
{
    const ProtoClaim *claim = &news->claim;
    if (claim->whole) {
        estate->listed = true;
        estate->replaced |= !trusted || estate->claim.gone || estate->digest != news->digest ||
                            claim_digest(claim) != claim_digest(&estate->claim);
        buffer_clear(&estate->pieces);
    } else {
        estate->changed = true;
        add_pieces(&estate->new_pieces, claim->id, pieces, news->piece_count);
    }
    add_pieces(&estate->pieces, claim->id, pieces, news->piece_count);
    estate->claim = *claim;
    estate->claim.whole = false;
    estate->digest = news->digest;
}

void watched_estates_apply(WatchedEstates *estates, const EstateNews *news, bool whole,
                           bool trusted)
{
    ARRAY_FOR_EACH (WatchedEstate, estate, estates)
        estate->listed = false;
    size_t next = 0;
    ARRAY_FOR_EACH (const ClaimNews, each, &news->claims) {
        WatchedEstate *estate = estate_for(estates, &each->claim);
        if (estate)
            apply_claim(estate, each, each->piece_count ? &news->pieces.items[next] : NULL,
                        trusted);
        next += each->piece_count;
    }
    ARRAY_FOR_EACH (WatchedEstate, estate, estates)
        estate->claim.gone |= whole && !estate->listed;
}

static bool is_within(TileBox box, TileBox sight)
{
    return box.width > 0 && sight.width > 0 && tile_boxes_overlap(box, sight);
}

void watched_estates_tell(const WatchedEstates *estates, TileBox before, TileBox now,
                          ProtoUpdate *update)
{
    ARRAY_FOR_EACH (const WatchedEstate, estate, estates) {
        bool known = is_within(estate->told_box, before);
        bool seen = !estate->claim.gone && is_within(claim_box(&estate->claim), now);
        if (known == seen && !(seen && (estate->changed || estate->replaced)))
            continue;
        ProtoClaim claim = estate->claim;
        claim.gone = !seen;
        claim.whole = seen && (!known || estate->replaced);
        proto_update_add_claim(update, &claim);
        const Buffer *pieces = claim.whole ? &estate->pieces : &estate->new_pieces;
        if (seen)
            proto_update_add_encoded(update, PROTO_LIST_PIECES, pieces->bytes, pieces->size);
    }
}

void watched_estates_settle(WatchedEstates *estates)
{
    for (size_t i = estates->count; i-- > 0;) {
        WatchedEstate *estate = &estates->items[i];
        buffer_clear(&estate->new_pieces);
        estate->told_box = claim_box(&estate->claim);
        estate->changed = estate->replaced = false;
        if (estate->claim.gone) {
            free_estate(estate);
            ARRAY_REMOVE(estates, i);
        }
    }
}
