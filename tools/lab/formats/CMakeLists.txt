find_package(ZLIB REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)

life_module(formats
    SOURCES builtins.cpp bytes.cpp draft.cpp json.cpp kata_notation.cpp life105.cpp life106.cpp
            matrix.cpp output_file.cpp plaintext.cpp read.cpp rle.cpp text.cpp write.cpp
    USES core
    LIBRARIES ZLIB::ZLIB $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

if(GAME_OF_LIFE_SELF_TESTS)
    life_test(formats SOURCES formats_test.cpp LIBRARIES life_formats ZLIB::ZLIB)
endif()
