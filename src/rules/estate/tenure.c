#include "rules/estate/tenure.h"

#include "base/memory.h"
#include "rules/arena_state.h"
#include "rules/charters/charter.h"
#include "rules/errand.h"
#include "rules/estate/chests.h"
#include "rules/estate/footing.h"
#include "rules/estate/registry.h"
#include "world/estate/laid.h"
#include "world/estate/siting.h"

enum {
    REFILING_MS = 10000
};

static void free_tenure(Tenure *tenure)
{
    estate_destroy(tenure->estate);
    ARRAY_FOR_EACH (Alteration, undo, &tenure->undos)
        alteration_free(undo);
    ARRAY_FREE(&tenure->undos);
    ARRAY_FREE(&tenure->prices);
    ARRAY_FREE(&tenure->strays);
    buffer_free(&tenure->stored_pieces);
    free(tenure);
}

void alteration_free(Alteration *alteration)
{
    ARRAY_FREE(&alteration->changes);
    ARRAY_FREE(&alteration->cost);
    ARRAY_FREE(&alteration->refund);
}

void tenures_free(Tenures *tenures)
{
    for (size_t i = 0; i < tenures->list.count; i++)
        free_tenure(tenures->list.items[i]);
    ARRAY_FREE(&tenures->list);
    ARRAY_FREE(&tenures->newcomers);
}

Tenure *tenure_find(const Arena *arena, Id claim)
{
    for (size_t i = 0; i < arena->tenures.list.count; i++) {
        Tenure *tenure = arena->tenures.list.items[i];
        if (tenure->granted && tenure->estate->claim.id == claim)
            return tenure;
    }
    return NULL;
}

Tenure *tenure_add(Arena *arena, const ProtoClaim *claim)
{
    Tenure *tenure = MEMORY_NEW(Tenure);
    tenure->estate = estate_create(claim);
    tenure->filing_due_at = arena->now + REFILING_MS;
    ARRAY_PUSH(&arena->tenures.list, tenure);
    return tenure;
}

static int64_t term_ms(const Arena *arena)
{
    return (int64_t)arena->ruleset->land.upkeep_hours * 3600 * 1000;
}

void tenure_grant(Arena *arena, Tenure *tenure)
{
    tenure->granted = tenure->estate->logs = arena->tenures.unsaved = true;
    tenure->paid_until = arena->now + arena->ruleset->land.free_terms * term_ms(arena);
    tenure->filing_due_at = arena->now + REFILING_MS;
    estate_news_add_whole(&arena->out.estates, tenure->estate);
}

void tenure_drop(Arena *arena, Tenure *tenure)
{
    Estate *estate = tenure->estate;
    ARRAY_FOR_EACH (const EstatePiece, piece, &estate->pieces)
        chest_spill(arena, piece->item, (Place){piece->place.x, piece->place.y, 0});
    if (tenure->granted) {
        estate_news_add_gone(&arena->out.estates, &estate->claim);
        registry_file(&arena->out.items, REGISTRY_WITHDRAW, &estate->claim);
    }
    size_t at = 0;
    while (arena->tenures.list.items[at] != tenure)
        at++;
    ARRAY_REMOVE(&arena->tenures.list, at);
    arena->tenures.unsaved = true;
    free_tenure(tenure);
}

void tenure_touch(Arena *arena, Tenure *tenure)
{
    tenure->untold = arena->tenures.unsaved = true;
    tenure->filing_due_at = arena->now;
}

bool tenure_has_room(const Arena *arena, const EstateChanges *changes)
{
    size_t chests = 0;
    ARRAY_FOR_EACH (const EstateChange, change, changes)
        chests += !change->gone && change->piece.def->holds[0];
    return chests == 0 || arena->ground.items.count + chests < GROUND_MAX_ITEMS;
}

void tenure_change(Arena *arena, Tenure *tenure, EstateChange change)
{
    Estate *estate = tenure->estate;
    EstatePiece *piece = &change.piece;
    const EstatePiece *old = estate_at(estate, piece->place, estate_slot_of(piece));
    bool stands = !change.gone && piece->state == PIECE_STANDING;
    Id had = old ? old->item : 0;
    piece->item = stands && old && old->def == piece->def ? had : 0;
    if (stands && !piece->item && piece->def->holds[0])
        piece->item = chest_create(arena, piece);
    estate_replay(estate, &change);
    if (had != piece->item) {
        Place below = piece->place;
        while (below.level > 0 && !estate_standing(estate, below, ESTATE_FLOOR))
            below.level--;
        chest_spill(arena, had, below);
    }
    arena->tenures.unsaved = true;
}

static const Estate *estate_near(const WorldMap *map, Place tile)
{
    const Estate *found = world_estate_at(map, tile.x, tile.y);
    for (int32_t reach = 1; !found && reach <= SITING_BERTH; reach++) {
        for (Direction way = DIRECTION_N; !found && way < DIRECTION_COUNT; way++)
            found = world_estate_at(map, tile.x + reach * direction_dx(way),
                                    tile.y + reach * direction_dy(way));
    }
    return found;
}

Tenure *tenure_approach(Arena *arena, Body *player, Id claim, Place tile, Outcome *outcome)
{
    const WorldMap *map = arena->desc.map;
    const Estate *estate = claim ? world_estate(map, claim) : estate_near(map, tile);
    Place at = player->place;
    // What else is in the map depends on which node this is.
    if (!estate || region_id_distance(claim_home(&estate->claim), at) > REGION_TILES / 2) {
        *outcome = (Outcome){PROTO_ERROR_NOT_FOUND, "There is no claim here."};
        return NULL;
    }
    if (at.level < 0 || tile_box_distance(claim_box(&estate->claim), at.x, at.y) > SITING_BERTH) {
        *outcome = (Outcome){PROTO_ERROR_TOO_FAR, "You must be on that land."};
        return NULL;
    }
    RegionId home = claim_home(&estate->claim);
    *outcome = home == arena->desc.region
                   ? (Outcome){PROTO_ERROR_NOT_FOUND, "There is no claim here."}
                   : errand_to_region(player, home);
    return tenure_find(arena, estate->claim.id);
}

int32_t tenure_upkeep(const Arena *arena, const Tenure *tenure)
{
    const LandDef *land = &arena->ruleset->land;
    const Estate *estate = tenure->estate;
    int32_t standing = 0;
    ARRAY_FOR_EACH (const EstatePiece, piece, &estate->pieces)
        standing += piece->state == PIECE_STANDING;
    return land->upkeep_gold + estate->claim.width * estate->claim.depth / land->tiles_per_gold +
           standing / land->pieces_per_gold + charter_upkeep(arena, tenure);
}

int64_t tenure_falls_at(const Arena *arena, const Tenure *tenure)
{
    return tenure->paid_until + arena->ruleset->land.ruin_terms * term_ms(arena);
}

// Each term that goes unpaid takes its share of every piece's hits, but never the last.
static void decay(Arena *arena, Tenure *tenure, int32_t terms)
{
    Estate *estate = tenure->estate;
    for (size_t i = estate->pieces.count; i-- > 0;) {
        EstatePiece piece = estate->pieces.items[i];
        int32_t damage = piece.def->hits * terms / arena->ruleset->land.ruin_terms;
        if (piece.state == PIECE_STANDING && piece.damage < damage) {
            piece.damage = (uint16_t)damage;
            estate_put(estate, piece);
        }
    }
    arena->tenures.unsaved = true;
}

void tenure_settle_upkeep(Arena *arena, Tenure *tenure)
{
    if (arena->now >= tenure->paid_until) {
        int64_t upkeep = MAX(tenure_upkeep(arena, tenure), 1);
        int64_t terms =
            MIN((arena->now - tenure->paid_until) / term_ms(arena) + 1, tenure->coffer / upkeep);
        tenure->coffer -= terms * upkeep;
        tenure->paid_until += terms * term_ms(arena);
        arena->tenures.unsaved |= terms > 0;
    }
    bool lapsed = arena->now >= tenure->paid_until;
    if (lapsed != tenure->estate->claim.lapsed) {
        tenure->estate->claim.lapsed = lapsed;
        tenure_touch(arena, tenure);
    }
    if (arena->now >= tenure_falls_at(arena, tenure)) {
        if (!tenure->application.applicant && arena_ids_left(arena) > 0)
            tenure_drop(arena, tenure);
        return;
    }
    int32_t overdue = lapsed ? (int32_t)((arena->now - tenure->paid_until) / term_ms(arena)) : 0;
    if (overdue > tenure->terms_decayed)
        decay(arena, tenure, overdue);
    tenure->terms_decayed = overdue;
}

// The gazette follows the region, however letters have crossed.
static void keep_registry_true(Arena *arena, Tenure *tenure)
{
    const ProtoClaim *claim = &tenure->estate->claim;
    if (arena->now < tenure->filing_due_at || tenure->application.applicant || !arena->desc.gazette)
        return;
    tenure->filing_due_at = arena->now + REFILING_MS;
    const ProtoClaim *known = gazette_find(arena->desc.gazette, GAZETTE_CLAIM, claim->id);
    if (!known || claim_digest(known) != claim_digest(claim))
        registry_file(&arena->out.items, REGISTRY_AMEND, claim);
}

void tenures_step(Arena *arena)
{
    footing_keep(arena);
    for (size_t i = arena->tenures.list.count; i-- > 0 && !arena->store_failing;) {
        Tenure *tenure = arena->tenures.list.items[i];
        if (!tenure->granted)
            continue;
        keep_registry_true(arena, tenure);
        tenure_settle_upkeep(arena, tenure);
    }
}

void tenures_report(Arena *arena)
{
    Tenures *tenures = &arena->tenures;
    for (size_t i = 0; i < tenures->list.count; i++) {
        Tenure *tenure = tenures->list.items[i];
        if (tenure->granted && (tenure->untold || tenure->estate->log.count))
            estate_news_add_changes(&arena->out.estates, tenure->estate);
        tenure->untold = false;
    }
    tenures->unsaved |= tenures->save_due_at && arena->now >= tenures->save_due_at;
}
