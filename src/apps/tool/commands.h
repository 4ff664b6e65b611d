// The subcommands of felucca-tool. Each takes its own name as argv[0] and returns the exit status.
#ifndef APPS_TOOL_COMMANDS_H
#define APPS_TOOL_COMMANDS_H

#define STORE_FLAG_HELP "sqlite:FILE or postgres://USER@HOST/DATABASE ($FELUCCA_STORE)"

int tool_art(int argc, char **argv);
int tool_atlas(int argc, char **argv);
int tool_world(int argc, char **argv);
int tool_check(int argc, char **argv);
int tool_duel(int argc, char **argv);
int tool_path(int argc, char **argv);
int tool_scenario(int argc, char **argv);
int tool_simulate(int argc, char **argv);
int tool_replay(int argc, char **argv);
int tool_audit(int argc, char **argv);
int tool_services(int argc, char **argv);
int tool_chaos(int argc, char **argv);
int tool_account(int argc, char **argv);
int tool_staff(int argc, char **argv);
int tool_carry(int argc, char **argv);
int tool_backup(int argc, char **argv);
int tool_restore(int argc, char **argv);
int tool_swarm(int argc, char **argv);

#endif
