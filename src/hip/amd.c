/* HIP on AMD: which of its values are not what they seem. From hipamd/src/hip_device.cpp of
 * ROCm/clr, 5.2 to 7. */
#include "arch/amd.h"
#include "hip/platform.h"
#include "model/pci.h"
#include "sources/amd_settings.h"
#include "sources/sources.h"

const char pp_hip_advice[] = "check rocminfo, your access to /dev/kfd (group render), and "
                             "HIP_VISIBLE_DEVICES, ROCR_VISIBLE_DEVICES and CUDA_VISIBLE_DEVICES";

enum {
    HIP_6_2 = 60200000,
    HIP_7 = 70000000,
    NUMBER_OF_XCCS = 10018, /* hipDeviceAttribute_t */
    PCI_CHIP_ID = 10020,
    AMD_PCI_VENDOR = 0x1002,
    PCIE_LINK = 2, /* hsa_amd_link_info_type_t */
    XGMI_LINK = 4
};

const pp_step *const pp_hip_sources[] = {&pp_kfd_source, &pp_pci_source, NULL};

bool pp_hip_has_driver(void)
{
    /* Without its kernel driver, AMD's runtime just counts no device. */
    return true;
}

/* The rank is the link's type in every version, and so is the flag for atomics in 5.2. */
int pp_hip_correct_link(portDeviceP2PAttr attr, int value)
{
    if (value != PCIE_LINK && value != XGMI_LINK) {
        return value;
    }
    if (attr == portDevP2PAttrPerformanceRank) {
        return value == PCIE_LINK;
    }
    return attr == portDevP2PAttrNativeAtomicSupported ? value == XGMI_LINK : value;
}

static void name_version(pp_draft *draft, const pp_rule *rule, const char *prefix, int version)
{
    if (version > 0) {
        pp_set_printf(draft, rule, "%s%d.%d.%d", prefix, version / 10000000, version / 100000 % 100,
                      version % 100000);
    }
}

static void name_driver(pp_draft *draft, const pp_rule *rule)
{
    name_version(draft, rule, "", pp_runtime_device_of(draft)->driver_version);
}

static void name_api(pp_draft *draft, const pp_rule *rule)
{
    name_version(draft, rule, "HIP ", pp_runtime_device_of(draft)->runtime_version);
}

static void read_uuid(pp_draft *draft, const pp_rule *rule)
{
    hipUUID uuid = {0};
    if (hipDeviceGetUuid(&uuid, pp_runtime_device_of(draft)->ordinal) == hipSuccess) {
        pp_set_bytes(draft, rule, uuid.bytes);
    }
}

/* By number, since older headers lack the names. */
static int64_t attribute_of_7(const pp_draft *draft, int number)
{
    const pp_runtime_device *device = pp_runtime_device_of(draft);
    int value = 0;
    return device->runtime_version >= HIP_7 && device->attribute(&value, number, device->ordinal)
               ? value
               : PP_NO_VALUE;
}

static int64_t chip_ids(const pp_draft *draft)
{
    return pp_pci_join_ids(attribute_of_7(draft, PCI_CHIP_ID), AMD_PCI_VENDOR);
}

/* It is the number of a partition. Earlier runtimes always give 0. */
static bool tells_pci_function(const pp_draft *draft)
{
    return pp_runtime_device_of(draft)->runtime_version >= HIP_6_2;
}

/* Before 6.2 the runtime does not know APUs, and the old struct never tells. */
static bool ignores_apus(const pp_draft *draft)
{
    return HIP_VERSION_MAJOR < 6 || pp_runtime_device_of(draft)->runtime_version < HIP_6_2;
}

static bool caps_linear_texture(const pp_draft *draft)
{
    return draft->prop->maxTexture1DLinear == INT32_MAX;
}

/* Every version gives bytes of the widest texel, where CUDA gives elements. */
static int64_t linear_texture_elements(const pp_draft *draft)
{
    const int bytes = draft->prop->maxTexture1DLinear;
    return bytes > 0 ? bytes / 16 : PP_NO_VALUE;
}

/* The Windows builds that give neither registers nor a bus width give 4 MiB for every L2. */
static bool is_old_windows_build(const pp_draft *draft)
{
    return !pp_known(draft->prop, PP_regsPerBlock) && !pp_known(draft->prop, PP_memoryBusWidth);
}

/* The resident threads show whether a multiprocessor is one CU or two. */
static int64_t compute_units(const pp_draft *draft)
{
    const portDeviceProp_t *prop = draft->prop;
    const pp_amd_arch *arch = pp_amd_arch_named(prop->gcnArchName);
    const int per_cu = arch != NULL ? arch->simds * arch->waves * arch->wave_size : 0;
    const bool divides = per_cu > 0 && prop->maxThreadsPerMultiProcessor % per_cu == 0;
    return pp_amd_count_cus(prop, divides ? prop->maxThreadsPerMultiProcessor / per_cu : 0,
                            pp_amd_is_wgp_mode());
}

/* 0 from 6.0 to 6.2. */
static int64_t missing_optin(const pp_draft *draft)
{
    return draft->prop->sharedMemPerBlockOptin < draft->prop->sharedMemPerBlock
               ? pp_get(draft->prop, PP_sharedMemPerBlock)
               : PP_NO_VALUE;
}

/* clang-format off */
#define WRONG(field, what) DROP(field, "on AMD it is " what)
#define ZERO(field) DROP_ZERO(field, "AMD leaves it at 0")
#define APU_FLAG(field, versions) DROP_ZERO(field, "AMD gives 0 except on APUs" versions)
#define FIXED(field) DEMOTE(field, "a constant of AMD's runtime")

static const pp_rule rules[] = {
    CONSTANT(vendor, Derived, portVendorAmd, "HIP's platform"),
    NAMED(platformName, Derived, "AMD HIP"),
    RULE(driverVersion, Reported, name_driver, "hipDriverGetVersion"),
    RULE(apiVersion, Reported, name_api, "hipRuntimeGetVersion"),
    RULE(uuid, Reported, read_uuid, "hipDeviceGetUuid"),
    FILL(pciFunctionID, Reported, pp_hip_pci_function, "hipDeviceGetPCIBusId (HIP 6.2)", .when = tells_pci_function),
    FILL(gpuPciDeviceID, Reported, chip_ids, "hipDeviceAttributePciChipId (HIP 7), with AMD's vendor id"),
    CONSTANT(memBaseAddrAlign, Table, 256, "256 under AMD's runtimes"),

    WRONG(asyncEngineCount, "the number of queues, always 8"),
    WRONG(maxBlocksPerMultiProcessor, "a quotient of two other members"),
    WRONG(maxTexture1DMipmap, "a copy of maxTexture1DLinear"),
    WRONG(multiGpuBoardGroupID, "the PCI slot"),
    WRONG(persistingL2CacheMaxSize, "a copy of l2CacheSize"),

    ZERO(computePreemptionSupported),
    ZERO(ECCEnabled),
    ZERO(gpuDirectRDMAFlushWritesOptions),
    ZERO(gpuDirectRDMASupported),
    ZERO(gpuDirectRDMAWritesOrdering),
    ZERO(isMultiGpuBoard),
    ZERO(kernelExecTimeoutEnabled),
    ZERO(maxSurfaceCubemap),
    ZERO(maxSurfaceCubemapLayered),
    ZERO(maxTexture2DGather),
    ZERO(maxTexture2DLinear),
    ZERO(maxTexture2DMipmap),
    ZERO(maxTexture3DAlt),
    ZERO(maxTextureCubemap),
    ZERO(maxTextureCubemapLayered),
    ZERO(reservedSharedMemPerBlock),

    APU_FLAG(canUseHostPointerForRegisteredMem, ""),
    APU_FLAG(hostRegisterSupported, " before HIP 6.2"),

    FIXED(accessPolicyMaxWindowSize),
    FIXED(canMapHostMemory),
    FIXED(clusterLaunch),
    FIXED(computeMode),
    FIXED(concurrentKernels),
    FIXED(deferredMappingHipArraySupported),
    FIXED(deviceOverlap),
    FIXED(globalL1CacheSupported),
    FIXED(hostRegisterReadOnlySupported),
    FIXED(hostRegisterSupported),
    FIXED(ipcEventSupported),
    FIXED(localL1CacheSupported),
    FIXED(sparseHipArraySupported),
    FIXED(streamPrioritiesSupported),
    FIXED(tccDriver),
    FIXED(timelineSemaphoreInteropSupported),
    FIXED(unifiedFunctionPointers),

    PP_DROP_PLACEHOLDER_UUID,
    DROP_ZERO(integrated, "AMD leaves it at 0 before HIP 6.2", .when = ignores_apus),
    DROP(pageableMemoryAccessUsesHostPageTables, "on AMD it is the APU flag before HIP 6.2", .when = ignores_apus),
    DROP(maxTexture1DLinear, "AMD gives bytes, capped at 2^31 - 1", .when = caps_linear_texture),
    SET(maxTexture1DLinear, Derived, linear_texture_elements, "on AMD, the reported bytes / 16"),
    DROP(l2CacheSize, "AMD's older Windows runtimes give a constant", .when = is_old_windows_build),
    SET(computeUnitCount, Derived, compute_units, PP_AMD_COUNTED_CUS),
    DEMOTE(maxSharedMemoryPerMultiProcessor, PP_AMD_ONE_CUS_LDS, .when = pp_amd_may_count_wgps),
    SET(sharedMemPerBlockOptin, Derived, missing_optin, "on AMD, sharedMemPerBlock: there is no opt-in"),
};
/* clang-format on */

static void correct(pp_draft *draft)
{
    draft->clues.target_may_be_false = pp_amd_overrides_target();
    draft->clues.dies = (int)pp_max(attribute_of_7(draft, NUMBER_OF_XCCS), 0);
    pp_apply_rules(draft, &pp_hip_corrections);
}

const pp_step pp_hip_corrections = {PP_ROWS(rules), .run = correct};
