// Ports for servers that we start. Native only.
#ifndef NET_PORTS_H
#define NET_PORTS_H

// A loopback port that is free now, or 0. It lies below those that the system hands out, so no
// outgoing connection takes it while its server is being restarted.
int ports_find_free(void);

#endif
