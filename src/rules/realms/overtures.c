// What takes two to agree: an oath, an alliance, a peace. All is judged again when it is accepted.
#include "base/text.h"
#include "proto/names.h"
#include "rules/offices/dispatch.h"
#include "rules/realms/court.h"

enum {
    PERSONAL_MS = 5 * 60 * 1000, // between realms it is a day
    OVERTURES_EACH = 12,
};

static bool make(Plea *plea, const char *kind, Id to, bool personal, int32_t tribute)
{
    ProtoOverture overture = {.from = personal ? plea->asker.id : plea->realm.id,
                              to,
                              .tribute = tribute,
                              plea->now + (personal ? PERSONAL_MS : PROTO_REALM_DAY_MS)};
    TEXT_COPY(overture.kind, kind);
    TEXT_COPY(overture.name, personal ? plea->asker.name : plea->realm.name);
    int made = 0;
    GAZETTE_FOR_EACH (ProtoOverture, other, plea->book, GAZETTE_OVERTURE) {
        if (other->from == overture.from && other->to == to && text_equal(other->kind, kind))
            return false;
        made += other->from == overture.from;
    }
    if (made >= OVERTURES_EACH) {
        COURT_REFUSE(plea, TOO_MANY, "Too many of your offers are waiting for an answer.");
        return false;
    }
    overture.id = office_take_id(plea->office);
    office_publish(plea->office, GAZETTE_OVERTURE, &overture);
    return true;
}

static const Presence *find_person(Plea *plea)
{
    const Presence *other = presence_named(plea->heard, plea->asked->name);
    if (!other)
        COURT_REFUSE(plea, NOT_FOUND, "Nobody of that name is online.");
    return other;
}

void overtures_swear(Plea *plea)
{
    const Presence *lord = find_person(plea);
    if (!lord || !fealty_may_swear(plea, &plea->asker, lord->id))
        return;
    int32_t tribute = oath_of(plea->book, lord->id)->tribute;
    if (make(plea, "oath", lord->id, true, tribute))
        dispatch_notice(&plea->office->out, plea->asker.id,
                        "You offer your oath to %s, who asks a tribute of %d %%.", lord->name,
                        tribute);
}

void overtures_summon(Plea *plea)
{
    const Presence *other = find_person(plea);
    if (other && fealty_may_swear(plea, other, plea->asker.id) &&
        make(plea, "summons", other->id, true, plea->oath.tribute))
        dispatch_notice(&plea->office->out, plea->asker.id, "You ask %s for an oath.", other->name);
}

static bool may_ally(Plea *plea, Id other)
{
    if (pact_between(plea->book, "alliance", plea->realm.id, other))
        COURT_REFUSE(plea, BAD_STATE, "You are allies already.");
    else if (pact_between(plea->book, "war", plea->realm.id, other))
        COURT_REFUSE(plea, BAD_STATE, "Make peace with them first.");
    return !plea->reply->error;
}

static const ProtoPact *find_war(Plea *plea, Id other)
{
    const ProtoPact *war = pact_between(plea->book, "war", plea->realm.id, other);
    if (!war)
        COURT_REFUSE(plea, BAD_STATE, "No war has been declared between you.");
    return war;
}

static void tell_both(Plea *plea, const ProtoRealm *other, const char *offered)
{
    court_tell(plea->office, plea->realm.id, "%s offers %s %s.", plea->asker.name, other->name,
               offered);
    court_tell(plea->office, other->id, "%s offers %s.", plea->realm.name, offered);
}

void overtures_ally(Plea *plea)
{
    ProtoRealm other;
    if (wars_find_other(plea, &other) && may_ally(plea, other.id) &&
        make(plea, "alliance", other.id, false, 0))
        tell_both(plea, &other, "an alliance");
}

void overtures_sue_for_peace(Plea *plea)
{
    ProtoRealm other;
    if (wars_find_other(plea, &other) && find_war(plea, other.id) &&
        make(plea, "peace", other.id, false, 0))
        tell_both(plea, &other, "peace");
}

// The newest of that name and kind, where those are given.
static bool take(Plea *plea, ProtoOverture *taken)
{
    const ProtoRealmDeed *asked = plea->asked;
    bool speaks_for_realm = proto_oath_powers(&plea->oath) & RANK_SWORD;
    *taken = (ProtoOverture){0};
    GAZETTE_FOR_EACH (ProtoOverture, each, plea->book, GAZETTE_OVERTURE)
        if ((each->to == plea->asker.id || (speaks_for_realm && each->to == plea->realm.id)) &&
            (!asked->name[0] || proto_names_match(each->name, asked->name)) &&
            (!asked->key[0] || text_equal(each->kind, asked->key)))
            *taken = *each;
    if (taken->id)
        office_withdraw(plea->office, GAZETTE_OVERTURE, taken->id);
    else
        COURT_REFUSE(plea, NOT_FOUND, "There is no such offer for you to answer.");
    return taken->id != 0;
}

static void accept_oath(Plea *plea, const ProtoOverture *overture)
{
    Presence other = {overture->from};
    TEXT_COPY(other.name, overture->name);
    bool summoned = text_equal(overture->kind, "summons");
    Presence vassal = summoned ? plea->asker : other;
    Id liege = summoned ? other.id : plea->asker.id;
    if (fealty_may_swear(plea, &vassal, liege))
        fealty_bind(plea->office, vassal, liege, 0);
}

void overtures_accept(Plea *plea)
{
    Office *office = plea->office;
    ProtoOverture overture;
    if (!take(plea, &overture))
        return;
    if (overture.to == plea->asker.id) {
        accept_oath(plea, &overture);
    } else if (!realm_record(plea->book, overture.from)) {
        COURT_REFUSE(plea, NOT_FOUND, "That realm is no more.");
    } else if (text_equal(overture.kind, "peace")) {
        const ProtoPact *war = find_war(plea, overture.from);
        if (!war)
            return;
        wars_end(office, *war);
        court_tell(office, 0, "%s and %s have made peace.", overture.name, plea->realm.name);
    } else if (may_ally(plea, overture.from)) {
        wars_add_pact(office, (ProtoPact){.kind = "alliance", overture.from, overture.to});
        court_tell(office, 0, "%s and %s are allied.", overture.name, plea->realm.name);
    }
}

void overtures_decline(Plea *plea)
{
    ProtoOverture overture;
    if (!take(plea, &overture))
        return;
    if (overture.to == plea->asker.id)
        dispatch_notice(&plea->office->out, overture.from, "%s declines.", plea->asker.name);
    else
        court_tell(plea->office, overture.from, "%s declines your offer.", plea->realm.name);
}
