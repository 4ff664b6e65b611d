// felucca-tool: the bakers and checks, one subcommand each.
#include <signal.h>
#include <stdio.h>

#include "apps/tool/commands.h"
#include "base/flags.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/version.h"

#define PROGRAM "felucca-tool"

typedef struct Command {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *summary;
} Command;

static const Command COMMANDS[] = {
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

static void print_help(void)
{
    printf("Usage: " PROGRAM " COMMAND [OPTIONS]\n\nCommands:\n");
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        printf("  %-10s %s\n", COMMANDS[i].name, COMMANDS[i].summary);
    printf("\n" PROGRAM " COMMAND --help lists a command's options.\n");
}

int main(int argc, char **argv)
{
    (void)signal(SIGXFSZ, SIG_IGN); // a write past `ulimit -f` must fail with a message
    if (argc < 2)
        return flags_refuse(PROGRAM, "a command is missing");
    if (text_equal(argv[1], "--help")) {
        print_help();
        return EXIT_SUCCESS;
    }
    if (text_equal(argv[1], "--version")) {
        printf(PROGRAM " " FELUCCA_VERSION "\n");
        return EXIT_SUCCESS;
    }
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (text_equal(argv[1], COMMANDS[i].name))
            return COMMANDS[i].run(argc - 1, argv + 1);
    return flags_refuse(PROGRAM, "there is no command '%s'", argv[1]);
}
