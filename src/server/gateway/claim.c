#include "server/gateway/claim.h"

#include "base/text.h"
#include "server/gateway/limits.h"
#include "server/gateway/lookalike.h"

static StoreResult refuse(Claim *claim, ProtoError refusal)
{
    claim->refusal = refusal;
    return STORE_REFUSED;
}

static StoreResult create_character(Store *store, Claim *claim, size_t owned_count, Id *id)
{
    if (!claim->request.create)
        return refuse(claim, PROTO_ERROR_NOT_FOUND);
    if (owned_count >= GATEWAY_CHARACTERS_MAX)
        return refuse(claim, PROTO_ERROR_TOO_MANY);
    StoreCharacterName character = {0};
    TEXT_COPY(character.name, claim->request.name);
    StoreResult result = lookalike_check(store, character.name, &claim->err);
    if (result == STORE_OK)
        result =
            store_create_character(store, claim->account, &character, claim->start, &claim->err);
    *id = character.id;
    return result == STORE_REFUSED ? refuse(claim, PROTO_ERROR_NAME_TAKEN) : result;
}

static StoreResult find_or_create_character(Store *store, Claim *claim, Id *id)
{
    StoreCharacterNames owned;
    StoreResult result = store_list_characters(store, claim->account, &owned, &claim->err);
    ARRAY_FOR_EACH (const StoreCharacterName, character, &owned) {
        if (text_equal_ignoring_case(character->name, claim->request.name))
            *id = character->id;
    }
    if (result == STORE_OK && !*id)
        result = create_character(store, claim, owned.count, id);
    ARRAY_FREE(&owned);
    return result;
}

static StoreResult claim_by_name(Store *store, Claim *claim, const StoreToken *token)
{
    Id character = 0;
    StoreResult result = find_or_create_character(store, claim, &character);
    if (result != STORE_OK)
        return result;
    if (claim->abandoned)
        return refuse(claim, PROTO_ERROR_CANCELLED);
    // From here on a failure may leave a new character or token behind.
    if (store_put_token(store, character, token, &claim->err) != STORE_OK ||
        store_renew_token(store, token, &claim->grant, &claim->err) != STORE_OK)
        return STORE_UNKNOWN;
    return STORE_OK;
}

void claim_character(Store *store, Claim *claim)
{
    // Clients that retry through an outage leave a long queue of these ahead of the live ones.
    if (claim->abandoned) {
        claim->result = refuse(claim, PROTO_ERROR_CANCELLED);
        return;
    }
    StoreToken token = token_for_store(&claim->token);
    claim->refusal = PROTO_ERROR_BAD_TOKEN;
    claim->result = claim->account ? claim_by_name(store, claim, &token)
                                   : store_renew_token(store, &token, &claim->grant, &claim->err);
}
