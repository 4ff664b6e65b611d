// felucca-tool account: what an operator does to accounts, with the shard running or not.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "apps/common/environment.h"
#include "apps/common/failure.h"
#include "apps/tool/commands.h"
#include "base/flags.h"
#include "base/json_writer.h"
#include "base/memory.h"
#include "base/text.h"
#include "proto/limits.h"
#include "proto/names.h"
#include "server/gateway/password.h"
#include "server/staff/order.h"
#include "server/staff/upkeep.h"

#define PROGRAM "felucca-tool account"
#define PASSWORD_VARIABLE "FELUCCA_PASSWORD"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static const char SUMMARY[] =
    "Manages a shard's accounts. It is safe while the shard runs.\n\n"
    "  list               every account, its role and its characters\n"
    "  create NAME        a new account, even while registration is closed\n"
    "  promote NAME ROLE  to player, moderator, game_master or owner, at once\n"
    "  reset NAME         replace its password, and end its sessions\n"
    "  delete NAME        it, its characters and all that they hold, for good\n\n"
    "A password is taken from $" PASSWORD_VARIABLE ", or else from the first line of stdin.";

// The accounts concerned, in both forms of output. One is printed if all goes well.
typedef struct Report {
    Buffer table;
    Buffer json_text;
    JsonWriter json;
    Decrees decrees;
} Report;

static bool hash_new_password(char hash[PASSWORD_HASH_SIZE], Error *err)
{
    char line[2 * PROTO_PASSWORD_MAX] = "";
    const char *password = getenv(PASSWORD_VARIABLE);
    if (!password) {
        fputs("Reading the password from stdin.\n", stderr);
        if (!fgets(line, sizeof line, stdin))
            return error_set(err, "there is no password in $" PASSWORD_VARIABLE " or on stdin");
        line[strcspn(line, "\r\n")] = '\0';
        password = line + (text_starts_with(line, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0);
    }
    size_t size = strlen(password);
    if (size < PROTO_PASSWORD_MIN || size > PROTO_PASSWORD_MAX || !text_is_utf8(password, size))
        return error_set(err, "a password must be %d to %d bytes of UTF-8", PROTO_PASSWORD_MIN,
                         PROTO_PASSWORD_MAX);
    return password_hash(password, PASSWORD_COST_FULL, hash) ||
           error_set(err, "there is not enough memory to hash the password");
}

typedef struct Change {
    Store *store;
    StoreAccount account;
    const char *role;
} Change;

static bool create(Change *change, Error *err)
{
    StoreAccount *account = &change->account;
    if (!hash_new_password(account->password_hash, err) ||
        store_create_account(change->store, account, err) != STORE_OK)
        return false;
    StoreEntry entry = staff_entry(&(Attendee){0}, "create", "");
    entry.account = account->id;
    TEXT_FORMAT(entry.name, "@%s", account->name);
    return store_append_log(change->store, &entry, 1, err) == STORE_OK ||
           error_prefix(err, "the account is made, but that is not logged");
}

static bool reset(Change *change, Error *err)
{
    return hash_new_password(change->account.password_hash, err) &&
           upkeep_set_password(change->store, &change->account, true, err) == STORE_OK;
}

static bool promote(Change *change, Error *err)
{
    StaffOrder order = {.floor = ROLE_OWNER};
    TEXT_FORMAT(order.line, "role #%" PRIu64 " %s", change->account.id, change->role);
    staff_give(&order, change->store);
    staff_free(&order);
    return !order.error || error_set(err, "%s", order.why.text);
}

static bool erase(Change *change, Error *err)
{
    return upkeep_delete(change->store, &change->account, true, err) == STORE_OK;
}

typedef struct Action {
    const char *name;
    bool (*change)(Change *change, Error *err); // NULL only to list
    bool needs_account;
} Action;

static const Action ACTIONS[] = {
    {.name = "list"},
    {.name = "create", .change = create},
    {.name = "promote", .change = promote, .needs_account = true},
    {.name = "reset", .change = reset, .needs_account = true},
    {.name = "delete", .change = erase, .needs_account = true},
};

static const Action *find_action(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) {
        if (text_equal(ACTIONS[i].name, name))
            return &ACTIONS[i];
    }
    return NULL;
}

static bool report_account(Report *report, Store *store, const StoreAccount *account, Error *err)
{
    StoreCharacterNames characters;
    if (store_list_characters(store, account->id, &characters, err) != STORE_OK)
        return false;
    JsonWriter *json = &report->json;
    json_begin_object(json, NULL);
    json_put_string(json, "name", account->name);
    const char *role = role_key(decrees_role(&report->decrees, account->id, account->name, NULL));
    json_put_string(json, "role", role);
    json_begin_array(json, "characters");
    buffer_printf(&report->table, "%-24s %-12s", account->name, role);
    for (size_t i = 0; i < characters.count; i++) {
        json_put_string(json, NULL, characters.items[i].name);
        buffer_printf(&report->table, "%s %s", i > 0 ? "," : "", characters.items[i].name);
    }
    json_end_array(json);
    json_end_object(json);
    buffer_append_text(&report->table, "\n");
    ARRAY_FREE(&characters);
    return true;
}

static bool read_roles(Report *report, Store *store, Error *err)
{
    StoreLog log;
    StoreResult result = store_read_log(store, (StoreLogQuery){STORE_LOG_STANDING}, &log, err);
    ARRAY_FOR_EACH (const StoreEntry, entry, &log.entries)
        decrees_note(&report->decrees, entry);
    ARRAY_FREE(&log.entries);
    return result == STORE_OK;
}

static bool report_all(Report *report, Store *store, Error *err)
{
    StoreAccounts accounts;
    bool ok =
        store_list_accounts(store, &accounts, err) == STORE_OK && read_roles(report, store, err);
    ARRAY_FOR_EACH (const StoreAccount, account, &accounts)
        ok = ok &&
             (store_name_is_erased(account->name) || report_account(report, store, account, err));
    ARRAY_FREE(&accounts);
    return ok;
}

static bool change_one(Report *report, Change *change, const Action *action, const char *name,
                       Error *err)
{
    Store *store = change->store;
    StoreAccount *account = &change->account;
    TEXT_COPY(account->name, name);
    if (!proto_check_account_name(name, err) ||
        (action->needs_account && store_find_account(store, name, account, err) != STORE_OK) ||
        !action->change(change, err))
        return false;
    if (action->change != erase)
        return read_roles(report, store, err) && report_account(report, store, account, err);
    buffer_printf(&report->table, "%s is deleted.\n", account->name);
    return true;
}

static int run(const Action *action, const char *name, const char *role, const char *url,
               bool as_json)
{
    Error err;
    StoreAccess access = action->change ? STORE_EDIT : STORE_READ;
    Store *store = store_open(&(StoreDesc){.url = url, .access = access}, &err);
    if (!store)
        return failure_report(&err, as_json);

    Report report = {.json.out = &report.json_text};
    json_begin_object(&report.json, NULL);
    json_put_bool(&report.json, "ok", true);
    json_begin_array(&report.json, "accounts");
    bool ok = action->change
                  ? change_one(&report, &(Change){store, .role = role}, action, name, &err)
                  : report_all(&report, store, &err);
    json_end_array(&report.json);
    json_end_object(&report.json);
    buffer_append_text(&report.json_text, "\n");

    if (ok)
        fputs(buffer_text(as_json ? &report.json_text : &report.table), stdout);
    decrees_free(&report.decrees);
    buffer_free(&report.table);
    buffer_free(&report.json_text);
    store_close(store);
    return ok ? EXIT_SUCCESS : failure_report(&err, as_json);
}

int tool_account(int argc, char **argv)
{
    const char *action_name = "", *name = NULL, *role = NULL, *url = environment_store();
    bool as_json = false;
    const Flag flags[] = {
        {"ACTION", NULL, "list, create, promote, reset or delete", .text = &action_name,
         .required = true},
        {"NAME", NULL, "The account", .text = &name},
        {"ROLE", NULL, "For promote", .text = &role},
        {"--store", "URL", STORE_FLAG_HELP, .text = &url, .required = !url},
        {"--json", NULL, "Print the result as JSON", .present = &as_json},
    };
    int status = flags_parse(&(FlagsDesc){PROGRAM, SUMMARY, flags, COUNT_OF(flags)}, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;

    const Action *action = find_action(action_name);
    if (!action)
        return flags_refuse(PROGRAM, "there is no action '%s'", action_name);
    if (action->change && !name)
        return flags_refuse(PROGRAM, "%s needs an account's name", action->name);
    if (!action->change && name)
        return flags_refuse(PROGRAM, "%s takes no name", action->name);
    if ((action->change == promote) != (role != NULL))
        return flags_refuse(PROGRAM, role ? "%s takes no role" : "%s needs a role", action->name);
    return run(action, name, role, url, as_json);
}
