// Wars, alliances and truces; the windows in which holdings can be hurt; and what a siege wins.
#include <inttypes.h>

#include "base/maths.h"
#include "base/text.h"
#include "rules/realms/court.h"
#include "world/estate/estate.h"

enum {
    DECLARED_WARS_MAX = 3, // by one realm at a time
};

bool wars_involve(const Gazette *book, Id realm)
{
    GAZETTE_FOR_EACH (ProtoPact, pact, book, GAZETTE_PACT)
        if (pact_is_war_of(pact, realm))
            return true;
    return false;
}

bool wars_find_other(Plea *plea, ProtoRealm *other)
{
    const ProtoRealm *found = realm_named(plea->book, plea->asked->name);
    if (!found || found->id == plea->realm.id) {
        COURT_REFUSE(plea, NOT_FOUND, "Name another realm.");
        return false;
    }
    *other = *found;
    return true;
}

// INT64_MAX if it has no war.
static int64_t first_hostilities(const Gazette *book, Id realm)
{
    int64_t first = INT64_MAX;
    GAZETTE_FOR_EACH (ProtoPact, pact, book, GAZETTE_PACT)
        if (pact_is_war_of(pact, realm))
            first = MIN(first, pact->begins_at);
    return first;
}

// A window that is open stays so while there is a war.
static void plan_window(Office *office, ProtoRealm realm)
{
    int64_t begins_at = first_hostilities(office->own, realm.id), now = office->now;
    bool open = realm.opens_at <= now && now < realm.closes_at;
    if (begins_at == INT64_MAX) {
        realm.opens_at = realm.closes_at = 0;
    } else if (!open || begins_at > now) {
        int64_t from = MAX(begins_at, now), day = PROTO_REALM_DAY_MS;
        realm.opens_at = from + ((realm.window_at - from) % day + day) % day;
        realm.closes_at = realm.opens_at + office->ruleset->realms.window_minutes * COURT_MINUTE_MS;
    }
    const ProtoRealm *before = realm_record(office->own, realm.id);
    realm.revision += before->opens_at != realm.opens_at;
    office_publish(office, GAZETTE_REALM, &realm);
}

// Allies' stances change too, and pacts are few, so every realm is told.
static void note_change(Office *office)
{
    Id last = 0;
    for (const ProtoRealm *each; (each = gazette_after(office->own, GAZETTE_REALM, last));) {
        ProtoRealm realm = *each;
        last = realm.id;
        realm.revision++;
        plan_window(office, realm);
    }
}

void wars_add_pact(Office *office, ProtoPact pact)
{
    pact.id = office_take_id(office);
    office_publish(office, GAZETTE_PACT, &pact);
    note_change(office);
}

void wars_end(Office *office, ProtoPact war)
{
    office_withdraw(office, GAZETTE_PACT, war.id);
    wars_add_pact(office,
                  (ProtoPact){.kind = "truce",
                              war.first,
                              war.second,
                              .ends_at = office->now +
                                         office->ruleset->realms.truce_hours * COURT_HOUR_MS + 1});
}

void wars_forget_realm(Office *office, Id realm)
{
    Id last = 0;
    for (const ProtoPact *pact; (pact = gazette_after(office->own, GAZETTE_PACT, last));) {
        last = pact->id;
        if (pact->first == realm || pact->second == realm)
            office_withdraw(office, GAZETTE_PACT, last);
    }
    note_change(office);
}

static bool may_declare(Plea *plea, const ProtoRealm *foe)
{
    const ProtoPact *truce = pact_between(plea->book, "truce", plea->realm.id, foe->id);
    int declared = 0;
    GAZETTE_FOR_EACH (ProtoPact, pact, plea->book, GAZETTE_PACT)
        declared += pact->first == plea->realm.id && text_equal(pact->kind, "war");
    if (realms_price_of_war(plea->rules, plea->asked->key) < 0)
        COURT_REFUSE(plea, BAD_FIELD, "The aim of a war is plunder, vassalage or annexation.");
    else if (pact_between(plea->book, "war", plea->realm.id, foe->id))
        COURT_REFUSE(plea, BAD_STATE, "You are at war with %s already.", foe->name);
    else if (pact_between(plea->book, "alliance", plea->realm.id, foe->id))
        COURT_REFUSE(plea, BAD_STATE, "Break your alliance with %s first.", foe->name);
    else if (truce)
        COURT_REFUSE(plea, NOT_READY, "Your truce with %s holds for %" PRId64 " more hours.",
                     foe->name, (truce->ends_at - plea->now) / COURT_HOUR_MS + 1);
    else if (declared >= DECLARED_WARS_MAX)
        COURT_REFUSE(plea, TOO_MANY, "A realm may wage %d wars at a time.", DECLARED_WARS_MAX);
    return !plea->reply->error;
}

void wars_declare(Plea *plea)
{
    Office *office = plea->office;
    ProtoRealm foe;
    int32_t price = realms_price_of_war(plea->rules, plea->asked->key);
    if (!wars_find_other(plea, &foe) || !may_declare(plea, &foe) || !treasury_can_pay(plea, price))
        return;
    ProtoPact war = {.kind = "war",
                     plea->realm.id,
                     foe.id,
                     .begins_at = plea->now + plea->rules->notice_minutes * COURT_MINUTE_MS};
    war.ends_at = war.begins_at + plea->rules->war_hours * COURT_HOUR_MS;
    TEXT_COPY(war.aim, plea->asked->key);
    treasury_book(office, plea->realm.id, -price, "war", foe.name);
    wars_add_pact(office, war);
    court_tell(office, 0, "%s declares a war of %s on %s.", plea->realm.name, war.aim, foe.name);
    court_tell(office, foe.id,
               "Your holdings can be besieged only in your own window. Choose its hour "
               "under Diplomacy before the notice runs out, or muster to fight now.");
}

void wars_set_window(Plea *plea)
{
    int64_t ms = plea->asked->amount * COURT_MINUTE_MS;
    if (ms >= PROTO_REALM_DAY_MS)
        COURT_REFUSE(plea, BAD_AMOUNT, "Give the minutes from now, within a day.");
    else if (first_hostilities(plea->book, plea->realm.id) <= plea->now)
        COURT_REFUSE(plea, BAD_STATE, "The window cannot be moved once a war has begun.");
    if (plea->reply->error)
        return;
    plea->realm.window_at = (int32_t)((plea->now + ms) % PROTO_REALM_DAY_MS);
    plan_window(plea->office, plea->realm);
    court_tell(plea->office, plea->realm.id,
               "%s sets the siege window: daily, from %d h %02d min hence.", plea->asker.name,
               plea->asked->amount / 60, plea->asked->amount % 60);
}

// Only those on whom a war was declared can cut its notice short.
void wars_muster(Plea *plea)
{
    Office *office = plea->office;
    if (plea->realm.opens_at <= plea->now && plea->now < plea->realm.closes_at)
        return;
    Id last = 0;
    for (const ProtoPact *each; (each = gazette_after(office->own, GAZETTE_PACT, last));) {
        ProtoPact war = *each;
        last = war.id;
        if (pact_is_war_of(&war, plea->realm.id) && war.second == plea->realm.id)
            war.begins_at = MIN(war.begins_at, plea->now);
        office_publish(office, GAZETTE_PACT, &war);
    }
    if (first_hostilities(plea->book, plea->realm.id) > plea->now) {
        COURT_REFUSE(plea, BAD_STATE, "Nobody may besiege you yet.");
        return;
    }
    plea->realm.opens_at = plea->now;
    plea->realm.closes_at = plea->now + plea->rules->window_minutes * COURT_MINUTE_MS;
    office_publish(office, GAZETTE_REALM, &plea->realm);
    note_change(office);
    court_tell(office, 0, "%s musters, and can be besieged for %d minutes.", plea->realm.name,
               plea->rules->window_minutes);
}

void wars_break_alliance(Plea *plea)
{
    ProtoRealm other;
    if (!wars_find_other(plea, &other))
        return;
    const ProtoPact *alliance = pact_between(plea->book, "alliance", plea->realm.id, other.id);
    if (!alliance) {
        COURT_REFUSE(plea, BAD_STATE, "You are not allied with %s.", other.name);
        return;
    }
    office_withdraw(plea->office, GAZETTE_PACT, alliance->id);
    note_change(plea->office);
    court_tell(plea->office, 0, "%s breaks its alliance with %s.", plea->realm.name, other.name);
}

static int64_t exact(Office *office, Id from, Id to, int32_t percent, const char *kind)
{
    ProtoRealm loser = court_realm(office, from), victor = court_realm(office, to);
    int64_t gold = loser.treasury * percent / 100;
    treasury_book(office, from, -gold, kind, victor.name);
    treasury_book(office, to, gold, kind, loser.name);
    return gold;
}

// With a percent below zero, the whole holding.
static void send_forfeit(Office *office, const ProtoClaim *claim, const ProtoOath *victor,
                         int32_t percent)
{
    Letter letter;
    JsonWriter *json = letter_begin(&letter, LETTER_FORFEIT);
    stored_put_int(json, "claim", (int64_t)claim->id);
    stored_put_int(json, "who", (int64_t)victor->id);
    if (percent < 0)
        json_put_string(json, "name", victor->name);
    else
        json_put_int(json, "percent", percent);
    letter_send(&letter, &office->out.items, (ParcelAddress){.office = claim_home(claim)});
}

// The aim is the declarer's. Those who strike back can only plunder.
static void take_prize(Office *office, const ProtoPact *war, const ProtoClaim *claim,
                       ProtoOath victor, ProtoOath owner)
{
    const RealmsDef *rules = &office->ruleset->realms;
    const char *aim = victor.realm == war->first ? war->aim : "plunder";
    const char *holding = claim->name[0] ? claim->name : "a holding";
    ProtoRealm realm = court_realm(office, victor.realm), loser = court_realm(office, owner.realm);
    if (text_equal(aim, "vassalage") && fealty_has_room(office->own, owner.id, victor.id)) {
        court_tell(office, 0, "%s has taken %s from %s, and %s kneels.", realm.name, holding,
                   loser.name, owner.name);
        Presence vassal = {owner.id};
        TEXT_COPY(vassal.name, owner.name);
        fealty_bind(office, vassal, victor.id, office->now + rules->truce_hours * COURT_HOUR_MS);
        return;
    }
    // A liege that has failed to protect has no more claim on the oath.
    owner.forsaken = owner.liege != 0;
    office_publish(office, GAZETTE_OATH, &owner);
    if (text_equal(aim, "annexation")) {
        send_forfeit(office, claim, &victor, -1);
        court_tell(office, 0, "%s has annexed %s from %s.", realm.name, holding, loser.name);
    } else {
        send_forfeit(office, claim, &victor, rules->plunder_percent);
        int64_t gold = exact(office, loser.id, realm.id, rules->plunder_percent, "plunder");
        court_tell(office, 0, "%s has plundered %s, and %" PRId64 " gold from the treasury of %s.",
                   realm.name, holding, gold, loser.name);
    }
}

void wars_settle_siege(Office *office, Id claim_id, Id besieger, bool taken)
{
    const ProtoClaim *claim = gazette_find(office->heard, GAZETTE_CLAIM, claim_id);
    const ProtoOath *owner = claim ? oath_of(office->own, claim->owner) : NULL;
    const ProtoOath *attacker = oath_of(office->own, besieger);
    const ProtoPact *found = owner && attacker ? war_between(office->own, attacker->realm,
                                                             owner->realm, office->now, true)
                                               : NULL;
    if (!found)
        return;
    ProtoPact war = *found;
    // What an ally wins is the principal's, and an ally's failure does not lose the war.
    ProtoRealm side = court_realm(office, war_side_of(office->own, &war, attacker->realm));
    bool by_ally = side.id != attacker->realm;
    if (by_ally && !taken)
        return;
    ProtoOath victor = by_ally ? *oath_of(office->own, side.sovereign) : *attacker, loser = *owner;
    wars_end(office, war);
    if (taken) {
        take_prize(office, &war, claim, victor, loser);
        return;
    }
    int64_t gold = exact(office, side.id, loser.realm, office->ruleset->realms.reparation_percent,
                         "reparations");
    court_tell(office, 0, "%s has thrown back %s, which pays %" PRId64 " gold for peace.",
               court_realm(office, loser.realm).name, side.name, gold);
}

void wars_step(Office *office)
{
    Id last = 0;
    for (const ProtoPact *each;
         office_ids_left(office) && (each = gazette_after(office->own, GAZETTE_PACT, last));) {
        ProtoPact pact = *each;
        last = pact.id;
        if (!pact.ends_at || pact.ends_at > office->now)
            continue;
        if (text_equal(pact.kind, "war")) {
            court_tell(office, 0, "The war of %s on %s ends undecided.",
                       court_realm(office, pact.first).name, court_realm(office, pact.second).name);
            wars_end(office, pact);
        } else {
            office_withdraw(office, GAZETTE_PACT, pact.id);
            note_change(office);
        }
    }
    last = 0;
    for (const ProtoRealm *each; (each = gazette_after(office->own, GAZETTE_REALM, last));) {
        last = each->id;
        if (each->closes_at && each->closes_at <= office->now)
            plan_window(office, *each);
    }
}
