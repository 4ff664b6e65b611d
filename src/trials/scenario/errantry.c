#include "trials/scenario/errantry.h"

#include "base/text.h"
#include "catalog/quests.h"
#include "trials/scenario/pocket.h"

enum {
    TURN_MS = 50,
    REMINDER_MS = 15000, // between the trace's lines about one long deed
    IDLE_MS = 60000,     // with no quest under way, after which there is no more work in that town
};

typedef struct Run {
    const ErrantryDesc *desc;
    const QuestDef *chain;
    Player *player;
    Adventurer *bot;
    int64_t now, stepped_at, busy_at;
    char doing[128];
    ErrantryReport report;
} Run;

static void trace(const Run *run, const char *what, const char *detail)
{
    const ProtoEntity *self = player_self(run->player);
    if (run->desc->trace && self)
        fprintf(run->desc->trace, "%3d:%02d  %4d,%-4d %3d/%-3d  %s %s\n", (int)(run->now / 60000),
                (int)(run->now / 1000 % 60), self->x, self->y, self->hits, self->max_hits, what,
                detail);
}

static void hear_quest(Run *run, const ProtoEvent *event)
{
    bool done = text_equal(event->how, "done");
    trace(run, event->how, event->key);
    if (done || text_equal(event->how, "stepped") || text_equal(event->how, "accepted"))
        run->stepped_at = run->now;
    if (!text_equal(event->key, run->chain->key)) {
        run->report.other_quests += done;
        return;
    }
    run->report.steps += done || text_equal(event->how, "stepped");
    if (done) {
        run->report.chain_ms = run->now;
        adventurer_keep_to(run->bot, NULL);
    }
}

static void observe(Run *run)
{
    const ProtoEntity *self = player_self(run->player);
    ARRAY_FOR_EACH (const ProtoEvent, event, &player_view(run->player)->events) {
        if (event->type == PROTO_EVENT_QUEST)
            hear_quest(run, event);
        else if (event->type == PROTO_EVENT_NOTICE)
            trace(run, "notice:", event->text);
    }
    for (Refusal refusal; player_next_refusal(run->player, &refusal);)
        trace(run, "refused:", refusal.message);
    if (!text_equal(run->doing, adventurer_doing(run->bot)) || run->now % REMINDER_MS == 0) {
        TEXT_COPY(run->doing, adventurer_doing(run->bot));
        trace(run, "-", run->doing);
    }
    if (self && (!run->report.chain_ms || run->report.chain_ms == run->now))
        run->report.level = self->xp_level;
    ARRAY_FOR_EACH (const ProtoQuest, quest, &player_follow_quests(run->player)->rows)
        if (quest_is_under_way(quest))
            run->busy_at = run->now;
}

static bool is_over(const Run *run)
{
    return run->report.chain_ms &&
           (run->now >= run->desc->until_ms || run->now - run->busy_at > IDLE_MS);
}

static bool play(Run *run, Pocket *pocket, Error *err)
{
    for (; !is_over(run); run->now += TURN_MS) {
        adventurer_update(run->bot, run->player, run->now);
        player_update(run->player);
        observe(run);
        if (player_failure(run->player))
            return error_set(err, "%s", player_failure(run->player));
        Place place = player_place(run->player);
        if (run->now - run->stepped_at > ERRANTRY_STUCK_MS ||
            (!run->report.chain_ms && run->now > ERRANTRY_LONGEST_MS))
            return error_set(err, "stuck at %d,%d after %d steps: %s", place.x, place.y,
                             run->report.steps, run->doing);
        pocket_advance(pocket, TURN_MS);
    }
    return true;
}

static const QuestDef *chain_of(const Catalog *catalog, const char *people)
{
    for (size_t i = 0; i < catalog->quest_count; i++)
        if (catalog->quests[i].kind == QUEST_CHAIN && text_equal(catalog->quests[i].people, people))
            return &catalog->quests[i];
    return NULL;
}

ErrantryReport errantry_run(const ErrantryDesc *desc)
{
    Run run = {desc, chain_of(desc->catalog, desc->people)};
    Error *err = &run.report.failure;
    if (!run.chain) {
        error_write(err, "no chain of quests is for the people \"%s\"", desc->people);
        return run.report;
    }
    Pocket *pocket =
        pocket_create((PublicFilesDesc){"Errantry", .catalog = desc->catalog, .world = desc->world},
                      desc->seed, 1, err);
    if (pocket)
        run.player =
            player_create(&(PlayerDesc){pocket_transport(pocket), pocket_clock(pocket), "Errant",
                                        .people = desc->people, .calling = desc->calling,
                                        .password = "errant-ways"},
                          err);
    run.bot = adventurer_create(desc->seed);
    adventurer_keep_to(run.bot, run.chain->key);
    run.report.ok = run.player && play(&run, pocket, err);
    run.report.record = adventurer_record(run.bot);
    adventurer_destroy(run.bot);
    player_destroy(run.player);
    pocket_destroy(pocket);
    return run.report;
}
