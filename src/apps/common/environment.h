// The URLs that may hold a password. Unlike a flag, the environment is hidden from the machine's
// other users.
#ifndef APPS_COMMON_ENVIRONMENT_H
#define APPS_COMMON_ENVIRONMENT_H

// NULL if unset or empty.
const char *environment_store(void); // $FELUCCA_STORE
const char *environment_bus(void);   // $FELUCCA_BUS

#endif
