// paperdoll against headless Blender, for the same 512x512 views of one model, and its memory for a
// short job and a long one.
//
//     paperdoll_bench [MODEL.glb]
//
// Without a model it takes the game's own body. Blender is left out if it is not installed.
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/maths.h"
#include "base/process.h"
#include "base/text.h"
#include "paperdoll/render/queue.h"
#include "served.h"

enum {
    CLIPS = 6,
    POLL_MS = 5,
    LOG_SIZE = 1 << 16,
};

// Renders one frame's 60 views after one to warm up, with no anti-aliasing and no files.
static const char BLENDER_SCRIPT[] =
    "import bpy, math, mathutils, numpy, sys, time\n"
    "numpy.bool = bool  # which Blender 3.4's importer uses, and Debian's numpy lacks\n"
    "model, engine, height, centre = sys.argv[sys.argv.index('--') + 1:]\n"
    "bpy.ops.wm.read_factory_settings(use_empty=True)\n"
    "bpy.ops.import_scene.gltf(filepath=model)\n"
    "scene = bpy.context.scene\n"
    "scene.camera = bpy.data.objects.new('camera', bpy.data.cameras.new('camera'))\n"
    "scene.collection.objects.link(scene.camera)\n"
    "scene.camera.data.type, scene.camera.data.ortho_scale = 'ORTHO', float(height)\n"
    "scene.render.engine, scene.render.film_transparent = engine, True\n"
    "scene.render.resolution_x = scene.render.resolution_y = 512\n"
    "scene.render.use_persistent_data = True\n"
    "scene.display.render_aa = 'OFF'\n"
    "scene.display.shading.light, scene.display.shading.color_type = 'FLAT', 'TEXTURE'\n"
    "scene.cycles.samples, scene.cycles.max_bounces, scene.cycles.use_denoising = 1, 0, False\n"
    "for view in range(-1, 60):\n"
    "    if view == 0: started = time.perf_counter()\n"
    "    turn = mathutils.Euler((math.radians(150 - view // 12 * 30), 0, math.radians(view * "
    "30)))\n"
    "    scene.camera.rotation_euler = turn\n"
    "    back = turn.to_matrix() @ mathutils.Vector((0, 0, 10))\n"
    "    scene.camera.location = back + mathutils.Vector((0, 0, float(centre)))\n"
    "    bpy.ops.render.render()\n"
    "print('ms a view:', (time.perf_counter() - started) * 1000 / 60)\n";

typedef struct Cost {
    double seconds, megabytes;
    bool ok;
} Cost;

static Cost run(const char *const *arguments, const char *log)
{
    files_remove(log, NULL);
    double started = clock_monotonic_seconds();
    Process *process = process_start(&(ProcessDesc){arguments, log}, NULL);
    ASSERT(process);
    Cost cost = {0};
    int status;
    while ((status = process_wait(process, POLL_MS)) == PROCESS_RUNNING)
        cost.megabytes = MAX(cost.megabytes, (double)process_resident_bytes(process) / 1e6);
    cost.seconds = clock_monotonic_seconds() - started;
    cost.ok = status == 0;
    process_destroy(process);
    return cost;
}

// Milliseconds for each view, with the loading of the model and every file. A first render, so
// there is no old result to remove.
static double time_paperdoll(Project *project, int fps, const char *log)
{
    project->settings.fps = fps;
    project->output = files_path("renders-%d", fps);
    RenderQueue *queue = render_queue_create(project, &(RenderChoice){0}, NULL);
    ASSERT(queue && project_save(project, NULL));
    double views = (double)render_queue_item(queue, 0)->views;
    render_queue_destroy(queue);
    FilePath program = files_path("%s/../bin/paperdoll", process_own_folder().text);
    Cost cost = run((const char *[]){program.text, "render", project->folder.text, NULL}, log);
    ASSERT(cost.ok);
    served_print(files_path("paperdoll, %.0f views: a view", views).text,
                 cost.seconds * 1000 / views, "ms", NULL);
    served_print(files_path("paperdoll, %.0f views: peak memory", views).text, cost.megabytes, "MB",
                 NULL);
    return cost.seconds * 1000 / views;
}

// 0 if it cannot be run. Workbench needs a display even so.
static double time_blender(const Project *project, const char *engine, const char *log)
{
    FilePath blender, display;
    if (!process_find_program("blender", "/usr/bin", &blender) ||
        !process_find_program("xvfb-run", "/usr/bin", &display))
        return 0;
    const Framing *framing = &project->settings.framings[SEX_MALE];
    FilePath model =
        files_path("%s/%s", project->folder.text, project->bodies[SEX_MALE].model.text);
    FilePath height = files_path("%g", framing->height_mm / 1000.0),
             centre = files_path("%g", framing->centre_mm / 1000.0);
    run((const char *[]){display.text, "-a", blender.text, "--background", "--python-expr",
                         BLENDER_SCRIPT, "--", model.text, engine, height.text, centre.text, NULL},
        log);
    char tail[LOG_SIZE];
    process_read_log_tail(log, tail, sizeof tail);
    const char *figure = strstr(tail, "ms a view:");
    double ms = figure ? strtod(figure + strlen("ms a view:"), NULL) : 0;
    if (ms > 0)
        served_print(files_path("Blender, %s: a view", engine).text, ms, "ms", NULL);
    else
        log_warning("Blender did not render with %s", engine);
    return ms;
}

int main(int argc, char **argv)
{
    Error err;
    FilePath scratch;
    Project project;
    Buffer notes = {0};
    if (!process_make_scratch_folder("paperdoll-bench", &scratch, &err) ||
        !project_begin(files_path("%s/project", scratch.text).text, &project, &err) ||
        !(argc > 1 ? doll_adopt_body(&project, SEX_MALE, argv[1], &notes, &err)
                   : doll_adopt_starter(&project, SEX_MALE, &err))) {
        log_error("%s", err.text);
        return EXIT_FAILURE;
    }
    for (int i = 0; argc > 1 && i < CLIPS; i++)
        ARRAY_PUSH(&project.bodies[SEX_MALE].clips, files_path("#%d", i));
    FilePath log = files_path("%s/log", scratch.text);
    double ours = time_paperdoll(&project, 4, log.text);
    time_paperdoll(&project, 24, log.text);
    double cycles = time_blender(&project, "CYCLES", log.text);
    double workbench = time_blender(&project, "BLENDER_WORKBENCH", log.text);
    double fastest = cycles > 0 && workbench > 0 ? MIN(cycles, workbench) : MAX(cycles, workbench);
    if (fastest > 0)
        served_print("paperdoll against Blender's fastest", fastest / ours, "times", "at least 20");
    project_free(&project);
    buffer_free(&notes);
    return files_remove(scratch.text, NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
}
