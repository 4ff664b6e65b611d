#include "rules/trade/wallet.h"

#include "base/text.h"

enum {
    MERGE_MS = 120000
};

static bool repeats(const ProtoPayment *last, const ProtoPayment *line)
{
    return line->at - last->at < MERGE_MS && (line->gold < 0) == (last->gold < 0) &&
           text_equal(line->kind, last->kind) && text_equal(line->key, last->key) &&
           text_equal(line->party, last->party) && line->amount <= INT32_MAX - last->amount;
}

void wallet_add(Wallet *wallet, const ProtoPayment *line)
{
    if (wallet->count && repeats(ARRAY_LAST(wallet), line)) {
        ProtoPayment *last = ARRAY_LAST(wallet);
        last->gold += line->gold;
        last->amount += line->amount;
        last->balance = line->balance;
        return;
    }
    if (wallet->count == WALLET_MAX_LINES)
        ARRAY_REMOVE(wallet, 0);
    ARRAY_PUSH(wallet, *line);
}

// A character is written every few seconds, so each line is a bare list.
void wallet_write(const Wallet *wallet, JsonWriter *json)
{
    if (!wallet->count)
        return;
    json_begin_array(json, "wallet");
    ARRAY_FOR_EACH (const ProtoPayment, line, wallet) {
        json_begin_array(json, NULL);
        json_put_int(json, NULL, line->at);
        json_put_string(json, NULL, line->kind);
        json_put_int(json, NULL, line->gold);
        json_put_int(json, NULL, line->balance);
        json_put_string(json, NULL, line->key);
        json_put_int(json, NULL, line->amount);
        json_put_string(json, NULL, line->party);
        json_end_array(json);
    }
    json_end_array(json);
}

static JsonValue take(JsonValue *next)
{
    JsonValue value = *next;
    *next = json_next(value);
    return value;
}

static bool read_line(JsonValue list, ProtoPayment *line, Error *err)
{
    JsonValue next = json_first(list);
    return json_get_int(take(&next), NULL, 0, JSON_INT_MAX, &line->at, err) &&
           json_get_string(take(&next), NULL, line->kind, sizeof line->kind, err) &&
           json_get_int(take(&next), NULL, -JSON_INT_MAX, JSON_INT_MAX, &line->gold, err) &&
           json_get_int(take(&next), NULL, 0, JSON_INT_MAX, &line->balance, err) &&
           json_get_string(take(&next), NULL, line->key, sizeof line->key, err) &&
           json_get_int32(take(&next), NULL, 0, INT32_MAX, &line->amount, err) &&
           json_get_string(take(&next), NULL, line->party, sizeof line->party, err);
}

bool wallet_read(Wallet *wallet, JsonValue state, Error *err)
{
    wallet->count = 0;
    JsonValue each = json_first(json_member(state, "wallet"));
    for (; json_exists(each) && wallet->count < WALLET_MAX_LINES; each = json_next(each)) {
        ProtoPayment line = {0};
        if (!read_line(each, &line, err))
            return error_prefix(err, "wallet");
        ARRAY_PUSH(wallet, line);
    }
    return true;
}
