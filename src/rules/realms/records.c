#include "rules/realms/records.h"

#include "base/text.h"
#include "proto/names.h"

const ProtoOath *oath_of(const Gazette *book, Id character)
{
    const ProtoOath *oath = gazette_find(book, GAZETTE_OATH, character);
    return oath && oath->realm ? oath : NULL;
}

const ProtoRealm *realm_record(const Gazette *book, Id realm)
{
    return gazette_find(book, GAZETTE_REALM, realm);
}

const ProtoRealm *realm_named(const Gazette *book, const char *name)
{
    GAZETTE_FOR_EACH (ProtoRealm, realm, book, GAZETTE_REALM)
        if (proto_names_match(realm->name, name))
            return realm;
    return NULL;
}

const ProtoPact *pact_between(const Gazette *book, const char *kind, Id a, Id b)
{
    GAZETTE_FOR_EACH (ProtoPact, pact, book, GAZETTE_PACT)
        if (proto_pact_binds(pact, kind, a, b))
            return pact;
    return NULL;
}

int oath_depth_under(const Gazette *book, Id character, Id lord)
{
    for (int depth = 0; character && depth <= REALM_MAX_DEPTH; depth++) {
        if (character == lord)
            return depth;
        const ProtoOath *oath = oath_of(book, character);
        character = oath ? oath->liege : 0;
    }
    return -1;
}

bool pact_is_war_of(const ProtoPact *pact, Id realm)
{
    return (pact->first == realm || pact->second == realm) && text_equal(pact->kind, "war");
}

Id war_side_of(const Gazette *book, const ProtoPact *war, Id realm)
{
    if (war->first == realm || war->second == realm)
        return realm;
    bool with_first = pact_between(book, "alliance", realm, war->first);
    bool with_second = pact_between(book, "alliance", realm, war->second);
    return with_first == with_second ? 0 : with_first ? war->first : war->second;
}

const ProtoPact *war_between(const Gazette *book, Id a, Id b, int64_t now, bool at_stake)
{
    const ProtoPact *found = NULL;
    GAZETTE_FOR_EACH (ProtoPact, war, a && b && a != b ? book : NULL, GAZETTE_PACT) {
        if (!text_equal(war->kind, "war") || now < war->begins_at ||
            (at_stake && !pact_is_war_of(war, b)))
            continue;
        if (proto_pact_binds(war, "war", a, b))
            return war;
        Id ours = war_side_of(book, war, a), theirs = ours ? war_side_of(book, war, b) : 0;
        if (theirs && ours != theirs)
            found = war;
    }
    // Nobody is dragged into a war against an ally, or across a truce.
    return found && !pact_between(book, "truce", a, b) && !pact_between(book, "alliance", a, b)
               ? found
               : NULL;
}
