#include "sources/bus.h"

#include "arch/makers.h"
#include "model/text.h"
#include "sources/kfd_nodes.h"
#include "sources/nvidia_proc.h"
#include "sources/sysfs.h"

#include <stdlib.h>
#include <string.h>

enum {
    DISPLAY_CLASS = 0x03,
    ACCELERATOR_CLASS = 0x12
};

/* clang-format off */
static const struct gpu_maker {
    portVendor_t vendor;
    const char *masks[5];
} gpu_makers[] = {
    {portVendorNvidia, {"CUDA_VISIBLE_DEVICES"}},
    {portVendorAmd,    {"ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES", "GPU_DEVICE_ORDINAL"}},
    {portVendorIntel,  {"ZE_AFFINITY_MASK"}},
};
/* clang-format on */

const char *const *pp_masks_of(portVendor_t vendor)
{
    static const char *const none[] = {NULL};
    for (size_t i = 0; i < PP_COUNT(gpu_makers); i++) {
        if (gpu_makers[i].vendor == vendor) {
            return gpu_makers[i].masks;
        }
    }
    return none;
}

const char *pp_find_mask(portVendor_t vendor)
{
    const char *const *name = pp_masks_of(vendor);
    while (*name != NULL && pp_runtime_setting(*name) == NULL) {
        name++;
    }
    return *name;
}

/* ---- The bus ---- */

typedef struct bus_walk {
    pp_bus_visitor *visit;
    void *context;
} bus_walk;

static void read_bus_file(char *text, size_t size, const char *address, const char *name)
{
    char path[PP_PATH_SIZE];
    pp_sysfs_path(path, "bus/pci/devices/%s/%s", address, name);
    pp_read_text(text, size, path);
}

static int64_t read_bus_number(const char *address, const char *name)
{
    char text[32];
    read_bus_file(text, sizeof text, address, name);
    return strtoll(text, NULL, 16);
}

static void examine_bus_device(const char *address, void *context)
{
    const int64_t kind = read_bus_number(address, "class") >> 16;
    if (kind != DISPLAY_CLASS && kind != ACCELERATOR_CLASS) {
        return;
    }
    const bus_walk *walk = context;
    const int64_t id = read_bus_number(address, "vendor");
    const portVendor_t vendor = pp_vendor_with_pci_id(id);
    /* Intel's accelerators are not GPUs. */
    if (*pp_masks_of(vendor) != NULL && (kind == DISPLAY_CLASS || vendor == portVendorAmd)) {
        const int64_t ids = pp_pci_join_ids(read_bus_number(address, "device"), id);
        walk->visit(&(pp_bus_gpu){address, vendor, (uint32_t)pp_max(ids, 0)}, walk->context);
    }
}

void pp_visit_bus_gpus(pp_bus_visitor *visit, void *context)
{
    char path[PP_PATH_SIZE];
    pp_sysfs_path(path, "bus/pci/devices");
    pp_list_folder(path, examine_bus_device, &(bus_walk){visit, context});
}

bool pp_is_intels_integrated(const pp_bus_gpu *gpu)
{
    return gpu->vendor == portVendorIntel && pp_starts_with(gpu->address, "0000:00:02.");
}

/* ---- The kernel's drivers ---- */

/* What a driver says of one GPU. */
typedef struct driver_search {
    pp_pci address;
    int count; /* of all its GPUs */
    bool is_listed;
    bool is_denied;
} driver_search;

/* The function of an AMD partition is its number. */
static bool is_same_card(pp_pci a, pp_pci b)
{
    a.function = PP_NO_VALUE;
    return pp_pci_match(&a, &b);
}

static void search_nvidia_entry(const pp_nvidia_entry *entry, void *context)
{
    driver_search *s = context;
    s->count++;
    if (is_same_card(s->address, entry->address)) {
        s->is_listed = true;
        s->is_denied = *entry->device_file != '\0' && pp_check_device(entry->device_file) != 0;
    }
}

static void search_kfd_node(const pp_kfd_node *node, void *context)
{
    driver_search *s = context;
    s->count++;
    if (is_same_card(s->address, pp_kfd_address(node))) {
        s->is_listed = true;
        s->is_denied |= pp_kfd_check_render_node(node) != 0;
    }
}

static void note_vendor(const pp_bus_gpu *gpu, void *vendors)
{
    *(unsigned *)vendors |= 1U << gpu->vendor;
}

bool pp_machine_has_gpu(portVendor_t vendor)
{
    const bool takes_any = vendor == portVendorUnknown;
    driver_search s = {.count = 0};
    if (takes_any || vendor == portVendorNvidia) {
        char path[PP_PATH_SIZE];
        pp_root_path(path, "dev/nvidiactl"); /* a Jetson has no other sign */
        s.count += pp_is_file(path);
        pp_nvidia_visit(search_nvidia_entry, &s);
    }
    if (takes_any || vendor == portVendorAmd) {
        pp_kfd_visit(search_kfd_node, &s);
    }
    unsigned vendors = 0;
    if (s.count == 0) {
        pp_visit_bus_gpus(note_vendor, &vendors);
    }
    return s.count > 0 || (takes_any ? vendors : vendors & 1U << vendor) != 0;
}

/* Whether some mask asks for no more GPUs than the list has. A batch system's mask may still name
 * a GPU that the kernel has lost. */
static bool has_met_mask(portVendor_t vendor, int listed)
{
    for (const char *const *name = pp_masks_of(vendor); *name != NULL; name++) {
        const char *mask = pp_runtime_setting(*name);
        int entries = 1;
        for (const char *at = mask; at != NULL && *at != '\0'; at++) {
            entries += *at == ',' && pp_is_alphanumeric(at[1]);
        }
        if (mask != NULL && entries <= listed) {
            return true;
        }
    }
    return false;
}

/* A container's /proc lists only its own NVIDIA GPUs. KFD keeps the nodes of AMD's others, but does
 * not say which GPUs they are. */
static bool is_taken_away(const pp_bus_gpu *gpu, pp_pci address, int listed)
{
    char events[512];
    read_bus_file(events, sizeof events, gpu->address, "uevent");
    if (strstr(events, "DRIVER=vfio") != NULL || has_met_mask(gpu->vendor, listed)) {
        return true;
    }
    const bool has_mask = pp_find_mask(gpu->vendor) != NULL;
    driver_search s = {.address = address};
    if (gpu->vendor == portVendorNvidia) {
        pp_nvidia_visit(search_nvidia_entry, &s);
        return !s.is_listed || s.is_denied || has_mask;
    }
    const int hidden = pp_kfd_visit(search_kfd_node, &s);
    return s.is_listed ? s.is_denied || has_mask : hidden > 0 || s.count == 0;
}

typedef struct comparison_with_bus {
    const portDeviceProp_t *const *listed;
    int count;
    bus_walk missing;
} comparison_with_bus;

static void compare_with_list(const pp_bus_gpu *gpu, void *context)
{
    const comparison_with_bus *c = context;
    pp_pci address;
    int others = 0;
    if (gpu->vendor == portVendorIntel || !pp_pci_parse(&address, gpu->address)) {
        return;
    }
    for (int i = 0; i < c->count; i++) {
        const portDeviceProp_t *prop = c->listed[i];
        if (prop->vendor != gpu->vendor || prop->deviceType != portDeviceTypeGpu) {
            continue;
        }
        /* Beside a MIG instance, CUDA shows nothing else. */
        const pp_pci theirs = pp_pci_of(prop);
        if (!pp_pci_known(&theirs) || is_same_card(address, theirs) ||
            (prop->isPartition && prop->vendor == portVendorNvidia)) {
            return;
        }
        others++;
    }
    if (others > 0 && !is_taken_away(gpu, address, others)) {
        c->missing.visit(gpu, c->missing.context);
    }
}

void pp_visit_missing_gpus(const portDeviceProp_t *const *listed, int count, pp_bus_visitor *visit,
                           void *context)
{
    pp_visit_bus_gpus(compare_with_list, &(comparison_with_bus){listed, count, {visit, context}});
}
