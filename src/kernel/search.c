/* The best block size, as CUDA defines it: the largest of those with most resident threads.
 *
 * CUDA asks about every size. But a multiprocessor holds as many blocks as its room for this
 * kernel's warps allows, up to a cap that does not depend on the size. So each answer below the cap
 * bounds all other sizes, and the search is over when the most promising size has been asked about.
 */
#include "kernel/parts.h"
#include "launch/multiprocessor.h"

#include <limits.h>

enum {
    MOST_WARPS = 64,
    FIRST_WITH_ONE_POOL = 7 /* before it, a multiprocessor's halves may be filled separately */
};

/* Each array is indexed by a block's warps. */
typedef struct size_search {
    const pp_kernel_operations *operations;
    const pp_kernel *kernel;
    size_t shared;
    int largest;
    int threads[MOST_WARPS + 1];
    int blocks[MOST_WARPS + 1]; /* an upper bound, until it is exact */
    bool is_exact[MOST_WARPS + 1];
} size_search;

static int most_promising(const size_search *s)
{
    int best = s->largest;
    for (int warps = s->largest - 1; warps > 0; warps--) {
        if ((int64_t)s->threads[warps] * s->blocks[warps] >
            (int64_t)s->threads[best] * s->blocks[best]) {
            best = warps;
        }
    }
    return best;
}

static void bound_blocks(size_search *s, int cap, int64_t room)
{
    const int resident_warps = (int)pp_min(room, INT_MAX);
    for (int warps = 1; warps <= s->largest; warps++) {
        if (!s->is_exact[warps]) {
            s->blocks[warps] = (int)pp_min(s->blocks[warps], pp_min(cap, resident_warps / warps));
        }
    }
}

static portError_t ask_about(size_search *s, int warps)
{
    s->is_exact[warps] = true;
    return s->operations->active_blocks(&s->blocks[warps], s->kernel, s->threads[warps], s->shared);
}

/* Asks about one size, and lowers the bounds of the others if it falls short of its own. */
static portError_t narrow_search(size_search *s, int warps)
{
    const int hoped = s->blocks[warps];
    portError_t result = ask_about(s, warps);
    if (result != portSuccess || s->blocks[warps] >= hoped ||
        (!s->is_exact[1] && (result = ask_about(s, 1)) != portSuccess)) {
        return result;
    }
    const int cap = s->blocks[1];
    const bool lacks_room =
        s->blocks[warps] < cap && s->kernel->device->prop.major >= FIRST_WITH_ONE_POOL;
    bound_blocks(s, cap, lacks_room ? (s->blocks[warps] + INT64_C(1)) * warps - 1 : INT_MAX);
    return portSuccess;
}

/* A first bound, which spares most questions. An unlisted architecture has only its threads. */
static int64_t room_for_warps(const portDeviceProp_t *prop, int regs)
{
    const int64_t by_threads = prop->maxThreadsPerMultiProcessor / prop->warpSize;
    pp_multiprocessor unit;
    if (regs < 1 || prop->major < FIRST_WITH_ONE_POOL || !pp_describe_multiprocessor(&unit, prop)) {
        return by_threads;
    }
    return pp_min(by_threads, pp_warps_by_registers(&unit, regs));
}

portError_t pp_search_best_size(pp_launch_size *best, const pp_kernel_operations *operations,
                                const pp_kernel *kernel, int most_threads, int regs, size_t shared)
{
    const portDeviceProp_t *prop = &kernel->device->prop;
    size_search s = {operations, kernel, shared,
                     .largest =
                         (int)pp_min(pp_divide_up(most_threads, prop->warpSize), MOST_WARPS)};
    for (int warps = 1; warps <= s.largest; warps++) {
        s.threads[warps] = (int)pp_min((int64_t)warps * prop->warpSize, most_threads);
        s.blocks[warps] = INT_MAX;
    }
    bound_blocks(&s, INT_MAX, pp_max(room_for_warps(prop, regs), s.largest));
    int warps;
    while (!s.is_exact[warps = most_promising(&s)]) {
        const portError_t result = narrow_search(&s, warps);
        if (result != portSuccess) {
            return result;
        }
    }
    best->block = s.threads[warps];
    best->grid = (int)pp_min((int64_t)s.blocks[warps] * prop->multiProcessorCount, INT_MAX);
    return portSuccess;
}
