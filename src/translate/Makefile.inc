## portTranslateToOpenCL.

shared_sources += \
	src/translate/declaration.c src/translate/declaration.h src/translate/token.c \
	src/translate/token.h src/translate/translate.c
