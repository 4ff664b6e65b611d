// One item of a queue, and the steps that carry it out.
#ifndef PAPERDOLL_RENDER_JOB_H
#define PAPERDOLL_RENDER_JOB_H

#include "base/json_writer.h"
#include "paperdoll/draw/view.h"
#include "paperdoll/render/queue.h"
#include "paperdoll/result/layout.h"

typedef struct RenderJob {
    RenderItem item;
    size_t number;
    const Project *project; // the queue's copy
    const RenderChoice *choice;
    const Doll *doll;
    const Preset *preset;     // NULL for the body
    const Swatches *swatches; // or NULL
    DigestText preset_digest;
    Lens lens;
    Layout layout;
    // The build's folder holds the contract, the checksum of each loose file so far, and the
    // result to be.
    FilePath build, sums, result;
} RenderJob;

// Sets the lens and layout. Past a limit it fails, and says what would fit.
bool render_job_plan(RenderJob *job, const FilePaths *clips, Error *err);
Tableau render_job_tableau(const RenderJob *job, bool *ok, Error *err);

// All that decides the bytes of the result, as members of an object.
void render_job_write_contract(const RenderJob *job, JsonWriter *json);

bool render_job_can_resume(const RenderJob *job);
bool render_job_run(RenderJob *job, RenderWatch *watch, Error *err); // false if cancelled, too

// The steps of running. The file of sums has one for each map of each view of each row, in turn.
bool render_job_draw(RenderJob *job, RenderWatch *watch, Error *err);
bool render_job_pack(const RenderJob *job, RenderWatch *watch, Digest atlases[MAP_KIND_COUNT],
                     Error *err);
bool render_job_describe(const RenderJob *job, const Digest atlases[MAP_KIND_COUNT], Error *err);

// Those that are not there yet are zero.
void render_job_read_sums(const RenderJob *job, int row, Digest *sums);

#endif
