// A folder with a character.ppd, the models that were copied into it, its equipment presets and
// its renders. Files in it are never changed, only added, so that all but `project_save` can be
// walked away from.
#ifndef PAPERDOLL_PROJECT_H
#define PAPERDOLL_PROJECT_H

#include "base/files.h"
#include "import/asset.h"
#include "paperdoll/settings.h"

#define PROJECT_MANIFEST "character.ppd"

enum {
    PROJECT_FORMAT = 3,
    PROJECT_NAME_SIZE = 401, // 100 characters
    PROJECT_ID_SIZE = 129,
    PROJECT_MAX_PRESETS = 64,
    PROJECT_MAX_CLIP_FILES = 256,
};

// Paths are from the project's folder, and empty for none.
typedef struct ProjectBody {
    FilePath model;
    FilePaths clip_files; // more clips on the same rig
    FilePaths clips;      // the names of those to render; none selects all
} ProjectBody;

typedef struct Project {
    FilePath folder, manifest; // not stored
    char id[PROJECT_ID_SIZE], name[PROJECT_NAME_SIZE];
    ProjectBody bodies[SEX_COUNT];
    FilePaths presets;
    FilePath output, palette;
    RenderSettings settings;
} Project;

// Whether it could name a folder on any system.
bool project_check_name(const char *name, Error *err);

// A project with no bodies, named after its folder, which must be absent or empty. Writes nothing.
bool project_begin(const char *folder, Project *project, Error *err);

// From a .ppd file, or the folder that has one. On failure the project is zeroed.
bool project_load(const char *path, Project *project, Error *err);
bool project_save(const Project *project, Error *err);
void project_free(Project *project); // accepts a zeroed one

// The manifest's text. Two projects are the same if these are.
void project_encode(const Project *project, Buffer *out);
bool project_decode(const void *bytes, size_t size, Project *project, Error *err);

// Copies a model, with all the files that it names, and gives its new path.
bool project_adopt_model(const Project *project, const Asset *asset, FilePath *path, Error *err);

// Copies a file of colours (draw/swatches.h), and makes it the project's palette.
bool project_adopt_palette(Project *project, const char *path, Error *err);

// The full path of one of its files. Refuses one that a link takes out of the folder.
bool project_locate(const Project *project, const char *path, FilePath *out, Error *err);

#endif
