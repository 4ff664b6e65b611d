// The page that a browser gets at a shard's address: how to join.
#ifndef SERVER_HTTP_FRONT_PAGE_H
#define SERVER_HTTP_FRONT_PAGE_H

#include "net/http.h"
#include "proto/shard_info.h"

void front_page_answer(const ProtoShardInfo *info, const HttpRequest *request,
                       HttpResponse *response);

#endif
