#include "proto/realms.h"

#include "base/text.h"

unsigned proto_oath_powers(const ProtoOath *oath)
{
    if (!oath || !oath->realm)
        return 0;
    if (!oath->liege)
        return RANK_PURSE | RANK_SWORD | RANK_CROWN;
    bool regent = text_equal(oath->rank, "regent");
    return (regent || text_equal(oath->rank, "steward") ? RANK_PURSE : 0U) |
           (regent || text_equal(oath->rank, "marshal") ? RANK_SWORD : 0U);
}

bool proto_pact_binds(const ProtoPact *pact, const char *kind, Id a, Id b)
{
    return ((pact->first == a && pact->second == b) || (pact->first == b && pact->second == a)) &&
           text_equal(pact->kind, kind);
}
