// What a shard serves to anyone over HTTP: its description, catalog, world and art.
#ifndef SERVER_HTTP_PUBLIC_FILES_H
#define SERVER_HTTP_PUBLIC_FILES_H

#include "catalog/catalog.h"
#include "net/http.h"
#include "proto/shard_info.h"
#include "world/baked.h"

typedef struct PublicFiles PublicFiles;

typedef struct PublicFilesDesc {
    const char *name;
    bool dev;
    const Catalog *catalog;
    const BakedWorld *world; // borrowed
    const char *art_folder;  // NULL to serve no art
    // As gateway_setting; may be NULL.
    const char *(*setting)(const void *context, const char *name);
    const void *context;
} PublicFilesDesc;

// Reads and checks all the art now, so that no request waits for a disk or names a file.
// NULL on failure.
PublicFiles *public_files_create(const PublicFilesDesc *desc, Error *err);
void public_files_destroy(PublicFiles *files); // accepts NULL

const ProtoShardInfo *public_files_info(const PublicFiles *files);
HttpRoutes public_files_routes(PublicFiles *files);

#endif
