#include "server/staff/upkeep.h"

#include "base/text.h"
#include "server/staff/order.h"

static StoreEntry entry_about(const StoreAccount *account, bool by_console, const char *verb)
{
    Attendee by = {.account = by_console ? 0 : account->id};
    TEXT_COPY(by.account_name, account->name);
    StoreEntry entry = staff_entry(&by, verb, "");
    entry.account = account->id;
    TEXT_FORMAT(entry.name, "@%s", account->name);
    return entry;
}

StoreResult upkeep_register(Store *store, StoreAccount *account, const char *invite, Error *err)
{
    // The code goes first: should the name be taken in between, one is wasted, never used twice.
    StoreEntry entry = entry_about(account, true, "invited");
    TEXT_COPY(entry.topic, topic_of("invite", invite).text);
    TEXT_COPY(entry.text, invite);
    StoreResult result = invite[0] ? store_append_log(store, &entry, 1, err) : STORE_OK;
    return result == STORE_OK ? store_create_account(store, account, err) : result;
}

StoreResult upkeep_set_password(Store *store, const StoreAccount *account, bool by_console,
                                Error *err)
{
    StoreEntry entry = entry_about(account, by_console, "password");
    StoreResult result = store_set_password(store, account->id, account->password_hash, err);
    if (result == STORE_OK && store_append_log(store, &entry, 1, err) != STORE_OK)
        return STORE_UNKNOWN;
    return result;
}

StoreResult upkeep_delete(Store *store, const StoreAccount *account, bool by_console, Error *err)
{
    StoreEntry entry = entry_about(account, by_console, "delete");
    TEXT_COPY(entry.topic, topic_of_account("delete", account->id).text);
    entry.stands = true;
    StoreResult result = store_append_log(store, &entry, 1, err);
    // The entry decides it: if this fails, the names go with the belongings.
    if (result == STORE_OK)
        store_erase_account(store, account->id, STORE_ERASE_NAMES, NULL);
    return result;
}

StoreResult upkeep_finish_deleting(Store *store, Id account, Error *err)
{
    StoreEntry entry = staff_entry(&(Attendee){0}, "erased", "");
    entry.account = account;
    TEXT_COPY(entry.topic, topic_of_account("delete", account).text);
    StoreResult result = store_erase_account(store, account, STORE_ERASE_ALL, err);
    return result == STORE_OK ? store_append_log(store, &entry, 1, err) : result;
}
