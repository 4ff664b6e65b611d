// What a sim reads from the store and writes to it. The store does not look inside the JSON.
#ifndef STORE_RECORDS_H
#define STORE_RECORDS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/array.h"
#include "base/place.h"

// Names one run of one gateway or sim; never 0, and new after each restart.
typedef uint64_t NodeId;

// A sim that may hold regions and characters. Its leases last for as long as it is a member.
typedef struct StoreMember {
    NodeId node;
    char stream[KEY_SIZE];
    bool draining;
} StoreMember;

typedef ARRAY(StoreMember) StoreMembers;

// Who claims a region or a character, and by what right. Only a member is granted anything.
typedef struct StoreClaimant {
    NodeId node;
    // The epoch or generation at which the holder gave it up: granted if that is the stored one.
    // With 0, granted if no other member holds it.
    uint64_t offered;
    // Names this attempt, unless 0. If it was granted already and the node still holds the lease,
    // it is granted again at the same number, so a claim of unknown outcome can be repeated.
    uint64_t ticket;
} StoreClaimant;

typedef enum StoreOwnerKind {
    STORE_OWNER_CHARACTER = 1,
    STORE_OWNER_REGION = 2, // also an owner without tiles
    STORE_OWNER_PARCEL = 3,
} StoreOwnerKind;

typedef struct StoreOwner {
    StoreOwnerKind kind;
    uint64_t id;
} StoreOwner;

// An item is in a container, or else in a character's slot, on a region's ground or in a parcel.
typedef struct StoreItem {
    Id id;
    char key[KEY_SIZE];
    int32_t amount;
    StoreOwnerKind owner_kind;
    uint64_t owner; // the Id or RegionId at the root of its containers
    Id container;
    char slot[KEY_SIZE];
    Place place;
    char *details; // JSON, owned; NULL if it has none
} StoreItem;

typedef struct StoreCharacter {
    Id id;
    char name[NAME_SIZE]; // read, never written by a commit
    uint64_t generation;  // grows with every claim, and fences whoever held it before
    Place place;
    char *state;   // JSON, owned; NULL until the character first enters the world
    NodeId holder; // from store_read_all alone: who claimed it last, member or not
    Id account;    // from store_read_all alone
} StoreCharacter;

typedef struct StoreRegion {
    RegionId id;
    uint64_t epoch; // grows with every claim, and fences whoever held it before
    char *state;    // JSON, owned; NULL if there is none yet, or in a commit to leave it as it is
    NodeId holder;  // from store_read_all alone: who claimed it last, member or not
} StoreRegion;

// Replaces the patch with the same place and key.
typedef struct StorePatch {
    RegionId region;
    Place place;
    char key[KEY_SIZE];
    int32_t damage;
    bool broken;
} StorePatch;

// Added to the totals that are kept for each key and reason.
typedef struct StoreLedgerLine {
    char key[KEY_SIZE];
    char reason[KEY_SIZE];
    int64_t created, destroyed;
} StoreLedgerLine;

// Items on their way to a character or a region. They name the parcel as their owner.
typedef struct StoreParcel {
    Id id;
    StoreOwner to;
    char *label; // JSON, owned
} StoreParcel;

typedef ARRAY(StoreOwner) StoreOwners;
typedef ARRAY(StoreParcel) StoreParcels;
typedef ARRAY(StoreItem) StoreItems;
typedef ARRAY(StorePatch) StorePatches;

// One transaction of a node's stream. No id is in both `items` and `destroyed`, or twice in any
// list; patches and ledger lines apply in order.
typedef struct StoreCommit {
    char stream[KEY_SIZE];
    uint64_t number;       // refused unless it is one more than the stream's last
    int64_t shard_time_ms; // kept if it is later than the stored time
    NodeId node;           // refused unless it is a member, and holds every region and character
    ARRAY(StoreRegion) regions;       // refused unless every epoch is the stored one
    ARRAY(StoreCharacter) characters; // refused unless every generation is the stored one
    StoreItems items;                 // inserted or replaced
    ARRAY(Id) destroyed;              // may name items that were never stored
    StorePatches patches;
    ARRAY(StoreLedgerLine) ledger;
    StoreParcels parcels; // sent
    // Parcels to delete, whose items this commit gives to their recipients. Refused unless each was
    // stored by an earlier commit, is still there, and is for one of `regions` or `characters`.
    ARRAY(Id) accepted;
} StoreCommit;

typedef struct StoreMail {
    StoreParcels parcels;
    StoreItems items; // parcel by parcel, and by rising id within each
} StoreMail;

// Of a refused claim, only the holder, the id, the epoch or generation and a character's place
// are filled in.
typedef struct StoreRegionClaim {
    NodeId holder; // 0 if no member holds it
    StoreRegion region;
    StoreItems items; // by rising id
    StorePatches patches;
} StoreRegionClaim;

typedef struct StoreCharacterClaim {
    NodeId holder; // 0 if no member holds it
    StoreCharacter character;
    StoreItems items; // by rising id
} StoreCharacterClaim;

typedef struct StoreStream {
    uint64_t number;       // of its last commit; 0 for a new stream
    int64_t shard_time_ms; // the latest that any stream has committed
    NodeId node;           // who wrote its last commit
} StoreStream;

// All of the game that a store holds. Accounts are not part of it.
typedef struct StoreContents {
    Id next_id;                       // none from here up has been handed out
    ARRAY(StoreRegion) regions;       // by rising id
    ARRAY(StoreCharacter) characters; // by rising id
    StoreItems items;                 // by rising id
    StorePatches patches;             // by region, x, y, level and key
    ARRAY(StoreLedgerLine) ledger;    // the totals, by key and reason
    StoreMembers members;             // by rising node
    StoreParcels parcels;             // by rising id
} StoreContents;

// Each frees what the record owns and zeroes it.
void store_commit_free(StoreCommit *commit);
void store_region_claim_free(StoreRegionClaim *claim);
void store_character_claim_free(StoreCharacterClaim *claim);
void store_mail_free(StoreMail *mail);
void store_contents_free(StoreContents *contents);

#endif
