#include "world/estate/news.h"

void estate_news_clear(EstateNews *news)
{
    news->claims.count = news->pieces.count = news->grants.count = 0;
}

void estate_news_free(EstateNews *news)
{
    ARRAY_FREE(&news->claims);
    ARRAY_FREE(&news->pieces);
    ARRAY_FREE(&news->grants);
}

static void add_claim(EstateNews *news, const Estate *estate, size_t first_piece)
{
    ARRAY_FOR_EACH (const ProtoGrant, grant, &estate->grants)
        ARRAY_PUSH(&news->grants, *grant);
    ARRAY_PUSH(&news->claims, (ClaimNews){estate->claim, estate->digest,
                                          news->pieces.count - first_piece, estate->grants.count});
}

void estate_news_add_whole(EstateNews *news, const Estate *estate)
{
    size_t first = news->pieces.count;
    estate_list(estate, &news->pieces);
    add_claim(news, estate, first);
    ARRAY_LAST(&news->claims)->claim.whole = true;
}

void estate_news_add_changes(EstateNews *news, Estate *estate)
{
    size_t first = news->pieces.count;
    estate_list_changes(&estate->log, &news->pieces);
    estate->log.count = 0;
    add_claim(news, estate, first);
}

void estate_news_add_gone(EstateNews *news, const ProtoClaim *claim)
{
    ARRAY_PUSH(&news->claims, (ClaimNews){*claim});
    ARRAY_LAST(&news->claims)->claim.gone = true;
}

void estate_news_add_all(EstateNews *news, const EstateNews *more)
{
    ARRAY_FOR_EACH (const ClaimNews, claim, &more->claims)
        ARRAY_PUSH(&news->claims, *claim);
    ARRAY_FOR_EACH (const ProtoPiece, piece, &more->pieces)
        ARRAY_PUSH(&news->pieces, *piece);
    ARRAY_FOR_EACH (const ProtoGrant, grant, &more->grants)
        ARRAY_PUSH(&news->grants, *grant);
}

void estate_news_pack(const EstateNews *news, Buffer *out)
{
    buffer_put_varuint(out, news->claims.count);
    size_t next = 0, next_grant = 0;
    ARRAY_FOR_EACH (const ClaimNews, each, &news->claims) {
        proto_claim_pack(&each->claim, out);
        buffer_put_u64(out, each->digest);
        buffer_put_varuint(out, each->piece_count);
        for (size_t left = each->piece_count; left > 0; left--)
            proto_piece_pack(&news->pieces.items[next++], out);
        buffer_put_varuint(out, each->grant_count);
        for (size_t left = each->grant_count; left > 0; left--)
            proto_grant_pack(&news->grants.items[next_grant++], out);
    }
}

bool estate_news_unpack(Reader *in, EstateNews *news)
{
    estate_news_clear(news);
    for (size_t left = reader_count(in); left > 0 && !in->failed; left--) {
        ClaimNews each = {0};
        proto_claim_unpack(in, &each.claim);
        each.digest = reader_u64(in);
        each.piece_count = reader_count(in);
        ProtoPiece piece;
        for (size_t i = 0; i < each.piece_count && proto_piece_unpack(in, &piece); i++)
            ARRAY_PUSH(&news->pieces, piece);
        each.grant_count = reader_count(in);
        ProtoGrant grant;
        for (size_t i = 0; i < each.grant_count && proto_grant_unpack(in, &grant); i++)
            ARRAY_PUSH(&news->grants, grant);
        ARRAY_PUSH(&news->claims, each);
    }
    if (in->failed)
        estate_news_clear(news);
    return !in->failed;
}
