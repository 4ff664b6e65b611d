#include "server/gateway/login.h"

#include <assert.h>
#include <sodium.h>

#include "base/memory.h"
#include "base/text.h"
#include "proto/names.h"
#include "server/gateway/password.h"

static_assert((int)PASSWORD_HASH_SIZE == (int)STORE_PASSWORD_HASH_SIZE,
              "a hash must fit the store");
static_assert((int)PROTO_ACCOUNT_MAX < (int)NAME_SIZE, "a name must fit the store");

// It travels from the store to the hasher and back, and belongs to whichever job it is in.
typedef struct Login {
    Errand errand;
    ProtoLogin request;
    PasswordCost cost;

    StoreResult result;
    Error err;
    bool exists;
    StoreAccount account;
    StoreCharacterNames characters;
    bool password_accepted;
} Login;

static void look_up(Login *login);

static void free_login(void *context)
{
    Login *login = context;
    ARRAY_FREE(&login->characters);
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

// The time limit for logging in keeps running.
static void fail(Session *session, Login *login, ProtoError error, const char *message)
{
    session->gateway->counters.failed_logins++;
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
    session_return_to_lobby(session);
    free_login(login);
}

static void register_in_store(Store *store, void *context)
{
    Login *login = context;
    TEXT_COPY(login->account.name, login->request.account);
    login->result = store_create_account(store, &login->account, &login->err);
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
        // Another connection registered the name meanwhile, perhaps with this very password.
        login->request.create = false;
        look_up(login);
    } else {
        fail_for_store(session, login);
    }
}

// An unknown account costs a hash too, so that the time taken does not give it away.
static void check_password(void *context)
{
    Login *login = context;
    const char *password = login->request.password;
    char *hash = login->account.password_hash;
    login->password_accepted = login->exists ? password_matches(password, hash)
                                             : password_hash(password, login->cost, hash);
}

static void after_checking_password(void *context)
{
    Login *login = context;
    Session *session = session_of(login);
    if (!session)
        return;
    if (login->exists && login->password_accepted)
        succeed(session, login);
    else if (login->exists || !login->request.create)
        fail(session, login, PROTO_ERROR_WRONG_PASSWORD, NULL);
    else if (!login->password_accepted)
        fail(session, login, PROTO_ERROR_UNAVAILABLE, NULL);
    else
        store_queue_submit(session->gateway->desc.store,
                           (StoreJob){register_in_store, after_registering, free_login, login});
}

static void look_up_in_store(Store *store, void *context)
{
    Login *login = context;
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

static void after_looking_up(void *context)
{
    Login *login = context;
    Session *session = session_of(login);
    if (!session)
        return;
    if (login->result != STORE_OK && login->result != STORE_REFUSED)
        fail_for_store(session, login);
    else if (is_hasher_full(session->gateway))
        fail(session, login, PROTO_ERROR_UNAVAILABLE,
             "Many people are logging in. Try again in a moment.");
    else if (!login->exists && login->request.create && !allow_registration(session))
        fail(session, login, PROTO_ERROR_TOO_MANY,
             "Too many accounts have been made from your address. Try again later.");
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

void login_begin(Session *session, const ProtoCommand *command)
{
    Error err;
    if (session->account) {
        session_refuse(session, command->seq, PROTO_ERROR_BAD_STATE, "You are logged in already.");
    } else if (!proto_check_account_name(command->login.account, &err)) {
        session_refuse(session, command->seq, PROTO_ERROR_BAD_NAME, err.text);
    } else if (!allow_attempt(session)) {
        session_refuse(session, command->seq, PROTO_ERROR_TOO_FAST,
                       "Too many logins have come from your address. Wait a little.");
    } else {
        session_hold(session, command->seq, SESSION_LOGGING_IN);
        Login *login = MEMORY_NEW(Login);
        login->errand = errand_for(session);
        login->request = command->login;
        login->cost = session->gateway->desc.dev ? PASSWORD_COST_CHEAP : PASSWORD_COST_FULL;
        look_up(login);
    }
}
