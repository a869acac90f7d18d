/* bench-system CUDA_BENCH: the system backend's cold start, against the CUDA runtime's.
 * bench-system: one device of the KFD tree in PORTPROP_SYSFS, against reading all of that tree. */
#include "bench.h"

#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int read_file(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)place;
    char text[4096];
    const int file = kind == FTW_F ? open(path, O_RDONLY) : -1;
    return file >= 0 && (read(file, text, sizeof text) < 0 || close(file) != 0);
}

static bool answer(const char *side)
{
    if (strcmp(side, "tree") == 0) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/class/kfd/kfd/topology/nodes", getenv("PORTPROP_SYSFS"));
        return nftw(path, read_file, 16, FTW_PHYS) == 0;
    }
    int count;
    portDeviceProp_t prop;
    return portGetDeviceCount(&count) == portSuccess &&
           (strcmp(side, "count") == 0 || portGetDeviceProperties(&prop, 0) == portSuccess);
}

static void report(const char *measure, const char *baseline, struct fresh_run ours,
                   struct fresh_run theirs, double least)
{
    const struct comparison times = compare_fresh_runs(ours, theirs);
    if (times.rounds == 0) {
        printf("| %s | not measured: no GPU | | | | | |\n", measure);
    } else {
        report_speedup(measure, baseline, times, least);
    }
}

int main(int argc, char **argv)
{
    if (argc == 3 && strcmp(argv[1], FIRST_CALL_OPTION) == 0) {
        const double start = nanoseconds();
        return finish_fresh_run(start, answer(argv[2]));
    }
    const struct fresh_run properties = {argv[0], "properties"};
    print_table_head();
    if (argc == 2) {
        const struct fresh_run cuda = {argv[1], "vendor"};
        report("first count", "CUDA's count and properties", (struct fresh_run){argv[0], "count"},
               cuda, 10);
        report("first count and properties", "CUDA's count and properties", properties, cuda, 5);
    } else {
        report("first count and properties", "reading the whole tree", properties,
               (struct fresh_run){argv[0], "tree"}, 10);
    }
    putchar('\n');
    return EXIT_SUCCESS;
}
