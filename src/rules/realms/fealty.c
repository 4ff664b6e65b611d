// The tree of oaths. A realm is a sovereign and all who are sworn beneath it, and whoever moves
// takes their own vassals along.
#include <inttypes.h>

#include "base/maths.h"
#include "base/text.h"
#include "proto/names.h"
#include "rules/offices/dispatch.h"
#include "rules/realms/court.h"
#include "rules/trade/purse.h"

typedef ARRAY(ProtoOath) Oaths;

// The lord and its subjects, by rising id. The caller frees it.
static Oaths following_of(const Gazette *book, Id lord)
{
    const ProtoOath *head = oath_of(book, lord);
    Oaths found = {0};
    GAZETTE_FOR_EACH (ProtoOath, oath, head ? book : NULL, GAZETTE_OATH)
        if (oath->realm == head->realm && oath_depth_under(book, oath->id, lord) >= 0)
            ARRAY_PUSH(&found, *oath);
    return found;
}

static int compare_with_id(const void *id, const void *oath)
{
    Id a = *(const Id *)id, b = ((const ProtoOath *)oath)->id;
    return (a > b) - (a < b);
}

static void give_title(const RealmsDef *rules, ProtoOath *oath)
{
    for (const PeerageDef *row = rules->peerages; row < rules->peerages + rules->peerages_count;
         row++)
        if (oath->subjects >= row->subjects)
            TEXT_COPY(oath->title, oath->liege ? row->vassal : row->sovereign);
}

// After any change to a realm's tree.
static void recount(Office *office, Id realm_id)
{
    ProtoRealm realm = court_realm(office, realm_id);
    Oaths members = following_of(office->own, realm.sovereign);
    ARRAY_FOR_EACH (ProtoOath, member, &members)
        member->subjects = 0;
    ARRAY_FOR_EACH (const ProtoOath, member, &members)
        for (const ProtoOath *below = member; below->liege;) {
            ProtoOath *lord =
                bsearch(&below->liege, members.items, members.count, sizeof *lord, compare_with_id);
            ASSERT(lord);
            lord->subjects++;
            below = lord;
        }
    ARRAY_FOR_EACH (ProtoOath, member, &members) {
        give_title(&office->ruleset->realms, member);
        office_publish(office, GAZETTE_OATH, member);
        if (!member->liege)
            TEXT_COPY(realm.ruler, member->name);
    }
    realm.members = (int32_t)members.count;
    office_publish(office, GAZETTE_REALM, &realm);
    ARRAY_FREE(&members);
}

static void move_following(Office *office, Id lord, Id realm, Id liege, int64_t bound_until)
{
    Oaths moved = following_of(office->own, lord);
    ARRAY_FOR_EACH (ProtoOath, oath, &moved) {
        oath->realm = realm;
        oath->rank[0] = '\0';
        if (oath->id == lord) {
            oath->liege = liege;
            oath->bound_until = bound_until;
            oath->paid = 0;
            oath->forsaken = false;
        }
        office_publish(office, GAZETTE_OATH, oath);
    }
    ARRAY_FREE(&moved);
}

static ProtoOath first_oath(const Office *office, Presence who, Id realm)
{
    ProtoOath oath = {who.id, .realm = realm, .tribute = office->ruleset->realms.tribute_percent,
                      .seen_at = office->now};
    TEXT_COPY(oath.name, who.name);
    return oath;
}

// Its window is at first the hour in which it was founded, when somebody was awake.
static Id add_realm(Office *office, Id sovereign, const char *name, int32_t banner)
{
    ProtoRealm realm = {office_take_id(office), .banner = banner, sovereign,
                        .paid_until = office->now + PROTO_REALM_DAY_MS,
                        .window_at = (int32_t)(office->now % PROTO_REALM_DAY_MS)};
    TEXT_COPY(realm.name, name);
    office_publish(office, GAZETTE_REALM, &realm);
    return realm.id;
}

static void end_realm(Office *office, Id realm)
{
    wars_forget_realm(office, realm);
    Id last = 0;
    for (const ProtoLedgerLine *line;
         (line = gazette_after(office->own, GAZETTE_LEDGER_LINE, last));) {
        last = line->id;
        if (line->realm == realm)
            office_withdraw(office, GAZETTE_LEDGER_LINE, last);
    }
    office_withdraw(office, GAZETTE_REALM, realm);
}

static bool check_name(Plea *plea)
{
    Error err;
    const ProtoRealm *namesake = realm_named(plea->book, plea->asked->name);
    if (!proto_check_realm_name(plea->asked->name, &err))
        COURT_REFUSE(plea, BAD_NAME, "%s", err.text);
    else if (namesake && namesake->id != plea->realm.id)
        COURT_REFUSE(plea, NAME_TAKEN, "There is a realm of that name.");
    return !plea->reply->error;
}

static bool check_honour(Plea *plea, const Presence *who)
{
    const ProtoOath *record = gazette_find(plea->book, GAZETTE_OATH, who->id);
    if (record && !record->realm && record->bound_until > plea->now)
        COURT_REFUSE(plea, NOT_READY,
                     "%s has broken an oath, and is not trusted for %" PRId64 " more hours.",
                     who->name, (record->bound_until - plea->now) / COURT_HOUR_MS + 1);
    return !plea->reply->error;
}

void fealty_found(Plea *plea)
{
    Office *office = plea->office;
    plea->price = plea->rules->found_gold;
    if (plea->realm.id)
        COURT_REFUSE(plea, BAD_STATE, "You are of %s already.", plea->realm.name);
    else if (gazette_count(plea->book, GAZETTE_REALM) >= REALMS_MAX)
        COURT_REFUSE(plea, TOO_MANY, "The world has room for no more realms.");
    if (plea->reply->error || !check_honour(plea, &plea->asker) || !check_name(plea) || !office)
        return;
    Id realm = add_realm(office, plea->asker.id, plea->asked->name, plea->asked->banner);
    ProtoOath oath = first_oath(office, plea->asker, realm);
    office_publish(office, GAZETTE_OATH, &oath);
    recount(office, realm);
    court_tell(office, 0, "%s has founded %s.", plea->asker.name, plea->asked->name);
}

void fealty_restyle(Plea *plea)
{
    if (!check_name(plea))
        return;
    if (!text_equal(plea->realm.name, plea->asked->name))
        court_tell(plea->office, plea->realm.id, "%s is now called %s.", plea->realm.name,
                   plea->asked->name);
    TEXT_COPY(plea->realm.name, plea->asked->name);
    plea->realm.banner = plea->asked->banner;
    plea->realm.revision++;
    office_publish(plea->office, GAZETTE_REALM, &plea->realm);
}

bool fealty_has_room(const Gazette *book, Id vassal, Id liege)
{
    const ProtoRealm *realm = realm_record(book, oath_of(book, liege)->realm);
    int32_t vassals = 0, coming = 0;
    int height = 0;
    GAZETTE_FOR_EACH (ProtoOath, oath, book, GAZETTE_OATH) {
        int depth = oath_depth_under(book, oath->id, vassal);
        vassals += oath->liege == liege;
        coming += depth > 0;
        height = MAX(height, depth);
    }
    return vassals < REALM_MAX_VASSALS && realm->members + coming < REALM_MAX_MEMBERS &&
           oath_depth_under(book, liege, realm->sovereign) + height < REALM_MAX_DEPTH;
}

bool fealty_may_swear(Plea *plea, const Presence *vassal, Id liege)
{
    const ProtoOath *lord = oath_of(plea->book, liege), *oath = oath_of(plea->book, vassal->id);
    if (vassal->id == liege)
        COURT_REFUSE(plea, FORBIDDEN, "Nobody can be their own liege.");
    else if (!lord)
        COURT_REFUSE(plea, BAD_STATE,
                     "Only a member of a realm can take an oath. Found one first.");
    else if (oath_depth_under(plea->book, liege, vassal->id) > 0)
        COURT_REFUSE(plea, FORBIDDEN, "%s is sworn beneath %s, and oaths cannot run in a circle.",
                     lord->name, vassal->name);
    else if (oath && oath->liege)
        COURT_REFUSE(plea, BAD_STATE, "%s has a liege already.", vassal->name);
    else if (oath && wars_involve(plea->book, oath->realm))
        COURT_REFUSE(plea, BAD_STATE, "The realm of %s must end its wars first.", vassal->name);
    else if (!fealty_has_room(plea->book, vassal->id, liege))
        COURT_REFUSE(plea, FULL,
                     "A liege has at most %d vassals, and a realm %d members in %d tiers.",
                     REALM_MAX_VASSALS, REALM_MAX_MEMBERS, REALM_MAX_DEPTH + 1);
    return !plea->reply->error && check_honour(plea, vassal);
}

void fealty_bind(Office *office, Presence vassal, Id liege, int64_t until)
{
    ProtoOath lord = *oath_of(office->own, liege);
    const ProtoOath *known = oath_of(office->own, vassal.id);
    ProtoOath before = known ? *known : first_oath(office, vassal, lord.realm);
    office_publish(office, GAZETTE_OATH, &before);
    move_following(office, vassal.id, lord.realm, liege, until);
    recount(office, lord.realm);
    court_tell(office, lord.realm, "%s is sworn to %s.", vassal.name, lord.name);
    if (before.realm == lord.realm)
        return;
    ProtoRealm former = court_realm(office, before.realm);
    if (before.liege) {
        recount(office, former.id);
        return;
    }
    treasury_book(office, lord.realm, former.treasury, "union", former.name);
    end_realm(office, former.id);
    court_tell(office, 0, "%s is now part of %s.", former.name,
               court_realm(office, lord.realm).name);
}

static void name_house(const Gazette *book, const char *lord, char name[NAME_SIZE])
{
    text_format(name, NAME_SIZE, "House %s", lord);
    for (int tries = 0; realm_named(book, name); tries++)
        text_format(name, NAME_SIZE, "House %.38s %c%c", lord, 'A' + tries / 26 % 26,
                    'a' + tries % 26);
}

// One with vassals of its own becomes a realm.
static void set_free(Office *office, ProtoOath oath, int64_t distrusted_until)
{
    if (oath.subjects) {
        char name[NAME_SIZE];
        name_house(office->own, oath.name, name);
        Id realm = add_realm(office, oath.id, name,
                             (int32_t)(oath.id * 2654435761U >> 7 & PROTO_BANNER_MAX));
        move_following(office, oath.id, realm, 0, 0);
        recount(office, realm);
        court_tell(office, 0, "%s has broken from %s.", name, court_realm(office, oath.realm).name);
    } else {
        envoy_send_grant(&office->out.items, oath.id, PURSE_COIN,
                         (int32_t)MIN(oath.dues, INT32_MAX));
        ProtoOath record = {oath.id, .bound_until = distrusted_until};
        TEXT_COPY(record.name, oath.name);
        office_publish(office, GAZETTE_OATH, &record);
    }
    if (oath.liege)
        recount(office, oath.realm);
}

// Or a holding could be saved from a siege by leaving.
static bool check_no_stake(Plea *plea, Id lord)
{
    GAZETTE_FOR_EACH (ProtoClaim, claim,
                      wars_involve(plea->book, plea->realm.id) ? plea->heard : NULL,
                      GAZETTE_CLAIM) {
        if (!claim->plot && oath_depth_under(plea->book, claim->owner, lord) >= 0) {
            COURT_REFUSE(plea, BAD_STATE, "No holding can leave a realm while it is at war.");
            return false;
        }
    }
    return true;
}

static void dissolve(Plea *plea)
{
    if (plea->oath.subjects)
        COURT_REFUSE(plea, BAD_STATE,
                     "A sovereign has no liege. Name an heir, or dismiss your vassals.");
    else if (wars_involve(plea->book, plea->realm.id))
        COURT_REFUSE(plea, BAD_STATE, "A realm cannot be dissolved while it is at war.");
    if (plea->reply->error || !plea->office)
        return;
    plea->oath.dues += plea->realm.treasury;
    set_free(plea->office, plea->oath, 0);
    end_realm(plea->office, plea->realm.id);
    dispatch_notice(&plea->office->out, plea->asker.id, "%s is no more.", plea->realm.name);
}

void fealty_renounce(Plea *plea)
{
    const ProtoOath *oath = &plea->oath;
    if (!oath->liege) {
        dissolve(plea);
        return;
    }
    plea->price = oath->forsaken ? 0 : plea->rules->renounce_gold * (1 + oath->subjects);
    if (oath->bound_until > plea->now)
        COURT_REFUSE(plea, NOT_READY,
                     "You were conquered, and are bound for %" PRId64 " more hours.",
                     (oath->bound_until - plea->now) / COURT_HOUR_MS + 1);
    if (plea->reply->error || !check_no_stake(plea, oath->id) || !plea->office)
        return;
    court_tell(plea->office, oath->realm, "%s renounces %s.", oath->name,
               oath_of(plea->book, oath->liege)->name);
    dispatch_notice(&plea->office->out, oath->id, "You have renounced your oath.");
    set_free(plea->office, *oath,
             oath->forsaken ? 0 : plea->now + plea->rules->forsworn_hours * COURT_HOUR_MS);
}

static bool find_subject(Plea *plea, ProtoOath *subject)
{
    GAZETTE_FOR_EACH (ProtoOath, oath, plea->book, GAZETTE_OATH) {
        if (proto_names_match(oath->name, plea->asked->name) &&
            oath_depth_under(plea->book, oath->id, plea->asker.id) > 0) {
            *subject = *oath;
            return true;
        }
    }
    COURT_REFUSE(plea, NOT_FOUND, "Nobody of that name is sworn beneath you.");
    return false;
}

void fealty_dismiss(Plea *plea)
{
    ProtoOath subject;
    if (!find_subject(plea, &subject) || !check_no_stake(plea, subject.id))
        return;
    court_tell(plea->office, subject.realm, "%s dismisses %s.", plea->asker.name, subject.name);
    dispatch_notice(&plea->office->out, subject.id, "%s has released you from your oath.",
                    plea->asker.name);
    set_free(plea->office, subject, 0);
}

// The two change places, so the tree keeps its shape.
void fealty_crown(Office *office, Id heir_id)
{
    ProtoOath heir = *oath_of(office->own, heir_id);
    ProtoRealm realm = court_realm(office, heir.realm);
    Id old = realm.sovereign, heirs_liege = heir.liege == old ? heir.id : heir.liege;
    Oaths members = following_of(office->own, old);
    ARRAY_FOR_EACH (ProtoOath, member, &members) {
        member->liege = member->id == heir.id      ? 0
                        : member->id == old        ? heirs_liege
                        : member->liege == old     ? heir.id
                        : member->liege == heir.id ? old
                                                   : member->liege;
        if (member->id == heir.id)
            member->rank[0] = '\0';
        member->forsaken &= member->liege && member->liege != heir.id;
        office_publish(office, GAZETTE_OATH, member);
    }
    ARRAY_FREE(&members);
    realm.sovereign = heir.id;
    office_publish(office, GAZETTE_REALM, &realm);
    recount(office, realm.id);
}

void fealty_abdicate(Plea *plea)
{
    ProtoOath heir;
    if (!find_subject(plea, &heir))
        return;
    fealty_crown(plea->office, heir.id);
    court_tell(plea->office, plea->realm.id, "%s gives the crown to %s.", plea->asker.name,
               heir.name);
}

void fealty_appoint(Plea *plea)
{
    ProtoOath subject;
    if (!find_subject(plea, &subject))
        return;
    TEXT_COPY(subject.rank, plea->asked->key);
    if (subject.rank[0] && !proto_oath_powers(&subject)) {
        COURT_REFUSE(plea, BAD_FIELD, "The rank is steward, marshal, regent, or none.");
        return;
    }
    office_publish(plea->office, GAZETTE_OATH, &subject);
    court_tell(plea->office, subject.realm, "%s %s%s.", subject.name,
               subject.rank[0] ? "is made " : "no longer has a rank", subject.rank);
}

void fealty_set_tribute(Plea *plea)
{
    if (plea->asked->amount > plea->rules->most_tribute_percent) {
        COURT_REFUSE(plea, BAD_AMOUNT, "Tribute is at most %d %%.",
                     plea->rules->most_tribute_percent);
        return;
    }
    if (plea->oath.subjects && plea->oath.tribute != plea->asked->amount)
        court_tell(plea->office, plea->realm.id, "%s now asks a tribute of %d %%.",
                   plea->asker.name, plea->asked->amount);
    plea->oath.tribute = plea->asked->amount;
    office_publish(plea->office, GAZETTE_OATH, &plea->oath);
}
