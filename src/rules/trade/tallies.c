#include "rules/trade/tallies.h"

#include "base/maths.h"
#include "base/text.h"

static const char *const KINDS[TALLY_KIND_COUNT] = {"sold", "bought", "given", "paid"};

static Tally *find(const Tallies *tallies, TallyName name)
{
    ARRAY_FOR_EACH (Tally, tally, &tallies->list)
        if (tally->kind == name.kind && place_equal(tally->shop, name.shop) &&
            text_equal(tally->key, name.key))
            return tally;
    return NULL;
}

int32_t tallies_count(const Tallies *tallies, TallyName name, int64_t now)
{
    const Tally *tally = find(tallies, name);
    if (!tally || tally->ends_at <= now)
        return 0;
    return (int32_t)MIN((tally->ends_at - now - 1) / name.piece_ms + 1, INT32_MAX);
}

void tallies_add(Tallies *tallies, TallyName name, int32_t count, int64_t now)
{
    for (size_t i = tallies->list.count; i-- > 0;)
        if (tallies->list.items[i].ends_at <= now)
            ARRAY_REMOVE(&tallies->list, i);
    Tally *tally = find(tallies, name);
    if (!tally) {
        ARRAY_PUSH(&tallies->list, (Tally){name.shop, name.kind, .ends_at = now});
        tally = ARRAY_LAST(&tallies->list);
        TEXT_COPY(tally->key, name.key);
    }
    tally->ends_at = MAX(tally->ends_at + count * name.piece_ms, now);
    tallies->unsaved = true;
}

void tallies_write(const Tallies *tallies, JsonWriter *json)
{
    if (!tallies->list.count)
        return;
    json_begin_array(json, "tallies");
    ARRAY_FOR_EACH (const Tally, tally, &tallies->list) {
        json_begin_object(json, NULL);
        stored_put_place(json, tally->shop);
        stored_put_key(json, "kind", KINDS[tally->kind]);
        stored_put_key(json, "key", tally->key);
        stored_put_int(json, "ends_at", tally->ends_at);
        json_end_object(json);
    }
    json_end_array(json);
}

bool tallies_read(Tallies *tallies, JsonValue state, Error *err)
{
    JsonValue each = json_first(json_member(state, "tallies"));
    for (; json_exists(each); each = json_next(each)) {
        Tally tally = {0};
        int kind = 0;
        if (!stored_get_place(each, &tally.shop, err) ||
            !json_get_choice(each, "kind", KINDS, TALLY_KIND_COUNT, &kind, err) ||
            !stored_get_key(each, "key", tally.key, err) ||
            !stored_get_time(each, "ends_at", &tally.ends_at, err))
            return false;
        tally.kind = (TallyKind)kind;
        ARRAY_PUSH(&tallies->list, tally);
    }
    return true;
}

void tallies_carry(Carrier carrier, Tallies *tallies)
{
    CARRY_COUNT(carrier, Tally, &tallies->list);
    ARRAY_FOR_EACH (Tally, tally, &tallies->list) {
        carry_place(carrier, &tally->shop);
        CARRY_UP_TO(carrier, tally->kind, TALLY_KIND_COUNT - 1);
        carry_key(carrier, tally->key);
        CARRY_UP_TO(carrier, tally->ends_at, JSON_INT_MAX);
    }
}
