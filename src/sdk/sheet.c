#include "sdk/sheet.h"

#include "base/maths.h"
#include "base/text.h"

enum {
    MAX_LINES = 1024, // more than an honest shard sends
    // The list is long, and every arrow or reagent that is spent makes it stale.
    POWERS_INTERVAL_MS = 2000,
    WORK_PATIENCE_MS = 4000, // past the end of a round, in case the word of it was lost
};

void sheet_free(Sheet *sheet)
{
    ARRAY_FREE(&sheet->modifiers);
    ARRAY_FREE(&sheet->cooldowns);
    ARRAY_FREE(&sheet->powers);
    ARRAY_FREE(&sheet->pets);
}

int64_t sheet_total(const Sheet *sheet, const char *stat)
{
    int64_t total = 0;
    ARRAY_FOR_EACH (const ProtoModifier, modifier, &sheet->modifiers)
        if (text_equal(modifier->stat, stat))
            total += modifier->amount;
    return total;
}

int32_t sheet_base(const Sheet *sheet, const char *stat, const char **lock)
{
    const ProtoModifier *base = NULL;
    ARRAY_FOR_EACH (const ProtoModifier, modifier, &sheet->modifiers)
        if (text_equal(modifier->stat, stat) && text_equal(modifier->source, "base"))
            base = modifier;
    if (lock)
        *lock = base && base->lock[0] ? base->lock : "up";
    return base ? base->amount : 0;
}

int64_t sheet_cooldown(const Sheet *sheet, const char *key, int64_t now, float *share)
{
    *share = 0;
    ARRAY_FOR_EACH (const ProtoCooldown, cooldown, &sheet->cooldowns) {
        int64_t left = sheet->told_at + cooldown->ms - now;
        if (left > 0 && text_equal(cooldown->key, key)) {
            *share = MIN((float)left / (float)cooldown->total_ms, 1);
            return left;
        }
    }
    return 0;
}

const ProtoPower *sheet_power(const Sheet *sheet, const char *key)
{
    ARRAY_FOR_EACH (const ProtoPower, power, &sheet->powers)
        if (text_equal(power->key, key))
            return power;
    return NULL;
}

bool sheet_knows(const Sheet *sheet, const char *power)
{
    const ProtoPower *told = sheet_power(sheet, power);
    return told && told->known;
}

bool sheet_powers_are_due(Sheet *sheet, int64_t now)
{
    bool rested = !sheet->powers_asked_at || now - sheet->powers_asked_at >= POWERS_INTERVAL_MS;
    if (!sheet->powers_stale || !rested)
        return false;
    sheet->powers_stale = false;
    sheet->powers_asked_at = now;
    return true;
}

void sheet_take_powers(Sheet *sheet, const ProtoReply *reply)
{
    if (reply->error != PROTO_OK) {
        sheet->powers_stale = true;
        return;
    }
    sheet->powers.count = 0;
    for (size_t i = 0; i < reply->power_count && i < MAX_LINES; i++)
        ARRAY_PUSH(&sheet->powers, reply->powers[i]);
}

void sheet_take_pets(Sheet *sheet, const ProtoReply *reply)
{
    sheet->pets.count = 0;
    for (size_t i = 0; i < reply->pet_count && i < MAX_LINES; i++)
        ARRAY_PUSH(&sheet->pets, reply->pets[i]);
}

bool sheet_is_due(Sheet *sheet, int64_t now)
{
    if (now > sheet->work_until + WORK_PATIENCE_MS)
        sheet->work_until = 0;
    if (!sheet->wanted || sheet->asked)
        return false;
    bool due = sheet->stale;
    ARRAY_FOR_EACH (const ProtoModifier, modifier, &sheet->modifiers)
        due = due || (modifier->ms > 0 && now > sheet->told_at + modifier->ms);
    sheet->stale = false;
    return due;
}

void sheet_take_update(Sheet *sheet, const ProtoMessage *update, Id self, int64_t now)
{
    sheet->stale = sheet->stale || update->type == PROTO_MESSAGE_SNAPSHOT;
    if (update->type == PROTO_MESSAGE_SNAPSHOT)
        sheet->work_until = 0;
    for (size_t i = 0; i < update->event_count; i++) {
        const ProtoEvent *event = &update->events[i];
        bool mine = event->who == self;
        if (mine && (event->type == PROTO_EVENT_WORKING || event->type == PROTO_EVENT_WORKED)) {
            sheet->work = *event;
            sheet->work_until = event->type == PROTO_EVENT_WORKING ? now + event->ms : 0;
        }
        if (mine && event->type == PROTO_EVENT_USED && event->ms > 0) {
            TEXT_COPY(sheet->using, event->key);
            sheet->using_from = now;
            sheet->using_until = now + event->ms;
        } else if (mine &&
                   (event->type == PROTO_EVENT_DIED ||
                    (event->type == PROTO_EVENT_HEALED && text_equal(event->key, sheet->using)))) {
            sheet->using[0] = '\0';
            sheet->stale = true;
        }
        sheet->stale = sheet->stale || event->type == PROTO_EVENT_HELD ||
                       event->type == PROTO_EVENT_TRAINED || event->type == PROTO_EVENT_COOLDOWN ||
                       (mine && event->type == PROTO_EVENT_USED);
    }
}

void sheet_take_reply(Sheet *sheet, const ProtoReply *reply, int64_t now)
{
    sheet->asked = false;
    // These pass, so what is known stays until it has been asked again.
    if (reply->error == PROTO_ERROR_CANCELLED || reply->error == PROTO_ERROR_RETRY ||
        reply->error == PROTO_ERROR_NO_ANSWER || reply->error == PROTO_ERROR_TOO_FAST) {
        sheet->stale = true;
        return;
    }
    sheet->powers_stale = true; // whatever changes the stats may change these
    sheet->told_at = now;
    sheet->revision++;
    sheet->modifiers.count = sheet->cooldowns.count = 0;
    for (size_t i = 0; i < reply->modifier_count && i < MAX_LINES; i++)
        ARRAY_PUSH(&sheet->modifiers, reply->modifiers[i]);
    for (size_t i = 0; i < reply->cooldown_count && i < MAX_LINES; i++)
        ARRAY_PUSH(&sheet->cooldowns, reply->cooldowns[i]);
}
