// Land is paid for in the commit that asks the registry for it. The ruling comes back as a letter,
// and with a refusal the payment is returned by post.
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/errand.h"
#include "rules/estate/commands.h"
#include "rules/estate/footing.h"
#include "rules/estate/registry.h"
#include "rules/estate/rights.h"
#include "rules/items/exchange.h"
#include "rules/offices/dispatch.h"
#include "rules/offices/postage.h"
#include "rules/trade/purse.h"
#include "world/estate/laid.h"
#include "world/estate/siting.h"

enum {
    IDS_NEEDED = 32, // for the claim, its letter, and coins
};

static Outcome check_land(const Arena *arena, const ProtoClaim *claim, TileBox held)
{
    Outcome outcome = registry_check(arena->desc.gazette, &arena->ruleset->land, claim);
    for (size_t i = 0; !outcome.error && i < arena->tenures.list.count; i++)
        if (siting_clashes(claim, &arena->tenures.list.items[i]->estate->claim))
            outcome = (Outcome){PROTO_ERROR_FORBIDDEN, "Somebody has claimed that land."};
    if (outcome.error)
        return outcome;
    const char *why = siting_objection(arena->desc.map, arena->desc.world, claim, held);
    if (why)
        return (Outcome){PROTO_ERROR_FORBIDDEN, why};
    return (Outcome){arena_ids_left(arena) < IDS_NEEDED ? PROTO_ERROR_RETRY : PROTO_OK};
}

static void name_owner(ProtoClaim *claim, const Body *player)
{
    claim->owner = player->id;
    TEXT_COPY(claim->holder, player->player->character.name);
    TEXT_FORMAT(claim->name, "%s's %s", claim->holder, claim->plot ? "house" : "holding");
}

static Outcome pay_for(Arena *arena, Body *player, int32_t gold, bool with_stone)
{
    if (!with_stone)
        return purse_pay(arena, player, gold, (Payment){.kind = "land"});
    Exchange exchange = {&(ItemNeed){arena->ruleset->land.stone, 1}, 1, .reason = "land"};
    Holdings *holdings = &player->player->character.holdings;
    exchange.into.holdings = holdings;
    if (item_exchange(&arena->out.items, holdings, &exchange))
        return (Outcome){PROTO_ERROR_NO_MATERIALS,
                         "It takes a claim stone to found a holding. Provisioners sell them."};
    return (Outcome){0};
}

Outcome command_claim(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoFound *asked = &command->claim;
    const LandDef *land = &arena->ruleset->land;
    if (player->place.level < 0 ||
        place_distance(player->place, (Place){asked->x, asked->y, 0}) > SITING_REACH)
        return (Outcome){PROTO_ERROR_TOO_FAR};
    ProtoClaim claim = siting_claim(arena->desc.map, arena->desc.world, land, asked->x, asked->y);
    if (claim_home(&claim) != arena->desc.region)
        return errand_to_region(player, claim_home(&claim));
    name_owner(&claim, player);
    Outcome outcome = asked->name[0] ? claim_take_name(&claim, asked->name) : (Outcome){0};
    outcome = outcome.error ? outcome : check_land(arena, &claim, (TileBox){0});
    if (!outcome.error && !claim.plot && footing_is_occupied(arena, claim_stone(&claim)))
        outcome = (Outcome){PROTO_ERROR_BLOCKED, "Somebody is standing there."};
    int32_t gold = siting_price(land, &claim, (TileBox){0});
    outcome = outcome.error ? outcome : pay_for(arena, player, gold, !claim.plot);
    if (outcome.error)
        return outcome;
    claim.id = arena->out.items.ids.next++;
    tenure_add(arena, &claim)->application = (Application){player->id, claim_box(&claim), gold};
    registry_file(&arena->out.items, REGISTRY_ASK, &claim);
    arena->tenures.unsaved = player->player->unsaved = true;
    return (Outcome){.durable = true};
}

static void set_box(ProtoClaim *claim, TileBox box)
{
    claim->x = box.x, claim->y = box.y;
    claim->width = box.width, claim->depth = box.depth;
}

Outcome command_claim_grow(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoClaimGrow *asked = &command->claim_grow;
    Outcome outcome;
    Tenure *tenure = tenure_approach(arena, player, asked->claim, player->place, &outcome);
    if (!tenure)
        return outcome;
    ProtoClaim claim = tenure->estate->claim;
    TileBox held = claim_box(&claim);
    TileBox box = tile_box_union(
        held, (TileBox){asked->x, asked->y, MAX(asked->width, 1), MAX(asked->depth, 1)});
    set_box(&claim, box);
    outcome = claim_check_right(arena, tenure->estate, player->id, RIGHT_MANAGE);
    if (outcome.error)
        return outcome;
    if (claim.plot || claim.lapsed || claim_is_besieged(arena, &claim))
        return (Outcome){PROTO_ERROR_BAD_STATE,
                         claim.plot ? "A town's plot cannot grow." : "This claim cannot grow now."};
    if (tenure->application.applicant)
        return (Outcome){PROTO_ERROR_NOT_READY, "The registry has yet to answer."};
    if (box.width == held.width && box.depth == held.depth)
        return (Outcome){PROTO_ERROR_BAD_STATE, "That is your land already."};
    outcome = check_land(arena, &claim, held);
    if (outcome.error)
        return outcome;
    int32_t gold = tenure->gratis ? 0 : siting_price(&arena->ruleset->land, &claim, held);
    outcome = pay_for(arena, player, gold, false);
    if (outcome.error)
        return outcome;
    tenure->application = (Application){player->id, box, gold};
    registry_file(&arena->out.items, REGISTRY_ASK, &claim);
    arena->tenures.unsaved = true;
    return (Outcome){.durable = true};
}

static bool pay_back(Arena *arena, const Tenure *tenure)
{
    const Application *application = &tenure->application;
    const ProtoClaim *claim = &tenure->estate->claim;
    bool stone = !tenure->granted && !claim->plot;
    const ItemDef *def =
        catalog_item(arena->desc.catalog, stone ? arena->ruleset->land.stone : PURSE_COIN);
    Postage postage = {application->applicant, "the land registry", arena->now};
    ItemBook *book = &arena->out.items;
    ItemAttempt attempt = item_attempt_begin(book, &arena->ground, NULL);
    ProtoError error = PROTO_OK;
    for (int32_t left = stone ? 1 : application->gold; left > 0 && !error;) {
        Item model = item_model(def, MIN(left, arena->ruleset->stack_limit));
        Id made = 0;
        left -= model.amount;
        error = item_create(book, &model, (ItemSpot){&arena->ground, .place = claim_stone(claim)},
                            "land", &made);
        error = error ? error
                      : postage_send(&postage, book, &arena->ground, made, 0,
                                     (ParcelAddress){.character = postage.to});
    }
    item_attempt_end(&attempt, !error);
    return !error;
}

bool founding_hear_ruling(Arena *arena, Body *nobody, const OpenLetter *letter)
{
    (void)nobody;
    ProtoEvent event = {.type = PROTO_EVENT_CLAIMED};
    bool refused = json_get_string(letter->label, "why", event.text, sizeof event.text, NULL);
    stored_get_id(letter->label, "claim", &event.item, NULL);
    Tenure *tenure = NULL;
    for (size_t i = 0; i < arena->tenures.list.count; i++)
        if (arena->tenures.list.items[i]->estate->claim.id == event.item)
            tenure = arena->tenures.list.items[i];
    arena->tenures.unsaved = true; // only a commit of its recipient can accept a letter
    if (!tenure || !tenure->application.applicant)
        return true;
    if (refused && !pay_back(arena, tenure))
        return false;

    ProtoClaim claim = tenure->estate->claim;
    event.who = tenure->application.applicant;
    TEXT_COPY(event.how, refused ? "refused" : tenure->granted ? "grown" : "granted");
    if (!refused)
        TEXT_FORMAT(event.text, tenure->granted ? "%s has grown." : "%s is yours to build on.",
                    claim.name);
    dispatch_event(&arena->out, event.who, &event);
    set_box(&claim, tenure->application.box);
    tenure->application = (Application){0};
    if (refused && !tenure->granted) {
        tenure_drop(arena, tenure);
    } else if (!tenure->granted) {
        tenure_grant(arena, tenure);
    } else if (!refused) {
        estate_set_claim(tenure->estate, &claim);
        tenure->untold = true;
    }
    return true;
}

Outcome founding_by_decree(Arena *arena, Body *player, int32_t radius)
{
    Outcome outcome;
    Tenure *tenure = tenure_approach(arena, player, 0, player->place, &outcome);
    if (!tenure && outcome.error != PROTO_ERROR_NOT_FOUND)
        return outcome;
    if (!tenure) {
        LandDef land = arena->ruleset->land;
        land.holding_radius = radius;
        ProtoClaim claim = siting_claim(arena->desc.map, arena->desc.world, &land, player->place.x,
                                        player->place.y - 1);
        if (claim_home(&claim) != arena->desc.region)
            return errand_to_region(player, claim_home(&claim));
        name_owner(&claim, player);
        outcome = check_land(arena, &claim, (TileBox){0});
        if (outcome.error)
            return outcome;
        claim.id = arena->out.items.ids.next++;
        tenure = tenure_add(arena, &claim);
        tenure_grant(arena, tenure);
    }
    tenure->gratis = true;
    tenure_touch(arena, tenure);
    return (Outcome){.durable = true};
}
