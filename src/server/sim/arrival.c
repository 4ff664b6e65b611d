#include "server/sim/arrival.h"

#include <inttypes.h>

#include "base/log.h"
#include "base/text.h"
#include "rules/travel.h"

enum {
    ARRIVAL_LIMIT_MS = 5000,
    FAILED_RETRY_MS = 250,
    OFFER_WAIT_MS = 200, // then the seat goes, and the gateway's next ATTACH starts over
};

void arrival_begin(Seat *seat, RegionId bound_for)
{
    seat->bound_for = bound_for;
    seat->region = NULL;
    seat_enter_phase(seat, SEAT_ARRIVING);
}

void arrival_admit(Seat *seat, SimRegion *region)
{
    seat_enter_phase(seat, SEAT_PLAYING);
    seat->region = region;
    seat->can_turn_back = false;
    seat->binding.has_entered = true;
    seat->body->player->game_master = seat->binding.game_master;
    if (seat->body->player->needs_kit) {
        Character *character = &seat->body->player->character;
        character->look = seat->binding.look;
        TEXT_COPY(character->calling, seat->binding.calling);
        TEXT_COPY(character->allotment, seat->binding.points);
        if (seat->binding.people[0])
            TEXT_COPY(character->people, seat->binding.people);
    }
    region->wanted_at = seat->sim->uptime;
    arena_admit(region->arena, seat->body);
    seat_tell_place(seat);
}

static Body *load_body(const Seat *seat, Error *err)
{
    const Catalog *catalog = seat->sim->desc.catalog;
    const StoreCharacter *row = &seat->claim.character;
    Body *body = body_create_player(row->id, row->name, row->place);
    body->player->generation = row->generation;
    Reader luggage = courier_body(&seat->luggage);
    if (batch_load_items(&seat->claim.items, catalog, &body->player->character.holdings, err) &&
        (luggage.left ? travel_unpack_player(&luggage, body, catalog, err)
                      : body_state_read(body, row->state, catalog, err)))
        return body;
    body_destroy(body);
    return NULL;
}

static void give_up_loading(Seat *seat, const char *why)
{
    log_error("cannot load character %" PRIu64 ": %s", seat->character, why);
    seat_dismiss(seat, LINK_UNAVAILABLE);
    seat_vacate(seat);
}

static void accept_grant(Seat *seat)
{
    bool travelled = seat_is_in_doubt(seat);
    seat->generation = seat->claim.character.generation;
    seat->body = load_body(seat, &seat->error);
    seat->offered = 0;
    buffer_free(&seat->luggage);
    if (seat->body)
        arrival_begin(seat, travelled ? seat->bound_for : region_id_of(seat->body->place));
    else
        give_up_loading(seat, seat->error.text);
}

static void accept_refusal(Seat *seat)
{
    Sim *sim = seat->sim;
    const StoreCharacterClaim *refusal = &seat->claim;
    if (!refusal->character.id) {
        give_up_loading(seat, "it is not in the store");
    } else if (seat->offered || !refusal->holder) {
        seat_vacate(seat);
    } else {
        courier_send(&sim->courier, refusal->holder,
                     (Note){NOTE_ASK_CHARACTER, seat->character, refusal->character.generation});
        seat->awaiting_offer = true;
        seat->due_at = sim->uptime + OFFER_WAIT_MS;
    }
}

static void claim(Store *store, void *context)
{
    Seat *seat = context;
    seat->result =
        store_claim_character(store, seat->character, seat->claimant, &seat->claim, &seat->error);
}

static void drop_claim(void *context)
{
    Seat *seat = context;
    seat->claiming = false;
    store_character_claim_free(&seat->claim);
}

static void finish_claim(void *context)
{
    Seat *seat = context;
    Sim *sim = seat->sim;
    bool answered = seat->result == STORE_OK || seat->result == STORE_REFUSED;
    if (answered && seat_is_in_doubt(seat) && seat->partner != sim->desc.node)
        courier_send(&sim->courier, seat->partner,
                     (Note){NOTE_TAKEN, seat->character, seat->claim.character.generation});

    // The seat may have been vacated since, and even taken again.
    bool wanted = seat->phase == SEAT_CLAIMING && seat->ticket == seat->claimant.ticket;
    if (wanted && seat->result == STORE_OK)
        accept_grant(seat);
    else if (wanted && seat->result == STORE_REFUSED)
        accept_refusal(seat);
    else if (wanted)
        seat->due_at = sim->uptime + FAILED_RETRY_MS;
    drop_claim(seat);
}

static void submit_claim(Seat *seat)
{
    Sim *sim = seat->sim;
    // Only the use of an offer has to be told from a repeat; any other claim may succeed twice.
    if (!seat->offered)
        seat->ticket = rng_next(&sim->rng);
    seat->claimant = (StoreClaimant){sim->desc.node, seat->offered, seat->ticket};
    seat->claiming = true;
    store_queue_submit(sim->desc.store, (StoreJob){claim, finish_claim, drop_claim, seat});
}

void arrival_claim(Seat *seat, uint64_t offered)
{
    seat_enter_phase(seat, SEAT_CLAIMING);
    seat->offered = offered;
    seat->ticket = rng_next(&seat->sim->rng);
    seat->awaiting_offer = false;
    if (!seat->claiming)
        submit_claim(seat);
}

void arrival_on_ask(Sim *sim, Note *note)
{
    const Seat *seat = idmap_get(&sim->seats, note->about);
    if (!seat || seat->phase == SEAT_VACANT || seat->awaiting_offer)
        courier_send(&sim->courier, note->from,
                     (Note){NOTE_OFFER_CHARACTER, note->about, note->number});
}

void arrival_on_offer(Sim *sim, Note *note)
{
    Seat *seat = idmap_get(&sim->seats, note->about);
    if (seat && seat->awaiting_offer)
        arrival_claim(seat, note->number);
}

static void keep_claiming(Seat *seat)
{
    if (seat->claiming || seat->sim->uptime < seat->due_at)
        return;
    if (seat->awaiting_offer || (!seat->binding.session && !seat_is_in_doubt(seat)))
        seat_vacate(seat);
    else
        submit_claim(seat);
}

static bool try_to_admit(Seat *seat, RegionId id)
{
    SimRegion *region = regions_running(seat->sim, id);
    if (!region || !id_pool_supply(&seat->sim->ids, region->arena))
        return false;
    arrival_admit(seat, region);
    return true;
}

// If another sim runs its region, handoff_update sends it there.
static void keep_arriving(Seat *seat)
{
    Sim *sim = seat->sim;
    const Binding *binding = &seat->binding;
    if (try_to_admit(seat, seat->bound_for))
        return;
    bool barred = sim->saving || sim->store_failing || !regions_host(sim, seat->bound_for);
    if (barred && seat->can_turn_back && try_to_admit(seat, seat->came_from))
        return;
    bool lingers = binding->has_entered && sim->now < binding->linger_until && !sim->saving;
    if (binding->session || lingers) {
        regions_demand(sim, seat->bound_for);
        return;
    }
    if (binding->has_entered) {
        journal_add_character(sim->journal, seat->body);
        seat->mark = journal_mark(sim->journal);
    }
    seat_enter_phase(seat, SEAT_LEAVING);
}

void arrival_update(Seat *seat)
{
    if (seat->sim->uptime - seat->phase_began_at >= ARRIVAL_LIMIT_MS)
        seat_dismiss(seat, LINK_UNAVAILABLE);
    if (seat->phase == SEAT_CLAIMING)
        keep_claiming(seat);
    else
        keep_arriving(seat);
}
