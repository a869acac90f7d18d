/* portGetBuildOptions. A driver's own words never reach a compiler unchecked. */
#include "launch/check.h"
#include "model/error.h"
#include "model/field.h"
#include "model/text.h"

#include <string.h>

/* The first 17 are spelled as in HIP's __HIP_ARCH_HAS_*__. portprop/kernel.h has the same names. */
/* clang-format off */
static const struct macro {
    const char *name;
    pp_field_id flag;
    bool needs_opencl_c_2; /* or 3: clBuildProgram takes 1.2 unless it is told */
} macros[] = {
    {"GLOBAL_INT32_ATOMICS",          PP_hasGlobalInt32Atomics,          false},
    {"GLOBAL_FLOAT_ATOMIC_EXCH",      PP_hasGlobalFloatAtomicExch,       false},
    {"SHARED_INT32_ATOMICS",          PP_hasSharedInt32Atomics,          false},
    {"SHARED_FLOAT_ATOMIC_EXCH",      PP_hasSharedFloatAtomicExch,       false},
    {"FLOAT_ATOMIC_ADD",              PP_hasFloatAtomicAdd,              true},
    {"GLOBAL_INT64_ATOMICS",          PP_hasGlobalInt64Atomics,          false},
    {"SHARED_INT64_ATOMICS",          PP_hasSharedInt64Atomics,          false},
    {"DOUBLES",                       PP_hasDoubles,                     false},
    {"WARP_VOTE",                     PP_hasWarpVote,                    true},
    {"WARP_BALLOT",                   PP_hasWarpBallot,                  true},
    {"WARP_SHUFFLE",                  PP_hasWarpShuffle,                 true},
    {"WARP_FUNNEL_SHIFT",             PP_hasFunnelShift,                 false},
    {"THREAD_FENCE_SYSTEM",           PP_hasThreadFenceSystem,           true},
    {"SYNC_THREAD_EXT",               PP_hasSyncThreadsExt,              true},
    {"SURFACE_FUNCS",                 PP_hasSurfaceFuncs,                false},
    {"3DGRID",                        PP_has3dGrid,                      false},
    {"DYNAMIC_PARALLEL",              PP_hasDynamicParallelism,          true},
    {"HALF",                          PP_hasHalf,                        false},
    {"BFLOAT16",                      PP_hasBfloat16,                    false},
    {"TF32",                          PP_hasTf32,                        false},
    {"FP8",                           PP_hasFp8,                         false},
    {"INT8_DOT_PRODUCT",              PP_hasInt8DotProduct,              true},
    {"MATRIX_CORES",                  PP_hasMatrixCores,                 false},
    {"DOUBLE_ATOMIC_ADD",             PP_hasDoubleAtomicAdd,             true},
    {"INDEPENDENT_THREAD_SCHEDULING", PP_hasIndependentThreadScheduling, false},
    {"WARP_OPS",                      PP_hasWarpOps,                     false},
    {"FP8_FNUZ",                      PP_hasFp8Fnuz,                     false},
    {"FP4",                           PP_hasFp4,                         false},
    {"FAST_FLOAT_ATOMIC_ADD",         PP_hasFastFloatAtomicAdd,          true},
    {"FAST_DOUBLE_ATOMIC_ADD",        PP_hasFastDoubleAtomicAdd,         true},
    {"EXACT_DIVISION",                PP_hasExactDivision,               false},
    /* Where HIP's spelling differs from the flag's, both exist: #if reads an undefined name as 0. */
    {"FUNNEL_SHIFT",                  PP_hasFunnelShift,                 false},
    {"SYNC_THREADS_EXT",              PP_hasSyncThreadsExt,              true},
    {"3D_GRID",                       PP_has3dGrid,                      false},
    {"DYNAMIC_PARALLELISM",           PP_hasDynamicParallelism,          true},
};
/* clang-format on */

enum {
    SECOND_SPELLINGS = 4
};
_Static_assert(PP_COUNT(macros) == PP_FIELD_COUNT - PP_hasGlobalInt32Atomics + SECOND_SPELLINGS,
               "a flag has no macro");

/* An OpenCL 3 device gives 1.2 as its language version, but also accepts 3.0. */
static const char *opencl_standard(const portDeviceProp_t *prop)
{
    /* Intel's compiler of 2022 builds nothing as 3.0 for a GPU without images. */
    const bool fails_as_3 =
        prop->vendor == portVendorIntel && prop->deviceType == portDeviceTypeGpu &&
        pp_get_known(prop, PP_imageSupport) == 0 && pp_starts_with(prop->driverVersion, "22.");
    if (pp_starts_with(prop->apiVersion, "OpenCL 3.")) {
        return fails_as_3 ? " -cl-std=CL2.0" : " -cl-std=CL3.0";
    }
    return pp_starts_with(prop->languageVersion, "OpenCL C 2.") ? " -cl-std=CL2.0" : "";
}

/* "gfx90a:sramecc+:xnack-", or nothing if the member holds anything else. */
static bool append_amd_target(char *options, const portDeviceProp_t *prop, pp_field_id id)
{
    char target[sizeof prop->gcnArchName + 1] = "";
    memcpy(target, pp_member(prop, id), pp_fields[id].size);
    if (!pp_starts_with(target, "gfx") ||
        target[strspn(target, PP_LOWER_CASE PP_DIGITS ":+-")] != '\0') {
        return false;
    }
    pp_append(options, PORTPROP_BUILD_OPTIONS_SIZE, " --offload-arch=%s", target);
    return true;
}

/* NVIDIA's OpenCL has no __CUDA_ARCH__, and portprop/warp.h needs the target for its PTX. */
static void append_ptx_target(char *options, const portDeviceProp_t *prop)
{
    if (pp_get(prop, PP_hasWarpOps) && prop->vendor == portVendorNvidia && prop->major > 0 &&
        prop->minor >= 0) {
        pp_append(options, PORTPROP_BUILD_OPTIONS_SIZE, " -DPORT_PTX_TARGET=%d%d", prop->major,
                  prop->minor);
    }
}

portError_t portGetBuildOptions(char *buffer, size_t size, const portDeviceProp_t *prop)
{
    const portError_t result = pp_check_text_request(buffer, size, prop);
    if (result != portSuccess) {
        return result;
    }
    char options[PORTPROP_BUILD_OPTIONS_SIZE] = "";
    pp_append(options, sizeof options, "-DPORT_WARP_SIZE=%d", prop->warpSize);
    bool needs_standard = false;
    for (const struct macro *m = macros; m < macros + PP_COUNT(macros); m++) {
        const bool holds = pp_get(prop, m->flag);
        pp_append(options, sizeof options, " -DPORT_ARCH_HAS_%s=%d", m->name, holds);
        needs_standard |= holds && m->needs_opencl_c_2;
    }
    const portVendor_t compiler = pp_software_vendor(prop);
    if (prop->backend == portBackendOpenCL) {
        append_ptx_target(options, prop);
        if (pp_get(prop, PP_hasExactDivision)) { /* CUDA and HIP need no option for it */
            pp_append(options, sizeof options, " -cl-fp32-correctly-rounded-divide-sqrt");
        }
        pp_append(options, sizeof options, "%s", needs_standard ? opencl_standard(prop) : "");
    } else if (compiler == portVendorNvidia && prop->major > 0 && prop->minor >= 0) {
        /* Only the target of this very GPU has FP4. */
        pp_append(options, sizeof options, " --gpu-architecture=sm_%d%d%s", prop->major,
                  prop->minor, pp_get(prop, PP_hasFp4) ? "a" : "");
    } else if (compiler == portVendorAmd && !append_amd_target(options, prop, PP_gcnArchName)) {
        append_amd_target(options, prop, PP_archName);
    }
    return pp_deliver(buffer, size, options);
}
