// What `realm` tells a player: all that is public, and the inside of its own realm.
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/realms/envoy.h"
#include "rules/realms/realm.h"
#include "rules/realms/records.h"
#include "rules/social/records.h"

static const char *stance_toward(const Gazette *book, Id own, Id other, int64_t now)
{
    return own == other                                      ? "own"
           : war_between(book, own, other, now, false)       ? "enemy"
           : war_between(book, own, other, INT64_MAX, false) ? "notice"
           : pact_between(book, "alliance", own, other)      ? "ally"
           : pact_between(book, "truce", own, other)         ? "truce"
                                                             : "";
}

static void list_realms(const Arena *arena, Id own, ProtoReply *reply)
{
    ARRAY(ProtoRealm) realms = {0};
    GAZETTE_FOR_EACH (ProtoRealm, each, arena->desc.gazette, GAZETTE_REALM) {
        ProtoRealm realm = *each;
        TEXT_COPY(realm.stance,
                  own ? stance_toward(arena->desc.gazette, own, realm.id, arena->now) : "");
        if (realm.id != own)
            realm.treasury = realm.paid_until = realm.upkeep = 0;
        ARRAY_PUSH(&realms, realm);
    }
    reply->realms = realms.items;
    reply->realm_count = realms.count;
}

static void list_oaths(const Gazette *book, Id asker, Id own, ProtoReply *reply)
{
    ARRAY(ProtoOath) oaths = {0};
    GAZETTE_FOR_EACH (ProtoOath, oath, book, GAZETTE_OATH) {
        if (oath->id != asker && (!own || oath->realm != own))
            continue;
        ARRAY_PUSH(&oaths, *oath);
        ARRAY_LAST(&oaths)->online = presence_has(book, oath->id);
    }
    reply->oaths = oaths.items;
    reply->oath_count = oaths.count;
}

static void list_seats(const Arena *arena, ProtoReply *reply)
{
    ARRAY(ProtoSeat) seats = {0};
    GAZETTE_FOR_EACH (ProtoClaim, claim, arena->desc.gazette, GAZETTE_CLAIM) {
        ProtoSeat seat = {claim->id, .realm = realm_of(arena, claim->owner), claim->stone_x,
                          claim->stone_y};
        TEXT_COPY(seat.name, claim->name);
        if (seat.realm && !claim->plot)
            ARRAY_PUSH(&seats, seat);
    }
    reply->seats = seats.items;
    reply->seat_count = seats.count;
}

#define LIST_WHERE(Type, kind, list, length, condition) \
    do {                                                \
        ARRAY(Type) found = {0};                        \
        GAZETTE_FOR_EACH (Type, each, book, kind)       \
            if (condition)                              \
                ARRAY_PUSH(&found, *each);              \
        reply->list = found.items;                      \
        reply->length = found.count;                    \
    } while (0)

void envoy_list(const Arena *arena, const Body *player, ProtoReply *reply)
{
    const Gazette *book = arena->desc.gazette;
    Id own = realm_of(arena, player->id);
    reply->has_realms = true;
    reply->time = arena->now;
    list_realms(arena, own, reply);
    list_oaths(book, player->id, own, reply);
    list_seats(arena, reply);
    LIST_WHERE(ProtoPact, GAZETTE_PACT, pacts, pact_count, true);
    LIST_WHERE(ProtoFief, GAZETTE_FIEF, fiefs, fief_count, true);
    LIST_WHERE(ProtoLedgerLine, GAZETTE_LEDGER_LINE, ledger, ledger_count, each->realm == own);
    LIST_WHERE(ProtoOverture, GAZETTE_OVERTURE, overtures, overture_count,
               each->from == player->id || each->from == own || envoy_is_for(arena, player, each));
}
