// What the interface adds to a frame of the real client, with six windows open. The character runs
// in circles on a shard of its own, so the radar and the overview keep changing, and the interface
// is hidden and shown in turn. Also times a table of 10,000 rows.
#include <stdio.h>
#include <stdlib.h>

#include "apps/common/hosting.h"
#include "base/flags.h"
#include "base/memory.h"
#include "base/text.h"
#include "client/client.h"
#include "platform/capture.h"
#include "platform/offscreen.h"
#include "platform/window.h"
#include "sdk/network.h"
#include "ui/table.h"

#define WINDOWS "paperdoll,pack,stats" // beside the chat, the radar and the overview
#define MOST_SHARE 0.2

enum {
    WARMING = 60, // frames,
    FRAME_MS = 33,
    DEER = 6,
    ITEMS = 20,
    TABLE_ROWS = 10000,
    TABLE_FRAMES = 50
};

typedef ARRAY(double) Times;

typedef struct Bench {
    AssetFolders folders;
    int64_t pairs;
    const char *picture;
    char url[64];
} Bench;

typedef struct Scene {
    int width, height;
    const char *quality;
} Scene;

static int compare_times(const void *left, const void *right)
{
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

static double median_ms(Times *times)
{
    ARRAY_SORT(times, compare_times);
    double median = times->count ? times->items[times->count / 2] * 1000 : 0;
    ARRAY_FREE(times);
    return median;
}

// The CPU time of all threads, the driver's among them.
static double time_frame(Client *client, const Input *input)
{
    int64_t due_at = clock_now_ms(clock_system()) + FRAME_MS;
    double before = clock_cpu_seconds();
    client_frame(client, input, false);
    window_finish_drawing();
    double spent = clock_cpu_seconds() - before;
    if (clock_now_ms(clock_system()) < due_at)
        clock_sleep_ms((int)(due_at - clock_now_ms(clock_system())));
    return spent;
}

static void order(Player *player, const char *verb, const char *key)
{
    ProtoCommand command = {.type = PROTO_COMMAND_GM};
    TEXT_FORMAT(command.gm.line, "%s %s", verb, key);
    player_send(player, &command);
}

static void fill_windows(Player *player)
{
    const Catalog *catalog = player_shard(player)->catalog;
    for (size_t i = 0; i < catalog->item_count && i < ITEMS; i++)
        if (!catalog->items[i].fixed)
            order(player, "give", catalog->items[i].key);
    for (int i = 0; i < DEER; i++) {
        order(player, "spawn", "deer");
        player_send(player,
                    &(ProtoCommand){.type = PROTO_COMMAND_SAY,
                                    .say.text = "Hail, and well met on the road to the sea!"});
    }
}

static bool measure(const Bench *bench, const Scene *scene, Client *client, Player *player,
                    Error *err)
{
    Input input = {.width = scene->width, .height = scene->height, .density = 1};
    Input toggle = input;
    toggle.events[toggle.event_count++] = (InputEvent){INPUT_KEY_DOWN, .control = true, .key = 'h'};
    while (client_frame(client, &input, false) == CLIENT_LOADING)
        clock_sleep_ms(1);
    if (client_failure(client))
        return error_set(err, "%s", client_failure(client));
    fill_windows(player);
    for (int frame = 0; frame < WARMING; frame++)
        time_frame(client, &input);
    if (bench->picture && !capture_save_png(bench->picture, scene->width, scene->height, err))
        return false;

    // The world's cost drifts as the character runs, so each frame is set against its neighbour.
    double with = 0, cost = 0;
    for (int pair = 0; pair < bench->pairs; pair++) {
        time_frame(client, &toggle);
        double hidden = time_frame(client, &input);
        time_frame(client, &toggle);
        double shown = time_frame(client, &input);
        with += 1000 * shown / (double)bench->pairs;
        cost += 1000 * (shown - hidden) / (double)bench->pairs;
    }
    double share = cost / with;
    printf("%4dx%-4d  %-7s  %8.1f  %12.2f  %4.0f %%%s\n", scene->width, scene->height,
           scene->quality, with, cost, 100 * share, share < MOST_SHARE ? "" : "  (over a fifth)");
    return true;
}

static bool run_scene(const Bench *bench, const Scene *scene, const char *name, Error *err)
{
    Offscreen *offscreen = offscreen_create(scene->width, scene->height, err);
    Network *network = offscreen ? network_create(bench->url, err) : NULL;
    ClientDesc desc = {.clock = clock_system(),
                       .settings = settings_create(),
                       .windows = WINDOWS,
                       .has_hour = true,
                       .hour = 12,
                       .bot = bot_create("circle", 1, NULL)};
    settings_override(desc.settings, "quality", scene->quality, NULL);
    settings_override(desc.settings, "sky", "fair", NULL);
    if (network)
        desc.player = player_create(
            &(PlayerDesc){network_transport(network), desc.clock, name, .wants_art = true}, err);
    Client *client = desc.player ? client_create(&desc, err) : NULL;
    bool measured = client && measure(bench, scene, client, desc.player, err);
    client_destroy(client);
    player_destroy(desc.player);
    bot_destroy(desc.bot);
    settings_destroy(desc.settings);
    network_destroy(network);
    offscreen_destroy(offscreen);
    return measured;
}

static void row_cell(const void *context, size_t row, int column, TableCell *cell)
{
    (void)context;
    cell->number = column == 0 ? 0 : (double)(row * 7919 % TABLE_ROWS);
    TEXT_FORMAT(cell->text, "%s%zu", column == 0 ? "Lot " : "",
                row * (7919 + (size_t)column) % TABLE_ROWS);
}

// The toolkit's own time for a frame in which the rows have changed, and for one in which they have
// not.
static bool time_table(Error *err)
{
    static const TableColumn columns[] = {{"Name"}, {"Price", 60, true}, {"Stock", 60, true}};
    const Input input = {.width = 1280, .height = 720, .density = 1};
    Offscreen *offscreen = offscreen_create(input.width, input.height, err);
    Ui *ui = offscreen ? ui_create(err) : NULL;
    Times times[3] = {0};
    for (int frame = 0; ui && frame < 3 * TABLE_FRAMES; frame++) {
        int kind = frame / TABLE_FRAMES;
        TableDesc desc = {"lots",
                          columns,
                          COUNT_OF(columns),
                          TABLE_ROWS,
                          NULL,
                          row_cell,
                          .sorted_by = 1,
                          .revision = kind == 0 ? 1 : (uint64_t)frame,
                          .filter = kind == 2 ? "77" : NULL};
        ui_begin(ui, &input, frame);
        double before = clock_cpu_seconds();
        Table *table = table_begin(ui, (Rect){0, 0, 400, 700}, &desc);
        for (TableRow row; table_next(ui, table, &row);)
            continue;
        table_end(ui, table);
        ARRAY_PUSH(&times[kind], clock_cpu_seconds() - before);
        ui_end(ui);
        window_finish_drawing();
    }
    if (ui)
        printf("A table of %d rows: %.3f ms a frame, %.1f ms to sort, %.1f ms to filter\n",
               TABLE_ROWS, median_ms(&times[0]), median_ms(&times[1]), median_ms(&times[2]));
    ui_destroy(ui);
    offscreen_destroy(offscreen);
    return ui != NULL;
}

static bool run(Bench *bench, Error *err)
{
    static const Scene scenes[] = {
        {1280, 720, "medium"}, {1280, 720, "high"}, {2560, 1600, "medium"}};
    static const char *const names[COUNT_OF(scenes)] = {"Ada", "Bryn", "Cedric"};
    char folder[] = "/tmp/felucca-interface-XXXXXX";
    if (!mkdtemp(folder))
        return error_set(err, "cannot make a folder in /tmp");
    FilePath store = files_path("sqlite:%s/store.db", folder);
    Hosting *hosting = hosting_start(
        &(HostingDesc){.folders = bench->folders, .store = store.text, .dev = true}, err);
    bool ok = hosting != NULL;
    if (ok) {
        TEXT_FORMAT(bench->url, "ws://127.0.0.1:%d/ws", hosting_port(hosting));
        printf("Six windows open, mean ms of CPU\nscreen     quality     frame     interface   "
               "share\n");
    }
    for (size_t i = 0; ok && i < (bench->picture ? 1 : COUNT_OF(scenes)); i++)
        ok = run_scene(bench, &scenes[i], names[i], err);
    hosting_stop(hosting, NULL);
    files_remove(folder, NULL);
    return ok && time_table(err);
}

int main(int argc, char **argv)
{
    Bench bench = {.pairs = 150};
    const Flag flags[] = {
        {"--world", "DIR", "A baked world instead of the default", .text = &bench.folders.world},
        {"--art", "DIR", "A baked art pack instead of the default", .text = &bench.folders.art},
        {"--pairs", "N", "Pairs of frames to time, with and without", .integer = &bench.pairs,
         .min = 1, .max = 1000},
        {"--picture", "F.png", "Run the first scene alone, and save a frame",
         .text = &bench.picture},
    };
    int status =
        flags_parse(&(FlagsDesc){"interface_bench", "Times the interface.", flags, COUNT_OF(flags)},
                    argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    Error err;
    if (run(&bench, &err))
        return EXIT_SUCCESS;
    fprintf(stderr, "interface_bench: %s\n", err.text);
    return EXIT_FAILURE;
}
