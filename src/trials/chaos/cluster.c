#include "trials/chaos/cluster.h"

#include <signal.h>

#include "atlas/atlas.h"
#include "base/text.h"
#include "net/ports.h"

enum {
    LOG_TAIL_SIZE = 300
};

static bool is_taken(Cluster *cluster, int port)
{
    CLUSTER_FOR_EACH(node, cluster)
    {
        if (node->port == port || node->admin_port == port)
            return true;
    }
    return false;
}

// The nodes have not bound theirs yet, so those still look free.
static bool choose_port(Cluster *cluster, int *port, Error *err)
{
    int found = ports_find_free();
    while (found && is_taken(cluster, found))
        found = ports_find_free();
    *port = found;
    return found || error_set(err, "there is no free port");
}

static bool add_node(Cluster *cluster, bool is_sim, int32_t number, Error *err)
{
    Node *node = &cluster->nodes[cluster->node_count++];
    const char *logs = cluster->desc->logs ? cluster->desc->logs : cluster->folder.text;
    node->is_sim = is_sim;
    TEXT_FORMAT(node->name, "%s-%d", is_sim ? "sim" : "gateway", number);
    node->log = files_path("%s/%s.log", logs, node->name);
    if (!files_make_folder(logs, err) ||
        !files_write(node->log.text, "", 0, FILE_WRITE_CACHE, err) ||
        !choose_port(cluster, &node->admin_port, err) || !choose_port(cluster, &node->port, err))
        return false;
    if (!is_sim)
        buffer_printf(&cluster->gateway_urls, "%sws://127.0.0.1:%d/ws", number > 1 ? "," : "",
                      node->port);
    return true;
}

static bool prepare_world(Cluster *cluster, Error *err)
{
    const ChaosDesc *desc = cluster->desc;
    AtlasDesc flat = {.size = desc->world_size, .flat = true};
    cluster->world =
        desc->world ? files_path("%s", desc->world) : files_path("%s/world", cluster->folder.text);
    BakedWorld *world = desc->world ? baked_world_open(desc->world, err)
                                    : atlas_bake(&flat, cluster->world.text, err);
    bool usable = world != NULL;
    baked_world_destroy(world);
    return usable;
}

bool cluster_open(Cluster *cluster, const ChaosDesc *desc, Error *err)
{
    cluster->desc = desc;
    if (!process_make_scratch_folder("chaos", &cluster->folder, err) ||
        !prepare_world(cluster, err))
        return false;
    cluster->database = service_postgres_create(NULL, err);
    cluster->bus = cluster->database ? service_nats_create(NULL, err) : NULL;
    bool opened = cluster->bus != NULL;
    for (int32_t i = 1; opened && i <= desc->sims; i++)
        opened = add_node(cluster, true, i, err);
    for (int32_t i = 1; opened && i <= desc->gateways; i++)
        opened = add_node(cluster, false, i, err);
    return opened;
}

void cluster_close(Cluster *cluster)
{
    CLUSTER_FOR_EACH(node, cluster)
    node_kill(node);
    service_destroy(cluster->bus);
    service_destroy(cluster->database);
    if (cluster->folder.text[0])
        files_remove(cluster->folder.text, NULL);
    buffer_free(&cluster->gateway_urls);
}

bool cluster_start_node(Cluster *cluster, Node *node, Error *err)
{
    FilePath listen = files_path("127.0.0.1:%d", node->port);
    FilePath admin = files_path("127.0.0.1:%d", node->admin_port);
    // clang-format off
    const char *arguments[] = {
        cluster->desc->server, "--dev", "--no-art",
        "--world", cluster->world.text,
        "--store", service_url(cluster->database),
        "--bus", service_url(cluster->bus),
        "--admin", admin.text,
        "--role", node->is_sim ? "sim" : "gateway",
        node->is_sim ? "--node" : "--listen", node->is_sim ? node->name : listen.text,
        NULL,
    };
    // clang-format on
    ASSERT(!node->process);
    node->may_exit = false;
    node->process =
        process_start(&(ProcessDesc){.arguments = arguments, .log = node->log.text}, err);
    return node->process != NULL;
}

void node_kill(Node *node)
{
    process_destroy(node->process);
    node->process = NULL;
    node->frozen = false;
}

void node_freeze(Node *node, bool frozen)
{
    node->frozen = frozen;
    if (node->process)
        process_signal(node->process, frozen ? SIGSTOP : SIGCONT);
}

void node_drain(Node *node)
{
    node->may_exit = true;
    if (node->process)
        process_signal(node->process, SIGTERM);
}

bool node_reap(Node *node, Error *err)
{
    int status = node->process ? process_wait(node->process, 0) : PROCESS_RUNNING;
    if (status == PROCESS_RUNNING)
        return true;
    node_kill(node);
    if (status == 0 && node->may_exit)
        return true;
    char tail[LOG_TAIL_SIZE];
    process_read_log_tail(node->log.text, tail, sizeof tail);
    return error_set(err, "%s ended with status %d: %s", node->name, status, tail);
}
