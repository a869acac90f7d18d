/* Times what happens once in a process, by starting processes. Each prints its own time. */
#include "bench.h"

#include <err.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    FEWEST_PAIRS = 5,
    MOST_PAIRS = 61,
    BUDGET_SECONDS = 20 /* NVIDIA's driver takes up to a second to start */
};

int finish_fresh_run(double start, bool answered)
{
    printf("%.0f\n", nanoseconds() - start);
    return answered ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* 0 if the query failed. */
static double time_in_fresh_process(struct fresh_run run)
{
    char option[] = FIRST_CALL_OPTION;
    char *const arguments[] = {run.program, option, (char *)run.side, NULL};
    int ends[2];
    if (pipe(ends) != 0) {
        err(EXIT_FAILURE, "pipe");
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    pid_t child;
    int status = -1;
    if (posix_spawnp(&child, run.program, &actions, NULL, arguments, environ) == 0) {
        waitpid(child, &status, 0);
    }
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    char text[32] = "";
    const bool has_answer = status == 0 && read(ends[0], text, sizeof text - 1) > 0;
    close(ends[0]);
    return has_answer ? strtod(text, NULL) : 0;
}

struct comparison compare_fresh_runs(struct fresh_run ours, struct fresh_run theirs)
{
    double times[2][MOST_PAIRS];
    const double deadline = nanoseconds() + BUDGET_SECONDS * 1e9;
    int pairs = 0;
    for (; pairs < FEWEST_PAIRS || (pairs < MOST_PAIRS && nanoseconds() < deadline); pairs++) {
        for (int turn = 0; turn < 2; turn++) {
            const int side = (pairs + turn) % 2;
            times[side][pairs] = time_in_fresh_process(side == 0 ? ours : theirs);
            if (times[side][pairs] == 0) {
                return (struct comparison){0};
            }
        }
    }
    return summarize(times[0], times[1], pairs);
}
