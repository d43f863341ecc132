life_module(analysis
    SOURCES history.cpp identify.cpp statistics.cpp
            detail/census.cpp detail/gun.cpp detail/object.cpp detail/tracker.cpp
    USES engine)

if(GAME_OF_LIFE_SELF_TESTS)
    find_path(GOLLY_DATA Patterns PATHS /usr/share/golly /usr/local/share/golly NO_DEFAULT_PATH)
    life_test(analysis SOURCES analysis_test.cpp lexicon_test.cpp
              LIBRARIES life_analysis life_formats)
    target_compile_definitions(life_analysis_test PRIVATE GOLLY_DATA="${GOLLY_DATA}")
endif()
