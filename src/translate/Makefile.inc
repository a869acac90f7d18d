## portTranslateToOpenCL.

shared_sources += src/translate/token.c src/translate/token.h src/translate/translate.c
