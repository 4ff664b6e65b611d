#include <stdio.h>

#include "apps/common/failure.h"
#include "apps/paperdoll/commands.h"
#include "base/clock.h"
#include "base/json_writer.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/process.h"
#include "base/progress.h"
#include "base/text.h"
#include "base/thread.h"
#include "paperdoll/render/queue.h"

enum {
    POLL_MS = 20
};

static const char *const STATES[] = {"waiting", "done", "skipped", "failed", "cancelled"};

typedef struct Run {
    RenderQueue *queue;
    RenderWatch *watch;
    atomic_bool over;
} Run;

static void work(void *context)
{
    Run *run = context;
    render_queue_run(run->queue, run->watch);
    run->over = true;
}

// The last steps of a stage usually fall between two looks at it.
static void end_stage(Run *run, Progress *bar, RenderProgress shown)
{
    if (shown.total == 0)
        return;
    RenderProgress now = render_watch_progress(run->watch);
    bool is_still_on = now.item == shown.item && now.stage == shown.stage;
    progress_advance(bar, (is_still_on ? now.done : shown.total) - shown.done);
    progress_end(bar);
}

static void follow(Run *run)
{
    Progress bar;
    char title[160];
    RenderProgress shown = {0};
    while (!run->over) {
        clock_sleep_ms(POLL_MS);
        if (process_is_interrupted())
            render_watch_cancel(run->watch);
        RenderProgress now = render_watch_progress(run->watch);
        if (now.total == 0)
            continue;
        if (shown.total == 0 || now.item != shown.item || now.stage != shown.stage) {
            end_stage(run, &bar, shown);
            const RenderItem *item = render_queue_item(run->queue, now.item);
            TEXT_FORMAT(title, "%s %s %s (%zu of %zu)",
                        now.stage == RENDER_DRAWING ? "Drawing" : "Packing", SEX_NAMES[item->sex],
                        item->set, now.item + 1, render_queue_count(run->queue));
            progress_begin(&bar, title, now.total);
            shown.done = 0;
        }
        progress_advance(&bar, now.done - shown.done);
        shown = now;
    }
    end_stage(run, &bar, shown);
}

static void log_item(const RenderItem *item, bool as_json)
{
    FilePath name = files_path("%s %s", SEX_NAMES[item->sex], item->set);
    if (item->state == RENDER_CANCELLED)
        log_error("%s was cancelled; the same command goes on from there", name.text);
    else if (item->state != RENDER_DONE)
        log_error("%s was %s: %s", name.text,
                  item->state == RENDER_SKIPPED ? "skipped" : "not finished", item->why.text);
    else if (!as_json && item->kept > 0)
        printf("%s: %zu views, %zu of them from before\n", item->folder.text, item->views,
               item->kept);
    else if (!as_json)
        printf("%s: %zu views\n", item->folder.text, item->views);
    if (item->state == RENDER_DONE && item->cropped > 0)
        log_warning("%s leaves the frame in %zu views; `set --fit` or `set --height` makes room",
                    name.text, item->cropped);
    if (item->state == RENDER_DONE && item->clamped > 0)
        log_warning("%s leaves the depth range at %zu pixels; `set --depth-range` widens it",
                    name.text, item->clamped);
}

static void put_item(JsonWriter *json, const RenderItem *item)
{
    json_begin_object(json, NULL);
    json_put_string(json, "sex", SEX_NAMES[item->sex]);
    json_put_string(json, "set", item->set);
    json_put_string(json, "state", STATES[item->state]);
    if (item->state == RENDER_SKIPPED || item->state == RENDER_FAILED)
        json_put_string(json, "error", item->why.text);
    json_put_string(json, "folder", item->folder.text);
    json_put_int(json, "views", (int64_t)item->views);
    json_put_int(json, "kept", (int64_t)item->kept);
    json_put_int(json, "cropped", (int64_t)item->cropped);
    json_put_int(json, "clamped", (int64_t)item->clamped);
    json_end_object(json);
}

static int report(const RenderQueue *queue, bool as_json)
{
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    bool all_done = true;
    json_begin_object(&json, NULL);
    json_begin_array(&json, "results");
    for (size_t i = 0; i < render_queue_count(queue); i++) {
        log_item(render_queue_item(queue, i), as_json);
        put_item(&json, render_queue_item(queue, i));
        all_done = all_done && render_queue_item(queue, i)->state == RENDER_DONE;
    }
    json_end_array(&json);
    json_put_bool(&json, "ok", all_done);
    json_end_object(&json);
    if (as_json)
        puts(buffer_text(&text));
    buffer_free(&text);
    return all_done ? EXIT_SUCCESS : EXIT_FAILURE;
}

int paperdoll_render(int argc, char **argv)
{
    const char *folder = NULL, *sex = NULL;
    FlagList clips = {""};
    RenderChoice choice = {0};
    int64_t threads = 0;
    bool as_json = false;
    const Flag flags[] = {
        {"DIR", NULL, "The project's folder", .text = &folder, .required = true},
        {"--sex", "male|female", "Only that body, and the sets on it", .text = &sex},
        {"--set", "NAME", "Only that set; the body's own is called body", .text = &choice.set},
        {"--clip", "NAME", "Only such clips; may be repeated", .list = &clips},
        {"--fresh", NULL, "Do not go on from an unfinished render", .present = &choice.fresh},
        {"--threads", "N", "In place of one for each core", .integer = &threads, .min = 1,
         .max = 256},
        {"--portable", NULL, "Do without AVX2; the files are the same",
         .present = &choice.portable},
        {"--json", NULL, "Print the outcome as JSON", .present = &as_json},
    };
    FlagsDesc usage = {PAPERDOLL " render",
                       "Renders each body, and each set on it. Ctrl-C stops it.", flags,
                       COUNT_OF(flags)};
    int status = flags_parse(&usage, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    Error err;
    if (!paperdoll_parse_sex(sex, choice.without, &err))
        return flags_refuse(usage.program, "%s", err.text);

    FilePaths names = paperdoll_split(&clips);
    choice.clips = &names;
    choice.threads = (int)threads;
    Project project;
    Run run = {project_load(folder, &project, &err) ? render_queue_create(&project, &choice, &err)
                                                    : NULL};
    project_free(&project);
    ARRAY_FREE(&names);
    if (!run.queue)
        return failure_report(&err, as_json);

    process_defer_interrupts();
    run.watch = render_watch_create();
    Thread *thread = thread_start(work, &run);
    follow(&run);
    thread_join(thread);
    status = report(run.queue, as_json);
    render_watch_destroy(run.watch);
    render_queue_destroy(run.queue);
    return status;
}
