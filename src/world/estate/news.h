// What has happened to estates, on its way from their keeper to maps and to clients.
#ifndef WORLD_ESTATE_NEWS_H
#define WORLD_ESTATE_NEWS_H

#include "world/estate/estate.h"

typedef struct ClaimNews {
    ProtoClaim claim;
    uint64_t digest;                 // of the estate afterwards; 0 if that is unknown
    size_t piece_count, grant_count; // of those that come in the order of their claims
} ClaimNews;

// A zeroed one tells of nothing.
typedef struct EstateNews {
    ARRAY(ClaimNews) claims;
    ProtoPieces pieces;
    ProtoGrants grants; // all of each claim's, every time
} EstateNews;

void estate_news_clear(EstateNews *news); // keeps the memory
void estate_news_free(EstateNews *news);

void estate_news_add_whole(EstateNews *news, const Estate *estate);
void estate_news_add_changes(EstateNews *news, Estate *estate); // and empties its log
void estate_news_add_gone(EstateNews *news, const ProtoClaim *claim);
void estate_news_add_all(EstateNews *news, const EstateNews *more);

void estate_news_pack(const EstateNews *news, Buffer *out);
bool estate_news_unpack(Reader *in, EstateNews *news); // in place of what it held

#endif
