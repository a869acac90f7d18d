# make -f reduction.mk reduction-cuda, reduction-hip or reduction-opencl, with portprop installed.

VPATH = $(dir $(MAKEFILE_LIST))
NVCC = nvcc -arch=native
HIPCC = hipcc
OPENCL_LIBS = -lOpenCL
portprop = $(shell pkg-config --cflags --libs --static portprop-$1)
inputs = $(filter-out %.cuh %.inc,$^)

reduction-opencl: main-opencl.o launch_opencl.c kernels.inc
	$(CC) $(CPPFLAGS) -I. $(CFLAGS) $(LDFLAGS) -o $@ $(inputs) $(call portprop,opencl) $(OPENCL_LIBS)

# OpenCL compiles at run time, so the kernels become a list of characters.
kernels.inc: data.h kernels.cuh
	od -An -v -to1 $^ | sed "s/[0-7][0-7]*/'\\\\&',/g" >$@

reduction-cuda: main-cuda.o launch_cuda.cu kernels.cuh
	$(NVCC) -o $@ $(inputs) $(call portprop,cuda)

reduction-hip: main-hip.o launch_hip.hip kernels.cuh
	$(HIPCC) -o $@ $(inputs) $(call portprop,hip)

main-%.o: main.c launcher.h data.h
	$(CC) $(shell pkg-config --cflags portprop-$*) -c -o $@ $<
