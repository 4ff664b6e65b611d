#include "rules/realms/realm.h"

#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/realms/letters.h"
#include "rules/realms/records.h"
#include "rules/social/chat.h"
#include "rules/social/party.h"
#include "rules/social/records.h"

enum {
    ALARM_MS = 60000
};

Id realm_of(const Arena *arena, Id character)
{
    const ProtoOath *oath = oath_of(arena->desc.gazette, character);
    return oath ? oath->realm : 0;
}

bool realm_joins(const Arena *arena, Id a, Id b)
{
    Id realm = realm_of(arena, a);
    return realm && realm == realm_of(arena, b);
}

bool realm_is_lord_of(const Arena *arena, Id lord, Id vassal)
{
    return oath_depth_under(arena->desc.gazette, vassal, lord) > 0;
}

bool realms_are_allied(const Arena *arena, Id a, Id b)
{
    return realm_joins(arena, a, b) ||
           pact_between(arena->desc.gazette, "alliance", realm_of(arena, a), realm_of(arena, b));
}

bool realms_at_war(const Arena *arena, Id a, Id b)
{
    return war_between(arena->desc.gazette, realm_of(arena, a), realm_of(arena, b), arena->now,
                       false);
}

SiegeWindow realm_window(const Arena *arena, Id owner)
{
    const ProtoRealm *realm = realm_record(arena->desc.gazette, realm_of(arena, owner));
    if (!realm)
        return (SiegeWindow){0};
    return (SiegeWindow){arena->now >= realm->opens_at && arena->now < realm->closes_at,
                         realm->opens_at, realm->closes_at};
}

bool realm_may_besiege(const Arena *arena, Id attacker, Id owner)
{
    return realm_window(arena, owner).open &&
           war_between(arena->desc.gazette, realm_of(arena, attacker), realm_of(arena, owner),
                       arena->now, true);
}

Camp realm_camp_of(const Arena *arena, Id character, Id owner)
{
    return realms_are_allied(arena, character, owner)   ? CAMP_DEFENCE
           : realm_may_besiege(arena, character, owner) ? CAMP_ATTACK
                                                        : CAMP_NONE;
}

ProtoError realm_report_siege(Arena *arena, Id claim, Id besieger, bool taken)
{
    Letter letter;
    JsonWriter *json = letter_begin(&letter, LETTER_SIEGE);
    stored_put_int(json, "claim", (int64_t)claim);
    stored_put_int(json, "who", (int64_t)besieger);
    stored_put_int(json, "taken", taken);
    return letter_send(&letter, &arena->out.items, COURT_ADDRESS);
}

ProtoError realm_pay_in(Arena *arena, Id character, int32_t gold, const char *kind)
{
    Letter letter;
    JsonWriter *json = letter_begin(&letter, LETTER_INCOME);
    stored_put_int(json, "who", (int64_t)character);
    stored_put_int(json, "gold", gold);
    stored_put_key(json, "kind", kind);
    return letter_send(&letter, &arena->out.items, COURT_ADDRESS);
}

void realm_note_income(Arena *arena, Body *player, int64_t gold)
{
    const ProtoOath *oath = oath_of(arena->desc.gazette, player->id);
    const ProtoOath *liege = oath ? oath_of(arena->desc.gazette, oath->liege) : NULL;
    Circle *circle = &player->player->character.circle;
    if (liege && gold > 0)
        circle->owed = (int32_t)MIN(circle->owed + gold * liege->tribute, INT32_MAX);
}

void realm_raise_alarm(Arena *arena, Body *victim, Id culprit)
{
    Id realm = victim->player ? realm_of(arena, victim->id) : 0;
    const Presence *foe =
        realm ? gazette_find(arena->desc.gazette, GAZETTE_PRESENCE, culprit) : NULL;
    if (!foe || arena->now < victim->player->character.circle.may_cry_at ||
        realm_joins(arena, victim->id, culprit) || party_joins(arena, victim->id, culprit) ||
        realm_window(arena, victim->id).open || realm_window(arena, culprit).open)
        return;
    victim->player->character.circle.may_cry_at = arena->now + ALARM_MS;
    const MappedProvince *province =
        province_numbered(arena->desc.provinces, province_at(arena->desc.provinces, victim->place));
    char cry[4 * NAME_SIZE];
    TEXT_FORMAT(cry, "%s is under attack at %d, %d%s%s!", victim->player->character.name,
                victim->place.x, victim->place.y, province ? " in " : "",
                province ? province->name : "");
    chat_tell_realm(&arena->out, realm, cry);
}
