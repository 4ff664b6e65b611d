#include "rules/market/history.h"

#include "base/maths.h"
#include "base/text.h"

void history_record(History *history, Sale sale)
{
    Period period = {.paid = {.time = sale.period, .low = sale.price, .high = sale.price}};
    TEXT_COPY(period.key, sale.key);
    TEXT_COPY(period.paid.material, sale.material);
    size_t periods = 0;
    for (size_t i = history->count; i-- > 0;) {
        const Period *past = &history->items[i];
        if (!text_equal(past->key, sale.key) || !text_equal(past->paid.material, sale.material))
            continue;
        bool current = past->paid.time == sale.period;
        if (current)
            period = *past;
        if (current || ++periods >= HISTORY_PERIODS_PER_WARE)
            ARRAY_REMOVE(history, i);
    }
    if (history->count >= HISTORY_PERIODS_MAX)
        ARRAY_REMOVE(history, 0);

    ProtoPrice *paid = &period.paid;
    paid->low = MIN(paid->low, sale.price);
    paid->high = MAX(paid->high, sale.price);
    paid->last = sale.price;
    paid->amount += sale.amount;
    paid->gold += (int64_t)sale.amount * sale.price;
    ARRAY_PUSH(history, period);
}

void history_write(const History *history, JsonWriter *json)
{
    json_begin_array(json, "history");
    ARRAY_FOR_EACH (const Period, period, history) {
        const ProtoPrice *paid = &period->paid;
        json_begin_object(json, NULL);
        stored_put_key(json, "key", period->key);
        stored_put_key(json, "material", paid->material);
        stored_put_int(json, "time", paid->time);
        stored_put_int(json, "low", paid->low);
        stored_put_int(json, "high", paid->high);
        stored_put_int(json, "last", paid->last);
        stored_put_int(json, "amount", paid->amount);
        stored_put_int(json, "gold", paid->gold);
        json_end_object(json);
    }
    json_end_array(json);
}

bool history_read(History *history, JsonValue from, Error *err)
{
    for (JsonValue row = json_first(json_member(from, "history")); json_exists(row);
         row = json_next(row)) {
        Period period = {0};
        ProtoPrice *paid = &period.paid;
        if (!json_get_string(row, "key", period.key, sizeof period.key, err) ||
            !stored_get_key(row, "material", paid->material, err) ||
            !stored_get_time(row, "time", &paid->time, err) ||
            !json_get_int32(row, "low", 1, INT32_MAX, &paid->low, err) ||
            !json_get_int32(row, "high", paid->low, INT32_MAX, &paid->high, err) ||
            !json_get_int32(row, "last", paid->low, paid->high, &paid->last, err) ||
            !json_get_int(row, "amount", 1, JSON_INT_MAX, &paid->amount, err) ||
            !json_get_int(row, "gold", 1, JSON_INT_MAX, &paid->gold, err))
            return false;
        ARRAY_PUSH(history, period);
    }
    return true;
}
