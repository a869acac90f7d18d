## There is one Check program for each test environment (tests/README.md). A folder adds its suites to a
## program's sources, or to replay_suites to run them over every backend's replay fake.

TEST_EXTENSIONS = .test
tap_driver = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
TEST_LOG_DRIVER = $(tap_driver)
LOG_DRIVER = $(tap_driver)
LOG_COMPILER = $(top_srcdir)/tests/harness/run-in-env
AM_TESTS_ENVIRONMENT = export \
	abs_top_srcdir='$(abs_top_srcdir)' abs_top_builddir='$(abs_top_builddir)' \
	CC='$(CC)' CXX='$(CXX)' CFLAGS='$(CFLAGS)' LDFLAGS='$(LDFLAGS)' MAKE='$(MAKE)' \
	staged_prefix='$(stage)$(prefix)' staged_libdir='$(stage)$(libdir)' \
	staged_bindir='$(stage)$(bindir)' \
	BACKENDS='$(BACKENDS)' JANSSON_LIBS='$(JANSSON_LIBS)' HIP_PLATFORM='$(HIP_PLATFORM)' \
	CUDA_MAJOR='$(CUDA_MAJOR)' CUDA_CPPFLAGS='$(CUDA_CPPFLAGS)' CUDA_LIBS='$(CUDA_PC_LIBS)' \
	HIP_MAJOR='$(HIP_MAJOR)' HIP_CPPFLAGS='$(HIP_CPPFLAGS)' HIP_LIBS='$(HIP_PC_LIBS)' \
	OPENCL_CPPFLAGS='$(OPENCL_CPPFLAGS)' OPENCL_LIBS='$(OPENCL_PC_LIBS)';
EXTRA_DIST += tests/README.md tests/harness/drivers.sh tests/harness/leaks.supp tests/harness/mpi.sh \
	tests/harness/needs-check.test \
	tests/harness/races.supp tests/harness/run-in-env tests/harness/environments.sh

harness = tests/harness/harness.c tests/harness/harness.h
replay_suites =
suite_cppflags = $(AM_CPPFLAGS) $(CHECK_CFLAGS) $(JANSSON_CFLAGS) \
	-I$(top_srcdir)/tests/harness -I$(top_srcdir)/tests/fakes
## Check's macros are not written for these.
suite_cflags = $(AM_CFLAGS) -Wno-conversion -Wno-pedantic -Wno-format-extra-args
suite_libs = tests/fakes/libfixture.a libportprop-offline.la $(CHECK_LIBS) $(JANSSON_LIBS) -lpthread -ldl -lm

## The offline library, which needs no environment.
tests_offline_on_bare_SOURCES = $(harness)
tests_offline_on_bare_CPPFLAGS = $(suite_cppflags) -DPORTPROP_BACKEND_OFFLINE $(private_cppflags)
tests_offline_on_bare_CFLAGS = $(suite_cflags)
tests_offline_on_bare_LDFLAGS = -no-install
tests_offline_on_bare_LDADD = src/libshared.la $(suite_libs)

tests_on_system_SOURCES = $(harness)
tests_on_system_CPPFLAGS = $(suite_cppflags) -DPORTPROP_BACKEND_SYSTEM
tests_on_system_CFLAGS = $(suite_cflags)
tests_on_system_LDFLAGS = -no-install
tests_on_system_LDADD = libportprop-system.la $(suite_libs)

tests_on_cuda_SOURCES = $(harness) $(replay_suites)
tests_on_cuda_CPPFLAGS = $(suite_cppflags) -DPORTPROP_BACKEND_CUDA $(CUDA_CPPFLAGS)
tests_on_cuda_CFLAGS = $(suite_cflags)
tests_on_cuda_LDFLAGS = -no-install
tests_on_cuda_LDADD = libportprop-cuda.la $(CUDA_LIBS) $(suite_libs)

hip_suite_cppflags = $(suite_cppflags) -DPORTPROP_BACKEND_HIP $(HIP_CPPFLAGS)
tests_on_hip_SOURCES = $(harness) $(replay_suites)
tests_on_hip_CPPFLAGS = $(hip_suite_cppflags)
tests_on_hip_CFLAGS = $(suite_cflags)
tests_on_hip_LDFLAGS = -no-install
tests_on_hip_LDADD = libportprop-hip.la $(HIP_LIBS) $(suite_libs)

tests_on_hsa_SOURCES = $(harness)
tests_on_hsa_CPPFLAGS = $(hip_suite_cppflags)
tests_on_hsa_CFLAGS = $(suite_cflags)
tests_on_hsa_LDFLAGS = -no-install
tests_on_hsa_LDADD = $(tests_on_hip_LDADD)

tests_on_hip_nvidia_SOURCES = $(harness) $(replay_suites)
tests_on_hip_nvidia_CPPFLAGS = $(hip_suite_cppflags)
tests_on_hip_nvidia_CFLAGS = $(suite_cflags)
tests_on_hip_nvidia_LDFLAGS = -no-install
tests_on_hip_nvidia_LDADD = $(tests_on_hip_LDADD)

opencl_suite_cppflags = $(suite_cppflags) -DPORTPROP_BACKEND_OPENCL $(OPENCL_CPPFLAGS) \
	-DCL_TARGET_OPENCL_VERSION=120
tests_on_opencl_SOURCES = $(harness) $(replay_suites)
tests_on_opencl_CPPFLAGS = $(opencl_suite_cppflags)
tests_on_opencl_CFLAGS = $(suite_cflags)
tests_on_opencl_LDFLAGS = -no-install
tests_on_opencl_LDADD = libportprop-opencl.la $(OPENCL_LIBS) $(suite_libs)

tests_on_pocl_SOURCES = $(harness)
tests_on_pocl_CPPFLAGS = $(opencl_suite_cppflags)
tests_on_pocl_CFLAGS = $(suite_cflags)
tests_on_pocl_LDFLAGS = -no-install
tests_on_pocl_LDADD = $(tests_on_opencl_LDADD)

if WITH_CHECK
suite_programs = tests/offline-on-bare tests/on-system
if WITH_CUDA
suite_programs += tests/on-cuda
endif
if WITH_HIP_AMD
suite_programs += tests/on-hip
if WITH_HSA_HEADERS
suite_programs += tests/on-hsa
endif
endif
if WITH_HIP_NVIDIA
suite_programs += tests/on-hip-nvidia
endif
if WITH_OPENCL
suite_programs += tests/on-opencl tests/on-pocl
endif
check_PROGRAMS += $(suite_programs)
TESTS += $(suite_programs)
else
## A test, and not check-local, so that other lists of tests still run.
TESTS += tests/harness/needs-check.test
endif

## Scripts that need a real NVIDIA GPU, and fail without one. They run one at a time, since some
## watch its free memory.
hardware_tests =
EXTRA_DIST += $(hardware_tests)
.PHONY: check-nvidia
check-nvidia:
	$(MAKE) $(AM_MAKEFLAGS) check TESTS=
	$(MAKE) $(AM_MAKEFLAGS) -j1 check TESTS='$(hardware_tests)'

## An installed copy, for the tests that build programs as a user would.
stage = $(abs_top_builddir)/tests/stage
check_DATA += stage-for-tests
.PHONY: stage-for-tests
stage-for-tests: all
	$(AM_V_GEN)$(MAKE) $(AM_MAKEFLAGS) -s install DESTDIR='$(stage)' >/dev/null 2>&1
	$(AM_V_at)$(SED) -i -E 's,^([a-z_]*(prefix|dir))=/,\1=$(stage)/,' '$(stage)$(pkgconfigdir)'/*.pc
clean-local:
	rm -rf '$(stage)'

include tests/fakes/Makefile.inc
include tests/fixtures/Makefile.inc
include tests/library/Makefile.inc
include tests/tools/Makefile.inc
include tests/tables/Makefile.inc
include tests/kernels/Makefile.inc
include tests/compat/Makefile.inc
include tests/launch/Makefile.inc
include tests/translate/Makefile.inc
include tests/queries/Makefile.inc
include tests/warp/Makefile.inc
include tests/hardware/Makefile.inc
include tests/binary/Makefile.inc
include tests/select/Makefile.inc
include tests/node/Makefile.inc
include tests/auto/Makefile.inc
include tests/snapshot/Makefile.inc
include tests/safety/Makefile.inc
include tests/structure/Makefile.inc
include tests/abi/Makefile.inc
include tests/install/Makefile.inc
include tests/embed/Makefile.inc
include tests/fuzz/Makefile.inc
