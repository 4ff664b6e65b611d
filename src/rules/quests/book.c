#include "rules/quests/book.h"

#include "base/text.h"
#include "rules/stored.h"

void quest_book_free(QuestBook *book)
{
    ARRAY_FREE(&book->list);
    ARRAY_FREE(&book->orders);
}

static void write_undertaking(const Undertaking *each, JsonWriter *json)
{
    json_begin_object(json, NULL);
    stored_put_key(json, "key", each->key);
    stored_put_int(json, "done_at", each->done_at);
    if (!each->done_at) {
        stored_put_place(json, each->town);
        stored_put_int(json, "shelved", each->shelved);
        stored_put_int(json, "step", each->step);
        stored_put_int(json, "count", each->count);
        stored_put_int(json, "sprung", each->sprung);
        stored_put_int(json, "owed", each->owed);
        stored_put_int(json, "follower", (int64_t)each->follower);
        stored_put_int(json, "lost_at", each->lost_at);
    }
    json_end_object(json);
}

void quest_book_write(const QuestBook *book, JsonWriter *json)
{
    stored_put_key(json, "home", book->home);
    if (book->list.count) {
        json_begin_array(json, "quests");
        ARRAY_FOR_EACH (const Undertaking, each, &book->list)
            write_undertaking(each, json);
        json_end_array(json);
    }
    if (book->orders.count) {
        json_begin_array(json, "orders");
        ARRAY_FOR_EACH (const ProtoMembership, order, &book->orders)
            json_put_string(json, NULL, order->key);
        json_end_array(json);
    }
}

static bool read_count(JsonValue from, const char *key, int32_t *out, Error *err)
{
    return !json_has(from, key) || json_get_int32(from, key, 0, INT16_MAX, out, err);
}

static bool read_undertaking(JsonValue from, QuestBook *book, Error *err)
{
    Undertaking each = {.shelved = json_has(from, "shelved"),
                        .sprung = json_has(from, "sprung"),
                        .owed = json_has(from, "owed")};
    if (!json_get_string(from, "key", each.key, sizeof each.key, err) ||
        !stored_get_time(from, "done_at", &each.done_at, err) ||
        !stored_get_place(from, &each.town, err) || !read_count(from, "step", &each.step, err) ||
        !read_count(from, "count", &each.count, err) ||
        !stored_get_id(from, "follower", &each.follower, err) ||
        !stored_get_time(from, "lost_at", &each.lost_at, err))
        return false;
    ARRAY_PUSH(&book->list, each);
    return true;
}

bool quest_book_read(QuestBook *book, JsonValue state, Error *err)
{
    JsonValue each = json_first(json_member(state, "quests"));
    for (; json_exists(each); each = json_next(each))
        if (!read_undertaking(each, book, err))
            return false;
    each = json_first(json_member(state, "orders"));
    for (; json_exists(each); each = json_next(each)) {
        char order[KEY_SIZE];
        if (!json_get_string(each, NULL, order, sizeof order, err))
            return false;
        quest_book_join(book, order);
    }
    return stored_get_key(state, "home", book->home, err);
}

Undertaking *quest_book_find(const QuestBook *book, const char *quest)
{
    ARRAY_FOR_EACH (Undertaking, each, &book->list)
        if (text_equal(each->key, quest))
            return each;
    return NULL;
}

bool undertaking_is_active(const Undertaking *undertaking)
{
    return undertaking && !undertaking->shelved && !undertaking->done_at;
}

bool quest_book_is_member(const QuestBook *book, const char *order)
{
    ARRAY_FOR_EACH (const ProtoMembership, each, &book->orders)
        if (text_equal(each->key, order))
            return true;
    return false;
}

void quest_book_join(QuestBook *book, const char *order)
{
    ProtoMembership membership = {0};
    TEXT_COPY(membership.key, order);
    if (!quest_book_is_member(book, order))
        ARRAY_PUSH(&book->orders, membership);
}
