// Two rival claims across a corner of four regions, and a marble floor on whichever is granted.
#include <inttypes.h>

#include "base/memory.h"
#include "base/text.h"
#include "rules/stored.h"
#include "trials/simulate/turn.h"

#define PIECE "marble_floor"
#define MATERIAL "marble_slab" // one for each

static const Place SITE = {2 * REGION_TILES, REGION_TILES};

// A whole visit at once, so that the actor is soon back among the others.
bool building_act(Turn turn)
{
    Place at = turn_near_corner(turn, SITE);
    int32_t side = turn.actor->number % 2 ? 2 : -3;
    ProtoBuild floor = {0,
                        at.x,
                        at.y,
                        0,
                        rng_range(turn.rng, 1, 3),
                        rng_range(turn.rng, 1, 2),
                        .key = PIECE,
                        .plan = rng_chance(turn.rng, 1, 4)};
    ProtoCommand there = {PROTO_COMMAND_GM}, back = {PROTO_COMMAND_GM};
    TEXT_FORMAT(there.gm.line, "go %d %d", SITE.x + side, SITE.y + side + 1);
    TEXT_FORMAT(back.gm.line, "go %d %d", turn.place.x, turn.place.y);
    if (!turn_send(turn, there))
        return false;
    if (!turn_any_held(turn, "claim_stone"))
        turn_gm(turn, "give claim_stone");
    if (!turn_any_held(turn, MATERIAL))
        turn_gm(turn, "give " MATERIAL " 10");
    turn_send(turn, (ProtoCommand){PROTO_COMMAND_CLAIM, .claim = {SITE.x + side, SITE.y + side}});
    turn_send(turn, (ProtoCommand){PROTO_COMMAND_CLAIM_GRANT,
                                   .claim_grant = {.group = "everyone", .build = true}});
    turn_send(turn, (ProtoCommand){PROTO_COMMAND_BUILD, .build = floor});
    if (rng_chance(turn.rng, 1, 2))
        turn_send(turn, (ProtoCommand){rng_chance(turn.rng, 1, 2) ? PROTO_COMMAND_UNDO
                                                                  : PROTO_COMMAND_DELIVER});
    turn_send(turn, back);
    return true;
}

static int64_t count_standing(JsonValue tenure)
{
    int64_t count = 0;
    ProtoPiece row;
    for (JsonValue each = json_first(json_member(tenure, "pieces")); json_exists(each);
         each = json_next(each))
        if (proto_piece_read(each, &row, NULL) && !row.planned)
            count += MAX(row.width, 1);
    return count;
}

void building_check(Simulation *run)
{
    int64_t granted = 0, standing = 0, spent = 0;
    ARRAY_FOR_EACH (const StoreRegion, region, &run->stored.regions) {
        JsonDocument *document = region->state ? stored_parse(region->state, NULL) : NULL;
        JsonValue each =
            document ? json_first(json_member(json_root(document), "tenures")) : (JsonValue){0};
        for (; json_exists(each); each = json_next(each)) {
            granted += json_has(each, "granted");
            standing += count_standing(each);
        }
        json_document_destroy(document);
    }
    ARRAY_FOR_EACH (const StoreLedgerLine, line, &run->stored.ledger)
        if (text_equal(line->key, MATERIAL) && text_equal(line->reason, "building"))
            spent += line->destroyed - line->created;
    if (granted > 1)
        simulation_fail(run, "two claims have the same land");
    if (standing != spent)
        simulation_fail(run, "%" PRId64 " floors stand, and %" PRId64 " were paid for", standing,
                        spent);
    run->report.counts.pieces_built = standing;
}
