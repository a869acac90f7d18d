/* The parts of the benchmark, which is built once for each backend. docs/performance.md has the
 * method. */
#ifndef PORTPROP_BENCH_H
#define PORTPROP_BENCH_H

#include "config.h"

#include <portprop.h>

enum {
    OUTPUT_SIZE = 4096 /* room for any runtime's struct */
};

/* Makes one call `calls` times, with its answer going to `out`. */
typedef void loop(long calls, void *out);

/* ---- cuda.c, hip.c or opencl.c: the same queries, made to the vendor's runtime ---- */

struct vendor {
    const char *properties_call;
    const char *attribute_call;
    double properties_speedup; /* the targets; 0 for none */
    double attribute_speedup;
    double first_call_on_nvidia;
    bool (*first_query)(void *out); /* counts, and reads device 0 */
    loop *properties;
    loop *attribute;
};

extern const struct vendor vendor;

/* ---- fixed.c ---- */

extern loop *const fixed_properties;
extern loop *const fixed_attribute;

/* ---- timing.c ---- */

/* The median of each side's time in nanoseconds, and the median of the per-round ratios. */
struct comparison {
    double ours;
    double theirs;
    double ratio;
    int rounds;
};

double nanoseconds(void);
double median(double *values, int count);
struct comparison summarize(double *ours, double *theirs, int rounds);

/* The number of calls that takes at least this long. */
long calls_lasting(double duration, loop *run);

struct comparison compare_loops(loop *ours, loop *theirs);

/* ---- table.c ---- */

void print_table_head(void);
const char *verdict(bool is_met);
void report_cost(const char *measure, const char *baseline, struct comparison times, double most);
void report_speedup(const char *measure, const char *baseline, struct comparison times,
                    double least);

/* ---- fresh.c ---- */

#define FIRST_CALL_OPTION "--first-call"

/* A program, and what it gets after that option. */
struct fresh_run {
    char *program;
    const char *side;
};

/* Ends such a run, which began to ask at `start`. Gives its exit status. */
int finish_fresh_run(double start, bool answered);

struct comparison compare_fresh_runs(struct fresh_run ours, struct fresh_run theirs);

/* ---- first_call.c ---- */

/* Starts `program` repeatedly, to run time_first_call. On failure the result has 0 rounds. */
struct comparison compare_first_calls(char *program);
int time_first_call(const char *side);

/* ---- threads.c ---- */

int core_count(void);

/* The throughput of `threads` threads, each on its own core, divided by that of one thread. */
double scaling(loop *run, int threads);

/* ---- heap.c ---- */

/* Starts counting allocations. False if portprop is not a shared library here. */
bool watch_heap(void);

long bytes_held_by_portprop(void);
long allocations_of_this_thread(void);

#endif
