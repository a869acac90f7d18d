## portprop-info links only the offline library, and opens the others when it runs, so that a
## missing runtime stops nothing but its own backend.

bin_PROGRAMS += portprop-info
portprop_info_SOURCES = \
	tools/info/blocks.c tools/info/blocks.h \
	tools/info/catalogue.c tools/info/chart.c tools/info/chart.h tools/info/command.h \
	tools/info/compare.c tools/info/compare.h tools/info/fields.c tools/info/find.c \
	tools/info/list.c tools/info/main.c tools/info/output.c tools/info/output.h \
	tools/info/peers.c tools/info/peers.h tools/info/planning.c tools/info/report.c \
	tools/info/require.c tools/info/require.h tools/info/runtime.c tools/info/runtime.h \
	tools/info/save.c tools/info/table.c
if WITH_JANSSON
portprop_info_SOURCES += tools/info/json.c tools/info/json.h
endif
portprop_info_CPPFLAGS = $(AM_CPPFLAGS) $(private_cppflags) -DPORTPROP_BACKEND_OFFLINE \
	-I$(top_srcdir)/tools/info $(JANSSON_CFLAGS)
portprop_info_LDADD = $(tool_libs)
tool_libs = libportprop-offline.la src/libshared.la $(JANSSON_LIBS) -ldl

## Without shared libraries there is nothing to open, so the backends are linked in. One symbol of a
## backend brings all the others.
if STATIC_ONLY
symbol_prefix = $(shell $(SED) -n 's/^BACKEND($1, \(.*\))/\1/p' $(top_srcdir)/src/model/backends.def)
portprop_info_LDFLAGS = -export-dynamic -Wl,-u,portSystemGetVersion,-u,portAutoGetVersion \
	$(foreach name,$(BACKENDS),-Wl,-u,$(call symbol_prefix,$(name))GetVersion)
tool_libs += $(lib_LTLIBRARIES)
endif
