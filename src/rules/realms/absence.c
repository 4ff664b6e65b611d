// A lord who stays away, or whose account is gone, must not hold a realm still for ever.
#include "rules/realms/court.h"

static bool is_absent(const Office *office, Id character)
{
    return !presence_has(office->heard, character) &&
           office->now - oath_of(office->own, character)->seen_at >=
               office->ruleset->realms.absence_hours * COURT_HOUR_MS;
}

// Of the members who still come, the one with most subjects; 0 if there is none.
static Id heir_of(const Office *office, Id realm)
{
    const ProtoOath *heir = NULL;
    GAZETTE_FOR_EACH (ProtoOath, oath, office->own, GAZETTE_OATH)
        if (oath->realm == realm && oath->liege && !is_absent(office, oath->id) &&
            (!heir || oath->subjects > heir->subjects))
            heir = oath;
    return heir ? heir->id : 0;
}

// Only those who are online are looked at, so a realm that nobody visits costs nothing.
void absence_step(Office *office)
{
    GAZETTE_FOR_EACH (Presence, present, office->heard, GAZETTE_PRESENCE) {
        const ProtoOath *found = oath_of(office->own, present->id);
        if (!found)
            continue;
        ProtoOath oath = *found;
        if (office->now - oath.seen_at >= COURT_HOUR_MS)
            oath.seen_at = office->now;
        oath.forsaken |= oath.liege && is_absent(office, oath.liege);
        office_publish(office, GAZETTE_OATH, &oath);
        ProtoRealm realm = court_realm(office, oath.realm);
        Id heir = is_absent(office, realm.sovereign) ? heir_of(office, realm.id) : 0;
        if (!heir)
            continue;
        fealty_crown(office, heir);
        court_tell(office, realm.id, "%s has been away too long, and %s takes the crown.",
                   realm.ruler, oath_of(office->own, heir)->name);
    }
}
