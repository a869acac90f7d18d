/* The kernels that are the same under CUDA and HIP. contract.h comes first. Where the target lacks
 * a feature the kernel is empty, and so fails if run. */
#ifdef __HIPCC_RTC__
typedef unsigned char uint8_t;
typedef unsigned uint32_t;
#endif

#define KERNEL(name) extern "C" __global__ void name(uint32_t *out, const uint32_t *in)
#define ME threadIdx.x
#define NEXT ((ME + 1) % THREADS)
#define SCRATCH(type) reinterpret_cast<type *>(out + OUT_SCRATCH)

typedef unsigned long long wide;

/* ---- Limits ---- */

KERNEL(mark_threads)
{
    const unsigned x = threadIdx.x, y = threadIdx.y, z = threadIdx.z;
    out[x + y + z] = in[(x + y + z) % THREADS] + x + 2 * y + 3 * z;
}

KERNEL(fill_shared)
{
    extern __shared__ uint8_t bytes[];
    for (unsigned at = ME; at < in[IN_SHARED_BYTES]; at += THREADS) {
        bytes[at] = at % FILL_PERIOD;
    }
    __syncthreads();
    for (unsigned at = NEXT; at < in[IN_SHARED_BYTES]; at += THREADS) {
        out[ME] += bytes[at];
    }
}

KERNEL(number_last_block)
{
    const unsigned blocks = gridDim.x * gridDim.y * gridDim.z;
    if (blockIdx.x + blockIdx.y + blockIdx.z + 1 == blocks) {
        out[0] = blocks;
    }
}

/* The loop never runs, but the compiler has to keep every value in a register. */
template <int VALUES> __device__ void keep_values(uint32_t *out, const uint32_t *in)
{
    uint32_t values[VALUES];
#pragma unroll
    for (int i = 0; i < VALUES; i++) {
        values[i] = out[OUT_WORDS / 2 + ME + i];
    }
#pragma unroll 1
    for (uint32_t n = in[IN_SHARED_BYTES]; n > 0; n--) {
#pragma unroll
        for (int i = 0; i < VALUES; i++) {
            values[i] = values[i] * values[(i + 1) % VALUES] + n;
        }
    }
#pragma unroll
    for (int i = 0; i < VALUES; i++) {
        out[ME] ^= values[i];
    }
}

KERNEL(keep_50_values)
{
    keep_values<50>(out, in);
}

KERNEL(keep_140_values)
{
    keep_values<140>(out, in);
}

/* ---- Atomics ---- */

/* Zeros in shared memory: one for the block, then one for each thread. */
template <typename T> __device__ T *shared_zeros()
{
    __shared__ T cells[1 + THREADS];
    cells[1 + ME] = 0;
    if (ME == 0) {
        cells[0] = 0;
    }
    __syncthreads();
    return cells;
}

template <typename T> __device__ T add_up(T *total, T value)
{
    atomicAdd(total, value);
    __syncthreads();
    return *static_cast<volatile T *>(total);
}

__device__ uint32_t exchange_floats(float *cells, const uint32_t *in)
{
    atomicExch(cells + ME, SMALL(ME));
    const float before = atomicExch(cells + ME, SMALL(NEXT));
    return static_cast<uint32_t>(before * 256 + static_cast<volatile float *>(cells)[ME]);
}

/* The shift puts the inputs across both words. */
__device__ uint32_t add_wide(wide *cells, const uint32_t *in)
{
    const wide value = wide{in[ME]} << 16;
    volatile wide *own = cells + 1 + ME;
    atomicExch(cells + 1 + ME, value);
    const wide total = add_up(cells, atomicCAS(cells + 1 + ME, value, 0));
    return (total + *own) >> 16;
}

KERNEL(hasGlobalInt32Atomics)
{
    out[ME] = add_up(SCRATCH(uint32_t), in[ME]);
}

KERNEL(hasSharedInt32Atomics)
{
    out[ME] = add_up(shared_zeros<uint32_t>(), in[ME]);
}

KERNEL(hasGlobalFloatAtomicExch)
{
    out[ME] = exchange_floats(SCRATCH(float), in);
}

KERNEL(hasSharedFloatAtomicExch)
{
    out[ME] = exchange_floats(shared_zeros<float>(), in);
}

KERNEL(hasGlobalInt64Atomics)
{
    out[ME] = add_wide(SCRATCH(wide), in);
}

KERNEL(hasSharedInt64Atomics)
{
    out[ME] = add_wide(shared_zeros<wide>(), in);
}

KERNEL(hasFloatAtomicAdd)
{
    out[ME] = static_cast<uint32_t>(
        add_up(SCRATCH(float), add_up<float>(shared_zeros<float>(), SMALL(ME))));
}

KERNEL(hasDoubleAtomicAdd)
{
#if defined(__HIP__) || __CUDA_ARCH__ >= 600
    out[ME] = wide(add_up(SCRATCH(double), add_up<double>(shared_zeros<double>(), in[ME])));
#endif
}

/* emitted.test checks that these two are one instruction. */
KERNEL(hasFastFloatAtomicAdd)
{
    out[ME] = static_cast<uint32_t>(add_up<float>(SCRATCH(float), SMALL(ME)));
}

KERNEL(hasFastDoubleAtomicAdd)
{
#if defined(__HIP__) || __CUDA_ARCH__ >= 600
    out[ME] = wide(add_up<double>(SCRATCH(double), in[ME]));
#endif
}

/* ---- Thread cooperation ---- */

KERNEL(hasThreadFenceSystem)
{
    SCRATCH(uint32_t)[ME] = in[ME];
    __threadfence_system();
    __syncthreads();
    out[ME] = SCRATCH(uint32_t)[NEXT];
}

KERNEL(hasSyncThreadsExt)
{
    const unsigned odd = __syncthreads_count((in[ME] & 1) != 0);
    const unsigned some = !!__syncthreads_or(ME == ANY_THREAD);
    const unsigned every = !!__syncthreads_and(ME != ALL_THREAD);
    out[ME] = odd * 4 + every * 2 + some;
}

/* ---- Launches and arithmetic ---- */

KERNEL(has3dGrid)
{
    const unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    out[block] = in[block];
}

KERNEL(hasDoubles)
{
    out[ME] = wide(double(in[ME]) * SMALL(NEXT) + 1);
}

KERNEL(hasExactDivision)
{
    out[ME] = __float_as_uint(float(in[ME]) / float(in[NEXT] | 1));
}

KERNEL(hasFunnelShift)
{
    out[ME] = __funnelshift_r(in[ME], in[NEXT], ME);
}
