/* The OpenCL kernels. The host puts contract.h first, and defines WITH_<flag> for each true
 * flag. */

#define ARGUMENTS global uint *out, global const uint *in
#define ME ((uint)get_local_id(0))
#define NEXT ((ME + 1) % THREADS)
#define SCRATCH(type) ((global type *)(out + OUT_SCRATCH))
#define SYNC() barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)

/* The first thread initializes a total in local memory. */
#define CLEAR(total) \
    if (ME == 0) {   \
        total = 0;   \
    }                \
    SYNC()

#ifdef cl_khr_subgroups
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#endif
#if defined(WITH_hasGlobalInt64Atomics) || defined(WITH_hasSharedInt64Atomics) || \
    defined(WITH_hasDoubleAtomicAdd)
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#endif
#if defined(WITH_hasDoubles) || defined(WITH_hasDoubleAtomicAdd)
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

/* ---- Limits ---- */

kernel void mark_threads(ARGUMENTS)
{
    const uint x = get_local_id(0), y = get_local_id(1), z = get_local_id(2);
    out[x + y + z] = in[(x + y + z) % THREADS] + x + 2 * y + 3 * z;
}

kernel void fill_shared(ARGUMENTS, local uchar *bytes)
{
    for (uint at = ME; at < in[IN_SHARED_BYTES]; at += THREADS) {
        bytes[at] = at % FILL_PERIOD;
    }
    SYNC();
    uint sum = 0;
    for (uint at = NEXT; at < in[IN_SHARED_BYTES]; at += THREADS) {
        sum += bytes[at];
    }
    out[ME] = sum;
}

kernel void number_last_block(ARGUMENTS)
{
    const uint blocks = get_num_groups(0) * get_num_groups(1) * get_num_groups(2);
    if (get_group_id(0) + get_group_id(1) + get_group_id(2) + 1 == blocks) {
        out[0] = blocks;
    }
}

/* The loop never runs, but the compiler has to keep every value in a register. A CPU's compiler
 * would take long over that, and has no such limit. */
#ifdef FOR_A_CPU
#define EACH(count) for (int i = 0; i < (count); i++)
#else
#define EACH(count) _Pragma("unroll") for (int i = 0; i < (count); i++)
#endif
#define KEEP_VALUES(count)                                                \
    uint values[count];                                                   \
    EACH(count) values[i] = out[OUT_WORDS / 2 + ME + i];                  \
    for (uint n = in[IN_SHARED_BYTES]; n > 0; n--) {                      \
        EACH(count) values[i] = values[i] * values[(i + 1) % (count)] + n; \
    }                                                                     \
    EACH(count) out[ME] ^= values[i]

kernel void keep_50_values(ARGUMENTS)
{
    KEEP_VALUES(50);
}

kernel void keep_140_values(ARGUMENTS)
{
    KEEP_VALUES(140);
}

#if defined(INLINE_PTX)
kernel void number_lanes(ARGUMENTS)
{
    uint width, lane;
    __asm__("mov.u32 %0, WARP_SZ;" : "=r"(width));
    __asm__("mov.u32 %0, %%laneid;" : "=r"(lane));
    out[ME] = width << 16 | lane;
}
#elif defined(SUB_GROUPS)
#ifdef cl_intel_required_subgroup_size
__attribute__((intel_reqd_sub_group_size(STATED_WARP_SIZE)))
#endif
kernel void number_lanes(ARGUMENTS)
{
    out[ME] = get_sub_group_size() << 16 | get_sub_group_local_id();
}
#endif

/* ---- Atomics ---- */

#ifdef WITH_hasGlobalInt32Atomics
kernel void hasGlobalInt32Atomics(ARGUMENTS)
{
    atomic_add(SCRATCH(uint), in[ME]);
    SYNC();
    out[ME] = *SCRATCH(uint);
}
#endif

#ifdef WITH_hasSharedInt32Atomics
kernel void hasSharedInt32Atomics(ARGUMENTS)
{
    local uint total;
    CLEAR(total);
    atomic_add(&total, in[ME]);
    SYNC();
    out[ME] = total;
}
#endif

#define EXCHANGE_FLOATS(cell)                                  \
    atomic_xchg(cell, (float)SMALL(ME));                       \
    const float before = atomic_xchg(cell, (float)SMALL(NEXT)); \
    SYNC();                                                    \
    out[ME] = (uint)(before * 256 + *(cell))

#ifdef WITH_hasGlobalFloatAtomicExch
kernel void hasGlobalFloatAtomicExch(ARGUMENTS)
{
    EXCHANGE_FLOATS(SCRATCH(float) + ME);
}
#endif

#ifdef WITH_hasSharedFloatAtomicExch
kernel void hasSharedFloatAtomicExch(ARGUMENTS)
{
    local float cells[THREADS];
    EXCHANGE_FLOATS(cells + ME);
}
#endif

/* The shift puts the inputs across both words. */
#define ADD_LONGS(total, cell)                      \
    const ulong wide = (ulong)in[ME] << 16;         \
    atom_xchg(cell, wide);                          \
    atom_add(total, atom_cmpxchg(cell, wide, 0UL)); \
    SYNC();                                         \
    out[ME] = (uint)((*(total) + *(cell)) >> 16)

#ifdef WITH_hasGlobalInt64Atomics
kernel void hasGlobalInt64Atomics(ARGUMENTS)
{
    ADD_LONGS(SCRATCH(ulong), SCRATCH(ulong) + 1 + ME);
}
#endif

#ifdef WITH_hasSharedInt64Atomics
kernel void hasSharedInt64Atomics(ARGUMENTS)
{
    local ulong total, cells[THREADS];
    CLEAR(total);
    ADD_LONGS(&total, cells + ME);
}
#endif

#define ADD(address, value) \
    atomic_fetch_add_explicit(address, value, memory_order_relaxed, memory_scope_work_group)
#define ADD_IN_BOTH_MEMORIES(type, value)                      \
    local type total;                                          \
    CLEAR(total);                                              \
    ADD((volatile local atomic_##type *)&total, (type)(value)); \
    SYNC();                                                    \
    ADD((volatile global atomic_##type *)SCRATCH(type), total); \
    SYNC();                                                    \
    out[ME] = (uint)(ulong)SCRATCH(type)[0]

#ifdef WITH_hasFloatAtomicAdd
kernel void hasFloatAtomicAdd(ARGUMENTS)
{
    ADD_IN_BOTH_MEMORIES(float, SMALL(ME));
}
#endif

#ifdef WITH_hasDoubleAtomicAdd
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable
kernel void hasDoubleAtomicAdd(ARGUMENTS)
{
    ADD_IN_BOTH_MEMORIES(double, in[ME]);
}
#endif

/* tests/library/intel.sh checks that these two are one instruction. */
#define ADD_IN_GLOBAL_MEMORY(type, value)                              \
    ADD((volatile global atomic_##type *)SCRATCH(type), (type)(value)); \
    SYNC();                                                            \
    out[ME] = (uint)(ulong)SCRATCH(type)[0]

#ifdef WITH_hasFastFloatAtomicAdd
kernel void hasFastFloatAtomicAdd(ARGUMENTS)
{
    ADD_IN_GLOBAL_MEMORY(float, SMALL(ME));
}
#endif

#ifdef WITH_hasFastDoubleAtomicAdd
kernel void hasFastDoubleAtomicAdd(ARGUMENTS)
{
    ADD_IN_GLOBAL_MEMORY(double, in[ME]);
}
#endif

/* ---- Thread cooperation ---- */

#define TELL_WARP_WIDTH()                                \
    if (ME == 0) {                                       \
        out[OUT_WARP_WIDTH] = get_sub_group_size(); \
    }

#ifdef WITH_hasWarpVote
kernel void hasWarpVote(ARGUMENTS)
{
    TELL_WARP_WIDTH();
    out[ME] = !!sub_group_any(ME == ANY_THREAD) + 2 * !!sub_group_all(ME != ALL_THREAD);
}
#endif

#ifdef WITH_hasWarpBallot
kernel void hasWarpBallot(ARGUMENTS)
{
    TELL_WARP_WIDTH();
    const uint4 mask = sub_group_ballot(in[ME] & 1);
    out[ME] = mask.x ^ mask.y;
}
#endif

#ifdef WITH_hasWarpShuffle
kernel void hasWarpShuffle(ARGUMENTS)
{
    TELL_WARP_WIDTH();
    const uint source = (get_sub_group_local_id() + 1) % get_sub_group_size();
#if defined(cl_intel_subgroups) && !defined(cl_khr_subgroup_shuffle)
    out[ME] = intel_sub_group_shuffle(in[ME], source);
#else
    out[ME] = sub_group_shuffle(in[ME], source);
#endif
}
#endif

#ifdef WITH_hasThreadFenceSystem
kernel void hasThreadFenceSystem(ARGUMENTS)
{
    SCRATCH(uint)[ME] = in[ME];
    atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_acq_rel,
                           memory_scope_all_svm_devices);
    SYNC();
    out[ME] = SCRATCH(uint)[NEXT];
}
#endif

#ifdef WITH_hasSyncThreadsExt
kernel void hasSyncThreadsExt(ARGUMENTS)
{
    const uint odd = work_group_reduce_add(in[ME] & 1);
    const uint some = !!work_group_any(ME == ANY_THREAD);
    const uint every = !!work_group_all(ME != ALL_THREAD);
    out[ME] = odd * 4 + every * 2 + some;
}
#endif

/* ---- Images and launches ---- */

#ifdef WITH_hasSurfaceFuncs
kernel void hasSurfaceFuncs(ARGUMENTS, write_only image2d_t image)
{
    write_imageui(image, (int2)(ME, 0), convert_uint4(as_uchar4(in[ME])));
}
#endif

#ifdef WITH_has3dGrid
kernel void has3dGrid(ARGUMENTS)
{
    const size_t row = get_group_id(2) * get_num_groups(1) + get_group_id(1);
    const size_t block = row * get_num_groups(0) + get_group_id(0);
    out[block] = in[block];
}
#endif

#ifdef WITH_hasDynamicParallelism
kernel void hasDynamicParallelism(ARGUMENTS)
{
    if (ME == 0) {
        enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(THREADS), ^{
          out[get_global_id(0)] = in[get_global_id(0)];
        });
    }
}
#endif

/* ---- Arithmetic ---- */

#ifdef WITH_hasDoubles
kernel void hasDoubles(ARGUMENTS)
{
    out[ME] = (uint)(ulong)((double)in[ME] * SMALL(NEXT) + 1);
}
#endif

#ifdef WITH_hasExactDivision
kernel void hasExactDivision(ARGUMENTS)
{
    out[ME] = as_uint((float)in[ME] / (float)(in[NEXT] | 1));
}
#endif

#ifdef WITH_hasHalf
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
kernel void hasHalf(ARGUMENTS)
{
    const half product = (half)SMALL(ME) * (half)SMALL(NEXT);
    out[ME] = (uint)product;
}
#endif

#ifdef WITH_hasBfloat16
kernel void hasBfloat16(ARGUMENTS)
{
    const ushort product = intel_convert_bfloat16_as_ushort((float)(SMALL(ME) * SMALL(NEXT)));
    out[ME] = (uint)intel_convert_as_bfloat16_float(product);
}
#endif

#ifdef WITH_hasInt8DotProduct
#ifdef INTELS_OWN_DOT /* its drivers of 2022 have the instruction only under this name */
int __builtin_IB_dp4a_uu(int, int, int);
#define dot_4x8packed_uu_uint(a, b) __builtin_IB_dp4a_uu(0, a, b)
#endif
kernel void hasInt8DotProduct(ARGUMENTS)
{
#if defined(cl_arm_integer_dot_product_int8) && !defined(cl_khr_integer_dot_product)
#pragma OPENCL EXTENSION cl_arm_integer_dot_product_int8 : enable
    out[ME] = arm_dot(as_uchar4(in[ME]), as_uchar4(in[NEXT]));
#else
    out[ME] = dot_4x8packed_uu_uint(in[ME], in[NEXT]);
#endif
}
#endif

/* In both matrix products the lanes share one row of A, and each holds a column of B. */

#ifdef WITH_hasMatrixCores
/* Terms k to k + 3 of the sequence that starts at first, one per byte. */
uint pack_terms(global const uint *in, uint first, uint k)
{
    uint packed = 0;
    for (uint byte = 0; byte < 4 && k + byte < DEPTH; byte++) {
        packed |= SMALL(first + k + byte) << 8 * byte;
    }
    return packed;
}

__attribute__((intel_reqd_sub_group_size(MATRIX_LANES))) kernel void hasMatrixCores(ARGUMENTS)
{
    const uint8 b = (uint8)(pack_terms(in, ME, 0), pack_terms(in, ME, 4), 0, 0, 0, 0, 0, 0);
#if MATRIX_LANES == 8
    const uint a = pack_terms(in, 0, 4 * get_sub_group_local_id());
#else
    const ushort a = (ushort)pack_terms(in, 0, 2 * get_sub_group_local_id());
#endif
    out[ME] = intel_sub_group_u8_u8_matrix_mad_k32(a, b, 0);
}
#endif

#ifdef WITH_hasTf32
__attribute__((intel_reqd_sub_group_size(16))) kernel void hasTf32(ARGUMENTS)
{
    float column[DEPTH];
    for (uint k = 0; k < DEPTH; k++) {
        column[k] = SMALL(ME + k);
    }
    const float a = SMALL(get_sub_group_local_id() % DEPTH);
    out[ME] = (uint)intel_sub_group_tf32_tf32_matrix_mad_k8(a, vload8(0, column), 0.0f);
}
#endif
