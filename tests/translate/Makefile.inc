## portTranslateToOpenCL. tests/warp runs what it makes.

tests_offline_on_bare_SOURCES += tests/translate/text.c
