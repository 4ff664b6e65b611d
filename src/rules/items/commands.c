// The commands that look at and move items. Reach, sight and rights are checked anew by each.
#include "rules/commands.h"

#include "base/memory.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/status.h"
#include "rules/creatures/locks.h"
#include "rules/errand.h"
#include "rules/estate/chests.h"
#include "rules/items/bank.h"
#include "rules/items/custody.h"
#include "rules/items/decay.h"
#include "rules/items/reach.h"
#include "rules/items/use.h"
#include "rules/player.h"
#include "rules/powers/learning.h"
#include "rules/powers/wards.h"
#include "rules/social/party.h"
#include "world/sight.h"

// An item that a command names, and whose it is.
typedef struct Found {
    Holdings *holdings; // NULL if it lies in `region`, next door
    const Item *item;
    RegionId region;
    Outcome outcome;
    Chest *sealed; // if only its own lock or trap is in the way
} Found;

static ProtoError check_reach(const Arena *arena, const Body *player, Place place, bool contained)
{
    int32_t distance = place_distance(player->place, place);
    ProtoError refusal = PROTO_OK;
    if (place.level != player->place.level || distance > PROTO_VIEW_MAX)
        refusal = PROTO_ERROR_NOT_FOUND;
    else if (distance > arena->ruleset->item_reach + status_reach(player))
        refusal = PROTO_ERROR_TOO_FAR;
    else if (!world_can_handle(arena->desc.map, player->place, place))
        refusal = PROTO_ERROR_NO_SIGHT;
    // What the player cannot see is refused exactly like what does not exist.
    return refusal && contained ? PROTO_ERROR_NOT_FOUND : refusal;
}

static Outcome check_rights(const Arena *arena, const Body *player, const Item *root)
{
    const Remains *remains = &root->remains;
    if (remains->looter && arena->now < remains->shared_at &&
        !party_joins(arena, remains->looter, player->id))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "Those remains belong to someone else for now."};
    Outcome keyed = chest_check_right(arena, player, root);
    if (keyed.error)
        return keyed;
    return item_is_remains(root) ? (Outcome){0} : wards_check_lock(arena, root->place);
}

static Found find_own(const Arena *arena, Body *player, Id id)
{
    Found found = {.holdings = &player->player->character.holdings};
    found.item = holdings_find(found.holdings, id);
    if (found.item && holdings_is_banked(found.holdings, found.item))
        found.outcome = bank_check_reach(arena, player);
    return found;
}

static Found find(Arena *arena, Body *player, Id id)
{
    Found found = find_own(arena, player, id);
    if (found.item)
        return found;

    found.holdings = &arena->ground;
    if ((found.item = holdings_find(found.holdings, id))) {
        const Item *root = holdings_root(found.holdings, found.item);
        found.outcome.error = check_reach(arena, player, root->place, root != found.item);
        if (!found.outcome.error)
            found.outcome = check_rights(arena, player, root);
        Chest *sealed = found.outcome.error ? NULL : locks_sealed(arena, root);
        if (sealed && root != found.item) {
            found.outcome.error = PROTO_ERROR_NOT_FOUND;
        } else if (sealed) {
            found.outcome = (Outcome){PROTO_ERROR_FORBIDDEN, "Open it first."};
            found.sealed = sealed;
        }
        return found;
    }

    found.holdings = NULL;
    const MirroredItem *mirrored = border_find_item(arena, id, &found.region);
    found.outcome.error = mirrored
                              ? check_reach(arena, player, mirrored->place, mirrored->contained)
                              : PROTO_ERROR_NOT_FOUND;
    return found;
}

// Only the arena that owns an item may change it, so the player goes there and asks again.
static Outcome go_to_owner(Body *player, const Found *found)
{
    if (found->outcome.error)
        return found->outcome;
    return errand_to_region(player, found->region);
}

static bool is_at_hand(const Found *found)
{
    return found->item && !found->outcome.error;
}

Reached reach_item(Arena *arena, Body *player, Id id)
{
    Found found = find(arena, player, id);
    bool only_shut =
        found.outcome.error == PROTO_ERROR_FORBIDDEN && found.item && !found.item->container;
    if (is_at_hand(&found) || only_shut)
        return (Reached){found.item, found.holdings};
    return (Reached){.outcome = go_to_owner(player, &found)};
}

static Outcome transfer(Arena *arena, const Found *found, int32_t amount, ItemSpot to)
{
    if (found->item->def && found->item->def->fixed)
        return (Outcome){PROTO_ERROR_BAD_MOVE, "That cannot be picked up."};
    if (found->item->slot == SLOT_BACKPACK)
        return (Outcome){PROTO_ERROR_BAD_MOVE, "Your backpack stays on your back."};
    ProtoError error =
        item_transfer(&arena->out.items, found->holdings, found->item->id, amount, to);
    return (Outcome){error, error == PROTO_ERROR_FORBIDDEN ? CUSTODY_BOUND_TO_ANOTHER : NULL,
                     .durable = true};
}

// Answers with all of the holdings, or with what lies in one container at any depth.
static Outcome reply_with_items(Arena *arena, const Body *player, int64_t seq,
                                const Holdings *holdings, Id container)
{
    ProtoItem *listed = MEMORY_NEW_ARRAY(ProtoItem, holdings->items.count);
    size_t count = 0;
    ARRAY_FOR_EACH (const Item, item, &holdings->items) {
        if (container && holdings_depth_within(holdings, item, container) <= 0)
            continue;
        listed[count++] = item_listing(item, arena->desc.catalog);
    }
    ArenaReply reply = {
        .character = player->id,
        .reply = {.seq = seq, .has_items = true, .items = listed, .item_count = count},
        .durable = !container,
    };
    if (!container)
        reply.reply.belt = belt_listing(&player->player->character.belt);
    ARRAY_PUSH(&arena->out.replies, reply);
    return (Outcome){.taken_over = true};
}

Outcome command_items(Arena *arena, Body *player, const ProtoCommand *command)
{
    // The list waits for this save, which the store refuses if the character has moved on.
    player->player->unsaved = true;
    return reply_with_items(arena, player, command->seq, &player->player->character.holdings, 0);
}

Outcome command_open(Arena *arena, Body *player, const ProtoCommand *command)
{
    Found found = find(arena, player, command->open.item);
    if (found.sealed)
        found.outcome = locks_work(arena, player, found.sealed, found.item->id);
    if (!is_at_hand(&found))
        return go_to_owner(player, &found);
    if (!item_is_container(found.item))
        return (Outcome){PROTO_ERROR_BAD_STATE, "That is not a container."};
    return reply_with_items(arena, player, command->seq, found.holdings, found.item->id);
}

Outcome command_bank(Arena *arena, Body *player, const ProtoCommand *command)
{
    Id box = 0;
    Outcome outcome = bank_check_reach(arena, player);
    if (!outcome.error)
        outcome = bank_find_box(arena, player, &box);
    if (outcome.error)
        return outcome;
    player->player->unsaved = true;
    outcome =
        reply_with_items(arena, player, command->seq, &player->player->character.holdings, box);
    ARRAY_LAST(&arena->out.replies)->durable = true;
    return outcome;
}

Outcome command_drop(Arena *arena, Body *player, const ProtoCommand *command)
{
    Found found = find_own(arena, player, command->drop.item);
    if (!found.item)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "You are not carrying that."};
    if (found.outcome.error)
        return found.outcome;
    return transfer(arena, &found, command->drop.amount, decay_spot(arena, player->place));
}

Outcome command_take(Arena *arena, Body *player, const ProtoCommand *command)
{
    Found found = find(arena, player, command->take.item);
    if (!is_at_hand(&found))
        return go_to_owner(player, &found);
    ItemSpot backpack = player_backpack(player);
    if (found.item->container && found.item->container == backpack.container)
        return (Outcome){PROTO_ERROR_BAD_MOVE, "That is already in your backpack."};
    return transfer(arena, &found, command->take.amount, backpack);
}

Outcome command_move(Arena *arena, Body *player, const ProtoCommand *command)
{
    Found found = find(arena, player, command->move.item);
    Found into = find(arena, player, command->move.into);
    if (found.outcome.error || into.outcome.error)
        return found.outcome.error ? found.outcome : into.outcome;

    const Found *away = !found.item ? &found : !into.item ? &into : NULL;
    if (away) {
        const Found *other = away == &found ? &into : &found;
        bool one_owner = other->item ? other->holdings->character : other->region == away->region;
        if (!one_owner)
            return (Outcome){PROTO_ERROR_BAD_MOVE, "Pick that up first."};
        return go_to_owner(player, away);
    }
    // Remains rot, and would take it with them.
    if (item_is_remains(holdings_root(into.holdings, into.item)))
        return (Outcome){PROTO_ERROR_BAD_MOVE, "Nothing can be put into remains."};
    if (into.item->def && into.item->def->spellbook)
        return learning_copy(arena, found.holdings, found.item, into.holdings, into.item);
    ItemSpot spot = {.holdings = into.holdings, .container = into.item->id};
    if (into.item != found.item && into.item->container && item_stacks_with(into.item, found.item))
        spot = (ItemSpot){
            .holdings = into.holdings, .container = into.item->container, .stack = into.item->id};
    return transfer(arena, &found, command->move.amount, spot);
}

Outcome command_use(Arena *arena, Body *player, const ProtoCommand *command)
{
    Found found = find(arena, player, command->use.item);
    if (!is_at_hand(&found))
        return go_to_owner(player, &found);
    const ProtoUse *use = &command->use;
    return use_item(arena, player, found.holdings, found.item,
                    (CommandAim){use->target, use->x, use->y, use->level});
}

// What must come off first: whatever has the slot, and the other hand's if one needs both.
static size_t find_displaced(const Holdings *holdings, const ItemDef *def, Id displaced[2])
{
    const Item *main = holdings_in_slot(holdings, SLOT_MAIN_HAND);
    bool has_two_hander = main && main->def && main->def->weapon.two_handed;
    const Item *worn = holdings_in_slot(holdings, def->slot);
    const Item *other = def->weapon.two_handed ? holdings_in_slot(holdings, SLOT_OFF_HAND)
                        : def->slot == SLOT_OFF_HAND && has_two_hander ? main
                                                                       : NULL;
    size_t count = 0;
    if (worn)
        displaced[count++] = worn->id;
    if (other)
        displaced[count++] = other->id;
    return count;
}

static void bind_to_wearer(Arena *arena, Body *player, Id id)
{
    Holdings *holdings = &player->player->character.holdings;
    ItemTraits traits = holdings_find(holdings, id)->traits;
    traits.bound_to = player->id;
    item_set_traits(&arena->out.items, holdings, id, &traits);
}

Outcome command_equip(Arena *arena, Body *player, const ProtoCommand *command)
{
    Found found = find(arena, player, command->equip.item);
    if (!is_at_hand(&found))
        return go_to_owner(player, &found);
    const ItemDef *def = found.item->def;
    if (!def || def->slot == SLOT_NONE)
        return (Outcome){PROTO_ERROR_BAD_MOVE, "That cannot be worn or wielded."};
    if (found.item->slot == def->slot)
        return (Outcome){PROTO_ERROR_BAD_MOVE, "You have that on already."};
    if (def->fixed)
        return (Outcome){PROTO_ERROR_BAD_MOVE, "That cannot be picked up."};
    if (player->fighter.stats.strength < def->strength)
        return (Outcome){PROTO_ERROR_FORBIDDEN, "You are not strong enough for that."};
    if (item_is_bound_elsewhere(found.holdings, found.item, player->id))
        return (Outcome){PROTO_ERROR_FORBIDDEN, CUSTODY_BOUND_TO_ANOTHER};

    // Once the slot is empty nothing can refuse a thing that holds nothing, so this is all or none.
    Holdings *holdings = &player->player->character.holdings;
    Id displaced[2];
    size_t count = find_displaced(holdings, def, displaced);
    if (count && item_is_container(found.item))
        return (Outcome){PROTO_ERROR_FULL, "Take off what you have there first."};
    if (count && !item_all_fit(&arena->out.items, holdings, displaced, count,
                               player_backpack(player).container))
        return (Outcome){PROTO_ERROR_FULL};
    for (size_t i = 0; i < count; i++)
        item_transfer(&arena->out.items, holdings, displaced[i], 0, player_backpack(player));
    found.item = holdings_find(found.holdings, command->equip.item);
    Outcome outcome = transfer(arena, &found, 0, (ItemSpot){holdings, .slot = def->slot});
    if (!outcome.error && def->binds)
        bind_to_wearer(arena, player, command->equip.item);
    return outcome;
}
