#include "paperdoll/render/queue.h"

#include "base/disk.h"
#include "base/memory.h"
#include "base/text.h"
#include "paperdoll/render/job.h"
#include "paperdoll/wardrobe.h"

struct RenderQueue {
    Project project; // without its lists
    RenderChoice choice;
    Doll dolls[SEX_COUNT];
    Error doll_errors[SEX_COUNT]; // empty if it is loaded, or not wanted
    Preset presets[PROJECT_MAX_PRESETS];
    Swatches swatches;
    ARRAY(RenderJob) jobs;
};

static bool wants(const RenderChoice *choice, const Project *project, Sex sex)
{
    // A missing body is passed over, unless it is the one that was asked for.
    return !choice->without[sex] && (project->bodies[sex].model.text[0] || choice->without[!sex]);
}

static void add_job(RenderQueue *queue, const Project *project, Sex sex, const char *set,
                    RenderJob job, const Error *unusable)
{
    job.number = queue->jobs.count;
    job.project = &queue->project;
    job.choice = &queue->choice;
    job.doll = &queue->dolls[sex];
    job.swatches = queue->swatches.count > 0 ? &queue->swatches : NULL;
    job.item.sex = sex;
    TEXT_COPY(job.item.set, set);
    const FilePaths *clips = queue->choice.clips;
    if (queue->doll_errors[sex].text[0])
        unusable = &queue->doll_errors[sex];
    if (unusable)
        job.item.why = *unusable;
    if (unusable ||
        !render_job_plan(&job, clips && clips->count > 0 ? clips : &project->bodies[sex].clips,
                         &job.item.why))
        job.item.state = RENDER_SKIPPED;
    else
        job.item.resumable = render_job_can_resume(&job);
    ARRAY_PUSH(&queue->jobs, job);
}

static void add_set(RenderQueue *queue, const Project *project, size_t index)
{
    char name[PRESET_NAME_SIZE];
    wardrobe_name(project, index, name);
    if (queue->choice.set && !text_equal(queue->choice.set, name))
        return;
    RenderJob job = {.preset = &queue->presets[index]};
    Error err;
    bool loaded = wardrobe_load(project, index, &queue->presets[index], &job.preset_digest, &err);
    for (Sex sex = 0; sex < SEX_COUNT; sex++)
        if (wants(&queue->choice, project, sex) && (!loaded || job.preset->applies[sex]))
            add_job(queue, project, sex, name, job, loaded ? NULL : &err);
}

static bool check_clips(const RenderQueue *queue, Error *err)
{
    const FilePaths *names = queue->choice.clips;
    bool all_loaded =
        !queue->doll_errors[SEX_MALE].text[0] && !queue->doll_errors[SEX_FEMALE].text[0];
    DollClips found = {0};
    for (size_t i = 0; all_loaded && names && i < names->count; i++) {
        size_t count = 0;
        for (Sex sex = 0; sex < SEX_COUNT; sex++) {
            if (queue->dolls[sex].asset.files.count == 0)
                continue;
            doll_choose_clips(&queue->dolls[sex], &(FilePaths){&names->items[i], 1}, &found);
            count += found.count;
        }
        if (count == 0) {
            ARRAY_FREE(&found);
            return error_set(err, "no body has a clip \"%.200s\"", names->items[i].text);
        }
    }
    ARRAY_FREE(&found);
    return true;
}

static bool load_swatches(RenderQueue *queue, const Project *project, Error *err)
{
    const char *path = project->palette.text;
    Buffer file = {0};
    bool ok = !*path ||
              (disk_read_within(project->folder.text, path, SWATCHES_MAX_FILE, &file, err) &&
               (swatches_decode(&file, &queue->swatches, err) || error_prefix(err, "%s", path)));
    buffer_free(&file);
    return ok;
}

static bool fill(RenderQueue *queue, const Project *project, Error *err)
{
    const char *set = queue->choice.set;
    bool of_body = !set || text_equal(set, LAYOUT_BODY);
    if (!of_body && wardrobe_find(project, set) == WARDROBE_NONE)
        return error_set(err, "the project has no set \"%.100s\"", set);
    for (Sex sex = 0; sex < SEX_COUNT; sex++)
        if (wants(&queue->choice, project, sex))
            doll_load(project, sex, &queue->dolls[sex], &queue->doll_errors[sex]);
    if (!check_clips(queue, err) || !load_swatches(queue, project, err))
        return false;
    for (Sex sex = 0; of_body && sex < SEX_COUNT; sex++)
        if (wants(&queue->choice, project, sex))
            add_job(queue, project, sex, LAYOUT_BODY, (RenderJob){0}, NULL);
    for (size_t i = 0; i < project->presets.count; i++)
        add_set(queue, project, i);
    return queue->jobs.count > 0 ||
           error_set(err, "there is nothing to render: %s",
                     of_body ? "the project has no body" : "that set is for no chosen body");
}

RenderQueue *render_queue_create(const Project *project, const RenderChoice *choice, Error *err)
{
    RenderQueue *queue = MEMORY_NEW(RenderQueue);
    queue->project = *project;
    queue->project.presets = (FilePaths){0};
    for (Sex sex = 0; sex < SEX_COUNT; sex++)
        queue->project.bodies[sex] = (ProjectBody){.model = project->bodies[sex].model};
    queue->choice = *choice;
    bool ok = fill(queue, project, err);
    queue->choice.set = NULL; // these are the caller's
    queue->choice.clips = NULL;
    if (ok)
        return queue;
    render_queue_destroy(queue);
    return NULL;
}

void render_queue_destroy(RenderQueue *queue)
{
    if (!queue)
        return;
    ARRAY_FOR_EACH (RenderJob, job, &queue->jobs)
        ARRAY_FREE(&job->layout.clips);
    ARRAY_FREE(&queue->jobs);
    for (size_t i = 0; i < PROJECT_MAX_PRESETS; i++)
        preset_free(&queue->presets[i]);
    for (Sex sex = 0; sex < SEX_COUNT; sex++)
        doll_free(&queue->dolls[sex]);
    free(queue);
}

size_t render_queue_count(const RenderQueue *queue)
{
    return queue->jobs.count;
}

const RenderItem *render_queue_item(const RenderQueue *queue, size_t index)
{
    return &queue->jobs.items[index].item;
}

void render_queue_run(RenderQueue *queue, RenderWatch *watch)
{
    ARRAY_FOR_EACH (RenderJob, job, &queue->jobs) {
        if (job->item.state != RENDER_WAITING)
            continue;
        bool done = !render_watch_is_cancelled(watch) && render_job_run(job, watch, &job->item.why);
        job->item.state = done                               ? RENDER_DONE
                          : render_watch_is_cancelled(watch) ? RENDER_CANCELLED
                                                             : RENDER_FAILED;
    }
}
