// The server's CPU against that of Colyseus, for the same moves. The two run side by side, so that
// whatever slows the machine slows both. scripts/bench installs Colyseus, with the room and
// clients of bench/colyseus/, beside this program.
#include "served.h"

#define TEXT_OF(number) #number
#define TEXT(number) TEXT_OF(number)

#define FAIR_SHARE 0.95
#define CLIENTS 200
#define GROUP 20
#define WARM_MS 6000 // for Node's compiler
#define MEASURED_MS 15000

enum {
    ROAM = 8 // so that all of a group see each other
};

// For each client and second.
typedef struct Relay {
    double cpu_us, steps, updates;
} Relay;

typedef struct Colyseus {
    Served server, clients;
} Colyseus;

// Returns once its clients have joined.
static Colyseus start_colyseus(void)
{
    FilePath node;
    Error err = {"node is not installed"};
    served_check(process_find_program("node", "/usr/bin", &node), &err);
    FilePath room = files_path("%s/colyseus/server.mjs", process_own_folder().text);
    FilePath players = files_path("%s/colyseus/clients.mjs", process_own_folder().text);

    Served server = served_launch((const char *[]){node.text, room.text, TEXT(GROUP), NULL});
    JsonValue ready = served_await(&server, "listen");
    served_check(json_get_string(ready, "listen", server.listen, sizeof server.listen, &err), &err);

    Served clients =
        served_launch((const char *[]){node.text, players.text, server.listen, TEXT(CLIENTS),
                                       TEXT(WARM_MS), TEXT(MEASURED_MS), NULL});
    served_await(&clients, "joined");
    return (Colyseus){server, clients};
}

static void stop_colyseus(Colyseus *colyseus, Relay *relay)
{
    JsonValue counts = served_await(&colyseus->clients, "steps");
    int64_t steps = 0;
    int64_t patches = 0;
    Error err;
    served_check(json_get_int(counts, "steps", 1, INT32_MAX, &steps, &err) &&
                     json_get_int(counts, "patches", 1, INT32_MAX, &patches, &err),
                 &err);
    served_stop(&colyseus->clients);
    served_stop(&colyseus->server);
    double each = MEASURED_MS / 1000.0 * CLIENTS;
    relay->steps = (double)steps / each;
    relay->updates = (double)patches / each;
}

int main(void)
{
    // In this order, since a swarm that is kept waiting falls into step and needs fewer deltas.
    Colyseus colyseus = start_colyseus();
    Served felucca = served_start(true);
    served_gather(&felucca, (SwarmDesc){.count = CLIENTS,
                                        .mix.shares[DRONE_PACER] = 1,
                                        .spread = SWARM_WHOLE_WORLD,
                                        .group = GROUP,
                                        .roam = ROAM});
    swarm_run(felucca.swarm, WARM_MS);

    double began = process_cpu_seconds(colyseus.server.process);
    ServedFigures figures = served_measure(&felucca, 0, MEASURED_MS);
    double their_seconds = process_cpu_seconds(colyseus.server.process) - began;
    served_stop(&felucca);

    double each = figures.seconds * CLIENTS;
    Relay ours = {1e6 * figures.cpu_seconds / each, (double)figures.swarm.replies[PROTO_OK] / each,
                  (double)figures.swarm.deltas / each};
    Relay theirs = {1e6 * their_seconds / each};
    stop_colyseus(&colyseus, &theirs);
    served_print("colyseus: steps for each client and second, Felucca", ours.steps, "", NULL);
    served_print("colyseus: steps for each client and second, Colyseus", theirs.steps, "", NULL);
    served_print("colyseus: updates for each client and second, Felucca", ours.updates, "", NULL);
    served_print("colyseus: updates for each client and second, Colyseus", theirs.updates, "",
                 NULL);
    served_print("colyseus: CPU for each client and second, Felucca", ours.cpu_us, "us", NULL);
    served_print("colyseus: CPU for each client and second, Colyseus", theirs.cpu_us, "us", NULL);
    served_check(ours.updates >= FAIR_SHARE * theirs.updates &&
                     ours.steps >= FAIR_SHARE * theirs.steps,
                 &(Error){"Felucca did less of the work than Colyseus: is the machine busy?"});
    served_print("colyseus: Felucca's CPU over Colyseus's", ours.cpu_us / theirs.cpu_us, "",
                 "at most 0.6");
    return EXIT_SUCCESS;
}
