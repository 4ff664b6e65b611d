#include "store/backend.h"

#include <inttypes.h>

#include "base/text.h"

bool store_refuse_node(NodeId node, Error *err)
{
    return error_set(err, "node %" PRIx64 " is not a member", node);
}

bool store_refuse_number(const StoreCommit *commit, Error *err)
{
    return error_set(err, "commit %" PRIu64 " is not the next of the stream %s", commit->number,
                     commit->stream);
}

bool store_refuse_region(const StoreRegion *region, Error *err)
{
    return error_set(err, "region %d,%d is not held at epoch %" PRIu64,
                     region_id_column(region->id), region_id_row(region->id), region->epoch);
}

bool store_refuse_character(const StoreCharacter *character, Error *err)
{
    return error_set(err, "character %" PRIu64 " is not held at generation %" PRIu64, character->id,
                     character->generation);
}

bool store_refuse_parcel(Id parcel, Error *err)
{
    return error_set(err, "parcel %" PRIu64 " is not waiting for any owner in the commit", parcel);
}

bool store_commit_names(const StoreCommit *commit, StoreOwner owner)
{
    ARRAY_FOR_EACH (const StoreRegion, region, &commit->regions) {
        if (owner.kind == STORE_OWNER_REGION && owner.id == region->id)
            return true;
    }
    ARRAY_FOR_EACH (const StoreCharacter, character, &commit->characters) {
        if (owner.kind == STORE_OWNER_CHARACTER && owner.id == character->id)
            return true;
    }
    return false;
}

bool store_check_version(int64_t version, int64_t newest, Error *err)
{
    return version <= newest ||
           error_set(err,
                     "it was written by a newer version of Felucca (its version is %" PRId64
                     ", and this program knows up to %" PRId64 ")",
                     version, newest);
}

bool store_check_current(int64_t version, int64_t newest, Error *err)
{
    if (version == 0)
        return error_set(err, "it is empty");
    return version == newest ||
           error_set(err, "it is from an older version; start the server once to upgrade it");
}

bool store_check_world(const char *stored, const char *wanted, Error *err)
{
    if (!stored[0])
        return error_set(err, "it is damaged (it names no world)");
    return !wanted || text_equal(stored, wanted) ||
           error_set(err, "it belongs to another world (%s; this one is %s)", stored, wanted);
}
