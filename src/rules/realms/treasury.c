// A realm's gold and its ledger, the tribute that climbs to it, and the fiefs that it pays for.
#include <inttypes.h>

#include "base/maths.h"
#include "base/text.h"
#include "proto/names.h"
#include "rules/realms/court.h"
#include "rules/trade/purse.h"

enum {
    LEDGER_LINES = 40, // of each realm
    MERGE_MS = 3600000,
};

void treasury_book(Office *office, Id realm_id, int64_t gold, const char *kind, const char *name)
{
    if (!gold)
        return;
    ProtoRealm realm = court_realm(office, realm_id);
    realm.treasury += gold;
    office_publish(office, GAZETTE_REALM, &realm);

    const ProtoLedgerLine *newest = NULL;
    Id oldest = 0;
    int count = 0;
    GAZETTE_FOR_EACH (ProtoLedgerLine, line, office->own, GAZETTE_LEDGER_LINE) {
        if (line->realm != realm_id)
            continue;
        oldest = count++ ? oldest : line->id;
        newest = line;
    }
    bool repeats = newest && office->now - newest->at < MERGE_MS &&
                   (newest->gold < 0) == (gold < 0) && text_equal(newest->kind, kind) &&
                   text_equal(newest->name, name);
    ProtoLedgerLine line =
        repeats ? *newest : (ProtoLedgerLine){office_take_id(office), realm_id, .at = office->now};
    TEXT_COPY(line.kind, kind);
    TEXT_COPY(line.name, name);
    line.gold += gold;
    line.balance = realm.treasury;
    office_publish(office, GAZETTE_LEDGER_LINE, &line);
    if (!repeats && count >= LEDGER_LINES)
        office_withdraw(office, GAZETTE_LEDGER_LINE, oldest);
}

bool treasury_can_pay(Plea *plea, int32_t gold)
{
    if (plea->realm.treasury < gold)
        COURT_REFUSE(plea, NO_GOLD, "That takes %d gold, and the treasury has %" PRId64 ".", gold,
                     plea->realm.treasury);
    return plea->realm.treasury >= gold;
}

static bool check_amount(Plea *plea)
{
    if (plea->asked->amount <= 0)
        COURT_REFUSE(plea, BAD_AMOUNT, "Say how much gold.");
    return plea->asked->amount > 0;
}

void treasury_deposit(Plea *plea)
{
    plea->price = plea->asked->amount;
    if (check_amount(plea) && plea->office)
        treasury_book(plea->office, plea->realm.id, plea->price, "deposit", plea->asker.name);
}

void treasury_withdraw(Plea *plea)
{
    int32_t gold = plea->asked->amount;
    if (wars_involve(plea->book, plea->realm.id))
        COURT_REFUSE(plea, BAD_STATE,
                     "The treasury is at stake, and sealed until the war is over.");
    if (plea->reply->error || !check_amount(plea) || !treasury_can_pay(plea, gold) || !plea->office)
        return;
    treasury_book(plea->office, plea->realm.id, -gold, "withdrawal", plea->asker.name);
    envoy_send_grant(&plea->office->out.items, plea->asker.id, PURSE_COIN, gold);
}

// Each liege keeps what its own liege does not ask for. The sovereign's share is the realm's.
void treasury_take_tribute(Office *office, Id vassal, int32_t gold)
{
    const ProtoOath *found = oath_of(office->own, vassal);
    if (!found || !found->liege) {
        envoy_send_grant(&office->out.items, vassal, PURSE_COIN, gold);
        return;
    }
    ProtoOath payer = *found;
    int64_t paid = gold,
            carried = gold - gold * (int64_t)office->ruleset->realms.collectors_percent / 100;
    while (payer.liege) {
        payer.paid += paid;
        office_publish(office, GAZETTE_OATH, &payer);
        ProtoOath liege = *oath_of(office->own, payer.liege);
        if (liege.liege) {
            paid = (carried * oath_of(office->own, liege.liege)->tribute + 50) / 100;
            liege.dues += carried - paid;
            carried = paid;
        } else {
            treasury_book(office, liege.realm, carried, "tribute", "");
        }
        payer = liege;
    }
}

// False if nothing has grown yet.
static bool harvest(Office *office, ProtoFief fief)
{
    const RealmsDef *rules = &office->ruleset->realms;
    const MappedProvince *province = province_numbered(office->provinces, (int64_t)fief.id);
    int64_t ms = office->now - fief.collected_at;
    if (!province || !realms_yield(rules, 1, ms))
        return false;
    if (!province->yield_count)
        envoy_send_grant(&office->out.items, fief.holder, rules->poor_yield,
                         realms_yield(rules, FIEF_MAX_DEPOSITS, ms));
    for (const ProvinceYield *yield = province->yields;
         yield < province->yields + province->yield_count; yield++)
        envoy_send_grant(&office->out.items, fief.holder, yield->item,
                         realms_yield(rules, yield->deposits, ms));
    fief.collected_at = office->now;
    office_publish(office, GAZETTE_FIEF, &fief);
    return true;
}

void treasury_collect(Plea *plea)
{
    Office *office = plea->office;
    int32_t gold = (int32_t)MIN(plea->oath.dues, INT32_MAX);
    bool any = gold > 0;
    envoy_send_grant(&office->out.items, plea->asker.id, PURSE_COIN, gold);
    plea->oath.dues -= gold;
    office_publish(office, GAZETTE_OATH, &plea->oath);
    Id last = 0;
    for (const ProtoFief *fief; office_ids_left(office) >= PROVINCE_MAX_YIELDS &&
                                (fief = gazette_after(office->own, GAZETTE_FIEF, last));) {
        last = fief->id;
        any |= fief->holder == plea->asker.id && harvest(office, *fief);
    }
    if (!any)
        COURT_REFUSE(plea, NOT_READY, "Nothing is waiting for you yet.");
}

static Id find_province(Plea *plea)
{
    const ProvinceMap *map = plea->office->provinces;
    const MappedProvince *province;
    for (int64_t number = 1; (province = province_numbered(map, number)); number++)
        if (proto_names_match(province->name, plea->asked->name))
            return (Id)number;
    COURT_REFUSE(plea, NOT_FOUND, "There is no province of that name.");
    return 0;
}

// The realm that a fief with this seat belongs to, or 0.
static Id realm_of_seat(const Office *office, const ProtoClaim *claim, Id province)
{
    if (!claim || claim->plot || claim->lapsed ||
        (Id)province_at(office->provinces, (Place){claim->stone_x, claim->stone_y}) != province)
        return 0;
    const ProtoOath *owner = oath_of(office->own, claim->owner);
    return owner ? owner->realm : 0;
}

static void seat_fief(Office *office, ProtoFief fief, const ProtoClaim *seat)
{
    fief.seat = seat->id;
    fief.holder = seat->owner;
    fief.realm = realm_of_seat(office, seat, fief.id);
    TEXT_COPY(fief.name, oath_of(office->own, seat->owner)->name);
    office_publish(office, GAZETTE_FIEF, &fief);
}

void treasury_take_fief(Plea *plea)
{
    Office *office = plea->office;
    Id province = find_province(plea);
    if (!province)
        return;
    const ProtoFief *held = gazette_find(plea->book, GAZETTE_FIEF, province);
    const ProtoClaim *seat = NULL;
    GAZETTE_FOR_EACH (ProtoClaim, claim, plea->heard, GAZETTE_CLAIM)
        if (realm_of_seat(office, claim, province) == plea->realm.id &&
            (!seat || claim->width * claim->depth > seat->width * seat->depth))
            seat = claim;
    if (held)
        COURT_REFUSE(plea, FORBIDDEN,
                     "%s holds it. It goes with their holding there, if that is annexed.",
                     held->name);
    else if (!seat)
        COURT_REFUSE(plea, BAD_STATE, "One of your realm must have a holding in that province.");
    if (held || !seat || !treasury_can_pay(plea, plea->rules->fief_gold))
        return;
    const char *name = province_numbered(office->provinces, (int64_t)province)->name;
    treasury_book(office, plea->realm.id, -plea->rules->fief_gold, "fief", name);
    seat_fief(office, (ProtoFief){province, .collected_at = plea->now}, seat);
    court_tell(office, 0, "%s takes %s as a fief.", plea->realm.name, name);
}

static void lose_fief(Office *office, ProtoFief fief, const char *why)
{
    const MappedProvince *province = province_numbered(office->provinces, (int64_t)fief.id);
    office_withdraw(office, GAZETTE_FIEF, fief.id);
    court_tell(office, fief.realm, "%s is no longer your fief: %s.",
               province ? province->name : "A province", why);
}

void treasury_cede_fief(Plea *plea)
{
    const ProtoFief *fief = gazette_find(plea->book, GAZETTE_FIEF, find_province(plea));
    if (fief && fief->realm == plea->realm.id)
        lose_fief(plea->office, *fief, "it was given up");
    else
        COURT_REFUSE(plea, NOT_FOUND, "Your realm has no fief of that name.");
}

// A fief goes wherever its seat does.
static void follow_seats(Office *office)
{
    Id last = 0;
    for (const ProtoFief *fief; (fief = gazette_after(office->own, GAZETTE_FIEF, last));) {
        last = fief->id;
        const ProtoClaim *seat = gazette_find(office->heard, GAZETTE_CLAIM, fief->seat);
        const ProtoRealm *realm = realm_record(office->own, fief->realm);
        if (!realm_of_seat(office, seat, fief->id))
            lose_fief(office, *fief, "no holding of yours is its seat");
        else if (realm && realm->paid_until <= office->now)
            lose_fief(office, *fief, "the treasury could not pay the upkeep");
        else
            seat_fief(office, *fief, seat);
    }
}

static void pay_upkeep(Office *office, ProtoRealm realm)
{
    const RealmsDef *rules = &office->ruleset->realms;
    realm.upkeep = rules->upkeep_gold + rules->member_gold * realm.members;
    GAZETTE_FOR_EACH (ProtoFief, fief, office->own, GAZETTE_FIEF)
        realm.upkeep += fief->realm == realm.id ? rules->fief_upkeep_gold : 0;
    bool pays = realm.paid_until <= office->now && realm.treasury >= realm.upkeep;
    if (pays)
        realm.paid_until = office->now + PROTO_REALM_DAY_MS;
    office_publish(office, GAZETTE_REALM, &realm);
    if (pays)
        treasury_book(office, realm.id, -realm.upkeep, "upkeep", "");
}

void treasury_step(Office *office)
{
    Id last = 0;
    for (const ProtoRealm *realm; (realm = gazette_after(office->own, GAZETTE_REALM, last));) {
        if (!office_ids_left(office))
            return;
        last = realm->id;
        pay_upkeep(office, *realm);
    }
    // A sim that has just started has yet to hear of any claim.
    if (gazette_revision(office->heard, GAZETTE_CLAIM))
        follow_seats(office);
}
