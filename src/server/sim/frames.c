#include "server/sim/frames.h"

#include "base/text.h"
#include "rules/estate/registry.h"
#include "world/estate/laid.h"

enum {
    PIECES_TOLD_MAX = 1000 // a gateway keeps them all, until it is told the estates whole
};

static void add_patches(LinkFrame *frame, const StaticPatch *patches, size_t count)
{
    for (const StaticPatch *patch = patches; count > 0; patch++, count--) {
        ProtoPatch told = {.x = patch->place.x,
                           .y = patch->place.y,
                           .level = patch->place.level,
                           .damage = patch->damage,
                           .broken = patch->broken,
                           .placed = patch->placed,
                           .traits = patch->traits,
                           .hits = patch->hits,
                           .variant = patch->variant};
        TEXT_COPY(told.key, patch->key);
        ARRAY_PUSH(&frame->patches, told);
    }
}

static void write_frame(const Sim *sim, const SimRegion *region, bool whole, Buffer *out)
{
    const ArenaOutput *output = arena_output(region->arena);
    LinkMessage message = {LINK_FRAME, .frame = {region->id, region->epoch, whole}};
    LinkFrame *frame = &message.frame;
    ARRAY_FOR_EACH (const ProtoEvent, event, &output->events)
        ARRAY_PUSH(&frame->events, *event);
    frame->landlords = region->landlords;
    // News is written before the map has taken it, and a whole frame after.
    if (!whole && region->pieces_told > PIECES_TOLD_MAX)
        world_estates_list(sim->map, region->id, &frame->estates);
    estate_news_add_all(&frame->estates, &output->estates);
    if (whole)
        world_estates_list(sim->map, region->id, &frame->estates);
    Buffer all = {0};
    if (whole) {
        size_t count = 0;
        const StaticPatch *patches = world_patches(sim->map, region->id, &count);
        add_patches(frame, patches, count);
        arena_pack_entities(region->arena, &all);
        frame->entities = reader_over(all.bytes, all.size);
    } else {
        add_patches(frame, output->patches.items, output->patches.count);
        add_patches(frame, output->placings.items, output->placings.count);
        frame->entities = reader_over(output->entities.bytes, output->entities.size);
        ARRAY_FOR_EACH (const Id, id, &output->gone)
            ARRAY_PUSH(&frame->gone, *id);
    }
    link_write(&message, out);
    link_frame_free(frame);
    buffer_free(&all);
}

// Returns whether they have changed.
static bool find_landlords(SimRegion *region)
{
    const Gazette *gazette = region->sim->gazette;
    uint64_t revision = gazette_revision(gazette, GAZETTE_CLAIM);
    uint8_t before = region->landlords;
    if (revision != region->claims_known)
        region->landlords = registry_landlords(gazette, region->id);
    region->claims_known = revision;
    return region->landlords != before;
}

void frames_encode_news(SimRegion *region)
{
    const ArenaOutput *output = arena_output(region->arena);
    buffer_clear(&region->news);
    if (find_landlords(region) || output->estates.claims.count || output->entities.size ||
        output->gone.count || output->events.count || output->patches.count ||
        output->placings.count)
        write_frame(region->sim, region, false, &region->news);
    if (region->pieces_told > PIECES_TOLD_MAX && region->news.size)
        region->pieces_told = 0;
    region->pieces_told += output->estates.pieces.count;
}

void frames_send(Sim *sim, const SimRegion *region)
{
    IDMAP_FOR_EACH (Peer, peer, &sim->outbox.peers) {
        Watch *watch = idmap_get(&peer->watches, region->id);
        if (watch && watch->shown_epoch != region->epoch) {
            write_frame(sim, region, true, &peer->bundle);
            watch->shown_epoch = region->epoch;
        } else if (watch) {
            buffer_append(&peer->bundle, region->news.bytes, region->news.size);
        }
    }
}
