life_module(analysis
    SOURCES history.cpp identify.cpp statistics.cpp
            detail/census.cpp detail/gun.cpp detail/object.cpp detail/tracker.cpp
    USES engine)

if(GAME_OF_LIFE_SELF_TESTS)
    life_test(analysis SOURCES analysis_test.cpp LIBRARIES life_analysis life_formats)
endif()
