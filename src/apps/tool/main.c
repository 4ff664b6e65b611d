// felucca-tool: the bakers and checks, one subcommand each.
#include <signal.h>

#include "apps/common/subcommands.h"
#include "apps/tool/commands.h"
#include "base/memory.h"

static const Subcommand COMMANDS[] = {
    {"world", tool_world, "Bake a world"},
    {"atlas", tool_atlas, "Draw a world's atlas and parchment maps"},
    {"art", tool_art, "Bake the art pack, and write sheets of it"},
    {"check", tool_check, "Check the content and count what it defines"},
    {"duel", tool_duel, "Fight builds against creatures, and report who wins"},
    {"path", tool_path, "Solve Moving AI pathfinding problems with the game's pathfinder"},
    {"scenario", tool_scenario, "Let a demo's fight play itself, without a picture"},
    {"simulate", tool_simulate, "Run a whole cluster under seeded faults, in one thread"},
    {"replay", tool_replay, "Run a recorded region again, and name the first tick that differs"},
    {"audit", tool_audit, "Check that every item in a store exists exactly once"},
    {"backup", tool_backup, "Write a whole shard to a file, while it runs"},
    {"restore", tool_restore, "Make a new store from a backup"},
    {"account", tool_account, "List, create, promote, reset and delete accounts"},
    {"staff", tool_staff, "Give a staff order: ban, broadcast, restart, read the audit log..."},
    {"carry", tool_carry, "Carry a shard's characters over to a new world"},
    {"swarm", tool_swarm, "Play many bots on a shard, and report how it served them"},
    {"chaos", tool_chaos, "Break a real cluster under bots, and check that nothing is lost"},
    {"services", tool_services, "Run a throwaway PostgreSQL and NATS, to try a cluster"},
};

int main(int argc, char **argv)
{
    (void)signal(SIGXFSZ, SIG_IGN); // a write past `ulimit -f` must fail with a message
    return subcommands_run("felucca-tool", COMMANDS, COUNT_OF(COMMANDS), argc, argv);
}
