/* The first device count and the first properties query of a process. */
#include "bench.h"

#include <string.h>

static bool first_query(void *out)
{
    int count;
    return portGetDeviceCount(&count) == portSuccess &&
           portGetDeviceProperties(out, 0) == portSuccess;
}

int time_first_call(const char *side)
{
    _Alignas(max_align_t) char out[OUTPUT_SIZE] = "";
    bool (*const query)(void *) = strcmp(side, "portprop") == 0 ? first_query : vendor.first_query;
    const double start = nanoseconds();
    return finish_fresh_run(start, query(out));
}

struct comparison compare_first_calls(char *program)
{
    return compare_fresh_runs((struct fresh_run){program, "portprop"},
                              (struct fresh_run){program, "vendor"});
}
