life_module(core SOURCES extent.cpp memory.cpp neighborhoods.cpp pattern.cpp quadtree.cpp rule.cpp
                         soup.cpp topology.cpp)

if(GAME_OF_LIFE_SELF_TESTS)
    find_library(RAPIDCHECK_LIBRARY rapidcheck)
    if(NOT RAPIDCHECK_LIBRARY)
        message(FATAL_ERROR "The lab's tests need RapidCheck (Debian: librapidcheck-dev)")
    endif()
    life_test(core SOURCES core_test.cpp LIBRARIES life_core "${RAPIDCHECK_LIBRARY}")
endif()
