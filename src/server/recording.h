// A file that holds one region's tape (rules/tape/sink.h), and says what it was made with.
#ifndef SERVER_RECORDING_H
#define SERVER_RECORDING_H

#include "base/error.h"
#include "base/place.h"
#include "catalog/catalog.h"
#include "rules/tape/sink.h"
#include "world/baked.h"

enum {
    RECORDING_DEFAULT_MEGABYTES = 256
};

typedef struct RecorderDesc {
    const char *path;
    bool has_place;    // else the world's start is taken
    Place place;       // the region that holds it is recorded
    int64_t max_bytes; // 0 selects RECORDING_DEFAULT_MEGABYTES
} RecorderDesc;

typedef struct Recorder Recorder;

// Refuses a file that exists. NULL on failure.
Recorder *recorder_create(const RecorderDesc *desc, const BakedWorld *world, const Catalog *catalog,
                          Error *err);
void recorder_destroy(Recorder *recorder); // after the sim; accepts NULL

RegionId recorder_region(const Recorder *recorder);

// When the file is at its limit or cannot be written, this logs why and takes no more.
TapeSink recorder_sink(Recorder *recorder);

typedef struct Recording Recording;

// Refuses a file that is no recording, is of another format, or has a damaged header.
Recording *recording_open(const char *path, Error *err);
void recording_close(Recording *recording); // accepts NULL

RegionId recording_region(const Recording *recording);

// Fails unless they are those that it was made with.
bool recording_check_content(const Recording *recording, const Catalog *catalog, Error *err);
bool recording_check_world(const Recording *recording, const BakedWorld *world, Error *err);

typedef enum RecordingPiece {
    RECORDING_ENTRIES,   // for playback_feed; valid until the next call
    RECORDING_STOPPED,   // the end: its server stopped
    RECORDING_FULL,      // the end: it reached its limit
    RECORDING_CUT_SHORT, // the end: its server died or still runs, or it was not copied whole
    RECORDING_DAMAGED,   // `err` says where
} RecordingPiece;

RecordingPiece recording_next(Recording *recording, Reader *entries, Error *err);

#endif
