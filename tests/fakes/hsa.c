/* A mock HSA runtime: one CPU, and a GPU for each [hsa agent], under AMD's real HIP and OpenCL.
 *
 * It is preloaded in front of the real libhsa-runtime64 and has only what those runtimes need to
 * start and describe a device. They bind their other imports at load time, to the real library,
 * which is never initialized and so refuses them. */
#include "config.h"

#include "answers.h"

#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>
#include <hsa/hsa_ext_image.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Older headers declare these two with no prototype. */
hsa_status_t hsa_init(void);      /* NOLINT(readability-redundant-declaration) */
hsa_status_t hsa_shut_down(void); /* NOLINT(readability-redundant-declaration) */

/* Newer than the oldest supported headers. */
enum {
    SYSTEM_SVM_SUPPORTED = 0x201,
    SYSTEM_SVM_ACCESSIBLE_BY_DEFAULT = 0x202,
    SYSTEM_VIRTUAL_MEMORY_SUPPORTED = 0x205,
    AGENT_COOPERATIVE_COMPUTE_UNITS = 0xA014,
    AGENT_MEMORY_AVAILABLE = 0xA015,
    AGENT_TIMESTAMP_FREQUENCY = 0xA016,
    AGENT_COPY_ENGINES = 0xA10A,
    AGENT_COMPUTE_DIES = 0xA111,
    AGENT_MEMORY_PROPERTIES = 0xA114,
    AGENT_SCRATCH_LIMIT = 0xA116,
    MEMORY_PROPERTY_APU = 1 << 1,
};
/* NOLINTNEXTLINE(readability-redundant-declaration) */
hsa_status_t hsa_amd_memory_copy_engine_status(hsa_agent_t dst_agent, hsa_agent_t src_agent,
                                               uint32_t *engine_ids_mask);

enum {
    CPU_AGENT = 1,
    FIRST_GPU_AGENT,
    PAGE_BYTES = 4096,
    NAME_BYTES = 64,
    UUID_BYTES = 21
};

/* A pool's handle is its agent's handle times POOL_KINDS, plus its kind. */
enum pool_kind {
    POOL_FINE,
    POOL_KERNARG,
    POOL_COARSE,
    POOL_GROUP,
    POOL_KINDS
};

/* clang-format off */
#define FIGURE(text, attribute) KEY_VALUE(text, UINT, 1), .is_query = true, .id = (attribute)
static const struct key agent_keys[] = {
    {FIGURE("chipId",         HSA_AMD_AGENT_INFO_CHIP_ID)},
    {FIGURE("computeUnits",   HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT)},
    {FIGURE("computeDies",    AGENT_COMPUTE_DIES)},
    {FIGURE("simdsPerCu",     HSA_AMD_AGENT_INFO_NUM_SIMDS_PER_CU)},
    {FIGURE("wavesPerCu",     HSA_AMD_AGENT_INFO_MAX_WAVES_PER_CU)},
    {FIGURE("wavefrontSize",  HSA_AGENT_INFO_WAVEFRONT_SIZE)},
    {FIGURE("clockMhz",       HSA_AMD_AGENT_INFO_MAX_CLOCK_FREQUENCY)},
    {FIGURE("memoryClockMhz", HSA_AMD_AGENT_INFO_MEMORY_MAX_FREQUENCY)},
    {FIGURE("memoryWidth",    HSA_AMD_AGENT_INFO_MEMORY_WIDTH)},
    {FIGURE("cachelineSize",  HSA_AMD_AGENT_INFO_CACHELINE_SIZE)},
    {FIGURE("asicRevision",   HSA_AMD_AGENT_INFO_ASIC_REVISION)},
    {FIGURE("domain",         HSA_AMD_AGENT_INFO_DOMAIN)},
    {KEY_VALUE("name",              TEXT, 0)},
    {KEY_VALUE("isa",               TEXT, 0)},
    {KEY_VALUE("productName",       TEXT, 0)},
    {KEY_VALUE("uuid",              TEXT, 0)},
    {KEY_VALUE("bdfid",             UINT, 1)},
    {KEY_VALUE("l1Size",            UINT, 1)},
    {KEY_VALUE("l2Size",            UINT, 1)},
    {KEY_VALUE("memorySize",        SIZE, 1)},
    {KEY_VALUE("ldsSize",           SIZE, 1)},
    {KEY_VALUE("cooperativeQueues", BIT,  1)},
    {KEY_VALUE("images",            BIT,  1)},
    {KEY_VALUE("apu",               BIT,  1)},
    {KEY_VALUE("xgmi",              BIT,  1)},
    {0},
};

/* What is the same on every GPU. AMD's runtimes read the image limits as 32-bit numbers. */
#define CONSTANT(attribute, type, ...) \
    {(attribute), (const type[]){__VA_ARGS__}, sizeof((const type[]){__VA_ARGS__})}
static const struct constant {
    int attribute;
    const void *bytes;
    size_t size;
} constants[] = {
    CONSTANT(HSA_AGENT_INFO_DEVICE,                     uint32_t, HSA_DEVICE_TYPE_GPU),
    CONSTANT(HSA_AGENT_INFO_PROFILE,                    uint32_t, HSA_PROFILE_BASE),
    CONSTANT(HSA_AGENT_INFO_WORKGROUP_MAX_SIZE,         uint32_t, 1024),
    CONSTANT(HSA_AGENT_INFO_WORKGROUP_MAX_DIM,          uint16_t, 1024, 1024, 1024),
    CONSTANT(HSA_AGENT_INFO_VERSION_MAJOR,              uint16_t, 1),
    CONSTANT(HSA_AGENT_INFO_VERSION_MINOR,              uint16_t, 1),
    CONSTANT(HSA_AMD_AGENT_INFO_HDP_FLUSH,              uintptr_t, 0, 0),
    CONSTANT(HSA_AMD_AGENT_INFO_SVM_DIRECT_HOST_ACCESS, bool,     false),
    CONSTANT(AGENT_TIMESTAMP_FREQUENCY,                 uint64_t, 25000000),
    CONSTANT(AGENT_COPY_ENGINES,                        uint32_t, 2),
    CONSTANT(AGENT_SCRATCH_LIMIT,                       uint64_t, UINT32_MAX),
    CONSTANT(HSA_EXT_AGENT_INFO_MAX_SAMPLER_HANDLERS,   uint32_t, 16),
    CONSTANT(HSA_EXT_AGENT_INFO_MAX_IMAGE_RD_HANDLES,   uint32_t, 128),
    CONSTANT(HSA_EXT_AGENT_INFO_MAX_IMAGE_RORW_HANDLES, uint32_t, 64),
    CONSTANT(HSA_EXT_AGENT_INFO_IMAGE_1D_MAX_ELEMENTS,  uint32_t, 16384),
    CONSTANT(HSA_EXT_AGENT_INFO_IMAGE_1DA_MAX_ELEMENTS, uint32_t, 16384),
    CONSTANT(HSA_EXT_AGENT_INFO_IMAGE_1DB_MAX_ELEMENTS, uint32_t, UINT32_MAX),
    CONSTANT(HSA_EXT_AGENT_INFO_IMAGE_2D_MAX_ELEMENTS,  uint32_t, 16384, 16384),
    CONSTANT(HSA_EXT_AGENT_INFO_IMAGE_2DA_MAX_ELEMENTS, uint32_t, 16384, 16384),
    CONSTANT(HSA_EXT_AGENT_INFO_IMAGE_3D_MAX_ELEMENTS,  uint32_t, 16384, 16384, 8192),
    CONSTANT(HSA_EXT_AGENT_INFO_IMAGE_ARRAY_MAX_LAYERS, uint32_t, 8192),
};
/* clang-format on */

static struct gpu {
    struct answers answers;
    unsigned copy;
} * gpus;
static size_t gpu_count;

static void load(void)
{
    struct fixture *fixture = fixture_from_environment();
    const struct fixture_section *section = NULL;
    gpus = fixture_allocate(fixture->section_count, sizeof *gpus);
    while ((section = fixture_next(fixture, "hsa agent", section)) != NULL) {
        gpus[gpu_count++] = (struct gpu){answers_read(section, agent_keys), section->copy};
    }
    fixture_free(fixture);
}

static const struct gpu *gpu_of(uint64_t agent)
{
    return agent - FIRST_GPU_AGENT < gpu_count ? &gpus[agent - FIRST_GPU_AGENT] : NULL;
}

static uint32_t figure(const struct gpu *gpu, const char *key)
{
    return (uint32_t)answers_number(&gpu->answers, key);
}

static hsa_status_t put(void *out, const void *bytes, size_t size)
{
    memcpy(out, bytes, size);
    return HSA_STATUS_SUCCESS;
}

#define PUT(out, type, ...) put(out, (type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__}))

static hsa_status_t put_text(void *out, size_t size, const char *text)
{
    snprintf(out, size, "%s", text);
    return HSA_STATUS_SUCCESS;
}

/* "GPU-" and 16 hex digits, or "GPU-XX" for a device that has no identifier. */
static hsa_status_t put_uuid(void *out, const struct gpu *gpu)
{
    const char *uuid = answers_text(&gpu->answers, "uuid");
    if (strlen(uuid) != UUID_BYTES - 1) {
        return put_text(out, UUID_BYTES, *uuid != '\0' ? uuid : "GPU-XX");
    }
    const int stem = UUID_BYTES - (int)sizeof "ff";
    const unsigned long last_byte = (strtoul(uuid + stem, NULL, 16) + gpu->copy) & 0xFF;
    snprintf(out, UUID_BYTES, "%.*s%02lx", stem, uuid, last_byte);
    return HSA_STATUS_SUCCESS;
}

static hsa_status_t put_from_tables(void *out, const struct gpu *gpu, int attribute)
{
    for (const struct key *key = agent_keys; key->is_query; key++) {
        if (key->id == attribute) {
            return PUT(out, uint32_t, figure(gpu, key->name));
        }
    }
    for (size_t i = 0; i < sizeof constants / sizeof *constants; i++) {
        if (constants[i].attribute == attribute) {
            return put(out, constants[i].bytes, constants[i].size);
        }
    }
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
}

hsa_status_t hsa_agent_get_info(hsa_agent_t agent, hsa_agent_info_t attribute, void *value)
{
    const struct gpu *gpu = gpu_of(agent.handle);
    if (gpu == NULL) {
        return attribute == HSA_AGENT_INFO_DEVICE ? PUT(value, uint32_t, HSA_DEVICE_TYPE_CPU)
                                                  : HSA_STATUS_ERROR_INVALID_AGENT;
    }
    switch ((int)attribute) {
    case HSA_AGENT_INFO_NAME:
        return put_text(value, NAME_BYTES, answers_text(&gpu->answers, "name"));
    case HSA_AMD_AGENT_INFO_PRODUCT_NAME:
        return put_text(value, NAME_BYTES, answers_text(&gpu->answers, "productName"));
    case HSA_AMD_AGENT_INFO_UUID:
        return put_uuid(value, gpu);
    case HSA_AGENT_INFO_CACHE_SIZE:
        return PUT(value, uint32_t, figure(gpu, "l1Size"), figure(gpu, "l2Size"), 0, 0);
    case HSA_AGENT_INFO_EXTENSIONS:
        return PUT(value, uint8_t,
                   (uint8_t)(figure(gpu, "images") << HSA_EXTENSION_IMAGES), [127] = 0);
    case HSA_AMD_AGENT_INFO_DRIVER_NODE_ID:
        return PUT(value, uint32_t, (uint32_t)(agent.handle - CPU_AGENT));
    case HSA_AMD_AGENT_INFO_BDFID:
        return PUT(value, uint32_t, figure(gpu, "bdfid") + (gpu->copy << 8));
    case HSA_AMD_AGENT_INFO_COOPERATIVE_QUEUES:
        return PUT(value, bool, figure(gpu, "cooperativeQueues") != 0);
    case AGENT_COOPERATIVE_COMPUTE_UNITS:
        return PUT(value, uint32_t, figure(gpu, "computeUnits"));
    case AGENT_MEMORY_AVAILABLE:
        return PUT(value, int64_t, answers_number(&gpu->answers, "memorySize"));
    case AGENT_MEMORY_PROPERTIES:
        return PUT(value, uint8_t, figure(gpu, "apu") ? MEMORY_PROPERTY_APU : 0, [7] = 0);
    default:
        return put_from_tables(value, gpu, (int)attribute);
    }
}

hsa_status_t hsa_init(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_shut_down(void)
{
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_system_get_info(hsa_system_info_t attribute, void *value)
{
    switch ((int)attribute) {
    case SYSTEM_SVM_SUPPORTED:
        return PUT(value, bool, true);
    case SYSTEM_SVM_ACCESSIBLE_BY_DEFAULT:
    case SYSTEM_VIRTUAL_MEMORY_SUPPORTED:
        return PUT(value, bool, false);
    default:
        return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    }
}

hsa_status_t hsa_system_get_major_extension_table(uint16_t extension, uint16_t version_major,
                                                  size_t table_length, void *table)
{
    (void)extension, (void)version_major;
    memset(table, 0, table_length);
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_iterate_agents(hsa_status_t (*callback)(hsa_agent_t, void *), void *data)
{
    hsa_status_t status = HSA_STATUS_SUCCESS;
    for (size_t i = 0; i <= gpu_count && status == HSA_STATUS_SUCCESS; i++) {
        status = callback((hsa_agent_t){CPU_AGENT + i}, data);
    }
    return status;
}

hsa_status_t hsa_agent_iterate_isas(hsa_agent_t agent, hsa_status_t (*callback)(hsa_isa_t, void *),
                                    void *data)
{
    return callback((hsa_isa_t){agent.handle}, data);
}

hsa_status_t hsa_isa_get_info_alt(hsa_isa_t isa, hsa_isa_info_t attribute, void *value)
{
    const struct gpu *gpu = gpu_of(isa.handle);
    if (gpu == NULL) {
        return HSA_STATUS_ERROR_INVALID_ISA;
    }
    const char *name = answers_text(&gpu->answers, "isa");
    const size_t size = strlen(name) + 1;
    if (attribute == HSA_ISA_INFO_NAME_LENGTH) {
        return PUT(value, uint32_t, (uint32_t)size);
    }
    return attribute == HSA_ISA_INFO_NAME ? put(value, name, size)
                                          : HSA_STATUS_ERROR_INVALID_ARGUMENT;
}

hsa_status_t hsa_amd_agent_iterate_memory_pools(
    hsa_agent_t agent, hsa_status_t (*callback)(hsa_amd_memory_pool_t, void *), void *data)
{
    const bool is_cpu = agent.handle == CPU_AGENT;
    const unsigned last = is_cpu ? POOL_COARSE : POOL_GROUP;
    hsa_status_t status = HSA_STATUS_SUCCESS;
    for (unsigned kind = is_cpu ? POOL_FINE : POOL_COARSE;
         kind <= last && status == HSA_STATUS_SUCCESS; kind++) {
        status = callback((hsa_amd_memory_pool_t){agent.handle * POOL_KINDS + kind}, data);
    }
    return status;
}

hsa_status_t hsa_amd_memory_pool_get_info(hsa_amd_memory_pool_t memory_pool,
                                          hsa_amd_memory_pool_info_t attribute, void *value)
{
    static const int64_t host_memory = INT64_C(16) << 30;
    static const uint32_t flags[POOL_KINDS] = {
        [POOL_FINE] = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED,
        [POOL_KERNARG] = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED |
                         HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT,
        [POOL_COARSE] = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED,
    };
    const struct gpu *gpu = gpu_of(memory_pool.handle / POOL_KINDS);
    const uint64_t kind = memory_pool.handle % POOL_KINDS;
    const char *size_key = kind == POOL_GROUP ? "ldsSize" : "memorySize";
    switch (attribute) {
    case HSA_AMD_MEMORY_POOL_INFO_SEGMENT:
        return PUT(value, uint32_t,
                   kind == POOL_GROUP ? HSA_AMD_SEGMENT_GROUP : HSA_AMD_SEGMENT_GLOBAL);
    case HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS:
        return PUT(value, uint32_t, flags[kind]);
    case HSA_AMD_MEMORY_POOL_INFO_SIZE:
        return PUT(value, size_t,
                   (size_t)(gpu != NULL ? answers_number(&gpu->answers, size_key) : host_memory));
    case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_GRANULE:
        return PUT(value, size_t, PAGE_BYTES);
    default:
        return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    }
}

static bool has_xgmi(uint64_t agent)
{
    const struct gpu *gpu = gpu_of(agent);
    return gpu != NULL && answers_number(&gpu->answers, "xgmi") != 0;
}

/* Every agent can reach every pool, in one hop. It is PCIe, unless both ends have xGMI. */
hsa_status_t hsa_amd_agent_memory_pool_get_info(hsa_agent_t agent,
                                                hsa_amd_memory_pool_t memory_pool,
                                                hsa_amd_agent_memory_pool_info_t attribute,
                                                void *value)
{
    const bool is_xgmi = has_xgmi(agent.handle) && has_xgmi(memory_pool.handle / POOL_KINDS);
    const hsa_amd_memory_pool_link_info_t link = {
        .atomic_support_32bit = true,
        .atomic_support_64bit = true,
        .link_type = is_xgmi ? HSA_AMD_LINK_INFO_TYPE_XGMI : HSA_AMD_LINK_INFO_TYPE_PCIE,
        .numa_distance = 20,
    };
    switch (attribute) {
    case HSA_AMD_AGENT_MEMORY_POOL_INFO_ACCESS:
        return PUT(value, uint32_t, HSA_AMD_MEMORY_POOL_ACCESS_DISALLOWED_BY_DEFAULT);
    case HSA_AMD_AGENT_MEMORY_POOL_INFO_NUM_LINK_HOPS:
        return PUT(value, uint32_t, memory_pool.handle / POOL_KINDS != agent.handle);
    case HSA_AMD_AGENT_MEMORY_POOL_INFO_LINK_INFO:
        return put(value, &link, sizeof link);
    default:
        return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    }
}

hsa_status_t hsa_amd_memory_pool_allocate(hsa_amd_memory_pool_t memory_pool, size_t size,
                                          uint32_t flags, void **ptr)
{
    (void)memory_pool, (void)flags;
    return posix_memalign(ptr, PAGE_BYTES, size) == 0 ? HSA_STATUS_SUCCESS
                                                      : HSA_STATUS_ERROR_OUT_OF_RESOURCES;
}

hsa_status_t hsa_amd_memory_pool_free(void *ptr)
{
    free(ptr);
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_agents_allow_access(uint32_t num_agents, const hsa_agent_t *agents,
                                         const uint32_t *flags, const void *ptr)
{
    (void)num_agents, (void)agents, (void)flags, (void)ptr;
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_memory_copy_engine_status(hsa_agent_t dst_agent, hsa_agent_t src_agent,
                                               uint32_t *engine_ids_mask)
{
    (void)dst_agent, (void)src_agent;
    *engine_ids_mask = 0x3; /* both of AGENT_COPY_ENGINES are idle */
    return HSA_STATUS_SUCCESS;
}

/* Nothing ever waits on a signal, so they can all be the same one. */
hsa_status_t hsa_signal_create(hsa_signal_value_t initial_value, uint32_t num_consumers,
                               const hsa_agent_t *consumers, hsa_signal_t *signal)
{
    (void)initial_value, (void)num_consumers, (void)consumers;
    signal->handle = 1;
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_signal_destroy(hsa_signal_t signal)
{
    (void)signal;
    return HSA_STATUS_SUCCESS;
}
