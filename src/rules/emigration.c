#include "rules/emigration.h"

#include "base/memory.h"
#include "proto/estate.h"
#include "rules/body.h"
#include "rules/market/docket.h"
#include "rules/offices/postage.h"
#include "rules/quests/homes.h"

// Whatever a character stores about a place, a town or an office belongs here.
static void emigration_forget_world(Body *body)
{
    Player *player = body->player;
    Character *character = &player->character;
    character->has_shrine = false;
    character->circle.owed = 0;
    character->fall = (Fall){0};
    character->using = (Using){0};
    player->follower_count = 0;
    // A quest that is taken up again binds afresh and goes on from its step, so none is paid twice.
    ARRAY_FOR_EACH (Undertaking, undertaking, &character->quests.list) {
        undertaking->shelved = !undertaking->done_at;
        undertaking->follower = 0;
    }
    ARRAY_FOR_EACH (Pet, pet, &player->pets) {
        pet->body = pet->foe = 0;
        pet->place = (Place){0};
        if (pet->state <= PET_LAST_AFOOT)
            pet->state = PET_FOLLOW;
    }
}

char *emigration_state(Id character, const char *state, const Catalog *catalog,
                       const Townships *townships, Place *start, Error *err)
{
    Body *body = body_create_player(character, "", (Place){0});
    char *carried = NULL;
    if (body_state_read(body, state, catalog, err)) {
        const Character *own = &body->player->character;
        home_find_start(townships, own->quests.home[0] ? own->quests.home : own->people, start);
        emigration_forget_world(body);
        carried = body_state_write(body);
    }
    body_destroy(body);
    return carried;
}

bool emigration_details(char **details, Error *err)
{
    Item item = {0};
    if (!item_details_read(&item, *details, err))
        return false;
    if (item.traits.marked) {
        item.traits.marked = false;
        free(*details);
        *details = item_details_write(&item);
    }
    return true;
}

static Id addressee_in(JsonValue from)
{
    Postage postage;
    Docket docket;
    if (postage_read(from, &postage, NULL))
        return postage.to;
    return docket_read(from, &docket, NULL) ? docket.owner : 0;
}

void emigration_list_office(const char *state, Entitlements *out)
{
    // The post office's list, and a market's.
    static const char *const lists[][2] = {{"held", "item"}, {"orders", "escrow"}};
    JsonDocument *document = state ? stored_parse(state, NULL) : NULL;
    for (size_t i = 0; document && i < COUNT_OF(lists); i++) {
        JsonValue row = json_first(json_member(json_root(document), lists[i][0]));
        for (; json_exists(row); row = json_next(row)) {
            Entitlement each = {.character = addressee_in(row)};
            if (each.character && stored_get_id(row, lists[i][1], &each.item, NULL) && each.item)
                ARRAY_PUSH(out, each);
        }
    }
    json_document_destroy(document);
}

static void list_tenure(JsonValue tenure, Wealth *out)
{
    ProtoClaim claim;
    int64_t coffer = 0;
    if (!proto_claim_read(json_first(json_member(tenure, "claims")), &claim, NULL))
        return;
    if (stored_get_time(tenure, "coffer", &coffer, NULL))
        ARRAY_PUSH(&out->funds, (Fund){claim.owner, coffer});
    JsonValue row = json_first(json_member(tenure, "pieces"));
    for (ProtoPiece piece; json_exists(row); row = json_next(row))
        if (proto_piece_read(row, &piece, NULL) && piece.item)
            ARRAY_PUSH(&out->chests, (Entitlement){piece.item, claim.owner});
}

static void list_funds(JsonValue rows, const char *whose, const char *gold, Wealth *out)
{
    for (JsonValue row = json_first(rows); json_exists(row); row = json_next(row)) {
        Fund fund = {0};
        if (stored_get_id(row, whose, &fund.character, NULL) &&
            stored_get_time(row, gold, &fund.gold, NULL))
            ARRAY_PUSH(&out->funds, fund);
    }
}

void emigration_list_wealth(const char *state, Wealth *out)
{
    JsonDocument *document = state ? stored_parse(state, NULL) : NULL;
    if (!document)
        return;
    JsonValue root = json_root(document);
    for (JsonValue row = json_first(json_member(root, "tenures")); json_exists(row);
         row = json_next(row))
        list_tenure(row, out);
    list_funds(json_member(root, "realms"), "sovereign", "treasury", out);
    list_funds(json_member(root, "oaths"), "id", "dues", out);
    json_document_destroy(document);
}

Id emigration_addressee(const char *label)
{
    JsonDocument *document = label ? stored_parse(label, NULL) : NULL;
    Id character = document ? addressee_in(json_root(document)) : 0;
    json_document_destroy(document);
    return character;
}

char *emigration_label(Id character)
{
    Buffer text = {0};
    JsonWriter json = stored_begin(&text);
    postage_write(&(Postage){character, "the old world"}, &json);
    return stored_end(&json);
}
