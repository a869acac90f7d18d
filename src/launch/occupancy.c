/* Occupancy: how many blocks a multiprocessor holds, and which block size fills it best. */
#include "launch/check.h"
#include "launch/multiprocessor.h"
#include "model/error.h"
#include "model/field.h"

#include <inttypes.h>

enum {
    LIMIT_COUNT = portOccupancyLimitSharedMemory + 1,
    LARGEST_BLOCK = 1024, /* on every listed architecture */
    CAUTIOUS_BLOCK = 256
};

typedef struct kernel {
    int64_t regs;
    int64_t shared;
} kernel;

typedef struct occupancy {
    int64_t blocks;
    portOccupancyLimit_t limit;
} occupancy;

static int64_t most_shared(const portDeviceProp_t *prop)
{
    return pp_max(pp_get(prop, PP_sharedMemPerBlock), pp_get(prop, PP_sharedMemPerBlockOptin));
}

static int64_t blocks_by_registers(const pp_multiprocessor *unit, int64_t warps, int64_t regs)
{
    const int64_t warp_regs = pp_registers_of_warp(unit, regs);
    if (regs > unit->thread_regs ||
        warp_regs * pp_round_up(warps, unit->block_warp_unit) > unit->block_regs) {
        return 0;
    }
    return regs == 0 ? PP_UNLIMITED : pp_warps_by_registers(unit, regs) / warps;
}

static int64_t blocks_by_shared(const pp_multiprocessor *unit, int64_t bytes)
{
    if (bytes > unit->shared) {
        return 0;
    }
    int64_t granted = pp_round_up(bytes + unit->shared_reserved, unit->shared_unit);
    for (const int *kib = unit->shared_steps; granted > 0 && kib != NULL && *kib != 0; kib++) {
        if (*kib * PP_KIB >= granted) {
            granted = *kib * PP_KIB;
            break;
        }
    }
    return granted == 0 ? PP_UNLIMITED : unit->shared / granted;
}

static occupancy occupy(const portDeviceProp_t *prop, const pp_multiprocessor *unit,
                        int64_t threads, kernel needs)
{
    const int64_t warps = pp_divide_up(threads, unit->warp_size);
    const int64_t most_threads = pp_max(prop->maxThreadsPerBlock, prop->maxThreadsPerBlockOptin);
    const int64_t blocks[LIMIT_COUNT] = {
        [portOccupancyLimitThreads] = threads > most_threads ? 0 : unit->warps / warps,
        [portOccupancyLimitBlocks] = pp_min(warps == 1 ? unit->one_warp_blocks : unit->blocks,
                                            needs.shared > 0 ? unit->sharing_blocks : PP_UNLIMITED),
        [portOccupancyLimitRegisters] = blocks_by_registers(unit, warps, needs.regs),
        [portOccupancyLimitSharedMemory] =
            needs.shared > most_shared(prop) ? 0 : blocks_by_shared(unit, needs.shared),
    };
    occupancy least = {.blocks = PP_UNLIMITED};
    for (int limit = 0; limit < LIMIT_COUNT; limit++) {
        if (blocks[limit] < least.blocks) {
            least = (occupancy){blocks[limit], (portOccupancyLimit_t)limit};
        }
    }
    return least;
}

static portError_t check_kernel(const portDeviceProp_t *prop, kernel needs)
{
    return needs.regs < 0
               ? pp_fail(portErrorInvalidValue,
                         "regsPerThread is %" PRId64 "; give 0 if it is not known", needs.regs)
               : pp_check_filled(prop);
}

static portError_t find_occupancy(occupancy *found, const portDeviceProp_t *prop, int threads,
                                  kernel needs)
{
    const portError_t result =
        threads < 1 ? pp_fail(portErrorInvalidValue, "blockSize is %d, which is below 1", threads)
                    : check_kernel(prop, needs);
    if (result != portSuccess) {
        return result;
    }
    pp_multiprocessor unit;
    if (!pp_describe_multiprocessor(&unit, prop)) {
        return pp_fail(portErrorNotSupported,
                       "no table says how '%.*s' (architecture '%.*s') grants its resources",
                       (int)sizeof prop->name, prop->name, (int)sizeof prop->archName,
                       prop->archName);
    }
    *found = occupy(prop, &unit, threads, needs);
    return portSuccess;
}

portError_t portOccupancyMaxActiveBlocks(int *blocks, const portDeviceProp_t *prop, int blockSize,
                                         int regsPerThread, size_t sharedBytes)
{
    if (blocks == NULL) {
        return pp_fail_null("blocks");
    }
    occupancy found = {0};
    const portError_t result =
        find_occupancy(&found, prop, blockSize, (kernel){regsPerThread, pp_saturate(sharedBytes)});
    *blocks = (int)found.blocks;
    return result;
}

portError_t portOccupancyLimitingResource(portOccupancyLimit_t *limit, const portDeviceProp_t *prop,
                                          int blockSize, int regsPerThread, size_t sharedBytes)
{
    if (limit == NULL) {
        return pp_fail_null("limit");
    }
    occupancy found;
    const portError_t result =
        find_occupancy(&found, prop, blockSize, (kernel){regsPerThread, pp_saturate(sharedBytes)});
    if (result == portSuccess) {
        *limit = found.limit;
    }
    return result;
}

/* A block size and how many such blocks a multiprocessor holds; 0 of them if none fits. */
typedef struct filling {
    int64_t threads;
    int64_t blocks;
} filling;

/* Of sizes that are equally good, the largest, as in CUDA. */
static filling search(const portDeviceProp_t *prop, const pp_multiprocessor *unit, int64_t largest,
                      kernel needs)
{
    filling best = {0};
    for (int64_t size = pp_round_up(largest, unit->warp_size); size > 0; size -= unit->warp_size) {
        const int64_t threads = pp_min(size, largest);
        const int64_t blocks = occupy(prop, unit, threads, needs).blocks;
        if (threads * blocks > best.threads * best.blocks) {
            best = (filling){threads, blocks};
        }
    }
    return best;
}

/* Without a row: a modest block, within every limit that the struct gives. */
static filling guess(const portDeviceProp_t *prop, int64_t largest, kernel needs)
{
    const int64_t coarsest_reg_unit = 8;
    int64_t threads = pp_min(largest, pp_max(CAUTIOUS_BLOCK, prop->warpSize));
    if (needs.regs > 0 && prop->regsPerBlock > 0) {
        threads = pp_min(threads, prop->regsPerBlock / pp_round_up(needs.regs, coarsest_reg_unit));
    }
    if (threads > prop->warpSize) {
        threads -= threads % prop->warpSize;
    }
    if (threads == 0) {
        return (filling){0};
    }
    int64_t blocks = prop->maxThreadsPerMultiProcessor / threads;
    if (needs.shared > 0) {
        blocks = pp_min(blocks, pp_get(prop, PP_maxSharedMemoryPerMultiProcessor) / needs.shared);
    }
    return (filling){threads, pp_max(blocks, 1)};
}

portError_t portOccupancyBestBlockSize(int *blockSize, int *minGridSize,
                                       const portDeviceProp_t *prop, int regsPerThread,
                                       size_t sharedBytes)
{
    if (blockSize == NULL || minGridSize == NULL) {
        return pp_fail_null("blockSize or minGridSize");
    }
    *blockSize = *minGridSize = 0;
    const kernel needs = {regsPerThread, pp_saturate(sharedBytes)};
    const portError_t result = check_kernel(prop, needs);
    if (result != portSuccess) {
        return result;
    }
    if (needs.shared > most_shared(prop)) {
        return pp_fail(portErrorInvalidConfiguration,
                       "a block has %zu bytes of shared memory, and may have %" PRId64 " at most",
                       sharedBytes, most_shared(prop));
    }
    const int64_t largest =
        pp_min(LARGEST_BLOCK, pp_min(prop->maxThreadsPerBlock, prop->maxThreadsDim[0]));
    pp_multiprocessor unit;
    const filling best = pp_describe_multiprocessor(&unit, prop)
                             ? search(prop, &unit, largest, needs)
                             : guess(prop, largest, needs);
    if (best.blocks == 0) {
        return pp_fail(portErrorInvalidConfiguration,
                       "no block fits with %d registers a thread and %zu bytes of shared memory",
                       regsPerThread, sharedBytes);
    }
    *blockSize = (int)best.threads;
    *minGridSize = (int)pp_min(best.blocks * prop->multiProcessorCount, prop->maxGridSize[0]);
    return portSuccess;
}
