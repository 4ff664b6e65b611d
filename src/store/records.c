#include "store/records.h"

static void free_items(StoreItems *items)
{
    ARRAY_FOR_EACH (StoreItem, item, items)
        free(item->details);
    ARRAY_FREE(items);
}

static void free_parcels(StoreParcels *parcels)
{
    ARRAY_FOR_EACH (StoreParcel, parcel, parcels)
        free(parcel->label);
    ARRAY_FREE(parcels);
}

void store_commit_free(StoreCommit *commit)
{
    ARRAY_FOR_EACH (StoreRegion, region, &commit->regions)
        free(region->state);
    ARRAY_FOR_EACH (StoreCharacter, character, &commit->characters)
        free(character->state);
    ARRAY_FREE(&commit->regions);
    ARRAY_FREE(&commit->characters);
    free_items(&commit->items);
    ARRAY_FREE(&commit->destroyed);
    ARRAY_FREE(&commit->patches);
    ARRAY_FREE(&commit->ledger);
    free_parcels(&commit->parcels);
    ARRAY_FREE(&commit->accepted);
    *commit = (StoreCommit){0};
}

void store_region_claim_free(StoreRegionClaim *claim)
{
    free(claim->region.state);
    free_items(&claim->items);
    ARRAY_FREE(&claim->patches);
    *claim = (StoreRegionClaim){0};
}

void store_character_claim_free(StoreCharacterClaim *claim)
{
    free(claim->character.state);
    free_items(&claim->items);
    *claim = (StoreCharacterClaim){0};
}

void store_mail_free(StoreMail *mail)
{
    free_parcels(&mail->parcels);
    free_items(&mail->items);
}

void store_contents_free(StoreContents *contents)
{
    ARRAY_FOR_EACH (StoreRegion, region, &contents->regions)
        free(region->state);
    ARRAY_FOR_EACH (StoreCharacter, character, &contents->characters)
        free(character->state);
    ARRAY_FREE(&contents->regions);
    ARRAY_FREE(&contents->characters);
    free_items(&contents->items);
    ARRAY_FREE(&contents->patches);
    ARRAY_FREE(&contents->ledger);
    ARRAY_FREE(&contents->members);
    free_parcels(&contents->parcels);
    *contents = (StoreContents){0};
}
