#include "server/gateway/login.h"

#include <assert.h>
#include <sodium.h>

#include "base/memory.h"
#include "base/text.h"
#include "proto/names.h"
#include "server/gateway/password.h"
#include "server/staff/upkeep.h"

static_assert((int)PASSWORD_HASH_SIZE == (int)STORE_PASSWORD_HASH_SIZE,
              "a hash must fit the store");
static_assert((int)PROTO_ACCOUNT_MAX < (int)NAME_SIZE, "a name must fit the store");

// It travels from the store to the hasher and back, and belongs to whichever job it is in.
typedef struct Login {
    Errand errand;
    ProtoCommandType type;
    ProtoLogin request;
    char new_password[PROTO_PASSWORD_MAX + 1];
    PasswordCost cost;

    StoreResult result;
    Error err;
    WardenNews news;
    bool exists;
    StoreAccount account;
    StoreCharacterNames characters;
    bool password_accepted, out_of_memory;
} Login;

static void look_up(Login *login);

static void free_login(void *context)
{
    Login *login = context;
    ARRAY_FREE(&login->characters);
    warden_drop(&login->news);
    sodium_memzero(login, sizeof *login);
    free(login);
}

// NULL, with the login freed, if its session no longer waits for it.
static Session *session_of(Login *login)
{
    Session *session = errand_session(login->errand);
    if (!session)
        free_login(login);
    return session;
}

// From here on, news about the account ends the session.
static void identify(Session *session, const StoreAccount *account)
{
    session->identity = (StoreGrant){.account = account->id};
    TEXT_COPY(session->identity.account_name, account->name);
}

// The time limit for logging in keeps running.
static void fail(Session *session, Login *login, ProtoError error, const char *message)
{
    session->gateway->counters.failed_logins++;
    session->identity = (StoreGrant){0};
    session_refuse_held(session, error, message);
    session_set_phase(session, SESSION_LOBBY);
    free_login(login);
}

static void fail_for_store(Session *session, Login *login)
{
    fail(session, login, errand_store_error(login->errand, login->result, &login->err), NULL);
}

static void succeed(Session *session, Login *login)
{
    ARRAY(ProtoCharacter) characters = {0};
    ARRAY_FOR_EACH (const StoreCharacterName, character, &login->characters) {
        ARRAY_PUSH(&characters, (ProtoCharacter){.id = character->id});
        TEXT_COPY(ARRAY_LAST(&characters)->name, character->name);
    }
    session_answer_held(session, (ProtoReply){.has_characters = true,
                                              .characters = characters.items,
                                              .character_count = characters.count});
    ARRAY_FREE(&characters);

    session->gateway->counters.logins++;
    session->account = login->account.id;
    identify(session, &login->account);
    session_return_to_lobby(session);
    free_login(login);
}

static void register_in_store(Store *store, void *context)
{
    Login *login = context;
    TEXT_COPY(login->account.name, login->request.account);
    login->result = upkeep_register(store, &login->account, login->request.invite, &login->err);
}

static void after_registering(void *context)
{
    Login *login = context;
    Session *session = session_of(login);
    if (!session)
        return;
    if (login->result == STORE_OK) {
        succeed(session, login);
    } else if (login->result == STORE_REFUSED) {
        // Another connection took the invitation or the name, perhaps with this very password.
        login->request.create = login->request.invite[0];
        look_up(login);
    } else {
        fail_for_store(session, login);
    }
}

static void change_in_store(Store *store, void *context)
{
    Login *login = context;
    login->result = login->type == PROTO_COMMAND_PASSWORD
                        ? upkeep_set_password(store, &login->account, false, &login->err)
                        : upkeep_delete(store, &login->account, false, &login->err);
}

static void after_changing(void *context)
{
    Login *login = context;
    Session *session = session_of(login);
    if (!session)
        return;
    if (login->result != STORE_OK) {
        fail_for_store(session, login);
        return;
    }
    session_answer_held(session, (ProtoReply){0});
    session_set_phase(session, SESSION_LOBBY);
    free_login(login);
}

static void act_on_right_password(Session *session, Login *login)
{
    Gateway *gateway = session->gateway;
    Error why;
    addresses_note_right_guess(&gateway->addresses, login->account.name,
                               session->connection->address, gateway_now_ms(gateway));
    if (warden_bars(session, &why)) {
        fail(session, login, PROTO_ERROR_BANNED, why.text);
    } else if (login->type == PROTO_COMMAND_LOGIN) {
        succeed(session, login);
    } else if (login->type == PROTO_COMMAND_DELETE_ACCOUNT && !gateway->desc.dev &&
               warden_role(session) != ROLE_PLAYER) {
        fail(session, login, PROTO_ERROR_FORBIDDEN,
             "An account of the staff cannot be deleted. Have its role taken away first.");
    } else {
        session->identity = (StoreGrant){0};
        store_queue_submit(gateway->desc.store,
                           (StoreJob){change_in_store, after_changing, free_login, login});
    }
}

// An unknown account costs a hash too, so that the time taken does not give it away.
static void check_password(void *context)
{
    Login *login = context;
    const char *password = login->request.password;
    char *hash = login->account.password_hash;
    login->password_accepted = login->exists && password_matches(password, hash);
    if (!login->exists)
        login->out_of_memory = !password_hash(password, login->cost, hash);
    else if (login->password_accepted && login->type == PROTO_COMMAND_PASSWORD)
        login->out_of_memory = !password_hash(login->new_password, login->cost, hash);
}

static void after_checking_password(void *context)
{
    Login *login = context;
    Session *session = session_of(login);
    if (!session)
        return;
    if (login->out_of_memory) {
        fail(session, login, PROTO_ERROR_UNAVAILABLE, NULL);
    } else if (login->password_accepted) {
        act_on_right_password(session, login);
    } else if (login->exists || !login->request.create) {
        desk_tell_wrong_password(session->gateway, login->request.account);
        fail(session, login, PROTO_ERROR_WRONG_PASSWORD, NULL);
    } else {
        store_queue_submit(session->gateway->desc.store,
                           (StoreJob){register_in_store, after_registering, free_login, login});
    }
}

static void look_up_in_store(Store *store, void *context)
{
    Login *login = context;
    login->result = warden_fetch(store, login->errand.gateway, &login->news, &login->err);
    if (login->result != STORE_OK)
        return;
    login->result = store_find_account(store, login->request.account, &login->account, &login->err);
    login->exists = login->result == STORE_OK;
    if (login->exists)
        login->result =
            store_list_characters(store, login->account.id, &login->characters, &login->err);
}

static bool is_hasher_full(const Gateway *gateway)
{
    return worker_pending(gateway->hasher) >=
           (gateway->desc.dev ? GATEWAY_CHEAP_HASHES_WAITING_MAX : GATEWAY_HASHES_WAITING_MAX);
}

static bool allow_registration(Session *session)
{
    Gateway *gateway = session->gateway;
    return gateway->desc.dev ||
           addresses_allow_registration(&gateway->addresses, session->connection->address,
                                        gateway_now_ms(gateway));
}

static bool allow_guess(Session *session, const Login *login)
{
    Gateway *gateway = session->gateway;
    return gateway->desc.dev ||
           addresses_allow_guess(&gateway->addresses, login->request.account,
                                 session->connection->address, gateway_now_ms(gateway));
}

// A host may have closed their own shard, and then make another character.
static bool is_host(const Session *session, const Login *login)
{
    const GatewayDesc *desc = &session->gateway->desc;
    return desc->embedded && desc->owner && text_equal(desc->owner, login->request.account);
}

static ProtoError check_registration(Session *session, Login *login, Error *why)
{
    const Gateway *gateway = session->gateway;
    const char *mode = is_host(session, login) ? "open" : gateway_setting(gateway, "registration");
    char *invite = login->request.invite;
    if (!text_equal(mode, "invite"))
        invite[0] = '\0';
    if (warden_bars(session, why))
        return PROTO_ERROR_BANNED;
    if (text_equal(mode, "closed")) {
        error_write(why, "This shard takes no new accounts.");
        return PROTO_ERROR_FORBIDDEN;
    }
    if (text_equal(mode, "invite") &&
        !decrees_find(&gateway->warden.decrees, topic_of("invite", invite).text,
                      warden_now_ms(gateway))) {
        error_write(why, "%s",
                    invite[0] ? "That invitation is wrong, used or out of date."
                              : "A new account needs an invitation from the staff.");
        return PROTO_ERROR_FORBIDDEN;
    }
    error_write(why, "Too many accounts have been made from your address. Try again later.");
    return allow_registration(session) ? PROTO_OK : PROTO_ERROR_TOO_MANY;
}

static ProtoError check_attempt(Session *session, Login *login, Error *why)
{
    if (is_hasher_full(session->gateway)) {
        error_write(why, "Many people are logging in. Try again in a moment.");
        return PROTO_ERROR_UNAVAILABLE;
    }
    if (!login->exists && login->request.create)
        return check_registration(session, login, why);
    error_write(why, "Too many wrong passwords have been tried for that account. Wait a minute.");
    return allow_guess(session, login) ? PROTO_OK : PROTO_ERROR_TOO_FAST;
}

static void after_looking_up(void *context)
{
    Login *login = context;
    warden_learn(login->errand.gateway, &login->news);
    Session *session = session_of(login);
    if (!session)
        return;
    if (login->result != STORE_OK && login->result != STORE_REFUSED) {
        fail_for_store(session, login);
        return;
    }
    Error why;
    identify(session, &login->account);
    ProtoError refusal = check_attempt(session, login, &why);
    if (refusal)
        fail(session, login, refusal, why.text);
    else
        worker_submit(session->gateway->hasher,
                      (WorkerJob){check_password, after_checking_password, free_login, login});
}

static void look_up(Login *login)
{
    store_queue_submit(login->errand.gateway->desc.store,
                       (StoreJob){look_up_in_store, after_looking_up, free_login, login});
}

static bool allow_attempt(Session *session)
{
    Gateway *gateway = session->gateway;
    return gateway->desc.dev ||
           addresses_allow_login(&gateway->addresses, session->connection->address,
                                 gateway_now_ms(gateway));
}

static ProtoLogin request_of(const ProtoCommand *command)
{
    if (command->type == PROTO_COMMAND_LOGIN)
        return command->login;
    bool changes = command->type == PROTO_COMMAND_PASSWORD;
    ProtoLogin request = {0};
    TEXT_COPY(request.account,
              changes ? command->password.account : command->delete_account.account);
    TEXT_COPY(request.password,
              changes ? command->password.password : command->delete_account.password);
    return request;
}

void login_begin(Session *session, const ProtoCommand *command)
{
    Error err;
    ProtoLogin request = request_of(command);
    if (session->account) {
        session_refuse(session, command->seq, PROTO_ERROR_BAD_STATE, "You are logged in already.");
    } else if (!proto_check_account_name(request.account, &err)) {
        session_refuse(session, command->seq, PROTO_ERROR_BAD_NAME, err.text);
    } else if (!allow_attempt(session)) {
        session_refuse(session, command->seq, PROTO_ERROR_TOO_FAST,
                       "Too many logins have come from your address. Wait a little.");
    } else {
        session->identity = (StoreGrant){0};
        session_hold(session, command->seq, SESSION_LOGGING_IN);
        Login *login = MEMORY_NEW(Login);
        login->errand = errand_for(session);
        login->type = command->type;
        login->request = request;
        if (command->type == PROTO_COMMAND_PASSWORD)
            TEXT_COPY(login->new_password, command->password.new_password);
        login->cost = session->gateway->desc.dev ? PASSWORD_COST_CHEAP : PASSWORD_COST_FULL;
        look_up(login);
    }
}
