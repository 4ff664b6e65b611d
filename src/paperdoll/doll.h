// One of a project's bodies, loaded, with the clips of its other files.
#ifndef PAPERDOLL_DOLL_H
#define PAPERDOLL_DOLL_H

#include "import/pose.h"
#include "paperdoll/digest.h"
#include "paperdoll/project.h"

enum {
    DOLL_BIND_CLIP = -1 // the one still frame of a body that has no clips
};

typedef struct Doll {
    Sex sex;
    Asset asset;
    DigestText digest; // of every file that went into it, in turn
} Doll;

typedef ARRAY(int32_t) DollClips; // indices, rising

// On failure the doll is zeroed.
bool doll_load(const Project *project, Sex sex, Doll *doll, Error *err);
void doll_free(Doll *doll);

// These copy the file into the project and name it there, but do not save. A new body is given
// a frame that suits its size, and `notes` gets a line for anything that its user should know.
bool doll_adopt_body(Project *project, Sex sex, const char *path, Buffer *notes, Error *err);
bool doll_adopt_starter(Project *project, Sex sex, Error *err); // the game's own
bool doll_adopt_clips(Project *project, Sex sex, const char *path, Error *err);

const AssetClip *doll_clip(const Doll *doll, int32_t index); // NULL for DOLL_BIND_CLIP

const char *doll_short_name(const char *clip_name); // what follows the last "|", as FBX has them

// A clip answers to its name, to its short name, and to "#3", in any case.
bool doll_name_answers(const char *own, int32_t index, const char *name);

// Replaces `out` with the clips that answer to any of the names, or with all if there are no names.
void doll_choose_clips(const Doll *doll, const FilePaths *names, DollClips *out);

#endif
