#include "trials/scenario/bout.h"

#include "base/memory.h"
#include "base/text.h"

enum {
    STEP_MS = 50,
    PATIENCE_MS = 30000,
    SETTLING_MS = 1500, // after a death, for whatever is in the air to come down
};

const char *bout_outcome_key(BoutOutcome outcome)
{
    static const char *const keys[] = {"undecided", "won", "lost", "no_survivors"};
    return keys[outcome];
}

static int64_t now_ms(const Bout *bout)
{
    return clock_now_ms(pocket_clock(bout->pocket));
}

static bool step(Bout *bout, Error *err)
{
    pocket_advance(bout->pocket, STEP_MS);
    player_update(bout->hero);
    Refusal refusal;
    if (player_failure(bout->hero))
        return error_set(err, "%s", player_failure(bout->hero));
    return !player_next_refusal(bout->hero, &refusal) ||
           error_set(err, "the shard refused the scenario's \"%s\": %s",
                     proto_command_name(refusal.command), refusal.message);
}

static bool is_at_rest(const Bout *bout)
{
    const Player *hero = bout->hero;
    return player_self(hero) && !session_is_waiting(player_session(hero)) &&
           !player_has_course(hero) && downloads_pending(player_downloads(hero)) == 0 &&
           player_prediction(hero)->unanswered_count == 0 && !player_self(hero)->next[0];
}

static bool settle(Bout *bout, Error *err)
{
    for (int64_t end = now_ms(bout) + PATIENCE_MS; now_ms(bout) < end;) {
        bool rested = is_at_rest(bout);
        if (!step(bout, err))
            return false;
        if (rested && is_at_rest(bout))
            return true;
    }
    return error_set(err, "the scenario's hero never came to rest");
}

static void send_lines(Bout *bout, const ScenarioLine *lines, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        ProtoCommand command = {PROTO_COMMAND_GM};
        TEXT_COPY(command.gm.line, lines[i].gm);
        player_send(bout->hero, &command);
    }
}

static bool prepare(Bout *bout, Error *err)
{
    const ScenarioPlan *plan = &bout->desc.scenario->plan;
    player_follow_stats(bout->hero);
    player_set_view_radius(bout->hero, PROTO_VIEW_MAX);
    if (!settle(bout, err))
        return false;
    if (plan->door.key[0])
        player_work_door(bout->hero, scenario_place(plan->door), plan->door.key);
    if (!settle(bout, err))
        return false;
    player_walk_to(bout->hero, scenario_place(plan->start));
    send_lines(bout, plan->outfit, plan->outfit_count);
    if (!settle(bout, err))
        return false;

    IDMAP_FOR_EACH (const ProtoEntity, entity, &player_view(bout->hero)->entities)
        if (entity->hostile)
            ARRAY_PUSH(&bout->foes, entity->id);
    bout->report.foes = (int32_t)bout->foes.count;
    send_lines(bout, plan->opening, plan->opening_count);
    ScenarioLine mind;
    TEXT_FORMAT(mind.gm, "auto %s", plan->mind);
    send_lines(bout, &mind, bout->desc.automatic);
    bout->opened_at = now_ms(bout);
    return settle(bout, err);
}

Bout *bout_create(const BoutDesc *desc, Error *err)
{
    Bout *bout = MEMORY_NEW(Bout);
    bout->desc = *desc;
    PublicFilesDesc files = {desc->scenario->plan.title, .dev = true, .catalog = desc->catalog,
                             .world = desc->scenario->world, .art_folder = desc->art_folder};
    bout->pocket = pocket_create(files, desc->seed, 1, err);
    const BuildDef *build = catalog_build(desc->catalog, desc->scenario->plan.mind);
    if (bout->pocket)
        bout->hero = player_create(
            &(PlayerDesc){pocket_transport(bout->pocket), pocket_clock(bout->pocket),
                          desc->scenario->plan.hero, .calling = build ? build->calling : NULL,
                          .wants_art = desc->art_folder != NULL},
            err);
    if (bout->hero && prepare(bout, err))
        return bout;
    bout_destroy(bout);
    return NULL;
}

void bout_destroy(Bout *bout)
{
    if (!bout)
        return;
    player_destroy(bout->hero);
    pocket_destroy(bout->pocket);
    ARRAY_FREE(&bout->foes);
    ARRAY_FREE(&bout->report.powers);
    ARRAY_FREE(&bout->report.breakages);
    free(bout);
}

static void note_first(Moments *moments, const char *key, int64_t ms)
{
    ARRAY_FOR_EACH (const Moment, moment, moments)
        if (text_equal(moment->key, key))
            return;
    ARRAY_PUSH(moments, (Moment){.ms = ms});
    TEXT_COPY(ARRAY_LAST(moments)->key, key);
}

static void note_death(Bout *bout, Id who)
{
    bout->last_death_at = now_ms(bout);
    ARRAY_FOR_EACH (const Id, foe, &bout->foes)
        bout->report.foes_slain += *foe == who;
    if (who != player_self(bout->hero)->id)
        return;
    bout->hero_fell = true;
    player_hold(bout->hero, true); // or it would wake at the shrine
}

void bout_observe(Bout *bout)
{
    BoutReport *report = &bout->report;
    if (report->outcome != BOUT_UNDECIDED || !player_self(bout->hero))
        return;
    report->ms = now_ms(bout) - bout->opened_at;
    ARRAY_FOR_EACH (const ProtoEvent, event, &player_view(bout->hero)->events) {
        if (event->type == PROTO_EVENT_CAST || event->type == PROTO_EVENT_BURST) {
            note_first(&report->powers, event->key, report->ms);
        } else if (event->type == PROTO_EVENT_STRUCK && event->broken) {
            note_first(&report->breakages, event->key, report->ms);
            report->broken++;
        } else if (event->type == PROTO_EVENT_DIED) {
            note_death(bout, event->who);
        }
    }
    bool all_slain = report->foes_slain == report->foes;
    if (now_ms(bout) - bout->last_death_at >= SETTLING_MS && (bout->hero_fell || all_slain))
        report->outcome = !bout->hero_fell ? BOUT_WON : all_slain ? BOUT_NO_SURVIVORS : BOUT_LOST;
}

bool bout_run(Bout *bout, int64_t until_ms, Error *err)
{
    while (bout->report.outcome == BOUT_UNDECIDED && bout->report.ms < until_ms) {
        if (!step(bout, err))
            return false;
        bout_observe(bout);
    }
    return true;
}
