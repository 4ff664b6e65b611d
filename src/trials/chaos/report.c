#include "trials/chaos/chaos.h"

static void write_episode(const ChaosEpisode *episode, JsonWriter *json)
{
    json_begin_object(json, NULL);
    json_put_string(json, "name", episode->name);
    if (episode->target[0]) {
        json_put_string(json, "node", episode->target);
        json_put_int(json, "players", episode->players);
    }
    json_put_int(json, "recovery_ms", episode->recovery_ms);
    json_begin_object(json, "swarm");
    swarm_write_report(&episode->swarm, json);
    json_end_object(json);
    json_end_object(json);
}

static void write_checks(const ChaosReport *report, JsonWriter *json)
{
    json_begin_object(json, "checks");
    json_put_int(json, "surveys", report->surveys);
    json_put_int(json, "audits", report->audits);
    json_put_int(json, "wakings", report->wakings);
    json_put_int(json, "acknowledged_moves", report->ledger.moves);
    json_put_int(json, "doubtful_moves", report->ledger.doubtful_moves);
    json_put_int(json, "purse_checks", report->ledger.checks);
    json_put_int(json, "gold_given", report->ledger.given);
    json_put_int(json, "gold_created", report->gold_created);
    json_end_object(json);
}

void chaos_write_report(const ChaosDesc *desc, const ChaosReport *report, JsonWriter *json)
{
    json_begin_object(json, NULL);
    json_put_bool(json, "ok", report->problems.count == 0);
    json_begin_array(json, "problems");
    ARRAY_FOR_EACH (const Error, problem, &report->problems)
        json_put_string(json, NULL, problem->text);
    json_end_array(json);

    json_put_int(json, "sims", desc->sims);
    json_put_int(json, "gateways", desc->gateways);
    json_put_int(json, "bots", desc->bots);
    json_put_int(json, "seed", (int64_t)desc->seed);
    json_put_number(json, "seconds", (double)(int64_t)(report->seconds * 10) / 10);
    json_put_int(json, "returned", report->returned);
    json_put_int(json, "failover_ms", report->failover_ms);
    json_put_int(json, "drain_pause_ms", report->drain_pause_ms);
    write_checks(report, json);

    json_begin_array(json, "episodes");
    ARRAY_FOR_EACH (const ChaosEpisode, episode, &report->episodes)
        write_episode(episode, json);
    json_end_array(json);
    json_end_object(json);
}
