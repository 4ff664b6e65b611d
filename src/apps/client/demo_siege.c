// felucca demo siege: the battle of `felucca-tool scenario siege`, as its herald sees it.
#include "apps/client/demo.h"

#include "apps/client/play.h"
#include "base/text.h"
#include "trials/siege/battle.h"

enum {
    HOUR = 17,
    EPILOGUE_MS = 5000,
};

typedef struct SiegeDemo {
    Battle *battle;
    Playbill playbill;
    DemoPace pace;
    bool ends_by_itself;
} SiegeDemo;

static void write_playbill(SiegeDemo *demo)
{
    const Battle *battle = demo->battle;
    const BattleReport *report = &battle->report;
    Playbill *playbill = &demo->playbill;
    Place herald = player_place(battle->herald);
    // The camera looks halfway from the herald to this.
    playbill->camera = (Place){2 * battle->focus.x - herald.x, 2 * battle->focus.y - herald.y, 0};
    if (!battle_reached(battle, MILESTONE_END))
        return;
    TEXT_COPY(playbill->verdict, report->taken ? "The stone is taken" : "The siege is lifted");
    TEXT_FORMAT(playbill->tally, "%d pieces in ruins and %d fallen, in %d seconds.", report->ruined,
                report->fallen[HOST_ATTACK] + report->fallen[HOST_DEFENCE],
                (int)(report->ms / 1000));
}

static bool follow_frame(void *context, bool entered)
{
    SiegeDemo *demo = context;
    Battle *battle = demo->battle;
    battle_observe(battle);
    write_playbill(demo);
    battle_advance(battle, demo_frame_ms(&demo->pace, entered, battle->herald));
    return !demo->ends_by_itself ||
           battle_now(battle) - battle->opened_at < battle->report.ms + EPILOGUE_MS;
}

static PlayEnd besiege_once(Console *console, Options options, const BattleDesc *desc, Error *err)
{
    char title[2 * NAME_SIZE];
    TEXT_FORMAT(title, "The Siege of %s", desc->plan->holdings[HOST_DEFENCE].name);
    SiegeDemo demo = {
        battle_create(desc, err),
        {title, "Red must hold the stone. Blue must last, or fell the standard.", true},
        {.filmed = options.record || options.headless}};
    demo.ends_by_itself = demo.pace.filmed && !options.has_seconds;
    PlayEnd end = PLAY_FAILED;
    if (demo.battle) {
        battle_run(demo.battle, (int64_t)(options.demo.from * 1000));
        write_playbill(&demo);
        options.director = (Director){pocket_clock(demo.battle->pocket), follow_frame, &demo};
        options.client.playbill = &demo.playbill;
        options.client.hour = options.client.has_hour ? options.client.hour : HOUR;
        options.client.has_hour = true;
        end = play(console, &options, demo.battle->herald, false, err);
    }
    battle_destroy(demo.battle);
    return end;
}

bool demo_run_siege(Options options, double launched_at, Error *err)
{
    Console console = {.launched_at = launched_at};
    SiegePlan plan = {0};
    FilePath art;
    Catalog *catalog = assets_load_catalog(&options.folders, err);
    bool ready =
        catalog &&
        siege_plan_load(&plan, assets_content_folder(&options.folders).text, catalog, err) &&
        assets_prepare_art(&options.folders, &art, err) && console_open(&console, &options, err);
    BattleDesc desc = {&plan,
                       catalog,
                       art.text,
                       (uint64_t)options.demo.seed,
                       {(int32_t)options.demo.attackers, (int32_t)options.demo.defenders}};
    PlayEnd end = ready ? PLAY_LOGGED_OUT : PLAY_FAILED;
    for (; end == PLAY_LOGGED_OUT; desc.seed++)
        end = besiege_once(&console, options, &desc, err);
    console_close(&console);
    siege_plan_free(&plan);
    catalog_destroy(catalog);
    return end == PLAY_QUIT;
}
