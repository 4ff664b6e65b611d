// Works out what the tool in hand would do, by the code that the shard decides with.
#include "base/hash.h"
#include "base/memory.h"
#include "base/projection.h"
#include "client/building/mason.h"
#include "world/estate/laid.h"
#include "world/estate/proposal.h"
#include "world/estate/siting.h"

enum {
    CLEARANCE = 3 // texels by which a ghost is kept in front of what it would replace
};

void sketch_free(Sketch *sketch)
{
    ARRAY_FREE(&sketch->cost);
    ARRAY_FREE(&sketch->refund);
    ARRAY_FREE(&sketch->ghosts);
    *sketch = (Sketch){0};
}

static bool is_among(const Dressed *dressed, size_t *next, const Static *fixture)
{
    const Static *all = dressed->statics.items;
    while (*next < dressed->statics.count && static_compare(&all[*next], fixture) < 0)
        ++*next;
    return *next < dressed->statics.count && static_compare(&all[*next], fixture) == 0 &&
           !all[*next].broken &&
           (all[*next].variant == fixture->variant || fixture->built == DRESS_TRIM);
}

// What to show as ghosts: the statics of one estate that another lacks.
typedef struct Difference {
    const Estate *with, *without; // the second may be NULL
    bool with_plans, without_plans;
    Slice slice;
    int32_t lift;
    GhostHue hue;
} Difference;

// Along the line of sight, so that they show where they were, but over ground that is yet to be
// dug.
static void bring_forward(GhostList *ghosts, float texels)
{
    ARRAY_FOR_EACH (Ghost, ghost, ghosts) {
        ghost->origin.x += (double)texels / (2 * HALF_TILE_TEXELS);
        ghost->origin.y += (double)texels / (2 * HALF_TILE_TEXELS);
        ghost->origin.height += texels;
    }
}

static void add_ghosts(Game *game, const Difference *what, GhostList *ghosts)
{
    const WorldMap *map = player_shard(game->player)->map;
    Dressed with = {0}, without = {0};
    estate_dress(what->with, &game->mason->wardrobe, what->with_plans, &with);
    if (what->without)
        estate_dress(what->without, &game->mason->wardrobe, what->without_plans, &without);
    size_t next = 0;
    int32_t buried = 0;
    ARRAY_FOR_EACH (const Static, fixture, &with.statics) {
        if (fixture->broken || is_among(&without, &next, fixture) ||
            slice_hides(&what->slice, fixture))
            continue;
        Place at = fixture->place;
        int32_t ground = world_tile_height(map, at.x, at.y);
        int32_t height = fixture->height == DRESS_ON_GROUND ? ground : fixture->height + what->lift;
        buried = MAX(buried, ground - height);
        ARRAY_PUSH(ghosts, (Ghost){fixture->kind->key,
                                   {at.x + 0.5, at.y + 0.5, (float)height},
                                   fixture->variant,
                                   what->hue});
    }
    if (what->hue != GHOST_PLANNED)
        bring_forward(ghosts, (float)(buried + CLEARANCE));
    dressed_free(&with);
    dressed_free(&without);
}

void sketch_plans(Game *game)
{
    Mason *mason = game->mason;
    const Estate *estate = mason_estate(game);
    Slice slice = {.level = mason->gesture.level, .cutaway = mason->cutaway};
    const uint64_t inputs[] = {mason->claim, estate ? estate->digest : 0, (uint64_t)slice.level,
                               slice.cutaway};
    if (mason->plans_inputs == hash_bytes(inputs, sizeof inputs, 0))
        return;
    mason->plans_inputs = hash_bytes(inputs, sizeof inputs, 0);
    mason->plans.count = 0;
    bool any = false;
    for (size_t i = 0; estate && i < estate->pieces.count; i++)
        any = any || estate->pieces.items[i].state != PIECE_STANDING;
    if (any)
        add_ghosts(game, &(Difference){estate, estate, true, false, slice, .hue = GHOST_PLANNED},
                   &mason->plans);
}

static bool is_occupied(void *context, Place place)
{
    IDMAP_FOR_EACH (const ProtoEntity, entity, &player_view(context)->entities)
        if (entity->kind != PROTO_KIND_ITEM && !entity->dead &&
            place_equal(proto_entity_place(entity), place))
            return true;
    return false;
}

static BuildSite site_of(const Game *game)
{
    return (BuildSite){player_shard(game->player)->map, game_catalog(game), mason_estate(game),
                       is_occupied, game->player};
}

static void take_verdict(Sketch *sketch, Proposal *proposal)
{
    sketch->why = proposal->error ? proposal->why : NULL;
    sketch->idle = proposal->error && !proposal->after->log.count && !proposal->misfits.count;
    sketch->cost = proposal->cost;
    sketch->refund = proposal->refund;
    proposal->cost = proposal->refund = (Invoice){0};
    proposal_free(proposal);
}

static void sketch_building(Game *game, Sketch *sketch)
{
    const Mason *mason = game->mason;
    const ProtoBuild *order = &sketch->command.build;
    BuildSite site = site_of(game);
    Proposal proposal = propose_building(&site, order);

    // What lies outside the claim is shown too, on as much more land as an estate can have.
    ProtoClaim wider = site.estate->claim;
    TileBox box = tile_box_intersection(
        tile_box_union(claim_box(&wider), tile_box_grown(sketch->box, ESTATE_FLIGHT)),
        tile_box_around(wider.stone_x, wider.stone_y, CLAIM_REACH));
    wider.x = box.x, wider.y = box.y, wider.width = box.width, wider.depth = box.depth;
    Estate *shown = estate_copy(proposal.after);
    if (proposal.misfits.count)
        estate_set_claim(shown, &wider);
    ARRAY_FOR_EACH (const Misfit, misfit, &proposal.misfits)
        estate_put(shown, misfit->piece);
    Slice slice = {.level = order->level + (mason->piece->shape == PIECE_STAIR),
                   .cutaway = mason->piece->shape == PIECE_ROOF ? CUT_STOREYS : CUT_ROOFS};
    add_ghosts(game,
               &(Difference){shown, site.estate, order->plan, order->plan, slice,
                             mason->gesture.from.lift, order->plan ? GHOST_PLANNED : GHOST_FITS},
               &sketch->ghosts);
    if (order->plan)
        bring_forward(&sketch->ghosts, CLEARANCE);
    estate_destroy(shown);
    take_verdict(sketch, &proposal);
}

static void sketch_demolition(Game *game, Sketch *sketch)
{
    BuildSite site = site_of(game);
    Proposal proposal = propose_demolition(&site, &sketch->command.demolish);
    add_ghosts(game, &(Difference){site.estate, proposal.after, true, true, .hue = GHOST_DOOMED},
               &sketch->ghosts);
    take_verdict(sketch, &proposal);
}

static void sketch_survey(Game *game, Sketch *sketch)
{
    bool copying = game->mason->tool == TOOL_COPY;
    const Estate *estate = mason_estate(game);
    Estate *chosen = estate_create(&estate->claim);
    ARRAY_FOR_EACH (const EstatePiece, piece, &estate->pieces) {
        if (!estate_piece_lies_in(piece, sketch->box) ||
            (!copying && piece->state == PIECE_STANDING && !piece->damage))
            continue;
        estate_put(chosen, *piece);
        if (!copying)
            invoice_add_work(&sketch->cost, piece);
    }
    Estate *bare = estate_create(&estate->claim);
    add_ghosts(game, &(Difference){chosen, bare, true, .hue = GHOST_FITS}, &sketch->ghosts);
    sketch->idle = !chosen->pieces.count;
    if (sketch->idle)
        sketch->why = copying ? "Drag over what is to be copied." : "Nothing there needs work.";
    estate_destroy(bare);
    estate_destroy(chosen);
}

static const char *check_planned(const BuildSite *site, EstatePiece piece)
{
    piece.state = PIECE_PLANNED;
    if (!estate_holds(site->estate, &piece))
        return "That is outside your land.";
    if (estate_at(site->estate, piece.place, estate_slot_of(&piece)))
        return "Something is built or planned there.";
    return piece_check_ground(site, &piece).why;
}

static void sketch_blueprint(Game *game, Sketch *sketch)
{
    BuildSite site = site_of(game);
    const Mason *mason = game->mason;
    Estate *raised = blueprint_raise(&mason->blueprint, site.catalog, sketch->box.x, sketch->box.y,
                                     site.estate->claim.height);
    ARRAY_FOR_EACH (const EstatePiece, piece, &raised->pieces) {
        EstatePiece planned = *piece;
        planned.state = PIECE_PLANNED;
        invoice_add_work(&sketch->cost, &planned);
        sketch->why = sketch->why ? sketch->why : check_planned(&site, planned);
    }
    if (!sketch->why && raised->pieces.count + site.estate->pieces.count >
                            estate_piece_limit(&site.estate->claim, &site.catalog->ruleset.land))
        sketch->why = "This claim has room for no more pieces.";
    add_ghosts(game, &(Difference){raised, .lift = mason->gesture.to.lift, .hue = GHOST_FITS},
               &sketch->ghosts);
    estate_destroy(raised);
}

static const char *check_land(const Game *game, const ProtoClaim *claim, TileBox held)
{
    const ShardData *shard = player_shard(game->player);
    for (size_t i = 0; i < world_estate_count(shard->map); i++)
        if (siting_clashes(claim, &world_estate_nth(shard->map, i)->claim))
            return "Somebody has claimed that land, or the way beside it.";
    return siting_objection(shard->map, shard->world, claim, held);
}

static void sketch_claim(Game *game, Sketch *sketch)
{
    const ShardData *shard = player_shard(game->player);
    const LandDef *land = &shard->catalog->ruleset.land;
    Place at = {sketch->box.x, sketch->box.y, 0};
    ProtoClaim claim = siting_claim(shard->map, shard->world, land, at.x, at.y);
    sketch->box = claim_box(&claim);
    sketch->why = check_land(game, &claim, (TileBox){0});
    if (!sketch->why && place_distance(player_place(game->player), at) > SITING_REACH)
        sketch->why = "Go nearer: hold the right button to run.";
    if (!sketch->why && !claim.plot && is_occupied(game->player, at))
        sketch->why = "Somebody is standing there.";
    sketch->gold = siting_price(land, &claim, (TileBox){0});
    if (!claim.plot)
        invoice_add(&sketch->cost, land->stone, 1);
    WorldPoint foot = view_standing_point(shard->map, claim.stone_x + 0.5, claim.stone_y + 0.5, 0);
    ARRAY_PUSH(&sketch->ghosts, (Ghost){claim.plot ? land->plot_prop : land->stone_prop, foot});
}

static void sketch_growth(Game *game, Sketch *sketch)
{
    ProtoClaim claim = mason_estate(game)->claim;
    TileBox held = claim_box(&claim), box = tile_box_union(held, sketch->box);
    claim.x = box.x, claim.y = box.y, claim.width = box.width, claim.depth = box.depth;
    sketch->box = box;
    sketch->idle = box.width == held.width && box.depth == held.depth;
    sketch->why = sketch->idle ? "Point beyond the bounds." : check_land(game, &claim, held);
    sketch->gold = siting_price(&game_catalog(game)->ruleset.land, &claim, held);
}

// The command and its tiles, which is all that is worked out in every frame.
static void read_gesture(const Game *game, Sketch *sketch)
{
    const Mason *mason = game->mason;
    const Gesture *gesture = &mason->gesture;
    ProtoCommand *command = &sketch->command;
    Place at = aim_tile(&gesture->to, 0);
    TileBox box = mason->tool == TOOL_MEND || mason->tool == TOOL_COPY
                      ? gesture_box(gesture)
                      : (TileBox){at.x, at.y, 1, 1};
    if (mason->tool == TOOL_PIECE) {
        ProtoBuild order = gesture_building(gesture, mason_estate(game), mason->piece);
        order.claim = mason->claim;
        order.colour = mason->colour;
        order.plan = mason->planning || mason->shift;
        *command = (ProtoCommand){PROTO_COMMAND_BUILD, .build = order};
        box = (TileBox){order.x, order.y, order.width, order.depth};
    } else if (mason->tool == TOOL_REMOVE) {
        ProtoDemolish order = gesture_demolition(gesture, mason_estate(game));
        order.claim = mason->claim;
        order.plan = mason->planning || mason->shift;
        *command = (ProtoCommand){PROTO_COMMAND_DEMOLISH, .demolish = order};
        box = (TileBox){order.x, order.y, order.width, order.depth};
    } else if (mason->tool == TOOL_MEND) {
        const EstatePiece *struck = &gesture->from.struck;
        box = struck->def && !gesture_is_drag(gesture) ? estate_footprint(struck) : box;
        *command = (ProtoCommand){PROTO_COMMAND_DELIVER,
                                  .deliver = {mason->claim, box.x, box.y, box.width, box.depth}};
    } else if (mason->tool == TOOL_BLUEPRINT) {
        const Blueprint *blueprint = &mason->blueprint;
        box = (TileBox){at.x - blueprint->width / 2, at.y - blueprint->depth / 2, blueprint->width,
                        blueprint->depth};
    } else if (mason->tool == TOOL_CLAIM) {
        *command = (ProtoCommand){PROTO_COMMAND_CLAIM, .claim = {at.x, at.y}};
    } else if (mason->tool == TOOL_GROW) {
        *command =
            (ProtoCommand){PROTO_COMMAND_CLAIM_GROW, .claim_grow = {mason->claim, at.x, at.y}};
    }
    sketch->box = box;
}

static uint64_t hash_inputs(const Game *game, const Sketch *sketch)
{
    const Mason *mason = game->mason;
    const Estate *estate = mason_estate(game);
    const ProtoCommand *command = &sketch->command;
    bool removing = mason->tool == TOOL_REMOVE;
    Place here = player_place(game->player);
    const int32_t numbers[] = {
        (int32_t)mason->tool,
        (int32_t)mason->blueprints_taken,
        mason->colour,
        mason->planning || mason->shift,
        mason->gesture.level,
        mason->gesture.from.lift,
        removing ? command->demolish.level : 0,
        (int32_t)(removing                    ? command->demolish.way
                  : mason->tool == TOOL_PIECE ? command->build.way
                                              : 0),
        here.x,
        here.y,
        (int32_t)(int64_t)game->now, // others walk about, and the ground is dug
    };
    uint64_t hash = hash_text(removing       ? command->demolish.key
                              : mason->piece ? mason->piece->key
                                             : "");
    hash = hash_bytes(&sketch->box, sizeof sketch->box, hash + (estate ? estate->digest : 0));
    return hash_bytes(numbers, sizeof numbers, hash);
}

void sketch_update(Game *game)
{
    static void (*const work_out[TOOL_COUNT])(Game * game, Sketch * sketch) = {
        [TOOL_PIECE] = sketch_building, [TOOL_REMOVE] = sketch_demolition,
        [TOOL_MEND] = sketch_survey,    [TOOL_BLUEPRINT] = sketch_blueprint,
        [TOOL_COPY] = sketch_survey,    [TOOL_CLAIM] = sketch_claim,
        [TOOL_GROW] = sketch_growth,
    };
    Mason *mason = game->mason;
    Sketch sketch = {0};
    read_gesture(game, &sketch);
    sketch.inputs = hash_inputs(game, &sketch);
    if (sketch.inputs == mason->sketch.inputs || !work_out[mason->tool])
        return;
    work_out[mason->tool](game, &sketch);
    sketch_free(&mason->sketch);
    mason->sketch = sketch;
}
