// A TestShard of several sims, and questions about who runs what.
#ifndef SUPPORT_CLUSTER_H
#define SUPPORT_CLUSTER_H

#include "rules/offices/office.h"
#include "support/player.h"

// With sims named "a", "b" and so on, all ready.
TestShard *test_cluster_create(TestShardDesc desc, size_t sims);

// NULL if none does. Fails the test if two that are not paused do.
TestSim *test_cluster_running(const TestShard *shard, Place place);
TestSim *test_cluster_playing(const TestShard *shard, Id character);
TestSim *test_cluster_hosting(const TestShard *shard, OfficeKind office);

// The first tile east of a border that has different sims on its sides, in the second row of
// regions. The scout, a game master, goes there to find out.
Place test_cluster_find_seam(TestPlayer *scout);

// The sum over the sims that are alive.
SimStatus test_cluster_status(const TestShard *shard);

#endif
