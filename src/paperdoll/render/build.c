// A render is built beside its result, and takes that one's place only when it is whole and on
// the disk. If it stops before then, its folder stays for the next to go on from.
#include <string.h>

#include "base/disk.h"
#include "paperdoll/render/job.h"

enum {
    MAX_CONTRACT_BYTES = 1 << 20
};

static FilePath contract_path(const RenderJob *job)
{
    return files_path("%s/render.json", job->build.text);
}

static FilePath replaced_path(const RenderJob *job)
{
    return files_path("%s/replaced", job->build.text);
}

static Buffer contract_text(const RenderJob *job)
{
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    render_job_write_contract(job, &json);
    json_end_object(&json);
    return text;
}

bool render_job_can_resume(const RenderJob *job)
{
    Buffer wanted = contract_text(job), stored = {0};
    bool same = files_read(contract_path(job).text, MAX_CONTRACT_BYTES, &stored, NULL) &&
                stored.size == wanted.size && memcmp(stored.bytes, wanted.bytes, wanted.size) == 0;
    buffer_free(&wanted);
    buffer_free(&stored);
    return same;
}

static bool prepare(const RenderJob *job, Error *err)
{
    const char *result = job->item.folder.text;
    if (!files_exists(result) && files_exists(replaced_path(job).text) &&
        !files_rename(replaced_path(job).text, result, err))
        return false;
    if (!job->choice->fresh && render_job_can_resume(job))
        return true;
    Buffer contract = contract_text(job);
    bool ok = files_remove(contract_path(job).text, err) && files_remove(job->build.text, err) &&
              files_make_folder(job->result.text, err) &&
              files_write(contract_path(job).text, contract.bytes, contract.size,
                          FILE_WRITE_DURABLE, err);
    buffer_free(&contract);
    return ok;
}

static bool swap_in(const RenderJob *job, Error *err)
{
    const char *result = job->item.folder.text;
    // Without its contract the build is never resumed, as it must not be once it holds the old
    // result.
    if (!files_remove(contract_path(job).text, err) || !disk_flush(job->build.text, err))
        return false;
    if (!disk_exchange(job->result.text, result)) {
        // In two steps, then. If it stops between them, `prepare` puts the old one back.
        if (files_exists(result) && !files_rename(result, replaced_path(job).text, err))
            return false;
        if (!files_rename(job->result.text, result, err)) {
            files_rename(replaced_path(job).text, result, NULL);
            return false;
        }
    }
    return files_remove(job->build.text, err);
}

bool render_job_run(RenderJob *job, RenderWatch *watch, Error *err)
{
    FilePath output = files_parent(job->build.text);
    if (!files_make_folder(output.text, err) ||
        !project_locate(job->project, job->project->output.text, &output, err))
        return false;
    File *lock = file_lock(
        files_path("%s/.%s.lock", output.text, layout_folder(&job->layout).text).text, false, err);
    if (!lock)
        return error_prefix(err, "is it being rendered already?");
    Digest atlases[MAP_KIND_COUNT];
    bool ok = prepare(job, err) && render_job_draw(job, watch, err) &&
              render_job_pack(job, watch, atlases, err) && render_job_describe(job, atlases, err) &&
              swap_in(job, err);
    file_close(lock);
    return ok;
}
