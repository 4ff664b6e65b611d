#include "world/estate/laid.h"

#include "base/hash.h"
#include "base/memory.h"
#include "world/estate/laid_private.h"

typedef ARRAY(RegionId) RegionIds;

// Where it is in the list, or would be.
static size_t position_of(const LaidEstates *all, Id claim)
{
    size_t low = 0, high = all->list.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (all->list.items[middle]->estate->claim.id < claim)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static LaidEstate *find(const WorldMap *map, Id claim)
{
    const LaidEstates *all = map->estates;
    size_t at = all ? position_of(all, claim) : 0;
    return all && at < all->list.count && all->list.items[at]->estate->claim.id == claim
               ? all->list.items[at]
               : NULL;
}

static void free_laid(LaidEstate *laid)
{
    estate_destroy(laid->estate);
    dressed_free(&laid->dressed);
    ARRAY_FREE(&laid->hurt);
    free(laid);
}

void world_free_estates(WorldMap *map)
{
    if (!map->estates)
        return;
    for (size_t i = 0; i < map->estates->list.count; i++)
        free_laid(map->estates->list.items[i]);
    ARRAY_FREE(&map->estates->list);
    wardrobe_free(&map->estates->wardrobe);
    free(map->estates);
}

static LaidEstate *add(WorldMap *map, const ProtoClaim *claim)
{
    if (!map->estates)
        map->estates = MEMORY_NEW(LaidEstates);
    LaidEstates *all = map->estates;
    LaidEstate *laid = MEMORY_NEW(LaidEstate);
    laid->estate = estate_create(claim);
    size_t at = position_of(all, claim->id);
    ARRAY_PUSH(&all->list, laid);
    for (size_t i = all->list.count - 1; i > at; i--)
        all->list.items[i] = all->list.items[i - 1];
    all->list.items[at] = laid;
    return laid;
}

static void tell_claim(WorldMap *map, const ProtoClaim *claim)
{
    LaidEstate *laid = find(map, claim->id);
    if (!laid && (claim->gone || !claim->whole))
        return;
    if (!laid) {
        laid = add(map, claim);
    } else if (claim->whole) {
        estate_destroy(laid->estate);
        laid->estate = estate_create(claim);
    } else if (!claim->gone) {
        estate_set_claim(laid->estate, claim);
    }
    if (claim->whole)
        laid->dressed_from = 0;
    laid->gone = claim->gone;
    laid->told = map->estates->unsettled = true;
}

static void tell_piece(WorldMap *map, const Catalog *catalog, Id claim, const ProtoPiece *piece)
{
    LaidEstate *laid = find(map, claim);
    if (!laid || !estate_apply(laid->estate, catalog, piece))
        return;
    laid->told = map->estates->unsettled = true;
    for (int32_t i = 0; laid->dressed_from && i < MAX(MAX(piece->width, piece->depth), 1); i++)
        ARRAY_PUSH(&laid->hurt, (Place){piece->x + (piece->depth ? 0 : i),
                                        piece->y + (piece->depth ? i : 0), piece->level});
}

static void forget(WorldMap *map, LaidEstate *laid)
{
    laid->gone = laid->told = map->estates->unsettled = true;
}

void world_forget_estates(WorldMap *map)
{
    for (size_t i = 0; i < world_estate_count(map); i++)
        forget(map, map->estates->list.items[i]);
}

void world_forget_estates_of(WorldMap *map, RegionId home)
{
    for (size_t i = 0; i < world_estate_count(map); i++)
        if (claim_home(&world_estate_nth(map, i)->claim) == home)
            forget(map, map->estates->list.items[i]);
}

static void note_regions(RegionIds *regions, TileBox tiles)
{
    TileBox span =
        region_span(tile_box_intersection(tiles, (TileBox){0, 0, WORLD_MAX_SIZE, WORLD_MAX_SIZE}));
    for (int32_t i = 0; tiles.width && i < span.width * span.depth; i++) {
        RegionId id = region_id_at(span.x + i % span.width, span.y + i / span.width);
        bool known = false;
        ARRAY_FOR_EACH (const RegionId, other, regions)
            known |= *other == id;
        if (!known)
            ARRAY_PUSH(regions, id);
    }
}

// A blow that breaks nothing is the common case, and costs no more than this.
static void show_damage(WorldMap *map, const LaidEstate *laid)
{
    ARRAY_FOR_EACH (const Place, place, &laid->hurt) {
        size_t count = 0;
        const Static *each = world_statics_at(map, *place, &count);
        LoadedRegion *loaded = world_loaded_at(map, place->x, place->y);
        for (; count > 0; count--, each++) {
            const EstatePiece *piece = world_piece_of(map, each, NULL);
            if (piece)
                loaded->region->statics.items[each - loaded->region->statics.items].damage =
                    piece->damage;
        }
        if (loaded)
            loaded->region->revision = ++map->last_revision;
    }
}

static void settle(WorldMap *map, LaidEstate *laid, RegionIds *regions)
{
    uint64_t digest =
        laid->gone ? 0 : (claim_digest(&laid->estate->claim) + laid->estate->shape) | 1;
    if (digest != laid->dressed_from || laid->gone) {
        note_regions(regions, laid->dressed.box);
        if (!laid->gone)
            estate_dress(laid->estate, &map->estates->wardrobe, false, &laid->dressed);
        note_regions(regions, laid->dressed.box);
    }
    laid->dressed_from = digest;
}

static void settle_all(WorldMap *map, const Catalog *catalog)
{
    LaidEstates *all = map->estates;
    if (!all || !all->unsettled)
        return;
    all->unsettled = false;
    all->wardrobe.catalog = catalog;
    RegionIds regions = {0};
    for (size_t i = 0; i < all->list.count; i++)
        if (all->list.items[i]->told)
            settle(map, all->list.items[i], &regions);
    ARRAY_FOR_EACH (const RegionId, id, &regions) {
        Place origin = region_id_origin(*id);
        LoadedRegion *loaded = world_loaded_at(map, origin.x, origin.y);
        if (loaded && world_lay_estates(map, loaded))
            world_rebuild(map, loaded);
        if (loaded)
            loaded->region->revision = ++map->last_revision;
    }
    ARRAY_FREE(&regions);
    for (size_t i = all->list.count; i-- > 0;) {
        LaidEstate *laid = all->list.items[i];
        show_damage(map, laid);
        laid->hurt.count = 0;
        laid->told = false;
        if (laid->gone) {
            free_laid(laid);
            ARRAY_REMOVE(&all->list, i);
        }
    }
}

void world_take_estates(WorldMap *map, const Catalog *catalog, const EstateNews *news)
{
    size_t next = 0, next_grant = 0;
    ARRAY_FOR_EACH (const ClaimNews, each, &news->claims) {
        ProtoClaim claim = each->claim;
        const Estate *known = world_estate(map, claim.id);
        bool as_it_was = claim.whole && known && each->digest && known->digest == each->digest;
        claim.whole &= !as_it_was;
        tell_claim(map, &claim);
        for (size_t i = 0; !as_it_was && i < each->piece_count; i++)
            tell_piece(map, catalog, claim.id, &news->pieces.items[next + i]);
        next += each->piece_count;
        LaidEstate *laid = find(map, claim.id);
        if (laid)
            laid->estate->grants.count = 0;
        for (size_t i = 0; laid && i < each->grant_count; i++)
            ARRAY_PUSH(&laid->estate->grants, news->grants.items[next_grant + i]);
        next_grant += each->grant_count;
    }
    settle_all(map, catalog);
}

size_t world_estate_count(const WorldMap *map)
{
    return map->estates ? map->estates->list.count : 0;
}

const Estate *world_estate_nth(const WorldMap *map, size_t index)
{
    ASSERT(index < world_estate_count(map));
    return map->estates->list.items[index]->estate;
}

const Estate *world_estate(const WorldMap *map, Id claim)
{
    const LaidEstate *laid = find(map, claim);
    return laid ? laid->estate : NULL;
}

const Estate *world_estate_at(const WorldMap *map, int32_t x, int32_t y)
{
    const LoadedRegion *loaded = world_loaded_at(map, x, y);
    for (size_t i = 0; loaded && i < loaded->estates.count; i++)
        if (tile_box_contains(claim_box(&loaded->estates.items[i]->estate->claim), x, y))
            return loaded->estates.items[i]->estate;
    return NULL;
}

const EstatePiece *world_piece_of(const WorldMap *map, const Static *fixture, const Estate **estate)
{
    const LoadedRegion *loaded = world_loaded_at(map, fixture->place.x, fixture->place.y);
    if (!loaded || !fixture->built || fixture->built == DRESS_TRIM)
        return NULL;
    for (size_t i = 0; i < loaded->estates.count; i++) {
        const Estate *each = loaded->estates.items[i]->estate;
        const EstatePiece *piece =
            estate_at(each, fixture->place, (EstateSlot)(fixture->built - 1));
        if (piece && estate)
            *estate = each;
        if (piece)
            return piece;
    }
    return NULL;
}

int world_natural_height(const WorldMap *map, int32_t x, int32_t y)
{
    const LoadedRegion *loaded = world_loaded_at(map, x, y);
    return loaded && loaded->natural_heights ? loaded->natural_heights[region_tile_index(x, y)]
                                             : world_tile_height(map, x, y);
}

uint64_t world_estates_digest(const WorldMap *map, RegionId home)
{
    Place origin = region_id_origin(home);
    const LoadedRegion *loaded = world_loaded_at(map, origin.x, origin.y);
    uint64_t digest = 0;
    for (size_t i = 0; loaded && i < loaded->estates.count; i++) {
        const LaidEstate *laid = loaded->estates.items[i];
        if (claim_home(&laid->estate->claim) != home)
            continue;
        Buffer grants = {0};
        ARRAY_FOR_EACH (const ProtoGrant, grant, &laid->estate->grants)
            proto_grant_pack(grant, &grants);
        digest += hash_bytes(buffer_text(&grants), grants.size, laid->dressed_from);
        buffer_free(&grants);
    }
    return digest;
}

void world_estates_list(const WorldMap *map, RegionId home, EstateNews *news)
{
    for (size_t i = 0; i < world_estate_count(map); i++)
        if (claim_home(&world_estate_nth(map, i)->claim) == home)
            estate_news_add_whole(news, world_estate_nth(map, i));
}

void world_estates_pack(const WorldMap *map, RegionId home, Buffer *out)
{
    EstateNews news = {0};
    world_estates_list(map, home, &news);
    estate_news_pack(&news, out);
    estate_news_free(&news);
}

void world_estates_unpack(Reader *in, WorldMap *map, const Catalog *catalog, RegionId home)
{
    EstateNews news = {0};
    if (estate_news_unpack(in, &news)) {
        world_forget_estates_of(map, home);
        world_take_estates(map, catalog, &news);
    }
    estate_news_free(&news);
}
