#include "apps/client/demo.h"

#include "apps/client/play.h"
#include "base/maths.h"
#include "base/text.h"
#include "trials/scenario/bout.h"

enum {
    FILM_FRAMES_A_SECOND = 30,
    LONGEST_FRAME_MS = 250,
    LOADING_STEP_MS = 50,
    EPILOGUE_MS = 3000,
    LONGEST_FILM_MS = 180000,
};

typedef struct Demo {
    Bout *bout;
    Playbill playbill;
    DemoPace pace;
    bool ends_by_itself;
} Demo;

static void write_verdict(Demo *demo)
{
    static const char *const verdicts[] = {"", "Victory", "You have fallen", "No survivors"};
    const BoutReport *report = &demo->bout->report;
    TEXT_COPY(demo->playbill.verdict, verdicts[report->outcome]);
    TEXT_FORMAT(demo->playbill.tally, "%d of %d foes slain and %d things broken, in %d seconds.",
                report->foes_slain, report->foes, report->broken, (int)(report->ms / 1000));
}

int64_t demo_frame_ms(DemoPace *pace, bool entered, const Player *player)
{
    // The fight waits for the picture.
    if (!entered)
        return session_is_waiting(player_session(player)) ? LOADING_STEP_MS : 0;
    int64_t now = clock_monotonic_ms(), waited = now - pace->last_frame_at;
    pace->last_frame_at = now;
    pace->frames++;
    if (!pace->filmed)
        return pace->frames == 1 ? 0 : MIN(waited, LONGEST_FRAME_MS);
    return pace->frames * 1000 / FILM_FRAMES_A_SECOND -
           (pace->frames - 1) * 1000 / FILM_FRAMES_A_SECOND;
}

static bool follow_frame(void *context, bool entered)
{
    Demo *demo = context;
    Bout *bout = demo->bout;
    bout_observe(bout);
    write_verdict(demo);
    pocket_advance(bout->pocket, demo_frame_ms(&demo->pace, entered, bout->hero));
    int64_t age = clock_now_ms(pocket_clock(bout->pocket)) - bout->opened_at;
    return !demo->ends_by_itself || (age < bout->report.ms + EPILOGUE_MS && age < LONGEST_FILM_MS);
}

static PlayEnd fight_once(Console *console, Options options, const BoutDesc *desc, Error *err)
{
    const ScenarioPlan *plan = &desc->scenario->plan;
    Demo demo = {bout_create(desc, err),
                 {plan->title, plan->text, desc->automatic, scenario_place(plan->camera)},
                 {.filmed = options.record || options.headless}};
    demo.ends_by_itself = demo.pace.filmed && desc->automatic && !options.has_seconds;
    PlayEnd end = PLAY_FAILED;
    if (demo.bout && bout_run(demo.bout, (int64_t)(options.demo.from * 1000), err)) {
        options.director = (Director){pocket_clock(demo.bout->pocket), follow_frame, &demo};
        options.client.playbill = &demo.playbill;
        options.client.hour = options.client.has_hour ? options.client.hour : (float)plan->hour;
        options.client.has_hour = true;
        end = play(console, &options, demo.bout->hero, false, err);
    }
    bout_destroy(demo.bout);
    return end;
}

bool demo_run(Options options, double launched_at, Error *err)
{
    if (text_equal(options.demo.name, "siege"))
        return demo_run_siege(options, launched_at, err);
    Console console = {.launched_at = launched_at};
    Scenario scenario = {0};
    FilePath art;
    Catalog *catalog = assets_load_catalog(&options.folders, err);
    bool ready = catalog &&
                 scenario_load(&scenario, assets_content_folder(&options.folders).text,
                               options.demo.name, catalog, err) &&
                 assets_prepare_art(&options.folders, &art, err) &&
                 console_open(&console, &options, err);
    BoutDesc desc = {&scenario, catalog, art.text, (uint64_t)options.demo.seed,
                     options.demo.automatic || options.headless};
    PlayEnd end = ready ? PLAY_LOGGED_OUT : PLAY_FAILED;
    for (; end == PLAY_LOGGED_OUT; desc.seed++)
        end = fight_once(&console, options, &desc, err);
    console_close(&console);
    scenario_free(&scenario);
    catalog_destroy(catalog);
    return end == PLAY_QUIT;
}
