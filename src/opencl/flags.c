/* The fields that are true if any of their rows holds. A field is unknown if none holds, and a
 * query that would have told was refused. */
#include "opencl/describe.h"

enum bits {
    SVM_FINE_BUFFER = 1 << 1,
    SVM_FINE_SYSTEM = 1 << 2,
    SVM_ATOMICS = 1 << 3,
    USM_ACCESS = 1 << 0,
    USM_CONCURRENT = 1 << 2,
    SCOPE_ALL_DEVICES = 1 << 6,
    DP4A = 1 << 0,
    CORRECTLY_ROUNDED = 1 << 7,
    GLOBAL_AND_LOCAL_ADD = 1 << 1 | 1 << 17
};

typedef struct row {
    pp_rule rule;
    pp_cl_precondition precondition;
    cl_uint token; /* 0: the precondition is enough */
    int64_t bits;  /* all of which are needed; 0: any answer but 0 will do */
    size_t size;
    bool refusal_means_no;
    int64_t least;
} row;

/* clang-format off */
#define DERIVED(field, text) .rule = RULE(field, Derived, NULL, text)
#define STANDARD(field, major, minor) {DERIVED(field, "OpenCL " #major "." #minor), SINCE((major) * 100 + (minor) * 10)}
#define EXTENSION(field, name) {DERIVED(field, name), WITH(name)}
#define ANY(field, token, type, needs) {DERIVED(field, #token), needs, token, 0, sizeof(type)}
#define AT_LEAST(field, token, number) {DERIVED(field, #token " >= " #number), ALWAYS, token, 0, sizeof(cl_uint), false, number}
#define OPTIONAL(field, token, type, needs) {DERIVED(field, #token), needs, token, 0, sizeof(type), true}
#define BITS(field, token, bits, needs) {DERIVED(field, #token " has " #bits), needs, token, bits, sizeof(cl_bitfield)}
#define NEVER(field) {DERIVED(field, "0: OpenCL C has no such feature"), .precondition = {.before = 1}}

static const row rows[] = {
    EXTENSION(hasGLSharing, "cl_khr_gl_sharing"),
    EXTENSION(hasGLSharing, "cl_APPLE_gl_sharing"),

    /* Analogies. Coarse-grained SVM has to be mapped, so it is not managed memory. */
    ANY(unifiedAddressing, CL_DEVICE_SVM_CAPABILITIES, cl_bitfield, SINCE(200)),
    ANY(unifiedAddressing, CL_DEVICE_SVM_CAPABILITIES_ARM, cl_bitfield, WITH(ARM_SHARED_MEMORY)),
    EXTENSION(unifiedAddressing, INTEL_SHARED_MEMORY),
    BITS(managedMemory, CL_DEVICE_SVM_CAPABILITIES, SVM_FINE_BUFFER, SINCE(200)),
    BITS(managedMemory, CL_DEVICE_SVM_CAPABILITIES_ARM, SVM_FINE_BUFFER, WITH(ARM_SHARED_MEMORY)),
    BITS(managedMemory, CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL, USM_ACCESS, WITH(INTEL_SHARED_MEMORY)),
    BITS(concurrentManagedAccess, CL_DEVICE_SVM_CAPABILITIES, SVM_FINE_BUFFER + SVM_ATOMICS, SINCE(200)),
    BITS(concurrentManagedAccess, CL_DEVICE_SVM_CAPABILITIES_ARM, SVM_FINE_BUFFER + SVM_ATOMICS, WITH(ARM_SHARED_MEMORY)),
    BITS(concurrentManagedAccess, CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL, USM_CONCURRENT, WITH(INTEL_SHARED_MEMORY)),
    BITS(pageableMemoryAccess, CL_DEVICE_SVM_CAPABILITIES, SVM_FINE_SYSTEM, SINCE(200)),
    BITS(pageableMemoryAccess, CL_DEVICE_SVM_CAPABILITIES_ARM, SVM_FINE_SYSTEM, WITH(ARM_SHARED_MEMORY)),
    BITS(pageableMemoryAccess, CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL, USM_ACCESS, WITH(INTEL_SHARED_MEMORY)),

    STANDARD(hasGlobalInt32Atomics, 1, 1),
    EXTENSION(hasGlobalInt32Atomics, "cl_khr_global_int32_base_atomics"),
    STANDARD(hasGlobalFloatAtomicExch, 1, 1),
    STANDARD(hasSharedInt32Atomics, 1, 1),
    EXTENSION(hasSharedInt32Atomics, "cl_khr_local_int32_base_atomics"),
    STANDARD(hasSharedFloatAtomicExch, 1, 1),
    BITS(hasFloatAtomicAdd, CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT, GLOBAL_AND_LOCAL_ADD, WITH("cl_ext_float_atomics")),
    EXTENSION(hasGlobalInt64Atomics, "cl_khr_int64_base_atomics"),
    EXTENSION(hasSharedInt64Atomics, "cl_khr_int64_base_atomics"),
    EXTENSION(hasDoubles, "cl_khr_fp64"),
    OPTIONAL(hasDoubles, CL_DEVICE_DOUBLE_FP_CONFIG, cl_bitfield, SINCE(120)),
    EXTENSION(hasWarpVote, "cl_khr_subgroups"),
    EXTENSION(hasWarpVote, "cl_intel_subgroups"),
    ANY(hasWarpVote, CL_DEVICE_MAX_NUM_SUB_GROUPS, cl_uint, SINCE(210)),
    EXTENSION(hasWarpBallot, "cl_khr_subgroup_ballot"),
    EXTENSION(hasWarpShuffle, "cl_khr_subgroup_shuffle"),
    EXTENSION(hasWarpShuffle, "cl_intel_subgroups"),
    STANDARD(hasWarpShuffle, 3, 1),
    NEVER(hasFunnelShift),
    BITS(hasThreadFenceSystem, CL_DEVICE_ATOMIC_FENCE_CAPABILITIES, SCOPE_ALL_DEVICES, SINCE(300)),
    BITS(hasThreadFenceSystem, CL_DEVICE_SVM_CAPABILITIES, SVM_ATOMICS, ONLY_2_X),
    ANY(hasSyncThreadsExt, CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT, cl_bool, SINCE(300)),
    {DERIVED(hasSyncThreadsExt, "OpenCL 2.x"), ONLY_2_X},
    ANY(hasSurfaceFuncs, CL_DEVICE_IMAGE_SUPPORT, cl_bool, ALWAYS),
    AT_LEAST(has3dGrid, CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS, 3),
    ANY(hasDynamicParallelism, CL_DEVICE_MAX_ON_DEVICE_QUEUES, cl_uint, SINCE(200)),
    EXTENSION(hasHalf, "cl_khr_fp16"),
    EXTENSION(hasBfloat16, "cl_intel_bfloat16_conversions"),
    EXTENSION(hasBfloat16, "cl_intel_subgroup_matrix_multiply_accumulate"),
    EXTENSION(hasTf32, "cl_intel_subgroup_matrix_multiply_accumulate_tf32"),
    NEVER(hasFp8),
    NEVER(hasFp4),
    EXTENSION(hasInt8DotProduct, "cl_khr_integer_dot_product"),
    EXTENSION(hasInt8DotProduct, "cl_arm_integer_dot_product_int8"),
    ANY(hasInt8DotProduct, CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR, cl_bitfield, SINCE(310)),
    BITS(hasInt8DotProduct, CL_DEVICE_FEATURE_CAPABILITIES_INTEL, DP4A, GPU_WITH(INTEL_QUERIES)),
    EXTENSION(hasMatrixCores, "cl_intel_subgroup_matrix_multiply_accumulate"),
    BITS(hasDoubleAtomicAdd, CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT, GLOBAL_AND_LOCAL_ADD, WITH("cl_ext_float_atomics")),
    NEVER(hasIndependentThreadScheduling),
    BITS(hasExactDivision, CL_DEVICE_SINGLE_FP_CONFIG, CORRECTLY_ROUNDED, SINCE(120)),
};
/* clang-format on */

typedef enum verdict {
    FAILS,
    UNTOLD,
    HOLDS
} verdict;

static verdict judge(const row *r, pp_cl_device *device)
{
    if (!pp_cl_meets(device, &r->precondition)) {
        return FAILS;
    }
    if (r->token == 0) {
        return HOLDS;
    }
    /* No count or mask here comes near 31 bits. */
    const int64_t answer = pp_cl_number(device, r->token, r->size);
    if (answer == PP_NO_VALUE || answer >= INT32_MAX) {
        return r->refusal_means_no ? FAILS : UNTOLD;
    }
    return answer >= pp_max(r->least, 1) && (answer & r->bits) == r->bits ? HOLDS : FAILS;
}

/* The origin is the first row with the field's best verdict. */
static void map_flags(pp_draft *draft)
{
    struct {
        verdict verdict;
        const pp_rule *rule;
    } best[PP_FIELD_COUNT] = {{FAILS, NULL}};
    for (const row *r = rows; r < rows + PP_COUNT(rows); r++) {
        const verdict one = judge(r, pp_cl_device_of(draft));
        if (best[r->rule.field].rule == NULL || one > best[r->rule.field].verdict) {
            best[r->rule.field].verdict = one;
            best[r->rule.field].rule = &r->rule;
        }
    }
    for (pp_field_id id = 0; id < PP_FIELD_COUNT; id++) {
        if (best[id].rule != NULL && best[id].verdict != UNTOLD) {
            pp_set(draft, best[id].rule, best[id].verdict == HOLDS);
        }
    }
}

const pp_step pp_cl_flag_step = {PP_ROWS(rows), .run = map_flags};
