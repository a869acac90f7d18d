/* Runs the kernels of probes.cuh and probes_nvidia.cuh. */
#include "device.h"
#include "probes_nvidia.cuh"

#include <stdio.h>
#include <string.h>

typedef void kernel_function(uint32_t *out, const uint32_t *in);

/* clang-format off */
#define NAMED(function) {#function, function}
static const struct {
    const char *name;
    kernel_function *function;
} kernels[] = {
    NAMED(mark_threads),
    NAMED(fill_shared),
    NAMED(number_lanes),
    NAMED(number_last_block),
    NAMED(keep_50_values),
    NAMED(keep_140_values),
    NAMED(hasGlobalInt32Atomics),
    NAMED(hasSharedInt32Atomics),
    NAMED(hasGlobalFloatAtomicExch),
    NAMED(hasSharedFloatAtomicExch),
    NAMED(hasGlobalInt64Atomics),
    NAMED(hasSharedInt64Atomics),
    NAMED(hasFloatAtomicAdd),
    NAMED(hasDoubleAtomicAdd),
    NAMED(hasWarpVote),
    NAMED(hasWarpBallot),
    NAMED(hasWarpShuffle),
    NAMED(hasThreadFenceSystem),
    NAMED(hasSyncThreadsExt),
    NAMED(hasIndependentThreadScheduling),
    NAMED(hasSurfaceFuncs),
    NAMED(has3dGrid),
    NAMED(hasDynamicParallelism),
    NAMED(hasDoubles),
    NAMED(hasFunnelShift),
    NAMED(hasHalf),
    NAMED(hasBfloat16),
    NAMED(hasFp8),
    NAMED(hasInt8DotProduct),
    NAMED(hasMatrixCores),
    NAMED(hasTf32),
    NAMED(hasFp4),
    NAMED(hasFastFloatAtomicAdd),
    NAMED(hasFastDoubleAtomicAdd),
    NAMED(hasExactDivision),
};
/* clang-format on */

static size_t default_shared_bytes;
static uint32_t *device_in;
static uint32_t *device_out;

static bool succeeded(const char *call, cudaError_t status)
{
    if (status != cudaSuccess) {
        printf("# %s: %s\n", call, cudaGetErrorString(status));
        cudaGetLastError(); /* a refused launch must not fail the next call */
    }
    return status == cudaSuccess;
}

#define TRY(function, ...) succeeded(#function, function(__VA_ARGS__))

static kernel_function *find_kernel(const char *name)
{
    for (const auto &kernel : kernels) {
        if (strcmp(kernel.name, name) == 0) {
            return kernel.function;
        }
    }
    printf("# there is no kernel %s\n", name);
    return nullptr;
}

const void *device_find(const char *kernel)
{
    const void *entry = reinterpret_cast<const void *>(find_kernel(kernel));
    cudaFunction_t function = nullptr;
    return entry != nullptr && TRY(cudaGetFuncBySymbol, &function, entry) ? function : nullptr;
}

int device_active_blocks(const char *kernel, int threads, size_t shared_bytes)
{
    int blocks = -1;
    TRY(cudaOccupancyMaxActiveBlocksPerMultiprocessor, &blocks, find_kernel(kernel), threads,
        shared_bytes);
    return blocks;
}

bool device_open(const portDeviceProp_t *prop, int ordinal)
{
    default_shared_bytes = prop->sharedMemPerBlock;
    return TRY(cudaSetDevice, ordinal) &&
           TRY(cudaMalloc, &device_in, IN_WORDS * sizeof *device_in) &&
           TRY(cudaMalloc, &device_out, OUT_WORDS * sizeof *device_out);
}

void device_close(void)
{
    cudaFree(device_in);
    cudaFree(device_out);
}

static bool execute(kernel_function *kernel, const launch *job)
{
    const void *entry = reinterpret_cast<const void *>(kernel);
    void *arguments[] = {&device_out, &device_in};
    return (job->shared_bytes <= default_shared_bytes ||
            TRY(cudaFuncSetAttribute, entry, cudaFuncAttributeMaxDynamicSharedMemorySize,
                int(job->shared_bytes))) &&
           TRY(cudaLaunchKernel, entry, dim3(job->grid[0], job->grid[1], job->grid[2]),
               dim3(job->block[0], job->block[1], job->block[2]), arguments, job->shared_bytes,
               nullptr) &&
           succeeded("the kernel", cudaDeviceSynchronize());
}

static bool execute_on_surface(kernel_function *kernel, const launch *job, uint32_t *out)
{
    const cudaChannelFormatDesc format = cudaCreateChannelDesc<uint32_t>();
    const size_t row = THREADS * sizeof *out;
    cudaResourceDesc resource = {};
    resource.resType = cudaResourceTypeArray;
    cudaArray_t &array = resource.res.array.array;
    cudaSurfaceObject_t surface = 0;
    const bool ran =
        TRY(cudaMallocArray, &array, &format, THREADS, 1, cudaArraySurfaceLoadStore) &&
        TRY(cudaCreateSurfaceObject, &surface, &resource) &&
        TRY(cudaMemcpyToSymbol, probed_surface, &surface, sizeof surface) && execute(kernel, job) &&
        TRY(cudaMemcpy2DFromArray, out, row, array, 0, 0, row, 1, cudaMemcpyDeviceToHost);
    cudaDestroySurfaceObject(surface);
    cudaFreeArray(array);
    return ran;
}

bool device_run(const launch *job, const uint32_t in[IN_WORDS], uint32_t out[OUT_WORDS])
{
    kernel_function *const kernel = find_kernel(job->kernel);
    if (kernel == nullptr ||
        !TRY(cudaMemcpy, device_in, in, IN_WORDS * sizeof *in, cudaMemcpyHostToDevice) ||
        !TRY(cudaMemset, device_out, 0, OUT_WORDS * sizeof *out)) {
        return false;
    }
    if (kernel == hasSurfaceFuncs) {
        return execute_on_surface(kernel, job, out);
    }
    return execute(kernel, job) &&
           TRY(cudaMemcpy, out, device_out, OUT_WORDS * sizeof *out, cudaMemcpyDeviceToHost);
}

size_t device_preferred_multiple(const char *)
{
    puts("# CUDA reports its warp size: portprop should not have assumed one");
    return 0;
}
