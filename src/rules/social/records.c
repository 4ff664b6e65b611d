#include "rules/social/records.h"

#include "proto/names.h"

const Presence *presence_named(const Gazette *gazette, const char *name)
{
    GAZETTE_FOR_EACH (Presence, each, gazette, GAZETTE_PRESENCE)
        if (proto_names_match(each->name, name))
            return each;
    return NULL;
}

bool presence_has(const Gazette *gazette, Id character)
{
    return gazette_find(gazette, GAZETTE_PRESENCE, character) != NULL;
}

Fellowship fellowship_of(const Gazette *gazette, Id character)
{
    const PartyMember *member = gazette_find(gazette, GAZETTE_MEMBER, character);
    for (int turns = 1; member && !member->leader && turns < PROTO_PARTY_MAX; turns++)
        member = gazette_find(gazette, GAZETTE_MEMBER, member->next);
    Fellowship party = {0};
    while (member && party.count < PROTO_PARTY_MAX &&
           (!party.count || member->id != party.members[0].id)) {
        party.members[party.count++] = *member;
        member = gazette_find(gazette, GAZETTE_MEMBER, member->next);
    }
    return party;
}
