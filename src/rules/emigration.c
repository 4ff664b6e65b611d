#include "rules/emigration.h"

#include "base/memory.h"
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
