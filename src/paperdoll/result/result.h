// A finished render, read back through its .ppda as any game would read it.
#ifndef PAPERDOLL_RESULT_RESULT_H
#define PAPERDOLL_RESULT_RESULT_H

#include "paperdoll/result/layout.h"

typedef struct Result {
    FilePath folder;
    Layout layout;
    DigestText body, lens; // of the body's files, and of all that decides where it is drawn
    DigestText atlases[MAP_KIND_COUNT];
    vec2s anchors[VIEWS_MAX_PITCHES]; // where the origin, between the feet, is in a cell
} Result;

// From the folder or its .ppda, which is checked whole. On failure there is nothing to free.
bool result_open(const char *path, Result *result, Error *err);
void result_free(Result *result);

// Also checks every file against its checksum, and every cell of the atlases against its file.
bool result_verify(const char *path, Result *result, Error *err);

// Whether the two can be laid over each other.
bool result_check_match(const Result *a, const Result *b, Error *err);

// By its token, or as doll_name_answers has it. NULL if it has none.
const LayoutClip *result_find_clip(const Result *result, const char *name);

// A clip's rows of the four atlases, once their checksums have been checked.
bool result_load_clip(const Result *result, const LayoutClip *clip, Maps *out, Error *err);

#endif
